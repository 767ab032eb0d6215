"""Hosts a game's table: stores each move, then acts out its events one by one."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Collection
from random import Random
from typing import Any

from blof.app.screen import App, Screen
from blof.app.storage.library import MovedOn
from blof.core.game import CHANCE, Game, View
from blof.core.moves import Move
from blof.core.record import Record
from blof.games import find
from blof.match.state import MatchState
from blof.ui.layout import PLACES, Size, usual_places
from blof.ui.markup import Markup
from blof.ui.scene import Scene, Way, way_of
from blof.ui.table import Table

SHARED = "shared"
"""In the notes: people have left, but the last one's secrets stay hidden until they choose Solo."""


class Hosting(Screen):
    """The `Host` of `blof.ui.table`. A subclass draws the screen and says how it ends."""

    def __init__(self, app: App, match: MatchState) -> None:
        super().__init__(app)
        self.match = match
        self.spec = find(match.game.name)
        self.about = self.spec.about
        self.story = self.spec.story
        self._table_type: type[Table[Any]] = self.spec.table
        self._frames: deque[Game[Any]] = deque()
        self._frame: Game[Any] | None = None
        self._views: dict[int | None, View] = {}
        self.skipping = False
        self.table: Table[Any] = self._table_type(self)

    def enter(self) -> None:
        page = self.app.device.page
        page.preload(self.table.pictures)
        if not self.match.places:
            self.set_places(usual_places(len(self.match.players), self.people, page.size))
        if self.match.game.actors() == (CHANCE,):
            self.play()
        else:
            self._act_out()

    def pace(self) -> float:
        return 0 if self.instant else super().pace()

    def record(self) -> Record:
        return self.match.record()

    def reset_table(self) -> None:
        """Start the present decision afresh, with every secret hidden."""
        self.timers.clear()
        self.table = self._table_type(self)
        self._frames.clear()
        self._act_out()

    def idle(self) -> None:
        """Every event has been shown."""
        self.table.advance()

    def moved_on(self) -> None:
        """Another tab has played this game further."""

    @property
    def showing(self) -> bool:
        return self._frame is not None

    @property
    def size(self) -> Size:
        """The room that the table has."""
        return self.app.device.page.size

    @property
    def places(self) -> tuple[int, ...]:
        """Places on the screen as it is turned now: pads stay where they are on the device."""
        turn = 2 * self.app.device.page.quarter_turns
        return tuple((place - turn) % PLACES for place in self.match.places)

    def set_places(self, places: list[int]) -> None:
        turn = 2 * self.app.device.page.quarter_turns
        self.match.places = [(place + turn) % PLACES for place in places]

    # What a table may ask

    @property
    def way(self) -> Way:
        people = len(self.match.people)
        return way_of(
            2 if people and SHARED in self.match.notes else people,
            self.match.way,
            self.app.device.page.size,
        )

    @property
    def people(self) -> tuple[int, ...]:
        return self.match.people

    @property
    def instant(self) -> bool:
        return self.match.instant or self.skipping

    @property
    def notes(self) -> dict[str, Any]:
        return self.match.notes

    def save(self) -> None:
        try:
            self.app.library.save(self.match, self.app.device.clock.date())
        except MovedOn:
            self.moved_on()

    def preference(self, key: str) -> str:
        return self.app.settings.preference(self.match.game.name, key, self.about.preferences[key])

    def scene(self, shown: Collection[int]) -> Scene[Any]:
        return Scene(
            view=self.view(None),
            players=tuple(self.match.players),
            size=self.size,
            way=self.way,
            shown={seat: self.view(seat) for seat in shown},
            showing=self.showing,
            places=self.places,
            notes=self.notes,
        )

    def view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = (self._frame or self.match.game).view(seat)
        return self._views[seat]

    def play(self, *moves: tuple[int, str]) -> None:
        self.timers.cancel("wait")
        self._frames += self.match.play(moves)
        self._views = {}
        self.save()
        if not self.showing and self.app.screen is self:
            self._act_out()

    def bot_move(self, seat: int) -> Move:
        return self.match.bot_move(seat, self.spec.new_bot)

    def lot(self, purpose: str) -> Random:
        return self.match.lot(purpose)

    def after(self, seconds: float, then: Callable[[], None]) -> None:
        self.timers.add("wait", seconds * self.pace(), then)

    def alarm(self, key: str, seconds: float, then: Callable[[], None]) -> None:
        self.timers.set(f"alarm {key}", seconds, then)

    def cancel(self, key: str) -> None:
        self.timers.cancel(f"alarm {key}")

    def sound(self, name: str) -> None:
        if not self.instant:
            self.app.sound(name)

    @abstractmethod
    def tools(self) -> Markup: ...

    def _act_out(self) -> None:
        while self._frames and not self.instant:
            self._frame, self._views = self._frames.popleft(), {}
            beat = self.table.beat(self.view(None))
            self.sound(beat.sound)
            if beat.seconds:
                self.timers.set("beat", beat.seconds * self.pace(), self._act_out)
                return
        self._frames.clear()
        self._frame, self._views = None, {}
        self.idle()
