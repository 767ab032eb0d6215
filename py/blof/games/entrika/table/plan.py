"""Where the seats, the stage and the controls lie."""

from functools import lru_cache
from typing import NamedTuple

from blof.ui.layout import BOTTOM, GAP, LEFT, RIGHT, TOP, Box, Size, pads, whole
from blof.ui.scene import Sitting

BAR = 50
PLATE_SHAPE = 1.6


class Plan(NamedTuple):
    plates: tuple[Box, ...]
    """By seat: its name, gold and cards."""
    controls: dict[int | None, Box]
    """Each person's part of their pad; or under None, the one dock that everyone shares."""
    stage: Box
    tools: Box | None


@lru_cache(maxsize=4)
def plan(
    size: Size, sitting: Sitting, holder: int | None, seats: int, places: tuple[int, ...]
) -> Plan:
    """The layout for a way of sitting. A replay has no `places`, and needs no tools."""
    if sitting.layout == "pads":
        return _round_the_edges(size, sitting.seats, places)
    area, tools, dock, own = whole(size).inset(GAP / 2), None, None, None
    squat = size.height < 500 and size.width > size.height
    if sitting.layout == "dock" and squat:
        dock, area = area.cut(RIGHT, max(290, 0.42 * size.width))
        if holder is not None:
            own, dock = dock.cut(TOP, 0.32 * size.height)
    if places:
        tools, area = area.cut(TOP, BAR - GAP / 2)
    if sitting.layout == "dock" and not squat:
        dock, area = area.cut(BOTTOM, min(280, max(172, 0.26 * size.height)))
        if holder is not None and size.width > size.height:
            own, dock = dock.cut(LEFT, 0.29 * size.width)
        elif holder is not None:
            own, area = area.cut(BOTTOM, 0.17 * size.height)
    arrange = _horseshoe if area.width > 1.45 * area.height else _rows
    plates, stage = arrange(area, seats - bool(own), bool(own))
    if own and holder is not None:
        # The others follow clockwise from the person, who sits at the bottom.
        plates = [own, *plates]
        plates = plates[-holder:] + plates[:-holder]
    controls: dict[int | None, Box] = {None: dock.inset(GAP / 2)} if dock else {}
    return Plan(tuple(box.inset(GAP / 2) for box in plates), controls, stage.inset(GAP / 2), tools)


def _round_the_edges(size: Size, people: tuple[int, ...], places: tuple[int, ...]) -> Plan:
    depth = min(240, max(156, 0.24 * min(size)))
    boxes, middle = pads(size, places, depth, longest=3 * depth)
    plates: list[Box] = []
    controls: dict[int | None, Box] = {}
    for seat, pad in enumerate(boxes):
        if seat in people:
            plate, controls[seat] = _split(pad, max(96, min(0.3 * pad.width, 0.9 * pad.height)))
        else:
            plate = pad._replace(width=min(pad.width, 1.5 * depth), height=0.8 * depth)
        plates.append(plate)
    if middle.width < middle.height:
        tools, stage = middle.cut(BOTTOM, BAR)
        return Plan(tuple(plates), controls, stage.cut(TOP, BAR)[1], tools)
    tools, stage = middle.cut(LEFT, BAR)
    return Plan(tuple(plates), controls, stage.cut(RIGHT, min(BAR, stage.width / 20))[1], tools)


def _split(pad: Box, width: float) -> tuple[Box, Box]:
    """A pad's left part and the rest, as its owner sees them."""
    near, far = pad.cut((pad.facing + 1) % 4, width)
    return near.turned(pad.facing), far.turned(pad.facing)


def _row(strip: Box, count: int, widest: float) -> list[Box]:
    """Boxes from left to right, each in the middle of its share of a strip."""
    share = strip.width / max(count, 1)
    left = strip.bounds[0]
    return [
        Box(left + (n + 0.5) * share, strip.y, min(share, widest), strip.height)
        for n in range(count)
    ]


def _rows(area: Box, count: int, solo: bool) -> tuple[list[Box], Box]:
    """Plates above and below the stage, clockwise from the bottom."""
    below = 0 if solo and count <= 3 else count // 2
    height = min(area.height * (0.27 if below else 0.34), area.width / 3.3)
    top, stage = area.cut(TOP, height)
    plates = _row(top, count - below, PLATE_SHAPE * height)
    if below:
        bottom, stage = stage.cut(BOTTOM, height)
        lower = _row(bottom, below, PLATE_SHAPE * height)[::-1]
        plates = [*lower[1:], *plates, lower[0]] if solo else lower + plates
    return plates, stage


def _horseshoe(area: Box, count: int, _solo: bool) -> tuple[list[Box], Box]:
    """Plates up the left side, along the top and down the right."""
    height = min(0.3 * area.height, area.width / (6.6 if count > 2 else 4))
    width = PLATE_SHAPE * height
    top, stage = area.cut(TOP, height)
    if count < 3:
        return _row(top, count, width), stage
    left, stage = stage.cut(LEFT, width)
    right, stage = stage.cut(RIGHT, width)
    narrower = top._replace(width=min(top.width, (count - 2) * 1.3 * width))
    sides = [side._replace(height=height) for side in (left, right)]
    return [sides[0], *_row(narrower, count - 2, width), sides[1]], stage
