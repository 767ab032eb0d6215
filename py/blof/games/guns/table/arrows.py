"""The course of each aim's arrow. Points are complex numbers, and angles are in radians."""

from cmath import phase, rect
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise, product, starmap, takewhile
from math import inf, pi, radians
from operator import sub
from typing import NamedTuple

from blof.ui.layout import Box

# Lengths are in widths of a gangster. A muzzle and a tip are measured from its centre.
MUZZLE, SHORT_MUZZLE = 1.26, 1.0
TIP = 0.76
RIM = 0.58
HEAD = 0.34
SHORTEST_LINE = 0.7

BENDS = tuple(radians(bend) for bend in range(0, 81, 8))
SIDES = tuple(radians(side) for side in range(4, 140, 4))
ASIDE = radians(9)
"""An arrow comes in beside its target's own gun."""
LANE = radians(15)
"""Two who aim at each other both turn by this much more, and their arrows pass side by side."""
APART = radians(19)


class Arrow(NamedTuple):
    bearing: float
    """Where the gun points."""
    bowed: bool
    line: tuple[complex, complex, complex, complex]
    """A cubic curve from the muzzle to the head."""
    head: tuple[complex, complex, complex]
    """The tip, then the barbs."""


class _Course(NamedTuple):
    """How far from the straight line an arrow leaves and comes in, and for what length."""

    bend: float
    swerve: float
    hold: float = inf


@lru_cache(maxsize=8)
def arrows(
    ring: Box, figures: tuple[Box, ...], labels: tuple[Box, ...], aims: tuple[tuple[int, int], ...]
) -> dict[int, Arrow]:
    """By gunman, for pairs of a gunman and a target. No head lies on another, or on a label."""
    across = figures[0].width
    middle = complex(ring.x, ring.y) / across
    seats = tuple([complex(figure.x, figure.y) / across for figure in figures])

    def lands(gunman: int, target: int, course: _Course) -> bool:
        inward = middle - seats[target]
        least, most = _free_sides(figures, labels, target, phase(inward))
        return least <= phase((seats[gunman] - seats[target]) / inward) + course.swerve <= most

    courses: dict[int, _Course] = {}
    for gunman, target in aims:
        if (target, gunman) not in aims:
            courses[gunman] = _alone(seats, middle, seats[gunman], seats[target])
        elif gunman < target:
            courses[gunman], courses[target] = _lanes(seats, middle, gunman, target, lands)
    drawn = {}
    for target in {target for _gunman, target in aims}:
        end = seats[target]
        # Measured from the way to the middle, these angles never wrap round.
        inward = middle - end
        gunmen = (gunman for gunman, aim in aims if aim == target)
        sides = {g: phase((seats[g] - end) / inward) + courses[g].swerve for g in gunmen}
        least, most = _free_sides(figures, labels, target, phase(inward))
        apart = min(APART, (most - least) / max(1, len(sides) - 1))
        for gunman, side in _spread(sides, least, most, apart).items():
            course = courses[gunman]
            drawn[gunman] = _arrow(
                seats[gunman], end, course, phase(inward) + side, across, apart / APART
            )
    return drawn


def _bends(middle: complex, start: complex, end: complex) -> list[float]:
    """Ever greater turns towards the middle."""
    inward = 1 if ((middle - start) / (end - start)).imag >= 0 else -1
    return [inward * bend for bend in BENDS]


@lru_cache(maxsize=64)
def _alone(seats: tuple[complex, ...], middle: complex, start: complex, end: complex) -> _Course:
    """The straightest course that is clear."""
    courses = [_Course(it, -0.72 * it if it else ASIDE) for it in _bends(middle, start, end)]
    return next((it for it in courses if _clear(seats, start, end, it, SHORTEST_LINE)), courses[-1])


