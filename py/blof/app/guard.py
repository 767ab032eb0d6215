"""Decides whether a tap was meant: not if it is stale, doubled, or lands as the screen changes."""

from collections.abc import Sequence
from itertools import repeat
from math import dist
from operator import attrgetter
from typing import NamedTuple

from blof.ui.controls import Control

GUARD_SECONDS = 0.35
FINGER_PIXELS = 30

Spot = tuple[float, float]


class _Tap(NamedTuple):
    time: float
    intent: str
    spot: Spot | None


class Guard:
    """Times each control and each spot by itself, so one seat's tap never deafens another's pad."""

    def __init__(self) -> None:
        self._controls: dict[str, Control] = {}
        self._since: dict[str, float] = {}
        self._taps: list[_Tap] = []

    def watch(self, controls: Sequence[Control], now: float) -> None:
        """Disabled controls are timed too, so that one works from the moment that it lights up."""
        enabled_last = [*controls, *filter(attrgetter("enabled"), controls)]
        self._controls = dict(
            zip(map(attrgetter("intent"), enabled_last), enabled_last, strict=True)
        )
        since = map(self._since.get, self._controls, repeat(now))
        self._since = dict(zip(self._controls, since, strict=True))

    def reset(self) -> None:
        """Everything has moved."""
        self._since.clear()

    def offers(self, intent: str) -> bool:
        return intent in self._controls and self._controls[intent].enabled

    def plays(self, intent: str) -> bool:
        return intent in self._controls and self._controls[intent].plays

    def allows(self, intent: str, spot: Spot | None, now: float) -> bool:
        """`spot` is where a finger landed. A link has no intent, and a key no spot."""
        control = self._controls.get(intent)
        if control and control.repeats:
            return True
        if control and control.guarded and now - self._since.get(intent, now) < GUARD_SECONDS:
            return False
        self._taps = [tap for tap in self._taps if now - tap.time < GUARD_SECONDS]
        if any(self._doubles(tap, intent, spot) for tap in self._taps):
            return False
        self._taps.append(_Tap(now, intent, spot))
        return True

    def _doubles(self, earlier: _Tap, intent: str, spot: Spot | None) -> bool:
        if spot and earlier.spot:
            return dist(spot, earlier.spot) < FINGER_PIXELS
        # With no spot to go by, a control that the first tap brought up may lie in its place.
        return intent == earlier.intent or self._since.get(intent, -1) >= earlier.time
