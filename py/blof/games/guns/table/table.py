"""Turns taps into moves, and lets the bots make theirs."""

from collections.abc import Collection

from blof.core.events import NOBODY
from blof.core.moves import PASS, Move, move
from blof.games.guns import words
from blof.games.guns.cards import BANG, BULLETS, CLICK
from blof.games.guns.steps import COURAGE, hold_up_moves
from blof.games.guns.table import acting, pads, prompts, sheets, upright
from blof.games.guns.table.count import Count
from blof.games.guns.table.panel import BULLET_VERBS, SEALED, SECRET, Panel, Question
from blof.games.guns.table.sealed import Sealed
from blof.games.guns.view import GunsView
from blof.ui.markup import NOTHING, Markup
from blof.ui.scene import Scene
from blof.ui.table import Host, Table

BOT_SECONDS = 0.5
COVER_SECONDS = 8.0
PENDING_SECONDS = 1.2
GRACE_SECONDS = 2.0
"""Before a quick draw, the time in which the last to load can still take it back."""


class GunsTable(Table[GunsView]):
    """Moves arrive as `move SEAT NOTATION`."""

    pictures = tuple(
        f"guns/{name}"
        for name in (*words.SHARES, *BULLETS, "gun", "burst", "puff", "wound", "dead", "duck")
    )
    beat = staticmethod(acting.beat)
    replayed_beat = staticmethod(acting.replayed_beat)
    reference = staticmethod(sheets.reference)
    outcome = staticmethod(sheets.outcome)
    describe = staticmethod(prompts.describe)

    def __init__(self, host: Host[GunsView]) -> None:
        super().__init__(host)
        self.sealed = Sealed(host)
        self.count = Count(host, self.sealed)
        self.uncovered: dict[int, float] = {}
        self.picking = self.first_card = ""
        self.holding = False
        self.lenient_round = 0
        """The round in which a lone person, as Dictator, allows every pick."""

    @staticmethod
    def board(scene: Scene[GunsView]) -> Markup:
        return upright.draw(scene, Panel(), NOTHING)

    @staticmethod
    def living(view: GunsView) -> Collection[int]:
        return view.living

    def scene(self) -> Scene[GunsView]:
        if self.host.way == "table":
            return self.host.scene({*self.peeking, *self.uncovered})
        return super().scene()

    def render(self) -> Markup:
        draw = pads.draw if self.host.way == "table" else upright.draw
        return draw(self.scene(), self.panel(), self.host.tools())

    def status(self) -> str:
        return prompts.status(self.host.scene(()), self.panel())

    def can_undo(self, move: Move) -> bool:
        if self.sealed or self.count.phase not in ("", "call"):
            return False
        last = self.host.view(None).events[-1]
        if move.verb in ("aim", "pass"):
            return last.kind == move.verb and last.what in ("kid", "order")
        if move.verb == "load":
            return self.host.way == "solo"
        return move.verb == "order" or (move.verb == "take" and "clip" not in move.names)

    def hint_seat(self) -> int | None:
        return super().hint_seat() if self.questions() else None

    # What is asked

    def panel(self) -> Panel:
        view, count = self.host.view(None), self.count
        questions = self.questions()
        waiting = view.step in SEALED and self._is_asking()
        ready = (seat for seat in count.people if waiting and self.sealed.get(view.step, seat))
        return Panel(
            questions=questions,
            ready=tuple(seat for seat in (*ready, *count.answers) if seat not in questions),
            uncovered=self.uncovered,
            phase=count.phase,
            number=count.number,
            caller=count.caller,
            quick=count.quick,
            moment=count.moment,
            ducked=frozenset(count.answers if count.phase == "marking" else ()),
            picking=self.picking,
            first_card=self.first_card,
            dictator=self._timed_dictator(),
            holding=self.holding,
            briefing=self._is_briefing(),
            totals=self.host.preference("totals") == "shown",
        )

    def questions(self) -> dict[int, Question]:
        """What each person is asked now, from the Godfather clockwise."""
        view = self.host.view(None)
        if not self._is_asking():
            return {}
        people = [seat for seat in self.host.people if seat in view.living]
        people.sort(key=lambda seat: (seat - view.godfather) % view.seats)
        quick, on_three = self.count.quick, self.count.on_three
        steps = ((seat, self._step_for(view, seat, quick, on_three)) for seat in people)
        return {seat: Question(step, self._offer(seat, step)) for seat, step in steps if step}

    def _step_for(self, view: GunsView, seat: int, quick: bool, on_three: Collection[str]) -> str:
        step, asked = view.step, seat in view.actors
        if step == "load" and (not asked or self.sealed.get(step, seat)):
            step, asked = "aim", view.powers[seat] != "kid" and not quick
        if step in on_three:
            asked = asked and quick and seat not in self.count.answers
        elif step in SEALED:
            asked = asked and not self.sealed.get(step, seat)
        elif step == "ban":
            asked = asked and not self._lets_picks_pass()
        return step if asked else ""

    def _offer(self, seat: int, step: str) -> tuple[Move, ...]:
        if step in BULLET_VERBS:
            return move(BULLET_VERBS[step], BANG), move(BULLET_VERBS[step], CLICK)
        if step == "rob":
            return move("rob"), PASS
        if step == "courage":
            return COURAGE
        if step == "aim":
            return hold_up_moves(self.host.view(None).living, seat)[:-1]  # all but `late`
        return self.host.view(seat).moves

    def _is_asking(self) -> bool:
        return not self.host.showing and not self._is_briefing()

    def _is_briefing(self) -> bool:
        view = self.host.view(None)
        opening = view.round == 1 and view.stage < 3 and any(view.powers)
        return opening and bool(self.host.people) and not self.host.notes.get("briefed")

    def _timed_dictator(self) -> int:
        """The person who could still ban a pick, and must tap Hold in time to be asked."""
        view, host = self.host.view(None), self.host
        if host.way == "solo" or host.instant or "dictator" not in view.powers:
            return NOBODY
        seat = view.powers.index("dictator")
        able = seat in view.sharers and seat not in view.used_up and len(view.sharers) > 1
        return seat if able and seat in host.people else NOBODY

    def _lets_picks_pass(self) -> bool:
        if self._timed_dictator() != NOBODY:
            return not self.holding
        return self.lenient_round == self.host.view(None).round

    # What needs no tap

    def advance(self) -> None:
        host, view = self.host, self.host.view(None)
        self.count = Count(host, self.sealed)
        self.picking = self.first_card = ""
        self.holding &= self._timed_dictator() != NOBODY
        if self._is_briefing():
            return
        seat = view.actors[0]
        if view.step in SEALED:
            self.sealed.let_bots_think()
            if self.count.people:
                self._close_when_ready()
            else:
                host.after(BOT_SECONDS, self._close_when_ready)
        elif seat not in host.people:
            host.after(BOT_SECONDS, lambda: host.play((seat, host.bot_move(seat))))
        elif view.step == "ban" and self._lets_picks_pass():
            seconds = 0 if self.lenient_round == view.round else PENDING_SECONDS
            host.alarm("pending", seconds, lambda: host.play((seat, PASS)))

    def _close_when_ready(self) -> None:
        step = self.host.view(None).step
        unanswered = {question.step for question in self.questions().values()}
        if step != "load":
            if not self.count.phase and (not unanswered or self.count.quick):
                self.count.offer()
        elif self.count.quick and self.count.people:
            if not unanswered:
                self.host.alarm("grace", GRACE_SECONDS, self._close_if_all_loaded)
        # On a lap the last person, like the others, can go back and load again.
        elif "load" not in unanswered and not (unanswered and self.host.way == "pass"):
            self.sealed.close()

    def _close_if_all_loaded(self) -> None:
        if not self.questions():
            self.sealed.close()

    # Taps

    def on_move(self, who: str, *notation: str) -> None:
        seat, choice = int(who), " ".join(notation)
        question = self.questions().get(seat)
        if question is None or choice not in question.moves:
            return
        legal = self.host.view(seat).moves
        if question.step != "aim" and choice not in legal:
            # Both buttons are always there, so that having no choice shows nothing.
            choice = legal[0]
        if question.step in self.count.on_three:
            self.count.answer(seat, choice)
        elif question.step in SEALED:
            self._seal(seat, question.step, choice)
        else:
            if question.step in SECRET:
                self._cover(seat)
            self.holding &= question.step != "ban"
            self.host.play((seat, choice))

    def _seal(self, seat: int, step: str, choice: str) -> None:
        self.sealed.put(step, seat, choice)
        self.host.sound("tap")
        if seat not in self.questions() or self.count.quick:
            self._cover(seat)
        elif seat in self.uncovered:
            self.host.alarm(f"cover {seat}", COVER_SECONDS, lambda: self._cover(seat))
        self._close_when_ready()

    def on_change(self, seat: str) -> None:
        if self.count.phase in ("", "call"):
            self.count.phase = ""
            self.sealed.withdraw(int(seat))

    def on_uncover(self, seat: str) -> None:
        self.uncovered[int(seat)] = self.host.lot(f"pad {seat}").random()
        self.host.alarm(f"cover {seat}", COVER_SECONDS, lambda: self._cover(int(seat)))

    def _cover(self, seat: int) -> None:
        self.uncovered.pop(seat, None)
        self.peeking.discard(seat)
        self.drop_curtain()

    def conceal(self) -> None:
        super().conceal()
        self.uncovered.clear()

    def on_begin(self) -> None:
        if self._is_briefing():
            self.host.notes["briefed"] = True
            self.host.save()
            if self._is_asking():
                self.advance()

    def on_count(self) -> None:
        if self.count.phase in ("call", "lost"):
            self.count.start()

    def on_mark(self, seat: str) -> None:
        self.count.mark(int(seat))

    def on_reveal(self) -> None:
        if self.count.phase in ("marking", "lost"):
            self.count.close()

    def on_picking(self, mode: str) -> None:
        self.picking, self.first_card = "" if self.picking == mode else mode, ""

    def on_first(self, card: str) -> None:
        self.first_card = card

    def on_hold(self) -> None:
        """Hold the pending pick, or the next one."""
        self.holding = not self.holding or self.host.view(None).step == "ban"
        self.host.cancel("pending")

    def on_lenient(self) -> None:
        view = self.host.view(None)
        self.lenient_round = view.round
        if view.step == "ban" and self._is_asking():
            self.advance()

    def touch_lost(self) -> None:
        self.count.lose_touch()

    def key(self, key: str) -> bool:
        return self.count.press(key)
