"""Who has played which daily deal: people here, and friends whose links were opened."""

from dataclasses import dataclass, replace

from blof.app.daily.deal import OWN_SEAT, Deal
from blof.app.people.roster import Roster
from blof.app.screen import App
from blof.formats import typed
from blof.match.players import Player
from blof.match.state import MatchState

KEY = "daily"
MOST_TRIES = 120
"""The oldest make way. Games played here stay in the history."""


@dataclass(frozen=True)
class Try:
    """A person's first try at a deal."""

    game: str
    day: str
    player: Player
    match: str = ""
    """The match's id, if it was played on this device."""
    code: str = ""
    """The game's link code, once it is over."""
    helped: bool = False


class Board:
    def __init__(self, app: App) -> None:
        self._app = app

    def all(self) -> list[Try]:
        try:
            return typed.loads(list[Try], self._app.store.get(KEY) or "[]")
        except typed.ShapeError:
            return []

    def of(self, deal: Deal) -> list[Try]:
        return [it for it in self.all() if (it.game, it.day) == (deal.game, deal.day)]

    def own(self, deal: Deal, player: Player) -> Try | None:
        id_of = Roster(self._app.store).id_of
        mine = (it for it in self.of(deal) if it.match and id_of(it.player) == id_of(player))
        return next(mine, None)

    def begin(self, deal: Deal, player: Player, instant: bool = False) -> MatchState:
        """A match of the deal. After a person's first, they have seen the cards."""
        again = self.own(deal, player) is not None
        match = deal.match(self._app, player, instant=instant, assisted=again)
        if not again:
            self.add(Try(deal.game, deal.day, match.players[OWN_SEAT], match.id))
        return match

    def finish(self, match: MatchState) -> None:
        """Note how a daily match ended, if it was a first try: begun here, or moved here."""
        deal, player = Deal.of(match.game.name, match.daily), match.players[OWN_SEAT]
        first = self.own(deal, player)
        if first.match != match.id if first else match.assisted:
            return
        begun = first or Try(deal.game, deal.day, player, match.id)
        ended = replace(begun, code=match.record().to_link(), helped=match.assisted)
        if ended != begun:
            self._write([*(it for it in self.all() if it != begun), ended])

    def add(self, new: Try) -> None:
        tries = self.all()
        if not (new.code and any(it.code == new.code for it in tries)):
            self._write([*tries, new])

    def _write(self, tries: list[Try]) -> None:
        self._app.store.put(KEY, typed.dumps(tries[-MOST_TRIES:]))
