"""A bot of plain habits: mostly honest, with a bluff or a challenge now and then."""

from collections.abc import Sequence

from blof.core.moves import PASS, Move
from blof.games.entrika.bots.notes import CAUGHT, EntrikaNotes
from blof.games.entrika.bots.sense import Sensible, last_stand
from blof.games.entrika.cards import ACTIONS
from blof.games.entrika.view import EntrikaView

WORTH = {"businessman": 5, "officer": 4, "journalist": 4, "activist": 3, "politician": 2}
APPEAL = {
    "local": 1.0,
    "international": 1.5,
    "intrigue": 40.0,
    "holding": 10.0,
    "pressure": 14.0,
    "manipulate": 7.0,
    "network": 2.0,
}
BLUFF = 0.1
DOUBT = 0.12


class Easy(Sensible):
    """Weighs each move by itself. Of the past, it only minds who has been caught lying."""

    def judge(
        self, view: EntrikaView, notes: EntrikaNotes, moves: Sequence[Move]
    ) -> Sequence[float]:
        return [self._weight(view, notes, move) for move in moves]

    def _weight(self, view: EntrikaView, notes: EntrikaNotes, move: Move) -> float:
        rivals = len(view.living) - 1
        if move.verb in ACTIONS:
            action = ACTIONS[move.verb]
            weight = APPEAL[move.verb]
            if action.claims and action.claims not in view.hand:
                weight *= BLUFF
            if move.verb == "manipulate":
                weight *= min(view.gold[move.target], 2) / 2
            return weight / rivals if action.aimed else weight
        if move.verb == "block":
            return 30 if move.what in view.hand else 2 * BLUFF
        if move.verb == "challenge":
            if last_stand(view):
                return "activist" not in view.hand
            return DOUBT * len(view.hand) * (1 + notes.rows[view.claimant][CAUGHT]) / rivals
        if move == PASS:
            return 1
        if move.verb == "pick":
            return WORTH[move.what]
        return sum(WORTH[card] / view.hand.count(card) for card in move.names) ** -4
