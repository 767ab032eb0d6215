"""Changes the page into new markup, touching only what differs.

Frames are compared here, as strings, so an unchanged part costs no call into the browser. A library
such as morphdom has to parse and walk the whole page, which is a third of a tap's time.
"""

from collections import Counter, deque
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from blof.ui.markup import NOTHING, Markup, attributes_of, children_of, key_of, unescape


class Patcher:
    def __init__(self, root: Any) -> None:
        self._root = _Node(NOTHING, root)

    def patch(self, markup: Markup) -> None:
        self._root.fill([markup])
        if ' data-field="' in markup:
            # Once a field has been used, what it shows no longer follows its attribute.
            for field in self._root.element.querySelectorAll("[data-field]"):
                if field.value != (value := field.getAttribute("value")):
                    field.value = value


class _Node:
    """An element or a text on the page. Its children are looked up when one first changes."""

    __slots__ = ("_children", "_nodes", "element", "key", "markup")

    def __init__(self, markup: str, element: Any) -> None:
        self.markup, self.key, self.element = markup, key_of(markup), element
        self._nodes: Any = None
        self._children: list[_Node] = []

    def fill(self, parts: Sequence[str]) -> None:
        """Children that stay are not taken out: that would restart animations and drop focus."""
        wanted, shown = children_of(parts), self._shown()
        if len(wanted) == len(shown):
            changed = [
                pair for pair in zip(shown, wanted, strict=True) if pair[0].markup != pair[1]
            ]
            if all(child.key == key_of(markup) for child, markup in changed):
                for child, markup in changed:
                    child.change(markup)
                return
        self._rearrange(deque(shown), wanted)

    def change(self, wanted: str) -> None:
        shown = self.markup
        if isinstance(shown, Markup) and isinstance(wanted, Markup):
            if shown.opening != wanted.opening:
                _set_attributes(self.element, shown.opening, wanted.opening)
            if shown.parts != wanted.parts:
                self.fill(wanted.parts)
        else:
            self.element.data = unescape(wanted)
        self.markup = wanted

    def _rearrange(self, waiting: deque["_Node"], wanted: list[str]) -> None:
        keys = list(map(key_of, wanted))
        placed: list[_Node] = []
        to_come, named = Counter(keys), {node.key for node in waiting if node.key.id}
        for markup, key in zip(wanted, keys, strict=True):
            # A child stays if a partner may come, unless it has no id and holds up one that has.
            while waiting and not (
                to_come[first := waiting[0].key] and (first.id or key not in named)
            ):
                waiting.popleft().element.remove()
            if not waiting:
                placed += self._append(wanted[len(placed) :])
                break
            if waiting[0].key == key:
                child = waiting.popleft()
            elif key in named:
                child = next(node for node in waiting if node.key == key)
                waiting.remove(child)
                waiting[0].element.before(child.element)
            else:
                child = self._insert(markup, waiting[0].element)
            to_come[key] -= 1
            named.discard(key)
            placed.append(child)
            if child.markup != markup:
                child.change(markup)
        for child in waiting:
            child.element.remove()
        self._children = placed

    def _shown(self) -> list["_Node"]:
        if self._nodes is None:
            assert isinstance(self.markup, Markup)
            self._nodes = self.element.childNodes
            self._children = self._last(children_of(self.markup.parts))
        texts_stay = all(it.element.parentNode for it in self._children if not it.key.tag)
        # A browser extension, such as a translator, may have added or replaced a node.
        if self._nodes.length != len(self._children) or not texts_stay:
            self.element.replaceChildren()
            self._children = []
        return self._children

    def _last(self, children: Sequence[str]) -> list["_Node"]:
        """Nodes for the element's last children, which these were parsed into."""
        nodes, first = self._nodes, self._nodes.length - len(children)
        return [_Node(it, nodes[at]) for at, it in enumerate(children, first) if at >= 0]

    def _insert(self, markup: str, before: Any) -> "_Node":
        # A range parses as this element would, so that what goes into an SVG is SVG.
        inside = self.element.ownerDocument.createRange()
        inside.selectNodeContents(self.element)
        before.before(inside.createContextualFragment(markup))
        self._apply_css(markup)
        return _Node(markup, before.previousSibling)

    def _append(self, children: Sequence[str]) -> list["_Node"]:
        html = "".join(children)
        self.element.insertAdjacentHTML("beforeend", html)
        self._apply_css(html)
        return self._last(children)

    def _apply_css(self, html: str) -> None:
        """The security policy refuses `style` in markup, so `data-css` goes through the CSSOM."""
        if ' data-css="' in html:
            for element in self.element.querySelectorAll("[data-css]:not([style])"):
                element.style = element.getAttribute("data-css")


def _set_attributes(element: Any, old_tag: str, new_tag: str) -> None:
    for name, value in _changes(old_tag, new_tag):
        if value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, value)
        if name == "data-css" and value is None:
            element.removeAttribute("style")
        elif name == "data-css":
            element.style = value


@lru_cache(maxsize=512)  # every pad of a table makes the same few changes
def _changes(old_tag: str, new_tag: str) -> list[tuple[str, str | None]]:
    shown, wanted = attributes_of(old_tag), attributes_of(new_tag)
    return [*dict.fromkeys(shown.keys() - wanted.keys()).items(), *wanted.items() - shown.items()]
