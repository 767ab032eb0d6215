"""The referee of Ca$h 'n Guns.

Actions, besides the moves that `offer` lists:

    begin               the briefing has been read
    change              take back this round's sealed choices
    count, reveal       start the count; let its outcome stand
    mark N, unmark N    seat N ducked for real, or did not
    swing N             in a quick draw by keys, aim at seat N instead
    slip                the device lost a touch during the count
    hold, release       the Dictator wants to be asked about a pick, or no longer
    lenient             a lone Dictator allows every pick of the round
"""

from dataclasses import dataclass, field
from typing import Any

from blof.core.events import NOBODY
from blof.core.moves import PASS, Move, move
from blof.formats import typed
from blof.games.guns.cards import BANG, CLICK
from blof.games.guns.referee.count import BY_BOT, Count
from blof.games.guns.referee.state import BULLET_VERBS, SEALED, Note, Prompt, State
from blof.games.guns.steps import COURAGE, hold_up_moves
from blof.games.guns.view import GunsView
from blof.match.referee import Referee

BOT_SECONDS = 0.5
PENDING_SECONDS = 1.2


def offer(view: GunsView, seat: int, step: str) -> tuple[Move, ...]:
    """In a secret step, all that anyone might play, legal or not. In any other, nothing."""
    if step in BULLET_VERBS:
        return move(BULLET_VERBS[step], BANG), move(BULLET_VERBS[step], CLICK)
    if step == "aim":
        return hold_up_moves(view.living, seat)[:-1]  # all but `late`
    return {"rob": (move("rob"), PASS), "courage": COURAGE}.get(step, ())


@dataclass(frozen=True)
class _FirstNotes:
    chosen: dict[str, str] = field(default_factory=dict)
    """By "ROUND STEP SEAT"."""
    briefed: bool = False


