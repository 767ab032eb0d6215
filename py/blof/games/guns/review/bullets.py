"""The bullets that a seat's rivals may hold, by counting those that it has seen."""

from blof.core.events import Event
from blof.core.moves import move
from blof.games.guns.cards import BANG, BULLETS, CLICK
from blof.games.guns.rules import Guns
from blof.games.guns.view import GunsView
from blof.review.luck import Luck

LOADS = (move("load", BANG), move("load", CLICK))


class Bullets:
    """A bullet that was never shown is as likely to be in the gun as in the hand or discarded."""

    def __init__(self, view: GunsView) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.unshown = [sum(BULLETS.values())] * view.seats
        self.bangs = [float(BULLETS[BANG])] * view.seats
        """How many of each seat's unshown bullets are Bangs, on average."""
        self.exact = [True] * view.seats
        """Whether that is certain, as it is until a swap with the Hustler, or a clip."""
        for event in view.events:
            self._hear(event)

    def chance(self, seat: int) -> float:
        """That one of a rival's unshown bullets is a Bang."""
        unshown = self.unshown[seat]
        doubt = 0 if self.exact[seat] else 0.1
        return max(doubt, min(self.bangs[seat] / unshown, 1 - doubt)) if unshown else 0

    def redeal(self, game: Guns, luck: Luck) -> None:
        view = self.view
        held = view.bangs + (view.loaded == BANG) + (view.drawn == BANG)
        for seat in view.living:
            if seat == self.seat:
                continue
            unshown = self.unshown[seat]
            bangs = int(self.chance(seat) * unshown + luck.share(("bangs", seat)))
            dealt = []
            for place in range(view.armed[seat] + view.held[seat]):
                dealt.append(BANG if luck.share((seat, place)) * unshown < bangs else CLICK)
                bangs, unshown = bangs - (dealt[-1] == BANG), unshown - 1
            held += dealt.count(BANG)
            game.loaded[seat] = dealt.pop(0) if view.armed[seat] else ""
            game.bangs[seat], game.clicks[seat] = dealt.count(BANG), dealt.count(CLICK)
            if view.step == "load":
                game.asked[seat] = tuple(m for m in LOADS if m.what in dealt)
        hidden = BULLETS[BANG] * view.seats - view.face_up[0] - held
        hidden = max(0, min(hidden, view.face_down))
        game.face_down = {BANG: hidden, CLICK: view.face_down - hidden}
        game.buried = dict.fromkeys(BULLETS, 0)

    def _hear(self, event: Event) -> None:
        seat = event.seat
        if event.kind in ("shot", "rob"):
            self.unshown[seat] -= 1
            self.bangs[seat] -= event.what == BANG
        elif event.kind == "clip" and event.amount:
            # It drops a Click if it can, which nearly always it can.
            self.bangs[seat] += 1
            self.exact[seat] = False
        elif event.kind in ("draw", "give"):
            giver, taker = (event.target, seat) if event.kind == "draw" else (seat, event.target)
            bang = event.what == BANG if event.what else self.chance(giver)
            if event.kind == "give" and not event.what:
                bang /= 4  # A Hustler keeps its Bangs.
            self.bangs[giver] -= bang
            self.bangs[taker] += bang
            self.exact[giver] = self.exact[taker] = False
