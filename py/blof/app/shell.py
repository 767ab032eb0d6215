"""The app's loop: something happens, a screen hears of it, and the page is drawn again."""

from collections.abc import Callable

from blof.app.guard import Guard
from blof.app.library import Library
from blof.app.ports import Device, Frame
from blof.app.routes import Route, screen_for
from blof.app.screen import Dialog, Screen
from blof.app.screens.trouble import Crash, Refusal
from blof.app.settings import Settings
from blof.app.shelf import Shelf
from blof.app.timers import Timers
from blof.core.errors import InputError
from blof.ui import i18n
from blof.ui.i18n import _
from blof.ui.intents import Controller
from blof.ui.markup import Markup, covered, h, join
from blof.ui.widgets import icon_button

SLICE_SECONDS = 0.03
NOTICE_SECONDS = 4.0


class App(Controller):
    """The browser calls `start`, `visit`, `tap`, `press`, `wake` and `run`; screens, the rest."""

    screen: Screen

    def __init__(self, device: Device) -> None:
        self.device = device
        self.dialog: Dialog | None = None
        self._notice: Callable[[], str] | None = None
        self._timers = Timers(device.clock.now)
        self._guard = Guard()
        self.shelf = Shelf(device.store, self.warn)
        self.settings = Settings(self.shelf)
        self.library = Library(self.shelf)
        self.screen = Refusal(self, InputError(""))

    def start(self, address: str) -> None:
        i18n.speak(self.settings.language(self.device.page.languages))
        self.visit(address)

    def visit(self, address: str) -> None:
        """The address has changed."""
        self.run(lambda: self._open(address))

    def tap(self, intent: str, *value: str) -> None:
        """A control was used. A field also gives its value."""
        if not self.screen.pace() or self._guard.allows(intent, self.device.clock.now()):
            self.run(lambda: self._dispatch(*intent.split(), *value))

    def press(self, key: str) -> bool:
        """A key was pressed. Says whether it was used."""
        used = []
        self.run(lambda: used.append(self.key(key)))
        return any(used)

    def wake(self) -> None:
        self.run(lambda: None)

    def resize(self) -> None:
        self._guard.reset()
        self.run(self.screen.resized)

    def run(self, action: Callable[[], object]) -> None:
        """Do something, then whatever has come due, then draw. Every way in comes through here."""
        try:
            action()
            self._catch_up()
            frame = self._frame()
        except Exception as fault:
            self.show(Crash(self, fault))
            frame = self._frame()
        self.device.page.show(frame)
        self.device.installation.keep_awake(self.screen.keeps_awake)
        self._guard.watch(frame.markup, self.device.clock.now())
        waits = (self._timers.next_in(), self.screen.timers.next_in())
        self.device.clock.wake_in(min((wait for wait in waits if wait is not None), default=None))

    def go(self, route: str, replace: bool = False) -> None:
        """Open a route, such as `play`."""
        self.device.page.set_route(route, replace)
        self._open(route)

    def show(self, screen: Screen) -> None:
        """Change the screen, leaving the address as it is."""
        self.screen = screen
        self.dialog = None
        screen.enter()

    def ask(self, dialog: Dialog) -> None:
        self.dialog = dialog

    def notify(self, message: str) -> None:
        """Say something for a few seconds."""
        self._notice = lambda: message
        self._timers.set("notice", NOTICE_SECONDS, self.on_dismiss)

    def warn(self, error: InputError) -> None:
        """Say something until it is dismissed."""
        self._notice = lambda: i18n.explain(error)
        self._timers.cancel("notice")

    def sound(self, name: str) -> None:
        if name and self.settings.is_on("sound"):
            self.device.page.sound(name)
        if name and self.settings.is_on("haptics"):
            self.device.page.vibrate(name)

    def copy(self, text: str) -> None:
        def done(worked: bool) -> None:
            self.notify(_("Copied.") if worked else _("The browser did not allow copying."))

        self.device.exchange.copy(text, done)

    def key(self, key: str) -> bool:
        if self.dialog is None:
            return self.screen.key(key)
        if key == "Escape" and self.dialog.closable:
            self.on_close()
            return True
        return self.dialog.key(key)

    def on_close(self) -> None:
        self.dialog = None

    def on_dismiss(self) -> None:
        self._notice = None

    def on_language(self, code: str) -> None:
        self.settings.set("language", code)
        i18n.speak(code)

    def on_set(self, key: str, value: str) -> None:
        self.settings.set(key, value)

    def _open(self, address: str) -> None:
        route = Route.parse(address)
        if route.query.get("lang") in i18n.LANGUAGES:
            self.on_language(route.query["lang"])
        try:
            screen = screen_for(self, route)
        except InputError as error:
            screen = Refusal(self, error)
        self.show(screen)

    def _dispatch(self, verb: str, *words: str) -> None:
        # No handler is no fault: the page can still hold a control of the frame before.
        for controller in (self.dialog or self.screen, self):
            if handler := controller.handler(verb):
                handler(*words)
                return

    def _catch_up(self) -> None:
        clock = self.device.clock
        deadline = clock.now() + SLICE_SECONDS
        while True:
            self.screen.timers.hold(self.dialog is not None)
            if clock.now() > deadline:
                return
            if not (self._timers.run_next() or self.screen.timers.run_next()):
                return

    def _frame(self) -> Frame:
        screen, dialog = self.screen, self.dialog
        body = screen.render()
        layer = h(".layer", covered(body) if dialog else body, id=screen.name, inert=bool(dialog))
        markup = join(layer, dialog.render() if dialog else None, self._notices())
        return Frame(screen.name, screen.title(), i18n.language(), screen.pace(), markup)

    def _notices(self) -> Markup:
        notice = self._notice and h(
            ".notice", h("p", self._notice()), icon_button("close", "dismiss", _("Close"))
        )
        return h(".notices", notice, id="notices", role="status")
