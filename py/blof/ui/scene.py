"""Everything that a table is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal

from blof.core.events import Event
from blof.core.game import V
from blof.match.players import Player
from blof.ui.layout import BOTTOM, Size

Way = Literal["solo", "table", "pass", "watch"]
"""How people sit. `watch` is a table with nobody to ask: bots alone, or a replay."""


def way_of(people: int, wish: str, size: Size) -> Way:
    """The way to sit, given that two or more people wish for `table` or `pass`."""
    if people < 2:
        return "solo" if people else "watch"
    return "table" if wish == "table" and size.fits_pads else "pass"


@dataclass(frozen=True)
class Scene(Generic[V]):
    """One moment as the screen may know it."""

    view: V
    """The onlooker's view."""
    players: tuple[Player, ...]
    size: Size
    way: Way = "watch"
    shown: Mapping[int, V] = field(default_factory=dict)
    """The views of the seats whose secrets may be on the screen right now."""
    showing: bool = False
    """Whether the view's last event is being acted out. Nobody is asked anything meanwhile."""
    places: tuple[int, ...] = ()
    """In the `table` way, each seat's place round the screen."""
    notes: Mapping[str, Any] = field(default_factory=dict)
    """What the table wrote down, such as which slot a card lay in. Empty in a replay."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    @property
    def event(self) -> Event | None:
        """The event being acted out."""
        return self.view.events[-1] if self.showing and self.view.events else None

    def facing(self, seat: int) -> int:
        """The edge of the screen that a seat reads from."""
        return self.places[seat] // 2 if self.way == "table" else BOTTOM
