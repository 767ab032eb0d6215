"""The two sides of a game on screen: the game's table, and the app that hosts it.

A table gets views and sends moves. It never holds the game.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from blof.core.game import V
from blof.core.moves import Move
from blof.ui.intents import Controller
from blof.ui.markup import Markup
from blof.ui.scene import Scene, Way

PEEK_SECONDS = 3.0
CURTAIN_SECONDS = 20.0


class Beat(NamedTuple):
    """How an event is acted out. One of no seconds is passed over."""

    seconds: float = 0
    sound: str = ""


class Host(Protocol[V]):
    """What a table may ask of the app."""

    @property
    def way(self) -> Way: ...

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people play, whether still in or not."""

    @property
    def instant(self) -> bool:
        """No guards, counts or delays; every step waits for its people."""

    @property
    def showing(self) -> bool:
        """Whether events are being acted out."""

    @property
    def notes(self) -> dict[str, Any]:
        """JSON that is saved with the game at each move, and by `save`."""

    def save(self) -> None: ...

    def preference(self, key: str) -> str: ...

    def scene(self, shown: Collection[int]) -> Scene[V]:
        """The moment on screen, with the secrets of the `shown` seats."""

    def view(self, seat: int | None) -> V:
        """A view of the moment on screen, which lags behind play while events are acted out."""

    def play(self, *moves: tuple[int, str]) -> None:
        """Play, store and act out moves and the draws that follow; then `advance` the table."""

    def bot_move(self, seat: int) -> Move:
        """What a bot would play now. The same until a move is played, even after a reload."""

    def lot(self, purpose: str) -> Random:
        """Randomness for the table itself. The same until a move is played, likewise."""

    def after(self, seconds: float, then: Callable[[], None]) -> None:
        """Wait at the game's pace. The wait is dropped when a move is played."""

    def alarm(self, key: str, seconds: float, then: Callable[[], None]) -> None:
        """Wait by the clock, whatever is played meanwhile. It replaces the alarm of that key."""

    def cancel(self, key: str) -> None: ...

    def sound(self, name: str) -> None: ...

    def tools(self) -> Markup:
        """The buttons for the menu, undo, the log and the reference, for the table to lay out."""


class Table(Controller, ABC, Generic[V]):
    """A game's `table.TABLE`: it asks people for moves, and lets bots make theirs.

    A new one is made after an undo, a pause or a change of seats, so whatever has to last is in
    `host.notes`. The static methods draw without a host, and serve replays too.
    """

    pictures: ClassVar[Sequence[str]] = ()
    """Art to fetch before it is needed, so that a card never turns over blank."""

    def __init__(self, host: Host[V]) -> None:
        self.host = host
        self.peeking: set[int] = set()
        self.lifted: int | None = None
        """The seat that has lifted the curtain."""

    @staticmethod
    @abstractmethod
    def board(scene: Scene[V]) -> Markup:
        """The table with no controls, filling `scene.size`."""

    @staticmethod
    @abstractmethod
    def beat(view: V) -> Beat:
        """How to act out the last event of an onlooker's view."""

    @classmethod
    def replayed_beat(cls, view: V) -> Beat:
        """The same in a replay, which also has to show what people did at the table."""
        return cls.beat(view)

    @staticmethod
    @abstractmethod
    def reference(scene: Scene[V]) -> Markup:
        """The reference card."""

    @staticmethod
    @abstractmethod
    def outcome(scene: Scene[V]) -> Markup:
        """How each seat ended, for the result screen. Every seat is shown."""

    @staticmethod
    @abstractmethod
    def describe(move: Move, names: Sequence[str]) -> str:
        """A move in a few words, as advice."""

    @staticmethod
    @abstractmethod
    def living(view: V) -> Collection[int]: ...

    @abstractmethod
    def advance(self) -> None:
        """All events have been shown and seats are asked: start whatever needs no tap."""

    @abstractmethod
    def render(self) -> Markup: ...

    @abstractmethod
    def status(self) -> str:
        """Whose decision it is and what is at stake, in public words."""

    @abstractmethod
    def can_undo(self, move: Move) -> bool:
        """Whether a person's move, the last one played, has shown nothing and had no answer."""

    def hint_seat(self) -> int | None:
        """The seat that may ask for a hint now."""
        seat = self.host.people[0] if self.host.way == "solo" else None
        return seat if seat in self.host.view(None).actors else None

    def touch_lost(self) -> None:
        """The browser cancelled a touch."""

    def scene(self) -> Scene[V]:
        """The moment on screen, with the secrets that their owners have asked for."""
        if self.host.way == "solo":
            return self.host.scene(self.host.people)
        return self.host.scene(self.peeking if self.lifted is None else (self.lifted,))

    def on_peek(self, seat: str) -> None:
        """Show a seat's secrets on its pad for a moment, or hide them sooner."""
        self.peeking ^= {int(seat)}
        self.host.alarm(f"peek {seat}", PEEK_SECONDS, lambda: self.peeking.discard(int(seat)))

    def on_lift(self, seat: str) -> None:
        self.peeking.clear()
        self.lifted = int(seat)
        self.hold_curtain(CURTAIN_SECONDS)

    def hold_curtain(self, seconds: float) -> None:
        """Let the curtain fall by itself after this long."""
        self.host.alarm("curtain", seconds, self.drop_curtain)

    def conceal(self) -> None:
        """Take every secret off the screen."""
        self.peeking.clear()
        self.drop_curtain()

    def drop_curtain(self) -> None:
        self.lifted = None
        self.host.cancel("curtain")
