"""Translation. Messages are written in English and looked up in gettext catalogues."""

import gettext
from collections.abc import Callable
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
