"""How a rival's level and temperament change the odds that it holds a card.

The expert guesses as if every rival were an expert too.
"""

from math import exp, log

from blof.bots.network import dot
from blof.games.entrika.memory import stories
from blof.games.entrika.view import EntrikaView
from blof.review.analyst import Manner

SUREST = 0.98
"""A guess is never taken for a certainty."""
WEIGHTS = (
    *(0.95, -0.09, -0.03, -0.31, 0.89, -0.45, -0.22, 0.38, -0.23, 0.35, 2.75, -0.29),
    *(-0.13, -0.60, 0.17, 0.28, 0.29, 0.08),
)
"""For each of `terms`. `python -m tools.train.candour` fits them to games of every kind of bot."""


def corrected(view: EntrikaView, seat: int, manner: Manner, card: str, guess: float) -> float:
    odds = exp(dot(WEIGHTS, terms(view, seat, manner, card, guess)))
    return _unsure(odds / (1 + odds))


def terms(view: EntrikaView, seat: int, manner: Manner, card: str, guess: float) -> list[float]:
    """The guess and the claim: for anyone, for each lower level, and for some temperaments."""
    guess = _unsure(guess)
    claimed = card in stories(view)[seat].told("claimed")
    forced = card == "activist" and view.held[seat] == 1  # anyone lies for a last supporter
    kinds = (
        True,
        *(manner.level == level for level in ("easy", "medium")),
        *(manner.temperament == it and not forced for it in ("honest", "sly", "wary")),
    )
    return [term * kind for kind in kinds for term in (log(guess / (1 - guess)), claimed, 1.0)]


def _unsure(chance: float) -> float:
    return max(1 - SUREST, min(chance, SUREST))
