"""Dragging one control onto another."""

from collections.abc import Callable
from math import dist
from typing import Any

import js
from pyodide.ffi import create_proxy

from blof.browser.ffi import listen

SLOP_PIXELS = 10


class Dragging:
    """A control with `data-drag`, dropped on `data-drop="3"`, sends its intent with the value 3.

    The control follows the finger without a new frame. Meanwhile it has `data-dragged`, and the
    place under the finger has `data-over`.
    """

    def __init__(self, root: Any, dropped: Callable[[str, str], None]) -> None:
        self._dropped = dropped
        self._held: Any = None
        self._over: Any = None
        self._pointer, self._start = 0, (0.0, 0.0)
        self._follower = create_proxy(self._move)
        self.moved = False
        """Whether the latest touch was a drag, so that its click is no tap."""
        listen(root, "pointerdown", self._down)
        listen(js, "pointerup", self._up)
        listen(js, "pointercancel", self._up)

    def _down(self, event: Any) -> None:
        if self._held:
            return
        self.moved = False
        if not event.button and (held := event.target.closest("[data-drag]")):
            self._held, self._pointer, self._start = held, event.pointerId, (event.x, event.y)
            # Only now, or every movement of a mouse would call Python.
            js.addEventListener("pointermove", self._follower)

    def _move(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        x, y = event.x, event.y
        self.moved |= dist((x, y), self._start) > SLOP_PIXELS
        if self.moved:
            self._held.toggleAttribute("data-dragged", True)
            self._held.style.translate = f"{x - self._start[0]}px {y - self._start[1]}px"
            under = (it for it in js.document.elementsFromPoint(x, y) if it != self._held)
            self._hover(next((it for it in under if it.hasAttribute("data-drop")), None))

    def _hover(self, place: Any) -> None:
        for element, over in ((self._over, False), (place, True)):
            if element:
                element.toggleAttribute("data-over", over)
        self._over = place

    def _up(self, event: Any) -> None:
        if not self._held or event.pointerId != self._pointer:
            return
        js.removeEventListener("pointermove", self._follower)
        held, place, self._held = self._held, self._over, None
        held.removeAttribute("data-dragged")
        held.style.translate = ""
        self._hover(None)
        if place and event.type == "pointerup" and held.isConnected:
            self._dropped(held.getAttribute("data-do"), place.getAttribute("data-drop"))
