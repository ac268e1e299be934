"""Line charts and bar charts. Each line is named at its end, so that none is known by its colour alone."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect

from game.engine import Chart
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

NAME_HEIGHT = 12
LABEL = theme.Style(10.5)


def draw_lines(c: Canvas, chart: Chart, area: FRect, ends: tuple[str, str] = ("", "")) -> None:
    """`ends` are written under the first and the last value."""
    values = [value for *_, series in chart.series for value in series] or [0]
    low, high = min(0, math.floor(min(values))), max(1, math.ceil(max(values)))
    left = area.left + max(c.width(f"{each:,}", LABEL) for each in (low, high)) + 6
    right = area.right - max((c.width(name, LABEL) for name, *_ in chart.series), default=0) - 9
    plot = FRect(left, area.top + 6, right - left, area.height - (24 if any(ends) else 12))

    def height_of(value: float) -> float:
        return plot.bottom - (value - low) / (high - low) * plot.height

    for value in dict.fromkeys((low, (low + high) // 2, high)):
        c.rule_off(plot.left, height_of(value), plot.width)
        c.text(f"{value:,}", (plot.left - 5, height_of(value)), LABEL, theme.MUTED, "midright")
    for text, x, anchor in zip(ends, (plot.left, plot.right), ("midleft", "midright"), strict=True):
        c.text(text, (x, plot.bottom + 11), LABEL, theme.MUTED, anchor)
    drawn = sorted((each for each in chart.series if each[2]), key=lambda each: -each[2][-1])
    for (name, color, series), y in zip(drawn, _apart([height_of(each[2][-1]) for each in drawn], plot), strict=True):
        stride = plot.width / max(1, len(series) - 1)
        levels = series if len(series) > 1 else series * 2
        points = [(c.px(plot.left + index * stride), c.px(height_of(value))) for index, value in enumerate(levels)]
        for start, end in pairwise(points):
            pygame.draw.aaline(c.surface, color, start, end, c.px(2))
        pygame.draw.aacircle(c.surface, color, points[-1], c.px(3))
        c.text(name, (plot.right + 7, y), LABEL, color)


def _apart(heights: list[float], plot: FRect) -> list[float]:
    """From the top down, moved only as far as keeps the names off each other."""
    for index in range(1, len(heights)):
        heights[index] = max(heights[index], heights[index - 1] + NAME_HEIGHT)
    limit = plot.bottom
    for index in reversed(range(len(heights))):
        heights[index] = min(heights[index], limit)
        limit = heights[index] - NAME_HEIGHT
    return heights


def draw_histogram(c: Canvas, counts: Sequence[int], expected: float, color: str, area: FRect) -> None:
    """A bar for each face of a die, and a line across at the count that a fair die tends to."""
    plot = FRect(area.left, area.top + 14, area.width, area.height - 30)
    scale, stride = plot.height / max(*counts, expected, 1), plot.width / len(counts)
    for index, count in enumerate(counts):
        bar = FRect(plot.left + (index + 0.14) * stride, plot.bottom - count * scale, stride * 0.72, count * scale)
        c.box(bar, color)
        if stride > 15:
            c.text(str(index + 1), (bar.centerx, plot.bottom + 9), LABEL, theme.MUTED, "center")
            c.text(str(count), (bar.centerx, area.top + 5), LABEL, anchor="center")
    c.box(FRect(plot.left, plot.bottom - expected * scale - 0.8, plot.width, 1.6), theme.WHITE)
