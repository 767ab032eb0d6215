"""The set-up and the first six steps of a round."""

import pytest

import blof
from games.guns.knowledge import BOX
from games.guns.staging import (
    aim,
    asked,
    courage,
    deal,
    hand,
    load,
    share_out,
    staged,
    stand_off,
    told,
)
from playing import play

ALL_AT_1 = {0: 1, 2: 1, 3: 1}


@pytest.mark.parametrize("seats", [3, 9])
def test_four_to_eight_play(seats):
    with pytest.raises(ValueError, match="4 to 8 seats"):
        blof.new_game("guns", seats)


def test_each_seat_starts_with_three_bangs_and_five_clicks_and_first_is_godfather():
    summary = blof.new_game("guns", 5, first=3).summary()
    assert (summary["bangs"], summary["clicks"]) == ([3] * 5, [5] * 5)
    assert (summary["round"], summary["godfather"]) == (1, 3)


def test_powers_are_dealt_face_up_from_seat_0_with_no_two_alike():
    game = blof.new_game("guns", 4, first=2, powers=True)
    assert list(game.odds().values()) == [1] * 16
    play(game, "* power kid")
    assert "power kid" not in game.odds()
    play(game, "* power cute, * power lucky, * power junk")
    assert game.view(None).powers == ("kid", "cute", "lucky", "junk")
    assert asked(game) == ("loot", blof.CHANCE)


def test_loot_is_drawn_evenly_from_the_undealt_cards():
    game = blof.new_game("guns", 4)
    assert game.odds() == {f"loot {card}": count for card, count in BOX.items()}
    play(game, "* loot diamond10, * loot kit")
    assert "loot diamond10" not in game.odds()
    assert game.odds()["loot kit"] == 1


def test_after_eight_cards_everyone_loads_at_once():
    game = deal(staged())
    assert len(game.summary()["table"]) == 8
    assert asked(game) == ("load", 0, 1, 2, 3)


def test_a_seat_loads_only_what_it_holds():
    game = deal(staged(bangs={0: 0}))
    assert game.moves(0) == ("load click",)
    assert game.moves(1) == ("load bang", "load click")


def test_only_its_owner_knows_a_loaded_bullet():
    game = load(deal(staged()), 2)
    assert [event.what for event in told(game, "load", 2)] == ["", "", "bang", ""]
    assert (game.view(2).loaded, game.view(None).loaded) == ("bang", "")


def test_a_seat_aims_at_another_or_is_late():
    assert load(deal(staged())).moves(1) == ("aim 0", "aim 2", "aim 3", "late")


def test_aims_show_only_when_the_last_is_in():
    game = play(load(deal(staged())), "3 aim 0, 1 late, 0 aim 2")
    assert (game.view(2).aims, told(game, "aim", 2)) == ((-1, -1, -1, -1), [])
    assert game.view(3).sealed == "aim 0"
    play(game, "2 aim 0")
    assert game.view(None).aims == (2, -1, 0, 0)
    assert [event.seat for event in told(game, "aim")] == [0, 2, 3]


def test_the_godfather_orders_another_seat_that_has_a_target():
    game = aim(load(deal(staged())), {0: 1, 1: 0, 3: 2})
    assert game.moves(0) == ("order 1", "order 3", "pass")


def test_an_ordered_seat_must_aim_elsewhere_and_cannot_be_late():
    game = play(aim(load(deal(staged())), {1: 0}), "0 order 1")
    assert game.moves(1) == ("aim 2", "aim 3")
    assert play(game, "1 aim 3").view(None).aims[1] == 3


def test_ruling_the_privilege_is_skipped_when_nobody_can_be_ordered():
    assert asked(aim(load(deal(staged())), {0: 1}))[0] == "courage"


def test_ruling_the_privilege_is_skipped_when_two_live():
    game = staged(wounds={2: 2, 3: 2})
    share_out(stand_off(game, bangs=(2, 3), aims={2: 3, 3: 2}))
    assert asked(aim(load(deal(game)), {0: 1, 1: 0})) == ("courage", 0, 1)


