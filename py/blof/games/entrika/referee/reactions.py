"""A reaction: one moment in which the whole table may challenge or block."""

from blof.core.moves import PASS, Move
from blof.games.entrika.referee.state import Note, Prompt, Reaction, State
from blof.games.entrika.view import EntrikaView
from blof.match.referee import Referee

STEPS = ("challenge", "block")
AGREE = "agree"
BOTS_SECONDS = 0.5
GUARD_SECONDS = 0.8
TIE_SECONDS = 0.3


def blockers(view: EntrikaView, seat: int) -> tuple[str, ...]:
    """The characters that a seat may block as, now or once challenges are over."""
    assert view.action is not None
    if view.step == "block" or (seat == view.action.target and not view.blocking):
        return view.rules.action(view.action.verb).blockers
    return ()


class Reactions:
    """Gathers what people say. Bots decide from the same view, and show it once people are done."""

    def __init__(self, referee: Referee[EntrikaView, State, Prompt, Note]) -> None:
        self.referee, self.match = referee, referee.match
        self.view = view = self.match.view(None)
        assert view.action is not None
        self.target = view.action.target
        self.people = tuple(seat for seat in view.actors if seat in self.match.people)
        self.armed = self.match.conditions.instant
        """Whether a “No objection” that answers for others too can be tapped yet."""
        self.closed = False
        self._move_number = max(n for n, event in enumerate(view.events) if event.kind == "move")

    def open(self) -> None:
        match, early = self.match, self.early_answer
        if self.view.step == "block" and early and self.people:
            self.referee.change(said={self.people[0]: early})
            self._close(0)
        elif not self.people:
            self._close(BOTS_SECONDS)
        elif not self.awaited():
            self._close(0)
        elif not match.conditions.instant:
            match.after(GUARD_SECONDS, self._arm)
            if seconds := not self.referee.solo and int(match.conditions.preferences["timer"]):
                match.start_clock(seconds, self._time_up, self.people)

    @property
    def said(self) -> dict[int, str]:
        said, view = self.referee.state.said, self.match.view
        return {seat: said[seat] for seat in self.people if said.get(seat) in view(seat).moves}

    @property
    def objections(self) -> dict[int, str]:
        return {seat: answer for seat, answer in self.said.items() if answer != PASS}

    @property
    def early_answer(self) -> str:
        """A challenge voids it."""
        number, answer = self.referee.state.waiting or (None, "")
        void = any(event.kind in STEPS for event in self.view.events[self._move_number :])
        known = (PASS, *(f"block {character}" for character in blockers(self.view, self.target)))
        return answer if answer in known and number == self._move_number and not void else ""

    def prompt(self) -> Reaction | None:
        speakers = {seat: self._speaker(seat) for seat in self.people}
        return None if self.closed else Reaction(speakers, self.said, self.early_answer)

    def awaited(self) -> tuple[int, ...]:
        said = self.said
        return () if self.objections else tuple(seat for seat in self.people if seat not in said)

    def actions(self, seat: int) -> tuple[str, ...]:
        if self.closed or seat not in self.people or seat in self.said:
            return ()
        answers = ["challenge"] if self.view.step == "challenge" else []
        blocks = (f"block {character}" for character in blockers(self.view, seat))
        answers += (block for block in blocks if block != self.early_answer)
        ready = self.armed or len(self._with(seat)) == 1
        if seat == self._speaker(seat) and ready and not self.objections:
            answers.append(AGREE)
        return tuple(answers)

    def act(self, seat: int, action: Move) -> None:
        if action == "challenge":
            self.match.bar_undo()
        else:
            self.match.mark_undo()
        if action == AGREE:
            self._let_pass(self._with(seat))
        elif action.verb == self.view.step:
            self.say({seat: action})
        else:
            self.referee.change(waiting=(self._move_number, str(action)))
            if len(self._with(seat)) == 1:
                self.say({seat: PASS})

    def say(self, answers: dict[int, str]) -> None:
        objected = bool(self.objections)
        self.referee.change(said=answers | self.said)
        if self.objections and not objected:
            self.match.stop_clock()
            close_call = TIE_SECONDS + self.match.conditions.latency if self.people[1:] else 0
            self.match.after(close_call, self._settle, paced=False)
        elif not self.objections and not self.awaited():
            self._close(0.1)

    def _with(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.referee.beside(seat) if other in self.people)

    def _speaker(self, seat: int) -> int:
        """Whoever stands to lose, or else the next to play."""
        view, people = self.view, self._with(seat)
        concerned = view.turn if view.blocking else self.target
        if concerned in people:
            return concerned
        return min(people, key=lambda other: (other - view.turn) % view.seats)

    def _let_pass(self, seats: tuple[int, ...]) -> None:
        if self.target in seats and self.target not in self.said and not self.early_answer:
            self.referee.change(waiting=(self._move_number, str(PASS)))
        self.say(dict.fromkeys(seats, PASS))

    def _time_up(self) -> None:
        self.match.bar_undo()
        self._let_pass(self.people)

    def _arm(self) -> None:
        self.armed = True

    def _close(self, seconds: float) -> None:
        self.closed = True
        self.match.stop_clock()
        self.match.after(seconds, self._settle)

    def _settle(self) -> None:
        match, view, own = self.match, self.view, self.objections
        passes = [] if own else [(seat, str(PASS)) for seat in self.people]
        bots = {seat: match.bot_move(seat) for seat in view.actors if seat not in self.people}
        rivals = {seat: answer for seat, answer in bots.items() if answer != PASS}
        self.referee.change(said={})
        if not own and not rivals:
            match.play(*passes, *bots.items(), undoable=bool(passes))
            return
        objections = own | rivals
        first = match.rng("objection").choice(sorted(objections))
        # Told only when a person's tap lost the lot, or it would give a bot's mind away.
        if own.keys() - {first}:
            self.referee.change(lot=len(view.events))
        match.play(
            *passes, (first, objections[first]), undoable=first in own and view.step == "block"
        )
