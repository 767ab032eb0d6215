"""Storage that survives a killed browser.

localStorage answers at once, which lets a move be stored before it is shown, but browsers write it
to disk only every few seconds. So each write also goes to a short journal in IndexedDB, and at
start-up whatever localStorage missed is put back.
"""

import asyncio
import contextlib
import json
from collections.abc import Iterator, Sequence
from time import time
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from blof.app.ports import StorageError
from blof.core.errors import N_

STAMP = "blof:written"
JOURNAL = "journal"
KEEP_MS = 600_000
PATIENCE_SECONDS = 2

FULL = N_(
    "Storage is full, so this is not saved. You can play on, but don't close the app. "
    "Export a backup in Settings, then delete some games."
)
DENIED = N_(
    "This browser does not let Blöf store anything. You can play, but games and settings will be "
    "gone when the app is closed, unless you export them in Settings."
)


class LocalStore:
    def __init__(self) -> None:
        self._database: Any = None

    def keys(self) -> Sequence[str]:
        with _refusals():
            return list(js.Object.keys(js.localStorage))

    def get(self, key: str) -> str | None:
        with _refusals():
            value = js.localStorage.getItem(key)
        return value if isinstance(value, str) else None

    def put(self, key: str, value: str | None) -> None:
        stamp = max(self._stamp() + 1, int(time() * 1000))
        self._write(stamp, key, value)
        self._change_journal("put", json.dumps([stamp, key, value]), key)

    async def recover(self) -> None:
        """Put back what a killed browser lost. Without IndexedDB, carry on with no journal."""
        with contextlib.suppress(AttributeError, JsException, StorageError, TimeoutError):
            request = js.indexedDB.open("blof", 1)
            request.onupgradeneeded = create_once_callable(
                lambda _event: request.result.createObjectStore(JOURNAL)
            )
            self._database = await _result(request)
            entries = await _result(
                self._database.transaction(JOURNAL).objectStore(JOURNAL).getAll()
            )
            written = self._stamp()
            for stamp, key, value in sorted(map(json.loads, entries), key=lambda entry: entry[0]):
                if stamp > written:
                    self._write(stamp, key, value)
                elif stamp < time() * 1000 - KEEP_MS:
                    self._change_journal("delete", key)

    def _stamp(self) -> int:
        text = self.get(STAMP) or ""
        return int(text) if text.isdecimal() else 0

    def _write(self, stamp: int, key: str, value: str | None) -> None:
        with _refusals():
            if value is None:
                js.localStorage.removeItem(key)
            else:
                js.localStorage.setItem(key, value)
            js.localStorage.setItem(STAMP, str(stamp))

    def _change_journal(self, method: str, *arguments: str) -> None:
        if self._database:
            with contextlib.suppress(JsException):  # localStorage has it, which is the main thing
                transaction = self._database.transaction(JOURNAL, "readwrite")
                getattr(transaction.objectStore(JOURNAL), method)(*arguments)
                transaction.commit()


@contextlib.contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except (AttributeError, JsException) as error:
        full = getattr(error, "name", "") == "QuotaExceededError"
        raise StorageError(FULL if full else DENIED) from None


async def _result(request: Any) -> Any:
    done = asyncio.Event()
    request.onsuccess = request.onerror = create_once_callable(lambda _event: done.set())
    await asyncio.wait_for(done.wait(), PATIENCE_SECONDS)
    if request.error:
        raise StorageError(DENIED)
    return request.result
