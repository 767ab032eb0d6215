"""The daily deal: one table a day for everyone, and a link to compare results."""

import time

from blof.app.screen import App


def today(app: App) -> str:
    """The date where the device is."""
    return time.strftime("%Y-%m-%d", time.localtime(app.device.clock.date()))
