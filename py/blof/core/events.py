"""What happened in a game, as each seat is told it."""

from functools import cache
from typing import NamedTuple

NOBODY = -1


class Event(NamedTuple):
    """One thing that happened. Each game's view lists its kinds.

    Every seat hears of every event, so the lists of all views line up. Only `what` can be
    secret: it is empty for those outside the event's audience.
    """

    kind: str
    seat: int = NOBODY
    target: int = NOBODY
    what: str = ""
    amount: int = 0


event = cache(Event)
"""The one shared `Event` with these parts, which is quicker than a new one."""
