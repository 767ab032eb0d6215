"""The game in progress."""

from collections.abc import Callable

from blof.app.host import Hosting
from blof.app.routes import Route
from blof.app.screen import App, Screen
from blof.app.screens.aids import Hint, Log, Reference
from blof.app.screens.home import Home
from blof.app.screens.menu import Elsewhere, HostMenu, Knockout
from blof.app.screens.result import Result
from blof.core.events import Event
from blof.match.state import MatchState
from blof.ui.i18n import _, remembered
from blof.ui.layout import px
from blof.ui.markup import Markup, h, join
from blof.ui.widgets import icon_button

Teller = Callable[[Event, tuple[str, ...]], str]

ANNOUNCED = 24
"""How many of the latest events stay in the live region: more than one move can cause at once."""


def screen(app: App, route: Route) -> Screen:
    """`#/play` is the game last opened; `#/play/ID` picks another saved one."""
    match = app.library.open(route.rest)
    app.device.page.set_route("play" if match else "", replace=True)
    if match is None:
        app.notify(_("There is no game in progress."))
        return Home(app)
    return Result(app, match) if match.over else Play(app, match)


def begin(app: App, match: MatchState, replace: bool = True) -> "Play":
    """Store a new match as the game in progress, and return its screen."""
    app.library.save(match, app.device.clock.date())
    app.device.page.set_route("play", replace)
    return Play(app, match)


class Play(Hosting):
    name = "table"
    keeps_awake = True

    def __init__(self, app: App, match: MatchState) -> None:
        super().__init__(app, match)
        self._offered_skip = not match.people
        self._laid_for = self.way

    def title(self) -> str:
        return self.about.title

    def render(self) -> Markup:
        return h(
            "main.table",
            h("h1.unseen", self.title()),
            self.table.render(),
            self._announcements(),
            cls=f"{self.match.game.name} way-{self.way}",
            css={"em": px(self.size.em)},
        )

    def tools(self) -> Markup:
        coached = self.way == "solo" and "hard" in self.spec.levels
        return _tools(self._can_undo(), self._hinted() is not None if coached else None)

    def handler(self, verb: str) -> Callable[..., None] | None:
        return super().handler(verb) or self.table.handler(verb)

    def key(self, key: str) -> bool:
        if key == "Escape":
            self.on_menu()
            return True
        return self.table.key(key)

    def idle(self) -> None:
        if self.match.over:
            self.app.show(Result(self.app, self.match))
            return
        living = self.table.living(self.view(None))
        if not self._offered_skip and self.people and not set(self.people) & set(living):
            self._offered_skip = True
            self.app.ask(Knockout(self))
        super().idle()

    def reset_table(self) -> None:
        self._laid_for = self.way
        super().reset_table()

    def blurred(self) -> None:
        if self.app.dialog is None:
            self.on_menu()

    def resized(self) -> None:
        if self.way != self._laid_for:
            self.reset_table()

    def touch_lost(self) -> None:
        self.table.touch_lost()

    def stored_elsewhere(self) -> None:
        if self.app.library.moved_on(self.match):
            self.moved_on()

    def moved_on(self) -> None:
        self.app.show(Elsewhere(self.app, self.match))

    def on_menu(self) -> None:
        self.reset_table()
        if self.app.screen is self:
            self.app.ask(HostMenu(self))

    def on_undo(self) -> None:
        if self._can_undo():
            self.match.undo()
            self.reset_table()
            self.save()

    def on_log(self) -> None:
        self.table.conceal()
        self.app.ask(Log(self))

    def on_reference(self, seat: str = "") -> None:
        self.table.conceal()
        self.app.ask(Reference(self, int(seat) if seat else None))

    def on_hint(self) -> None:
        if (seat := self._hinted()) is not None:
            self.app.ask(Hint(self, seat))

    def _hinted(self) -> int | None:
        return None if self.showing else self.table.hint_seat()

    def _can_undo(self) -> bool:
        last = self.match.last_move()
        if last is None or self.match.over or last[0] not in self.people:
            return False
        return self.table.can_undo(last[1])

    def _announcements(self) -> Markup:
        """What a screen reader hears: public events as they are shown, then who is to move."""
        events, names = self.view(None).events, tuple(self.match.names)
        first = max(0, len(events) - ANNOUNCED)
        return h(
            ".unseen",
            _told(self.story.tell, first, events[first:], names),
            h("p", "" if self.showing else self.table.status(), role="status"),
            id="announcements",
        )


@remembered
def _tools(undo: bool, hint: bool | None) -> Markup:
    return join(
        icon_button("menu", "menu", _("Menu")),
        icon_button("undo", "undo", _("Undo"), disabled=not undo),
        hint is not None and icon_button("hint", "hint", _("Hint"), disabled=not hint),
        icon_button("log", "log", _("Log")),
        icon_button("card", "reference", _("Reference card")),
    )


@remembered
def _told(tell: Teller, first: int, events: tuple[Event, ...], names: tuple[str, ...]) -> Markup:
    lines = [_line(tell, number, event, names) for number, event in enumerate(events, first)]
    return h("div", lines, role="log")


@remembered
def _line(tell: Teller, number: int, event: Event, names: tuple[str, ...]) -> Markup | None:
    line = tell(event, names)
    return h("p", line, id=f"told-{number}") if line else None
