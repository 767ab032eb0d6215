"""The Inspector, the factions and up to ten seats."""

import copy
import pickle

import pytest

import blof
from games.entrika.staging import asked, dealt, deck, gold, on_turn
from playing import finished, play

INSPECTORS = ("inspector officer", "journalist activist", "businessman businessman")
FOUR = ("officer activist", "businessman journalist", "journalist officer", "activist businessman")
SHOWING = "0 examine 1, 1 pass, 2 pass"


def inspecting(script="", **setup):
    return dealt(*INSPECTORS, script=script, inspector=True, **setup)


def divided(script="", hands=FOUR, **setup):
    """Seats 0 and 2 are civil, and 1 and 3 military."""
    return dealt(*hands, script=script, factions=True, **setup)


def funded(script=""):
    """Seat 3 has paid 2 into the fund to convert seat 2, and seat 0 is on turn."""
    return divided(f"3 convert 2, {script}", first=3)


def hands(game):
    return game.summary()["hidden"]


def targets(game, verb):
    return [move.target for move in game.moves(on_turn(game)) if move.verb == verb]


# Two to ten seats


@pytest.mark.parametrize(
    ("seats", "copies", "all_gold"),
    [(2, 3, 48), (6, 3, 48), (7, 4, 56), (8, 4, 64), (9, 5, 72), (10, 5, 80)],
)
def test_a_larger_table_has_more_cards_and_eight_gold_a_seat(seats, copies, all_gold):
    game = blof.new_game("entrika", seats)
    assert list(deck(game).values()) == [copies] * 5
    assert game.view(None).treasury == all_gold - 2 * seats
    assert game.view(None).face_down("officer") == copies


def test_without_factions_the_summary_has_no_sides_and_no_fund():
    assert inspecting().summary().keys() == {"gold", "hidden", "lost", "winners"}


def test_a_game_with_every_option_can_be_pickled_and_deep_copied():
    game = finished(1, game="entrika", seats=10, inspector=True, factions=True)
    for clone in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert clone.view(0) == game.view(0)


# The Inspector


def test_the_inspector_takes_the_politicians_place_in_the_deck_and_in_a_duels_sets():
    five = ["activist", "businessman", "inspector", "journalist", "officer"]
    assert list(deck(blof.new_game("entrika", 3, inspector=True))) == five
    duel = blof.new_game("entrika", 2, inspector=True, duel=True)
    assert [move.what for move in duel.moves(0)] == five
    assert deck(play(duel, "0 pick inspector, 1 pick inspector")) == dict.fromkeys(five, 1)
    assert duel.view(None).face_down("politician") == 0


def test_the_inspector_blocks_manipulation():
    game = inspecting("0 manipulate 1, 1 pass, 2 pass")
    assert asked(game) == {1: ["block journalist", "block inspector", "pass"]}


def test_the_inspector_exchanges_one_card():
    game = inspecting("0 network")
    assert game.view(None).claim == "inspector"
    play(game, "1 pass, 2 pass, * draw activist")
    assert asked(game) == {0: ["return activist", "return inspector", "return officer"]}
    assert hands(play(game, "0 return officer"))[0] == ["activist", "inspector"]


def test_an_inspection_is_free_claims_the_inspector_and_cannot_be_blocked():
    game = inspecting("0 examine 1", gold=[0, 2, 2])
    assert game.view(None).claim == "inspector"
    assert play(game, "1 pass, 2 pass").view(None).step == "show"
    assert gold(game) == [0, 2, 2]


def test_the_target_chooses_which_card_to_show():
    assert asked(inspecting(SHOWING)) == {1: ["show activist", "show journalist"]}


def test_only_the_examiner_sees_the_shown_card():
    game = inspecting(f"{SHOWING}, 1 show activist")
    views = [game.view(seat) for seat in (0, 1, 2, None)]
    assert [view.shown for view in views] == ["activist", "activist", "", ""]
    assert [view.events[-1].what for view in views] == ["activist", "activist", "", ""]
    assert asked(game) == {0: ["swap", "pass"]}


