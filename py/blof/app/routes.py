"""Which screen each address opens."""

from importlib import import_module
from typing import NamedTuple
from urllib.parse import parse_qsl

from blof.app.screen import App, Screen
from blof.core.errors import N_, InputError

# By a route's first word, the module under blof.app whose `screen(app, route)` opens it.
SCREENS = {
    "": "screens.home",
    "setup": "screens.setup",
    "new": "screens.new",
    "play": "screens.resume",
    "move": "screens.move",
    "settings": "screens.settings",
    "learn": "learn.lesson",
    "rules": "learn.rules",
    "r": "replay.viewer",
    "history": "replay.history",
    "open": "replay.opening",
}


class Route(NamedTuple):
    """`#/head/rest?query`"""

    head: str
    rest: str
    query: dict[str, str]

    @classmethod
    def parse(cls, address: str) -> "Route":
        path, _mark, query = address.lstrip("#/").partition("?")
        head, _slash, rest = path.partition("/")
        return cls(head.lower(), rest.rstrip("/"), dict(parse_qsl(query, keep_blank_values=True)))


def screen_for(app: App, route: Route) -> Screen:
    """The screen at a route. A wrong address raises `InputError`."""
    if route.head not in SCREENS:
        raise InputError(N_("There is no page called “{name}”."), name=route.head[:40])
    screen: Screen = import_module(f"blof.app.{SCREENS[route.head]}").screen(app, route)
    return screen
