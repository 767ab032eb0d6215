"""The two kinds of thing that the app shows: one screen, and at most one dialog over it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from blof.app.timers import Timers
from blof.ui.i18n import LANGUAGES, _, language
from blof.ui.intents import Controller
from blof.ui.layout import BOTTOM, placed, whole
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import button, icon, icon_button, link

if TYPE_CHECKING:
    from blof.app.shell import App
    from blof.core.record import Record


class Screen(Controller, ABC):
    name: str
    """The page's `data-screen`."""
    keeps_awake = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.timers = Timers(app.device.clock.now)
        """Stopped under a dialog, and dropped with the screen."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def render(self) -> Markup: ...

    def enter(self) -> None:
        """The screen has become the app's."""

    def pace(self) -> float:
        """How long waits and animations take against their usual time; 0 for none at all."""
        return self.app.settings.pace

    def record(self) -> "Record | None":
        """The game on this screen, for a bug report."""
        return None

    def blurred(self) -> None:
        """The app has lost focus."""

    def resized(self) -> None:
        """The screen's size or direction has changed."""

    def touch_lost(self) -> None:
        """The browser cancelled a touch."""

    def stored_elsewhere(self) -> None:
        """Another tab has written to storage."""


class Dialog(Controller, ABC):
    facing = BOTTOM
    closable = True

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def body(self) -> Child: ...

    def render(self) -> Markup:
        close = self.closable and icon_button("close", "close", _("Close"))
        panel = h(
            ".dialog",
            h(".dialog-head", h("h2", self.title(), id="dialog-title"), close),
            h(
                ".dialog-body",
                self.body(),
                tabindex=0,
                role="group",
                aria_labelledby="dialog-title",
            ),
            role="dialog",
            aria_modal=True,
            aria_labelledby="dialog-title",
            tabindex=-1,
        )
        outside = h(".outside", data_do="close" if self.closable else None)
        box = whole(self.app.device.page.size).turned(self.facing)
        return placed(".veil", box, outside, panel, id=f"dialog-{type(self).__name__}")


class Confirm(Dialog):
    """Asks before something that cannot be taken back."""

    def __init__(self, app: "App", question: str, cost: str, yes: str, then: Callable[[], None]):
        super().__init__(app)
        self.question, self.cost, self.yes, self.then = question, cost, yes, then

    def title(self) -> str:
        return self.question

    def body(self) -> Child:
        answers = button(".button", "close", _("Cancel")), button(".button.main", "yes", self.yes)
        return h("p", self.cost), h(".actions", answers)

    def on_yes(self) -> None:
        self.app.on_close()
        self.then()


def page(selector: str, title: str, *children: Child) -> Markup:
    """A scrolling screen under a bar with the way home, its title and the language."""
    home = link(".tool", "", icon("back"), aria_label=_("Home"))
    bar = h("header.bar", home, h("h1", title), language_button())
    return h(f"main.page{selector}", bar, h(".sheet", children))


def language_button() -> Markup:
    """Switches to the next language, and is labelled in it."""
    codes = list(LANGUAGES)
    other = codes[(codes.index(language()) + 1) % len(codes)]
    return button(".button.quiet", f"language {other}", icon("globe"), LANGUAGES[other], lang=other)
