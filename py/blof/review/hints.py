"""Advice on a decision that is still open."""

from collections.abc import Mapping
from typing import NamedTuple

from blof.core.game import View
from blof.core.moves import Move
from blof.review.analyst import MOST_REASONS, Analyst, Reason

MOST_EXPLAINED = 3
RAREST = 0.005


class Suggestion(NamedTuple):
    move: Move
    share: float
    """How often the expert plays it."""
    reasons: tuple[Reason, ...]


def suggestions(analyst: Analyst, view: View, odds: Mapping[Move, float]) -> list[Suggestion]:
    """The expert's answers for a seat's view, its favourite first. The likeliest have reasons."""
    study, total = analyst.study(view), sum(odds.values())
    found = []
    for rank, move in enumerate(sorted(odds, key=odds.__getitem__, reverse=True)):
        if (share := odds[move] / total) >= RAREST:
            reasons = study.pros(move, None) if rank < MOST_EXPLAINED else []
            found.append(Suggestion(move, share, tuple(reasons[:MOST_REASONS])))
    return found
