"""The list of games.

A game is a package with `rules`, `bots` and `table` modules. Only its rules load with `blof`;
the rest load on first need.
"""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from blof.bots import Bot
from blof.core.errors import N_, InputError
from blof.core.game import Game
from blof.games.entrika.rules import Entrika
from blof.games.guns.rules import Guns


@dataclass(frozen=True)
class Box:
    """All that belongs to one game."""

    rules: type[Game[Any]]

    def part(self, module: str) -> Any:
        """One of the modules of the game's package."""
        return import_module(f"{__name__}.{self.rules.name}.{module}")

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(self.part("bots").LEVELS)

    def new_bot(self, level: str, seed: int) -> Bot[Any]:
        if level not in self.levels:
            message = N_("There is no bot level “{level}”. The levels are: {levels}.")
            raise InputError(message, level=level, levels=", ".join(self.levels))
        bot: Bot[Any] = self.part("bots").LEVELS[level](seed)
        return bot


RULES: dict[str, type[Game[Any]]] = {rules.name: rules for rules in (Entrika, Guns)}


def find(name: str) -> Box:
    """The box of the game called `name`."""
    if not isinstance(name, str) or name not in RULES:
        message = N_("There is no game “{name}”. The games are: {games}.")
        raise InputError(message, name=name, games=", ".join(RULES))
    return Box(RULES[name])
