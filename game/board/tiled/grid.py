"""Where Tiled puts each hex, and which hexes share an edge."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.board.model import Point, Ring

Hex = tuple[int, int]
"""(column, row) in the tile layers. Columns past the east or west edge continue the pattern."""


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    side: int
    flat_topped: bool = True
    """Tiled's stagger axis: X when true, Y (pointy-topped hexes) when false."""
    odd_shifted: bool = True
    """Tiled's stagger index: whether the odd or the even lines, counted from 0, are shifted by half a hex."""
    wraps: bool = False

    @cached_property
    def _measures(self) -> tuple[int, int, int]:
        """The depth of a hex's point, the step between lines of hexes, and half the step along a line."""
        length, breadth = self._turned(self.tile_width, self.tile_height)
        # Tiled rounds odd sizes down in just this way.
        tip = (int(length) // 2 * 2 - self.side) // 2
        return tip, tip + self.side, int(breadth) // 2

    def _turned(self, first: float, second: float) -> Point:
        return (float(first), float(second)) if self.flat_topped else (float(second), float(first))

    def _shift(self, line: int) -> int:
        return int(line % 2 == self.odd_shifted)

    @cached_property
    def hex_size(self) -> Point:
        tip, step, half = self._measures
        return self._turned(step + tip, 2 * half)

    @cached_property
    def size(self) -> Point:
        tip, step, half = self._measures
        if self.flat_topped:
            return float(self.columns * step + (0 if self.wraps else tip)), float((2 * self.rows + 1) * half)
        return float((2 * self.columns + (0 if self.wraps else 1)) * half), float(self.rows * step + tip)

    def hexes(self) -> list[Hex]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def wrapped(self, spot: Hex) -> Hex:
        return (spot[0] % self.columns, spot[1]) if self.wraps else spot

    def centre(self, spot: Hex) -> Point:
        tip, step, half = self._measures
        line, place = spot if self.flat_topped else spot[::-1]
        return self._turned(line * step + (step + tip) / 2, (2 * place + 1 + self._shift(line)) * half)

    def corners(self, spot: Hex) -> Ring:
        """Clockwise."""
        tip, _, half = self._measures
        x, y = self.centre(spot)
        near, far = self.side / 2, self.side / 2 + tip
        offsets = ((-near, -half), (near, -half), (far, 0), (near, half), (-near, half), (-far, 0))
        if self.flat_topped:
            return tuple((x + along, y + across) for along, across in offsets)
        return tuple((x - across, y + along) for along, across in offsets)

    def around(self, spot: Hex) -> list[Hex]:
        """The six hexes that share an edge with this one, clockwise, neither wrapped nor sure to exist."""
        column, row = spot
        if self.flat_topped:
            upper = row - 1 + self._shift(column)
            east, west = column + 1, column - 1
            return [
                (column, row - 1),
                (east, upper),
                (east, upper + 1),
                (column, row + 1),
                (west, upper + 1),
                (west, upper),
            ]
        left = column - 1 + self._shift(row)
        above, below = row - 1, row + 1
        return [
            (left + 1, above),
            (column + 1, row),
            (left + 1, below),
            (left, below),
            (column - 1, row),
            (left, above),
        ]

    def locate(self, point: Point) -> Hex:
        """The hex under a point, wrapped onto the map."""
        tip, step, half = self._measures
        along, across = self._turned(*point)
        line = int(along // step)
        off_middle = abs((across - self._shift(line) * half) % (2 * half) - half)
        if along - line * step < tip * off_middle / half:
            line -= 1
        place = int((across - self._shift(line) * half) // (2 * half))
        return self.wrapped((line, place) if self.flat_topped else (place, line))

    def patches(self, spots: Iterable[Hex]) -> list[list[Hex]]:
        """The connected groups among some hexes, each laid out in one piece even where it crosses the seam.

        A group that circles the world cannot be, and is left cut at the seam.
        """
        waiting = dict.fromkeys(spots)
        patches = []
        for first in list(waiting):
            if first not in waiting:
                continue
            del waiting[first]
            patch = [first]
            for spot in patch:
                for neighbor in self.around(spot):
                    if self.wrapped(neighbor) in waiting:
                        del waiting[self.wrapped(neighbor)]
                        patch.append(neighbor)
            on_map = [self.wrapped(spot) for spot in patch]
            beside = {neighbor for spot in patch for neighbor in self.around(spot)}.difference(patch)
            circles_the_world = not set(on_map).isdisjoint(map(self.wrapped, beside))
            patches.append(on_map if circles_the_world else patch)
        return patches

    def rings(self, spots: Iterable[Hex]) -> list[Ring]:
        """The borders of some hexes taken together: clockwise around them, anticlockwise around holes."""
        edges = [edge for ring in map(self.corners, spots) for edge in zip(ring, (*ring[1:], ring[0]), strict=True)]
        shared = set(edges)
        following = {start: end for start, end in edges if (end, start) not in shared}
        rings = []
        for corner in list(following):
            ring = []
            while corner in following:
                ring.append(corner)
                corner = following.pop(corner)
            if ring:
                rings.append(tuple(ring))
        return rings
