"""Runs a game of Entrika on the screen: who is asked what, and when the bots move."""

from collections.abc import Collection

from blof.core.moves import Move, move
from blof.games.entrika import story
from blof.games.entrika.cards import ACTIONS, CHARACTERS
from blof.games.entrika.table import drawing, sheets
from blof.games.entrika.table.looks import LOOKED, has_news, yet_to_look
from blof.games.entrika.table.moment import Moment, offer
from blof.games.entrika.table.slots import CHOSEN, SALT, face_down, slots
from blof.games.entrika.table.window import Window
from blof.games.entrika.view import EntrikaView
from blof.ui.markup import Markup
from blof.ui.table import CURTAIN_SECONDS, Beat, Host, Table

THINKING_SECONDS = 0.8
LOOK_SECONDS = 8.0

BEATS = {
    "draw": Beat(0.3, "card"),
    "move": Beat(1.0, "claim"),
    "challenge": Beat(1.2, "challenge"),
    "prove": Beat(1.7, "prove"),
    "concede": Beat(1.2, "claim"),
    "block": Beat(1.0, "block"),
    "blocked": Beat(1.1, "block"),
    "lose": Beat(1.6, "lose"),
    "gain": Beat(1.0, "coin"),
    "refund": Beat(1.0, "coin"),
    "return": Beat(0.8, "card"),
    "out": Beat(1.2, "out"),
    "forfeit": Beat(0.9, "coin"),
    "end": Beat(0.9, "win"),
}


class EntrikaTable(Table[EntrikaView]):
    pictures = tuple(f"entrika/{name}" for name in (*CHARACTERS, *ACTIONS, "challenge", "block"))

    board = staticmethod(drawing.board)
    reference = staticmethod(sheets.reference)
    outcome = staticmethod(sheets.outcome)
    describe = staticmethod(story.describe)

    def __init__(self, host: Host[EntrikaView]) -> None:
        super().__init__(host)
        host.notes.setdefault(SALT, host.lot("slots").getrandbits(32))
        self.moment = Moment()
        self.called: int | None = None

    @staticmethod
    def beat(view: EntrikaView) -> Beat:
        return BEATS.get(view.events[-1].kind, Beat())

    @staticmethod
    def living(view: EntrikaView) -> Collection[int]:
        return view.living

    def advance(self) -> None:
        host, scene = self.host, self.host.scene(())
        view = scene.view
        self.moment = moment = Moment()
        if yet_to_look(scene):
            return
        if view.step in ("challenge", "block"):
            moment.window = Window(host)
            moment.window.open()
        elif bots := [seat for seat in view.actors if seat not in host.people]:
            host.after(THINKING_SECONDS, lambda: host.play((bots[0], host.bot_move(bots[0]))))
        else:
            moment.asked = view.actors[0]
            down = face_down(slots(scene, moment.asked))
            moment.slot = down[0] if len(down) == 1 else None
            if view.step == "move":
                host.sound("turn")

    def render(self) -> Markup:
        return drawing.screen(self.scene(), self.moment, self.called, self.host.tools())

    def status(self) -> str:
        scene = self.host.scene(())
        return drawing.call_to_look(scene) or story.status(scene.view, scene.names)

    def can_undo(self, move: Move) -> bool:
        window = self.moment.window
        answered = window and (window.objections or window.early_answer)
        return (move.verb in ACTIONS or move.verb == "block") and not answered

    def hint_seat(self) -> int | None:
        asking = self.moment.asked is not None or self.moment.open_window
        return super().hint_seat() if asking else None

    def conceal(self) -> None:
        super().conceal()
        self.called = None

    def on_move(self, verb: str) -> None:
        legal = [m for m in self.host.view(self._asked).moves if m.verb == verb]
        if len(legal) == 1:
            self._play(legal[0])
        else:
            self.moment.verb = verb
            self.host.sound("tap")

    def on_cancel(self) -> None:
        self.moment.verb = ""

    def on_aim(self, target: str) -> None:
        self._play(move(self.moment.verb, target))

    def on_object(self, seat: str, *answer: str) -> None:
        if window := self.moment.open_window:
            window.object(int(seat), move(*answer))

    def on_agree(self) -> None:
        if window := self.moment.open_window:
            window.agree()

    def on_slot(self, slot: str) -> None:
        self.moment.slot = int(slot)

    def on_show(self) -> None:
        self._turn_over(proving=True)

    def on_concede(self) -> None:
        self._turn_over(proving=False)

    def on_keep(self, number: str) -> None:
        at, kept = int(number), self.moment.kept
        self.hold_curtain(CURTAIN_SECONDS)
        count = offer(self.host.view(self._asked))[1]
        self.moment.kept = [k for k in kept if k != at] if at in kept else [*kept, at][-count:]

    def on_kept(self) -> None:
        view, kept = self.host.view(self._asked), self.moment.kept
        offered = offer(view)[0]
        self.conceal()
        if view.step == "pick":
            self._play(move("pick", offered[kept[0]]))
        else:
            self._play(move("return", *(card for at, card in enumerate(offered) if at not in kept)))

    def on_peek(self, seat: str) -> None:
        super().on_peek(seat)
        self._note_look(int(seat))

    def on_lift(self, seat: str) -> None:
        super().on_lift(seat)
        if self.host.view(None).step not in ("pick", "return"):
            self.hold_curtain(LOOK_SECONDS)

    def on_call(self, seat: str) -> None:
        self.called = int(seat)

    def on_looked(self) -> None:
        seat = self.lifted
        self.conceal()
        if seat is not None:
            self._note_look(seat)

    @property
    def _asked(self) -> int:
        assert self.moment.asked is not None
        return self.moment.asked

    def _play(self, chosen: Move) -> None:
        seat, self.moment = self._asked, Moment()
        self.host.play((seat, chosen))

    def _turn_over(self, proving: bool) -> None:
        scene, at = self.host.scene((self._asked,)), self.moment.slot or 0
        slot = slots(scene, self._asked)[at]
        assert slot is not None
        # Mixing up left and right costs no honest player a card: the two change places unseen.
        proves = proving and scene.view.claim in scene.shown[self._asked].hand
        # A concession is told first, and the card turns over with the event after it.
        number = len(scene.view.events) + (scene.view.step == "answer" and not proves)
        self.host.notes.setdefault(CHOSEN, {})[str(number)] = at
        self._play(move("prove") if proves else move("lose", slot.card))

    def _note_look(self, seat: int) -> None:
        scene = self.host.scene(())
        awaited = seat in yet_to_look(scene)
        if has_news(scene, seat):
            self.host.notes.setdefault(LOOKED, {})[str(seat)] = len(scene.view.events)
            self.host.save()
        if awaited and not scene.showing:
            self.advance()
