"""`#/daily/GAME/DATE`: that day's deal, and how people did. `?result=` adds a friend's game."""

from functools import lru_cache
from urllib.parse import urlencode

from blof import read_link
from blof.app.daily import today
from blof.app.daily.board import Board, Try
from blof.app.daily.deal import OWN_SEAT, Deal, read_day
from blof.app.people.names import clean_name, is_numbered
from blof.app.people.roster import Roster
from blof.app.routes import Route
from blof.app.screen import App, Screen, page
from blof.app.screens.play import begin
from blof.app.seating import about, coloured, dressed, kinds
from blof.app.storage.summary import UNFINISHED
from blof.core.errors import N_, InputError
from blof.games import find
from blof.match.players import COLOURS, Player
from blof.ui.about import Standing
from blof.ui.faces import FACES, sitter, token
from blof.ui.i18n import _, language
from blof.ui.markup import Child, Markup, h
from blof.ui.names import numbered_name
from blof.ui.widgets import art, button, icon, icon_button, link, name_tag, play_button

OFFERED = 12


def screen(app: App, route: Route) -> Screen:
    game, _slash, day = route.rest.partition("/")
    deal = Deal.of(find(game).name, read_day(day) if day else today(app))
    daily = Daily(app, deal, instant=route.query.get("pace") == "instant")
    if "result" in route.query:
        daily.board.add(_friend(deal, route.query))
    elif len(daily.players) == 1 and not daily.board.of(deal):
        return begin(app, daily.board.begin(deal, daily.player, daily.instant))
    app.device.page.set_route(deal.route, replace=True)
    return daily


def _friend(deal: Deal, query: dict[str, str]) -> Try:
    record = read_link(query["result"])
    if not deal.was_played(record):
        raise InputError(N_("The game in this link is not a finished game of that day's deal."))
    name = clean_name(record.names[OWN_SEAT] if record.names else "") or numbered_name(1)
    face, colour = f"faces/{query.get('face')}", query.get("colour", "")
    player = Player(
        name,
        face=face if face in FACES else "",
        colour=int(colour) if colour in map(str, range(COLOURS)) else -1,
    )
    return Try(deal.game, deal.day, player, code=record.to_link(), helped="helped" in query)


class Daily(Screen):
    name = "daily"

    def __init__(self, app: App, deal: Deal, instant: bool = False) -> None:
        super().__init__(app)
        self.deal, self.instant = deal, instant
        self.board, self.roster = Board(app), Roster(app.store)
        named = [it.player() for it in self.roster.people if not is_numbered(it.name)]
        self.players = named[:OFFERED] or dressed([Player("")], deal.game, self.roster)
        regulars = [self.roster.id_of(it.player) for it in self.board.all() if it.match][::-1]
        known = (it for regular in regulars for it in self.players if it.person == regular)
        self.player = next(known, self.players[0])
        """Who is about to play, or has just played."""

    def title(self) -> str:
        return _("Daily deal")

    def render(self) -> Markup:
        deal, labels = self.deal, kinds(self.deal.game)
        rivals = (
            h("li", token(rival), name_tag(rival.name), h("small", labels[rival.kind]))
            for rival in coloured([self.player, *deal.rivals])[1:]
        )
        chips = (
            sitter(f"choose {at}", self.roster.shown(it), it == self.player)
            for at, it in enumerate(self.players)
        )
        day = self.app.device.page.format_day(deal.day, language())
        table = h(
            "section.panel.deal",
            h(
                "header",
                art(f"{deal.game}/cover"),
                h("h2", about(deal.game).title, h("small", day)),
            ),
            h("p.note", _("Everyone gets these rivals and the same deal. The first try counts.")),
            h("ul.rivals", rivals),
            len(self.players) > 1 and (h("h3", _("Who is playing?")), h(".sitters", chips)),
            h(".actions", self._actions()),
        )
        return page(".daily", self.title(), table, self._results())

    def _actions(self) -> Child:
        own = self.board.own(self.deal, self.player)
        if own is None:
            return play_button(".button.main", "play", icon("play"), _("Play"))
        again = button(".button.quiet", "play", icon("rotate"), _("Play again, unrated"))
        if own.code:
            return button(".button.main", "send", icon("share"), _("Send my result")), again
        going = [it.key for it in self.app.history.latest(UNFINISHED, 10)]
        resume = link(".button.main", f"play/{own.match}", icon("play"), _("Continue"))
        return resume if UNFINISHED + own.match in going else again

    def _ranked(self) -> list[tuple[Try, Standing]]:
        ended = [(it, _standing(it.code, language())) for it in self.board.of(self.deal) if it.code]
        readable = [(it, standing) for it, standing in ended if standing]
        return sorted(readable, key=lambda row: (row[0].helped, row[1].place, -row[1].merit))

    def _results(self) -> Markup:
        # A replay shows the day's cards, so it waits until this person's try is over.
        own = self.board.own(self.deal, self.player)
        rows = [
            h(
                "li",
                token(player := self.roster.shown(it.player) if it.match else it.player, at),
                h("p", name_tag(player.name), h("small", self._words(it, standing))),
                standing.place == 1 and icon("trophy"),
                icon_button("play", f"watch {at}", _("Replay"), disabled=not (own and own.code)),
            )
            for at, (it, standing) in enumerate(self._ranked())
        ]
        hint = _("Send your result to a friend. When they send theirs, it appears here.")
        return h(
            "section.panel.results",
            h("h2", _("Results")),
            bool(rows) and h("ol", rows),
            h("p.note", hint if own and own.code else _("Replays open once you have played.")),
        )

    def _words(self, played: Try, standing: Standing) -> str:
        place = _("Place {place} of {seats}")
        seats = 1 + len(self.deal.rivals)
        parts = [place.format(place=standing.place, seats=seats), standing.words]
        return " · ".join([*parts, *([_("With help")] if played.helped else ())])

    def on_choose(self, at: str) -> None:
        self.player = self.players[int(at)]

    def on_play(self) -> None:
        match = self.board.begin(self.deal, self.roster.shown(self.player), self.instant)
        self.app.show(begin(self.app, match, replace=False))

    def on_watch(self, at: str) -> None:
        self.app.go(f"r/{self._ranked()[int(at)][0].code}")

    def on_send(self) -> None:
        own = self.board.own(self.deal, self.player)
        assert own
        player = self.roster.shown(own.player)
        looks = {"face": player.face.removeprefix("faces/"), "colour": player.colour}
        query = urlencode(looks | ({"helped": "yes"} if own.helped else {}) | {"result": own.code})
        url = f"{self.app.device.page.address}#/{self.deal.route}?{query}"
        exchange = self.app.device.exchange
        if exchange.can_share:
            title = f"Blöf · {self.title()} · {about(self.deal.game).title}"
            exchange.share(title, url, failed=lambda: self.app.copy(url))
        else:
            self.app.copy(url)


@lru_cache(maxsize=64)
def _standing(code: str, _language: str) -> Standing | None:
    """None for a stored code that has been damaged."""
    try:
        record = read_link(code)
    except InputError:
        return None
    game = record.replay()
    return None if game.actors() else find(record.game).standing(game, OWN_SEAT)
