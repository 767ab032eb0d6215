"""The first screen: the games, and those left unfinished."""

from blof.app.learn.links import lesson_link, rules_link
from blof.app.library import UNFINISHED, Save
from blof.app.routes import Route
from blof.app.screen import App, Confirm, Dialog, Screen, language_button
from blof.app.seating import about
from blof.core.errors import InputError
from blof.games import NAMES
from blof.ui.i18n import _, explain, language
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import art, button, icon, icon_button, link


def screen(app: App, _route: Route) -> Screen:
    return Home(app)


class Home(Screen):
    name = "home"

    def title(self) -> str:
        return _("Bluffing games without the box")

    def render(self) -> Markup:
        unfinished = [self._unfinished(*entry) for entry in self.app.library.entries(UNFINISHED)]
        return h(
            "main.page.home",
            h(
                "header.bar",
                h("h1", art("logo", alt="Blöf")),
                h("p", self.title()),
                language_button(),
            ),
            h(
                ".sheet",
                self._update(),
                unfinished[:1],
                h(".boxes", map(self._box, NAMES)),
                h("nav.actions", self._links(), self._installation(), aria_label=_("More")),
                self._offline_note(),
                unfinished[1:] and [h("h2", _("More unfinished games")), unfinished[1:]],
            ),
        )

    def _box(self, game: str) -> Markup:
        box = about(game)
        players = _("{fewest}–{most} players").format(fewest=box.seats[0], most=box.seats[-1])
        play = link(".button.main", f"setup/{game}", icon("play"), _("Play"))
        return h(
            "section.box",
            link(".lid", f"setup/{game}", art(f"{game}/cover"), h("h2", box.title)),
            h("p", h("b", players), " · ", _(box.blurb)),
            h(".actions", play, lesson_link(game), rules_link(game)),
            cls=game,
        )

    def _links(self) -> Child:
        return (
            link(".button.quiet", "history", icon("history"), _("History")),
            link(".button.quiet", "open", icon("link"), _("Open a link or file")),
            link(".button.quiet", "settings", icon("settings"), _("Settings")),
        )

    def _unfinished(self, key: str, save: Save | InputError) -> Markup:
        delete = icon_button("trash", f"delete {key}", _("Delete this game"))
        if isinstance(save, InputError):
            return h(".saved", icon("warning"), h("p", explain(save)), delete)
        when = self.app.device.page.format_date(save.date, language())
        return h(
            ".saved",
            h("p", h("b", about(save.game).title), h("small", when)),
            link(".button.main", f"play/{save.id}", _("Continue")),
            delete,
            h("small.roster", ", ".join(player.name for player in save.players)),
        )

    def _installation(self) -> Child:
        possible = self.app.device.installation.install in ("prompt", "ios")
        return possible and button(".button.quiet", "install", icon("install"), _("Install"))

    def _update(self) -> Child:
        offer = button(".button.main", "update", icon("download"), _("Update"))
        words = h("p", h("b", _("A new version is ready")), h("small", _("Your games are kept.")))
        return self.app.device.installation.update_waiting and h(".saved", words, offer)

    def _offline_note(self) -> Markup:
        state = self.app.device.installation
        note: Child = None
        if state.install == "insecure":
            note = _("You can play here, but installing and offline play need HTTPS.")
        elif state.offline_ready:
            note = icon("check"), _("Ready to play offline")
        return h("p.note.offline", note, role="status")

    def on_delete(self, key: str) -> None:
        cost = _("It cannot be brought back.")
        question = _("Delete this game?")
        self.app.ask(
            Confirm(self.app, question, cost, _("Delete"), lambda: self.app.library.delete(key))
        )

    def on_install(self) -> None:
        if self.app.device.installation.install == "ios":
            self.app.ask(InstallSteps(self.app))
        else:
            self.app.device.installation.prompt()

    def on_update(self) -> None:
        self.app.device.installation.update()


class InstallSteps(Dialog):
    def title(self) -> str:
        return _("Install on an iPad or iPhone")

    def body(self) -> Child:
        steps = (
            _("Tap Share in Safari's toolbar."),
            _("Choose “Add to Home Screen”, then “Add”."),
            _("Open Blöf from the Home Screen once while you are online."),
        )
        note = _(
            "The installed app has its own storage. Use Export in Settings to take games along."
        )
        return h("ol.steps-list", (h("li", step) for step in steps)), h("p.note", note)
