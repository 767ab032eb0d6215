"""The count of three, and the two ways of answering on it: quick draw and ducking for real."""

from blof.core.events import NOBODY
from blof.games.guns.table.panel import Phase
from blof.games.guns.table.sealed import Sealed
from blof.games.guns.view import GunsView
from blof.ui.table import Host

BEAT_SECONDS = 0.6
THREE_SECONDS = 0.35
KEYS = tuple(zip("12345678", "asdfghjk", strict=True))
"""Each seat's keys in a quick draw: aim one seat further left or duck; further right or stand."""


class Count:
    """One count. A table makes a new one for each decision."""

    def __init__(self, host: Host[GunsView], sealed: Sealed) -> None:
        self.host, self.sealed = host, sealed
        self.phase: Phase = ""
        self.number = 0
        self.answers: dict[int, str] = {}
        """Given on three. They are never saved: an interrupted count is counted again."""
        self._presses: dict[int, int] = {}
        self._touch_lost = False

    @property
    def quick(self) -> bool:
        host = self.host
        return host.way == "table" and not host.instant and host.preference("draw") == "quick"

    @property
    def moment(self) -> float:
        return float(self.host.preference("moment"))

    @property
    def on_three(self) -> tuple[str, ...]:
        """The steps that people answer on three itself."""
        if self.host.way == "pass" and self.host.preference("courage") == "body":
            return ("courage",)
        return ("aim", "courage") if self.quick else ()

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.host.view(None).actors if seat in self.host.people]

    @property
    def caller(self) -> int:
        """The Godfather, or for a bot the next person clockwise."""
        view = self.host.view(None)
        people = (seat for seat in view.living if seat in self.host.people)
        return min(people, key=lambda seat: (seat - view.godfather) % view.seats, default=NOBODY)

    def offer(self) -> None:
        """Everyone is ready: wait for a person to start the count, or else start it."""
        host, view = self.host, self.host.view(None)
        needs_eyes = host.way == "pass" or self.quick or self.caller == view.godfather
        if host.way in ("table", "pass") and self.people and needs_eyes and not host.instant:
            self.phase = "call"
        else:
            self.start()

    def start(self) -> None:
        self.answers, self._presses, self._touch_lost = {}, {}, False
        self.phase, self.number = "counting", 0
        self._next()

    def answer(self, seat: int, move: str) -> None:
        """A quick draw's first tap is final."""
        if self.phase == "drawing":
            self.answers.setdefault(seat, move)

    def press(self, key: str) -> bool:
        seat = next((seat for seat in self.people if key.lower() in KEYS[seat]), NOBODY)
        if seat == NOBODY or self.phase != "drawing":
            return False
        view, first = self.host.view(None), key == KEYS[seat][0]
        if view.step == "courage":
            self.answer(seat, "duck" if first else "stand")
        elif seat in self._presses or seat not in self.answers:
            self._presses[seat] = self._presses.get(seat, 0) + (1 if first else -1)
            living = view.living
            target = living[(living.index(seat) + self._presses[seat]) % len(living)]
            self.answers[seat] = f"aim {target}"
        return True

    def mark(self, seat: int) -> None:
        if self.phase == "marking" and self.answers.pop(seat, None) is None:
            self.answers[seat] = "duck"

    def lose_touch(self) -> None:
        self._touch_lost = True

    def close(self) -> None:
        on_three = self.host.view(None).step in self.on_three
        answers, self.answers = self.answers, {}
        self.phase, self.number = "", 0
        self.sealed.close(answers if on_three else None)

    def _next(self) -> None:
        self.number += 1
        self.host.sound("count" if self.number < 3 else "three")
        on_three = self.people and self.host.view(None).step in self.on_three
        if self.number < 3:
            self.host.after(BEAT_SECONDS, self._next)
        elif not on_three:
            self.host.after(THREE_SECONDS, self.close)
        elif self.quick:
            self.phase = "drawing"
            self.host.alarm("draw", self.moment, self._end_draw)
        else:
            self.host.after(BEAT_SECONDS, self._ask_who_ducked)

    def _end_draw(self) -> None:
        # A system gesture swallows the touches after it, so a seat may have missed unfairly.
        if self._touch_lost and len(self.answers) < len(self.people):
            self.phase, self.number = "lost", 0
        else:
            self.close()

    def _ask_who_ducked(self) -> None:
        self.phase, self.number = "marking", 0
