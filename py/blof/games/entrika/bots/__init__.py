"""The bots of Entrika, by level, and their estimate of who is winning."""

from collections.abc import Sequence

from blof.bots.chances import estimate
from blof.games.entrika.bots.easy import Easy
from blof.games.entrika.bots.position import describe
from blof.games.entrika.bots.trained import Hard, Medium
from blof.games.entrika.view import EntrikaView

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard}


def chances(views: Sequence[EntrikaView]) -> tuple[float, ...]:
    """Each seat's chance of winning, given every seat's view of one position."""
    return estimate(__name__, describe, views)
