"""The sixteen powers and their rulings. Seat 0 has the power unless the test says otherwise."""

from itertools import combinations
from random import Random

import pytest

import blof
from blof.games.guns.powers import POWERS
from games.guns.knowledge import check_pieces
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
from playing import play, walk


def having(*powers, **setup):
    return staged(powers=dict(enumerate(powers)), **setup)


def loot(game, seat):
    return game.summary()["loot"][seat]


@pytest.mark.parametrize("pair", list(combinations(sorted(POWERS), 2)), ids="-".join)
def test_any_two_powers_keep_the_bullets_and_the_64_loot_cards(pair):
    rng = Random(" ".join(pair))
    for seats in (4, rng.randint(5, 8)):
        powers = [*pair, *rng.sample(sorted(POWERS.keys() - pair), seats - 2)]
        game = blof.new_game("guns", seats, rng.randrange(seats), powers=True)
        play(game, ",".join(f"* power {power}" for power in rng.sample(powers, seats)))
        for position in walk(game, rng.random()):
            check_pieces(position)


def test_ruling_the_power_of_a_dead_seat_is_gone():
    game = play(having("hustler", wounds={0: 2}), "0 hustle 1, * draw click, 0 give click")
    share_out(stand_off(game, bangs=(1,), aims={1: 0}))
    assert asked(game)[0] == "loot"


# Collector


@pytest.mark.parametrize(("owned", "dollars"), [(0, 4_000), (2, 30_000), (10, 500_000)])
def test_the_collector_counts_one_more_painting_and_eleven_as_ten(owned, dollars):
    assert having("collector", loot={0: "painting " * owned}).summary()["scores"][0] == dollars


def test_the_collectors_painting_cannot_be_stolen_and_dies_with_it():
    game = stand_off(having("collector", "vulture", wounds={0: 2}), bangs=(1,), aims={1: 0})
    assert (asked(game)[0], game.summary()["scores"]) == ("take", [0, 0, 0, 0])


# Cunning and Kid


def test_the_cunning_loads_again_unseen_and_takes_the_old_card_back():
    game = aim(load(deal(having("cunning"))), {0: 1})
    kept = play(game.copy(), "0 load click")
    play(game, "0 load bang")
    assert (hand(game, 0), hand(kept, 0)) == ((2, 5), (3, 4))
    assert game.view(1) == kept.view(1)
    assert courage(game).summary()["wounds"][1] == 1


def test_the_cunning_may_keep_its_last_bang_loaded():
    game = aim(load(deal(having("cunning", bangs={0: 1})), 0))
    assert game.moves(0) == ("load bang", "load click")


def test_the_cunning_is_not_asked_in_round_8():
    assert asked(aim(load(deal(having("cunning", round_=8)))))[0] == "courage"


def test_the_kid_aims_after_seeing_the_others_and_is_never_late():
    game = load(deal(having("kid")))
    assert game.actors() == (1, 2, 3)
    view = aim(game, {1: 0, 2: 3}).view(0)
    assert (view.aims, view.moves) == ((-1, 0, 3, -1), ("aim 1", "aim 2", "aim 3"))


def test_the_kid_acts_before_the_cunning_and_can_be_ordered():
    game = aim(load(deal(having("cunning", "kid"))))
    assert play(game, "1 aim 0, 0 load click").moves(0) == ("order 1", "pass")


# Cute, Doctor and Stealthy


def test_the_cute_pockets_5000_before_the_split_and_keeps_its_picks():
    game = stand_off(having("cute", "dictator"))
    assert (loot(game, 0), asked(game)) == (["bill5"], ("take", 0))


def test_the_cute_gets_nothing_unless_it_shares_and_there_is_a_5000_bill():
    assert loot(stand_off(having("cute"), ducks=(0,)), 0) == []
    assert loot(stand_off(having("cute"), bangs=(1,), aims={1: 0}), 0) == []
    assert loot(stand_off(having("cute"), "bill10 " * 8), 0) == []


