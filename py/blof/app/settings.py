"""What people chose and the app remembers."""

from collections.abc import Mapping, Sequence
from typing import Any

from blof.app.shelf import Shelf, pack, unpack
from blof.core.errors import N_, InputError
from blof.ui.about import Preference
from blof.ui.i18n import LANGUAGES, SOURCE

KEY = "settings"
PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55}


class Settings:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.values: dict[str, Any] = {}
        if not self.reload():
            message = N_(
                "The saved settings are damaged or come from a newer version of Blöf. "
                "They are left as they are, so changes last only until the app is closed."
            )
            shelf.warn(InputError(message))

    def reload(self) -> bool:
        """Take in what is stored, which another tab may have changed. Says if it was readable."""
        text = self._shelf.get(KEY)
        try:
            stored = {} if text is None else unpack(text).get("values")
        except InputError:
            return False
        if isinstance(stored, dict):
            self.values |= stored
        return isinstance(stored, dict)

    def set(self, key: str, value: object) -> None:
        self.update({key: value})

    def update(self, values: Mapping[str, object]) -> None:
        readable = self.reload()
        self.values |= values
        if readable:
            self._shelf.put(KEY, pack({"values": self.values}))
        if "language" in values:
            # The loading screen reads this before Python is there.
            self._shelf.put("lang", self.language(()))

    def choice(self, key: str, choices: Sequence[str] | Mapping[str, object]) -> str:
        """The stored one of `choices`, or else the first."""
        value = self.values.get(key)
        return value if isinstance(value, str) and value in choices else next(iter(choices))

    def preference(self, game: str, key: str, preference: Preference) -> str:
        choices = [preference.usual] if preference.usual else []
        return self.choice(f"{game}.{key}", [*choices, *preference.choices])

    def is_on(self, key: str) -> bool:
        return self.choice(key, ("on", "off")) == "on"

    @property
    def pace_name(self) -> str:
        return self.choice("pace", ("normal", *PACES))

    @property
    def pace(self) -> float:
        return PACES[self.pace_name]

    def language(self, preferred: Sequence[str]) -> str:
        """The chosen language, or else the first of the browser's that the app speaks."""
        known = [code for tag in preferred if (code := tag[:2].lower()) in LANGUAGES]
        return self.choice("language", (*known, SOURCE, *LANGUAGES))
