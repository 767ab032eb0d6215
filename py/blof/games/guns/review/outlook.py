"""Each seat's chance of winning between two rounds, by a formula of a few terms.

The network of chances knows more, but it is uneven by several points from one position to the
next, and a review compares positions that differ by a single card.
"""

from collections.abc import Sequence
from math import exp

from blof.bots.network import dot
from blof.core.game import OVER
from blof.games.guns.bots.prices import BONUS, lives, standings
from blof.games.guns.cards import ROUNDS
from blof.games.guns.scoring import gallery
from blof.games.guns.view import GunsView
from blof.review.analyst import Manner

WEIGHTS = (
    *(0.10, 0.77, 0.08, 0.11, 0.30, 0.20, -1.31, -0.41, 0.71, 0.30, 1.41, 1.07),
    *(1.32, 0.44, 0.35, -0.25, 0.60, 0.40, 0.24, 0.13, -1.52, -0.87),
)
"""For each of `terms`. `python -m tools.train.outlook` fits them to games between bots."""


def chances(views: Sequence[GunsView], manners: Sequence[Manner]) -> list[float]:
    view = views[0]
    if view.step == OVER:
        odds = dict.fromkeys(view.winners, 1.0)
    else:
        odds = {seat: exp(dot(WEIGHTS, terms(views[seat], manners[seat]))) for seat in view.living}
    return [odds[seat] / sum(odds.values()) if seat in odds else 0 for seat in range(view.seats)]


def terms(view: GunsView, manner: Manner) -> list[float]:
    """What the viewer has: as it counts all game, and as it counts near the end. Then its level."""
    seat = view.seat
    assert seat is not None
    total, paintings, _diamonds, lead = standings(view)[seat]
    to_come = min(view.undealt[-1] + view.table.count("painting"), 6)
    hope = (gallery(paintings + 2) - gallery(paintings)) / 1000 * to_come / 6
    own = (
        (total - BONUS * (lead > 0)) / 50,
        hope / 50,
        lead > 0,
        lead > 1,
        lead == 0,
        lead == -1,
        lives(view, seat) == 1,
        lives(view, seat) == 2,
        min(view.bangs, 2) / 2,
        seat == view.godfather,
    )
    nearness = 1 / (ROUNDS + 1 - view.round)
    left = (ROUNDS + 1 - view.round) / ROUNDS
    handicaps = [left * (manner.level == level) for level in ("easy", "medium")]
    return [*map(float, own), *[term * nearness for term in own], *handicaps]
