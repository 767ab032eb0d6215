"""What is in the box: the characters, the gold and the reference card."""

from typing import NamedTuple

SEATS = range(2, 7)
CHARACTERS = ("activist", "businessman", "journalist", "officer", "politician")
COPIES = 3
ALL_GOLD = 48
MUST_INTRIGUE = 10


class Action(NamedTuple):
    """A row of the reference card."""

    claims: str = ""
    cost: int = 0
    gain: int = 0
    aimed: bool = False
    blockers: tuple[str, ...] = ()
    """An aimed move is blocked by its target alone; any other, by anyone."""


ACTIONS = {
    "local": Action(gain=1),
    "international": Action(gain=2, blockers=("businessman",)),
    "intrigue": Action(cost=7, aimed=True),
    "holding": Action(claims="businessman", gain=3),
    "pressure": Action(claims="officer", cost=3, aimed=True, blockers=("activist",)),
    "manipulate": Action(
        claims="journalist", gain=2, aimed=True, blockers=("journalist", "politician")
    ),
    "network": Action(claims="politician"),
}
