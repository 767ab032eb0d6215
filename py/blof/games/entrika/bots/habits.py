"""Rules of thumb for the factions, shared by `easy` and the scripted styles."""

from blof.core.moves import Move
from blof.games.entrika.bots.notes import BUSINESSMAN, CLAIMED, EntrikaNotes
from blof.games.entrika.cards import NO_BUSINESSMAN
from blof.games.entrika.view import EntrikaView


def gain_by_turning(view: EntrikaView, move: Move) -> float:
    """How much safer a defection or a conversion leaves the viewer: next to 0 if no safer."""
    me = view.seat
    assert me is not None
    turned = me if move.target < 0 else move.target
    opposed = [seat for seat in view.living if view.sides[seat] != view.sides[me]]
    if turned == me:
        after = len(view.living) - 1 - len(opposed)
    else:
        after = len(opposed) + (-1 if turned in opposed else 1)
    # With everyone on one side, everyone is a rival.
    return max(len(view.rivals(me)) - (after or len(view.living) - 1), 0.01)


def suspect(view: EntrikaView, notes: EntrikaNotes) -> bool:
    """Whether the claim is an embezzlement by a seat that has claimed a businessman."""
    return view.claim == NO_BUSINESSMAN and notes.rows[view.claimant][CLAIMED + BUSINESSMAN] > 0
