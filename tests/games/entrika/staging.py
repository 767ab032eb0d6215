"""Games of Entrika with the cards that a test needs."""

import blof
from blof.games.entrika import steps
from playing import play

USUAL = ("businessman officer", "journalist activist", "politician businessman")
SIX = (
    "businessman officer",
    "journalist activist",
    "politician businessman",
    "officer journalist",
    "activist politician",
    "businessman officer",
)


def dealt(*hands, script="", gold=None, **options):
    """A game with these hands, as "officer activist", and these moves played."""
    hands = hands or USUAL
    game = blof.new_game("entrika", len(hands), **options)
    for hand in hands:
        for card in hand.split():
            game.play(blof.CHANCE, f"draw {card}")
    if gold:
        game.gold = list(gold)
        steps.start_turn(game, game.first)
    return play(game, script)


def gold(game):
    return game.summary()["gold"]


def asked(game):
    return {actor: list(game.moves(actor)) for actor in game.actors()}


def on_turn(game):
    table = game.view(None)
    return table.turn if table.step == "move" else None


def deck(game):
    return {move.what: weight for move, weight in game.odds().items()}
