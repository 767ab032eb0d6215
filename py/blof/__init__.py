"""Entrika and Ca$h 'n Guns: rules, records and bots.

The names in `__all__` are the public interface. The subpackages are not.
"""

from typing import Any

from blof.bots import Bot, Level
from blof.core.errors import IllegalMove, RecordError
from blof.core.game import CHANCE, Game, View
from blof.core.record import Record
from blof.games import RULES as _RULES
from blof.games import find as _find

__all__ = [
    "CHANCE",
    "Bot",
    "Game",
    "IllegalMove",
    "Record",
    "RecordError",
    "View",
    "new_bot",
    "new_game",
    "read_link",
    "read_record",
]


def new_game(game: str, seats: int, first: int = 0, **options: bool) -> Game[Any]:
    """Set up a game. A wrong name, seat count or option raises `ValueError`."""
    return _find(game).rules(seats, first, **options)


def new_bot(game: str, level: Level = "easy", seed: int = 0) -> Bot[Any]:
    """Make a bot. The same seed and view always give the same move."""
    return _find(game).new_bot(level, seed)


def read_record(text: str | bytes) -> Record:
    """Read record text or a file's bytes, and check the moves. Bad input raises `RecordError`."""
    from blof.formats.text import read

    return read(text, _RULES)


def read_link(url_or_code: str) -> Record:
    """Read a link, or its code alone, and check the moves. Bad input raises `RecordError`."""
    from blof.formats.link import read

    return read(url_or_code, _RULES).record
