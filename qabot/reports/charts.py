"""Line charts as inline SVG: no script, no style sheet, and the page's own text colour."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from markupsafe import Markup

# Okabe and Ito's colours, which stay distinct under colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
WIDTH, HEIGHT = 480, 320
LEFT, RIGHT, TOP, BOTTOM = 62, 460, 12, 272
LEGEND_ROW = 18


@dataclass(frozen=True, slots=True)
class Series:
    """`notes` has a tooltip for each point. A `guide` is a dashed grey line to compare with."""

    name: str
    points: Sequence[tuple[float, float]]
    dots: bool = False
    notes: Sequence[str] = ()
    guide: bool = False


@dataclass(frozen=True, slots=True)
class Axis:
    """An end left out is taken from the data. `format` is a format spec, such as ".0%"."""

    label: str
    low: float | None = None
    high: float | None = None
    format: str = "g"


def line_chart(title: str, series: Sequence[Series], x: Axis, y: Axis) -> Markup:
    """Points that are not finite are left out. Several series get a legend."""
    points = [point for one in series for point in one.points if _is_finite(point)]
    across = _Scale(_ticks(x, [point[0] for point in points]), LEFT, RIGHT)
    up = _Scale(_ticks(y, [point[1] for point in points]), BOTTOM, TOP)
    parts = list(_axes(x, y, across, up))
    colours = cycle(COLOURS)
    legend_rows = math.ceil(len(series) / 2) if len(series) > 1 else 0
    for number, one in enumerate(series):
        colour = "#888" if one.guide else next(colours)
        parts.extend(_plot(one, colour, across, up))
        if legend_rows:
            parts.append(_legend(one.name, colour, number))
    return Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img" aria-label="{}" '
        'font-family="system-ui, sans-serif" font-size="12" fill="currentColor">{}</svg>'
    ).format(WIDTH, HEIGHT + legend_rows * LEGEND_ROW, title, Markup().join(parts))


@dataclass(frozen=True, slots=True)
class _Scale:
    ticks: list[float]
    start: int
    end: int

    def __call__(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + min(max(share, 0), 1) * (self.end - self.start), 1)


def _is_finite(point: tuple[float, float]) -> bool:
    return all(map(math.isfinite, point))


def _ticks(axis: Axis, values: list[float]) -> list[float]:
    """Round numbers, 1, 2 or 5 times a power of ten apart, that span the axis."""
    low = min(values, default=0) if axis.low is None else axis.low
    high = max(values, default=1) if axis.high is None else axis.high
    if high <= low or math.isclose(low, high):
        low, high = (high - 1, high) if axis.low is None and axis.high else (low, low + 1)
    rough = (high - low) / 6
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first, last = math.floor(round(low / step, 9)), math.ceil(round(high / step, 9))
    return [n * step for n in range(first, max(last, first + 1) + 1)]


def _axes(x: Axis, y: Axis, across: _Scale, up: _Scale) -> Iterator[Markup]:
    grid = Markup('<path d="M{} {}L{} {}" stroke="currentColor" opacity=".13"/>')
    text = Markup('<text x="{}" y="{}" text-anchor="{}" opacity=".75">{}</text>')
    for tick in across.ticks:
        yield grid.format(across(tick), TOP, across(tick), BOTTOM)
        yield text.format(across(tick), BOTTOM + 17, "middle", format(tick, x.format))
    for tick in up.ticks:
        yield grid.format(LEFT, up(tick), RIGHT, up(tick))
        yield text.format(LEFT - 7, up(tick) + 4, "end", format(tick, y.format))
    yield text.format((LEFT + RIGHT) / 2, BOTTOM + 37, "middle", x.label)
    upright = text.format(-(TOP + BOTTOM) / 2, 13, "middle", y.label)
    yield Markup('<g transform="rotate(-90)">{}</g>').format(upright)


def _plot(series: Series, colour: str, across: _Scale, up: _Scale) -> Iterator[Markup]:
    notes = series.notes or [series.name] * len(series.points)
    placed = {
        (across(point[0]), up(point[1])): note
        for point, note in zip(series.points, notes, strict=True)
        if _is_finite(point)
    }
    yield Markup(
        '<polyline points="{}" fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}" '
        'stroke-linejoin="round"/>'
    ).format(
        " ".join(f"{left},{top}" for left, top in placed),
        colour,
        *((1, "4 4") if series.guide else (2, "none")),
    )
    if series.dots or len(placed) == 1:
        dot = Markup('<circle cx="{}" cy="{}" r="4" fill="{}"><title>{}</title></circle>')
        yield from (dot.format(*at, colour, note) for at, note in placed.items())


def _legend(name: str, colour: str, number: int) -> Markup:
    row, column = divmod(number, 2)
    return Markup(
        '<g transform="translate({} {})"><circle cx="4" cy="-4" r="4" fill="{}"/>'
        '<text x="14">{}</text></g>'
    ).format(LEFT + column * (RIGHT - LEFT) // 2, HEIGHT + 10 + row * LEGEND_ROW, colour, name)
