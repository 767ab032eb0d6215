"""The curtain: the whole screen, kept for one person."""

from typing import Any

from blof.ui.i18n import _
from blof.ui.layout import placed, whole
from blof.ui.markup import Child, Markup, h
from blof.ui.scene import Scene
from blof.ui.widgets import icon, name_tag, play_button


def curtain(
    scene: Scene[Any, Any, Any], seat: int, purpose: str, tools: Markup, *extras: Child
) -> Markup:
    """Calls a person to the device. Its button sends `lift SEAT`."""
    lying = scene.pads
    call = _("Pick up the tablet") if lying else _("Pass the device")
    return _sheet(
        scene,
        seat,
        tools,
        h(".curtain-mark", icon("tablet" if lying else "phone")),
        h("p.curtain-call", call),
        h("h2", name_tag(scene.names[seat])),
        h("p", purpose),
        play_button(".button.main", f"lift {seat}", icon("eye"), _("Only I am looking")),
        extras,
    )


def behind_curtain(
    scene: Scene[Any, Any, Any], seat: int, tools: Markup, *children: Child
) -> Markup:
    """What a person sees once the curtain is lifted."""
    return _sheet(scene, seat, tools, h("h2.owner", name_tag(scene.names[seat])), children)


def _sheet(scene: Scene[Any, Any, Any], seat: int, tools: Markup, *children: Child) -> Markup:
    box = whole(scene.size).turned(scene.facing(seat))
    body = h(".curtain-body", children)
    return placed(
        "section.curtain",
        box,
        h(".tools", tools),
        body,
        id="curtain",
        cls=scene.players[seat].tint(seat),
    )
