"""`#/move/CODE`: a game arrives from another device."""

from functools import partial

from blof.app.routes import Route, screen_for
from blof.app.screen import App, Screen
from blof.app.screens.resume import Fetching
from blof.app.storage import moving


def screen(app: App, route: Route) -> Screen:
    save = moving.read(route.rest)
    if save is None:
        app.device.page.set_route(f"r/{route.rest}", replace=True)
        return screen_for(app, route._replace(head="r"))
    return Fetching(app, partial(moving.arrive, app.history, save))
