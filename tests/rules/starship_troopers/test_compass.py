from fractions import Fraction
from itertools import pairwise

import pytest

from game.board import Board, Cell, MapData
from game.board.tiled.grid import Grid
from game.rules.starship_troopers.compass import BEARINGS, Compass

GRIDS = [
    Grid(8, 7, 64, 56, 32),
    Grid(8, 7, 60, 60, 20, odd_shifted=False),
    Grid(7, 8, 56, 64, 32, flat_topped=False),
    Grid(7, 8, 56, 64, 32, flat_topped=False, odd_shifted=False),
]


def board_of(grid):
    def name(spot):
        return f"{spot[0]}.{spot[1]}"

    spots = grid.hexes()
    cells = [
        Cell(
            name(spot),
            "clear",
            grid.centre(spot),
            grid.corners(spot),
            tuple(name(near) for near in grid.around(spot) if near in spots),
        )
        for spot in spots
    ]
    return Board(MapData("test", grid.size, grid.hex_size, tuple(cells)))


def meeting(one, other, outline):
    """How a segment meets a hex, by clipping it against each side in exact fractions."""
    (x, y), (far_x, far_y) = ([Fraction(value) for value in point] for point in (one, other))
    first, last, along_a_side = Fraction(0), Fraction(1), False
    corners = [[Fraction(value) for value in point] for point in outline]
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        start, end = ((bx - ax) * (py - ay) - (by - ay) * (px - ax) for px, py in ((x, y), (far_x, far_y)))
        if start < 0 and end < 0:
            return None
        along_a_side |= start == end == 0
        if start < 0:
            first = max(first, start / (start - end))
        if end < 0:
            last = min(last, start / (start - end))
    return None if first > last else "grazed" if first == last else "skirted" if along_a_side else "crossed"


@pytest.mark.parametrize("grid", GRIDS)
def test_distances_and_areas_agree_with_the_graph(grid):
    board = board_of(grid)
    compass = Compass(board)
    for one in board.cells:
        assert {other: compass.distance(one, other) for other in board.cells} == board.distances(one)
        assert sorted(compass.within(one, 3)) == sorted(board.within(one, 3))
        assert sorted(compass.among(one, 3, board.cells)) == sorted(board.within(one, 3))
        assert compass.distances(one, board.distances(one)) == list(board.distances(one).values())
        assert {compass.step(one, bearing) for bearing in BEARINGS} - {None} == set(board.neighbors[one])


@pytest.mark.parametrize("grid", GRIDS)
def test_each_bearing_points_the_way_of_its_name(grid):
    board = board_of(grid)
    compass, (x, y) = Compass(board), board.cells["3.3"].centre
    for bearing, name in enumerate(compass.names):
        to_x, to_y = board.cells[compass.step("3.3", bearing)].centre
        assert (to_y < y, to_y > y, to_x > x, to_x < x) == tuple(
            word in name for word in ("north", "south", "east", "west")
        )


@pytest.mark.parametrize("grid", GRIDS[::2])
def test_sight_lines_match_the_drawn_hexes_from_either_end(grid):
    board = board_of(grid)
    compass, kinds = Compass(board), set()
    for one in ("0.0", "3.4"):
        for other in board.cells.keys() - {one}:
            ends = board.cells[one].centre, board.cells[other].centre
            met = {name: meeting(*ends, cell.outline) for name, cell in board.cells.items() if name not in (one, other)}
            for line in (compass.sight(one, other), compass.sight(other, one)):
                assert sorted(line) == sorted(name for name, kind in met.items() if kind in ("crossed", "skirted"))
            kinds |= set(met.values())
    assert kinds == {"crossed", "skirted", "grazed", None}


def test_rows_stop_at_the_edge_and_need_a_common_bearing():
    compass = Compass(board_of(GRIDS[0]))
    assert compass.row("2.2", 0, 5) == ("2.2", "2.1", "2.0")
    assert compass.row_between("2.2", "4.3") == ("2.2", "3.2", "4.3")
    assert (compass.bearing("2.2", "4.3"), compass.bearing("2.2", "4.2"), compass.bearing("2.2", "2.2")) == (
        2,
        None,
        None,
    )
    assert compass.row_between("2.2", "4.2") == ()
    assert compass.sight("2.2", "2.2") == compass.sight("2.2", "2.3") == ()
