"""The part of Ca$h 'n Guns in reviews and hints."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from itertools import count
from random import Random

from blof.core.moves import Move
from blof.games.guns.bots import LEVELS
from blof.games.guns.bots.prices import standings
from blof.games.guns.bots.styles import Scripted, Style
from blof.games.guns.cards import DESK, ROUNDS
from blof.games.guns.review.causes import causes
from blof.games.guns.review.feints import plausibility
from blof.games.guns.review.outlook import chances
from blof.games.guns.review.reasons import Reasons
from blof.games.guns.review.setbacks import has_lost, setbacks
from blof.games.guns.rules import Guns
from blof.games.guns.view import GunsView
from blof.review.analyst import Analyst, Reason, Risk, Study
from blof.review.luck import Luck

SMALL_SHARE = 10_000
ATTEMPTS = 6
"""At a sample whose bullets suit the temperaments of those who aim them."""


class _Even(Random):
    """Its first number is spread evenly over a look-ahead's samples, and so is each later one."""

    def __init__(self, luck: Luck, attempt: int) -> None:
        super().__init__(0)
        self._shares = (luck.share(("sample", attempt, number)) for number in count())

    def random(self) -> float:
        return next(self._shares)


class GunsStudy(Study[GunsView]):
    topics = ({"adds", "adds only"}, {"little danger", "danger"})

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self.view, self.seat)

    @cached_property
    def _few(self) -> list[Guns]:
        return [Guns.sample(self.view, Random(seed)) for seed in range(4)]

    def imagine(self, luck: Luck) -> Guns:
        """Bullets hardly bear on a split, so there a few samples serve for all."""
        if self.view.step in ("take", "ban"):
            return self._few[luck.sample % len(self._few)].copy()
        for attempt in range(ATTEMPTS):
            game = Guns.sample(self.view, _Even(luck, attempt))
            if luck.share(("kept", attempt)) < plausibility(game, self.seat, self.manners):
                break
        return game

    def gist(self, view: GunsView) -> Hashable | None:
        """The networks play the rest of the count or the split that is being judged."""
        if view.step != self.view.step or view.seat is None:
            return None
        if view.step == "take":
            return view.loot[view.seat], standings(view)[view.seat].diamond_lead
        return view.loaded if view.step in ("aim", "courage") else None

    def harm(self, later: GunsView) -> Risk:
        events = later.events[len(self.view.events) :]
        hurt = any(event.kind == "wound" and event.seat == self.seat for event in events)
        return Risk(hurt, self.seat not in later.living)

    def rates(
        self, move: Move, blow: Reason, replies: Callable[[int], Mapping[Move, float]], risk: Risk
    ) -> list[Reason]:
        shot, killed = Reason.rate("gets you shot", risk.hurt), Reason.rate("kills you", risk.out)
        return [shot] * (risk.hurt > risk.out) + [killed] * (risk.out > 0)

    def least_merit(self) -> float:
        """Roll-outs bear out too little of the praise for less."""
        return 0.08

    def can_price(self, one: Move, other: Move) -> bool:
        """Roll-outs do not bear out a choice between the desk and a small share."""
        if self.view.round == ROUNDS or (DESK in one.names) == (DESK in other.names):
            return True
        card = other if DESK in one.names else one
        return card.verb != "take" or self.view.worth(self.seat, *card.names) > SMALL_SHARE

    def pros(self, move: Move, instead: Move | None) -> list[Reason]:
        return list(self.reasons.pros(move, instead))

    def cons(self, move: Move, instead: Move) -> list[Reason]:
        return list(self.reasons.cons(move, instead))


def judges(view: GunsView) -> bool:
    """A bullet is best left unpredictable, and roll-outs do not bear out advice on early aims.

    What a power is worth lies beyond any look-ahead.
    """
    aiming = view.step in ("aim", "kid", "obey")
    return view.round >= ROUNDS - 1 if aiming else view.step not in ("keep", "load", "reload")


QUICK = Style(paintings=5.0)
"""It is about as keen on paintings as the expert."""
ANALYST = Analyst(
    levels=LEVELS,
    quick=lambda temperament: Scripted(0, QUICK, temperament),
    chances=chances,
    chances_work=(0.3, 0.1),
    horizon="round",
    study=GunsStudy,
    causes=causes,
    setbacks=setbacks,
    has_lost=has_lost,
    judges=judges,
    least_gap=0.03,
)
