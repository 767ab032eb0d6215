"""No bot of any level or style makes a move that a person would laugh at."""

from itertools import islice

import pytest

import blof
from blof.cli.contest import maker, styles
from blof.games import find
from blof.games.entrika.cards import ACTIONS
from games.guns.staging import aim, deal, load, staged, stand_off
from playing import play, walk


def everyone(game):
    return [maker(game, name)(0) for name in (*find(game).levels, *styles(game))]


def played_by_anyone(game, seat):
    return {move for bot in everyone(game.name) for move in bot.weigh(game.view(seat))}


def entrika(hands, script="", **options):
    cards = hands.replace("|", " ").split()
    game = blof.new_game("entrika", len(cards) // 2, **options)
    return play(play(game, ",".join(f"* draw {card}" for card in cards)), script)


def decisions(name, seats, games, every, **options):
    """Views from random play, which reaches stranger places than bots do."""
    for seed in range(games):
        for game in islice(walk(blof.new_game(name, seats, **options), seed), 0, None, every):
            if game.actors() and game.actors()[0] != blof.CHANCE:
                yield game.view(game.actors()[0])


def test_in_entrika_nobody_claims_a_character_that_is_all_face_up_or_fails_to_prove():
    bots, exposed, provable = everyone("entrika"), 0, 0
    for view in decisions("entrika", 6, games=25, every=1):
        gone = {card for card in ("businessman", "officer", "journalist", "politician", "activist")
                if not view.face_down(card)}  # fmt: skip
        false = {
            move
            for move in view.moves
            if (move.verb == "block" and move.what in gone)
            or (move.verb in ACTIONS and ACTIONS[move.verb].claims in gone)
        }  # fmt: skip
        exposed += bool(false)
        provable += "prove" in view.moves
        for bot in bots if false or "prove" in view.moves else ():
            assert false.isdisjoint(bot.weigh(view))
            assert "prove" not in view.moves or list(bot.weigh(view)) == ["prove"]
    assert min(exposed, provable) > 10


def test_nobody_repeats_a_claim_that_it_has_just_conceded():
    game = entrika(
        "officer activist | activist politician",
        "0 holding, 1 challenge, 0 lose officer, 1 local",
    )
    assert "holding" not in played_by_anyone(game, 0)


def test_a_last_card_is_not_given_up_to_a_pressure():
    game = entrika(
        "officer officer | journalist politician",
        "0 local, 1 holding, 0 challenge, 1 lose journalist, 0 pressure 1, 1 pass",
    )
    assert played_by_anyone(game, 1) == {"block activist"}


def test_with_every_activist_face_up_a_pressure_on_a_last_card_is_challenged():
    game = entrika(
        "activist officer | activist politician | activist politician",
        """0 holding, 1 challenge, 0 lose activist, 1 holding, 0 challenge, 1 lose activist
        2 holding, 0 challenge, 2 lose activist, 0 local, 1 local, 2 local, 0 pressure 1""",
    )
    assert played_by_anyone(game, 1) == {"challenge"}


def test_a_claim_that_must_be_false_is_challenged():
    game = entrika(
        "businessman officer | businessman businessman",
        "0 network, 1 challenge, 0 lose businessman, 1 local, 0 holding",
    )
    assert played_by_anyone(game, 1) == {"challenge"}


def test_nobody_robs_an_empty_purse():
    game = entrika(
        "journalist officer | activist officer | activist officer",
        "0 manipulate 1, 1 pass, 2 pass, 1 pass, 1 international, 2 block businessman"
        ", 0 pass, 1 pass",
    )
    assert "manipulate 1" not in played_by_anyone(game, 2)


def test_a_winning_intrigue_is_played():
    game = entrika(
        "businessman officer | activist politician",
        "0 holding, 1 pass, 1 holding, 0 challenge, 1 lose activist, 0 holding, 1 pass, 1 local",
    )
    assert played_by_anyone(game, 0) == {"intrigue 1"}


def test_a_stalemate_is_broken_by_saving_up():
    lap = "0 manipulate 1, 1 pass, 1 pass, 1 manipulate 0, 0 pass, 0 pass,"
    game = entrika("journalist officer | journalist officer", lap * 6)
    assert "manipulate 1" in played_by_anyone(game, 0)
    assert played_by_anyone(play(game, lap), 0) == {"local", "holding"}


def test_with_every_businessman_face_up_nobody_takes_one_gold_for_two():
    game = entrika(
        "activist politician | businessman officer | businessman journalist | businessman officer",
        """0 local, 1 network, 0 challenge, 1 lose businessman
        2 network, 0 challenge, 2 lose businessman, 3 network, 0 challenge, 3 lose businessman""",
    )
    played = played_by_anyone(game, 0)
    assert ("international" in played, "local" in played) == (True, False)


def test_in_a_crowd_nobody_keeps_running_into_the_same_businessman():
    def blocked(seat):
        return f"{seat} international, 3 block businessman, 0 pass, 1 pass, 2 pass,"

    hands = "officer activist | officer activist | officer activist | businessman journalist"
    game = entrika(hands, blocked(0) + blocked(1))
    assert "international" in played_by_anyone(game, 2)
    play(game, blocked(2))
    assert "international" in played_by_anyone(game, 3)
    assert "international" not in played_by_anyone(play(game, "3 local"), 0)


def test_nobody_pays_for_an_intrigue_when_a_pressure_cannot_be_stopped():
    game = entrika(
        "officer businessman | activist officer | activist officer | activist journalist",
        """0 holding, 1 pass, 2 pass, 3 pass, 1 network, 0 challenge, 1 lose activist
        2 network, 0 challenge, 2 lose activist, 3 network, 0 challenge, 3 lose activist
        0 holding, 1 pass, 2 pass, 3 pass, 1 local, 2 local, 3 local""",
    )
    verbs = {move.verb for move in played_by_anyone(game, 0)}
    assert ("pressure" in verbs, "intrigue" in verbs) == (True, False)


def test_after_a_wrong_challenge_the_activist_is_kept_to_block_with():
    game = entrika(
        "officer officer | activist businessman",
        "0 local, 1 local, 0 pressure 1, 1 challenge, 0 prove, * draw journalist",
    )
    assert played_by_anyone(game, 1) == {"lose businessman"}


def test_cards_just_put_in_the_deck_are_counted():
    game = entrika(
        "politician businessman | activist officer",
        """0 network, 1 pass, * draw businessman, * draw businessman
        0 return businessman businessman, 1 holding""",
    )
    assert played_by_anyone(game, 0) == {"challenge"}


def inspected(card, script):
    """Seat 0 has seen one of the cards of seat 1, and handed it back."""
    return entrika(
        "inspector officer | activist businessman | journalist officer",
        f"0 examine 1, 1 pass, 2 pass, 1 show {card}, 0 pass, {script}",
        inspector=True,
        factions=True,
    )


def test_a_claim_that_an_inspection_bore_out_is_not_challenged():
    assert played_by_anyone(inspected("businessman", "1 holding"), 0) == {"pass"}
    assert "challenge" in played_by_anyone(
        inspected("activist", "1 local, 2 local, 0 local, 1 network"), 0
    )


def test_an_embezzler_whose_businessman_was_seen_is_challenged_and_knows_it():
    game = inspected("businessman", "1 local, 2 defect, 0 local")
    assert "embezzle" not in played_by_anyone(game, 1)
    assert played_by_anyone(play(game, "1 embezzle"), 0) == {"challenge"}


def test_nobody_presses_a_seat_that_showed_it_an_activist():
    game = inspected("activist", "1 local, 2 defect, 0 local, 1 local, 2 local")
    played = played_by_anyone(game, 0)
    assert ("pressure 1" in played, "pressure 2" in played) == (False, True)


def test_with_one_rival_left_nobody_pays_to_change_sides():
    game = entrika("officer officer | activist activist", factions=True)
    assert played_by_anyone(game, 0).isdisjoint({"defect", "convert 1"})


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("temperament", ["", "bold"])
@pytest.mark.parametrize("seats", [2, 6])
def test_a_table_of_the_lower_levels_seldom_challenges_the_first_claim(level, temperament, seats):
    bot = find("entrika").bots.LEVELS[level](0, temperament)
    hands = "businessman officer | journalist activist | officer politician"
    hands += " | activist politician | journalist activist | journalist officer"
    for claim in ("holding", "network", "manipulate 1"):
        game = entrika("|".join(hands.split("|")[:seats]), f"0 {claim}")
        doubts = [bot.weigh(game.view(seat)).get("challenge", 0) for seat in range(1, seats)]
        assert 0 < sum(doubts) <= 0.05


def test_nobody_is_late():
    game = load(deal(staged()))
    assert played_by_anyone(game, 0) == {"aim 1", "aim 2", "aim 3"}


@pytest.mark.parametrize("power", ["doctor", "stealthy", "lucky"])
def test_nobody_ducks_with_no_gun_on_it_and_nothing_to_gain(power):
    game = play(aim(load(deal(staged(powers={0: power}), "bill20")), {1: 2}), "0 pass")
    assert played_by_anyone(game, 0) == {"stand"}


def test_nobody_takes_the_smaller_bill_or_a_last_round_desk():
    game = stand_off(staged(round_=8), "bill20 bill10 clip kit")
    assert played_by_anyone(game, 0) == {"take bill20"}


def test_nobody_takes_a_bill_before_a_diamond_or_a_painting_that_pays_as_much():
    game = stand_off(staged(round_=8), "diamond5 clip")
    assert played_by_anyone(game, 0) == {"take diamond5"}
    game = stand_off(staged(round_=8, loot={0: "painting " * 3}), "bill20 painting")
    assert played_by_anyone(game, 0) == {"take painting"}


def test_nobody_takes_a_clip_before_the_biggest_bill():
    game = stand_off(staged(), "bill20 clip", bangs=[1])
    assert "take clip" not in played_by_anyone(game, 0)


@pytest.mark.parametrize(("wounds", "played"), [(1, {"stand"}), (2, {"duck", "stand"})])
def test_in_the_last_round_only_a_deadly_gun_is_ducked(wounds, played):
    game = aim(load(deal(staged(round_=8, wounds={0: wounds}))), {1: 0})
    assert played_by_anyone(play(game, "0 pass"), 0) == played


@pytest.mark.parametrize(
    ("name", "seats", "options", "every"),
    [
        ("entrika", 2, {"duel": True}, 1),
        ("entrika", 5, {}, 2),
        ("entrika", 2, {"duel": True, "inspector": True, "factions": True}, 1),
        ("entrika", 10, {"inspector": True, "factions": True}, 7),
        ("guns", 8, {"powers": True}, 9),
    ],
)
def test_weights_are_the_odds_of_legal_moves(name, seats, options, every):
    bots = everyone(name)
    for view in decisions(name, seats, 3, every, **options):
        for bot in bots:
            weights = bot.weigh(view)
            assert set(weights) <= set(view.moves)
            assert min(weights.values()) > 0
            assert sum(weights.values()) == pytest.approx(1)