@pytest.mark.parametrize(("before", "after"), [(2, 1), (0, 0)])
def test_the_doctor_heals_one_wound_by_ducking(before, after):
    game = stand_off(having("doctor", wounds={0: before}), ducks=(0,))
    assert game.summary()["wounds"][0] == after


def test_ruling_being_shot_is_not_ducking():
    game = stand_off(having("doctor", "stealthy"), bangs=(0, 1), aims={0: 1, 1: 0})
    assert (game.summary()["wounds"], loot(game, 1)) == ([1, 1, 0, 0], [])


def test_the_stealthy_pockets_10000_by_ducking_if_there_is_one():
    assert loot(stand_off(having("stealthy"), ducks=(0,)), 0) == ["bill10"]
    assert loot(stand_off(having("stealthy"), "bill20", ducks=(0,)), 0) == []


def test_the_stealthy_pockets_before_the_professional_robs():
    game = stand_off(having("stealthy", "professional"), bangs=(1,), aims={1: 0}, ducks=(0,))
    assert play(game, "1 rob").odds() == {"steal bill10": 1}


# Dictator


def test_the_dictator_bans_the_type_of_another_seats_pick():
    game = play(stand_off(having("dictator"), "kit bill20"), "0 take bill5, 1 take bill20")
    assert (game.moves(0), loot(game, 1)) == (("ban bill", "pass"), [])
    assert play(game, "0 ban bill").moves(1) == ("take kit", "take desk")


def test_the_dictator_is_asked_until_it_bans_and_a_ban_lasts_one_pick():
    game = stand_off(having("dictator"), ducks=(2, 3))
    play(game, "0 take bill5, 1 take bill20, 0 pass, 0 take bill5, 1 take bill20, 0 ban bill")
    play(game, "1 take desk, 0 take bill5, 1 take bill20")
    assert (loot(game, 1), asked(game)) == (["bill20", "bill20"], ("take", 0))


def test_the_dictator_can_ban_the_desk_and_bans_again_in_the_next_split():
    game = play(stand_off(having("dictator", first=1)), "1 take desk, 0 ban desk")
    assert "take desk" not in game.moves(1)
    stand_off(share_out(play(game, "1 take bill5, 2 take desk")))
    assert asked(play(game, "2 take bill5")) == ("ban", 0)


def test_the_dictator_must_share_to_ban():
    game = play(stand_off(having("dictator"), ducks=(0,)), "1 take bill20")
    assert asked(game) == ("take", 2)


def test_a_picker_left_with_no_pick_is_skipped_and_stays_in_the_rotation():
    game = stand_off(having("dictator"), ducks=(2, 3))
    play(game, "0 take desk, 1 take bill20, 0 ban bill, 0 take bill20")
    assert (loot(game, 1), asked(game)) == ([], ("take", 1))


def test_a_ban_cancels_both_of_the_greedys_cards_and_does_not_use_it_up():
    game = stand_off(having("dictator", "greedy", first=1), "painting painting kit")
    assert play(game, "1 take bill5 painting").moves(0) == ("ban bill", "ban painting", "pass")
    play(game, "0 ban painting")
    assert "take bill5 kit" in game.moves(1)
    assert not any("painting" in move for move in game.moves(1))


def test_the_dictator_bans_the_junked_type_but_not_the_card_drawn():
    game = stand_off(having("dictator", "junk", first=1), "kit")
    play(game, "1 junk bill5, 0 ban bill")
    assert game.moves(1) == ("take kit", "take desk", "junk kit")
    assert loot(play(game, "1 junk kit, * loot bill20"), 1) == ["bill20"]


# Good Friend


def test_the_good_friend_gets_a_bang_from_another_seats_clip_without_sharing():
    game = play(stand_off(having("friend"), "clip", bangs=(2, 3), ducks=(0,)), "1 take clip")
    assert (hand(game, 0), hand(game, 1)) == ((4, 3), (4, 3))


def test_the_good_friend_needs_a_bang_to_be_left():
    game = play(stand_off(having("friend", first=1), "clip", bangs=(2,)), "1 take clip")
    assert (hand(game, 0), hand(game, 1)) == ((3, 4), (4, 3))


