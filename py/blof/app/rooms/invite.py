"""The invitation on the host's screen: one code and one link for everybody."""

from urllib.parse import urlsplit

from blof.app.replay.qr import qr_code
from blof.app.rooms.relay import Attendance
from blof.rooms.invitation import Invitation
from blof.ui.i18n import _
from blof.ui.markup import Child, Markup, h, join
from blof.ui.regions import region
from blof.ui.widgets import button, icon


class Invite:
    def __init__(self, room: Attendance) -> None:
        self._room, self._app = room, room.app
        self.invitation: Invitation | None = None
        self._drawable: bool | None = None
        self._asked = False

    @property
    def url(self) -> str | None:
        """None until the key is made, and the server has said where it is."""
        room, address = self._room, self._app.device.page.address
        if self._page_is_local and not room.network.relays:
            if room.own is None:
                return None
            parts = urlsplit(address)
            if room.own.home:
                port = f":{parts.port}" if parts.port else ""
                address = parts._replace(netloc=room.own.home + port).geturl()
        return f"{address}#/join/{self.invitation.code}" if self.invitation else None

    @property
    def _page_is_local(self) -> bool:
        return _is_local(self._app.device.page.address)

    def prepare(self) -> None:
        """Fetch what draws the code."""
        if not self._asked:
            self._asked = True
            self._app.device.exchange.load_package("segno", self._loaded)

    def render(self) -> Child:
        url = self.url
        code = url and self._drawable and _code(url)
        failed = self._drawable is False
        excuse = _("The code could not be loaded. Send the link instead.")
        caution = _(
            "Other devices cannot open this address. Start Blöf with “--host 0.0.0.0”, "
            "or open this page by the computer's network address."
        )
        return (
            h(".code", code or h("p", excuse if failed else _("Drawing the code…"), role="status")),
            url and _is_local(url) and h("p.caution", icon("warning"), caution),
            h(
                ".actions",
                self._app.device.exchange.can_share
                and button(".button", "send_invite", icon("share"), _("Send"), disabled=not url),
                button(
                    ".button", "copy_invite", icon("copy"), _("Copy the link"), disabled=not url
                ),
            ),
            h("input", type="text", readonly=True, value=url or "", aria_label=_("Link")),
        )

    def copy(self) -> None:
        if self.url:
            self._app.copy(self.url)

    def send(self) -> None:
        if self.url:
            self._app.device.exchange.share(_("Join my game of Blöf"), self.url, failed=self.copy)

    def _loaded(self, worked: bool) -> None:
        self._drawable, self._asked = worked, worked


@region
def _code(url: str) -> Markup:
    return join(qr_code(url, _("QR code of the invitation")))


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    loopback = host.startswith("127.") and host.replace(".", "").isdecimal()
    return loopback or host in ("::1", "::", "0.0.0.0") or f".{host}".endswith(".localhost")
