"""Games of Ca$h 'n Guns set up part-way, and the steps of a round in a line each."""

from blof.games.guns import steps
from blof.games.guns.powers import POWERS
from blof.games.guns.rules import Guns
from playing import play

CASH = "bill5 bill5 bill5 bill10 bill10 bill10 bill20 bill20"


def staged(seats=4, first=0, *, powers=(), wounds=(), loot=(), bangs=(), round_=1):
    """A game at the start of a round. Powers, wounds, loot and Bangs are given by seat."""

    class Staged(Guns):
        def _set_up(self):
            self.lay_table()
            self.round = round_
            for seat in range(seats):
                self.bangs[seat] = min(dict(bangs).get(seat, 3), 9 - round_)
                self.clicks[seat] = 9 - round_ - self.bangs[seat]
                self.wounds[seat] = dict(wounds).get(seat, 0)
                self.loot[seat] = tuple(dict(loot).get(seat, "").split())
            for seat, name in dict(powers).items():
                self.powers[seat] = POWERS[name]
            self.then((steps.wake_powers,), (steps.start_round,))

    return Staged(seats, first)


def deal(game, cards=CASH):
    """Lay out these cards, and make them up to eight with $5,000 bills."""
    for card in (cards.split() + ["bill5"] * 8)[:8]:
        play(game, f"* loot {card}")
    return game


def load(game, *bangs):
    """These seats load a Bang, and the rest a Click if they have one."""
    for seat in game.actors():
        game.play(seat, "load bang" if seat in bangs else game.moves(seat)[-1])
    return game


def aim(game, aims=()):
    """These seats aim at those, and the rest are late."""
    for seat in game.actors():
        game.play(seat, f"aim {aims[seat]}" if seat in aims else "late")
    return game


def courage(game, *ducks):
    """The Godfather gives no order; these seats duck, and the rest stand."""
    if asked(game)[0] == "order":
        game.play(game.actors()[0], "pass")
    for seat in game.actors():
        game.play(seat, "duck" if seat in ducks else "stand")
    return game


def stand_off(game, cards=CASH, *, bangs=(), aims=(), ducks=()):
    """Play a round up to its effects."""
    return courage(aim(load(deal(game, cards), *bangs), aims), *ducks)


def share_out(game):
    """Finish the split: each sharer takes the first share on offer."""
    while asked(game)[0] in ("take", "ban"):
        (seat,) = game.actors()
        game.play(seat, "pass" if asked(game)[0] == "ban" else game.moves(seat)[0])
    return game


def asked(game):
    """The step, then who is asked."""
    return (game.view(None).step, *game.actors())


def told(game, kind, seat=None):
    """The events of one kind, as a seat heard them."""
    return [event for event in game.view(seat).events if event.kind == kind]


def hand(game, seat):
    """A seat's Bangs and Clicks."""
    summary = game.summary()
    return summary["bangs"][seat], summary["clicks"][seat]
