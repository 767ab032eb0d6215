"""A bot of plain habits: mostly honest, with a bluff or a challenge now and then."""

from collections.abc import Mapping

from blof.bots import Bot
from blof.core.moves import PASS, Move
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


class Easy(Bot[EntrikaView]):
    """Weighs each move by itself."""

    def weigh(self, view: EntrikaView) -> Mapping[Move, float]:
        if "prove" in view.moves:
            return {view.moves[0]: 1}
        weights = {move: self._weight(view, move) for move in view.moves}
        return {move: weight for move, weight in weights.items() if weight} or {view.moves[0]: 1}

    def _weight(self, view: EntrikaView, move: Move) -> float:
        doomed = view.action == f"pressure {view.seat}" and len(view.hand) == 1
        if move.verb in ACTIONS:
            action = ACTIONS[move.verb]
            weight = APPEAL[move.verb] * self._nerve(view, action.claims)
            if move.verb == "manipulate":
                weight *= min(view.gold[move.target], 2) / 2
            return weight / (len(view.living) - 1) if action.aimed else weight
        if move.verb == "block":
            return 30 if move.what in view.hand else 2 * self._nerve(view, move.what)
        if move.verb == "challenge":
            if view.face_down(view.claim) == view.hand.count(view.claim):
                return 1000
            if doomed and "activist" not in view.hand:
                return 1
            return DOUBT * len(view.hand) / (len(view.living) - 1)
        if move == PASS:
            can_block_later = view.step == "challenge" and view.face_down("activist") > 0
            return 0 if doomed and not can_block_later else 1
        worth = sum(WORTH[card] / view.hand.count(card) if view.hand else WORTH[card] for card in move.names)
        return worth if move.verb == "pick" else worth**-4

    @staticmethod
    def _nerve(view: EntrikaView, character: str) -> float:
        if not character or character in view.hand:
            return 1
        return BLUFF if view.face_down(character) else 0
