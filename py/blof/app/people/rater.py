"""Keeps the stored ratings level with the history, in steps between which the page draws."""

from dataclasses import dataclass, field
from functools import reduce
from operator import xor
from zlib import crc32

from blof.app.people.ratings import PACKAGE, Form, counts, rate
from blof.app.people.roster import Roster
from blof.app.screen import Screen
from blof.app.storage.summary import Summary
from blof.app.storage.totals import fingerprint
from blof.formats import typed

KEY = "ratings"
METHOD = 1
"""Raise it when the way of rating changes, and every game is rated afresh."""
LOOK_AGAIN_SECONDS = 0.2
GAMES_A_STEP, STEPS_A_SAVE = 10, 50


@dataclass
class Book:
    """The ratings after the history's first `games` games. It can always be made again."""

    basis: int
    """The method and the roster's aliases, as a checksum."""
    games: int = 0
    fingerprint: int = 0
    forms: dict[str, dict[str, Form]] = field(default_factory=dict)
    """By game and person."""


class Rater:
    """It works on its screen's timers, so never during play. Left half-way, it goes on later."""

    def __init__(self, screen: Screen) -> None:
        self._app, self._timers = screen.app, screen.timers
        self.roster = Roster(screen.app.store)
        self._book = Book(0)
        self._run = 0
        self.ready = self.failed = False
        self.progress = 0.0

    def form(self, game: str, person_id: str) -> Form | None:
        return self._book.forms.get(game, {}).get(person_id) if self.ready else None

    def start(self) -> None:
        history = self._app.history
        self._run += 1
        self.ready, self.failed = False, history.trouble is not None
        if self.failed:
            return
        if not history.settled or history.totals is None:
            self._timers.set("rate", LOOK_AGAIN_SECONDS, self.start)
            return
        self.roster.adopt(history.totals.players())
        self._book = book = self._stored()
        new = history.since(0)[: max(0, history.totals.finished - book.games)]
        run = self._run
        if book.fingerprint ^ _fingerprint(new) == history.totals.fingerprint:
            self._load(run, new[::-1])
        else:
            history.read_all(lambda games: self._load(run, self._uncovered(games)))

    def _stored(self) -> Book:
        basis = crc32(typed.dumps([METHOD, self.roster.aliases]).encode())
        try:
            book = typed.loads(Book, self._app.store.get(KEY) or "")
        except typed.ShapeError:
            return Book(basis)
        return book if book.basis == basis else Book(basis)

    def _uncovered(self, games: list[Summary]) -> list[Summary]:
        if _fingerprint(games[: self._book.games]) != self._book.fingerprint:
            self._book = Book(self._book.basis)
        return games[self._book.games :]

    def _load(self, run: int, games: list[Summary]) -> None:
        def loaded(worked: bool) -> None:
            if run == self._run:
                self.failed = not worked
                if worked:
                    self._timers.set("rate", 0, lambda: self._step(games, 0))

        if any(map(counts, games)):
            self._app.device.exchange.load_package(PACKAGE, loaded)
        else:
            loaded(True)

    def _step(self, games: list[Summary], at: int) -> None:
        book, end = self._book, at + GAMES_A_STEP
        for game in games[at:end]:
            if counts(game):
                rate(book.forms.setdefault(game.game, {}), game, self.roster.id_of)
            book.games += 1
            book.fingerprint ^= fingerprint(game.id)
        self.ready, self.progress = end >= len(games), end / max(end, len(games))
        if games and (self.ready or end % (GAMES_A_STEP * STEPS_A_SAVE) == 0):
            self._app.store.offer(KEY, typed.dumps(book))
        if not self.ready:
            self._timers.set("rate", 0, lambda: self._step(games, end))


def _fingerprint(games: list[Summary]) -> int:
    return reduce(xor, (fingerprint(game.id) for game in games), 0)
