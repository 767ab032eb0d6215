"""The count of three, and the choices that it opens: sealed ones, a quick draw, or real ducking."""

from functools import partial

from blof.core.events import NOBODY
from blof.games.guns.referee.state import Note, Phase, Prompt, State
from blof.games.guns.view import GunsView
from blof.match.referee import Referee

THINKING_SECONDS = 0.05
BEAT_SECONDS = 0.6
THREE_SECONDS = 0.35
BY_BOT = "bot"
"""Sealed in place of a choice, for a person who is out of time."""


class Count:
    """One count. The referee makes a new one each time that it opens."""

    def __init__(self, referee: Referee[GunsView, State, Prompt, Note]) -> None:
        self.referee, self.match = referee, referee.match
        self.view = view = self.match.view(None)
        people, conditions = self.match.people, self.match.conditions
        self.people = [seat for seat in view.actors if seat in people]
        self.caller = min(
            (seat for seat in view.living if seat in people),
            key=lambda seat: (seat - view.godfather) % view.seats,
            default=NOBODY,
        )
        """The Godfather, or for a bot the next person clockwise."""
        self.passed = conditions.privacy == "curtain"
        at_once = not (self.passed or referee.solo or conditions.instant)
        self.quick = at_once and conditions.preferences["draw"] == "quick"
        self.on_three: tuple[str, ...] = ("aim", "courage") if self.quick else ()
        """The steps that people answer on three itself."""
        if self.passed and not referee.room and conditions.preferences["courage"] == "body":
            self.on_three = ("courage",)
        marking = referee.state.ducked is not None and self.on_three == (view.step,)
        self.phase: Phase = "marking" if marking else ""
        self.number = 0
        self.answers: dict[int, str] = {}
        """Those of a quick draw. They are never saved: an interrupted one is counted again."""
        self.touch_lost = False

    def sealed(self, step: str, seat: int) -> str:
        return self.referee.state.sealed.get(step, {}).get(seat, "")

    def seal(self, step: str, seat: int, choice: str) -> None:
        sealed = self.referee.state.sealed
        self.referee.change(sealed=sealed | {step: sealed.get(step, {}) | {seat: str(choice)}})

    def withdraw(self, seat: int) -> None:
        steps = self.referee.state.sealed.items()
        left = {step: {s: it for s, it in chosen.items() if s != seat} for step, chosen in steps}
        self.referee.change(sealed=left)
        self.phase = ""

    def mark(self, seat: int, ducked: bool) -> None:
        marked = set(self.referee.state.ducked or ()) - {seat}
        self.referee.change(ducked=tuple(sorted(marked | {seat} if ducked else marked)))

    def let_bots_think(self) -> None:
        """Bots decide as the step opens, one at a time so that no tap waits for them all."""
        bots = (seat for seat in self.view.actors if seat not in self.people)
        for turn, seat in enumerate(bots, 1):
            self.match.after(turn * THINKING_SECONDS, partial(self._think, seat))

    @property
    def needs_caller(self) -> bool:
        """Whether people must be watching, or it is a person's privilege to count."""
        needs_eyes = self.passed or self.quick or self.caller == self.view.godfather
        by_itself = self.referee.solo or self.match.conditions.instant or not self.people
        return needs_eyes and not by_itself

    def start(self) -> None:
        self.match.bar_undo()
        self.answers, self.touch_lost = {}, False
        self.phase, self.number = "counting", 0
        self._next()

    def close(self, undoable: bool = False) -> None:
        """Play everyone's choice, the bots' first."""
        match, step, state = self.match, self.view.step, self.referee.state
        chosen = state.sealed.get(step, {})
        if step in self.on_three:
            chosen = self.answers if self.quick else dict.fromkeys(state.ducked or (), "duck")
        moves: list[tuple[int, str]] = []
        for seat in sorted(self.view.actors, key=lambda seat: seat in self.people):
            choice = chosen.get(seat, "") if seat in self.people else BY_BOT
            legal = match.view(seat).moves
            choice = match.bot_move(seat) if choice == BY_BOT else choice
            # Whoever misses the count gets the last move: late, or stand.
            moves.append((seat, choice if choice in legal else legal[-1]))
        left = {other: it for other, it in state.sealed.items() if other != step}
        self.referee.change(sealed=left, ducked=None)
        match.play(*moves, undoable=undoable)

    def _think(self, seat: int) -> None:
        self.match.bot_move(seat)

    def _next(self) -> None:
        match = self.match
        self.number += 1
        if self.number < 3:
            match.after(BEAT_SECONDS, self._next)
        elif not (self.people and self.view.step in self.on_three):
            match.after(THREE_SECONDS, self.close)
        elif self.quick:
            self.phase = "drawing"
            seconds = float(match.conditions.preferences["moment"]) + match.conditions.latency
            match.start_clock(seconds, self._end_draw, self.people)
        else:
            match.after(BEAT_SECONDS, self._ask_who_ducked)

    def _end_draw(self) -> None:
        # A system gesture swallows the touches after it, so a seat may have missed unfairly.
        if self.touch_lost and len(self.answers) < len(self.people):
            self.phase, self.number = "lost", 0
        else:
            self.close()

    def _ask_who_ducked(self) -> None:
        self.phase, self.number = "marking", 0
        self.referee.change(ducked=())
