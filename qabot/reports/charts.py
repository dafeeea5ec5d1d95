"""Charts as inline SVG: no script, no style sheet, and the page's own text colour."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from markupsafe import Markup

# Okabe and Ito's colours, which stay distinct under colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
WIDTH, HEIGHT = 480, 320
LEFT, RIGHT, TOP, BOTTOM = 62, 460, 12, 272
LEGEND_ROW = 18
LABEL_HEIGHT, LETTER_WIDTH = 12, 6.5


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
    """An end left out is taken from the data. `format` is a spec, as ".0%", or a function."""

    label: str
    low: float | None = None
    high: float | None = None
    format: str | Callable[[float], str] = "g"
    log: bool = False

    def can_show(self, value: float) -> bool:
        return math.isfinite(value) and (value > 0 or not self.log)


# A series, its colour, and the note at each of its places on the chart.
_Drawn = tuple[Series, str, dict[tuple[float, float], str]]


def line_chart(title: str, series: Sequence[Series], x: Axis, y: Axis) -> Markup:
    """Points that an axis cannot show are left out. Several series get a legend."""
    return _chart(title, series, x, y, _lines)


def scatter_chart(title: str, series: Sequence[Series], x: Axis, y: Axis) -> Markup:
    """Dots, each with its note beside it where there is room."""
    return _chart(title, series, x, y, _labelled_dots)


def _chart(
    title: str,
    series: Sequence[Series],
    x: Axis,
    y: Axis,
    draw: Callable[[list[_Drawn]], Iterator[Markup]],
) -> Markup:
    shown = [
        [
            (*point, note)
            for point, note in zip(s.points, s.notes or [s.name] * len(s.points), strict=True)
            if x.can_show(point[0]) and y.can_show(point[1])
        ]
        for s in series
    ]
    across = _Scale(_ticks(x, [p[0] for points in shown for p in points]), LEFT, RIGHT, x.log)
    up = _Scale(_ticks(y, [p[1] for points in shown for p in points]), BOTTOM, TOP, y.log)
    colours = cycle(COLOURS)
    drawn = [
        (s, "#888" if s.guide else next(colours), {(across(a), up(b)): n for a, b, n in points})
        for s, points in zip(series, shown, strict=True)
    ]
    parts = [*_axes(x, y, across, up), *draw(drawn)]
    legend_rows = math.ceil(len(series) / 2) if len(series) > 1 else 0
    if legend_rows:
        parts += [_legend(s.name, colour, number) for number, (s, colour, _) in enumerate(drawn)]
    return Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img" aria-label="{}" '
        'font-family="system-ui, sans-serif" font-size="12" fill="currentColor">{}</svg>'
    ).format(WIDTH, HEIGHT + legend_rows * LEGEND_ROW, title, Markup().join(parts))


@dataclass(frozen=True, slots=True)
class _Scale:
    ticks: list[float]
    start: int
    end: int
    log: bool

    def __call__(self, value: float) -> float:
        low, at, high = map(math.log if self.log else float, (self.ticks[0], value, self.ticks[-1]))
        share = (at - low) / (high - low)
        return round(self.start + min(max(share, 0), 1) * (self.end - self.start), 1)


def _ticks(axis: Axis, values: list[float]) -> list[float]:
    """Round numbers, 1, 2 or 5 times a power of ten apart, that span the axis."""
    low = min(values, default=0) if axis.low is None else axis.low
    high = max(values, default=1) if axis.high is None else axis.high
    if axis.log:
        first, last = math.floor(math.log10(low or 1)), math.ceil(math.log10(high))
        return [10.0**power for power in range(first, max(last, first + 1) + 1)]
    if high <= low or math.isclose(low, high):
        low, high = (high - 1, high) if axis.low is None and axis.high else (low, low + 1)
    rough = (high - low) / 6
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first, last = math.floor(round(low / step, 9)), math.ceil(round(high / step, 9))
    return [n * step for n in range(first, max(last, first + 1) + 1)]


def _tick_label(tick: float, axis: Axis) -> str:
    return format(tick, axis.format) if isinstance(axis.format, str) else axis.format(tick)


def _axes(x: Axis, y: Axis, across: _Scale, up: _Scale) -> Iterator[Markup]:
    grid = Markup('<path d="M{} {}L{} {}" stroke="currentColor" opacity=".13"/>')
    text = Markup('<text x="{}" y="{}" text-anchor="{}" opacity=".75">{}</text>')
    for tick in across.ticks:
        yield grid.format(across(tick), TOP, across(tick), BOTTOM)
        yield text.format(across(tick), BOTTOM + 17, "middle", _tick_label(tick, x))
    for tick in up.ticks:
        yield grid.format(LEFT, up(tick), RIGHT, up(tick))
        yield text.format(LEFT - 7, up(tick) + 4, "end", _tick_label(tick, y))
    yield text.format((LEFT + RIGHT) / 2, BOTTOM + 37, "middle", x.label)
    upright = text.format(-(TOP + BOTTOM) / 2, 13, "middle", y.label)
    yield Markup('<g transform="rotate(-90)">{}</g>').format(upright)


def _lines(drawn: list[_Drawn]) -> Iterator[Markup]:
    line = Markup(
        '<polyline points="{}" fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}" '
        'stroke-linejoin="round"/>'
    )
    for series, colour, placed in drawn:
        points = " ".join(f"{left},{top}" for left, top in placed)
        yield line.format(points, colour, *((1, "4 4") if series.guide else (2, "none")))
        if series.dots or len(placed) == 1:
            yield from (_dot(at, colour, note) for at, note in placed.items())


def _labelled_dots(drawn: list[_Drawn]) -> Iterator[Markup]:
    label = Markup('<text x="{:.1f}" y="{:.1f}" font-size="11">{}</text>')
    taken = [(x - 4, x + 4, y) for _, _, placed in drawn for x, y in placed]
    for series, colour, placed in drawn:
        for at, note in placed.items():
            yield _dot(at, colour, note)
            width = LETTER_WIDTH * sum(1 if letter.isascii() else 1.7 for letter in note)
            if series.notes and (room := _room(at, width, taken)):
                taken.append((room[0], room[0] + width, room[1]))
                yield label.format(room[0], room[1] + 4, note)


def _room(
    dot: tuple[float, float], width: float, taken: list[tuple[float, float, float]]
) -> tuple[float, float] | None:
    """The left and middle of a label that is next to its dot and covers nothing."""
    x, y = dot
    beside = [(x + 7, y), (x - 7 - width, y)]
    for left, middle in [*beside, *((x - width / 2, y + n * LABEL_HEIGHT) for n in (-1, 1))]:
        fits = left >= LEFT and left + width <= WIDTH and TOP / 2 <= middle <= BOTTOM
        if fits and not any(
            start < left + width and left < end and abs(middle - other) < LABEL_HEIGHT - 1
            for start, end, other in taken
        ):
            return left, middle
    return None


def _dot(at: tuple[float, float], colour: str, note: str) -> Markup:
    dot = Markup('<circle cx="{}" cy="{}" r="4" fill="{}"><title>{}</title></circle>')
    return dot.format(*at, colour, note)


def _legend(name: str, colour: str, number: int) -> Markup:
    row, column = divmod(number, 2)
    return Markup(
        '<g transform="translate({} {})"><circle cx="4" cy="-4" r="4" fill="{}"/>'
        '<text x="14">{}</text></g>'
    ).format(LEFT + column * (RIGHT - LEFT) // 2, HEIGHT + 10 + row * LEGEND_ROW, colour, name)
