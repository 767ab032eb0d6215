"""A lesson's script in play: the match that follows it, and the place reached among its cues."""

from dataclasses import dataclass, field

from blof.core.game import CHANCE
from blof.core.moves import PASS, Move
from blof.match.state import MatchState
from blof.ui.lesson import Cue, Lesson


def scripted_moves(lesson: Lesson) -> list[tuple[int, str]]:
    lines = (line for part in lesson.script if isinstance(part, str) for line in part.split(","))
    pairs = (line.split(maxsplit=1) for line in lines)
    return [(CHANCE if actor == "*" else int(actor), move) for actor, move in pairs]


@dataclass
class ScriptedMatch(MatchState):
    """Chance and the bots each play their own lines, in whatever order the table asks them."""

    script: list[tuple[int, str]] = field(default_factory=list)

    def draw(self) -> Move:
        return self._next_line(CHANCE)

    def bot_move(self, seat: int, new_bot: object) -> Move:
        return self._next_line(seat)

    def _next_line(self, actor: int) -> Move:
        done = sum(mover == actor for mover, _move in self.game.record().moves)
        lines = [move for mover, move in self.script if mover == actor][done : done + 1]
        return next((move for move in self.game.moves(actor) if move in lines), PASS)


class Progress:
    """Which cue is next, and which of its taps."""

    def __init__(self, lesson: Lesson) -> None:
        self.cues: list[Cue] = []
        self._moves_before: list[int] = []
        moves = 0
        for part in lesson.script:
            if isinstance(part, Cue):
                self.cues.append(part)
                self._moves_before.append(moves)
            else:
                moves += part.count(",") + 1
        self.done = 0
        self._tapped = 0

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
