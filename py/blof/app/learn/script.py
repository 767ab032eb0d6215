"""A lesson's script in play: the match that follows it, and the place reached among its cues."""

from blof.core.game import CHANCE
from blof.core.moves import PASS, Move
from blof.games.spec import GameSpec
from blof.match.match import Match
from blof.match.players import Player
from blof.match.state import MatchState
from blof.match.timers import Timers
from blof.ui.lesson import Cue, Lesson

SEED = 1
"""It shuffles cards between slots, so the slots that cues point at depend on it."""


def scripted_moves(lesson: Lesson) -> list[tuple[int, str]]:
    lines = (line for part in lesson.script if isinstance(part, str) for line in part.split(","))
    pairs = (line.split(maxsplit=1) for line in lines)
    return [(CHANCE if actor == "*" else int(actor), move) for actor, move in pairs]


class ScriptedMatch(Match):
    """Chance and the bots each play their own lines, in whatever order the referee asks them."""

    def __init__(
        self, spec: GameSpec, lesson: Lesson, players: list[Player], moves: int, timers: Timers
    ) -> None:
        """It starts after the script's first `moves`."""
        self.script = scripted_moves(lesson)
        game = spec.rules(lesson.seats, lesson.first, **dict.fromkeys(lesson.options, True))
        for actor, move in self.script[:moves]:
            game.play(actor, move)
        super().__init__(
            MatchState("lesson", game, players, SEED), spec, timers, lambda _state: None
        )

    def draw(self) -> Move:
        return self._next_line(CHANCE)

    def bot_move(self, seat: int) -> Move:
        return self._next_line(seat)

    def _next_line(self, actor: int) -> Move:
        game = self.state.game
        done = sum(mover == actor for mover, _move in game.record().moves)
        lines = [move for mover, move in self.script if mover == actor][done : done + 1]
        return next((move for move in game.moves(actor) if move in lines), PASS)


class Progress:
    """Which cue is next, and which of its taps."""

    def __init__(self, lesson: Lesson, done: int = 0) -> None:
        self.cues: list[Cue] = []
        self._moves_before: list[int] = []
        moves = 0
        for part in lesson.script:
            if isinstance(part, Cue):
                self.cues.append(part)
                self._moves_before.append(moves)
            else:
                moves += part.count(",") + 1
        self.done = min(done, len(self.cues) - 1)
        self._tapped = 0

    @property
    def moves_before(self) -> int:
        """Those that lead to the next cue. The deal is left to be acted out."""
        return self._moves_before[self.done] if self.done else 0

    @property
    def finished(self) -> bool:
        return self.done == len(self.cues)

    def due(self, moves_played: int) -> Cue | None:
        """The next cue, if the game has reached it."""
        if self.finished or moves_played < self._moves_before[self.done]:
            return None
        return self.cues[self.done]

    @property
    def wanted(self) -> str:
        """The intent that the next cue waits for."""
        taps = self.cues[self.done].taps
        return taps[self._tapped] if taps else "next"

    def step(self) -> None:
        """The wanted control was tapped."""
        self._tapped += 1
        if self._tapped >= len(self.cues[self.done].taps):
            self.done, self._tapped = self.done + 1, 0