def test_courage_shows_only_when_the_last_is_in():
    game = play(aim(load(deal(staged()))), "0 duck, 1 stand, 2 duck")
    assert game.view(3).stances == ("", "", "", "")
    assert play(game, "3 stand").view(3).stances == ("duck", "stand", "duck", "stand")


def test_a_bang_wounds_a_standing_target_and_a_click_does_not():
    game = stand_off(staged(), bangs=(0,), aims={0: 1, 2: 3})
    assert game.summary()["wounds"] == [0, 1, 0, 0]
    assert game.view(None).face_up == (1, 3)


def test_a_seat_that_ducks_discards_face_down_and_hits_nobody():
    game = stand_off(staged(), bangs=(0,), aims={0: 1}, ducks=(0,))
    assert game.summary()["wounds"] == [0, 0, 0, 0]
    assert (game.view(None).face_down, hand(game, 0)) == (1, (2, 5))
    assert [told(game, "discard", seat)[0].what for seat in (0, 1)] == ["bang", ""]


def test_a_bullet_aimed_at_a_seat_that_ducks_is_discarded_face_down():
    game = stand_off(staged(), bangs=(0,), aims={0: 1}, ducks=(1,))
    assert game.summary()["wounds"] == [0, 0, 0, 0]
    assert game.view(None).shown == ("", "", "click", "click")


def test_ruling_a_late_seat_shows_its_bullet_and_hits_nobody():
    game = stand_off(staged(), bangs=(0,))
    assert game.view(None).shown[0] == "bang"
    assert game.summary()["wounds"] == [0, 0, 0, 0]


def test_two_seats_can_shoot_each_other():
    game = stand_off(staged(), bangs=(0, 1), aims={0: 1, 1: 0})
    assert game.summary()["wounds"] == [1, 1, 0, 0]


def test_a_dying_seat_still_fires():
    game = stand_off(staged(wounds={1: 2}), bangs=(0, 1), aims={0: 1, 1: 2})
    assert game.summary()["wounds"] == [0, 3, 1, 0]


def test_three_wounds_kill_and_wounds_are_not_capped():
    game = stand_off(staged(wounds={1: 1}), bangs=(0, 2, 3), aims=ALL_AT_1)
    assert game.view(None).living == (0, 2, 3)
    assert game.summary()["wounds"][1] == 4


def test_the_dead_neither_act_nor_are_targets():
    game = deal(share_out(stand_off(staged(), bangs=(0, 2, 3), aims=ALL_AT_1)))
    assert game.actors() == (0, 2, 3)
    assert load(game).moves(0) == ("aim 2", "aim 3", "late")


def test_ruling_the_hand_and_loot_of_the_dead_leave_the_game():
    game = stand_off(staged(loot={1: "bill20 painting"}), bangs=(0, 2, 3), aims=ALL_AT_1)
    summary = game.summary()
    assert (hand(game, 1), summary["loot"][1], summary["scores"][1]) == ((0, 0), [], 0)
    assert game.view(None).face_down == 0


def test_the_last_seat_alive_wins_at_once_and_nothing_moves_on():
    game = staged(wounds={0: 2, 1: 2, 2: 2}, loot={0: "bill20"})
    stand_off(game, bangs=(0, 1, 2), aims={0: 1, 1: 2, 2: 0})
    summary = game.summary()
    assert (game.actors(), summary["winners"]) == ((), [3])
    assert (summary["round"], summary["godfather"], len(summary["table"])) == (1, 0, 8)


def test_ruling_nobody_wins_when_all_die():
    game = staged(wounds=dict.fromkeys(range(4), 2))
    stand_off(game, bangs=range(4), aims={0: 1, 1: 2, 2: 3, 3: 0})
    assert (game.actors(), game.winners()) == ((), [])


def test_the_game_ends_after_eight_rounds():
    game = blof.new_game("guns", 4)
    for number in range(1, 9):
        assert game.summary()["round"] == number
        while game.odds():
            game.play(blof.CHANCE, game.moves(blof.CHANCE)[0])
        courage(aim(load(game)), 0, 1, 2, 3)
    assert (game.actors(), game.summary()["round"]) == ((), 8)
    assert len(game.summary()["table"]) == 64
