"""Bots that read the table: what they note of the past, and how the levels are made."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from blof.bots import Bot, network
from blof.core.events import Event
from blof.core.game import V
from blof.core.moves import Move

RARE = 0.06
"""A trained bot drops the moves that it likes less than this, beside its favourite."""


class Notes(ABC):
    """What anyone at the table could have noted. No event's secret part is ever read."""

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.heard = 0

    def catch_up(self, events: Sequence[Event]) -> None:
        """Note the events not yet heard. Any seat's list of the same game will do."""
        for event in events[self.heard :]:
            self.hear(event)
            self.heard += 1

    @abstractmethod
    def hear(self, event: Event) -> None:
        """Note one event."""


N = TypeVar("N", bound=Notes)


class Reader(Bot[V], Generic[V, N]):
    """A bot that takes fresh notes from its view, and chooses among moves that are no blunder.

    Training keeps one set of notes for a whole game, and calls `judge` itself.
    """

    notes: ClassVar[type[Any]]

    def weigh(self, view: V) -> Mapping[Move, float]:
        notes = self.notes(view.seats)
        notes.catch_up(view.events)
        moves = self.sensible(view, notes)
        weights = self.judge(view, notes, moves) if len(moves) > 1 else [1.0] * len(moves)
        total = sum(weights)
        return {move: part / total for move, part in zip(moves, weights, strict=True) if part}

    @abstractmethod
    def sensible(self, view: V, notes: N) -> Sequence[Move]:
        """The legal moves that nobody would laugh at; at least one."""

    @abstractmethod
    def judge(self, view: V, notes: N, moves: Sequence[Move]) -> Sequence[float]:
        """A weight for each of two or more sensible moves; not all zero."""


class Trained(Reader[V, N]):
    """A bot that asks the network in its package's `policy.bin`."""

    package: ClassVar[str]
    lapse: ClassVar[float] = 0.0
    """The share of its decisions that it leaves to `habit`."""
    habit: ClassVar[type[Reader[Any, Any]]]

    @abstractmethod
    def question(self, view: V, notes: N, moves: Sequence[Move]) -> network.Question:
        """The decision, as the network is shown it."""

    def judge(self, view: V, notes: N, moves: Sequence[Move]) -> Sequence[float]:
        odds = network.load(self.package, "policy.bin").answer(self.question(view, notes, moves))
        least = RARE * max(odds)
        learnt = [odd if odd >= least else 0.0 for odd in odds]
        if not self.lapse:
            return learnt
        habitual = self.habit().judge(view, notes, moves)
        own, lapsed = (1 - self.lapse) / sum(learnt), self.lapse / sum(habitual)
        return [own * a + lapsed * b for a, b in zip(learnt, habitual, strict=True)]
