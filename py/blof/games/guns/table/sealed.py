"""Choices that seats make at once, kept back until their step closes."""

from functools import partial
from typing import Any

from blof.core.moves import Move
from blof.games.guns.view import GunsView
from blof.ui.table import Host

THINKING_SECONDS = 0.05


class Sealed:
    """People's choices wait in the saved notes, so they can be changed and survive a reload.

    That also lets a person aim before the others have loaded, which tells nobody anything.
    """

    def __init__(self, host: Host[GunsView]) -> None:
        self.host = host
        self._bots: dict[int, Move] = {}

    def __bool__(self) -> bool:
        """Whether any person's choice is waiting."""
        return bool(self._notes)

    def get(self, step: str, seat: int) -> str:
        return str(self._notes.get(self._key(step, seat), ""))

    def put(self, step: str, seat: int, move: str) -> None:
        self.host.notes["chosen"] = self._notes | {self._key(step, seat): str(move)}
        self.host.save()

    def withdraw(self, seat: int) -> None:
        self._forget(f" {seat}")
        self.host.save()

    def let_bots_think(self) -> None:
        """Bots decide as the step opens, one at a time so that no tap waits for them all."""
        self._bots = {}
        for seat in self.host.view(None).actors:
            if seat not in self.host.people:
                self.host.after(THINKING_SECONDS, partial(self._think, seat))

    def close(self, answers: dict[int, str] | None = None) -> None:
        """Play everyone's choice, the bots' first. `answers` stand in for the people's."""
        view = self.host.view(None)
        people = [seat for seat in view.actors if seat in self.host.people]
        moves: list[tuple[int, str]] = [
            (seat, self._bot_move(seat)) for seat in view.actors if seat not in people
        ]
        for seat in people:
            choice = self.get(view.step, seat) if answers is None else answers.get(seat, "")
            legal = self.host.view(seat).moves
            # Whoever misses the count gets the last move: late, or stand.
            moves.append((seat, choice if choice in legal else legal[-1]))
        self._forget(f" {view.step} ")
        self.host.play(*moves)

    def _think(self, seat: int) -> None:
        self._bot_move(seat)

    def _bot_move(self, seat: int) -> Move:
        if seat not in self._bots:
            self._bots[seat] = self.host.bot_move(seat)
        return self._bots[seat]

    @property
    def _notes(self) -> dict[str, Any]:
        chosen = self.host.notes.get("chosen")
        return chosen if isinstance(chosen, dict) else {}

    def _key(self, step: str, seat: int) -> str:
        return f"{self.host.view(None).round} {step} {seat}"

    def _forget(self, part: str) -> None:
        self.host.notes["chosen"] = {k: v for k, v in self._notes.items() if part not in k}
