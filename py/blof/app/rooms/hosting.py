"""The way into a room for any game that has guests' seats."""

from blof.app.rooms import keys
from blof.app.rooms.host import RoomHost
from blof.app.rooms.host_table import HostTable
from blof.app.rooms.lobby import HostLobby
from blof.app.screen import App, Screen
from blof.app.screens.result import Result
from blof.match.state import MatchState


def screen(app: App, state: MatchState) -> Screen:
    """The lobby, the table or the result, in the game's own room or the one that is open."""
    host = app.room
    if not (isinstance(host, RoomHost) and host.take_up(state)):
        if state.over and not keys.lobby_for(app, state):
            return Result(app, state)
        host = RoomHost(app, state)
        host.begin()
    if state.over:
        return Result(app, state)
    return HostTable(host) if host.started else HostLobby(host)
