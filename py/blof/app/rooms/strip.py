"""The strip over a room's table that says what holds the game up. It covers nothing."""

from collections.abc import Sequence

from blof.app.people.names import spoken
from blof.rooms.messages import Seat
from blof.ui.controls import control_of
from blof.ui.i18n import _
from blof.ui.layout import Size, px
from blof.ui.markup import Child, Markup, amended, flags, h, retagged
from blof.ui.widgets import icon

HEIGHT = 52
LOOKING = frozenset(("menu", "log", "story", "reference", "enlarge", "peek"))
"""The controls of a table that still work while its game stands still."""


def strip(picture: str, words: str, *actions: Child) -> Markup:
    return h(".strip", icon(picture), h("p", words, role="status"), actions)


def beside(size: Size, shown: Markup | None) -> Size:
    """The room that is left for the table."""
    return Size(size.width, size.height - HEIGHT) if shown else size


def framed(table: Markup, shown: Markup | None, still: bool, invite: str | None = None) -> Markup:
    """A table under its strip. One that stands `still` is dimmed, and can only be looked at."""
    table = retagged(table, ' data-do="', _out_of_reach) if still else table
    height = px(HEIGHT if shown else 0)
    under = h(".room-table", table, id="under", cls=flags(still=still))
    return h(".room", under, shown, css={"strip": height}, data_invite=invite)


def _out_of_reach(tag: str) -> str:
    control = control_of(tag)
    if control and not control.plays and control.intent.split()[0] in LOOKING:
        return tag
    return amended(tag, disabled=True, data_play=None)


def missing(seats: Sequence[Seat]) -> str:
    names = ", ".join(spoken(seat.player.name) for seat in seats)
    return _("Not connected: {names}").format(names=names)
