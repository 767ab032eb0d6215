"""Many games at once, so that a network answers all their questions in one pass."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import numpy as np

from blof import CHANCE, Game
from blof.bots.arena import MOST_MOVES
from blof.bots.network import Question
from blof.bots.reading import RARE, Reader, Trained
from blof.core.game import roll
from blof.core.moves import Move
from tools.train.model import Array, Batch, Model, Pass


@dataclass(eq=False)
class Player:
    """A bot. If it is a trained one, `model` answers in place of its own network."""

    bot: Reader[Any, Any]
    model: Model | None = None
    secrets: Callable[[Any, int], bytes] | None = None
    """Only a learner has this: the truth about its rivals, to be guessed as a side task."""


class Decision(NamedTuple):
    """One choice of a learner."""

    question: Question
    secrets: bytes
    chosen: int
    log_odds: float
    value: float


class Table:
    """One game and its players."""

    def __init__(
        self, game: Game[Any], players: Sequence[Player], label: str = "", discount: float = 1.0
    ) -> None:
        self.game, self.players, self.label = game, players, label
        self.discount = discount
        """What each decision multiplies a later win by. Below 1, a learner does not dawdle."""
        self.notes = players[0].bot.notes(game.seats)
        self.decisions: list[list[Decision]] = [[] for _ in players]
        self.played = 0

    def watch(self) -> None:
        """Called before each move, for a subclass to look."""

    def advance(self, rng: Random) -> "Asked | None":
        """Play on until a network is needed, or to the end."""
        game, notes = self.game, self.notes
        while (actors := game.actors()) and self.played < MOST_MOVES:
            self.played += 1
            self.watch()
            seat = actors[int(rng.random() * len(actors))]
            if seat == CHANCE:
                game.play(seat, roll(game, rng))
                continue
            moves: Sequence[Move] = game.moves(seat)
            if len(moves) > 1:
                player, view = self.players[seat], game.view(seat)
                bot = player.bot
                notes.catch_up(view.events)
                moves = bot.sensible(view, notes)
            if len(moves) > 1:
                if player.model:
                    assert isinstance(bot, Trained)
                    if rng.random() >= bot.lapse:
                        return Asked(self, seat, moves, bot.question(view, notes, moves))
                    bot = bot.habit()
                moves = rng.choices(moves, bot.judge(view, notes, moves))
            game.play(seat, moves[0])
        return None


class Asked(NamedTuple):
    table: Table
    seat: int
    moves: Sequence[Move]
    question: Question


def play(tables: Iterable[Table], seed: int, at_once: int = 256) -> Iterator[Table]:
    """Play the tables, and yield each as it ends."""
    rng, dice = Random(seed), np.random.default_rng(seed)
    waiting = iter(tables)
    running: list[Table] = []
    while running := running + list(islice(waiting, at_once - len(running))):
        questions: dict[Player, list[Asked]] = {}
        for table in running:
            if asked := table.advance(rng):
                questions.setdefault(table.players[asked.seat], []).append(asked)
            else:
                yield table
        for player, group in questions.items():
            _answer(player, group, dice)
        running = [asked.table for group in questions.values() for asked in group]


def odds_played(result: Pass) -> Array:
    """The weights that `Trained` gives the options: those of rare moves are zero."""
    odds: Array = np.exp(result.log_odds)
    return odds * (odds >= RARE * result.batch.by_option.spread(np.maximum, odds))


def _answer(player: Player, group: list[Asked], dice: np.random.Generator) -> None:
    assert player.model
    result = Pass(player.model, Batch([asked.question for asked in group]))
    options = result.batch.by_option
    odds = np.exp(result.log_odds) if player.secrets else odds_played(result)
    # The first of independent exponential clocks to ring is a sample by their rates.
    race = odds / dice.exponential(size=len(odds))
    (rows,) = np.nonzero(race == options.spread(np.maximum, race))
    choices = (rows - options.starts).tolist()
    if player.secrets:
        outcomes = zip(
            choices, result.log_odds[rows].tolist(), result.values().tolist(), strict=True
        )
        for (table, seat, _, question), outcome in zip(group, outcomes, strict=True):
            secrets = player.secrets(table.game, seat)
            table.decisions[seat].append(Decision(question, secrets, *outcome))
    for (table, seat, moves, _), choice in zip(group, choices, strict=True):
        table.game.play(seat, moves[choice])
