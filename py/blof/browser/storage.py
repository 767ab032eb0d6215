"""Storage that survives a killed browser.

localStorage answers at once, which lets a move be stored before it is shown, but browsers write it
to disk only every few seconds. So each write also goes to a short journal in IndexedDB, and at
start-up whatever localStorage missed is put back.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from operator import itemgetter
from time import time
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from blof.app.ports import StorageError
from blof.browser.database import connect, result
from blof.core.errors import N_

STAMP = "blof:written"
JOURNAL = "journal"
JOURNAL_MS = 30
"""Time enough for a move to be painted first."""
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


class WebStorage:
    """`localStorage` or `sessionStorage`. Merely naming either can be refused."""

    def __init__(self, name: str) -> None:
        self._name = name

    @cached_property
    def _area(self) -> Any:
        return getattr(js, self._name)

    def keys(self, prefix: str) -> Sequence[str]:
        try:
            return [key for key in js.Object.keys(self._area).to_py() if key.startswith(prefix)]
        except (AttributeError, JsException) as error:
            raise _refusal(error) from None

    def get(self, key: str) -> str | None:
        try:
            value = self._area.getItem(key)
        except (AttributeError, JsException) as error:
            raise _refusal(error) from None
        return value if isinstance(value, str) else None

    def put(self, key: str, value: str | None) -> None:
        try:
            self._area.removeItem(key) if value is None else self._area.setItem(key, value)
        except (AttributeError, JsException) as error:
            raise _refusal(error) from None


class LocalStore(WebStorage):
    def __init__(self) -> None:
        super().__init__("localStorage")
        self._database: Any = None
        self._stamp = 0
        self._entries: dict[str, tuple[int, str | None]] = {}
        self._journal_soon = js.setTimeout.bind(None, create_proxy(self._journal), JOURNAL_MS)

    def put(self, key: str, value: str | None) -> None:
        self._stamp = max(self._stamp + 1, int(time() * 1000))
        self._write(self._stamp, key, value)
        if self._database:
            if not self._entries:
                self._journal_soon()
            self._entries[key] = self._stamp, value

    async def recover(self) -> None:
        """Put back what a killed browser lost. Without IndexedDB, carry on with no journal."""
        with suppress(AttributeError, JsException, StorageError, TimeoutError):
            self._database = await connect("blof", JOURNAL, PATIENCE_SECONDS)
            request = self._database.transaction(JOURNAL).objectStore(JOURNAL).getAll()
            entries = (await result(request, PATIENCE_SECONDS)).to_py()
            stamp = self.get(STAMP) or ""
            self._stamp = written = int(stamp) if stamp.isdecimal() else 0
            old = []
            for time_of, key, value in sorted(map(_entry, entries), key=itemgetter(0)):
                if time_of > written:
                    self._stamp = int(time_of)
                    self._write(self._stamp, key, value)
                elif time_of < time() * 1000 - KEEP_MS:
                    old.append(key)
            if old:
                journal = self._database.transaction(JOURNAL, "readwrite").objectStore(JOURNAL)
                for key in old:
                    journal.delete(key)

    def _journal(self) -> None:
        entries, self._entries = self._entries, {}
        with suppress(JsException):  # localStorage has them, which is the main thing
            transaction = self._database.transaction(JOURNAL, "readwrite")
            journal = transaction.objectStore(JOURNAL)
            for key, (stamp, value) in entries.items():
                journal.put(js.Array.of(stamp, key, value), key)
            transaction.commit()

    def _write(self, stamp: int, key: str, value: str | None) -> None:
        super().put(key, value)
        with suppress(StorageError):  # then the journal only repeats this write
            super().put(STAMP, str(stamp))


def _entry(entry: Any) -> Any:
    """A time, a key and a value. The first release wrote them as JSON."""
    return json.loads(entry) if isinstance(entry, str) else entry


def _refusal(error: Exception) -> StorageError:
    return StorageError(FULL if getattr(error, "name", "") == "QuotaExceededError" else DENIED)
