"""The bots of Ca$h 'n Guns, by level, and their estimate of who is winning."""

from collections.abc import Sequence

from blof.bots.chances import estimate
from blof.games.guns.bots.easy import Easy
from blof.games.guns.bots.position import describe
from blof.games.guns.bots.trained import Hard, Medium
from blof.games.guns.view import GunsView

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard}


def chances(views: Sequence[GunsView]) -> tuple[float, ...]:
    """Each seat's chance of winning, given every seat's view of one position."""
    return estimate(__name__, describe, views)
