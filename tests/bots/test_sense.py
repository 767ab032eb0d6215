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


def entrika(hands, script=""):
    cards = hands.replace("|", " ").split()
    game = blof.new_game("entrika", len(cards) // 2)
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


@pytest.mark.parametrize(
    ("name", "seats", "options", "every"),
    [("entrika", 2, {"duel": True}, 1), ("entrika", 5, {}, 2), ("guns", 8, {"powers": True}, 9)],
)
def test_weights_are_the_odds_of_legal_moves(name, seats, options, every):
    bots = everyone(name)
    for view in decisions(name, seats, 3, every, **options):
        for bot in bots:
            weights = bot.weigh(view)
            assert set(weights) <= set(view.moves)
            assert min(weights.values()) > 0
            assert sum(weights.values()) == pytest.approx(1)
