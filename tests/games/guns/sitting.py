"""People round a make-believe tablet, playing Ca$h 'n Guns."""

import blof
from games.guns.staging import CASH, deal
from playing import play
from tablet import seated

QUIET_POWERS = ("collector", "friend", "vulture", "unbreakable", "lucky")


def opening(*powers, seats=4, first=0, cards=CASH):
    """A real game with round 1's loot dealt. The first seats have these powers."""
    game = blof.new_game("guns", seats, first, powers=bool(powers))
    for power in (*powers, *QUIET_POWERS)[: seats if powers else 0]:
        play(game, f"* power {power}")
    return game if "hustler" in powers else deal(game, cards)


def sit(game, way="table", people=None, **preferences):
    """The first seats are people, and have read the briefing."""
    kinds = ["human" if seat < (people or game.seats) else "easy" for seat in range(game.seats)]
    tablet = seated(game, ",".join(kinds), way)
    for key, value in preferences.items():
        tablet.prefer(f"guns.{key}", value)
    if "begin" in tablet.controls():
        tablet.tap("begin")
    return tablet


def wait_for(tablet, intent):
    for _ in range(300):
        if intent in tablet.controls():
            return
        tablet.wait(0.1)
    raise AssertionError(f"no {intent!r} among {tablet.controls()}")


def tap(tablet, *intents):
    """Tap each control as soon as it is there."""
    for intent in intents:
        wait_for(tablet, intent)
        tablet.tap(intent, after=0.36)
    return tablet


def played(tablet, *verbs):
    moves = tablet.match.record().moves
    return [f"{actor} {move}" for actor, move in moves if move.verb in verbs]
