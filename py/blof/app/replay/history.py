"""`#/history`: finished games, and what they add up to for each name."""

from collections import Counter, defaultdict

from blof.app.library import FINISHED, Save
from blof.app.replay.ending import won_by
from blof.app.replay.share import Share
from blof.app.replay.tallies import tally_table
from blof.app.routes import Route
from blof.app.screen import App, Confirm, Screen, page
from blof.app.seating import about
from blof.core.errors import InputError
from blof.core.record import Record
from blof.games import RULES, find
from blof.ui.i18n import _, explain, language
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import art, button, icon, icon_button, link, name_tag

LATEST = 6
"""Few enough that the totals are not far below them on a phone."""
PAGE = 20


def screen(app: App, _route: Route) -> Screen:
    return History(app)


class History(Screen):
    name = "history"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listed = LATEST
        self.entries: dict[str, Save | InputError] = {}
        self._tallies: dict[str, tuple[Counter[str], ...]] = {}
        self._waiting: list[tuple[str, Save]] = []
        self._totals: dict[str, dict[str, Counter[str]]] = {}

    def title(self) -> str:
        return _("History")

    def enter(self) -> None:
        self.entries = dict(self.app.library.entries(FINISHED))
        self._waiting = [
            (key, save)
            for key, save in self.entries.items()
            if isinstance(save, Save) and not save.what_if
        ]
        self._totals = {game: defaultdict(Counter) for game in RULES}
        self.timers.set("count", 0, self._count_next)

    def stored_elsewhere(self) -> None:
        if self.app.shelf.keys(FINISHED) != sorted(self.entries):
            self.enter()

    def render(self) -> Markup:
        opener = link(".button.quiet", "open", icon("link"), _("Open a link or file"))
        if not self.entries:
            empty = h("p", _("No game has been finished on this device yet."))
            return page(".trouble", self.title(), icon("history"), empty, opener)
        rows = [self._row(*entry) for entry in list(self.entries.items())[: self.listed]]
        more = len(rows) < len(self.entries) and button(".button.quiet", "more", _("Show more"))
        games = h(".column", h("ol.past-games", rows), h(".actions", more, opener))
        totals = h(".column", map(self._total, RULES), aria_busy=bool(self._waiting))
        return page(".history.spread", self.title(), games, totals)

    def on_more(self) -> None:
        self.listed += PAGE

    def on_watch(self, key: str) -> None:
        if record := self._record(key):
            self.app.go(f"r/{record.to_link()}")

    def on_share(self, key: str) -> None:
        if record := self._record(key):
            self.app.ask(Share(self.app, record))

    def on_delete(self, key: str) -> None:
        def delete() -> None:
            self.app.library.delete(key)
            self.enter()

        question, cost = _("Delete this game?"), _("It cannot be brought back.")
        self.app.ask(Confirm(self.app, question, cost, _("Delete"), delete))

    def _record(self, key: str) -> Record | None:
        """A game's record. If that is damaged, its row says so from now on."""
        save = self.entries.get(key)
        try:
            return save.record() if isinstance(save, Save) else None
        except InputError as error:
            self.entries[key] = error
            return None

    def _count_next(self) -> None:
        """Add one game to the totals. Each has to be replayed, so the page draws in between."""
        if not self._waiting:
            return
        key, save = self._waiting.pop()
        if key not in self._tallies:
            record = self._record(key)
            self._tallies[key] = find(save.game).truth(record).tallies if record else ()
        for seat, tally in enumerate(self._tallies[key]):
            total = self._totals[save.game][save.players[seat].name]
            total.update(tally, games=1, wins=int(seat in save.winners))
        self.timers.set("count", 0, self._count_next)

    def _total(self, game: str) -> Child:
        totals = self._totals[game]
        names = sorted(totals, key=lambda name: (-totals[name]["wins"], -totals[name]["games"]))
        rows = [((name_tag(name), _wins(totals[name])), totals[name]) for name in names]
        table = tally_table(find(game).truth_words, rows)
        return bool(rows) and h("section.panel", h("h2", about(game).title), table)

    def _row(self, key: str, save: Save | InputError) -> Markup:
        delete = icon_button("trash", f"delete {key}", _("Delete this game"))
        if isinstance(save, InputError):
            return h("li.past-game.damaged", icon("warning"), h("p", explain(save)), delete)
        names = [player.name for player in save.players]
        others = ", ".join(name for seat, name in enumerate(names) if seat not in save.winners)
        when = self.app.device.page.format_date(save.date, language())
        watch = button(
            ".watch",
            f"watch {key}",
            h("span.thumb", art(f"{save.game}/cover"), icon("play")),
            h(
                "span",
                h("small", f"{about(save.game).title} · {when}"),
                h("b", won_by([names[seat] for seat in save.winners])),
                h("small", others),
                save.what_if and h("small", _("Played on from a replay, so not in the totals")),
            ),
        )
        share = icon_button("share", f"share {key}", _("Share"))
        return h("li.past-game", watch, h(".row-tools", share, delete))


def _wins(total: Counter[str]) -> Markup:
    return h("small", _("Won {wins} of {games}").format(wins=total["wins"], games=total["games"]))