def _lanes(
    seats: tuple[complex, ...],
    middle: complex,
    one: int,
    other: int,
    lands: Callable[[int, int, _Course], bool],
) -> tuple[_Course, _Course]:
    """The straightest clear courses there and back. One curve lies within the other."""
    start, end, passable = seats[one], seats[other], None
    for bend in _bends(middle, start, end):
        there, back = (_Course(it + LANE, -it - LANE, 0.8 + 12 * abs(it)) for it in (bend, -bend))
        if _clear(seats, start, end, there, HEAD) and _clear(seats, end, start, back, HEAD):
            if lands(one, other, there) and lands(other, one, back):
                return there, back
            passable = passable or (there, back)
    return passable or (there, back)


@lru_cache(maxsize=128)
def _clear(
    seats: tuple[complex, ...], start: complex, end: complex, course: _Course, shortest: float
) -> bool:
    """Whether it leaves room for a line, and passes other seats by."""
    line = _arrow(start, end, course, phase(start - end) + course.swerve, 1).line
    if ((line[3] - line[0]) * rect(1, -phase(end - start))).real < shortest:
        return False
    others = [seat for seat in seats if seat not in (start, end)]
    points = (_along(line, step / 8) for step in range(9))
    return _gap(points, others) > TIP


@lru_cache(maxsize=16)
def _free_sides(
    figures: tuple[Box, ...], labels: tuple[Box, ...], target: int, inward: float
) -> tuple[float, float]:
    """How far round a gangster, either way from the middle, a head lies on nothing."""
    across, bounds = figures[0].width, [label.bounds for label in labels]
    seats = [complex(figure.x, figure.y) / across for figure in figures]
    near = [seat for seat in seats if 0 < abs(seat - seats[target]) < TIP + 2 * HEAD + RIM]
    if not near and not labels:
        return -SIDES[-1], SIDES[-1]

    def clear(side: float) -> bool:
        head = _head(seats[target], inward + side)
        points = [point * across for point in head]
        return _gap(head, near) > RIM and not any(
            a < p.real < c and b < p.imag < d for a, b, c, d in bounds for p in points
        )

    def furthest(way: int) -> float:
        return [0.0, *takewhile(clear, (way * side for side in SIDES))][-1]

    return furthest(-1), furthest(1)


def _spread(angles: dict[int, float], least: float, most: float, apart: float) -> dict[int, float]:
    """The same angles, eased apart where they crowd and kept within bounds."""
    order, eased = sorted(angles, key=angles.__getitem__), dict(angles)
    for one, other in pairwise(order):
        eased[other] = max(eased[other], eased[one] + apart)
    drift = (sum(eased.values()) - sum(angles.values())) / len(angles)
    return {
        seat: min(
            max(eased[seat] - drift, least + place * apart),
            most - (len(order) - 1 - place) * apart,
        )
        for place, seat in enumerate(order)
    }


def _head(end: complex, side: float, breadth: float = 1) -> tuple[complex, complex, complex]:
    neck, barb = end + rect(TIP + HEAD, side), rect(breadth * HEAD / 2, side + pi / 2)
    return end + rect(TIP, side), neck + barb, neck - barb


def _arrow(
    start: complex, end: complex, course: _Course, side: float, scale: float, breadth: float = 1
) -> Arrow:
    """In a crowd, a `breadth` under 1 makes the head narrower."""
    bend = course.bend
    bearing = phase(end - start) + bend
    muzzle = start + rect(SHORT_MUZZLE if bend else MUZZLE, bearing)
    neck = end + rect(TIP + HEAD, side)
    pull = min(course.hold, abs(neck - muzzle) * (0.33 + 0.2 * abs(bend)))
    handles = muzzle + rect(pull, bearing), neck + rect(pull if bend else min(pull, 1), side)
    line = muzzle * scale, handles[0] * scale, handles[1] * scale, neck * scale
    tip, barb, other_barb = _head(end, side, breadth)
    return Arrow(bearing, bool(bend), line, (tip * scale, barb * scale, other_barb * scale))


def _along(curve: tuple[complex, complex, complex, complex], share: float) -> complex:
    rest = 1 - share
    start, out, back, end = curve
    return rest**3 * start + 3 * rest * share * (rest * out + share * back) + share**3 * end


def _gap(points: Iterable[complex], others: Iterable[complex]) -> float:
    return min(map(abs, starmap(sub, product(points, others))), default=inf)
