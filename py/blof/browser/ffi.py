"""Small helpers for calling JavaScript."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js


def options(**values: object) -> Any:
    """A plain JavaScript object."""
    return to_js(values, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], object], **flags: bool) -> None:
    """Listen for as long as the page lives."""
    target.addEventListener(event, create_proxy(handler), options(**flags))
