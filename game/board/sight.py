"""Bearings, straight rows and exact sight lines on a map of hexes, flat-topped or pointy-topped.

All of it is measured on the flat map: nothing here crosses a seam or a join.
"""

from dataclasses import dataclass
from functools import lru_cache

from game.board.graph import Board

BEARINGS = range(6)
"""Clockwise. Bearing 0 is north where hexes are flat-topped, and west where they are pointy-topped."""

_Axial = tuple[int, int]
_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_FLAT_NAMES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_POINTY_NAMES = ("west", "north-west", "north-east", "east", "south-east", "south-west")
# Stretched so that every centre and corner is a pair of whole numbers. Stretching keeps straight lines straight.
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


@dataclass(frozen=True, slots=True)
class SightLine:
    """What the line between the centres of two hexes meets, nearest first. The two ends are left out."""

    crossed: tuple[str, ...]
    skirted: tuple[str, ...]
    """It runs along a side of these."""
    grazed: tuple[str, ...]
    """It touches these at one corner only."""


class Compass:
    def __init__(self, board: Board) -> None:
        width, height = board.data.hex_size
        first = board.data.cells[0]
        top = min(y for _, y in first.outline)
        flat = sum(y == top for _, y in first.outline) > 1
        self.names = _FLAT_NAMES if flat else _POINTY_NAMES
        """Of the six bearings."""
        offsets = {
            cell.id: (cell.centre[0] - first.centre[0], cell.centre[1] - first.centre[1]) for cell in board.data.cells
        }
        # A pointy-topped map is a flat-topped one turned by a quarter.
        places = offsets if flat else {name: (-y, x) for name, (x, y) in offsets.items()}
        length, breadth = (width, height) if flat else (height, width)
        gaps = (abs(places[near][0] - places[name][0]) for name in places for near in board.neighbors[name])
        stride = min((gap for gap in gaps if gap > length / 2 - 1), default=length)
        self._axial: dict[str, _Axial] = {}
        for name, (along, across) in places.items():
            line = round(along / stride)
            self._axial[name] = (line, round(across / breadth - line / 2))
        self._cells = {spot: name for name, spot in self._axial.items()}
        self.within = lru_cache(maxsize=4096)(self._within)
        """The hexes at most so far from one, itself included, nearest first."""
        self.sight = lru_cache(maxsize=4096)(self._sight)
        """The line between two hexes. It is worked out in whole numbers: exact, and the same from either end."""

    def distance(self, one: str, other: str) -> int:
        (q, r), (other_q, other_r) = self._axial[one], self._axial[other]
        q, r = q - other_q, r - other_r
        return (abs(q) + abs(r) + abs(q + r)) // 2

    def step(self, origin: str, bearing: int, steps: int = 1) -> str | None:
        """The hex so many steps along a bearing; None off the map."""
        (q, r), (by_q, by_r) = self._axial[origin], _STEPS[bearing % 6]
        return self._cells.get((q + by_q * steps, r + by_r * steps))

    def row(self, origin: str, bearing: int, steps: int) -> tuple[str, ...]:
        """`origin` and the hexes after it along a bearing, cut short at the edge of the map."""
        hexes = [origin]
        while len(hexes) <= steps and (following := self.step(origin, bearing, len(hexes))):
            hexes.append(following)
        return tuple(hexes)

    def bearing(self, origin: str, destination: str) -> int | None:
        """None unless the two lie in one straight row."""
        steps = self.distance(origin, destination)
        return next((way for way in BEARINGS if steps and self.step(origin, way, steps) == destination), None)

    def row_between(self, origin: str, destination: str) -> tuple[str, ...]:
        """The straight row with these two ends; empty if there is none."""
        bearing = self.bearing(origin, destination)
        row = () if bearing is None else self.row(origin, bearing, self.distance(origin, destination))
        return row if destination in row else ()

    def _sight(self, origin: str, destination: str) -> SightLine:
        length = self.distance(origin, destination)
        (x, y), (far_x, far_y) = self._stretched(origin), self._stretched(destination)
        crossed, skirted, grazed = [], [], []
        for place in self.within(origin, length)[1:]:
            if place == destination or self.distance(origin, place) + self.distance(place, destination) > length + 1:
                continue
            at_x, at_y = self._stretched(place)
            sides = [(far_x - x) * (at_y + dy - y) - (far_y - y) * (at_x + dx - x) for dx, dy in _CORNERS]
            if min(sides) < 0 < max(sides):
                crossed.append(place)
            elif sides.count(0) == 2:
                skirted.append(place)
            elif 0 in sides:
                grazed.append(place)
        return SightLine(tuple(crossed), tuple(skirted), tuple(grazed))

    def _stretched(self, place: str) -> tuple[int, int]:
        q, r = self._axial[place]
        return 3 * q, 2 * r + q

    def _within(self, origin: str, radius: int) -> tuple[str, ...]:
        near = [origin]
        for ring in range(1, radius + 1):
            q, r = self._axial[origin]
            r -= ring
            for by_q, by_r in (*_STEPS[2:], *_STEPS[:2]):
                for _ in range(ring):
                    if place := self._cells.get((q, r)):
                        near.append(place)
                    q, r = q + by_q, r + by_r
        return tuple(near)
