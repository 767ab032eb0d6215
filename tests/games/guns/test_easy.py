"""The easy bot's good sense."""

import blof
from games.guns.staging import aim, deal, load, staged, stand_off
from playing import play, walk


def favourite(game, seat):
    """The move that the bot plays most often."""
    weights = blof.new_bot("guns", "easy").weigh(game.view(seat))
    return max(weights, key=weights.get)


def at_courage(aims, cards="bill20 bill10", **setup):
    return play(aim(load(deal(staged(**setup), cards)), aims), "0 pass")


def test_it_is_never_late():
    bot = blof.new_bot("guns", "easy")
    for game in walk(blof.new_game("guns", 6, powers=True), 3):
        for seat in game.actors():
            if "late" in game.moves(seat):
                assert "late" not in bot.weigh(game.view(seat))


def test_it_never_ducks_with_no_gun_on_it_and_nothing_to_gain():
    game = at_courage({1: 2}, wounds={0: 2})
    assert list(blof.new_bot("guns", "easy").weigh(game.view(0))) == ["stand"]


def test_it_stands_up_to_one_gun_when_whole_and_ducks_three_when_dying():
    assert favourite(at_courage({1: 0}), 0) == "stand"
    assert favourite(at_courage({1: 0, 2: 0, 3: 0}, wounds={0: 2}), 0) == "duck"


def test_it_turns_away_a_gun_aimed_at_it():
    assert favourite(aim(load(deal(staged())), {1: 2, 3: 0}), 0) == "order 3"


def test_it_values_paintings_as_a_set():
    assert favourite(stand_off(staged(), "painting bill20"), 0) == "take bill20"
    collecting = staged(loot={0: "painting painting painting"})
    assert favourite(stand_off(collecting, "painting bill20"), 0) == "take painting"


def test_it_takes_the_small_diamond_that_wins_the_bonus():
    game = staged(round_=8, loot={0: "diamond1", 1: "diamond5"})
    assert favourite(stand_off(game, "diamond1 bill20"), 0) == "take diamond1"


def test_it_takes_a_kit_only_when_it_needs_one():
    assert favourite(stand_off(staged(wounds={0: 2}), "kit bill10"), 0) == "take kit"
    assert favourite(stand_off(staged(), "kit bill10"), 0) == "take bill10"


def test_as_hustler_or_smart_it_parts_with_a_click():
    game = play(staged(powers={0: "hustler"}), "0 hustle 1, * draw click")
    assert favourite(game, 0) == "give click"
    game = stand_off(staged(powers={0: "smart"}), bangs=(0,), aims={0: 1}, ducks=(1,))
    assert favourite(game, 0) == "discard click"


def test_as_professional_it_robs():
    game = staged(powers={0: "professional"}, loot={1: "bill5"})
    assert favourite(stand_off(game, bangs=(0,), aims={0: 1}, ducks=(1,)), 0) == "rob"


def test_as_greedy_it_takes_two_good_cards_unless_it_shares_alone():
    cards = "bill20 bill20"
    assert favourite(stand_off(staged(powers={0: "greedy"}), cards), 0) == "take bill20 bill20"
    alone = stand_off(staged(powers={0: "greedy"}), cards, ducks=(1, 2, 3))
    assert favourite(alone, 0) == "take bill20"


def test_as_junk_dealer_it_trades_when_the_table_is_poor():
    assert favourite(stand_off(staged(powers={0: "junk"}), ""), 0) == "junk bill5"
    assert favourite(stand_off(staged(powers={0: "junk"}), "bill20"), 0) == "take bill20"


def test_as_dictator_it_saves_its_ban_for_a_pick_that_matters():
    game = staged(first=1, powers={0: "dictator"}, loot={1: "painting " * 4})
    stand_off(game, "painting")
    assert favourite(play(game.copy(), "1 take bill5"), 0) == "pass"
    assert favourite(play(game, "1 take painting"), 0) == "ban painting"


def test_as_cunning_it_keeps_its_bang_when_it_has_no_target():
    game = aim(load(deal(staged(powers={0: "cunning"})), 0))
    assert favourite(game, 0) == "load click"
