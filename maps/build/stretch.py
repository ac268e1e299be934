"""A board game's projection: some parts of the world drawn large, and the oceans narrow."""

from collections.abc import Sequence
from itertools import pairwise

from game.board.model import Point
from game.board.tiled.globe import Scale


def stretched_scale(size: Point, across: Sequence[Point], down: Sequence[Point]) -> Scale:
    """The stops pair degrees east, and degrees south, with map pixels."""

    class Stretched(Scale):
        def to_flat(self, place: Point) -> Point:
            return _between(place[0], across), _between(-place[1], down)

    return Stretched("miller", size, -180, 90, -90)


def _between(degrees: float, stops: Sequence[Point]) -> float:
    spans = list(pairwise(stops))
    (start, low), (end, high) = next((span for span in spans if degrees <= span[1][0]), spans[-1])
    return low + (high - low) * (degrees - start) / (end - start)
