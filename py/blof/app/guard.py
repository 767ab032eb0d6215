"""Decides whether a tap was meant: not if it is stale, doubled, or lands as the screen changes."""

from collections.abc import Iterable
from math import dist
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

    def watch(self, controls: Iterable[Control], now: float) -> None:
        """Disabled controls are timed too, so that one works from the moment that it lights up."""
        self._controls = {}
        for control in controls:
            if control.enabled or control.intent not in self._controls:
                self._controls[control.intent] = control
        self._since = {intent: self._since.get(intent, now) for intent in self._controls}

    def reset(self) -> None:
        """Everything has moved."""
        self._since.clear()

    def offers(self, intent: str) -> bool:
        return intent in self._controls and self._controls[intent].enabled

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
