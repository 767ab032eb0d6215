"""Time, and the app's one timer."""

from collections.abc import Callable
from math import ceil
from time import monotonic, time

import js
from pyodide.ffi import create_proxy


class BrowserClock:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = create_proxy(wake)
        self._timer = 0
        self._set, self._clear = js.setTimeout, js.clearTimeout

    def now(self) -> float:
        return monotonic()

    def date(self) -> float:
        return time()

    def wake_in(self, seconds: float | None) -> None:
        self._clear(self._timer)
        if seconds is not None:
            self._timer = self._set(self._wake, ceil(seconds * 1000))
