"""What the table is asking right now, and the choices made but not yet played."""

from dataclasses import dataclass, field

from blof.games.entrika.cards import CHARACTERS
from blof.games.entrika.table.window import Window
from blof.games.entrika.view import EntrikaView


@dataclass
class Moment:
    asked: int | None = None
    """The one person whose decision it is, outside a reaction."""
    window: Window | None = None
    verb: str = ""
    """A move that still needs its target."""
    slot: int | None = None
    kept: list[int] = field(default_factory=list)

    @property
    def open_window(self) -> Window | None:
        return self.window if self.window and not self.window.closed else None


def offer(view: EntrikaView) -> tuple[tuple[str, ...], int]:
    """The cards that a seat chooses among in a pick or an exchange, and how many stay."""
    return (CHARACTERS, 1) if view.step == "pick" else (view.hand, len(view.hand) - 2)
