"""A verdict on each decision of one seat's game, and an account of what the seat lost.

A mistake needs three witnesses. The expert seldom plays the move; a look-ahead finds the expert's
favourite clearly better; and some fact that the seat could see tells the two apart. Praise needs
the same three, with the move that would have tempted a novice in place of the one played.
"""

from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple

from blof.core.game import View, step_of
from blof.core.moves import Move
from blof.core.record import Record
from blof.review.analyst import Analyst, Decision, Manner, Reason, Setback
from blof.review.lookahead import Estimate, Lookahead, Trial
from blof.review.work import Work

Grade = Literal["mistake", "doubtful", "best", "sound", "unsure"]
FAULTS = ("mistake", "doubtful")

SELDOM = 0.35
"""The expert seldom plays a move that it likes less than this, beside its favourite."""
LEVEL = 0.01
"""In chance of winning. A move that is behind by no more than this is as good as the other."""
MOST_DECISIONS = 150
"""Of a longer game, the last ones are judged."""

GLANCE, FEWEST_SAMPLES, MOST_SAMPLES = 8, 16, 96
MOST_SUSPECTS, MOST_MERITS = 5, 2
# The work of each stage. See `lookahead` for the unit.
SUSPECTS_WORK, MERITS_WORK, FINALS_WORK = 1200, 600, 2600


class Mark(NamedTuple):
    moment: int
    played: Move
    grade: Grade


class Remark(NamedTuple):
    """Two moves of one decision. The seat played `worse` if it is at fault, and else `better`."""

    moment: int
    view: View
    grade: Grade
    better: Move
    worse: Move
    estimate: Estimate
    pros: tuple[Reason, ...]
    """What is said of the better move. With no verdict, it may be what speaks against it."""
    cons: tuple[Reason, ...]
    """Of the worse."""
    fatal: bool = False
    """Whether the worse move gave the game up. That is a mistake however slim the hope was."""


class Episode(NamedTuple):
    """A part of the account: what the seat lost, and the decision that led there, if any did."""

    chapter: int
    """The turn or round, or 0 for the final count."""
    facts: tuple[Reason, ...]
    remark: Remark | None
    rates: tuple[Reason, ...] = ()
    """How often the move goes this way against these rivals."""


class _Case:
    """A decision, and the one other move that it is held against."""

    def __init__(self, decision: Decision, ahead: Lookahead) -> None:
        self.moment, self.view, self.played = decision
        self.ahead, self.study = ahead, ahead.study
        odds = ahead.odds()
        others = [move for move in self.view.moves if move != self.played]
        self.other = max(others, key=lambda move: odds.get(move, -1))
        self.liking = odds.get(self.played, 0) / max(odds.values())
        self.suspect = self.liking < SELDOM
        self.fatal = self.suspect and self.study.gives_up(self.played)
        self.merit = False
        if not self.suspect:
            self._meet_temptation(odds)
        self.trial = Trial((self.played, self.other))

    def _meet_temptation(self, odds: Mapping[Move, float]) -> None:
        lure = self.study.lure(self.ahead.temptations())
        if lure != self.played and not self.study.gives_up(lure):
            self.other = lure
            self.merit = odds.get(lure, 0) < SELDOM * odds[self.played]

    @property
    def pair(self) -> tuple[Move, Move]:
        """The one that the expert prefers comes first."""
        return (self.other, self.played) if self.suspect else (self.played, self.other)

    @property
    def estimate(self) -> Estimate:
        return self.trial.estimate(*self.pair)

    @property
    def can_tell(self) -> bool:
        return self.study.can_price(*self.pair) and any(self.study.contrast(*self.pair))

    def glance(self) -> Iterator[float]:
        return self.ahead.play_out(self.trial, GLANCE, "glance")

    def confirm(self, work: float) -> Iterator[float]:
        """Start again on fresh samples, since the best of many glances is partly luck."""
        samples = max(FEWEST_SAMPLES, min(self.trial.affordable(work), MOST_SAMPLES))
        self.trial = Trial(self.trial.moves)
        return self.ahead.play_out(self.trial, samples, "final")

    def grade(self) -> Grade:
        """Only a confirmed look-ahead can blame or praise."""
        if not self.trial.samples:
            return "unsure" if self.suspect else "sound"
        if self.fatal:
            return "mistake"
        edge, trusted = self.trial.estimate(self.played, self.other), self.can_tell
        loss = self.trial.estimate(self.other, self.played)
        if trusted and self.trial.samples > GLANCE:
            holds = self.estimate.holds(self.ahead.analyst.least_gap)
            if (holds and self.suspect) or loss.overturns:
                return "doubtful" if loss.is_close else "mistake"
            if holds and self.merit and self.estimate.gap >= self.study.least_merit():
                return "best"
        if self.suspect:
            return "sound" if trusted and edge.gap >= edge.error else "unsure"
        return "sound" if loss.gap <= max(LEVEL, loss.error) else "unsure"

    def remark(self, grade: Grade) -> Remark:
        pair = (self.other, self.played) if grade in FAULTS else (self.played, self.other)
        estimate = self.trial.estimate(*pair)
        if grade == "unsure" and estimate.gap < 0:  # It cannot blame, but it can name the risk.
            cons, pros = self.study.contrast(self.other, self.played)
        else:
            pros, cons = self.study.contrast(*pair)
        return Remark(self.moment, self.view, grade, *pair, estimate, pros, cons, self.fatal)


