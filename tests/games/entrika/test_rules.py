from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

import blof
from blof import CHANCE
from games.entrika.staging import SIX, asked, dealt, deck, gold, on_turn
from playing import play

SAMPLES = Path(__file__).parents[2] / "samples"


def test_the_rulebooks_example_ends_as_the_book_says():
    text = (SAMPLES / "entrika-rulebook-example.txt").read_text(encoding="utf-8")
    end = blof.read_record(text).replay().summary()
    assert end["gold"] == [1, 5, 0]
    assert [len(hand) for hand in end["hidden"]] == [2, 1, 0]


# Set-up


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"seats": 1}, "2 to 10 seats"),
        ({"seats": 11}, "2 to 10 seats"),
        ({"seats": "3"}, "2 to 10 seats"),
        ({"seats": 3, "first": 3}, "0 to 2"),
        ({"seats": 3, "first": -1}, "0 to 2"),
        ({"seats": 3, "duel": True}, "with 3 seats"),
        ({"seats": 2, "duel": "no"}, "on or off"),
        ({"seats": 4, "powers": True}, "no option"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(setup, cause):
    with pytest.raises(ValueError, match=cause):
        blof.new_game("entrika", **setup)


def test_each_seat_gets_two_cards_in_turn_and_two_gold():
    game = dealt()
    assert game.summary() == {
        "gold": [2, 2, 2],
        "hidden": [
            ["businessman", "officer"],
            ["activist", "journalist"],
            ["businessman", "politician"],
        ],
        "lost": [[], [], []],
        "winners": [],
    }
    assert (game.view(None).deck, game.view(None).treasury) == (9, 42)


def test_the_deal_is_fair_to_every_seat():
    def chance_of_officer(game, draws_before):
        total = sum(game.odds().values())
        if not draws_before:
            return Fraction(deck(game).get("officer", 0), total)
        return sum(
            Fraction(weight, total)
            * chance_of_officer(play(game.copy(), f"* {move}"), draws_before - 1)
            for move, weight in game.odds().items()
        )

    game = blof.new_game("entrika", 3)
    assert [chance_of_officer(game, n) for n in range(5)] == [Fraction(1, 5)] * 5


def test_a_fourth_copy_cannot_be_dealt():
    game = play(blof.new_game("entrika", 2), "* draw officer, * draw officer, * draw officer")
    assert "draw officer" not in game.moves(CHANCE)


def test_first_starts_and_play_goes_by_rising_seat():
    game, turns = dealt(first=2), []
    for _ in range(4):
        turns.append(on_turn(game))
        game.play(turns[-1], "local")
    assert turns == [2, 0, 1, 2]


def test_a_duel_has_secret_picks_one_gold_and_a_deck_of_three():
    game = blof.new_game("entrika", 2, duel=True)
    assert [len(moves) for moves in asked(game).values()] == [5, 5]
    play(game, "1 pick officer")
    assert game.summary()["hidden"] == [[], []]
    assert (game.view(1).hand, game.view(0).hand) == (("officer",), ())
    play(game, "0 pick officer")
    assert set(deck(game).values()) == {1}
    play(game, "* draw officer, * draw activist")
    assert game.summary()["hidden"] == [["officer", "officer"], ["activist", "officer"]]
    assert (gold(game), game.view(None).deck) == ([1, 1], 3)


# Moves


def test_a_seat_may_claim_anything_that_it_can_pay_for_and_may_not_pass():
    assert asked(dealt()) == {
        0: ["local", "international", "holding", "manipulate 1", "manipulate 2", "network"]
    }


def test_pressure_needs_three_gold_and_intrigue_seven():
    def verbs(purse):
        return {move.verb for move in dealt(gold=[purse, 2, 2]).moves(0)}

    assert verbs(3) - verbs(2) == {"pressure"}
    assert verbs(7) - verbs(6) == {"intrigue"}


def test_at_ten_gold_only_intrigue_is_legal():
    assert "local" in dealt(gold=[9, 2, 2]).moves(0)
    assert asked(dealt(gold=[10, 2, 2])) == {0: ["intrigue 1", "intrigue 2"]}


def test_local_support_takes_one_and_asks_nobody():
    game = dealt(script="0 local")
    assert (gold(game), on_turn(game)) == ([3, 2, 2], 1)


def test_international_support_cannot_be_challenged_but_anyone_may_block_it():
    game = dealt(script="0 international")
    assert asked(game) == dict.fromkeys((1, 2), ["block businessman", "pass"])  # noqa: RUF024
    assert gold(play(game, "2 pass, 1 pass")) == [4, 2, 2]


def test_holding_support_takes_three_once_all_have_passed():
    game = dealt(script="0 holding, 2 pass")
    assert (gold(game), asked(game)) == ([2, 2, 2], {1: ["challenge", "pass"]})
    assert gold(play(game, "1 pass")) == [5, 2, 2]


def test_intrigue_is_paid_at_once_and_cannot_be_stopped():
    game = dealt(gold=[8, 2, 2], script="0 intrigue 1")
    assert (gold(game), asked(game)) == ([1, 2, 2], {1: ["lose activist", "lose journalist"]})


def test_only_the_target_may_block_a_pressure():
    game = dealt(gold=[3, 2, 2], script="0 pressure 1, 1 pass, 2 pass")
    assert asked(game) == {1: ["block activist", "pass"]}
    play(game, "1 pass, 1 lose journalist")
    assert (gold(game), game.summary()["lost"][1]) == ([0, 2, 2], ["journalist"])


@pytest.mark.parametrize(("had", "taken"), [(3, 2), (1, 1), (0, 0)])
def test_manipulation_takes_two_or_what_there_is(had, taken):
    game = dealt(gold=[2, had, 2], script="0 manipulate 1, 1 pass, 2 pass")
    assert asked(game) == {1: ["block journalist", "block politician", "pass"]}
    assert gold(play(game, "1 pass")) == [2 + taken, had - taken, 2]


def test_networking_draws_two_and_returns_any_two():
    game = dealt(script="0 network, 1 pass, 2 pass, * draw officer, * draw activist")
    assert asked(game)[0] == [
        "return activist businessman",
        "return activist officer",
        "return businessman officer",
        "return officer officer",
    ]
    play(game, "0 return businessman officer")
    assert (game.view(0).hand, game.view(0).deck) == (("activist", "officer"), 9)


def test_networking_with_one_card_keeps_one():
    game = dealt(script="0 manipulate 1, 1 challenge, 0 lose officer, 1 local, 2 local")
    play(game, "0 network, 1 pass, 2 pass, * draw activist, * draw journalist")
    assert play(game, "0 return activist businessman").view(0).hand == ("journalist",)


def test_the_treasury_pays_what_it_has():
    game = dealt(*SIX, gold=[2, 9, 9, 9, 9, 9], script="0 international")
    play(game, "1 pass, 2 pass, 3 pass, 4 pass, 5 pass")
    assert (gold(game)[0], game.view(None).treasury) == (3, 0)
    assert gold(play(game, "1 local"))[1] == 9


# Challenges


def test_the_first_challenge_closes_the_window_and_a_claim_gets_only_one():
    game = dealt(script="0 holding, 2 challenge")
    assert game.actors() == (0,)
    play(game, "0 prove, * draw activist, 2 lose politician")
    assert (gold(game), on_turn(game)) == ([5, 2, 2], 1)


def test_a_proven_card_is_shuffled_back_and_may_be_drawn_again():
    game = dealt(script="0 holding, 1 challenge, 0 prove")
    assert (deck(game)["businessman"], sum(deck(game).values())) == (2, 10)
    assert asked(play(game, "* draw businessman")) == {1: ["lose activist", "lose journalist"]}


def test_a_bluffer_cannot_prove():
    assert asked(dealt(script="0 network, 1 challenge")) == {
        0: ["lose businessman", "lose officer"]
    }


def test_a_seat_that_could_prove_may_lose_instead_and_the_claim_falls():
    game = dealt(script="0 holding, 1 challenge, 0 lose officer")
    assert (gold(game), on_turn(game)) == ([2, 2, 2], 1)


def test_a_fallen_claim_refunds_its_cost():
    game = dealt(first=1, gold=[2, 3, 2], script="1 pressure 0")
    assert gold(game) == [2, 0, 2]
    assert gold(play(game, "2 challenge, 1 lose activist")) == [2, 3, 2]


def test_a_target_that_challenged_and_lost_may_still_block():
    game = dealt(gold=[3, 2, 2], script="0 pressure 1, 1 challenge, 0 prove, * draw officer")
    assert asked(play(game, "1 lose journalist")) == {1: ["block activist", "pass"]}


# Blocks


def test_a_block_that_stands_ends_the_turn_with_no_refund():
    game = dealt(gold=[3, 2, 2], script="0 pressure 1, 1 pass, 2 pass, 1 block activist")
    assert game.actors() == (0, 2)
    play(game, "0 pass, 2 pass")
    assert (gold(game), game.view(None).held, on_turn(game)) == ([0, 2, 2], (2, 2, 2), 1)


def test_a_proven_block_costs_the_challenger_a_card_and_refunds_nothing():
    game = dealt(gold=[3, 2, 2], script="0 pressure 1, 1 pass, 2 pass, 1 block activist")
    play(game, "0 challenge, 1 prove, * draw officer, 0 lose officer")
    assert (gold(game), game.view(None).held, on_turn(game)) == ([0, 2, 2], (1, 2, 2), 1)


def test_a_caught_block_lets_the_move_through_and_nobody_else_may_block():
    game = dealt(script="0 international, 1 block businessman, 0 challenge, 1 lose activist")
    assert (gold(game), on_turn(game)) == ([4, 2, 2], 1)


def test_only_the_character_claimed_proves_a_block():
    game = dealt(script="0 manipulate 1, 1 pass, 2 pass, 1 block politician, 0 challenge")
    assert "journalist" in game.view(1).hand
    assert "prove" not in game.moves(1)


# Losing


def test_a_false_block_and_the_pressure_take_both_cards_each_once():
    game = dealt(gold=[3, 2, 2], script="0 pressure 2, 1 pass, 2 pass, 2 block activist")
    assert asked(play(game, "0 challenge, 2 lose politician")) == {2: ["lose businessman"]}
    assert play(game, "2 lose businessman").summary()["lost"][2] == ["businessman", "politician"]


def test_a_failed_challenge_and_the_pressure_take_both_cards():
    game = dealt(gold=[3, 2, 2], script="0 pressure 2, 2 challenge, 0 prove, * draw officer")
    play(game, "2 lose politician, 2 pass, 2 lose businessman")
    assert game.view(None).living == (0, 1)


def test_twin_cards_are_lost_one_at_a_time():
    game = dealt("officer activist", "journalist journalist", gold=[7, 2], script="0 intrigue 1")
    assert asked(game) == {1: ["lose journalist"]}
    assert play(game, "1 lose journalist").view(1).hand == ("journalist",)


def test_lost_cards_never_go_back_into_the_deck():
    game = dealt(script="0 network, 1 challenge, 0 lose officer, 1 network, 0 pass, 2 pass")
    assert Counter(deck(game)) == Counter(
        activist=2, businessman=1, journalist=2, officer=2, politician=2
    )


def on_last_card(purses):
    """Seat 2 has only its businessman, and seat 0, with a journalist and an officer, is to move."""
    hands = ("journalist officer", "journalist activist", "politician businessman")
    return dealt(
        *hands, first=2, gold=purses, script="2 manipulate 0, 0 challenge, 2 lose politician"
    )


def test_manipulation_still_takes_from_a_target_that_went_out_challenging_it():
    game = play(on_last_card([2, 2, 5]), "0 manipulate 2, 2 challenge, 0 prove, * draw activist")
    play(game, "2 lose businessman")
    assert (gold(game), game.view(None).treasury, on_turn(game)) == ([4, 2, 0], 42, 1)


def test_a_pressure_whose_target_went_out_in_the_challenge_stays_paid():
    game = play(on_last_card([3, 2, 2]), "0 pressure 2, 2 challenge, 0 prove, * draw activist")
    play(game, "2 lose businessman")
    assert (gold(game), on_turn(game)) == ([0, 2, 0], 1)


def test_a_seat_that_is_out_is_never_asked_or_aimed_at():
    game = play(on_last_card([7, 2, 2]), "0 intrigue 2, 2 lose businessman")
    assert "manipulate 2" not in game.moves(1)
    assert play(game, "1 holding").actors() == (0,)
    assert on_turn(play(game, "0 pass")) == 0


def test_the_game_ends_in_mid_turn_and_no_pending_effect_happens():
    game = dealt("businessman officer", "journalist activist", first=1)
    play(game, "1 holding, 0 challenge, 1 lose activist")
    play(game, "0 holding, 1 challenge, 0 prove, * draw officer, 1 lose journalist")
    assert (game.winners(), game.actors(), gold(game)) == ([0], (), [2, 0])
    with pytest.raises(blof.IllegalMove, match="over"):
        game.play(0, "local")


# Who knows what


def test_draws_and_returns_are_known_to_their_seat_alone():
    game = dealt(script="0 network, 1 pass, 2 pass, * draw officer, * draw activist")
    play(game, "0 return activist officer")

    def cards(seat):
        events = game.view(seat).events
        return [
            event.what for event in events if event.seat == 0 and event.kind in ("draw", "return")
        ]

    assert cards(0) == ["businessman", "officer", "officer", "activist", "activist officer"]
    assert cards(1) == cards(None) == [""] * 5


def test_a_seat_is_asked_even_when_it_has_one_legal_move():
    assert asked(play(on_last_card([7, 2, 2]), "0 intrigue 2")) == {2: ["lose businessman"]}