def test_the_good_friends_own_clip_works_once():
    game = play(stand_off(having("friend"), "clip", bangs=(2, 3)), "0 take clip")
    assert hand(game, 0) == (4, 3)


# Greedy


def test_the_greedy_takes_two_cards_and_leaves_the_split():
    game = share_out(play(stand_off(having("greedy")), "0 take bill20 bill20"))
    assert (loot(game, 0), game.summary()["table"]) == (["bill20", "bill20"], [])


def test_the_greedy_takes_two_alike_only_if_there_are_two_and_never_the_desk():
    pairs = [move for move in stand_off(having("greedy"), "kit").moves(0) if len(move.names) == 2]
    assert pairs == ["take bill5 bill5", "take bill5 kit"]


@pytest.mark.parametrize("first_share", ["bill5", "desk"])
def test_the_greedy_takes_two_only_as_its_first_share(first_share):
    game = play(stand_off(having("greedy"), ducks=(1, 2, 3)), f"0 take {first_share}")
    assert all(len(move.names) == 1 for move in game.moves(0))


def test_the_greedys_cards_act_one_at_a_time():
    game = stand_off(having("greedy", "friend"), "clip clip", bangs=(2, 3))
    play(game, "0 take clip clip")
    assert [(event.seat, event.amount) for event in told(game, "clip")] == [(0, 1), (1, 1), (0, 0)]


def test_a_split_ends_when_the_greedy_was_its_only_sharer():
    game = play(stand_off(having("greedy"), ducks=(1, 2, 3)), "0 take bill20 bill5")
    assert (game.summary()["round"], len(game.summary()["table"])) == (2, 6)


# Hustler


def test_the_hustler_swaps_a_random_bullet_for_one_of_its_own_before_the_loot():
    game = play(having("hustler"), "0 hustle 2")
    assert game.odds() == {"draw bang": 3, "draw click": 5}
    play(game, "* draw bang, 0 give click")
    assert (hand(game, 0), hand(game, 2), asked(game)[0]) == ((4, 4), (2, 6), "loot")


def test_the_hustler_gives_from_the_cards_it_held_before():
    game = play(having("hustler", bangs={0: 0}), "0 hustle 2, * draw bang")
    assert game.moves(0) == ("give click",)


def test_only_the_hustler_and_its_victim_see_either_card():
    game = play(having("hustler"), "0 hustle 2, * draw bang")
    assert [game.view(seat).drawn for seat in (0, 1, 2, None)] == ["bang", "", "bang", ""]
    play(game, "0 give click")
    assert [told(game, "give", seat)[0].what for seat in (0, 1, 2)] == ["click", "", "click"]


# Junk Dealer


def test_the_junk_dealer_trades_a_card_which_is_undealt_only_after_the_draw():
    game = play(stand_off(having("junk"), "diamond10"), "0 junk diamond10")
    assert "loot diamond10" not in game.odds()
    share_out(play(game, "* loot painting"))
    assert "painting" in loot(game, 0)
    assert game.odds()["loot diamond10"] == 1


def test_a_junked_card_has_no_effect_and_the_card_drawn_acts():
    game = stand_off(having("junk", wounds={0: 2}), "kit")
    assert play(game.copy(), "0 junk kit, * loot bill5").summary()["wounds"][0] == 2
    assert play(game, "0 junk bill5, * loot kit").summary()["wounds"][0] == 0


def test_the_junk_dealer_trades_once_a_split_never_the_desk_and_not_in_round_8():
    game = stand_off(having("junk"), "", ducks=(1, 2, 3))
    assert game.moves(0) == ("take bill5", "take desk", "junk bill5")
    assert play(game, "0 junk bill5, * loot kit").moves(0) == ("take bill5", "take desk")
    assert stand_off(having("junk", round_=8), "").moves(0) == ("take bill5", "take desk")


# Lucky Man and Unbreakable


def test_the_lucky_man_takes_no_wound_from_two_bangs_and_shares():
    game = stand_off(having("lucky"), bangs=(1, 2), aims={1: 0, 2: 0})
    assert (game.summary()["wounds"][0], asked(game)) == (0, ("take", 0))


