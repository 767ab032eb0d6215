"""Keeps a double tap, or a tap that lands as the screen changes, from playing a move."""

import re

from blof.ui.markup import Markup

GUARD_SECONDS = 0.35
# A disabled control is timed too, so that it works from the moment that it lights up.
_GUARDED = re.compile(r'data-do="([^"]*)"(?: data-play=""|[^>]* disabled="")')


class Guard:
    """Times each control by itself, so that one seat's tap never deafens another's pad."""

    def __init__(self) -> None:
        self._since: dict[str, float] = {}

    def watch(self, markup: Markup, now: float) -> None:
        self._since = {intent: self._since.get(intent, now) for intent in _GUARDED.findall(markup)}

    def reset(self) -> None:
        self._since.clear()

    def allows(self, intent: str, now: float) -> bool:
        if intent not in self._since:
            return True
        if now - self._since[intent] < GUARD_SECONDS:
            return False
        self._since[intent] = now
        return True
