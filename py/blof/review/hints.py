"""Advice on a decision that is still open."""

from typing import NamedTuple

from blof.core.game import View
from blof.core.moves import Move
from blof.review.analyst import MOST_REASONS, Analyst, Reason

RAREST = 0.005


class Suggestion(NamedTuple):
    move: Move
    share: float
    """How often the expert plays it."""
    reasons: tuple[Reason, ...]


def suggestions(analyst: Analyst, view: View) -> list[Suggestion]:
    """What the expert would do with a seat's view, its favourite first."""
    weights, study = analyst.expert.weigh(view), analyst.study(view)
    total = sum(weights.values())
    return [
        Suggestion(move, weights[move] / total, tuple(study.pros(move, None)[:MOST_REASONS]))
        for move in sorted(weights, key=weights.__getitem__, reverse=True)
        if weights[move] / total >= RAREST
    ]