def test_one_bang_wounds_the_lucky_man():
    game = stand_off(having("lucky"), bangs=(1,), aims={1: 0, 2: 0})
    assert (game.summary()["wounds"][0], asked(game)) == (1, ("take", 1))


@pytest.mark.parametrize(("wounds", "alive"), [(3, True), (4, False)])
def test_the_unbreakable_dies_at_five_wounds(wounds, alive):
    game = stand_off(having("unbreakable", wounds={0: wounds}), bangs=(1,), aims={1: 0})
    assert (0 in game.view(None).living) == alive


# Professional and Smart


def test_the_professional_shows_a_bang_to_steal_a_random_card():
    game = having("professional", loot={1: "bill5 painting bill5"})
    play(stand_off(game, bangs=(0,), aims={0: 1}, ducks=(1,)), "0 rob")
    assert game.odds() == {"steal bill5": 2, "steal painting": 1}
    view = play(game, "* steal painting").view(None)
    assert (view.loot[:2], view.face_up[0]) == ((("painting",), ("bill5", "bill5")), 1)
    assert view.wounds[1] == 0


def test_the_professional_is_asked_even_with_a_click():
    game = stand_off(having("professional", loot={1: "bill5"}), aims={0: 1}, ducks=(1,))
    assert game.moves(0) == ("pass",)


@pytest.mark.parametrize(("cards", "ducks"), [("", (1,)), ("bill5", (0, 1)), ("bill5", ())])
def test_the_professional_must_stand_over_a_ducking_target_with_loot(cards, ducks):
    game = stand_off(having("professional", loot={1: cards}), bangs=(0,), aims={0: 1}, ducks=ducks)
    assert asked(game)[0] == "take"


def test_the_professional_robs_even_if_it_is_then_shot():
    game = having("professional", loot={1: "bill20"})
    stand_off(game, bangs=(0, 2), aims={0: 1, 2: 0}, ducks=(1,))
    play(game, "0 rob, * steal bill20")
    assert (loot(game, 0), game.summary()["wounds"][0]) == (["bill20"], 1)


@pytest.mark.parametrize("ducks", [(1,), (0, 1)])
def test_the_smart_chooses_its_discard_unseen_when_its_target_ducked(ducks):
    game = stand_off(having("smart"), bangs=(0,), aims={0: 1}, ducks=ducks)
    wasted = play(game.copy(), "0 discard bang")
    play(game, "0 discard click")
    assert (hand(game, 0), hand(wasted, 0)) == ((3, 4), (2, 5))
    assert game.view(1) == wasted.view(1)


def test_the_smart_is_not_asked_when_its_target_stands_nor_in_round_8():
    assert asked(stand_off(having("smart"), aims={0: 1}, ducks=(0,)))[0] == "take"
    assert asked(stand_off(having("smart", round_=8), aims={0: 1}, ducks=(1,)))[0] == "take"


# Vulture


def test_the_vulture_takes_up_to_two_cards_from_each_of_the_dead_by_rising_seat():
    game = having("vulture", wounds={1: 2, 3: 2}, loot={1: "painting", 3: "bill5 bill10 bill20"})
    stand_off(game, bangs=(1, 3), aims={1: 3, 3: 1})
    play(game, "* steal painting, * steal bill20, * steal bill5")
    assert (loot(game, 0), loot(game, 3)) == (["bill20", "bill5", "painting"], [])
    assert asked(game) == ("take", 0)


def test_the_vulture_must_survive_the_round():
    game = having("vulture", wounds={0: 2, 1: 2}, loot={1: "bill20"})
    assert asked(stand_off(game, bangs=(0, 1), aims={0: 1, 1: 0})) == ("take", 2)


def test_a_vulture_left_alone_wins_before_it_steals():
    game = having("vulture", wounds={1: 2, 2: 2, 3: 2}, loot={1: "bill20"})
    stand_off(game, bangs=(1, 2, 3), aims={1: 2, 2: 3, 3: 1})
    assert (game.winners(), loot(game, 0)) == ([0], [])
