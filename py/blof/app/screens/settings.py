"""Settings, backups and credits."""

from blof.app import backup
from blof.app.library import UNFINISHED
from blof.app.routes import Route
from blof.app.screen import App, Confirm, Screen, page
from blof.app.screens.choices import comforts
from blof.app.seating import about
from blof.core.errors import InputError
from blof.games import RULES
from blof.ui.i18n import _, speak
from blof.ui.markup import Markup, h
from blof.ui.widgets import button, icon


def screen(app: App, _route: Route) -> Screen:
    return SettingsScreen(app)


class SettingsScreen(Screen):
    name = "settings"

    def title(self) -> str:
        return _("Settings")

    def render(self) -> Markup:
        kept = _(
            "Games and settings are kept only on this device, and a browser may clear them. "
            "Installing the app makes that less likely; a backup file is safest."
        )
        unofficial = _(
            "Blöf is free and unofficial. It is not made or endorsed by the games' designers or "
            "publishers. If you enjoy these games, buy the boxes."
        )
        return page(
            ".settings",
            self.title(),
            h("section.panel", comforts(self.app)),
            h(
                "section.panel",
                h("h2", _("Backup")),
                h("p", kept),
                h(
                    ".actions",
                    button(".button", "export", icon("download"), _("Export")),
                    button(".button", "import", icon("upload"), _("Import")),
                ),
            ),
            h(
                "section.panel",
                h("h2", _("Credits")),
                (h("p", _(about(game).credit)) for game in RULES),
                h("p", unofficial),
                h(
                    ".actions",
                    h("a.button.quiet", _("Licences"), href="NOTICES.txt", target="_blank"),
                ),
            ),
        )

    def on_export(self) -> None:
        if not any(self.app.library.saves(UNFINISHED)):
            self._export()
            return
        cost = _("The file includes unfinished games, and whoever reads it can see their hands.")
        self.app.ask(Confirm(self.app, _("Export everything?"), cost, _("Export"), self._export))

    def on_import(self) -> None:
        self.app.device.exchange.choose_file(backup.MOST_BYTES, self._import)

    def _export(self) -> None:
        text = backup.export(self.app.settings, self.app.library)
        self.app.device.exchange.download("blof-backup.json", text)

    def _import(self, file: bytes) -> None:
        try:
            imported = backup.restore(file, self.app.settings, self.app.library)
        except InputError as error:
            self.app.warn(error)
            return
        speak(self.app.settings.language(self.app.device.page.languages))
        message = _("Games added: {added}. Already here: {known}. Unreadable: {unreadable}.")
        if imported["updated"]:
            message += " " + _("Brought up to date: {updated}.")
        self.app.notify(message.format(**imported))
