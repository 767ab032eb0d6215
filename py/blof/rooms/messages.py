"""What a host and its guests say in a stream: one letter for the kind, then JSON.

The kinds that belong to the match are passed on as they are, for `blof.formats` to read.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from blof.match.players import Player

# To the host.
HELLO, COMMAND, GOODBYE = "H", "C", "B"
# To a guest.
ROSTER, NEWS, UPDATE = "R", "N", "U"

Standing = Literal["new", "asking", "seated", "watching", "removed", "crowded out"]
Phase = Literal["gathering", "playing", "closed"]


class Hello(NamedTuple):
    name: str
    face: str


class Seat(NamedTuple):
    player: Player
    free: bool = False
    """It is a guest's, and no guest has it."""
    away: bool = False
    """Its guest cannot be heard."""


@dataclass(frozen=True)
class Roster:
    """The room as one guest may see it."""

    standing: Standing
    phase: Phase = "gathering"
    game: str = ""
    options: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()
    seat: int | None = None
    """The guest's own."""
    watchers: tuple[str, ...] = ()
    instant: bool = False


class News(NamedTuple):
    """Something that everybody in the room is told once."""

    kind: Literal["to guest", "to bot", "to pad", "left", "watching", "exported", "moved"]
    name: str = ""
    """Whose seat it was."""
    other: str = ""
    """Who has it now."""
