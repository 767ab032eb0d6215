"""A bot of plain habits: it aims at the rich, counts the guns on it and collects sets."""

from collections.abc import Callable, Mapping
from math import comb, exp

from blof.bots import Bot
from blof.core.events import NOBODY
from blof.core.moves import PASS, Move
from blof.games.guns.cards import BANG, BULLETS, DESK, DOLLARS, LOOT, ROUNDS, TYPE
from blof.games.guns.scoring import DIAMOND_BONUS, gallery
from blof.games.guns.view import GunsView

Weights = dict[Move, float]

# What it would pay for things that are not money, in dollars.
A_WOUND = 9_000
A_LIFE = 120_000
A_BANG = 5_000
THE_DESK = 7_000


class Easy(Bot[GunsView]):
    """Puts a rough price on each move, and mostly plays the best."""

    def weigh(self, view: GunsView) -> Mapping[Move, float]:
        assert view.seat is not None
        if len(view.moves) == 1:
            return {view.moves[0]: 1}
        return HABITS[view.step](view, view.seat)


def mostly_best(prices: Mapping[Move, float], spread: float) -> Weights:
    """Weights that fall by e for each `spread` below the best. Blunders get none."""
    best = max(prices.values())
    behind = {move: (best - price) / spread for move, price in prices.items()}
    return {move: exp(-gap) for move, gap in behind.items() if gap < 4}


# Bullets


def bang_or_not(view: GunsView, chance: float) -> Weights:
    weights = {move: chance if move.what == BANG else 1 - chance for move in view.moves}
    return {move: weight for move, weight in weights.items() if weight > 0}


def load(view: GunsView, _seat: int) -> Weights:
    return bang_or_not(view, view.bangs / (view.bangs + view.clicks))


def reload(view: GunsView, seat: int) -> Weights:
    """A Bang is wasted on a target that is likely to duck anyway."""
    target = view.aims[seat]
    if target == NOBODY:
        return bang_or_not(view, 0)
    guns = len(view.aiming_at(target))
    if view.powers[target] == "lucky" and guns > 1:
        return bang_or_not(view, 0.1)
    return bang_or_not(view, 0.75 if guns == 1 else 0.25)


def part_with_a_click(view: GunsView, _seat: int) -> Weights:
    return bang_or_not(view, 0)


def bang_odds(view: GunsView, gunman: int) -> float:
    """How likely a gun is to hold a Bang, from those that its owner has shown and regained."""
    bangs = float(BULLETS[BANG])
    cards = ROUNDS
    for event in view.events:
        if event.seat != gunman:
            continue
        if event.kind in ("shot", "rob", "discard"):
            bangs -= event.what == BANG if event.what else bangs / cards
            bangs = max(bangs, 0)
            cards -= 1
        elif event.kind == "clip":
            bangs += event.amount
    if "hustler" in view.powers:
        bangs = max(bangs, 0.3)
    return min(bangs / max(cards, 1), 0.9)


def hustle(view: GunsView, _seat: int) -> Weights:
    return {move: 0.01 + bang_odds(view, move.target) ** 3 for move in view.moves}


# Guns


def aim(view: GunsView, seat: int) -> Weights:
    totals = [fortune.total for fortune in view.fortunes]
    weights = {}
    for move in view.moves:
        if (target := move.target) == NOBODY:
            continue
        weight = (0.5 + totals[target] / max(*totals, 1)) ** 2
        if lives(view, target) == 1:
            weight *= 3 if view.powers[seat] == "vulture" else 1.5
        if view.powers[target] == "lucky" and view.aiming_at(target):
            weight *= 0.1
        elif view.aims[target] == seat:
            weight *= 2
        weights[move] = weight
    return weights


def order(view: GunsView, seat: int) -> Weights:
    """Turn away the most dangerous gun on the Godfather; with none on it, leave well alone."""
    threats = {
        move: 0.05 + bang_odds(view, move.target)
        for move in view.moves
        if move != PASS and view.aims[move.target] == seat
    }
    return threats or {PASS: 1}


def lives(view: GunsView, seat: int) -> int:
    return view.fatal_wounds[seat] - view.wounds[seat]


