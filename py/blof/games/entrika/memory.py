"""What an attentive onlooker remembers of each seat."""

from typing import NamedTuple

from blof.games.entrika.cards import NO_BUSINESSMAN
from blof.games.entrika.view import EntrikaView


class Mark(NamedTuple):
    claim: str
    conceded: bool = False


def marks(view: EntrikaView) -> list[tuple[Mark, ...]]:
    """By seat, what it has claimed since it last drew a card, and what it did not stand by.

    A claim goes when the character turns face up in that hand. A concession stays.
    """
    claims: list[dict[str, bool]] = [{} for _ in range(view.seats)]
    claim_of = {action.verb: action.claims for action in view.rules.actions}
    for kind, seat, _target, what, _amount in view.events:
        if kind == "move" and claim_of[what]:
            claims[seat].setdefault(claim_of[what], False)
        elif kind == "block":
            claims[seat].setdefault(what, False)
        elif kind == "concede":
            claims[seat][what] = True
        elif kind == "lose" and not claims[seat].get(what):
            claims[seat].pop(what, None)
        elif kind in ("draw", "out"):
            claims[seat].clear()
    return [tuple(map(Mark._make, claimed.items())) for claimed in claims]


def must_be_false(view: EntrikaView) -> bool:
    """Whether the viewer can see, or has been shown, enough to refute the latest claim."""
    seen = view.seen[view.claimant]
    if view.claim == NO_BUSINESSMAN:
        return "businessman" in seen
    if view.claim in seen:
        return False
    known = view.hand.count(view.claim) + sum(cards.count(view.claim) for cards in view.seen)
    return known >= view.face_down(view.claim) or len(seen) == view.held[view.claimant]
