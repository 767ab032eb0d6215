"""What the host does about people, in the lobby and in mid-game: let in, seat, move, remove."""

from blof.app.people.names import spoken
from blof.app.rooms.host import RoomHost
from blof.app.rooms.pieces import seat_cards, small_print, trouble_sign, whereabouts
from blof.app.screen import Confirm, Dialog
from blof.app.seating import kinds
from blof.match.players import GUEST, HUMAN, Player
from blof.rooms import packets
from blof.rooms.room import Room
from blof.ui.faces import token
from blof.ui.i18n import _
from blof.ui.intents import Controller
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import button, icon, icon_button, name_tag

SHORT = 12
"""How much of a guest's key names it in an intent."""


class Doorman(Controller):
    """The controls that the lobby and the dialog over a table share."""

    host: RoomHost

    def invitation(self) -> Markup:
        return h("section.invite", h("h2", _("Scan to join")), self.host.invite.render())

    def callers(self, room: Room) -> Child:
        rows = [self._caller(room, guest) for guest in room.here("asking") + room.here("watching")]
        older = (room.turned_away or 0) < packets.VERSION
        mismatch = (
            _("A phone with an older Blöf tried to join. It must update.")
            if older
            else _("A phone with a newer Blöf tried to join. Update Blöf on this device.")
        )
        newer = _("A new version is ready. Guests who have it may not find this room.")
        return (
            room.turned_away is not None and h("p.caution", icon("warning"), mismatch),
            self.host.app.device.installation.update_waiting
            and h(".saved", h("p", newer), button(".button", "update", _("Update"))),
            rows and h("ul.callers", rows, aria_live="polite"),
        )

    def _caller(self, room: Room, guest: str) -> Markup:
        member, key = room.lobby.members[guest], guest[:SHORT]
        asking = member.standing == "asking"
        return h(
            "li",
            token(Player(member.name, GUEST, member.face), 9),
            h(
                "p",
                name_tag(spoken(member.name)),
                h("small", _("Asks to join") if asking else _("Is watching")),
            ),
            h(
                ".actions",
                button(".button.main" if asking else ".button", f"admit {key}", _("Give a seat")),
                asking and button(".button", f"watch {key}", icon("eye"), _("Let watch")),
                icon_button("close", f"turn_away {key}", _("Remove from the room")),
            ),
            id=f"caller-{key}",
        )

    def on_copy_invite(self) -> None:
        self.host.invite.copy()

    def on_send_invite(self) -> None:
        self.host.invite.send()

    def on_update(self) -> None:
        self.host.app.device.installation.update()

    def on_chair(self, seat: str) -> None:
        if self.host.room:
            self.host.app.ask(SeatDialog(self.host, self.host.room, int(seat)))

    def on_admit(self, key: str) -> None:
        room = self.host.room
        if room and (guest := unseated(room, key)):
            if room.fresh and room.free_seats:
                room.give(room.free_seats[0], guest)
                self.host.follow()
            else:
                self.host.app.ask(WhichSeat(self.host, room, guest))

    def on_watch(self, key: str) -> None:
        if self.host.room and (guest := unseated(self.host.room, key)):
            self.host.room.let_watch(guest)

    def on_turn_away(self, key: str) -> None:
        if self.host.room and (guest := unseated(self.host.room, key)):
            self.host.room.remove(guest)


def unseated(room: Room, key: str) -> str | None:
    waiting = room.lobby.who("asking") + room.lobby.who("watching")
    return next((guest for guest in waiting if guest[:SHORT] == key), None)


class People(Doorman, Dialog):
    """The lobby, over a game that goes on."""

    def __init__(self, host: RoomHost) -> None:
        Dialog.__init__(self, host.app)
        self.host = host
        host.invite.prepare()

    def title(self) -> str:
        return _("The room")

    def body(self) -> Child:
        room, trouble = self.host.room, self.host.trouble
        return (
            (self.callers(room), seat_cards(room.seats, intent="chair")) if room else None,
            h("p.note.fine", _("Tap a seat to give it to someone else.")),
            trouble_sign(trouble) if trouble else self.invitation(),
            small_print(self.host.network),
        )


class RoomDialog(Dialog):
    def __init__(self, host: RoomHost, room: Room) -> None:
        super().__init__(host.app)
        self.host, self.room = host, room

    def hand_over(self, seat: int, kind: str = GUEST, guest: str = "") -> None:
        """Ask first if someone is put out of the room, or comes to see another's hand."""
        room, old = self.room, self.room.seats[seat]

        def do_it() -> None:
            if not guest:
                room.take_back(seat, kind)
            elif unseated(room, guest[:SHORT]):
                room.give(seat, guest)
            self.host.follow()

        self.app.on_close()
        if room.fresh or old.free or old.away:
            do_it()
            return
        question = _("Give this seat away? ({name})").format(name=spoken(old.player.name))
        cost = (
            _("Whoever takes it sees its hand, and everyone is told.")
            if old.player.is_person
            else _("Whoever does sees its hand, so this game will not count in totals or ratings.")
        )
        self.app.ask(Confirm(self.app, question, cost, _("Give it away"), do_it))


class WhichSeat(RoomDialog):
    def __init__(self, host: RoomHost, room: Room, guest: str) -> None:
        super().__init__(host, room)
        self.guest, self.name = guest, spoken(room.lobby.members[guest].name)

    def title(self) -> str:
        return _("Which seat? ({name})").format(name=self.name)

    def body(self) -> Child:
        hands = _("Each seat has its own hand. Tap the one that is theirs.")
        return not self.room.fresh and h("p.note", hands), seat_cards(
            self.room.seats, intent="here"
        )

    def on_here(self, seat: str) -> None:
        self.hand_over(int(seat), guest=self.guest)


class SeatDialog(RoomDialog):
    def __init__(self, host: RoomHost, room: Room, seat: int) -> None:
        super().__init__(host, room)
        self.seat = seat

    def title(self) -> str:
        return _("Seat {number}").format(number=self.seat + 1)

    def body(self) -> Child:
        room, seat = self.room, self.room.seats[self.seat]
        player = seat.player
        labels = kinds(room.state.game.name) | {HUMAN: _("A person at this device")}
        labels[GUEST] = _("Another phone") if player.kind == GUEST else _("A phone")
        others = (
            button(".button", f"kind {kind}", label)
            for kind, label in labels.items()
            if kind != player.kind or (kind == GUEST and not seat.free)
        )
        order = h(
            ".button-grid",
            button(".button", "shift -1", icon("back"), _("Move earlier")),
            button(".button", "shift 1", _("Move later"), icon("forward")),
        )
        held = player.kind == GUEST and not seat.free
        return (
            (seat.dealt or not seat.free)
            and h(
                ".welcome",
                token(player, self.seat),
                h("h3", name_tag(spoken(player.name))),
                h("p.note", whereabouts(seat)),
                cls=player.tint(self.seat),
            ),
            room.fresh and order,
            room.fresh
            and held
            and button(".button.quiet", f"kind {GUEST}", icon("close"), _("Remove from the room")),
            h("h3", _("Give the seat to")),
            h(".button-grid", others),
        )

    def on_kind(self, kind: str) -> None:
        self.hand_over(self.seat, kind)

    def on_shift(self, step: str) -> None:
        other = (self.seat + int(step)) % len(self.room.seats)
        self.room.swap(self.seat, other)
        self.seat = other
