"""Regions: parts of a screen that are drawn again only when their model changes.

A region is a pure function of small immutable values. An unchanged one gives the very same markup
as in the frame before, which the patcher then passes over without looking inside.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

from blof.ui import i18n

P = ParamSpec("P")
R = TypeVar("R")

_clearers: list[Callable[[], None]] = []


def region(draw: Callable[P, R]) -> Callable[P, R]:
    """Reuse what a function drew for recent frames, until the screen or the language changes."""
    cached = lru_cache(maxsize=64, typed=True)(draw)
    _clearers.append(cached.cache_clear)
    return cast("Callable[P, R]", cached)


def forget() -> None:
    """Drop every drawing. Kept from game to game, they would come to several megabytes."""
    for clear in _clearers:
        clear()


i18n.on_change.append(forget)
