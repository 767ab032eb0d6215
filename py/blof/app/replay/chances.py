"""Each seat's chance of winning over a game, and where it turned."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from blof.app.replay.charts import Column
from blof.app.replay.timeline import Timeline
from blof.games.spec import GameSpec
from blof.match.timers import Timers
from blof.review.analyst import Reason

MOST_POINTS = 80
TURNING_POINTS = 3
LEAST_SWING = 0.15


class Swing(NamedTuple):
    """The seat that gained most between one point and the next."""

    point: int
    seat: int
    before: float
    after: float


class Chances:
    """Worked out a point at a time, so that the page can draw in between."""

    def __init__(self, spec: GameSpec, timeline: Timeline) -> None:
        self._spec, self._timeline = spec, timeline
        marks = timeline.marks
        self.moments = [*marks[: -1 : -(-len(marks) // MOST_POINTS)], marks[-1]]
        self.points: list[tuple[float, ...]] = []

    @property
    def done(self) -> bool:
        return len(self.points) == len(self.moments)

    def work_out(self, timers: Timers) -> None:
        def add_point() -> None:
            if not self.done:
                self._add_point()
                self.work_out(timers)

        timers.set("chances", 0, add_point)

    def _add_point(self) -> None:
        game = self._timeline.game_at(self.moments[len(self.points)])
        views = [game.view(seat) for seat in range(game.seats)]
        self.points.append(tuple(self._spec.bots.chances(views)))

    @cached_property
    def columns(self) -> list[Column]:
        """For a chart, once all the points are there."""
        timeline = self._timeline
        return [
            Column(at, "" if at == timeline.end else str(timeline.chapter_at(at)), point)
            for at, point in zip(self.moments, self.points, strict=True)
        ]

    def causes(self, swing: Swing) -> Sequence[Reason]:
        moments = self.moments[swing.point : swing.point + 2]
        before, after = (self._timeline.game_at(moment).view(None) for moment in moments)
        return self._spec.analyst.causes(before, after, swing.seat)

    def turning_points(self) -> list[Swing]:
        """The greatest swings, in the order of play."""
        swings = [
            max((Swing(point, seat, old[seat], new[seat]) for seat in range(len(old))), key=_gain)
            for point, (old, new) in enumerate(pairwise(self.points))
        ]
        greatest = sorted(swings, key=_gain)[-TURNING_POINTS:]
        return sorted(swing for swing in greatest if _gain(swing) >= LEAST_SWING)


def _gain(swing: Swing) -> float:
    return swing.after - swing.before
