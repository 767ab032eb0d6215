"""A reaction: one moment in which the whole table may challenge or block."""

from blof.core.moves import PASS, Move
from blof.games.entrika.cards import ACTIONS
from blof.games.entrika.table.stage import BY_LOT
from blof.games.entrika.view import EntrikaView
from blof.ui.table import Host

BOTS_SECONDS = 0.5
GUARD_SECONDS = 0.8
TIE_SECONDS = 0.3
WAITING = "waiting"
"""In the notes: the move's event number, and the target's answer to a block not yet asked for."""


class Window:
    """Gathers what people say. Bots decide from the same view, and show it once people are done."""

    def __init__(self, host: Host[EntrikaView]) -> None:
        self.host = host
        self.view = view = host.view(None)
        assert view.action is not None
        self.action = view.action
        self.people = tuple(seat for seat in view.actors if seat in host.people)
        self.objections: dict[int, str] = {}
        self.armed = host.instant or len(self.people) < 2
        """Whether “No objection” can be tapped yet: it answers for others too."""
        self.closed = False
        self.seconds = 0
        self._move_number = max(n for n, event in enumerate(view.events) if event.kind == "move")

    def open(self) -> None:
        host, early = self.host, self.early_answer
        if self.view.step == "block" and early and self.people:
            self.objections = {} if early == PASS else {self.people[0]: early}
            self._close(0)
        elif not self.people:
            self._close(BOTS_SECONDS)
        elif not host.instant:
            host.after(GUARD_SECONDS, self._arm)
            self.seconds = 0 if host.way == "solo" else int(host.preference("timer"))
            if self.seconds:
                host.alarm("objections", self.seconds, self.agree)

    @property
    def early_answer(self) -> str:
        """What the target said of blocking while challenges were open. A challenge voids it."""
        number, answer = self.host.notes.get(WAITING, (None, ""))
        since = self.view.events[self._move_number :]
        void = any(event.kind in ("challenge", "block") for event in since)
        return "" if void or number != self._move_number else str(answer)

    @property
    def speaker(self) -> int:
        """Whose pad has “No objection”: whoever stands to lose, or else the next to play."""
        view = self.view
        concerned = view.turn if view.blocking else self.action.target
        if concerned in self.people:
            return concerned
        return min(self.people, key=lambda seat: (seat - view.turn) % view.seats)

    def blocks(self, seat: int) -> tuple[str, ...]:
        """The characters that a seat may block as, now or once challenges are over."""
        if self.view.step == "block" or (seat == self.action.target and not self.view.blocking):
            return ACTIONS[self.action.verb].blockers
        return ()

    def object(self, seat: int, answer: Move) -> None:
        if answer.verb == self.view.step:
            if not self.objections:
                close_call = len(self.people) > 1 and not self.host.instant
                self.host.alarm("objections", TIE_SECONDS * close_call, self._settle)
            self.objections[seat] = answer
        else:
            self._note(answer)
            if len(self.people) == 1:
                self._close(0)

    def agree(self) -> None:
        """No person objects."""
        if self.action.target in self.people and not self.early_answer:
            self._note(PASS)
        self._close(0.1)

    def _arm(self) -> None:
        self.armed = True

    def _note(self, answer: Move) -> None:
        self.host.notes[WAITING] = [self._move_number, str(answer)]
        self.host.save()

    def _close(self, seconds: float) -> None:
        self.closed = True
        self.host.cancel("objections")
        self.host.after(seconds, self._settle)

    def _settle(self) -> None:
        host, view = self.host, self.view
        passes = [] if self.objections else [(seat, str(PASS)) for seat in self.people]
        bots = {seat: host.bot_move(seat) for seat in view.actors if seat not in self.people}
        objections = self.objections | {seat: m for seat, m in bots.items() if m != PASS}
        self.closed = True
        if not objections:
            host.play(*passes, *bots.items())
            return
        first = host.lot("objection").choice(sorted(objections))
        # Told only when a person's tap lost the lot, or it would give a bot's mind away.
        if self.objections.keys() - {first}:
            host.notes[BY_LOT] = len(view.events)
        host.play(*passes, (first, objections[first]))
