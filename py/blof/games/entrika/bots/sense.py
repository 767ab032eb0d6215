"""Common sense: the moves that no Entrika bot makes, whatever its level."""

from collections.abc import Mapping, Sequence

from blof.bots.reading import Reader
from blof.core.moves import PASS, Move, move
from blof.games.entrika.bots.notes import CARD, DISPROVED, STORY, EntrikaNotes
from blof.games.entrika.cards import ACTIONS, BASE, COPIES
from blof.games.entrika.view import EntrikaView

CHALLENGE = move("challenge")
PROVE = move("prove")
PATIENCE = 7
"""After this many laps with no card lost, bots only save up for an intrigue, so games end."""


class Sensible(Reader[EntrikaView, EntrikaNotes]):
    """What all of Entrika's bots share."""

    notes = EntrikaNotes

    def weigh(self, view: EntrikaView) -> Mapping[Move, float]:
        """The notes know only the base box. With any other, all moves weigh the same."""
        if (view.rules.actions, view.rules.copies) != (BASE.actions, BASE.copies):
            return dict.fromkeys(view.moves, 1 / len(view.moves))
        return super().weigh(view)

    def sensible(self, view: EntrikaView, notes: EntrikaNotes) -> Sequence[Move]:
        if view.step == "challenge":
            return _doubts(view, notes)
        if view.step == "move":
            return _turns(view, notes)
        if view.step == "block":
            return _blocks(view, notes)
        return (PROVE,) if PROVE in view.moves else view.moves


def unseen(view: EntrikaView, notes: EntrikaNotes, card: str) -> int:
    """At most how many copies of a character the other seats and the deck hold."""
    return COPIES - notes.face_up[CARD[card]] - view.hand.count(card)


def last_stand(view: EntrikaView) -> bool:
    """Whether the move being settled would take the viewer's last card."""
    action = view.action
    aimed = action is not None and action.verb == "pressure" and action.target == view.seat
    return aimed and len(view.hand) == 1


def _exposed(view: EntrikaView, notes: EntrikaNotes) -> list[str]:
    """The characters that the whole table knows the viewer does not hold."""
    assert view.seat is not None
    # A last card is fought for even with a lie that has been caught before.
    conceded = bytes(len(CARD)) if last_stand(view) else notes.rows[view.seat][DISPROVED:STORY]
    return [
        card
        for card, at in CARD.items()
        if notes.face_up[at] == COPIES or (conceded[at] and card not in view.hand)
    ]


def _turns(view: EntrikaView, notes: EntrikaNotes) -> Sequence[Move]:
    moves = view.moves
    if sum(view.held) - len(view.hand) == 1:
        winning = [move for move in moves if move.verb == "intrigue"]
        if winning:
            return winning
    if notes.quiet_laps >= PATIENCE:
        moves = tuple([move for move in moves if not _can_stall(move)])
    if exposed := _exposed(view, notes):
        moves = tuple([move for move in moves if ACTIONS[move.verb].claims not in exposed])
    return [move for move in moves if move.verb != "manipulate" or view.gold[move.target]]


def _can_stall(move: Move) -> bool:
    return move.verb == "network" or bool(ACTIONS[move.verb].blockers)


def _doubts(view: EntrikaView, notes: EntrikaNotes) -> Sequence[Move]:
    if not unseen(view, notes, view.claim):
        return (CHALLENGE,)
    if last_stand(view) and "activist" in _exposed(view, notes):
        return (CHALLENGE,)
    return view.moves


def _blocks(view: EntrikaView, notes: EntrikaNotes) -> Sequence[Move]:
    assert view.action is not None
    exposed = _exposed(view, notes)
    blocks = [move for move in view.moves if move != PASS and move.what not in exposed]
    if view.action.target != view.seat:
        return [*blocks, PASS]
    if view.action.verb == "manipulate" and not view.gold[view.action.target]:
        return (PASS,)
    if true := [move for move in blocks if move.what in view.hand]:
        return true
    return blocks if blocks and last_stand(view) else [*blocks, PASS]
