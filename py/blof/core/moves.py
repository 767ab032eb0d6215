"""Moves: notation that knows its own parts."""

from functools import cache
from typing import Self

CHANCE = -1
"""The actor that draws cards."""


class Move(str):
    """A move, equal to its notation: a verb, then a target seat or up to two names."""

    __slots__ = ("names", "target", "verb", "what")

    verb: str
    names: tuple[str, ...]
    what: str
    """The first of `names`, or empty."""
    target: int
    """The seat aimed at, or -1."""

    def __new__(cls, notation: str) -> Self:
        self = super().__new__(cls, notation)
        self.verb, *words = notation.split()
        aimed = bool(words) and words[0].isdecimal()
        self.target = int(words[0]) if aimed else -1
        self.names = () if aimed else tuple(words)
        self.what = self.names[0] if self.names else ""
        return self


@cache
def move(verb: str, *words: str | int) -> Move:
    """The one shared `Move` with these parts. For a game's own vocabulary, not for user input."""
    return Move(" ".join([verb, *map(str, words)]))


PASS = move("pass")
