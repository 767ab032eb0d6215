"""Who won, and what next."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from blof.app.scenes import open_scene
from blof.app.screen import App, Screen, language_button
from blof.app.seating import about, new_match
from blof.core.game import Game
from blof.core.record import Record
from blof.games import find
from blof.match.players import Player
from blof.match.state import MatchState
from blof.ui.i18n import _, ngettext
from blof.ui.layout import Size
from blof.ui.markup import NOTHING, Child, Markup, h, join
from blof.ui.table import Table
from blof.ui.widgets import art, button, icon, link, name_tag

EVENING_SECONDS = 12 * 3600


class Result(Screen):
    name = "result"

    def __init__(self, app: App, match: MatchState) -> None:
        super().__init__(app)
        self.match = match
        self.wins = evening_wins(app)

    def title(self) -> str:
        return about(self.match.game.name).title

    def record(self) -> Record:
        return self.match.record()

    def pace(self) -> float:
        return 0 if self.match.instant else super().pace()

    def render(self) -> Markup:
        game, names = self.match.game, self.match.names
        standings = outcome(game, self.match.players, self.app.device.page.size)
        winners = game.winners()
        portrait = about(game.name).portrait
        faces = [art(portrait.format(seat=seat), ".portrait") for seat in winners if portrait]
        banner = h(
            "h1.banner",
            h("span", faces) if faces else icon("trophy") if winners else None,
            h("small", ngettext("Winner", "Winners", len(winners)) if winners else None),
            " ",
            [join(name_tag(names[seat]), " ") for seat in winners] or _("Nobody wins"),
        )
        home = link(".tool", "", icon("home"), aria_label=_("Home"))
        return h(
            "main.page.result",
            h("header.bar", home, h("p", self.title()), language_button()),
            h(".sheet", banner, self._actions(), standings, evening(self.wins)),
            cls=game.name,
        )

    def what_next(self) -> Child:
        return (
            button(".button.main", "rematch", icon("rotate"), _("Rematch")),
            link(".button", f"setup/{self.match.game.name}", icon("person"), _("Change players")),
        )

    def _actions(self) -> Markup:
        return h(
            ".actions",
            self.what_next(),
            button(".button", "look_back ?truth", icon("eye"), _("The truth")),
            button(".button", "look_back", icon("play"), _("Replay")),
            button(".button", "share", icon("share"), _("Share")),
        )

    def on_look_back(self, query: str = "") -> None:
        self.app.go(f"r/{self.record().to_link()}{query}")

    def on_share(self) -> None:
        from blof.app.replay.share import Share

        self.app.ask(Share(self.app, self.record()))

    def on_rematch(self) -> None:
        """The same table again, with the next seat starting."""
        from blof.app.screens.play import begin

        old = self.match
        options = dict.fromkeys(old.game.options, True)
        game = type(old.game)(old.game.seats, (old.game.first + 1) % old.game.seats, **options)
        kept = {"way": old.way, "instant": old.instant, "places": old.places, "dealt": old.dealt}
        self.app.show(begin(self.app, new_match(self.app, game, old.players, **kept)))


def outcome(game: Game[Any], players: Sequence[Player], size: Size) -> Markup:
    """How each seat of a finished game ended, with its secrets."""
    table: type[Table[Any, Any, Any]] = find(game.name).table
    shown = {seat: game.view(seat) for seat in range(game.seats)}
    return table.outcome(open_scene(game.view(None), shown, players, size))


def evening_wins(app: App) -> Counter[str]:
    """Wins by name, over the games of the last twelve hours."""
    since = app.device.clock.date() - EVENING_SECONDS
    recent = app.history.since(since)
    counted = (save for save in recent if not save.what_if)
    return Counter(save.players[seat].name for save in counted for seat in save.winners)


def evening(wins: Counter[str]) -> Markup:
    if not wins:
        return NOTHING
    rows = (h("li", name_tag(name), h("b", count)) for name, count in wins.most_common())
    return h("section.evening", h("h2", _("Tonight's wins")), h("ul", rows))