def test_a_card_handed_back_stays_in_the_hand_and_everyone_hears_of_it():
    game = inspecting(f"{SHOWING}, 1 show activist, 0 pass")
    assert hands(game)[1] == ["activist", "journalist"]
    assert game.view(2).events[-2] == ("spare", 0, 1, "", 0)
    assert (on_turn(game), game.view(0).shown) == (1, "")


def test_a_swapped_card_goes_into_the_deck_only_after_the_draw():
    game = inspecting(f"{SHOWING}, 1 show activist, 0 swap")
    assert deck(game)["activist"] == 2
    assert hands(game)[1] == ["activist", "journalist"]
    play(game, "* draw officer")
    assert hands(game)[1] == ["journalist", "officer"]
    assert deck(play(game, "1 network, 0 pass, 2 pass"))["activist"] == 3


def test_everyone_learns_of_a_swap_and_only_the_target_sees_the_new_card():
    game = inspecting(f"{SHOWING}, 1 show activist, 0 swap, * draw officer")
    heard = [[(e.kind, e.what) for e in game.view(seat).events[-3:-1]] for seat in range(3)]
    assert heard == [
        [("swap", "activist"), ("draw", "")],
        [("swap", "activist"), ("draw", "officer")],
        [("swap", ""), ("draw", "")],
    ]


@pytest.mark.parametrize(
    ("then", "recalled"),
    [
        ("1 local", ("activist",)),
        ("1 holding, 2 challenge, 1 lose journalist", ("activist",)),
        ("1 holding, 2 challenge, 1 lose activist", ()),
        ("1 network, 0 pass, 2 pass, * draw officer", ()),
        ("1 manipulate 2, 2 challenge, 1 prove, * draw officer", ()),
    ],
)
def test_the_examiner_recalls_a_card_until_its_holder_draws_or_loses_it(then, recalled):
    game = inspecting(f"{SHOWING}, 1 show activist, 0 pass, {then}")
    assert game.view(0).seen == ((), recalled, ())
    assert game.view(2).seen == game.view(None).seen == ((), (), ())


def test_a_target_that_loses_its_challenge_shows_its_last_card():
    game = inspecting("0 examine 1, 1 challenge, 0 prove, * draw officer, 1 lose activist")
    assert asked(game) == {1: ["show journalist"]}


def test_the_game_goes_on_when_the_target_goes_out_by_challenging_an_inspection():
    game = inspecting("1 holding, 2 challenge, 1 lose activist, 2 local", first=1)
    play(game, "0 examine 1, 1 challenge, 0 prove, * draw officer, 1 lose journalist")
    assert on_turn(game) == 2


# Factions


@pytest.mark.parametrize(
    ("first", "sides"), [(0, "civil military civil"), (1, "civil civil military")]
)
def test_the_first_seat_is_civil_unasked_and_sides_alternate_from_it(first, sides):
    game = blof.new_game("entrika", 3, first, factions=True)
    assert game.actors() == (blof.CHANCE,)
    assert (game.summary()["sides"], game.summary()["fund"]) == (sides.split(), 0)


@pytest.mark.parametrize("verb", ["intrigue", "pressure", "manipulate", "examine"])
def test_nobody_aims_at_their_own_side(verb):
    assert targets(divided(gold=[7, 2, 2, 2], inspector=True), verb) == [1, 3]


def test_an_ally_is_not_asked_to_block_international_support():
    assert divided("0 international").actors() == (1, 3)


def test_an_ally_may_challenge():
    assert divided("0 holding").actors() == (1, 2, 3)


def test_the_limits_are_off_while_all_are_on_one_side_and_return_with_a_conversion():
    game = divided("0 convert 1, 1 convert 3")
    assert targets(game, "manipulate") == [0, 1, 3]
    assert play(game.copy(), "2 international").actors() == (0, 1, 3)
    play(game, "2 convert 0")
    assert targets(game, "manipulate") == [0]


def test_only_the_living_count_towards_a_side():
    game = divided("0 pressure 1, 1 challenge, 0 prove, * draw officer", FOUR[:3], gold=[3, 2, 2])
    play(game, "1 lose journalist, 1 pass, 1 lose businessman")
    assert game.summary()["sides"] == ["civil", "military", "civil"]
    assert (targets(game, "manipulate"), targets(game, "convert")) == ([0], [0])


