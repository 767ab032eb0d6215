"""Changes the page into new markup, touching only what differs.

Frames are compared here, as strings, so an unchanged part costs no call into the browser. A library
such as morphdom has to parse and walk the whole page, which is a third of a tap's time.
"""

from collections import Counter, deque
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from blof.ui.markup import NOTHING, Markup, attributes_of, children_of, join, key_of, unescape


class Patcher:
    def __init__(self, root: Any) -> None:
        self._root = _Node(NOTHING, root)

    def patch(self, markup: Markup) -> None:
        self._root.fill([markup])
        self._root.markup = join(markup)
        if ' data-field="' in markup:
            # Once a field has been used, what it shows no longer follows its attribute.
            for field in self._root.element.querySelectorAll("[data-field]"):
                if field.value != (value := field.getAttribute("value")):
                    field.value = value


class _Node:
    """An element or a text on the page.

    It is looked up only when it first changes: bringing a node into Python costs as much as
    seven calls on one that is here already.
    """

    __slots__ = ("_children", "_nodes", "element", "key", "markup")

    def __init__(self, markup: str, element: Any = None) -> None:
        self.markup, self.key, self.element = markup, key_of(markup), element
        self._nodes: Any = None
        self._children: list[_Node] | None = None

    def fill(self, parts: Sequence[str]) -> None:
        """Children that stay are not taken out: that would restart animations and drop focus."""
        wanted = children_of(parts)
        if not any(isinstance(it, Markup) for it in wanted):
            self.element.textContent, self._children = unescape("".join(wanted)), None
            return
        shown = self._shown()
        if len(wanted) == len(shown):
            changed = [at for at, child in enumerate(shown) if child.markup != wanted[at]]
            if all(shown[at].key == key_of(wanted[at]) for at in changed):
                for at in changed:
                    self._change(shown[at], at, wanted[at])
                return
        self._rearrange(deque(shown), wanted)

    def _change(self, child: "_Node", at: int, wanted: str) -> None:
        shown = child.markup
        if isinstance(shown, Markup) and isinstance(wanted, Markup):
            child.element = self._node(child, at)
            if shown.opening != wanted.opening:
                _set_attributes(child.element, shown.opening, wanted.opening)
            if shown.parts != wanted.parts:
                child.fill(wanted.parts)
        else:
            self._nodes[at].replaceWith(unescape(wanted))
        child.markup = wanted

    def _rearrange(self, waiting: deque["_Node"], wanted: list[str]) -> None:
        """On the page, those that are waiting come right after those that are placed."""
        keys = list(map(key_of, wanted))
        placed: list[_Node] = []
        to_come, named = Counter(keys), {node.key for node in waiting if node.key.id}
        for at, (markup, key) in enumerate(zip(wanted, keys, strict=True)):
            # A child stays if a partner may come, unless it has no id and holds up one that has.
            while waiting and not (
                to_come[first := waiting[0].key] and (first.id or key not in named)
            ):
                self._node(waiting.popleft(), at).remove()
            if not waiting:
                placed += self._append(wanted[at:])
                break
            if waiting[0].key == key:
                child = waiting.popleft()
            elif key in named:
                behind, child = next(it for it in enumerate(waiting) if it[1].key == key)
                self._node(waiting[0], at).before(self._node(child, at + behind))
                waiting.remove(child)
            else:
                child = self._insert(markup, self._node(waiting[0], at))
            to_come[key] -= 1
            named.discard(key)
            placed.append(child)
            if child.markup != markup:
                self._change(child, at, markup)
        for child in waiting:
            self._node(child, len(placed)).remove()
        self._children = placed

    def _shown(self) -> list["_Node"]:
        if self._children is None:
            assert isinstance(self.markup, Markup)
            self._nodes = self.element.childNodes
            self._children = list(map(_Node, children_of(self.markup.parts)))
        # A browser extension, such as a translator, may have added a node.
        if self._nodes.length != len(self._children):
            self.element.replaceChildren()
            self._children = []
        return self._children

    def _node(self, child: "_Node", at: int) -> Any:
        """A text is never kept, since a translator may put something else in its place."""
        return self._nodes[at] if child.element is None else child.element

    def _insert(self, markup: str, before: Any) -> "_Node":
        # A range parses as this element would, so that what goes into an SVG is SVG.
        inside = self.element.ownerDocument.createRange()
        inside.selectNodeContents(self.element)
        before.before(inside.createContextualFragment(markup))
        self._apply_css(markup)
        return _Node(markup)

    def _append(self, children: Sequence[str]) -> list["_Node"]:
        html = "".join(children)
        self.element.insertAdjacentHTML("beforeend", html)
        self._apply_css(html)
        return list(map(_Node, children))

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
