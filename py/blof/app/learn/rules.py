"""A game's rules, a chapter at a time: `#/rules/GAME/CHAPTER`, or a dialog over the table."""

from blof.app.routes import Route
from blof.app.screen import App, Dialog, Screen, language_button
from blof.app.seating import about
from blof.games import find
from blof.ui.i18n import _
from blof.ui.markup import Child, Markup, h
from blof.ui.rulebook import Chapter, passage, ruling
from blof.ui.widgets import art, button, icon, link, select


def screen(app: App, route: Route) -> Screen:
    game, _slash, chapter = route.rest.lower().partition("/")
    return RulesPage(app, Reader(game, chapter))


class Reader:
    """The contents, and the open chapter. Its controls send `chapter KEY`."""

    def __init__(self, game: str, key: str = "") -> None:
        self.game, self.key = game, key
        self._spec = find(game)

    def title(self) -> str:
        return _("{game}: rules").format(game=about(self.game).title)

    def render(self, *closing: Child) -> Markup:
        """`closing` are buttons for the foot of every chapter."""
        chapters: list[Chapter] = [*self._spec.rulebook(), self._credits()]
        at = next((n for n, chapter in enumerate(chapters) if chapter.key == self.key), 0)
        opened = chapters[at]
        onward = (
            button(".button.main", f"chapter {after.key}", after.title, icon("forward"))
            for after in chapters[at + 1 : at + 2]
        )
        # A new id is a new element, so each chapter opens at its top.
        text = h(
            "section.chapter",
            h("h2", opened.title, id="chapter-title"),
            opened.body,
            h(".actions", closing, onward),
            id=f"chapter-{opened.key}",
            tabindex=0,
            aria_labelledby="chapter-title",
        )
        return h(".rulebook", _contents(chapters, opened), text, cls=f"book-{self.game}")

    def _credits(self) -> Chapter:
        body = (
            art(f"{self.game}/cover", ".plate-art"),
            h("p.lead", _(about(self.game).credit)),
            passage(
                _("About these pages"),
                _(
                    "Blöf is unofficial, and has no tie to the game's designer or publishers. Its "
                    "words and pictures are its own. If you enjoy the game, buy the box."
                ),
                ruling(
                    _("This mark shows where the printed rules are silent, and Blöf has decided.")
                ),
            ),
        )
        return Chapter("credits", _("Credits"), f"{self.game}/cover", body)


def _contents(chapters: list[Chapter], opened: Chapter) -> Markup:
    """A list where there is room for one, and a drop-down where there is not."""
    rows = (
        button(
            "",
            f"chapter {chapter.key}",
            art(chapter.picture),
            chapter.title,
            aria_current=chapter is opened,
        )
        for chapter in chapters
    )
    titles = {chapter.key: f"{n}. {chapter.title}" for n, chapter in enumerate(chapters, 1)}
    label = _("Contents")
    return h(
        "nav.contents",
        h("ol", (h("li", row) for row in rows)),
        h("label", h("span", label), select(label, "chapter", titles, opened.key)),
        aria_label=label,
    )


class RulesPage(Screen):
    name = "rules"

    def __init__(self, app: App, reader: Reader) -> None:
        super().__init__(app)
        self.reader = reader

    def title(self) -> str:
        return self.reader.title()

    def render(self) -> Markup:
        home = link(".tool", "", icon("back"), aria_label=_("Home"))
        lesson = link(
            ".button.quiet", f"learn/{self.reader.game}", icon("hint"), _("Learn by playing")
        )
        bar = h("header.bar", home, h("h1", self.title()), language_button())
        return h("main.page.rules", bar, self.reader.render(lesson))

    def on_chapter(self, key: str) -> None:
        self.reader.key = key
        self.app.device.page.set_route(f"rules/{self.reader.game}/{key}", replace=True)


class RulesDialog(Dialog):
    """The rules over a game, which waits under them."""

    def __init__(self, app: App, game: str, facing: int) -> None:
        super().__init__(app)
        self.reader = Reader(game)
        self.facing = facing

    def title(self) -> str:
        return self.reader.title()

    def body(self) -> Child:
        return self.reader.render(button(".button.quiet", "close", _("Back to the game")))

    def on_chapter(self, key: str) -> None:
        self.reader.key = key