def test_a_target_is_judged_when_the_move_is_made():
    """Seat 1 goes out while it is robbed, which leaves one side. The move keeps its target."""
    game = divided("1 holding, 0 challenge, 1 lose journalist", FOUR[:3], first=1)
    play(game, "2 manipulate 0, 1 challenge, 2 prove, * draw officer, 1 lose businessman, 0 pass")
    assert gold(game) == [0, 0, 4]


def test_defection_costs_one_for_the_fund_and_asks_nobody():
    game = divided("0 defect")
    assert game.summary()["sides"] == ["military", "military", "civil", "military"]
    assert (gold(game)[0], game.summary()["fund"], on_turn(game)) == (1, 1, 1)


@pytest.mark.parametrize(("target", "side"), [(1, "civil"), (2, "military")])
def test_conversion_costs_two_for_the_fund_and_turns_a_rival_or_an_ally(target, side):
    game = divided(f"0 convert {target}")
    assert game.summary()["sides"][target] == side
    assert (gold(game)[0], game.summary()["fund"], on_turn(game)) == (0, 2, 1)


def test_changing_sides_must_be_paid_for():
    assert "defect" not in divided(gold=[0, 2, 2, 2]).moves(0)
    assert targets(divided(gold=[1, 2, 2, 2]), "convert") == []


def test_the_funds_gold_is_not_in_the_treasury():
    assert funded().view(None).treasury == 40
    game = divided("0 convert 1, 1 local", gold=[9, 9, 9, 21])
    assert (gold(game)[1], game.summary()["fund"]) == (9, 2)


def test_with_ten_gold_only_intrigue_is_legal_and_only_at_the_other_side():
    assert asked(divided(gold=[10, 2, 2, 2])) == {0: ["intrigue 1", "intrigue 3"]}


def test_an_empty_fund_cannot_be_embezzled():
    assert "embezzle" not in divided().moves(0)


def test_embezzlement_takes_the_whole_fund_once_unchallenged_and_cannot_be_blocked():
    game = funded("0 embezzle, 1 pass, 2 pass")
    view = game.view(3)
    assert (view.claim, view.face_down(view.claim), view.fund) == ("no businessman", 3, 2)
    play(game, "3 pass")
    assert (gold(game)[0], game.summary()["fund"], on_turn(game)) == (4, 0, 1)


def test_an_honest_embezzler_shows_and_replaces_every_card_before_the_challenger_pays():
    game = funded("0 embezzle, 1 challenge, 0 prove")
    assert game.view(None).events[-1] == ("reveal", 0, 1, "activist officer", 0)
    assert (deck(game)["activist"], deck(game)["officer"]) == (2, 2)
    play(game, "* draw politician, * draw businessman")
    assert (hands(game)[0], game.summary()["fund"]) == (["businessman", "politician"], 2)
    play(game, "1 lose journalist")
    assert (gold(game)[0], game.summary()["fund"]) == (4, 0)


def test_an_honest_embezzler_may_concede():
    game = funded("0 embezzle, 1 challenge, 0 lose officer")
    assert (gold(game)[0], game.summary()["fund"], on_turn(game)) == (2, 2, 1)


def test_a_caught_embezzler_loses_any_card_and_may_keep_the_businessman():
    game = funded("0 local, 1 embezzle, 0 challenge")
    assert asked(game) == {1: ["lose businessman", "lose journalist"]}
    play(game, "1 lose journalist")
    assert (hands(game)[1], game.summary()["fund"]) == (["businessman"], 2)


def test_a_face_up_businessman_does_not_spoil_an_embezzlement():
    game = divided("1 network, 0 challenge, 1 lose businessman, 0 defect", FOUR[:2], first=1)
    play(game, "1 embezzle, 0 challenge, 1 prove, * draw activist")
    assert asked(game) == {0: ["lose activist", "lose officer"]}


def test_the_fund_stays_when_the_challenge_ends_the_game():
    game = divided("1 network, 0 challenge, 1 lose businessman, 0 local", FOUR[:2], first=1)
    play(game, "1 defect, 0 embezzle, 1 challenge, 0 prove, * draw officer, * draw officer")
    play(game, "1 lose journalist")
    assert (game.winners(), gold(game), game.summary()["fund"]) == ([0], [3, 0], 1)
