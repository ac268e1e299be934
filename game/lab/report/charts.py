"""Bars, histograms and line charts as inline SVG."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.lab.report.markup import Markup, tag
from game.lab.tally import Readings

WIDTH, HEIGHT = 340, 180
LEFT, RIGHT, TOP, BOTTOM = 42, 12, 10, 34
MOST_COLUMNS = 30


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    color: str
    turns: Mapping[int, Readings]
    dashes: str = "none"


def bar(share: float, color: str, interval: tuple[float, float] | None = None, fair: float | None = None) -> Markup:
    """As wide as the room it is given."""

    def upright(at: float, reach: int, kind: str) -> Markup:
        return tag("line", x1=f"{at:.2%}", x2=f"{at:.2%}", y1=11 - reach, y2=11 + reach, class_=kind)

    parts = [
        tag("rect", y=4, width="100%", height=14, rx=3, class_="trough"),
        tag("rect", y=4, width=f"{share:.2%}", height=14, rx=3, fill=color),
    ]
    if fair is not None:
        parts.append(upright(fair, 11, "fair"))
    if interval:
        low, high = interval
        parts.append(tag("line", x1=f"{low:.2%}", x2=f"{high:.2%}", y1=11, y2=11, class_="whisker"))
        parts += [upright(end, 5, "whisker") for end in interval]
    return tag("svg", parts, width="100%", height=22, class_="bar", aria_hidden="true")


def histogram(counts: Counter[int], color: str) -> Markup:
    """Games by their last turn."""
    first, last = min(counts), max(counts)
    span = math.ceil((last - first + 1) / MOST_COLUMNS)
    columns: Counter[int] = Counter()
    for turn, games in counts.items():
        columns[turn - (turn - first) % span] += games
    plot, parts = _Plot(first - span, last + span, 0, max(columns.values()), whole=True), []
    for turn, games in sorted(columns.items()):
        left, right, top = plot.x(turn - 0.42), plot.x(turn + span - 0.58), plot.y(games)
        hint = tag("title", f"Turn {turn}{f' to {turn + span - 1}' * (span > 1)}: {games:,} of the games")
        parts.append(tag("rect", hint, x=left, y=top, width=right - left, height=plot.y(0) - top, rx=1.5, fill=color))
    return plot.around(parts, "Last turn", "Games by their last turn")


def lines(name: str, series: Sequence[Series]) -> Markup:
    """Each mean, in a band of one standard deviation."""
    ends = [end for each in series for readings in each.turns.values() for end in readings.usual]
    turns = [turn for each in series for turn in each.turns]
    plot, bands, means = _Plot(min(turns), max(turns), min(0, *ends), max(ends)), [], []
    for each in series:
        course = sorted(each.turns.items())
        edge = [(turn, at.usual[1]) for turn, at in course] + [(turn, at.usual[0]) for turn, at in course[::-1]]
        bands.append(tag("polygon", points=plot.points(edge), fill=each.color, opacity=0.3 / (1 + len(series))))
        mean = plot.points([(turn, at.mean) for turn, at in course[:1] + course])
        hint = tag("title", each.name or name)
        means.append(tag("polyline", hint, points=mean, stroke=each.color, stroke_dasharray=each.dashes, class_="mean"))
    return plot.around([*bands, *means], "Start of turn", f"{name} over time")


def key(series: Sequence[Series]) -> Iterator[Markup]:
    for each in series:
        line = tag("line", x1=1, x2=23, y1=5, y2=5, stroke=each.color, stroke_dasharray=each.dashes, class_="mean")
        yield tag("span", tag("svg", line, width=24, height=10, aria_hidden="true"), each.name)


class _Plot:
    def __init__(self, first: int, last: int, least: float, most: float, whole: bool = False) -> None:
        self._first, self._last = first, max(last, first + 1)
        self._step = _round_step((most - least) / 4 or 1, whole)
        self._lowest = math.floor(least / self._step)
        self._highest = max(math.ceil(most / self._step), self._lowest + 1)

    def x(self, turn: float) -> float:
        return LEFT + (turn - self._first) / (self._last - self._first) * (WIDTH - LEFT - RIGHT)

    def y(self, value: float) -> float:
        return TOP + (self._highest - value / self._step) / (self._highest - self._lowest) * (HEIGHT - TOP - BOTTOM)

    def points(self, course: Sequence[tuple[int, float]]) -> str:
        return " ".join(f"{self.x(turn):.1f},{self.y(value):.1f}" for turn, value in course)

    def around(self, parts: Sequence[Markup], across: str, label: str) -> Markup:
        axes = [tag("text", across, x=(LEFT + WIDTH - RIGHT) / 2, y=HEIGHT - 3, text_anchor="middle")]
        for value in (step * self._step for step in range(self._lowest, self._highest + 1)):
            y = self.y(value)
            axes.append(tag("line", x1=LEFT, x2=WIDTH - RIGHT, y1=y, y2=y, class_="rule"))
            axes.append(tag("text", f"{value:,.6g}", x=LEFT - 6, y=y + 3.5, text_anchor="end"))
        apart = round(_round_step((self._last - self._first) / 10, whole=True))
        for turn in range(max(self._first, 1), self._last + 1):
            if turn % apart == 0:
                axes.append(tag("text", str(turn), x=self.x(turn), y=HEIGHT - BOTTOM + 15, text_anchor="middle"))
        return tag("svg", axes, parts, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label, class_="chart")


def _round_step(rough: float, whole: bool) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * digit for digit in (1, 2, 5, 10) if power * digit >= rough)
    return max(1, step) if whole else step
