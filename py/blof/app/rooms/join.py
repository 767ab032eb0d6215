"""`#/join/CODE`: an invitation, and which of a guest's screens it leads to."""

from blof.app.rooms.guest import RoomGuest
from blof.app.rooms.guest_lobby import GuestLobby
from blof.app.rooms.guest_table import GuestResult, GuestTable
from blof.app.routes import Route
from blof.app.screen import App, Screen
from blof.rooms.invitation import Invitation


def screen(app: App, route: Route) -> Screen:
    invitation, guest = Invitation.read(route.rest), app.room
    if not (isinstance(guest, RoomGuest) and guest.invitation == invitation and not guest.leaving):
        guest = RoomGuest(app, invitation, _follow)
        guest.begin()
    return back_to(guest)


def back_to(guest: RoomGuest) -> Screen:
    guest.screen = _wanted(guest)(guest)
    guest.app.device.page.set_route(guest.route, replace=True)
    return guest.screen


def _follow(guest: RoomGuest) -> None:
    app, wanted, shown = guest.app, _wanted(guest), guest.screen
    if app.screen is shown:
        # The table first acts out the end, and a result outlasts its room.
        ending = wanted is GuestResult and isinstance(shown, GuestTable) and not shown.ended
        closed = isinstance(shown, GuestResult) and guest.leaving
        stale = wanted is GuestTable and guest.on_update is None
        if (isinstance(shown, wanted) and not stale) or ending or closed:
            return
    elif wanted is GuestTable and guest.on_update is None:
        app.device.page.set_route(guest.route, replace=False)  # the next game has begun
    else:
        return
    guest.screen = wanted(guest)
    app.show(guest.screen)


def _wanted(guest: RoomGuest) -> type[GuestLobby | GuestTable | GuestResult]:
    roster, visit = guest.roster, guest.visit
    if (
        roster is None
        or visit is None
        or visit.line.refusal
        or roster.standing not in ("seated", "watching")
        or roster.phase not in ("playing", "host away")
        or guest.game_id != roster.game_id
    ):
        return GuestLobby
    return GuestResult if guest.finished else GuestTable
