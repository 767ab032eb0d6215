"""The strip over a room's table that says what holds the game up. It covers nothing."""

from collections.abc import Sequence

from blof.app.people.names import spoken
from blof.rooms.messages import Seat
from blof.ui.i18n import _
from blof.ui.layout import Size, px
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import icon

HEIGHT = 52


def strip(picture: str, words: str, *actions: Child) -> Markup:
    return h(".strip", icon(picture), h("p", words, role="status"), actions)


def beside(size: Size, shown: Markup | None) -> Size:
    """The room that is left for the table."""
    return Size(size.width, size.height - HEIGHT) if shown else size


def framed(table: Markup, shown: Markup | None, invite: str | None = None) -> Markup:
    height = px(HEIGHT if shown else 0)
    under = h(".room-table", table, id="under")
    return h(".room", under, shown, css={"strip": height}, data_invite=invite)


def missing(seats: Sequence[Seat]) -> str:
    names = ", ".join(spoken(seat.player.name) for seat in seats)
    return _("Not connected: {names}").format(names=names)
