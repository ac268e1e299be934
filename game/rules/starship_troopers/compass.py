"""Distances, bearings, straight rows and exact sight lines on a map of hexes, flat-topped or pointy-topped.

All of it is measured on the flat map: nothing here crosses a seam or a join.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.board import Board

BEARINGS = range(6)
"""Clockwise. Bearing 0 is north where hexes are flat-topped, and west where they are pointy-topped."""

_LINE = 1_000_003
"""The hex with axial coordinates (q, r) has the number q * _LINE + r, so the way to another is one subtraction."""
_STEPS = (-1, _LINE - 1, _LINE, 1, 1 - _LINE, -_LINE)
_WIDEST_DISC = 12
_FLAT_NAMES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_POINTY_NAMES = ("west", "north-west", "north-east", "east", "south-east", "south-west")
# Stretched so that every centre and corner is a pair of whole numbers. Stretching keeps straight lines straight.
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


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
        self._numbers: dict[str, int] = {}
        for name, (along, across) in places.items():
            line = round(along / stride)
            self._numbers[name] = line * _LINE + round(across / breadth - line / 2)
        self._cells = {number: name for name, number in self._numbers.items()}
        self._lengths = _Lengths()
        self._span = 2 * max(self.distances(first.id, self._numbers))
        """No two hexes are farther apart, so a greater radius finds no more."""
        self.within = lru_cache(maxsize=4096)(self._within)
        """The hexes at most so far from one, itself included, nearest first."""
        self.around = lru_cache(maxsize=8192)(self._around)
        """The same without itself."""
        self.spokes = lru_cache(maxsize=2048)(self._spokes)
        """The hexes at most so far from one along the six bearings."""
        self.row_through = lru_cache(maxsize=2048)(self._row_through)
        """A row of so many hexes along a bearing, centred on one. It is shorter where the map is in the way."""

    def distance(self, one: str, other: str) -> int:
        return self._lengths[self._numbers[one] - self._numbers[other]]

    def distances(self, origin: str, places: Iterable[str]) -> list[int]:
        lengths, numbers, here = self._lengths, self._numbers, self._numbers[origin]
        return [lengths[numbers[place] - here] for place in places]

    def among(self, origin: str, radius: int, places: Iterable[str]) -> list[str]:
        """Those of these hexes that are at most so far from one."""
        numbers, here = self._numbers, self._numbers[origin]
        if radius > _WIDEST_DISC:
            return [place for place in places if self._lengths[numbers[place] - here] <= radius]
        ways = _disc_set(radius)
        return [place for place in places if numbers[place] - here in ways]

    def step(self, origin: str, bearing: int, steps: int = 1) -> str | None:
        """The hex so many steps along a bearing; None off the map."""
        return self._cells.get(self._numbers[origin] + _STEPS[bearing % 6] * steps)

    def row(self, origin: str, bearing: int, steps: int) -> tuple[str, ...]:
        """`origin` and the hexes after it along a bearing, cut short at the edge of the map."""
        hexes, number, stride = [origin], self._numbers[origin], _STEPS[bearing % 6]
        while len(hexes) <= steps and (following := self._cells.get(number := number + stride)):
            hexes.append(following)
        return tuple(hexes)

    def _row_through(self, middle: str, bearing: int, length: int) -> tuple[str, ...]:
        head = self.step(middle, bearing, -(length // 2))
        return self.row(head, bearing, length - 1) if head else ()

    def _spokes(self, origin: str, length: int) -> tuple[str, ...]:
        return tuple(place for way in BEARINGS for place in self.row(origin, way, length)[1:])

    def bearing(self, origin: str, destination: str) -> int | None:
        """None unless the two lie in one straight row."""
        steps = self.distance(origin, destination)
        return next((way for way in BEARINGS if steps and self.step(origin, way, steps) == destination), None)

    def row_between(self, origin: str, destination: str) -> tuple[str, ...]:
        """The straight row with these two ends; empty if there is none."""
        bearing = self.bearing(origin, destination)
        row = () if bearing is None else self.row(origin, bearing, self.distance(origin, destination))
        return row if destination in row else ()

    def sight(self, origin: str, destination: str) -> tuple[str, ...]:
        """The hexes that the line between two centres crosses, nearest first, and then those whose side it runs along.

        It is worked out in whole numbers: exact, and the same from either end. The two ends are left out.
        """
        return self._along(origin, _line(self._numbers[destination] - self._numbers[origin]))

    def _within(self, origin: str, radius: int) -> tuple[str, ...]:
        return self._along(origin, _disc(min(radius, self._span)))

    def _around(self, origin: str, radius: int) -> tuple[str, ...]:
        return self._along(origin, _disc(min(radius, self._span))[1:])

    def _along(self, origin: str, ways: tuple[int, ...]) -> tuple[str, ...]:
        cells, here = self._cells, self._numbers[origin]
        return tuple([cells[number] for way in ways if (number := here + way) in cells])


class _Lengths(dict[int, int]):
    def __missing__(self, way: int) -> int:
        self[way] = _length(way)
        return self[way]


def _axial(way: int) -> tuple[int, int]:
    q = round(way / _LINE)
    return q, way - q * _LINE


def _length(way: int) -> int:
    q, r = _axial(way)
    return (abs(q) + abs(r) + abs(q + r)) // 2


def _stretched(way: int) -> tuple[int, int]:
    q, r = _axial(way)
    return 3 * q, 2 * r + q


@lru_cache(maxsize=32)
def _disc(radius: int) -> tuple[int, ...]:
    """The ways to every hex at most so far off, ring by ring."""
    ways = [0]
    for ring in range(1, radius + 1):
        way = _STEPS[0] * ring
        for step in (*_STEPS[2:], *_STEPS[:2]):
            ways += range(way, way + step * ring, step)
            way += step * ring
    return tuple(ways)


@cache
def _disc_set(radius: int) -> frozenset[int]:
    return frozenset(_disc(radius) if radius >= 0 else ())


@cache
def _line(end: int) -> tuple[int, ...]:
    """The ways to the hexes on a line of sight, which are the same from every origin."""
    length, (far_x, far_y) = _length(end), _stretched(end)
    crossed, skirted = [], []
    for way in _disc(length)[1:]:
        if way == end or _length(way) + _length(end - way) > length + 1:
            continue
        x, y = _stretched(way)
        sides = [far_x * (y + dy) - far_y * (x + dx) for dx, dy in _CORNERS]
        if min(sides) < 0 < max(sides):
            crossed.append(way)
        elif sides.count(0) == 2:
            skirted.append(way)
    return (*crossed, *skirted)
