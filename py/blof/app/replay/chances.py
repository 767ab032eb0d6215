"""Each seat's chance of winning over a game, and where it turned."""

from itertools import pairwise
from typing import NamedTuple

from blof.app.replay.recorded import RecordedGame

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

    def __init__(self, past: RecordedGame) -> None:
        self._past = past
        marks = past.timeline.marks
        self.moments = [*marks[: -1 : -(-len(marks) // MOST_POINTS)], marks[-1]]
        self.points: list[tuple[float, ...]] = []

    @property
    def done(self) -> bool:
        return len(self.points) == len(self.moments)

    def add_point(self) -> None:
        game = self._past.timeline.game_at(self.moments[len(self.points)])
        views = [game.view(seat) for seat in range(game.seats)]
        self.points.append(tuple(self._past.spec.bots.chances(views)))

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
