"""How much and how often."""

from collections.abc import Callable
from typing import NamedTuple


class Lane(NamedTuple):
    """The limits on one direction of a stream."""

    cell: int
    """The bytes of text that a packet carries, padded to exactly this."""
    most_cells: int
    """In one message."""
    most_text: int
    """In one message, once it is inflated."""
    cells_a_second: int


TO_HOST = Lane(cell=256, most_cells=4, most_text=2_000, cells_a_second=15)
TO_GUEST = Lane(cell=1_024, most_cells=400, most_text=2_000_000, cells_a_second=200)
LARGEST_PACKET = 2_000


class Budget:
    """Allows so many things a second, and up to two seconds' worth at once."""

    def __init__(self, rate: float, now: Callable[[], float]) -> None:
        self._rate, self._now = rate, now
        self._left, self._at = 2 * rate, now()

    def spend(self) -> bool:
        now = self._now()
        self._left = min(2 * self._rate, self._left + (now - self._at) * self._rate)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
