"""Small helpers for calling JavaScript."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

_running: set[asyncio.Task[None]] = set()


def options(**values: object) -> Any:
    """A plain JavaScript object."""
    return to_js(values, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], object], **flags: bool) -> None:
    """Listen for as long as the page lives."""
    target.addEventListener(event, create_proxy(handler), options(**flags))


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run a coroutine in the background. The event loop alone would not keep its task alive."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
