"""The planet Cerberus as a flat grid: a belt of 30 columns, six gores toward each pole, and the poles (4.9)."""

import math

from game.board.model import Point
from game.board.tiled.globe import Scale
from game.board.tiled.grid import Grid, Hex

GRID = Grid(30, 21, tile_width=96, tile_height=112, side=56, flat_topped=False, odd_shifted=False, wraps=True)
SCALE = Scale("equirectangular", GRID.size, west=0.0, north=96.0, south=-96.0)
POLES: dict[str, Hex] = {"0000": (14, 0), "2000": (14, 20)}
"""They float between two gores, touching neither."""

_GORE_COLUMNS = {1: (3,), 2: (2, 3), 3: (2, 3, 4), 4: (1, 2, 3, 4), 5: (2, 3, 4, 5)}
"""The columns of the first gore, by rows from the pole. Each next gore is five columns on."""


def _from_pole(row: int) -> int:
    return min(row, 20 - row)


def _gore(row: int, gore: int) -> list[Hex]:
    return [(5 * (gore % 6) + column - 1, row) for column in _GORE_COLUMNS.get(_from_pole(row), range(1, 6))]


def _row(row: int) -> list[Hex]:
    return [spot for gore in range(6) for spot in _gore(row, gore)]


SPOTS = POLES | {f"{row:02}{column + 1:02}": (column, row) for row in range(1, 20) for column, _ in _row(row)}


def hexes_of(cell: str) -> list[Hex]:
    """One hex, or the two of a double hex (4.92)."""
    column, row = SPOTS[cell]
    double = _from_pole(row) == 5 and column % 5 == 4
    return [(column, row), GRID.wrapped((column + 1, row))] if double else [(column, row)]


def joins() -> list[tuple[Hex, Hex]]:
    """The pairs that touch over a pole (4.93) or a gap (4.942)."""
    pairs = [(POLES[pole], spot) for pole, row in (("0000", 1), ("2000", 19)) for spot in _row(row)]
    for rows in (range(1, 5), range(16, 20)):
        pairs += [
            (_gore(row, gore)[-1], _gore(other, gore + 1)[0])
            for gore in range(6)
            for row in rows
            for other in rows
            if abs(row - other) <= 1
        ]
    return pairs


def globe_tile(cell: str) -> tuple[float, float, float, float]:
    """The cell's west, east, north and south edges. Two cells are neighbours just when their tiles touch."""
    column, row = spot = SPOTS[cell]
    if cell in POLES:
        west, width = 0.0, 360.0
    elif _from_pole(row) < 5:
        width = 60 / _from_pole(row)
        west = _row(row).index(spot) * width
    else:
        west, width = 12.0 * column + (0 if row % 2 else 6), 12.0 * len(hexes_of(cell))
    return west, west + width, min(90.0, 94.5 - 9 * row), max(-90.0, 85.5 - 9 * row)


def on_globe(point: Point) -> Point:
    """The longitude and latitude that a point of the flat map shows. Each gore is a slice of 60°."""
    for pole, side in zip(POLES.values(), (1, -1), strict=True):
        x, y = GRID.centre(pole)
        if (away := math.dist(point, (x, y)) / GRID.tile_width) < 0.8:
            return math.degrees(math.atan2(point[0] - x, side * (point[1] - y))) + 180, side * (90 - 9 * away)
    longitude, latitude = SCALE.to_globe(point)
    meridian = longitude // 60 * 60 + 30
    rows_from_pole = min(5, max(0.5, (90 - abs(latitude)) / 9))
    return meridian + (longitude - meridian) * 5 / rows_from_pole, latitude
