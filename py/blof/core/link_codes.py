"""The numbers by which a link names a game, its options and its moves."""

from typing import NamedTuple


class Family(NamedTuple):
    """Moves that tend to follow one another. A move's code is its family and its place in it."""

    moves: tuple[str, ...]
    by_chance: bool = False


class Codes(NamedTuple):
    """A game's vocabulary, which every link ever shared depends on.

    Never change, reorder or lengthen a family. New moves go into a new family at the end, and a
    new option goes after the others.
    """

    number: int
    options: tuple[str, ...]
    families: tuple[Family, ...]


def each(verb: str, words: str) -> tuple[str, ...]:
    """The verb with each of the words."""
    return tuple(f"{verb} {word}" for word in words.split())


def each_pair(verb: str, words: str) -> tuple[str, ...]:
    """The verb with each pair of the words, in their order. A word pairs with itself too."""
    listed = words.split()
    return tuple(f"{verb} {a} {b}" for at, a in enumerate(listed) for b in listed[at:])