class GunsReferee(Referee[GunsView, State, Prompt, Note]):
    """People may aim before the others have loaded, so a bullet stays theirs until the count."""

    view_type, state_type, prompt_type, note_type = GunsView, State, Prompt, Note
    _count: Count | None = None
    _counting_on = False
    """The bullets have just gone in, and the count that called for that starts next."""

    @staticmethod
    def migrate(notes: dict[str, Any], view: GunsView) -> State:
        old, seats = typed.typed(_FirstNotes, notes), range(view.seats)
        keys = {step: {seat: f"{view.round} {step} {seat}" for seat in seats} for step in SEALED}
        sealed = {
            step: {seat: old.chosen[key] for seat, key in by_seat.items() if key in old.chosen}
            for step, by_seat in keys.items()
        }
        return State(sealed, briefed=tuple(seats) if old.briefed else ())

    @property
    def count(self) -> Count:
        if self._count is None or self._count.view is not self.match.view(None):
            self._count = Count(self)
        return self._count

    def open(self) -> None:
        match, view = self.match, self.match.view(None)
        self._count, counting_on, self._counting_on = None, self._counting_on, False
        if self.state.holding and self._dictator() == NOBODY:
            self.change(holding=False)
        if self._unbriefed():
            return
        seat = view.actors[0]
        if view.step in SEALED:
            self.count.let_bots_think()
            if counting_on:
                self.count.start()
            elif self.count.people:
                self._go_on_if_ready()
            else:
                match.after(BOT_SECONDS, self._go_on_if_ready)
        elif seat not in match.people:
            match.after(BOT_SECONDS, lambda: match.play((seat, match.bot_move(seat))))
        elif view.step == "ban" and self.state.lenient_round == view.round:
            match.play((seat, PASS))
        elif view.step == "ban" and self._lets_picks_pass():
            match.start_clock(PENDING_SECONDS, lambda: match.play((seat, PASS)), (seat,))

    def prompt(self) -> Prompt:
        count, questions = self.count, self._questions()
        chosen = (seat for seat in count.people if count.sealed(count.view.step, seat))
        ready = () if self.match.showing else (*chosen, *count.answers)
        return Prompt(
            questions=questions,
            ready=tuple([seat for seat in ready if seat not in questions]),
            phase=count.phase,
            number=count.number,
            caller=count.caller,
            quick=count.quick,
            ducked=self.state.ducked or (),
            dictator=self._dictator(),
            holding=self.state.holding,
            unbriefed=self._unbriefed(),
        )

    def note(self, seat: int) -> Note:
        bullet = self.count.sealed("load", seat).removeprefix("load ")
        return Note(bullet if bullet in (BANG, CLICK) else "")

    def awaited(self) -> tuple[int, ...]:
        count = self.count
        if count.phase:
            return (count.caller,) if count.phase in ("call", "lost", "marking") else ()
        return self._unbriefed() or tuple(self._questions())

    def actions(self, seat: int) -> tuple[str, ...]:
        if unbriefed := self._unbriefed():
            return ("begin",) if seat in unbriefed else ()
        actions: tuple[str, ...] = ()
        if seat == self._dictator():
            asked = self.state.holding and self.count.view.step == "ban"
            actions = () if asked else ("release" if self.state.holding else "hold",)
        if self.match.showing:
            return actions
        return actions + self._answers(seat) + self._count_actions(seat)

    def act(self, seat: int, action: str) -> None:
        chosen, count, step = Move(action), self.count, self._step_for(seat)
        if chosen in self._answers(seat) and action != "lenient":
            self._answer(seat, step, chosen)
        elif action in ("hold", "release"):
            self.change(holding=action == "hold")
            self.match.stop_clock()
        elif action in ("begin", "lenient"):
            self._settle_in(seat, action)
        elif action == "change":
            count.withdraw(seat)
        elif action == "count":
            self._start_count()
        elif action == "reveal":
            count.close()
        elif action == "slip":
            count.touch_lost = True
        elif chosen.verb == "swing":
            count.answers[seat] = f"aim {chosen.target}"
        else:
            count.mark(chosen.target, ducked=chosen.verb == "mark")

    def stand_in(self, seat: int) -> None:
        step = self._step_for(seat)
        if self._unbriefed():
            self.act(seat, "begin")
        elif self.count.phase:
            self.act(seat, "count" if self.count.phase == "call" else "reveal")
        elif step in SEALED:
            self.count.seal(step, seat, BY_BOT)
            self._go_on_if_ready()
        else:
            self.match.play((seat, self.match.bot_move(seat)))

    # What is asked

    def _questions(self) -> dict[int, str]:
        view = self.count.view
        if self.match.showing or self._unbriefed():
            return {}
        people = [seat for seat in self.match.people if seat in view.living]
        people.sort(key=lambda seat: (seat - view.godfather) % view.seats)
        return {seat: step for seat in people if (step := self._step_for(seat))}

    def _step_for(self, seat: int) -> str:
        count = self.count
        view = count.view
        step, asked = view.step, seat in view.actors
        if step == "load" and seat in view.living and (not asked or count.sealed(step, seat)):
            step, asked = "aim", view.powers[seat] != "kid" and not count.quick
        if step in count.on_three:
            asked = asked and count.quick and seat not in count.answers
        elif step in SEALED:
            asked = asked and not count.sealed(step, seat)
        elif step == "ban":
            asked = asked and not self._lets_picks_pass()
        return step if asked else ""

    def _answers(self, seat: int) -> tuple[str, ...]:
        count, step = self.count, self._step_for(seat)
        if not step or (step in count.on_three and count.phase != "drawing"):
            return ()
        lenient = ("lenient",) if step == "ban" and self.solo else ()
        return (offer(count.view, seat, step) or self.match.view(seat).moves) + lenient

    def _count_actions(self, seat: int) -> tuple[str, ...]:
        count, actions = self.count, list[str]()
        phase, step = count.phase, count.view.step
        if phase in ("", "call") and count.sealed(step, seat):
            actions.append("change")
        if phase in ("counting", "drawing") and count.quick and not count.touch_lost:
            actions.append("slip")
        if phase == "drawing" and step == "aim" and seat in count.answers and not self.room:
            actions += (f"swing {other}" for other in count.view.living)
        if seat == count.caller and phase == "marking":
            ducked = self.state.ducked or ()
            actions += (f"{'unmark' if s in ducked else 'mark'} {s}" for s in count.people)
        if seat == count.caller:
            calls = {"call": ["count"], "lost": ["count", "reveal"], "marking": ["reveal"]}
            actions += calls.get(phase, ())
        return tuple(actions)

    def _unbriefed(self) -> tuple[int, ...]:
        view = self.match.view(None)
        opening = view.round == 1 and view.stage < 3 and any(view.powers)
        return (
            tuple([s for s in self.match.people if s not in self.state.briefed]) if opening else ()
        )

    def _dictator(self) -> int:
        """The person who could still ban a pick, and must tap Hold in time to be asked."""
        view = self.match.view(None)
        if not view.sharers or "dictator" not in view.powers:
            return NOBODY
        seat = view.powers.index("dictator")
        able = seat in view.sharers and seat not in view.used_up and len(view.sharers) > 1
        timed = not (self.solo or self.match.conditions.instant)
        return seat if able and timed and seat in self.match.people else NOBODY

    def _lets_picks_pass(self) -> bool:
        return self._dictator() != NOBODY and not self.state.holding

    # What follows an action

    def _answer(self, seat: int, step: str, choice: Move) -> None:
        match, count, legal = self.match, self.count, self.match.view(seat).moves
        if step != "aim" and choice not in legal:
            # Both buttons are always there, so that having no choice shows nothing.
            choice = legal[0]
        if step in count.on_three:
            count.answers[seat] = choice
        elif step in SEALED:
            if step == "load" and self.solo:
                match.mark_undo()
            else:
                match.bar_undo()
            count.seal(step, seat, choice)
            self._go_on_if_ready()
        else:
            shows_nothing = step in ("kid", "order", "obey", "take") and "clip" not in choice.names
            match.mark_undo()
            self.change(holding=self.state.holding and step != "ban")
            match.play((seat, choice), undoable=shows_nothing)

    def _settle_in(self, seat: int, action: str) -> None:
        if action == "lenient":
            self.change(lenient_round=self.count.view.round)
        else:
            guests = set(self.match.people) - set(self.beside(seat))
            readers = set(range(self.count.view.seats)) - guests
            self.change(briefed=tuple(sorted(readers | set(self.state.briefed))))
        if not self.match.showing:
            self.open()

    def _go_on_if_ready(self) -> None:
        count, asked = self.count, set(self._questions().values())
        if count.view.step == "load" and (self.solo or not count.people):
            if "load" not in asked:
                count.close(undoable=bool(count.people))
        elif not count.phase and not asked - set(count.on_three):
            if count.needs_caller:
                count.phase = "call"
            else:
                self._start_count()

    def _start_count(self) -> None:
        if self.count.view.step == "load":
            self._counting_on = True
            self.count.close()
        else:
            self.count.start()
