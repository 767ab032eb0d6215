"""Each seat's chance of winning, for a chart of a game whose secrets are out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blof.bots import network
from blof.core.game import OVER, V


class Position(NamedTuple):
    """A position with nothing hidden: the table, and a row for each living seat."""

    table: bytes
    rows: dict[int, bytes]

    @property
    def question(self) -> network.Question:
        """Which seat will win?"""
        rows = list(self.rows.values())
        return network.Question(self.table, rows, [b"\1"] * len(rows), range(len(rows)))


def estimate(
    package: str, describe: Callable[[Sequence[V]], Position], views: Sequence[V]
) -> tuple[float, ...]:
    """Ask the network in a package's `chances.bin`. The chances are all 0 if nobody won."""
    seats = range(len(views))
    if not views or [view.seat for view in views] != list(range(views[0].seats)):
        raise ValueError("Chances need the view of every seat, in seat order.")
    if views[0].step == OVER:
        winners = views[0].winners
        return tuple(1 / len(winners) if seat in winners else 0.0 for seat in seats)
    position = describe(views)
    odds = network.load(package, "chances.bin").answer(position.question) if position.rows else []
    by_seat = dict(zip(position.rows, odds, strict=True))
    return tuple(by_seat.get(seat, 0.0) for seat in seats)
