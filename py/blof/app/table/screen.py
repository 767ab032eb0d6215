"""A game's table as the client of a match, wherever that match runs."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from blof.app.screen import App, Screen
from blof.app.table.aids import Reference, reference_on_pad
from blof.app.table.log import ROOM_FOR_SIDE, SIDE_WIDTH, Log, Telling, side_log
from blof.core.events import Event
from blof.core.frozen import changed
from blof.core.moves import Move
from blof.games.spec import GameSpec
from blof.match.lineup import Lineup
from blof.match.messages import UNDO, Command, Update
from blof.match.players import Player
from blof.match.timers import Timers
from blof.ui.cast import remarks
from blof.ui.i18n import _
from blof.ui.intents import Intent, Method, do
from blof.ui.layout import Size, px
from blof.ui.markup import Markup, extended, h, join
from blof.ui.names import spoken_players
from blof.ui.player import EventPlayer
from blof.ui.regions import region
from blof.ui.scene import Place, Scene, Sitting
from blof.ui.story import names_at
from blof.ui.table import Client
from blof.ui.widgets import icon_button

Teller = Callable[[Event, tuple[str, ...]], str]

ANNOUNCED = 24
"""How many of the latest events stay in the live region: more than one move can cause at once.

Older ones go that many at a time, so most events only add a line.
"""


class TableScreen(Screen, Client):
    """It knows only what `receive` is given, which must first be called before it is drawn."""

    name = "table"
    keeps_awake = True
    update: Update[Any, Any, Any]

    def __init__(self, app: App, spec: GameSpec) -> None:
        super().__init__(app)
        self.spec = spec
        self.table = spec.table(self)
        self.show_timers = Timers(app.device.clock.now)
        self.player = EventPlayer[Any](
            self.show_timers, self.table.beat, self.pace, self.sound, self._caught_up, self.still
        )
        self.reading: set[int] = set()
        """The people whose reference card lies on their pad."""
        self._before: Update[Any, Any, Any] | None = None
        """The update that was on the screen when the events being acted out began."""
        self._slip: dict[int, tuple[str, ...]] = {}
        """Undo, if the move that began them allows it. Such a move draws and shows nothing."""
        self._between: tuple[object, object, Update[Any, Any, Any]] | None = None
        """What `shown` last made, and of which update and view: a frame asks for it often."""
        self._position: object = None
        self._settings: object = None
        self._preferences: Mapping[str, str] = {}

    # What each kind of table says for itself

    @property
    @abstractmethod
    def sitting(self) -> Sitting: ...

    @property
    @abstractmethod
    def places(self) -> tuple[int, ...]:
        """Each seat's place round the screen."""

    @abstractmethod
    def command(self, command: Command) -> None:
        """Send it to the match."""

    @abstractmethod
    def caught_up(self) -> None:
        """Every event up to `update` has been acted out. `update.record` says that it is over."""

    @property
    def size(self) -> Size:
        """The room that the table has."""
        page = self.app.device.page.size
        return Size(page.width - SIDE_WIDTH, page.height) if self.log_is_beside else page

    @property
    def log_is_beside(self) -> bool:
        """Not where pads lie along every edge, nor for those who would rather remember."""
        wide = self.app.device.page.size.width >= ROOM_FOR_SIDE
        return wide and self.sitting.layout != "pads" and self.app.settings.is_on("marks")

    @property
    def shown(self) -> Update[Any, Any, Any]:
        """`update` as far as it has been acted out. Draw from this, or tell the ending early."""
        update, view = self.update, self.player.view
        if not self.player.showing:
            return update
        if not (self._between and self._between[0] is update and self._between[1] is view):
            self._between = update, view, self._so_far(update, view)
        return self._between[2]

    def _so_far(self, update: Update[Any, Any, Any], view: Any) -> Update[Any, Any, Any]:
        before, table = self._before, self.table
        earlier = before.notes if before else {}
        own = {seat: self.player.own(seat) for seat in update.own if seat in earlier}
        notes = {seat: table.note_so_far(view, earlier[seat], update.notes[seat]) for seat in own}
        if len(view.events) == len(update.view.events):
            return changed(update, view=view, frames=(), own=own, notes=notes)
        prompt = table.prompt_so_far(view, before and before.prompt, update.prompt)
        between = Update(update.decision, update.terms, view, prompt, own=own, notes=notes)
        return changed(between, actions=self._slip)

    @cached_property
    def story(self) -> Telling:
        return Telling.of(self.spec, self.update.view)

    def preferences(self) -> Mapping[str, str]:
        game, settings = self.spec.name, self.app.settings
        if settings.values is not self._settings:  # a change makes new ones
            offered, self._settings = self.spec.about.preferences, settings.values
            chosen = {key: settings.preference(game, key, it) for key, it in offered.items()}
            self._preferences = chosen | {"marks": settings.choice("marks", ("on", "off"))}
        return self._preferences

    def remarks(self) -> Mapping[int, str]:
        players = self.update.terms.players
        chatty = _has_bots(players) and self.app.settings.is_on("chatter")
        return remarks(self.spec.cast, self.player.view, players) if chatty else {}

    def sitters(self) -> tuple[Player, ...]:
        """The players as the table shows them."""
        return spoken_players(self.update.terms.players)

    def tools(self) -> Markup:
        return tools(self.undoer() is not None, None)

    # The client

    def receive(self, update: Update[Any, Any, Any]) -> None:
        if self.reading:  # a card is put down when its reader is asked something, or a clock starts
            newly_asked = {*update.awaited} - {*self.update.awaited}
            self.reading = set() if update.clock else self.reading - newly_asked
        if update.jump:
            self.player.skip()
        if not self.player.showing:
            self._before = None if update.jump else self.update
            self._slip = {seat: (UNDO,) for seat, it in update.actions.items() if UNDO in it}
        self.update = update
        if update.jump or len(update.view.events) != self._position:
            self._position = len(update.view.events)
            self.table.clear_drafts()
        if update.undone:
            seat, action = update.undone
            names = [player.name for player in spoken_players(update.terms.players)]
            what = self.table.describe(Move(action), names, update.view.step)
            # Translators: After Undo: the move, and whose it was.
            message = _("Taken back: {move} ({name})").format(move=what, name=names[seat])
            self.app.notify(message, until_play=True)
        self.player.play(update.frames, update.view, update.own)

    def scene(self, looks: Mapping[int, Place]) -> Scene[Any, Any, Any]:
        update, sitting = self.shown, self.sitting
        if sitting.privacy == "open":
            looks = dict.fromkeys(sitting.seats, "open")
        return Scene(
            view=update.view,
            prompt=update.prompt,
            players=self.sitters(),
            size=self.size,
            sitting=sitting,
            showing=self.player.showing,
            looks={
                seat: (place, update.own[seat], update.notes[seat])
                for seat, place in looks.items()
                if seat in update.own
            },
            places=self.places,
            actions=update.actions,
            awaited=update.awaited,
            clock=update.clock,
            preferences=self.preferences(),
            remarks=self.remarks(),
            finger=self.app.finger,
            handovers=update.terms.handovers,
        )

    def send(self, seat: int, action: str) -> None:
        self.command(Command(self.update.decision, seat, action))

    def sound(self, name: str) -> None:
        if self.pace():
            self.app.sound(name)

    def new_seed(self) -> int:
        return self.app.device.new_seed()

    def _caught_up(self) -> None:
        self.table.updated(self.scene({}))
        self.caught_up()

    # The screen

    def title(self) -> str:
        return self.spec.about.title

    def enter(self) -> None:
        self.app.device.page.preload(self.table.pictures)

    def pace(self) -> float:
        return self.update.terms.pace

    def clocks(self) -> Sequence[Timers]:
        return self.timers, self.show_timers

    def covered(self, by_dialog: bool) -> None:
        if by_dialog:
            self.table.conceal()
        self.show_timers.hold(self.update.terms.paused or self.table.hides_the_game)

    def blurred(self) -> None:
        self.table.conceal()

    def touch_lost(self) -> None:
        self.table.touch_lost()

    def render(self) -> Markup:
        scene = self.table.scene()
        table = h(
            "main.table",
            h("h1.unseen", self.title()),
            self.table.render(scene, self.tools()),
            self._announcements(scene),
            cls=f"{self.spec.name} with-{scene.sitting.layout}",
            css={"em": px(scene.size.em), "side": px(SIDE_WIDTH * self.log_is_beside)},
            data_do=do(self.on_hurry) if scene.showing else None,
        )
        pads = ((seat, self.table.pad_of(scene, seat)) for seat in sorted(self.reading))
        cards = (reference_on_pad(self.spec, scene, seat, pad) for seat, pad in pads if pad)
        return join(table, self.log_is_beside and side_log(self.story, scene), cards)

    @property
    def ground(self) -> tuple[str, ...]:
        return self.spec.name, self.sitting.layout

    def method_for(self, intent: Intent) -> Method | None:
        return super().method_for(intent) or self.table.method_for(intent)

    def finger_on(self, seat: int, down: bool) -> None:
        self.table.finger_on(seat, down)

    def on_menu(self) -> None:
        """Only a table with `tools` has a menu."""

    def on_hint(self) -> None:
        """Only a table whose `tools` have the button gives hints."""

    def key(self, key: str) -> bool:
        return self.table.key(key)

    def on_hurry(self) -> None:
        """A tap on the table, outside any control, while an event is being acted out."""
        if not self.update.terms.paused:
            self.player.hurry()

    def on_undo(self) -> None:
        if (seat := self.undoer()) is not None:
            self.send(seat, UNDO)

    def on_log(self) -> None:
        self.app.ask(Log(self.app, self.story, self))

    def on_story(self, seat: int) -> None:
        self.app.ask(Log(self.app, self.story, self, seat))

    def on_reference(self, seat: int | None = None) -> None:
        if seat is not None and self.table.pad_of(self.scene({}), seat) and not self.shown.clock:
            self.reading ^= {seat}
            self.table.hide(seat)
        else:
            self.on_enlarge(seat)

    def on_enlarge(self, seat: int | None) -> None:
        self.reading.clear()
        self.app.ask(Reference(self.app, self.spec, self, seat))

    def undoer(self) -> int | None:
        return next((seat for seat, it in self.shown.actions.items() if UNDO in it), None)

    def _announcements(self, scene: Scene[Any, Any, Any]) -> Markup:
        """What a screen reader hears: public events as they are shown, then who is to move."""
        events = scene.view.events
        first = max(0, len(events) // ANNOUNCED - 1) * ANNOUNCED
        return h(
            ".unseen",
            _told(self.story.tell, first, events[first:], scene.lineup),
            h("p", "" if scene.showing else self.table.status(scene), role="status"),
            id="announcements",
        )


@region
def tools(undo: bool, hint: bool | None) -> Markup:
    """`hint` is None where there are no hints."""
    return join(
        icon_button("menu", do(TableScreen.on_menu), _("Menu")),
        icon_button("undo", do(TableScreen.on_undo), _("Undo"), disabled=not undo),
        hint is not None
        and icon_button("hint", do(TableScreen.on_hint), _("Hint"), disabled=not hint),
        icon_button("log", do(TableScreen.on_log), _("Log")),
        icon_button("card", do(TableScreen.on_reference), _("Reference card")),
    )


@region
def _has_bots(players: tuple[Player, ...]) -> bool:
    return not all(player.is_person for player in players)


@region
def _told(tell: Teller, first: int, events: tuple[Event, ...], lineup: Lineup) -> Markup:
    if not events:
        return h("div", role="log")
    earlier, at = _told(tell, first, events[:-1], lineup), first + len(events) - 1
    line = tell(events[-1], names_at(lineup, at))
    return extended(earlier, h("p", line, id=f"told-{at}")) if line else earlier
