"""The ways in which people sit at the device that runs a match."""

from collections.abc import Sequence

from blof.match.players import GUEST, HUMAN, Player
from blof.ui.about import Way
from blof.ui.layout import PLACES, Size
from blof.ui.scene import Sitting


def way_of(players: Sequence[Player], wish: str, size: Size, shared: bool = False) -> Way:
    """The way to sit, given that people who share the device wish for `table` or `pass`."""
    kinds = [player.kind for player in players]
    flat = wish == "table" and size.fits_pads and kinds.count(HUMAN) <= PLACES
    if HUMAN not in kinds:
        return "watch"
    if kinds.count(HUMAN) == 1 and not shared and not (flat and GUEST in kinds):
        return "solo"
    return "table" if flat else "pass"


def sitting_for(way: Way, seats: tuple[int, ...]) -> Sitting:
    if way == "table":
        return Sitting(seats, "hand", "pads")
    if way == "watch":
        return Sitting()
    return Sitting(seats, "open" if way == "solo" else "curtain", "dock")
