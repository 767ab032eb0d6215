"""Common sense: the moves that no bot of Ca$h 'n Guns makes, whatever its level."""

from collections.abc import Sequence
from functools import lru_cache

from blof.bots.reading import Reader
from blof.core.moves import Move, move
from blof.games.guns.bots.notes import GunsNotes
from blof.games.guns.bots.prices import FACE, for_ducking
from blof.games.guns.cards import DESK, ROUNDS, TYPE
from blof.games.guns.view import GunsView

STAND = move("stand")


class Sensible(Reader[GunsView, GunsNotes]):
    """What all of the game's bots share."""

    notes = GunsNotes

    def sensible(self, view: GunsView, notes: GunsNotes) -> Sequence[Move]:
        assert view.seat is not None
        if view.step == "take":
            if view.round == ROUNDS:
                return _picks(view.moves, view.table, ("clip", "kit", DESK))
            wounded = any(view.wounds[seat] for seat in view.living)
            return _picks(view.moves, view.table, () if wounded else ("kit",))
        if view.step == "courage":
            threatened = any(notes.bang_odds[gunman] for gunman in view.aiming_at(view.seat))
            return view.moves if threatened or for_ducking(view, view.seat) else (STAND,)
        if view.step == "rob":
            return view.moves[:1]
        return [move for move in view.moves if move != "late"]


@lru_cache(256)
def _picks(moves: tuple[Move, ...], table: tuple[str, ...], idle: tuple[str, ...]) -> list[Move]:
    """Never a small bill or diamond before a bigger, nor an idle share before a useful one."""
    picks = [pick for pick in moves if pick.verb == "junk" or not _outbid(pick.names, table)]
    useful = [pick for pick in picks if pick.verb == "junk" or set(pick.names).isdisjoint(idle)]
    return useful or picks


def _outbid(shares: tuple[str, ...], table: tuple[str, ...]) -> bool:
    for share in shares:
        if share != DESK:
            for card in table:
                bigger = FACE[card] > FACE[share] and TYPE[card] == TYPE[share]
                if bigger and table.count(card) > shares.count(card):
                    return True
    return False
