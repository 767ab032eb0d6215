"""What is in the box, and the rule set that a game's seats and options make of it."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

SEATS = range(2, 11)
CHARACTERS = ("activist", "businessman", "journalist", "officer", "politician")
"""Those of the base game. A game's own are in its `RuleSet`."""
COPIES = 3
MUST_INTRIGUE = 10
SIDES = ("civil", "military")
NO_BUSINESSMAN = "no businessman"
"""An embezzler's claim."""


@dataclass(frozen=True, slots=True)
class Action:
    """A row of the reference card."""

    verb: str
    claims: str = ""
    cost: int = 0
    gain: int = 0
    aimed: bool = False
    blockers: tuple[str, ...] = ()
    """An aimed move is blocked by its target alone; any other, by any rival."""
    to_fund: bool = False
    """Whether its cost goes to the fund. Such a move may be aimed at one's own side."""


class RuleSet(NamedTuple):
    """All that differs from one set-up to another."""

    characters: tuple[str, ...]
    """In alphabetical order."""
    copies: int
    """Of each character. In a duel only one set is dealt from, and each seat picks from another."""
    gold: int
    """In the whole game."""
    purse: int
    """Each seat's gold at the start."""
    actions: tuple[Action, ...]
    exchange: int
    """How many cards `network` draws and returns."""
    sides: tuple[str, ...]
    """The factions, or none."""
    duel: bool

    def action(self, verb: str) -> Action:
        for action in self.actions:
            if action.verb == verb:
                return action
        raise KeyError(verb)


BASE = RuleSet(
    characters=CHARACTERS,
    copies=COPIES,
    gold=48,
    purse=2,
    actions=(
        Action("local", gain=1),
        Action("international", gain=2, blockers=("businessman",)),
        Action("intrigue", cost=7, aimed=True),
        Action("holding", "businessman", gain=3),
        Action("pressure", "officer", cost=3, aimed=True, blockers=("activist",)),
        Action(
            "manipulate", "journalist", gain=2, aimed=True, blockers=("journalist", "politician")
        ),
        Action("network", "politician"),
    ),
    exchange=2,
    sides=(),
    duel=False,
)
ACTIONS = {action.verb: action for action in BASE.actions}
"""Those of the base game."""


def _with_duel(rules: RuleSet) -> RuleSet:
    return rules._replace(duel=True, purse=1)


def _with_inspector(rules: RuleSet) -> RuleSet:
    def recast(*characters: str) -> tuple[str, ...]:
        return tuple("inspector" if name == "politician" else name for name in characters)

    actions = (
        replace(action, claims=recast(action.claims)[0], blockers=recast(*action.blockers))
        for action in rules.actions
    )
    return rules._replace(
        characters=tuple(sorted(recast(*rules.characters))),
        actions=(*actions, Action("examine", "inspector", aimed=True)),
        exchange=1,
    )


def _with_factions(rules: RuleSet) -> RuleSet:
    actions = (
        Action("defect", cost=1, to_fund=True),
        Action("convert", cost=2, aimed=True, to_fund=True),
        Action("embezzle", NO_BUSINESSMAN),
    )
    return rules._replace(sides=SIDES, actions=rules.actions + actions)


OPTIONS = {"duel": _with_duel, "inspector": _with_inspector, "factions": _with_factions}


@cache
def rule_set(seats: int, options: tuple[str, ...] = ()) -> RuleSet:
    # Ruling: above six seats there is 8 gold a seat, as the base box has for six.
    rules = BASE._replace(copies=max(BASE.copies, (seats + 1) // 2), gold=max(BASE.gold, 8 * seats))
    for option, apply in OPTIONS.items():
        if option in options:
            rules = apply(rules)
    return rules


def is_true(claim: str, hand: tuple[str, ...]) -> bool:
    """Whether these face-down cards bear a claim out."""
    return "businessman" not in hand if claim == NO_BUSINESSMAN else claim in hand


def rivals(living: tuple[int, ...], sides: tuple[str, ...], seat: int) -> tuple[int, ...]:
    """Whom a seat may harm, and who may block it: the other side, or all others if none lives."""
    opposed = tuple(other for other in living if sides and sides[other] != sides[seat])
    return opposed or tuple(other for other in living if other != seat)
