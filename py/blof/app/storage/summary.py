"""What lists and totals need of a stored game, read without replaying it."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from blof.app.storage.versions import DAMAGED, unpack
from blof.core.errors import InputError
from blof.formats import typed
from blof.games import NAMES
from blof.match.players import Player

VERSION = 2
"""Of a stored game."""
UNFINISHED = "game:"
FINISHED = "past:"
LAST_DATE = 10**11
ID = re.compile("[0-9A-Za-z]{1,200}")

_OPTION = re.compile(r"^(\w+): yes$", re.MULTILINE)
_PLAIN = (str, int, bool)
_NO_EXTRAS = frozenset(("version", "id", "game", "date", "record", "seed", "way", "instant"))


class Summary(NamedTuple):
    id: str
    game: str
    date: int
    """When it was last played, in seconds since 1970."""
    players: list[Player]
    winners: list[int]
    over: bool
    options: list[str]
    extras: dict[str, Any]
    """The match's other plain fields that are set, such as `what_if`."""
    tallies: tuple[dict[str, int], ...] = ()
    """What each seat did. They are counted when a finished game goes to the archive."""

    @property
    def key(self) -> str:
        return (FINISHED if self.over else UNFINISHED) + self.id

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def what_if(self) -> bool:
        return bool(self.extras.get("what_if"))

    @property
    def order(self) -> str:
        """Sorts the game played last to the front."""
        return f"{LAST_DATE - self.date:012}:{self.id}"


class Unreadable(NamedTuple):
    """A save that is damaged, or from a newer version."""

    key: str
    error: InputError


class _Head(NamedTuple):
    id: str
    game: str
    date: int
    record: str
    names: list[str]
    kinds: list[str]
    winners: list[int]


def read_save(text: str) -> dict[str, Any]:
    return unpack(text, VERSION)


def summarise(save: dict[str, Any], over: bool) -> Summary:
    """A wrong shape raises `InputError`. The record is taken on trust."""
    try:
        head = typed.typed(_Head, [save.get(name) for name in _Head._fields])
        looks = typed.typed(list[list[Any]], save.get("looks", [[]] * len(head.names)))
        seats = zip(head.names, head.kinds, looks, strict=True)
        players = [typed.typed(Player, [name, kind, *rest]) for name, kind, rest in seats]
    except ValueError:
        raise InputError(DAMAGED) from None
    if not (
        head.game in NAMES
        and ID.fullmatch(head.id)
        and 0 <= head.date < LAST_DATE
        and set(head.winners) <= set(range(len(players)))
    ):
        raise InputError(DAMAGED)
    options = _OPTION.findall(head.record.partition("\n\n")[0])
    extras = {k: v for k, v in save.items() if v and k not in _NO_EXTRAS and type(v) in _PLAIN}
    return Summary(head.id, head.game, head.date, players, head.winners, over, options, extras)


@lru_cache(maxsize=256)  # lists are drawn again and again
def read_summary(line: str) -> Summary:
    return typed.loads(Summary, line)
