"""Changes the page into new markup, touching only what differs."""

import re
from typing import Any

import js
from pyodide.ffi import create_proxy

from blof.browser.ffi import options

_FIELD = re.compile("<(?:input|select|textarea)")


class Patcher:
    """The security policy refuses `style` in markup, so `data-css` is applied through the CSSOM."""

    def __init__(self, root: Any) -> None:
        self._root = root
        self._template = js.document.createElement("template")
        self._has_fields = False
        self._options = options(childrenOnly=True, onBeforeElUpdated=create_proxy(self._differs))

    def patch(self, markup: str) -> None:
        self._has_fields = bool(_FIELD.search(markup))
        self._template.innerHTML = f"<div>{markup}</div>"
        wanted = self._template.content.firstChild
        for element in wanted.querySelectorAll("[data-css]"):
            element.style.cssText = element.getAttribute("data-css")
        js.morphdom(self._root, wanted, self._options)

    def _differs(self, shown: Any, wanted: Any) -> bool:
        """Whether morphdom need look inside. What a field holds is no part of its markup."""
        if shown.isEqualNode(wanted):
            return self._has_fields
        css = wanted.getAttribute("data-css")
        if isinstance(css, str) and css != shown.getAttribute("data-css"):
            shown.style.cssText = css
        return True
