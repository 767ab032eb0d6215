"""The guns, and the arrows that show who aims at whom."""

from math import atan2, degrees

from blof.core.events import NOBODY
from blof.games.guns.cards import BANG
from blof.games.guns.table.arrows import Arrow, arrows
from blof.games.guns.table.panel import SPLIT
from blof.games.guns.table.plan import Plan
from blof.games.guns.view import GunsView
from blof.ui.layout import BOTTOM, placed
from blof.ui.markup import Markup, flags, h, join
from blof.ui.scene import Scene
from blof.ui.widgets import art


def draw(scene: Scene[GunsView], plan: Plan) -> Markup:
    view = scene.view
    aims = tuple((seat, view.aims[seat]) for seat in view.living if _is_aiming(view, seat))
    courses = arrows(plan.ring, plan.figures, aims)
    guns = (_gun(view, plan, seat, courses.get(seat)) for seat in view.living)
    sights = (_sight(scene, seat, courses[seat]) for seat, _target in aims)
    box = "0 0 {:.0f} {:.0f}".format(*scene.size)
    return join(
        h("div", guns, id="guns"),
        h("svg.sights", sights, viewBox=box, id="sights", aria_hidden=True),
    )


def guns_on(view: GunsView, seat: int) -> int:
    """How many guns are still up and pointing at a seat."""
    return sum(_is_aiming(view, gunman) for gunman in view.aiming_at(seat))


def _is_aiming(view: GunsView, seat: int) -> bool:
    up = view.stage < SPLIT and view.stances[seat] != "duck"
    return up and view.aims[seat] != NOBODY and {seat, view.aims[seat]} <= set(view.living)


def _gun(view: GunsView, plan: Plan, seat: int, arrow: Arrow | None) -> Markup:
    """It rests pointing at the loot, and swings from there by the shorter way."""
    figure, ring = plan.figures[seat], plan.ring
    angle = degrees(atan2(ring.y - figure.y, ring.x - figure.x))
    if arrow:
        angle += (degrees(arrow.bearing) - angle + 180) % 360 - 180
    states = flags(
        aiming=arrow,
        close=arrow and arrow.bowed,
        loaded=view.armed[seat] and view.stances[seat] != "duck",
        fired=view.shown[seat] == BANG,
        leftward=90 < angle % 360 < 270,
    )
    arm = h(".arm", art("guns/gun"), cls=states, css={"angle": f"{angle:.0f}deg"})
    return placed(".fx", figure.turned(BOTTOM), arm, id=f"gun-{seat}")


def _sight(scene: Scene[GunsView], seat: int, arrow: Arrow) -> Markup:
    view, event = scene.view, scene.event
    firing = event is not None and (event.kind, event.seat) == ("shot", seat)
    states = flags(
        firing=firing,
        spent=view.stances[view.aims[seat]] == "duck" or (view.shown[seat] and not firing),
    )
    return h(
        "g",
        h("path.line", d="M{}C{} {} {}".format(*map(_point, arrow.line)), pathLength=1),
        h("path.head", d="M{}L{}L{}z".format(*map(_point, arrow.head))),
        id=f"sight-{seat}-{view.aims[seat]}",
        cls=f"seat-{seat} {states}",
    )


def _point(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
