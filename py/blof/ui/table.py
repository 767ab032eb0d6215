"""A game on a screen. It draws scenes and sends actions, and keeps only drafts and peeks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic

from blof.core.game import V
from blof.core.moves import Move
from blof.match.messages import N, P
from blof.match.timers import Timers
from blof.ui.intents import Controller
from blof.ui.layout import Box, placed
from blof.ui.markup import Markup, h
from blof.ui.player import Beat
from blof.ui.regions import region
from blof.ui.scene import Place, Scene
from blof.ui.story import Downfall

PEEK_SECONDS = 3.0
HELD_SECONDS = 0.4
"""A finger that stays this long holds a peek open, rather than tap for one."""
CURTAIN_SECONDS = 20.0


@region
def room_for_notice(box: Box | None) -> Markup:
    """With pads, where a notice lies while its usual place is in use. See dialogs.css."""
    if box is None:
        return h("div", id="for-notice")
    left, top, right, bottom = box.bounds
    return placed(".for-notice", Box.at(left, top, right - left, bottom - top), id="for-notice")


class Client(Controller, ABC):
    """What a table, and its controls, may ask of the screen that it is on."""

    timers: Timers

    @abstractmethod
    def scene(self, looks: Mapping[int, Place]) -> Scene[Any, Any, Any]:
        """The moment on screen, with the secrets that lie open and those of `looks`."""

    @abstractmethod
    def send(self, seat: int, action: str) -> None:
        """The match refuses whatever it has not offered."""

    @abstractmethod
    def sound(self, name: str) -> None: ...

    @abstractmethod
    def new_seed(self) -> int:
        """Randomness for the screen alone."""

    @abstractmethod
    def on_story(self, seat: int) -> None:
        """Tell what a seat has done, and what was done to it."""

    @abstractmethod
    def on_reference(self, seat: int | None = None) -> None:
        """Show the reference card, on a seat's pad if it has one."""

    @abstractmethod
    def on_enlarge(self, seat: int | None) -> None:
        """Show the reference card in a dialog that faces a seat."""

    @abstractmethod
    def on_log(self) -> None: ...


class Table(Controller, ABC, Generic[V, P, N]):
    """The static methods draw without a client, and serve replays too."""

    pictures: ClassVar[Sequence[str]] = ()
    """Art to fetch before it is needed, so that a card never turns over blank."""
    peek_seconds: ClassVar[float] = PEEK_SECONDS

    def __init__(self, client: Client) -> None:
        self.client = client
        self.looks: dict[int, Place] = {}
        """The seats that have asked to see their secrets, and where."""
        self._held: set[int] = set()

    @staticmethod
    @abstractmethod
    def board(scene: Scene[V, P, N]) -> Markup:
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
    def prompt_so_far(view: V, before: P | None, after: P) -> P:
        """The prompt at `view`, between two updates. Take from `after` nothing yet to be shown."""
        return type(after)()

    @staticmethod
    def note_so_far(view: V, before: N, after: N) -> N:
        """A seat's note, likewise."""
        return before

    @staticmethod
    @abstractmethod
    def reference(scene: Scene[V, P, N]) -> Markup:
        """The reference card."""

    @staticmethod
    @abstractmethod
    def outcome(scene: Scene[V, P, N]) -> Markup:
        """How each seat ended, for the result screen. Every seat lies open."""

    @staticmethod
    def advice(view: V, weigh: Callable[[V], Mapping[Move, float]]) -> Mapping[Move, float]:
        """A bot's weights, as answers to the question that the screen puts to a seat."""
        return weigh(view)

    @staticmethod
    @abstractmethod
    def describe(move: Move, names: Sequence[str], step: str, /) -> str:
        """A move, a piece of advice, or an action that Undo takes back, as its button says it."""

    @staticmethod
    def downfall(view: V, seat: int, names: Sequence[str]) -> Downfall | None:
        """Who put a seat out, and how."""
        return None

    @staticmethod
    @abstractmethod
    def living(view: V) -> Collection[int]: ...

    @abstractmethod
    def render(self, scene: Scene[V, P, N], tools: Markup) -> Markup:
        """`tools` are the buttons for the menu, undo, the log and the reference."""

    @abstractmethod
    def status(self, scene: Scene[V, P, N]) -> str:
        """Whose decision it is and what is at stake, in public words."""

    def pad_of(self, scene: Scene[V, P, N], seat: int) -> Box | None:
        """A person's whole pad, where people have them."""
        return None

    def updated(self, scene: Scene[V, P, N]) -> None:
        """The match has said something, and all its events have been acted out."""

    def clear_drafts(self) -> None:
        """The game has moved, so whatever was half chosen is void."""

    def touch_lost(self) -> None:
        """The browser cancelled a touch."""

    @property
    def hides_the_game(self) -> bool:
        """Whether a look that nobody has to take covers the table. The game waits for it."""
        return False

    def scene(self) -> Scene[V, P, N]:
        return self.client.scene(self.looks)

    def on_peek(self, seat: int) -> None:
        """Show a seat's secrets for a moment, or hide them sooner."""
        if self.looks.get(seat) == "peek":
            self.hide(seat)
        else:
            self.reveal(seat, "peek", self.peek_seconds)

    def finger_on(self, seat: int, down: bool) -> None:
        timers = self.client.timers

        def hold() -> None:
            if self.looks.get(seat) == "peek":
                self._held.add(seat)
                self.reveal(seat, "peek", CURTAIN_SECONDS)

        if down:
            timers.set(f"finger {seat}", HELD_SECONDS, hold)
            return
        timers.cancel(f"finger {seat}")
        if seat in self._held and self.looks.get(seat) == "peek":
            self.hide(seat)
        self._held.discard(seat)

    def on_lift(self, seat: int) -> None:
        self.looks.clear()
        self.reveal(seat, "curtain", CURTAIN_SECONDS)

    def reveal(self, seat: int, place: Place, seconds: float) -> None:
        self.looks[seat] = place
        self.client.timers.set(f"look {seat}", seconds, lambda: self.hide(seat))

    def hide(self, seat: int) -> None:
        if self.looks.pop(seat, None):
            self.client.timers.cancel(f"look {seat}")

    def conceal(self) -> None:
        """Take every secret off the screen."""
        self.looks.clear()
