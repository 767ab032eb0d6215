"""What the referee saves, and what it tells the table."""

from dataclasses import dataclass, field
from typing import Literal

from blof.core.events import NOBODY

SEALED = ("load", "aim", "courage")
"""The steps in which all choose at once."""
BULLET_VERBS = {"load": "load", "reload": "load", "give": "give", "discard": "discard"}
"""The steps that ask for a bullet, and the verb of each one's moves."""
SECRET = (*SEALED, *BULLET_VERBS, "rob")
"""The steps whose answer, or whose choice of answers, others must not see."""

Phase = Literal["", "call", "counting", "drawing", "lost", "marking"]
"""Waiting for the count; one and two; a quick draw's three; a lost touch; who ducked."""


@dataclass(frozen=True)
class State:
    sealed: dict[str, dict[int, str]] = field(default_factory=dict)
    """By step and seat, the choices that wait for the count."""
    ducked: tuple[int, ...] | None = None
    """After a count on which people ducked for real, those marked so far."""
    briefed: tuple[int, ...] = ()
    holding: bool = False
    """The Dictator wants to be asked about the pending pick, or the next one."""
    lenient_round: int = 0
    """The round in which a lone person, as Dictator, allows every pick."""


@dataclass(frozen=True)
class Prompt:
    """The default asks nothing, as in a replay."""

    questions: dict[int, str] = field(default_factory=dict)
    """The step that each person is asked about, from the Godfather clockwise."""
    ready: tuple[int, ...] = ()
    """The people who have chosen, and wait for the count."""
    phase: Phase = ""
    number: int = 0
    caller: int = NOBODY
    quick: bool = False
    ducked: tuple[int, ...] = ()
    dictator: int = NOBODY
    """The person who is offered Hold."""
    holding: bool = False
    unbriefed: tuple[int, ...] = ()
    """The people who have yet to read the powers. The game waits for them."""


@dataclass(frozen=True)
class Note:
    bullet: str = ""
    """The one that the seat has chosen, while it can still change it."""
