"""Before a game: who plays, who starts, and which variants."""

from random import Random
from typing import Any

from blof.app.routes import Route
from blof.app.screen import App, Screen, page
from blof.app.screens.choices import preferences, ways
from blof.app.screens.play import begin
from blof.app.seating import about, kinds, named, new_match
from blof.app.sitting import way_of
from blof.core.record import MAX_NAME
from blof.games import find
from blof.match.players import HUMAN, Player
from blof.ui.about import Deal, Way
from blof.ui.i18n import _
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import art, button, icon, icon_button, select, switch


def screen(app: App, route: Route) -> Screen:
    return Setup(app, route.rest)


class Setup(Screen):
    name = "setup"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.rules, self.about = game, find(game).rules, about(game)
        self.players = [Player("")] + [Player("", "easy")] * (self.about.usual_seats - 1)
        self.first = ""
        """A seat's number, or nothing to draw lots."""
        self.way = "table"
        self.variants = {key for key, variant in self.about.variants.items() if variant.usual}
        self.dealt: list[str] = []
        self._recall(app.settings.values.get(f"setup.{game}"))

    def title(self) -> str:
        return self.about.title

    def render(self) -> Markup:
        names = {
            str(seat): player.name for seat, player in enumerate(named(self.players, self.game))
        }
        starter = select(_("Who starts"), "first", {"": _("Draw lots"), **names}, self.first)
        full = len(self.players) == self.about.seats[-1]
        seats = h(
            "section.panel",
            h("h2", _("Players, clockwise")),
            h("ol.seats", map(self._seat, range(len(self.players)))),
            self.twice and h("p.caution", icon("warning"), self._same_name(), role="alert"),
            button(".button.quiet", "add", icon("plus"), _("Add a seat"), disabled=full),
        )
        choices = h(
            "section.panel",
            art(f"{self.game}/cover", ".cover"),
            h(".field", h("span", _("Who starts")), starter),
            self._variants(),
            self._sitting(),
            preferences(self.app, self.game, self._way()),
        )
        start = h(".start", button(".button.main", "start", icon("play"), _("Start the game")))
        return page(f".setup.{self.game}", self.title(), seats, choices, start)

    def _seat(self, seat: int) -> Markup:
        name, kind = self.players[seat][:2]
        number = {"number": seat + 1}
        portrait = self.about.portrait and art(self.about.portrait.format(seat=seat))
        return h(
            "li",
            h("span.token", portrait or seat + 1, aria_hidden=True),
            h(
                "input",
                type="text",
                value=name,
                placeholder=named(self.players, self.game)[seat].name,
                maxlength=MAX_NAME,
                autocomplete="off",
                autocapitalize="words",
                spellcheck="false",
                data_field=f"name {seat}",
                aria_invalid=named(self.players, self.game)[seat].name == self.twice,
                aria_label=_("Name of seat {number}").format(**number),
            ),
            select(
                _("Who plays seat {number}").format(**number),
                f"kind {seat}",
                kinds(self.game),
                kind,
            ),
            icon_button(
                "close",
                f"remove {seat}",
                _("Remove seat {number}").format(**number),
                disabled=len(self.players) == self.about.seats[0],
            ),
            cls=f"seat-{seat}",
        )

    def _variants(self) -> Child:
        rows = [
            switch(_(variant.label), f"variant {key}", key in self.variants, _(variant.note))
            for key, variant in self.about.variants.items()
            if len(self.players) in self.rules.variants[key]
        ]
        deal = self.about.deal
        return rows, deal and deal.variant in self._options() and self._deal(deal)

    def _deal(self, deal: Deal) -> Child:
        rows = []
        for seat, (name, *_rest) in enumerate(named(self.players, self.game) if self.dealt else ()):
            taken = set(self.dealt) - {self.dealt[seat]}
            free = {key: _(label) for key, label in deal.choices.items() if key not in taken}
            choice = select(name, f"deal {seat}", {"": _("At random"), **free}, self.dealt[seat])
            rows.append(h(".field", h("span", name), choice))
        return switch(_(deal.label), "choose", bool(self.dealt)), rows

    def _sitting(self) -> Child:
        notes = {
            "watch": _("Bots alone: sit back and watch."),
            "solo": _("You against the bots. Your cards stay in view."),
            "table": _("Everyone gets a pad at their own edge of the screen."),
            "pass": _("A curtain calls each person before anything private."),
        }
        choice = self._people() > 1 and self.app.device.page.size.fits_pads and ways(self.way)
        return choice, h("p.note", notes[self._way()])

    @property
    def twice(self) -> str:
        """A name that two seats have, if any."""
        names = [player.name for player in named(self.players, self.game)]
        return next((name for name in names if names.count(name) > 1), "")

    def _same_name(self) -> str:
        return _("Two seats have the same name: {name}").format(name=self.twice)

    def _people(self) -> int:
        return sum(player.is_person for player in self.players)

    def _way(self) -> Way:
        return way_of(self.players, self.way, self.app.device.page.size)

    def _options(self) -> list[str]:
        return [key for key in self.variants if len(self.players) in self.rules.variants[key]]

    def on_name(self, seat: str, name: str) -> None:
        self.players[int(seat)] = self.players[int(seat)]._replace(name=name[:MAX_NAME])

    def on_kind(self, seat: str, kind: str) -> None:
        self.players[int(seat)] = self.players[int(seat)]._replace(kind=kind)

    def on_add(self) -> None:
        self.players.append(Player("", self.players[-1].kind))
        self.dealt += [""] if self.dealt else []

    def on_remove(self, number: str) -> None:
        seat = int(number)
        del self.players[seat], self.dealt[seat : seat + 1]
        if self.first and int(self.first) >= seat:
            self.first = "" if self.first == number else str(int(self.first) - 1)

    def on_first(self, seat: str) -> None:
        self.first = seat

    def on_way(self, way: str) -> None:
        self.way = way

    def on_variant(self, key: str) -> None:
        self.variants ^= {key}

    def on_choose(self) -> None:
        self.dealt = [] if self.dealt else [""] * len(self.players)

    def on_deal(self, seat: str, choice: str) -> None:
        self.dealt[int(seat)] = choice

    def on_start(self) -> None:
        if self.twice:
            self.app.notify(self._same_name())
            return
        self._remember()
        seats, options, deal = len(self.players), self._options(), self.about.deal
        first = int(self.first or Random(self.app.device.new_seed()).randrange(seats))
        game = self.rules(seats, first, **dict.fromkeys(options, True))
        dealt = self.dealt if deal and deal.variant in options else []
        match = new_match(self.app, game, self.players, way=self.way, dealt=dealt)
        self.app.show(begin(self.app, match))

    def _remember(self) -> None:
        choices = {
            "players": [list(player[:2]) for player in self.players],
            "first": self.first,
            "way": self.way,
            "variants": sorted(self.variants),
            "dealt": self.dealt,
        }
        self.app.settings.set(f"setup.{self.game}", choices)

    def _recall(self, last: Any) -> None:
        """Take up last time's choices, as far as they still make sense."""
        known = kinds(self.game)
        try:
            players = [
                Player(str(name)[:MAX_NAME], kind if kind in known else HUMAN)
                for name, kind in last["players"]
            ]
            first, way, variants = last["first"], last["way"], set(last["variants"])
            dealt = [
                c
                for c in last["dealt"]
                if not c or (self.about.deal and c in self.about.deal.choices)
            ]
        except (KeyError, TypeError, ValueError):
            return
        if len(players) in self.about.seats:
            self.players = players
            self.first = first if first in [str(seat) for seat in range(len(players))] else ""
            self.way = "pass" if way == "pass" else "table"
            self.variants = variants & self.about.variants.keys()
            self.dealt = dealt if len(dealt) == len(players) else []
