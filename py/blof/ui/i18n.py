"""Translation. Messages are written in English and looked up in gettext catalogues."""

import gettext
import re
from collections.abc import Callable, Mapping
from io import BytesIO
from pkgutil import get_data

from blof.core.errors import N_, InputError, RecordError

__all__ = [
    "LANGUAGES",
    "N_",
    "_",
    "explain",
    "language",
    "load",
    "ngettext",
    "pgettext",
    "rename",
    "speak",
]

LANGUAGES = {"tr": "Türkçe", "en": "English"}
SOURCE = "en"

_catalogues = {SOURCE: gettext.NullTranslations()}
_spoken = [SOURCE]
on_change: list[Callable[[], None]] = []
"""Each is called when the language changes."""


def load(code: str, compiled: bytes) -> None:
    """Provide a language's compiled catalogue."""
    _catalogues[code] = gettext.GNUTranslations(BytesIO(compiled))


def speak(code: str) -> None:
    """Translate into this language from now on."""
    if code not in _catalogues:
        load(code, get_data("blof.ui", f"{code}.mo") or b"")
    _spoken[0] = code
    for listener in on_change:
        listener()


class _Renamed(gettext.NullTranslations):
    """English with other names for things. It comes before `format`, so people keep theirs."""

    def __init__(self, names: Mapping[str, str]) -> None:
        super().__init__()
        self.names = names
        self._name = re.compile(rf"\b(?:([Aa])n? )?({'|'.join(map(re.escape, names))})\b")

    def gettext(self, message: str) -> str:
        return self._name.sub(self._rename, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def _rename(self, found: re.Match[str]) -> str:
        article, name = found[1], self.names[found[2]]
        return f"{article}{'n' * (name[0] in 'AEIOU')} {name}" if article else name


def rename(names: Mapping[str, str]) -> None:
    """From now on, call things by these other names in English."""
    if names != getattr(_catalogues[SOURCE], "names", {}):
        _catalogues[SOURCE] = _Renamed(names) if names else gettext.NullTranslations()
        speak(language())


def language() -> str:
    return _spoken[0]


def _(message: str) -> str:
    return _catalogues[_spoken[0]].gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogues[_spoken[0]].ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _catalogues[_spoken[0]].pgettext(context, message)


def explain(error: InputError) -> str:
    """An error's cause in the user's language."""
    cause = _(error.template).format(**error.values)
    if isinstance(error, RecordError) and error.line is not None:
        return _("Line {line}: {cause}").format(line=error.line, cause=cause)
    return cause
