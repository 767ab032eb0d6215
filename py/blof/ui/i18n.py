"""Translation. Messages are written in English and looked up in gettext catalogues."""

import gettext
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from pkgutil import get_data
from typing import ParamSpec, TypeVar, cast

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
    "remembered",
    "speak",
]

LANGUAGES = {"tr": "Türkçe", "en": "English"}
SOURCE = "en"

_catalogues = {SOURCE: gettext.NullTranslations()}
_spoken = [SOURCE]
_forgetters: list[Callable[[], None]] = []

P = ParamSpec("P")
R = TypeVar("R")


def load(code: str, compiled: bytes) -> None:
    """Provide a language's compiled catalogue."""
    _catalogues[code] = gettext.GNUTranslations(BytesIO(compiled))


def speak(code: str) -> None:
    """Translate into this language from now on."""
    if code not in _catalogues:
        load(code, get_data("blof.ui", f"{code}.mo") or b"")
    _spoken[0] = code
    for forget in _forgetters:
        forget()


def remembered(draw: Callable[P, R]) -> Callable[P, R]:
    """Reuse what a pure function drew for recent frames, until the language changes."""
    cached = lru_cache(maxsize=64, typed=True)(draw)
    _forgetters.append(cached.cache_clear)
    return cast("Callable[P, R]", cached)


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
