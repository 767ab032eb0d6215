"""What an attentive player notes in Ca$h 'n Guns: each seat's bullets and its habits."""

from blof.bots.reading import Notes
from blof.core.events import NOBODY, Event
from blof.games.guns.cards import BANG, BULLETS, CLICK

# A seat's row. First its bullets: those that it has not shown, and how they came and went.
BANGS, CLICKS, HIDDEN, HUSTLED, BANGS_SHOWN = range(5)
# Then how often it stood and ducked, with one gun on it and with more.
STOOD_ONE, DUCKED_ONE, STOOD_MORE, DUCKED_MORE = range(5, 9)
KEPT_TARGET = 9  # it aimed at the same seat as in the round before
AIMED_BACK = 10  # it aimed at a seat that aimed at it in the round before
ROW = 11


class GunsNotes(Notes):
    """A bullet discarded face down might be any that its owner has not shown."""

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self.rows = [bytearray(ROW) for _ in range(seats)]
        for row in self.rows:
            row[BANGS], row[CLICKS] = BULLETS[BANG], BULLETS[CLICK]
        self.attacks = [[0] * seats for _ in range(seats)]
        """How often each seat has aimed at each other."""
        self.aims = [NOBODY] * seats
        self.last_aims = self.aims
        self.bang_odds = [BULLETS[BANG] / sum(BULLETS.values())] * seats
        """For each seat, the share of Bangs among the bullets that it may hold."""

    def hear(self, event: Event) -> None:
        if handler := HANDLERS.get(event.kind):
            handler(self, event)

    def ducks(self, seat: int) -> float:
        """An estimate of how often a seat ducks with a gun on it."""
        row = self.rows[seat]
        ducked = row[DUCKED_ONE] + row[DUCKED_MORE]
        return (ducked + 0.6) / (ducked + row[STOOD_ONE] + row[STOOD_MORE] + 2)

    def _on_round(self, _event: Event) -> None:
        self.last_aims, self.aims = self.aims, [NOBODY] * self.seats

    def _on_aim(self, event: Event) -> None:
        seat, target = event.seat, event.target
        self.aims[seat] = target
        if event.what != "order":
            self.attacks[seat][target] += 1
            self.rows[seat][KEPT_TARGET] += self.last_aims[seat] == target
            self.rows[seat][AIMED_BACK] += self.last_aims[target] == seat

    def _on_stance(self, event: Event) -> None:
        if guns := self.aims.count(event.seat):
            stood = STOOD_ONE if guns == 1 else STOOD_MORE
            self.rows[event.seat][stood + (event.kind == "duck")] += 1

    def _on_shot(self, event: Event) -> None:
        bang = event.what == BANG
        self.rows[event.seat][BANGS_SHOWN] += bang
        self._count(event.seat, -bang, -(not bang))

    def _on_discard(self, event: Event) -> None:
        self.rows[event.seat][HIDDEN] += 1

    def _on_clip(self, event: Event) -> None:
        if event.amount:
            self._count(event.seat, 1, -1)

    def _on_hustle(self, event: Event) -> None:
        for seat in (event.seat, event.target):
            self.rows[seat][HUSTLED] += 1
            self._count(seat, 0, 0)

    def _count(self, seat: int, bangs: int, clicks: int) -> None:
        row = self.rows[seat]
        row[BANGS], row[CLICKS] = max(row[BANGS] + bangs, 0), max(row[CLICKS] + clicks, 0)
        # After a swap with the Hustler, nothing about a hand is certain.
        doubt = 0.3 if row[HUSTLED] else 0
        self.bang_odds[seat] = (row[BANGS] + doubt) / (row[BANGS] + row[CLICKS] + 2 * doubt or 1)


HANDLERS = {
    "round": GunsNotes._on_round,
    "aim": GunsNotes._on_aim,
    "duck": GunsNotes._on_stance,
    "stand": GunsNotes._on_stance,
    "shot": GunsNotes._on_shot,
    "rob": GunsNotes._on_shot,
    "discard": GunsNotes._on_discard,
    "clip": GunsNotes._on_clip,
    "hustle": GunsNotes._on_hustle,
}
