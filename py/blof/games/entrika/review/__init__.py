"""Entrika's part in reviews and hints."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from functools import cached_property

from blof.core.moves import PASS, Move, move
from blof.games.entrika.bots import LEVELS, chances
from blof.games.entrika.bots.easy import Easy
from blof.games.entrika.bots.sense import last_stand
from blof.games.entrika.review.causes import causes
from blof.games.entrika.review.guesses import Guesses
from blof.games.entrika.review.reasons import Reasons
from blof.games.entrika.review.setbacks import has_lost, setbacks
from blof.games.entrika.rules import Entrika
from blof.games.entrika.view import EntrikaView
from blof.review.analyst import Analyst, Reason, Risk, Study
from blof.review.luck import Luck

CHALLENGE = move("challenge")


class EntrikaStudy(Study[EntrikaView]):
    topics = (
        {"a bluff", "believable", "same story"}
        | {"bluff costs one", "bluff costs both", "bluff is fatal"},
        {"likely bluff", "likely true"},
        {"earns", "earns less"},
        {"keeps one", "costs a supporter"},
    )

    @cached_property
    def guesses(self) -> Guesses:
        return Guesses(self.view, self.manners)

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self.view, self.guesses)

    def imagine(self, luck: Luck) -> Entrika:
        return self.guesses.imagine(luck)

    def gist(self, view: EntrikaView) -> Hashable | None:
        events = view.events[len(self.view.events) :]
        since = (
            view.step,
            *[it[:3] if it.kind == "draw" else it for it in events if it.kind != "pass"],
        )
        if view.seat == self.seat:
            return since, view.hand, view.shown
        if view.action is None or view.step not in ("challenge", "block"):
            return None
        answering = view.step == "block" or view.action.target == view.seat
        blockers = view.rules.action(view.action.verb).blockers if answering else ()
        return since, view.hand.count(view.claim), *[card in view.hand for card in blockers]

    def harm(self, later: EntrikaView) -> Risk:
        return Risk(later.lost[self.seat] != self.view.lost[self.seat], has_lost(later))

    def rates(
        self, move: Move, blow: Reason, replies: Callable[[int], Mapping[Move, float]], risk: Risk
    ) -> list[Reason]:
        view, rival = self.view, blow.seat
        if blow.kind == "you were caught" and view.step != "answer":
            kind = "challenges this" if self.manners[rival].level else "would challenge this"
            return [Reason.rate(kind, replies(rival).get(CHALLENGE, 0), rival)]
        if view.step == "challenge" and view.claimant == rival:
            true = self.guesses.chance(rival, view.claim)
            return [Reason.rate("bluffs here", 1 - true, rival)] if 0 < true < 1 else []
        return []

    def course(self, move: Move) -> list[tuple[str, Move]]:
        """The screen asks what to keep, and offers a target its challenge and blocks at once."""
        view = self.view
        if move.verb == "keep":
            returned = Counter(view.hand) - Counter(move.names)
            return [(view.step, next(it for it in view.moves if Counter(it.names) == returned))]
        if view.step == "challenge" and move != CHALLENGE:
            return [("challenge", PASS), ("block", move)]
        return [(view.step, PASS if move.verb == "spare" else move)]

    def lure(self, temptations: Mapping[Move, float]) -> Move:
        """People let claims pass unless the table itself refutes them."""
        view = self.view
        if view.step == "challenge" and view.face_down(view.claim):
            return PASS
        return super().lure(temptations)

    def gives_up(self, move: Move) -> bool:
        view = self.view
        if view.step == "answer":
            return len(view.hand) == 1 and move.verb == "lose"
        last_word = view.step == "block" or not view.face_down("activist")
        return move == PASS and last_stand(view) and last_word

    def is_foregone(self, move: Move) -> bool:
        view = self.view
        if move == CHALLENGE:
            return self.guesses.chance(view.claimant, view.claim) == 1
        last_word = view.step == "block" or len(view.living) == 2
        return view.step == "answer" or (move == PASS and last_word)

    def least_merit(self) -> float:
        """Roll-outs do not bear out less. With two left, a small edge swings the chances far."""
        return 0.15 if len(self.view.living) == 2 else 0.1

    def pros(self, move: Move, instead: Move | None) -> list[Reason]:
        return list(self.reasons.pros(move, instead))

    def cons(self, move: Move, instead: Move) -> list[Reason]:
        return list(self.reasons.cons(move, instead))


def judges(view: EntrikaView) -> bool:
    """The duel's pick is a guessing game, in which no card is right."""
    return view.step != "pick"


ANALYST = Analyst(
    levels=LEVELS,
    quick=lambda temperament: Easy(0, temperament),
    chances=lambda views, _manners: chances(views),
    chances_work=(0.5, 0.35),
    horizon="turn",
    study=EntrikaStudy,
    causes=causes,
    setbacks=setbacks,
    has_lost=has_lost,
    judges=judges,
    least_gap=0.02,
)
