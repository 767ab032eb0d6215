"""`#/play` and `#/play/ID`: a saved game, fetched from the archive if it is not at hand."""

from collections.abc import Awaitable, Callable

from blof.app.routes import Route
from blof.app.screen import App, Screen, page
from blof.app.screens import play
from blof.app.screens.trouble import Refusal
from blof.core.errors import InputError
from blof.ui.i18n import _
from blof.ui.markup import Markup, h


def screen(app: App, route: Route) -> Screen:
    game_id = route.rest or app.library.current
    if not game_id or app.library.text(game_id) is not None:
        return play.screen(app, route)

    async def fetch() -> str:
        try:
            found = await app.history.archive.get([game_id])
        except InputError:
            if app.history.has_archive():
                raise
        else:
            for game in found.values():
                app.library.keep(game_id, game.text, game.summary.over)
        return game_id

    return Fetching(app, fetch)


class Fetching(Screen):
    """Stands in for a game until `fetch` has put it at hand and returned its id."""

    name = "loading"

    def __init__(self, app: App, fetch: Callable[[], Awaitable[str]]) -> None:
        super().__init__(app)
        self._fetch = fetch

    def title(self) -> str:
        return _("Opening the game…")

    def render(self) -> Markup:
        return page(".trouble", self.title(), h("progress", aria_label=self.title()))

    def enter(self) -> None:
        self.app.history.jobs.start(self._open())

    async def _open(self) -> None:
        app = self.app
        try:
            game_id = await self._fetch()
            if app.screen is self:
                app.show(play.screen(app, Route("play", game_id, {})))
        except InputError as error:
            if app.screen is self:
                app.show(Refusal(app, error))
