"""Natural-looking outlines for an invented planet, grown around the places that are inside them."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.board.model import Point
from maps.build.shapes import union

_Values = NDArray[np.float64]
_REACH = 24
"""In degrees. A place has no say in the outline further away than this."""


class Canvas:
    """A picture of the planet, sampled every `step` pixels. Every picture of one seed shows the same shapes."""

    def __init__(self, size: Point, on_globe: Callable[[Point], Point], *, seed: int, step: int) -> None:
        self._step = step
        margin = 8 * step
        self._xs = range(-margin, int(size[0]) + margin, step)
        self._ys = range(0, int(size[1]), step)
        self._samples = _vectors([on_globe((x + step / 2, y + step / 2)) for y, x in product(self._ys, self._xs)])
        self._known: dict[Point, tuple[NDArray[np.intp], _Values]] = {}
        self._noise = _noise(self._samples, random.Random(seed))

    def outline(
        self, inside: Sequence[Point], outside: Sequence[Point], *, inset: float, spine: Sequence[Point] = ()
    ) -> BaseGeometry:
        """The area, in pixels, nearer to the `inside` places than to the others, less about `inset` degrees.

        However deep its bays cut, the area keeps some ground around each place of the `spine`.
        """
        depth = (self._distance(outside, 2.6) - self._distance(inside, 2.6)) / 2 - inset + self._noise
        depth = np.maximum(depth, 2.6 - self._distance(spine, 0.7) + self._noise / 2.5)
        filled = (depth > 0).reshape(len(self._ys), len(self._xs))
        runs = []
        for y, line in zip(self._ys, filled, strict=True):
            ends = np.flatnonzero(np.diff(line, prepend=False, append=False)) * self._step + self._xs[0]
            runs += [shapely.box(left, y, right, y + self._step) for left, right in ends.reshape(-1, 2)]
        # Rounding the corners both ways takes the samples' stairs out of the outline.
        radius = self._step * 1.2
        return union(runs).simplify(self._step * 0.7).buffer(radius).buffer(-2 * radius).buffer(radius).simplify(0.7)

    def _distance(self, places: Sequence[Point], blend: float) -> _Values:
        """Degrees to the nearest place. Over `blend` degrees, the blobs around neighbouring places melt together."""
        pull = np.full(len(self._samples), math.exp(-_REACH / blend))
        for place in places:
            near, degrees = self._surroundings(place)
            pull[near] += np.exp(-degrees / blend)
        return np.asarray(-blend * np.log(pull))

    def _surroundings(self, place: Point) -> tuple[NDArray[np.intp], _Values]:
        if place not in self._known:
            closeness = np.einsum("ij,j->i", self._samples, _vectors([place])[0])
            near = np.flatnonzero(closeness > math.cos(math.radians(_REACH)))
            self._known[place] = near, np.degrees(np.arccos(np.minimum(1, closeness[near])))
        return self._known[place]


def _vectors(places: Sequence[Point]) -> _Values:
    longitude, latitude = np.radians(places).T
    return np.column_stack(
        [np.cos(latitude) * np.cos(longitude), np.cos(latitude) * np.sin(longitude), np.sin(latitude)]
    )


def _noise(samples: _Values, chance: random.Random) -> _Values:
    """Waves in all directions, from bays down to coves. In degrees."""
    total = np.zeros(len(samples))
    for waves, height in ((17, 0.24), (34, 0.3), (70, 0.2), (140, 0.1)):
        for _ in range(8):
            heading = _vectors([(360 * chance.random(), math.degrees(math.asin(2 * chance.random() - 1)))])[0]
            total += height * np.sin(waves * np.einsum("ij,j->i", samples, heading) + math.tau * chance.random())
    return total
