"""The split, clips and kits, and the score."""

import pytest

from games.guns.staging import asked, deal, hand, share_out, staged, stand_off, told
from playing import play

EVERYONE = (0, 1, 2, 3)


def takers(game):
    return [event.seat for event in told(game, "take")]


def last_round(**setup):
    """Round 8, in which everyone ducks."""
    return stand_off(staged(round_=8, **setup), ducks=EVERYONE)


def test_sharers_pick_from_the_godfather_clockwise_until_nothing_is_left():
    game = share_out(stand_off(staged(first=2)))
    assert takers(game) == [2, 3, 0, 1, 2, 3, 0, 1, 2]
    assert (game.summary()["table"], game.summary()["round"]) == ([], 2)


def test_those_who_ducked_or_were_wounded_do_not_share():
    game = share_out(stand_off(staged(), bangs=(1,), aims={1: 2}, ducks=(0,)))
    assert takers(game)[:4] == [1, 3, 1, 3]


def test_an_old_wound_does_not_stop_a_seat_from_sharing():
    assert asked(stand_off(staged(wounds={0: 2}))) == ("take", 0)


def test_a_sharer_takes_any_kind_of_card_or_the_desk_and_cannot_pass():
    game = stand_off(staged(), "kit painting")
    assert game.moves(0) == ("take bill5", "take kit", "take painting", "take desk")


def test_ruling_the_desk_can_be_a_forced_last_share():
    game = stand_off(staged(), "", ducks=(0, 2, 3))
    play(game, "1 take bill5," * 8)
    assert game.moves(1) == ("take desk",)


def test_the_desk_makes_a_godfather_only_from_the_next_round():
    game = play(stand_off(staged()), "0 take bill20, 1 take bill20, 2 take desk")
    assert (game.summary()["godfather"], asked(game)) == (0, ("take", 3))
    assert "take desk" not in game.moves(3)
    assert share_out(game).summary()["godfather"] == 2
    assert "take desk" in stand_off(game).moves(2)


def test_the_godfather_may_take_the_desk_again():
    game = share_out(play(stand_off(staged(first=1)), "1 take desk"))
    assert game.summary()["godfather"] == 1


def test_the_desk_moves_the_godfather_after_round_8_too():
    game = share_out(stand_off(staged(round_=8), ducks=(0, 1, 2)))
    assert (game.actors(), game.summary()["godfather"]) == ((), 3)


def test_ruling_an_untaken_desk_stays():
    assert stand_off(staged(first=2), ducks=EVERYONE).summary()["godfather"] == 2


def test_ruling_the_untaken_desk_of_a_dead_godfather_passes_clockwise():
    game = staged(first=3, wounds={3: 2})
    stand_off(game, bangs=(0, 3), aims={0: 3, 3: 0}, ducks=(1, 2))
    assert game.summary()["godfather"] == 0


def test_ruling_untaken_cards_stay_for_the_next_round():
    game = deal(stand_off(staged(), ducks=EVERYONE))
    assert len(game.summary()["table"]) == 16


def test_a_kit_heals_every_wound_and_is_discarded():
    game = play(stand_off(staged(wounds={0: 2}), "kit"), "0 take kit")
    assert (game.summary()["wounds"][0], game.summary()["loot"][0]) == (0, [])


def test_ruling_a_clip_swaps_a_click_for_a_bang_discarded_this_round():
    game = play(stand_off(staged(), "clip", bangs=(1,)), "0 take clip")
    assert (hand(game, 0), game.summary()["loot"][0]) == ((4, 3), [])
    assert (game.view(None).face_up[0], game.view(None).face_down) == (0, 1)


def test_a_clip_finds_a_face_down_bang():
    game = play(stand_off(staged(), "clip", bangs=(1,), ducks=(1,)), "0 take clip")
    assert hand(game, 0) == (4, 3)


def test_ruling_a_clip_takes_a_face_up_bang_first():
    game = play(stand_off(staged(), "clip", bangs=(1, 2), ducks=(1,)), "0 take clip")
    assert (game.view(None).face_up[0], game.face_down["bang"]) == (0, 1)


def test_ruling_with_no_click_a_clip_drops_a_bang_and_looks_the_same():
    game = play(stand_off(staged(round_=6), "clip", bangs=(1,)), "0 take clip")
    assert hand(game, 0) == (2, 0)
    assert [told(game, "clip", seat)[0][3:] for seat in (0, 1)] == [("bang", 1), ("", 1)]


def test_with_no_discarded_bang_a_clip_does_nothing_and_everyone_sees_it():
    game = play(stand_off(staged(), "clip"), "0 take clip")
    assert (hand(game, 0), told(game, "clip")[0].amount) == ((3, 4), 0)
    assert "clip" not in game.summary()["table"]


def test_ruling_a_clip_does_nothing_in_round_8():
    game = play(stand_off(staged(round_=8), "clip", bangs=(1,)), "0 take clip")
    assert (hand(game, 0), told(game, "clip")[0].amount) == ((0, 0), 0)


def test_bills_and_diamonds_are_worth_what_they_say():
    game = staged(loot={0: "bill5 bill10 bill20 diamond10", 1: "diamond5"})
    assert game.summary()["scores"] == [45_000, 5_000, 0, 0]


def test_the_most_diamond_cards_earn_the_bonus_whatever_their_value():
    game = staged(loot={0: "diamond10", 1: "diamond1 diamond1"})
    assert game.summary()["scores"] == [10_000, 62_000, 0, 0]


def test_the_diamonds_of_the_dead_do_not_count():
    game = staged(wounds={1: 2}, loot={0: "diamond1", 1: "diamond1 diamond5"})
    assert stand_off(game, bangs=(0,), aims={0: 1}).summary()["scores"][0] == 61_000


@pytest.mark.parametrize(
    ("paintings", "thousands"), list(enumerate([0, 4, 12, 30, 60, 100, 150, 200, 300, 400, 500]))
)
def test_paintings_are_worth_more_together(paintings, thousands):
    assert staged(loot={0: "painting " * paintings}).summary()["scores"][0] == 1000 * thousands


def test_the_richest_wins():
    assert last_round(loot={1: "bill10", 2: "bill20"}, wounds={1: 2}).winners() == [2]


def test_on_a_tie_the_more_wounded_wins():
    assert last_round(loot={1: "bill10", 2: "bill5 bill5"}, wounds={1: 1}).winners() == [1]


def test_ruling_healed_wounds_break_no_tie():
    game = last_round(powers={1: "doctor"}, loot={1: "bill10", 2: "bill10"}, wounds={1: 1, 2: 1})
    assert game.winners() == [2]


def test_seats_tied_on_dollars_and_wounds_share_the_win():
    assert last_round(loot={1: "bill10", 3: "bill10"}).winners() == [1, 3]


def test_the_dead_do_not_win_a_tie_on_wounds():
    game = staged(round_=8, wounds={1: 2})
    stand_off(game, aims={0: 1, 1: 0}, ducks=(2, 3))
    assert game.winners() == [0]
