"""What came out after a game, as plain data. Each game's `truth` module fills it in."""

from collections import Counter
from typing import Literal, NamedTuple


class Verdict(NamedTuple):
    """How a kind of finding is stamped."""

    label: str
    tone: Literal["plain", "good", "sly", "bad"]
    icon: str
    at_the_time: str = ""
    """The verdict to stamp on the table, before it is known how the moment ended."""


class Finding(NamedTuple):
    """One bluff, or one test of nerve. The game lists its verdicts."""

    moment: int
    """How many moves have been played when it is best seen."""
    chapter: int
    """The turn or round, from 1."""
    seat: int
    verdict: str
    what: str = ""
    others: tuple[int, ...] = ()
    move: str = ""


class Truth(NamedTuple):
    findings: tuple[Finding, ...]
    tallies: tuple[Counter[str], ...]
    """What each seat did, counted under the keys of the game's `TALLIES`."""
    fortunes: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """Pairs of a moment and each seat's score then, in a game that keeps one."""
