"""The guns, and the arrows that show who aims at whom."""

from math import atan2, degrees

from blof.games.guns.cards import BANG
from blof.games.guns.table.arrows import MUZZLE, Arrow, arrows
from blof.games.guns.table.draft import SPLIT, GunsScene
from blof.games.guns.table.plan import Plan
from blof.games.guns.view import GunsView
from blof.ui.layout import BOTTOM, Box, placed
from blof.ui.markup import Markup, flags, h, join
from blof.ui.regions import region
from blof.ui.widgets import art


def draw(scene: GunsScene, plan: Plan) -> Markup:
    view = scene.view
    aims = _aims(view)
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
    if seat not in view.aims:
        return 0
    return sum(_is_aiming(view, gunman) for gunman in view.aiming_at(seat))


def muzzle(view: GunsView, plan: Plan, seat: int) -> complex:
    """Where a seat's gun ends. One that aims at nobody points at the loot."""
    arrow, figure = arrows(plan.ring, plan.figures, _aims(view)).get(seat), plan.figures[seat]
    start = complex(figure.x, figure.y)
    inward = complex(plan.ring.x, plan.ring.y) - start
    return arrow.line[0] if arrow else start + MUZZLE * figure.width * inward / abs(inward)


def _aims(view: GunsView) -> tuple[tuple[int, int], ...]:
    return tuple((seat, view.aims[seat]) for seat in view.living if _is_aiming(view, seat))


def _is_aiming(view: GunsView, seat: int) -> bool:
    up = view.stage < SPLIT and view.stances[seat] != "duck"
    return up and seat in view.living and view.aims[seat] in view.living


def _gun(view: GunsView, plan: Plan, seat: int, arrow: Arrow | None) -> Markup:
    loaded = view.armed[seat] and view.stances[seat] != "duck"
    return _draw_gun(seat, plan.figures[seat], plan.ring, arrow, loaded, view.shown[seat] == BANG)


@region
def _draw_gun(
    seat: int, figure: Box, ring: Box, arrow: Arrow | None, loaded: bool, fired: bool
) -> Markup:
    """It rests pointing at the loot, and swings from there by the shorter way."""
    angle = degrees(atan2(ring.y - figure.y, ring.x - figure.x))
    if arrow:
        angle += (degrees(arrow.bearing) - angle + 180) % 360 - 180
    states = flags(
        aiming=arrow,
        close=arrow and arrow.bowed,
        loaded=loaded,
        fired=fired,
        leftward=90 < angle % 360 < 270,
    )
    arm = h(".arm", art("guns/gun"), cls=states, css={"angle": f"{angle:.0f}deg"})
    return placed(".fx", figure.turned(BOTTOM), arm, id=f"gun-{seat}")


def _sight(scene: GunsScene, seat: int, arrow: Arrow) -> Markup:
    view, event = scene.view, scene.event
    firing = event is not None and (event.kind, event.seat) == ("shot", seat)
    states = flags(
        firing=firing,
        spent=view.stances[view.aims[seat]] == "duck" or (view.shown[seat] and not firing),
    )
    return _draw_sight(seat, view.aims[seat], arrow, states)


@region
def _draw_sight(seat: int, target: int, arrow: Arrow, states: str) -> Markup:
    course = "M{}C{} {} {}".format(*map(_point, arrow.line))
    return h(
        "g",
        # A line under the line is its outline. A shadow would be blurred afresh for every frame.
        [h(f"path.line{layer}", d=course, pathLength=1) for layer in (".under", "")],
        h("path.head", d="M{}L{}L{}z".format(*map(_point, arrow.head))),
        id=f"sight-{seat}-{target}",
        cls=f"seat-{seat} {states}",
    )


def _point(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
