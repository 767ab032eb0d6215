"""The report's two charts. A seat is told by its number as well as its colour."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from blof.ui.markup import Child, Markup, h

HEIGHT = 230
TOKEN = 10
"""The radius of a numbered token."""
LABEL_WIDTH = 30
LETTER_WIDTH = 6
DASHES = ("none", "9 4", "1 5", "12 4 1 4")
GRID_STEPS = (5_000, 10_000, 25_000, 50_000, 100_000, 200_000)


class Column(NamedTuple):
    """One point in time. A tap near it jumps to its moment."""

    moment: int
    label: str
    values: Sequence[float]


class Plot(NamedTuple):
    """The area inside a chart's margins."""

    left: float
    top: float
    right: float
    bottom: float
    columns: int

    def x(self, column: float) -> float:
        return round(self.left + (self.right - self.left) * column / max(1, self.columns - 1), 1)

    def y(self, share: float) -> float:
        return round(self.bottom - (self.bottom - self.top) * share, 1)

    def trace(self, shares: Sequence[float]) -> list[str]:
        return [f"{self.x(column)},{self.y(share)}" for column, share in enumerate(shares)]


def bands(
    columns: Sequence[Column], flags: Sequence[int], width: int, chosen: int | None, label: str
) -> Markup:
    """Shares of a whole, stacked with seat 0 on top. A letter marks each column in `flags`."""
    plot = Plot(TOKEN + 2, 2 * TOKEN + 6, width - TOKEN - 2, HEIGHT - 22, len(columns))
    edges = [[1 - sum_ for sum_ in accumulate(column.values, initial=0.0)] for column in columns]
    areas, tokens = [], []
    for seat in range(len(columns[0].values)):
        upper, lower = [edge[seat] for edge in edges], [edge[seat + 1] for edge in edges]
        outline = " ".join(plot.trace(upper) + plot.trace(lower)[::-1])
        areas.append(h("polygon.band", points=outline, cls=_seat_class(seat, chosen)))
        widest = max(range(len(columns)), key=lambda at: columns[at].values[seat])
        x = min(max(plot.x(widest), plot.left + TOKEN + 2), plot.right - TOKEN - 2)
        y = plot.y((upper[widest] + lower[widest]) / 2)
        tokens.append(_token(x, y, seat + 1, f"on-band {_seat_class(seat, chosen)}"))
    poles = [plot.x(column + 0.5) for column in flags]
    for index, top in enumerate(_apart(poles, plot.left, plot.right)):
        areas.append(h("path.pole", d=f"M{top} {TOKEN}L{poles[index]} {plot.top}V{plot.bottom}"))
        tokens.append(_token(top, TOKEN + 1, letter(index), "flag"))
    return _chart(plot, columns, width, label, areas, tokens)


def lines(
    columns: Sequence[Column],
    amount: Callable[[int], str],
    width: int,
    chosen: int | None,
    label: str,
) -> Markup:
    """One line a seat, each ending in its token."""
    most = max(1, *(value for column in columns for value in column.values))
    step = next((step for step in GRID_STEPS if most <= 5 * step), GRID_STEPS[-1])
    ceiling = int(-(-most // step)) * step
    margin = 12 + LETTER_WIDTH * len(amount(ceiling))
    plot = Plot(margin, TOKEN + 2, width - 3 * TOKEN - 2, HEIGHT - 22, len(columns))
    parts = []
    for level in range(0, ceiling + 1, step):
        y = plot.y(level / ceiling)
        parts.append(h("path.rule", d=f"M{plot.left} {y}H{plot.right}"))
        parts.append(h("text.level", amount(level), x=plot.left - 6, y=y))
    ends = _apart([plot.y(value / ceiling) for value in columns[-1].values], plot.top, plot.bottom)
    for seat, end in enumerate(ends):
        points = plot.trace([column.values[seat] / ceiling for column in columns])
        x, cls = plot.right + 2 * TOKEN, _seat_class(seat, chosen)
        dash = DASHES[seat % len(DASHES)]
        parts.append(h("polyline.line", points=" ".join(points), stroke_dasharray=dash, cls=cls))
        parts.append(h("polyline.leader", points=f"{points[-1]} {x - TOKEN},{end}", cls=cls))
        parts.append(_token(x, end, seat + 1, cls))
    return _chart(plot, columns, width, label, parts)


def letter(index: int) -> str:
    return chr(ord("A") + index)


def _chart(plot: Plot, columns: Sequence[Column], width: int, label: str, *parts: Child) -> Markup:
    box = f"0 0 {width} {HEIGHT}"
    return h("svg.chart", parts, _axis(plot, columns), viewBox=box, role="img", aria_label=label)


def _axis(plot: Plot, columns: Sequence[Column]) -> Iterator[Markup]:
    pitch = plot.x(1) - plot.x(0)
    every = int(LABEL_WIDTH // pitch) + 1
    for at, column in enumerate(columns):
        x = plot.x(at)
        if at % every == 0:
            yield h("text.tick", column.label, x=x, y=plot.bottom + 13)
        yield h(
            "rect.spot",
            x=round(x - pitch / 2, 1),
            width=round(pitch, 1),
            height=HEIGHT,
            data_do=f"jump {column.moment}",
        )


def _apart(places: list[float], start: float, end: float) -> list[float]:
    """The same places in the same order, pushed apart until tokens at them do not overlap."""
    order = sorted(range(len(places)), key=places.__getitem__)
    spread = list(places)
    for rank, index in enumerate(order):
        furthest = end - 2 * TOKEN * (len(order) - 1 - rank)
        spread[index] = min(max(places[index], start), furthest)
        start = spread[index] + 2 * TOKEN
    return spread


def _token(x: float, y: float, text: str | int, cls: str) -> Markup:
    return h("g.dot", h("circle", cx=x, cy=y, r=TOKEN - 0.5), h("text", text, x=x, y=y), cls=cls)


def _seat_class(seat: int, chosen: int | None) -> str:
    return f"seat-{seat}" + ("" if chosen in (None, seat) else " faded")
