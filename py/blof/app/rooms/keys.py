"""What a device stores of its rooms. It lies apart from the games, so no backup or link has it."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from blof.app.screen import App
from blof.formats import typed
from blof.match.state import MatchState
from blof.rooms import packets
from blof.rooms.invitation import Invitation
from blof.rooms.lobby import Lobby

KEY = "rooms"
MOST_KEPT = 5
"""Of the rooms that this device has hosted, and of those that it has visited."""
EVENING_SECONDS = 6 * 3600
"""After this, looking at a finished game no longer opens its room."""

T = TypeVar("T")


@dataclass(frozen=True)
class Pass:
    """A guest's way back into one room."""

    secret: str = field(repr=False)
    closed: bool = False
    reloaded: int = 0
    """The protocol version which the page was last reloaded to get rid of."""


class Hosted(NamedTuple):
    lobby: Lobby
    tab: str
    """The one that hosts it."""
    date: float


@dataclass
class Keys:
    hosted: dict[str, Hosted] = field(default_factory=dict)
    """By the id of the room's latest game."""
    visited: dict[str, Pass] = field(default_factory=dict)
    name: str = ""
    face: str = ""
    """Those that this device's owner last joined with."""


def read(app: App) -> Keys:
    """Keys that are damaged only cost a new invitation, so they count as none."""
    try:
        return typed.loads(Keys, app.store.get(KEY) or "{}")
    except typed.ShapeError:
        return Keys()


def write(app: App, keys: Keys) -> None:
    keys.hosted, keys.visited = _latest(keys.hosted), _latest(keys.visited)
    app.store.put(KEY, typed.dumps(keys))


def lobby_for(app: App, state: MatchState) -> Lobby | None:
    hosted = read(app).hosted.get(state.id)
    if hosted is None or (state.over and app.device.clock.date() - hosted.date > EVENING_SECONDS):
        return None
    lobby = hosted.lobby
    if (lobby.game_id, len(lobby.holders)) != (state.id, len(state.players)):
        return None
    known = all(holder in lobby.members for holder in lobby.holders if holder)
    return lobby if known and all(map(_is_key, (lobby.secret, *lobby.members))) else None


def keep_lobby(app: App, lobby: Lobby, tab: str | None) -> None:
    """Store a room as this tab's, or with None forget it."""
    keys = read(app)
    keys.hosted = {game: it for game, it in keys.hosted.items() if it.lobby.secret != lobby.secret}
    if tab:
        keys.hosted[lobby.game_id] = Hosted(lobby, tab, app.device.clock.date())
    write(app, keys)


def pass_for(app: App, invitation: Invitation) -> Pass | None:
    found = read(app).visited.get(packets.host_topic(invitation))
    return found if found and _is_key(found.secret) else None


def keep_pass(app: App, invitation: Invitation, kept: Pass) -> None:
    keys, room = read(app), packets.host_topic(invitation)
    keys.visited.pop(room, None)
    keys.visited[room] = kept
    write(app, keys)


def _latest(rooms: dict[str, T]) -> dict[str, T]:
    return dict(list(rooms.items())[-MOST_KEPT:])


def _is_key(text: str) -> bool:
    return len(text) == 2 * packets.KEY and not text.strip("0123456789abcdef")
