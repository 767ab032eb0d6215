"""Saved games: the unfinished ones, and the history."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal
from zlib import crc32

from blof import read_record
from blof.app.shelf import DAMAGED, Shelf, pack, unpack
from blof.core.errors import InputError
from blof.core.record import Record
from blof.games import NAMES, find
from blof.match.players import HUMAN, Player
from blof.match.state import MatchState
from blof.ui.layout import PLACES

UNFINISHED = "game:"
FINISHED = "past:"
CURRENT = "current"

_FIELDS = {
    "id": str,
    "game": str,
    "date": int,
    "record": str,
    "names": list,
    "kinds": list,
    "winners": list,
    "seed": int,
    "way": str,
    "instant": bool,
    "places": list,
    "notes": dict,
    "dealt": list,
}


class MovedOn(Exception):
    """Another tab has changed this game since it was opened here."""


@dataclass(frozen=True)
class Save:
    """A stored game, which can be listed without replaying it."""

    data: dict[str, Any]

    def __post_init__(self) -> None:
        data = self.data
        if any(type(data.get(name)) is not kind for name, kind in _FIELDS.items()):
            raise InputError(DAMAGED)
        seats = len(data["names"])
        sound = (
            data["game"] in NAMES
            and data["id"].isalnum()
            and 0 <= data["date"] < 10**11
            and seats == len(data["kinds"])
            and all(type(text) is str for text in data["names"] + data["kinds"] + data["dealt"])
            and all(type(n) is int for n in data["winners"] + data["places"])
            and set(data["winners"]) <= set(range(seats))
            and len(set(data["places"]) & set(range(PLACES))) == len(data["places"])
            and len(data["places"]) in (0, seats)
            and type(data.get("what_if", False)) is bool
        )
        if not sound:
            raise InputError(DAMAGED)

    @property
    def id(self) -> str:
        return str(self.data["id"])

    @property
    def game(self) -> str:
        return str(self.data["game"])

    @property
    def date(self) -> int:
        """When it was last played, in seconds since 1970."""
        return int(self.data["date"])

    @property
    def players(self) -> list[Player]:
        return list(map(Player, self.data["names"], self.data["kinds"]))

    @property
    def winners(self) -> list[int]:
        return list(self.data["winners"])

    @property
    def what_if(self) -> bool:
        return bool(self.data.get("what_if"))

    def record(self) -> Record:
        """The game's record. A damaged one raises `InputError`."""
        try:
            record = read_record(self.data["record"])
        except InputError:
            raise InputError(DAMAGED) from None
        if (record.game, list(record.names)) != (self.game, self.data["names"]):
            raise InputError(DAMAGED)
        return record

    def match(self) -> MatchState:
        if not set(self.data["kinds"]) <= {HUMAN, *find(self.game).levels}:
            raise InputError(DAMAGED)
        names = ("seed", "way", "instant", "places", "notes", "dealt")
        kept = {name: self.data[name] for name in names}
        return MatchState(
            self.id, self.record().replay(), self.players, what_if=self.what_if, **kept
        )

    def includes(self, other: "Save") -> bool:
        """Whether this is the other game, played as far or further."""
        return bool(self.data["record"].startswith(other.data["record"]))


class Library:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._opened: tuple[str, str | None] = ("", None)
        """The id of the game open in this tab, and its text as this tab last knew it."""

    def open(self, game_id: str | None = None) -> MatchState | None:
        """Load a game, or else the one last opened. A bad save raises `InputError`."""
        game_id = game_id or self._shelf.get(CURRENT) or ""
        text = self._text(game_id)
        if text is None:
            return None
        match = Save(unpack(text)).match()
        self._make_current(game_id, text)
        return match

    def save(self, match: MatchState, date: float) -> None:
        """Store a game; in the history if it is over. Raises `MovedOn` rather than overwrite."""
        if self.moved_on(match):
            raise MovedOn
        text = pack(
            {
                "id": match.id,
                "game": match.game.name,
                "date": int(date),
                "record": match.record().to_text(),
                "names": match.names,
                "kinds": [player.kind for player in match.players],
                "winners": match.game.winners(),
                "seed": match.seed,
                "way": match.way,
                "instant": match.instant,
                "places": match.places,
                "notes": {} if match.over else match.notes,
                "dealt": match.dealt,
                **({"what_if": True} if match.what_if else {}),
            }
        )
        self._store(match, text)
        self._make_current(match.id, text)

    def moved_on(self, match: MatchState) -> bool:
        game_id, known = self._opened
        return game_id == match.id and self._text(game_id) not in (known, None)

    def entries(self, kind: str) -> Iterator[tuple[str, Save | InputError]]:
        """The games of one kind by key, newest first, each as a save or as what is wrong."""
        for key in reversed(self._shelf.keys(kind)):
            try:
                yield key, Save(unpack(self._shelf.get(key) or ""))
            except InputError as error:
                yield key, error

    def saves(self, kind: str) -> Iterator[Save]:
        return (save for _key, save in self.entries(kind) if isinstance(save, Save))

    def add(self, save: Save) -> Literal["added", "updated", "known"]:
        """Store a game from elsewhere, losing no move of either copy if it is here too.

        One that cannot be played through raises `InputError`.
        """
        text = self._text(save.id)
        if text is None:
            self._store(save.match(), pack(save.data))
            return "added"
        with suppress(InputError):  # a damaged copy stays as it is
            own = Save(unpack(text))
            if own.includes(save):
                return "known"
            if save.includes(own):
                self._store(save.match(), pack(save.data))
                return "updated"
        fork = crc32(save.data["record"].encode(errors="replace"))
        return self.add(Save({**save.data, "id": f"{save.id}{fork:08x}"}))

    def delete(self, key: str) -> None:
        self._shelf.discard(key)

    def _store(self, match: MatchState, text: str) -> None:
        self._shelf.put((FINISHED if match.over else UNFINISHED) + match.id, text)
        if match.over:
            self._shelf.put(UNFINISHED + match.id, None)

    def _text(self, game_id: str) -> str | None:
        text = self._shelf.get(FINISHED + game_id)
        return self._shelf.get(UNFINISHED + game_id) if text is None else text

    def _make_current(self, game_id: str, text: str) -> None:
        if self._shelf.get(CURRENT) != game_id:
            self._shelf.put(CURRENT, game_id)
        self._opened = (game_id, text)
