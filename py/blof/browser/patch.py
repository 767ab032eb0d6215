"""Changes the page into new markup, touching only what differs.

Frames are compared here, as strings, so an unchanged part costs no call into the browser. A library
such as morphdom has to parse and walk the whole page, which is a third of a tap's time.
"""

from collections import Counter, deque
from collections.abc import Sequence
from typing import Any

from blof.ui.markup import NOTHING, Markup, attributes_of, children_of, key_of, unescape


class Patcher:
    def __init__(self, root: Any) -> None:
        self._root = _Node(NOTHING)
        self._root.element = root

    def patch(self, markup: Markup) -> None:
        self._root.fill([markup])
        if ' data-field="' in markup:
            # Once a field has been used, what it shows no longer follows its attribute.
            for field in self._root.element.querySelectorAll("[data-field]"):
                if field.value != (value := field.getAttribute("value")):
                    field.value = value


class _Node:
    """An element or a text on the page. Handles are dear, so they are got on need and kept."""

    __slots__ = ("_children", "_nodes", "element", "key", "markup")

    def __init__(self, markup: str) -> None:
        self.markup, self.key = markup, key_of(markup)
        self.element: Any = None
        self._nodes: Any = None
        self._children: list[_Node] = []

    def fill(self, parts: Sequence[str]) -> None:
        """Children that stay are not taken out: that would restart animations and drop focus."""
        wanted = children_of(parts)
        keys = list(map(key_of, wanted))
        waiting = deque(self._shown())
        placed: list[_Node] = []
        to_come, named = Counter(keys), {node.key for node in waiting if node.key.id}
        for index, (markup, key) in enumerate(zip(wanted, keys, strict=True)):
            # A child stays if a partner may come, unless it has no id and holds up one that has.
            while waiting and not (
                to_come[first := waiting[0].key] and (first.id or key not in named)
            ):
                waiting.popleft()
                self._nodes[index].remove()
            if not waiting:
                self._append(wanted[index:])
                placed += map(_Node, wanted[index:])
                break
            if waiting[0].key != key and key in named:
                place = [node.key for node in waiting].index(key)
                self.element.insertBefore(self._nodes[index + place], self._nodes[index])
                waiting.appendleft(waiting[place])
                del waiting[place + 1]
            elif waiting[0].key != key:
                self._insert(markup, index)
                waiting.appendleft(_Node(markup))
            to_come[key] -= 1
            named.discard(key)
            placed.append(child := waiting.popleft())
            if child.markup != markup:
                self._change(child, markup, index)
        for _child in waiting:
            self.element.lastChild.remove()
        self._children = placed

    def _shown(self) -> list["_Node"]:
        if self._nodes is None:
            assert isinstance(self.markup, Markup)
            self._nodes = self.element.childNodes
            self._children = list(map(_Node, children_of(self.markup.parts)))
        if self._nodes.length != len(self._children):  # as after a browser extension's visit
            self.element.replaceChildren()
            return []
        return self._children

    def _change(self, child: "_Node", wanted: str, index: int) -> None:
        shown = child.markup
        if isinstance(shown, Markup) and isinstance(wanted, Markup):
            if child.element is None:
                child.element = self._nodes[index]
            if shown.opening != wanted.opening:
                _set_attributes(child.element, shown.opening, wanted.opening)
            if shown.parts != wanted.parts:
                child.fill(wanted.parts)
        else:
            self._nodes[index].replaceWith(unescape(wanted))
        child.markup = wanted

    def _insert(self, markup: str, index: int) -> None:
        if isinstance(markup, Markup):
            # A range parses as this element would, so that what goes into an SVG is SVG.
            inside = self.element.ownerDocument.createRange()
            inside.selectNodeContents(self.element)
            self._nodes[index].before(inside.createContextualFragment(markup))
            self._apply_css(markup)
        else:
            self._nodes[index].before(unescape(markup))

    def _append(self, children: Sequence[str]) -> None:
        html = "".join(children)
        self.element.insertAdjacentHTML("beforeend", html)
        self._apply_css(html)

    def _apply_css(self, html: str) -> None:
        """The security policy refuses `style` in markup, so `data-css` goes through the CSSOM."""
        if ' data-css="' in html:
            for element in self.element.querySelectorAll("[data-css]:not([style])"):
                element.style.cssText = element.getAttribute("data-css")


def _set_attributes(element: Any, old_tag: str, new_tag: str) -> None:
    shown, wanted = attributes_of(old_tag), attributes_of(new_tag)
    for name in shown.keys() - wanted.keys():
        element.removeAttribute(name)
        if name == "data-css":
            element.removeAttribute("style")
    for name, value in wanted.items() - shown.items():
        element.setAttribute(name, value)
        if name == "data-css":
            element.style.cssText = value