def courage(view: GunsView, seat: int) -> Weights:
    duck, stand = view.moves
    power = view.powers[seat]
    hiding = 0.0
    if power == "stealthy" and "bill10" in view.table:
        hiding = DOLLARS["bill10"]
    elif power == "doctor" and view.wounds[seat]:
        hiding = injury(view, seat, 1) / 2
    guns = view.aiming_at(seat)
    if not guns and not hiding:
        return {stand: 1}
    # A gunman who ducks does not fire.
    danger = 0.8 * sum(bang_odds(view, gunman) for gunman in guns) / max(len(guns), 1)
    share = sum(price(view, seat, card) for card in view.table) / max(0.6 * len(view.living), 1.5)
    standing = 0.0
    for hits in range(len(guns) + 1):
        odds = comb(len(guns), hits) * danger**hits * (1 - danger) ** (len(guns) - hits)
        unhurt = not hits or (power == "lucky" and hits > 1)
        standing += odds * (share if unhurt else -injury(view, seat, hits))
    return mostly_best({duck: hiding, stand: standing}, 5_000)


def injury(view: GunsView, seat: int, wounds: int) -> float:
    """What it would pay not to take these wounds."""
    left = lives(view, seat) - wounds
    if left <= 0:
        return A_LIFE
    return A_WOUND * wounds * (ROUNDS - view.round) / 4 / left


def rob(view: GunsView, _seat: int) -> Weights:
    return {view.moves[0]: 1}


# Loot


def price(view: GunsView, seat: int, *shares: str) -> float:
    """What shares are worth to a seat, with the sets that they may grow into."""
    rounds_left = ROUNDS - view.round
    fortunes = view.fortunes
    paintings, diamonds = fortunes[seat].painting_cards, fortunes[seat].diamond_cards
    rival = max(f.diamond_cards for other, f in enumerate(fortunes) if other != seat)
    total = 0.0
    for share in shares:
        if share == "painting":
            now, later = (gallery(paintings + n + 1) - gallery(paintings + n) for n in (0, 1))
            total += now + (later - now) * rounds_left / ROUNDS
            paintings += 1
        elif TYPE[share] == "diamond":
            # Taking the lead wins the bonus, and drawing level takes it from a rival.
            race = {0: 0.9, 1: 0.3, -1: 0.4}.get(diamonds - rival, 0.05)
            total += DOLLARS[share] + DIAMOND_BONUS * race * (view.round + 1) / (ROUNDS + 1)
            diamonds += 1
        elif share == "kit":
            total += A_WOUND * view.wounds[seat] * min(rounds_left, 3) / lives(view, seat) / 1.5
        elif share in ("clip", DESK):
            total += (A_BANG if share == "clip" else THE_DESK) * bool(rounds_left)
        else:
            total += DOLLARS[share]
    return total


def take(view: GunsView, seat: int) -> Weights:
    alone = {share: price(view, seat, share) for share in {*view.table, DESK}}
    ranked = sorted((alone[card] for card in view.table), reverse=True)
    later_shares = sum(ranked[len(view.sharers) :: len(view.sharers)])
    prices = {}
    for move in view.moves:
        if move.verb == "junk":
            unseen = zip(LOOT, view.undealt, strict=True)
            average = sum(n * price(view, seat, card) for card, n in unseen) / sum(view.undealt)
            prices[move] = average + alone[move.what] / 20
        elif len(move.names) == 2:
            prices[move] = price(view, seat, *move.names) - later_shares
        else:
            prices[move] = alone[move.what]
    return mostly_best(prices, 1_500)


def ban(view: GunsView, seat: int) -> Weights:
    """Ban a pick when the picker's next best is much worse, or the Dictator wants it."""
    assert view.pick is not None
    picker = view.picker
    prices = {PASS: 8_000.0 if len(view.table) > len(view.sharers) else 2_000.0}
    for move in view.moves[:-1]:
        share = next(share for share in view.pick.names if TYPE[share] == move.what)
        rest = [price(view, picker, card) for card in set(view.table) if TYPE[card] != move.what]
        loss = price(view, picker, share) - max(rest, default=0)
        prices[move] = loss + (price(view, seat, share) / 3 if view.sharers[0] == seat else 0)
    return mostly_best(prices, 1_500)


HABITS: dict[str, Callable[[GunsView, int], Weights]] = {
    "hustle": hustle,
    "give": part_with_a_click,
    "load": load,
    "aim": aim,
    "kid": aim,
    "reload": reload,
    "order": order,
    "obey": aim,
    "courage": courage,
    "rob": rob,
    "discard": part_with_a_click,
    "take": take,
    "ban": ban,
}
