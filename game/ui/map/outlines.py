"""Long outlines, cut down to what matters for one small part of the map."""

from collections.abc import Iterable, Iterator

from pygame import FRect

from game.board import Point, Ring
from game.ui.kit import shapes

STRETCH = 10
"""Edges that are kept or skipped together."""


def stretches(points: Ring) -> list[Ring]:
    """A line in short pieces, each beginning where the last ended."""
    return [points[start : start + STRETCH + 1] for start in range(0, max(1, len(points) - 1), STRETCH)]


def each_edge_once(rings: Iterable[Ring]) -> Iterator[Ring]:
    """The rings as lines, without the second run along any border that two of them share."""
    seen: set[tuple[Point, Point]] = set()
    for ring in rings:
        run = [ring[-1]]
        for point in ring:
            if (edge := (min(run[-1], point), max(run[-1], point))) in seen:
                if len(run) > 1:
                    yield tuple(run)
                run = []
            seen.add(edge)
            run.append(point)
        if len(run) > 1:
            yield tuple(run)


class Outline:
    def __init__(self, ring: Ring) -> None:
        self._stretches = stretches((*ring, ring[0]))
        self._extents = [shapes.bounds(stretch).inflate(1, 1) for stretch in self._stretches]

    def lines_in(self, area: FRect) -> list[Ring]:
        return [self._stretches[index] for index in area.collidelistall(self._extents)]

    def filling(self, area: FRect) -> list[Point]:
        """A closed ring of fewer points that covers just the same part of the area."""
        points, far = [self._stretches[0][0]], None
        for stretch, extent in zip(self._stretches, self._extents, strict=True):
            if extent.colliderect(area):
                points += stretch[1:]
                far = None
            # A short cut stays within the bounds of what it replaces, and so clear of the area.
            elif far and not (far := far.union(extent)).colliderect(area):
                points[-1] = stretch[-1]
            else:
                points.append(stretch[-1])
                far = extent
        return points
