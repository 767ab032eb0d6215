"""A record as a line of moments. A moment is a number of moves played."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import Any

from blof.core.game import CHANCE, Game, events_since
from blof.core.moves import PASS, Move
from blof.core.record import Record

CHECKPOINTS = 64
"""A copy of a game holds its whole past, so only a fixed number of them keeps memory linear."""
LEAST_SPACING = 32


class Timeline:
    def __init__(self, record: Record, chapter_event: str) -> None:
        self.record = record
        self.end = len(record.moves)
        self.stops = [0]
        """The moments at which a new question is put to seats: one step apart."""
        self.chapters: list[int] = []
        """The first stop of each turn or round."""
        self._told = [0]
        self._spacing = max(LEAST_SPACING, -(-self.end // CHECKPOINTS))
        game = record.start()
        self._checkpoints = [game.copy()]
        new_chapter, told = False, 0
        for moment, (actor, move) in enumerate(record.moves, 1):
            others = tuple(other for other in game.actors() if other != actor)
            game.play(actor, move)
            events = events_since(game, told)
            told += len(events)
            new_chapter |= any(event.kind == chapter_event for event in events)
            same_question = bool(others) and game.actors() == others
            if moment == self.end or not (same_question or game.actors() == (CHANCE,)):
                self.stops.append(moment)
                self._told.append(told)
                if new_chapter:
                    self.chapters.append(moment)
                new_chapter = False
            if moment % self._spacing == 0:
                self._checkpoints.append(game.copy())
        self.finished = not game.actors()
        self.winners = game.winners()
        self.marks = sorted({*(self.chapters or [0]), self.end})
        """Where the scrubber can rest: each chapter, and the end."""

    def game_at(self, moment: int) -> Game[Any]:
        """A game of the caller's own."""
        index = moment // self._spacing
        game = self._checkpoints[index].copy()
        for actor, move in self.record.moves[index * self._spacing : moment]:
            game.play(actor, move)
        return game

    def next_decision(self, moment: int, seat: int | None) -> tuple[int, int, Move] | None:
        """The next choice that a seat, or else anyone, made: when it was asked, who, and what."""
        index = bisect_right(self.stops, moment) - 1
        game = self.game_at(self.stops[index])
        for start, end in pairwise(self.stops[index:]):
            choices = []
            for actor, move in self.record.moves[start:end]:
                if actor != CHANCE and seat in (None, actor) and len(game.moves(actor)) > 1:
                    choices.append((start, actor, move))
                game.play(actor, move)
            if choices:  # Of several asked at once, one who spoke up is the most interesting.
                return min(choices, key=lambda choice: choice[2] == PASS)
        return None

    def chapter_at(self, moment: int) -> int:
        """The turn or round, from 1; or 0 before the first."""
        return bisect_right(self.chapters, moment)

    def chapter_start(self, number: int) -> int:
        return [0, *self.chapters, self.end][min(number, len(self.chapters) + 1)]

    def told_before(self, moment: int) -> int:
        """How many events came before the step that leads to this moment."""
        return self._told[max(0, bisect_left(self.stops, moment) - 1)]


def after(moments: list[int], moment: int) -> int:
    """The next of some rising moments, or `moment` itself if there is none."""
    index = bisect_right(moments, moment)
    return moments[index] if index < len(moments) else moment


def before(moments: list[int], moment: int) -> int:
    index = bisect_left(moments, moment)
    return moments[index - 1] if index else moment
