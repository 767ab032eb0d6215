"""A game being played: its record, who plays it, and where its chance comes from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Any
from zlib import crc32

from blof.core.game import CHANCE, Game, roll, unfold
from blof.core.moves import Move
from blof.core.record import Record
from blof.match.players import Player


@dataclass
class MatchState:
    """All randomness follows from the seed and the number of moves played.

    So a reload can neither draw another card nor make a bot think again.
    """

    id: str
    game: Game[Any]
    players: list[Player]
    seed: int
    way: str = "table"
    """`table` or `pass`: how two or more people would rather sit."""
    instant: bool = False
    places: list[int] = field(default_factory=list)
    """Each seat's place round the device in its natural position; empty until laid out."""
    notes: dict[str, Any] = field(default_factory=dict)
    dealt: list[str] = field(default_factory=list)
    """For each seat, the opening deal that was chosen in set-up, or nothing."""
    what_if: bool = False
    """It branches from a past game, so it counts in no totals."""

    @property
    def people(self) -> tuple[int, ...]:
        return _people(tuple(self.players))

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def over(self) -> bool:
        return not self.game.actors()

    def record(self) -> Record:
        return self.game.record(self.names)

    def play(self, moves: Iterable[tuple[int, str]]) -> list[Game[Any]]:
        """Play moves and the draws after them. Returns the game as it stood at each event."""
        frames = []
        for actor, move in moves:
            frames += unfold(self.game, actor, move)
        while self.game.actors() == (CHANCE,):
            frames += unfold(self.game, CHANCE, self.draw())
        return frames

    def draw(self) -> Move:
        return roll(self.game, self.lot("draw"))

    def bot_move(self, seat: int, new_bot: Any) -> Move:
        bot: Any = new_bot(self.players[seat].kind, self.seed + seat)
        return Move(bot.choose(self.game.view(seat)))

    def lot(self, purpose: str) -> Random:
        moment = len(self.game.record().moves) << 32 | crc32(purpose.encode())
        return Random(self.seed << 64 | moment)

    def last_move(self) -> tuple[int, Move] | None:
        moves = self.game.record().moves
        return moves[-1] if moves else None

    def undo(self) -> None:
        record = self.game.record()
        self.game = replace(record, moves=record.moves[:-1]).replay()

    def deal(self, verb: str, choices: Sequence[str]) -> None:
        """Play the opening deal as it was chosen, with chance filling the seats left open."""
        rest = [choice for choice in choices if choice not in self.dealt]
        self.lot("deal").shuffle(rest)
        for chosen in self.dealt:
            self.game.play(CHANCE, f"{verb} {chosen or rest.pop()}")


@lru_cache(maxsize=1)  # a table asks this a hundred times a frame
def _people(players: tuple[Player, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(players) if player.is_person)
