"""What the table is asking of people, as plain data to draw from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from blof.core.events import NOBODY
from blof.core.moves import Move

SPLIT = 7
"""The last of a round's stages."""
SEALED = ("load", "aim", "courage")
BULLET_VERBS = {"load": "load", "reload": "load", "give": "give", "discard": "discard"}
"""The steps that ask for a bullet, and the verb of each one's moves."""
SECRET = (*SEALED, *BULLET_VERBS, "rob")
"""The steps whose answer, or whose choice of answers, others must not see."""

Phase = Literal["", "call", "counting", "drawing", "lost", "marking"]
"""Waiting for the count; one and two; a quick draw's three; a lost touch; who ducked."""


@dataclass(frozen=True)
class Question:
    step: str
    moves: tuple[Move, ...]
    """What to offer. In a secret step this is all that anyone might play, legal or not."""


@dataclass(frozen=True)
class Panel:
    """The default asks nothing, as in a replay."""

    questions: Mapping[int, Question] = field(default_factory=dict)
    ready: tuple[int, ...] = ()
    """The people who have chosen, and wait for the count."""
    uncovered: Mapping[int, float] = field(default_factory=dict)
    """The pads that are open under a hand, each with the seed of its buttons' order."""
    phase: Phase = ""
    number: int = 0
    caller: int = NOBODY
    quick: bool = False
    moment: float = 0
    """The seconds that a quick draw lasts."""
    ducked: frozenset[int] = frozenset()
    picking: str = ""
    """`two` or `junk`, when the picker has turned its power on."""
    first_card: str = ""
    dictator: int = NOBODY
    """The person who is offered Hold."""
    holding: bool = False
    briefing: bool = False
    totals: bool = True
