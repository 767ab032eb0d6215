"""Changes the page into new markup, touching only what differs."""

import re
from typing import Any, NamedTuple

import js
from pyodide.ffi import create_proxy

from blof.browser.ffi import options

_FIELD = re.compile("<(?:input|select|textarea)")


class _Key(NamedTuple):
    tag: str
    id: str


class Patcher:
    """The security policy refuses `style` in markup, so `data-css` is applied through the CSSOM."""

    def __init__(self, root: Any) -> None:
        self._root = root
        self._template = js.document.createElement("template")
        self._has_fields = False
        self._options = options(
            childrenOnly=True,
            getNodeKey=js.Function.prototype,  # no keys: children are lined up here, by their ids
            onBeforeElUpdated=create_proxy(self._differs),
        )

    def patch(self, markup: str) -> None:
        self._has_fields = bool(_FIELD.search(markup))
        self._template.innerHTML = f"<div>{markup}</div>"
        wanted = self._template.content.firstChild
        for element in wanted.querySelectorAll("[data-css]"):
            element.style.cssText = element.getAttribute("data-css")
        _line_up(self._root, wanted)
        js.morphdom(self._root, wanted, self._options)

    def _differs(self, shown: Any, wanted: Any) -> bool:
        """Whether morphdom need look inside. What a field holds is no part of its markup."""
        if shown.isEqualNode(wanted):
            return self._has_fields
        css = wanted.getAttribute("data-css")
        if isinstance(css, str) and css != shown.getAttribute("data-css"):
            shown.style.cssText = css
        if shown.childElementCount:
            _line_up(shown, wanted)
        return True


def _line_up(shown: Any, wanted: Any) -> None:
    """Add and remove children until each has its partner at the same index.

    At a child without a partner, morphdom would take out all that follow it and put them back,
    which restarts their animations and drops the focus.
    """
    have = [(_key(node), node) for node in shown.childNodes]
    want = [_key(node) for node in wanted.childNodes]
    if want == [key for key, _node in have]:
        return
    for index, key in enumerate(want):
        stays = key in {other for other, _node in have if other.id}
        while have and not _may_wait(have[0][0], want[index:], stays):
            have.pop(0)[1].remove()
        if have and have[0][0] == key:
            del have[0]
        elif stays:
            place = [other for other, _node in have].index(key)
            shown.insertBefore(have.pop(place)[1], have[0][1])
        elif have:
            shown.insertBefore(_empty_twin(wanted.childNodes[index]), have[0][1])
    for _other, node in have:
        node.remove()


def _key(node: Any) -> _Key:
    return _Key(node.nodeName, getattr(node, "id", ""))


def _may_wait(key: _Key, to_come: list[_Key], named_is_next: bool) -> bool:
    """A child stays if a partner may come, unless it has no id and holds up one that has."""
    return key in to_come and (bool(key.id) or not named_is_next)


def _empty_twin(node: Any) -> Any:
    if node.nodeName == "#text":
        return js.document.createTextNode("")
    twin = js.document.createElementNS(node.namespaceURI, node.localName)
    if node.id:
        twin.id = node.id
    return twin