def decisions(record: Record, seat: int) -> Iterator[Decision]:
    """The seat's choices. One made at once with others is as it stood before any of them."""
    game = record.start()
    asked: tuple[int, View] | None = None
    waiting: tuple[int, ...] = ()
    for moment, (actor, move) in enumerate(record.moves):
        if game.actors() != waiting:
            asked = (moment, game.view(seat)) if len(game.moves(seat)) > 1 else None
        if actor == seat and asked:
            yield Decision(*asked, move)
        waiting = tuple(other for other in game.actors() if other != actor)
        before = step_of(game)
        game.play(actor, move)
        if step_of(game) != before:
            waiting = ()


class Review(Work):
    """One seat's game, judged against rivals of the given manners."""

    def __init__(
        self, analyst: Analyst, record: Record, seat: int, manners: Sequence[Manner] = ()
    ) -> None:
        super().__init__()
        self.analyst, self.record, self.seat, self.manners = analyst, record, seat, manners
        self.marks: list[Mark] = []
        """One for every decision, in the order of play."""
        self.mistakes: list[Remark] = []
        """One that gave the game up comes first, and then the costliest."""
        self.best: Remark | None = None
        self.account: list[Episode] = []
        self.lost = False

    def _work(self) -> Iterator[float]:
        analyst, made = self.analyst, []
        latest = deque[Decision](maxlen=MOST_DECISIONS)
        for decision in decisions(self.record, self.seat):
            made.append((decision.moment, decision.played))
            if analyst.judges(decision.view):
                latest.append(decision)
            yield 0
        cases: dict[int, _Case] = {}
        for decision in latest:
            cases[decision.moment] = _Case(
                decision, Lookahead(analyst, decision.view, self.manners)
            )
            yield 0.1 * len(cases) / len(latest)
        end = self.record.replay().view(self.seat)
        setbacks = analyst.setbacks(end, latest)
        blamed = [cases[it.decision.moment] for it in setbacks if it.decision]
        yield from self._look_into([*cases.values()], blamed)

        grades = self._grades(cases)
        remarks = [cases[at].remark(it) for at, it in grades.items() if it in (*FAULTS, "best")]
        faults = (it for it in remarks if it.grade in FAULTS)
        self.mistakes = sorted(faults, key=lambda it: (not it.fatal, -it.estimate.gap))
        self.best = next((it for it in remarks if it.grade == "best"), None)
        for setback in setbacks:
            case = setback.decision and cases[setback.decision.moment]
            self.account.append(self._episode(end, setback, case, grades))
            yield 1
        self.lost = analyst.has_lost(end)
        self.marks = [Mark(at, played, grades.get(at, "unsure")) for at, played in made]

    def _look_into(self, cases: Sequence[_Case], blamed: Sequence[_Case]) -> Iterator[float]:
        due = [case for case in cases if case.fatal or case in blamed]
        for number, case in enumerate(due):
            yield from (0.1 + 0.05 * (number + done) / len(due) for done in case.glance())
        rest = [case for case in reversed(cases) if case not in due]
        suspects = sorted((it for it in rest if it.suspect), key=lambda it: round(it.liking, 2))
        suspects = yield from self._shortlist(suspects, SUSPECTS_WORK, 0.15, 0.35)
        merits = [case for case in rest if case.merit]
        merits = yield from self._shortlist(merits, MERITS_WORK, 0.35, 0.45)
        finalists = [*due, *suspects[:2], *merits[:MOST_MERITS], *suspects[2:MOST_SUSPECTS]]
        left = FINALS_WORK * 1.0
        for number, case in enumerate(finalists):
            if case in due or case.trial.affordable(left) >= FEWEST_SAMPLES:
                for done in case.confirm(left / (len(finalists) - number)):
                    yield 0.45 + 0.55 * (number + done) / len(finalists)
                left -= case.trial.work

    def _shortlist(
        self, cases: Sequence[_Case], work: float, start: float, end: float
    ) -> Generator[float, None, list[_Case]]:
        """Glance at as many as the work allows. Returns those that promise most, best first."""
        promising, spent = [], 0.0
        for case in cases:
            if spent < work and case.can_tell:
                for _done in case.glance():
                    yield start + (end - start) * min((spent + case.trial.work) / work, 1)
                spent += case.trial.work
                if case.estimate.gap >= self.analyst.least_gap / 2:
                    promising.append(case)
        return sorted(promising, key=lambda case: case.estimate.gap, reverse=True)

    @staticmethod
    def _grades(cases: Mapping[int, _Case]) -> dict[int, Grade]:
        """Only one decision is the best."""
        grades = {moment: case.grade() for moment, case in cases.items()}
        praised = [moment for moment, grade in grades.items() if grade == "best"]
        for moment in sorted(praised, key=lambda moment: cases[moment].estimate.gap)[:-1]:
            grades[moment] = "sound"
        return grades

    def _episode(
        self, end: View, setback: Setback, case: _Case | None, grades: Mapping[int, Grade]
    ) -> Episode:
        before = end.events[: setback.at]
        chapter = sum(event.kind == self.analyst.horizon for event in before)
        if case is None:
            return Episode(chapter, setback.facts, None)
        replies, risk = partial(case.ahead.replies, case.played), case.trial.risk(case.played)
        rates = case.study.rates(case.played, setback.facts[0], replies, risk)
        return Episode(chapter, setback.facts, case.remark(grades[case.moment]), tuple(rates))
