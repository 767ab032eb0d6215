"""`#/open`: a link or a record, pasted or from a file.

An installed app has no address bar, and on an iPad a tapped link opens in Safari instead.
"""

from blof.app.routes import Route
from blof.app.screen import App, Screen, page
from blof.app.storage import moving
from blof.core.errors import RecordError
from blof.formats import opening
from blof.formats.decoding import MAX_INPUT
from blof.games import RULES
from blof.ui.i18n import _, explain
from blof.ui.markup import Markup, h
from blof.ui.widgets import button, icon


def screen(app: App, _route: Route) -> Screen:
    return Opening(app)


class Opening(Screen):
    name = "open"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.text = ""
        self.error: RecordError | None = None

    def title(self) -> str:
        return _("Open a link or file")

    def render(self) -> Markup:
        field = h(
            "textarea",
            value=self.text,
            id="pasted",
            rows=6,
            data_field="text",
            autocapitalize="off",
            autocomplete="off",
            spellcheck="false",
            aria_describedby="refusal",
        )
        cause = explain(self.error) if self.error else ""
        refusal = cause and h("p.caution", icon("warning"), h("span", cause))
        panel = h(
            "section.panel",
            h("label", _("Paste a link to a game, or the text of its record."), for_="pasted"),
            field,
            h("div", refusal, id="refusal", role="alert"),
            h(
                ".actions",
                button(".button.main", "open", icon("link"), _("Open"), disabled=not self.text),
                button(".button", "file", icon("file"), _("Choose a file")),
            ),
        )
        return page(".opening", self.title(), panel)

    def on_text(self, text: str) -> None:
        # One character over the limit is enough to be refused for it.
        self.text, self.error = text[: MAX_INPUT + 1], None

    def on_open(self) -> None:
        self._open(self.text)

    def on_file(self) -> None:
        self.app.device.exchange.choose_file(MAX_INPUT, self._open)

    def _open(self, data: str | bytes) -> None:
        if code := moving.find(data):
            self.app.go(f"move/{code}")
            return
        try:
            record, moment = opening.read(data, RULES)
        except RecordError as error:
            self.error = error
        else:
            self.app.go(f"r/{record.to_link()}" + ("" if moment is None else f"/{moment}"))
