"""The hands that a seat's rivals may hold, and how likely each is."""

from collections import Counter
from functools import cached_property
from itertools import combinations_with_replacement
from math import comb, prod

from blof.core.events import NOBODY, Event
from blof.games.entrika.bots.notes import CARD
from blof.games.entrika.bots.trained import Hard
from blof.games.entrika.cards import is_true
from blof.games.entrika.choices import Hand
from blof.games.entrika.rules import Entrika
from blof.games.entrika.view import EntrikaView
from blof.review.luck import Luck

FITTING_ROUNDS = 4
SUREST = 0.98
"""A guess is never taken for a certainty."""

Pool = dict[str, int]


class Hands:
    """Counting says which hands are possible. The expert's guesses say which are likely."""

    def __init__(self, view: EntrikaView, expert: Hard) -> None:
        assert view.seat is not None
        self.view, self.seat, self._expert = view, view.seat, expert
        clockwise = [*range(view.seat + 1, view.seats), *range(view.seat)]
        self.rivals = [seat for seat in clockwise if seat in view.living]
        self.in_deck = _still_in_deck(view)
        self.pools = self._pools()
        """The cards that the seat cannot place. A duel has a pool for each pick of the rival's."""

    def chance(self, seat: int, claim: str) -> float:
        """How likely a rival's hand is to bear a claim out. 0 and 1 are certain."""
        weights = self._weights(seat, self.pools, self._factors[seat])
        true = sum(weight for (_pick, hand), weight in weights.items() if is_true(claim, hand))
        return true / sum(weights.values())

    def redeal(self, game: Entrika, luck: Luck) -> None:
        view = self.view
        if view.step == "pick":
            return
        pools = self.pools
        for seat in sorted(self.rivals, key=lambda seat: seat != view.claimant):
            weights = self._weights(seat, pools, self._factors[seat])
            pick, game.hands[seat] = luck.pick(("hand", seat), weights)
            drawn = Counter(game.hands[seat]) - Counter(view.seen[seat])
            pools = {pick: {card: left - drawn[card] for card, left in pools[pick].items()}}
            if pick:
                game._secrets.append((seat, (seat,), Event("pick", seat, NOBODY, pick)))
        (pool,) = pools.values()
        game.deck = {card: left + self.in_deck.count(card) for card, left in pool.items()}
        game.seen = tuple(sight for sight in game.seen if self.seat in sight[:2])

    def _pools(self) -> dict[str, Pool]:
        view, rules = self.view, self.view.rules
        placed = Counter(view.hand + self.in_deck + sum(view.lost + view.seen, ()))
        if not view.duel or view.step == "pick":
            return {"": {card: rules.copies - placed[card] for card in rules.characters}}
        own = view.events[self.seat].what
        pools = {
            pick: {c: 1 + (c == own) + (c == pick) - placed[c] for c in rules.characters}
            for pick in rules.characters
        }
        return {pick: pool for pick, pool in pools.items() if min(pool.values()) >= 0}

    def _weights(
        self, seat: int, pools: dict[str, Pool], factors: dict[str, float]
    ) -> dict[tuple[str, Hand], float]:
        """By pick and hand, with those that bear out the claim on the table kept together."""
        seen, weights = self.view.seen[seat], {}
        for pick, pool in pools.items():
            for cards in combinations_with_replacement(pool, self.view.held[seat] - len(seen)):
                kinds = dict.fromkeys(cards)
                if ways := prod([comb(pool[c], cards.count(c)) * factors[c] for c in kinds]):
                    weights[pick, tuple(sorted(cards + seen))] = ways
        claim = self.view.claim
        return dict(sorted(weights.items(), key=lambda item: is_true(claim, item[0][1])))

    @cached_property
    def _factors(self) -> dict[int, dict[str, float]]:
        """For each rival, what holding a character multiplies a hand's odds by."""
        guesses = self._expert.guesses(self.view)
        return {seat: self._fit(seat, row) for seat, row in zip(self.rivals, guesses, strict=True)}

    def _fit(self, seat: int, guesses: list[float]) -> dict[str, float]:
        """Scale the counted odds until each character is about as likely as it was guessed."""
        factors = dict.fromkeys(self.view.rules.characters, 1.0)
        weights = self._weights(seat, self.pools, factors)
        for card in [*factors] * FITTING_ROUNDS:
            holding = [key for key in weights if card in key[1]]
            if 0 < len(holding) < len(weights):
                held = sum([weights[key] for key in holding])
                guess = max(1 - SUREST, min(guesses[CARD[card]], SUREST))
                factor = guess / (1 - guess) * (sum(weights.values()) - held) / held
                factors[card] *= factor
                for key in holding:
                    weights[key] *= factor
        return factors


def _still_in_deck(view: EntrikaView) -> Hand:
    """The cards that the viewer returned, if nobody has drawn since."""
    for event in reversed(view.events):
        if event.kind in ("draw", "return"):
            return tuple(event.what.split()) if event.kind == "return" else ()
    return ()
