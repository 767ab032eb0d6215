"""The games at hand: the one in progress and the latest few, which open and save at once."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from blof.app.ports import StorageError, Store
from blof.app.storage.local import PREFIX, LocalData
from blof.app.storage.summary import FINISHED, UNFINISHED, read_save
from blof.app.storage.versions import compact

if TYPE_CHECKING:
    from blof.app.storage.saves import Writer
    from blof.match.state import MatchState

CURRENT = "current"
ENDING = "ending"


class MovedOn(Exception):
    """Another tab has changed this game since it was opened here."""


class Library:
    def __init__(self, store: LocalData, tab: Store) -> None:
        self._store, self._tab = store, tab
        self._opened = "", "", ""
        """The id, key and text of the game open in this tab, as this tab last knew it."""
        self.untidy = True
        """Whether a game has begun or ended since the history last looked."""

    @property
    def current(self) -> str:
        """The id of this tab's game, or in a new tab of the one last played."""
        with suppress(StorageError):
            if own := self._opened[0] or self._tab.get(PREFIX + CURRENT):
                return own
        return self._store.get(CURRENT) or ""

    def text(self, game_id: str) -> str | None:
        """A game's save, if it is at hand."""
        return self._find(game_id)[1]

    def open(self, game_id: str | None = None) -> "MatchState | None":
        """Load a game that is at hand, or else the current one. A bad save raises `InputError`."""
        from blof.app.storage import saves

        game_id = game_id or self.current
        key, text = self._find(game_id)
        if text is None:
            return None
        match = saves.read(read_save(text) | {"id": game_id})
        self._make_current(game_id, key, text)
        return match

    def save(self, match: "MatchState", date: float) -> None:
        """Store a game; in the history if it is over. Raises `MovedOn` rather than overwrite."""
        if self.moved_on(match):
            raise MovedOn
        text = self._writer.write(match, date)
        if text != self._opened[2]:
            self._make_current(match.id, self.keep(match.id, text, match.over), text)

    def keep_ending(self, match: "MatchState | None") -> None:
        """A finished save has no notes, so the tab keeps them until the end has been acted out."""
        with suppress(StorageError):
            self._tab.put(PREFIX + ENDING, compact({match.id: match.notes}) if match else None)

    def ending(self, match: "MatchState") -> dict[str, Any]:
        """Those notes, if this tab was showing that game's last events."""
        from blof.formats import typed
        from blof.games import find
        from blof.match import ledger

        with suppress(StorageError, typed.ShapeError):
            kept = typed.loads(dict[str, dict[str, Any]], self._tab.get(PREFIX + ENDING) or "{}")
            notes: dict[str, Any] = kept.get(match.id, {})
            if notes and ledger.read(notes, find(match.game.name).referee, match.game).unseen:
                return notes
        return {}

    def keep(self, game_id: str, text: str, over: bool) -> str:
        """Have a save at hand. Returns its key."""
        key = (FINISHED if over else UNFINISHED) + game_id
        self._store.put(key, text, replacing=UNFINISHED + game_id if over else "")
        return key

    def moved_on(self, match: "MatchState") -> bool:
        game_id, key, known = self._opened
        if game_id != match.id or self._store.get(key) == known:
            return False
        return self.text(game_id) not in (known, None)

    def forget(self, game_id: str) -> None:
        """A deleted game is no longer the current one."""
        if self.current == game_id:
            self._opened = "", "", ""
            self._remember(None)
        if self._store.get(CURRENT) == game_id:
            self._store.put(CURRENT, None)

    @cached_property
    def _writer(self) -> "Writer":
        from blof.app.storage.saves import Writer

        return Writer()

    def _find(self, game_id: str) -> tuple[str, str | None]:
        text = self._store.get(FINISHED + game_id)
        if text is not None:
            return FINISHED + game_id, text
        return UNFINISHED + game_id, self._store.get(UNFINISHED + game_id)

    def _make_current(self, game_id: str, key: str, text: str) -> None:
        if key != self._opened[1]:
            self.untidy = True
            self._remember(game_id)
        self._opened = game_id, key, text
        if self._store.get(CURRENT) != game_id:
            self._store.put(CURRENT, game_id)

    def _remember(self, game_id: str | None) -> None:
        with suppress(StorageError):
            self._tab.put(PREFIX + CURRENT, game_id)
