"""The list of games.

A game is a package with `rules`, `bots`, `table` and other modules. Each loads on first need, so
that the home screen waits for none of them.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from blof.bots import Bot
from blof.core.errors import N_, InputError
from blof.core.game import Game

NAMES = ("entrika", "guns")


class Box:
    """All that belongs to one game."""

    def __init__(self, name: str) -> None:
        self.name = name

    def part(self, module: str) -> Any:
        """One of the modules of the game's package."""
        return import_module(f"{__name__}.{self.name}.{module}")

    @property
    def rules(self) -> type[Game[Any]]:
        return _rules(self.name)

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(self.part("bots").LEVELS)

    def new_bot(self, level: str, seed: int) -> Bot[Any]:
        if level not in self.levels:
            message = N_("There is no bot level “{level}”. The levels are: {levels}.")
            raise InputError(message, level=level, levels=", ".join(self.levels))
        bot: Bot[Any] = self.part("bots").LEVELS[level](seed)
        return bot


@cache
def _rules(name: str) -> type[Game[Any]]:
    rules: type[Game[Any]] = Box(name).part("rules").GAME
    return rules


class _Rules(Mapping[str, type[Game[Any]]]):
    def __getitem__(self, name: str) -> type[Game[Any]]:
        if name not in NAMES:
            raise KeyError(name)
        return Box(name).rules

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)


RULES = _Rules()
"""Each game's rules, by its name."""


def find(name: str) -> Box:
    """The box of the game called `name`."""
    if name not in NAMES:
        message = N_("There is no game “{name}”. The games are: {games}.")
        raise InputError(message, name=name, games=", ".join(NAMES))
    return Box(name)
