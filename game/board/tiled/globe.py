"""Where the flat map lies on a globe."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from game.board.model import Point, Ring
from game.board.tiled.source import Item

TILE_EDGES = ("globe_west", "globe_east", "globe_north", "globe_south")
LONGEST_STEP = 6
"""In degrees. Longer edges are divided so that they bend with the globe."""

_Curve = Callable[[float], float]
_PROJECTIONS: dict[str, tuple[_Curve, _Curve]] = {
    "equirectangular": (lambda latitude: latitude, lambda height: height),
    "gall": (lambda latitude: math.tan(latitude / 2), lambda height: 2 * math.atan(height)),
    "mercator": (lambda latitude: math.asinh(math.tan(latitude)), lambda height: math.atan(math.sinh(height))),
    "miller": (
        lambda latitude: math.asinh(math.tan(0.8 * latitude)),
        lambda height: math.atan(math.sinh(height)) / 0.8,
    ),
}
# Mercator never reaches a pole. A pole in the middle of a row of hexes puts the map's edge beyond it.
_FURTHEST = {"mercator": 89, "equirectangular": 120}


@dataclass(frozen=True)
class Scale:
    """A cylindrical projection: one turn of the world across `size`, between the latitudes of its top and bottom."""

    projection: str
    size: Point
    west: float
    north: float
    south: float

    @cached_property
    def _heights(self) -> tuple[float, float]:
        height = _PROJECTIONS[self.projection][0]
        return height(math.radians(self.north)), height(math.radians(self.south))

    def to_flat(self, place: Point) -> Point:
        top, bottom = self._heights
        height = _PROJECTIONS[self.projection][0](math.radians(place[1]))
        return (place[0] - self.west) / 360 * self.size[0], (top - height) / (top - bottom) * self.size[1]

    def to_globe(self, point: Point) -> Point:
        top, bottom = self._heights
        down = min(1, max(0, point[1] / self.size[1]))
        latitude = math.degrees(_PROJECTIONS[self.projection][1](top - down * (top - bottom)))
        return round(self.west + 360 * point[0] / self.size[0], 2), round(min(90.0, max(-90.0, latitude)), 2)

    def art_to_globe(self, point: Point) -> Point:
        """Artwork on the top or bottom edge runs on to the pole, so that an ice cap has no hole."""
        longitude, latitude = self.to_globe(point)
        return longitude, 90.0 if point[1] <= 0 else -90.0 if point[1] >= self.size[1] else latitude


def declared_scale(whole: Item, size: Point) -> Scale | None:
    projection = whole.choice("globe", _PROJECTIONS)
    if not projection:
        return None
    north, south = _latitudes(whole, _FURTHEST.get(projection, 90))
    return Scale(projection, size, whole.number("globe_west", -360, 360, default=-180), north, south)


def _latitudes(item: Item, most: int = 90) -> tuple[float, float]:
    north, south = item.number("globe_north", -most, most), item.number("globe_south", -most, most)
    if north - south < 0.01:
        item.fail(f"'globe_north' ({north:g}) must be greater than 'globe_south' ({south:g}).")
    return north, south


def place_cell(scale: Scale | None, facts: Item, centre: Point, outline: Ring) -> tuple[Point | None, Ring]:
    """A cell's centre and outline on the globe: the tile it declares, or else its hex on the map's scale."""
    if facts.properties.keys().isdisjoint(TILE_EDGES):
        if scale is None:
            return None, ()
        return scale.to_globe(centre), bent(tuple(map(scale.to_globe, outline)), closed=True)
    if scale is None:
        facts.fail("This cell has a place on the globe, but the map has no 'globe' property. Add it in Tiled.")
    north, south = _latitudes(facts)
    west = facts.number("globe_west", -360, 360)
    east = facts.number("globe_east", west + 0.01, west + 360)
    if east - west == 360 and (north == 90 or south == -90):
        pole, rim = (north, south) if north == 90 else (south, north)
        return (0.0, pole), bent(((west, rim), (east, rim)), closed=False)[:-1]
    corners = ((west, north), (east, north), (east, south), (west, south))
    return ((west + east) / 2, (north + south) / 2), bent(corners, closed=True)


def bent(points: Ring, *, closed: bool) -> Ring:
    divided = []
    for (x, y), (to_x, to_y) in pairwise((*points, points[0]) if closed else points):
        divided.append((x, y))
        steps = math.ceil(max(abs(to_x - x), abs(to_y - y)) / LONGEST_STEP)
        for step in range(1, steps):
            divided.append((round(x + (to_x - x) * step / steps, 2), round(y + (to_y - y) * step / steps, 2)))
    return tuple(divided) if closed else (*divided, points[-1])
