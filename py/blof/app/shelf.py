"""Versioned JSON in the device's storage, kept so that nothing is lost when storage fails."""

import json
from collections.abc import Callable
from typing import Any

from blof.app.ports import StorageError, Store
from blof.core.errors import N_, InputError

VERSION = 1
PREFIX = "blof:"

DAMAGED = N_("This saved data is damaged and cannot be opened. It has been left as it is.")
TOO_NEW = N_("This was saved by a newer version of Blöf. Update the app to open it.")


class Shelf:
    """What the device refuses stays in memory, where play and export still find it."""

    def __init__(self, store: Store, warn: Callable[[InputError], None]) -> None:
        self._store = store
        self.warn = warn
        self._unstored: dict[str, str | None] = {}
        self._warned = False

    def keys(self, kind: str = "") -> list[str]:
        try:
            stored = {k.removeprefix(PREFIX) for k in self._store.keys() if k.startswith(PREFIX)}  # noqa: SIM118
        except StorageError:
            stored = set()
        removed = {key for key, text in self._unstored.items() if text is None}
        return sorted(k for k in (stored | self._unstored.keys()) - removed if k.startswith(kind))

    def get(self, key: str) -> str | None:
        if key in self._unstored:
            return self._unstored[key]
        try:
            return self._store.get(PREFIX + key)
        except StorageError as error:
            self._warn_once(error)
            return None

    def put(self, key: str, text: str | None) -> None:
        """Store or remove a value, along with any refused before."""
        self._unstored.pop(key, None)
        self._unstored[key] = text
        self._flush()

    def discard(self, key: str) -> None:
        """Remove a value at once, even from full storage, and use the room."""
        self._unstored = {key: None} | {k: v for k, v in self._unstored.items() if k != key}
        self._flush()

    def _flush(self) -> None:
        try:
            # In order, so that a game's old copy is never removed before its new one is stored.
            for waiting, value in list(self._unstored.items()):
                self._store.put(PREFIX + waiting, value)
                del self._unstored[waiting]
        except StorageError as error:
            self._warn_once(error)
        else:
            self._warned = False

    def _warn_once(self, error: StorageError) -> None:
        if not self._warned:
            self._warned = True
            self.warn(error)


def pack(data: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **data}, separators=(",", ":"))


def unpack(text: str | bytes) -> dict[str, Any]:
    """Read what `pack` wrote. Anything else raises `InputError`."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(DAMAGED) from None
    return checked(data)


def checked(data: object) -> dict[str, Any]:
    """Data of a version that can be read here. Migrations from older versions belong here."""
    if not isinstance(data, dict) or type(data.get("version")) is not int or data["version"] < 1:
        raise InputError(DAMAGED)
    if data["version"] > VERSION:
        raise InputError(TOO_NEW)
    return data
