"""Distances, names and cheapest routes."""

from game.board import reach
from tests.board.drawing import at, objects, point, tmx


def test_within_lists_rings_of_hexes_nearest_first(read):
    board = read(tmx())
    assert [len(board.within("0303", radius)) for radius in range(3)] == [1, 7, 19]
    assert board.within("0303", 2)[:7] == ["0303", *board.neighbors["0303"]]


def test_places_are_named_for_the_log(read):
    board = read(tmx(objects("cells", point(at(1, 1), name="Ford")), objects("boxes", point((0, 0), "a", name="Pool"))))
    assert [board.name(place) for place in ("0101", "0102", "a")] == ["Ford (0101)", "0102", "Pool"]


def test_reach_goes_round_dear_ground_and_stops_at_its_budget(read):
    board = read(tmx())
    found = reach("0101", 3, lambda place: [(to, 3 if to == "0102" else 1) for to in board.neighbors[place]])
    assert found.path("0103") == ("0101", "0201", "0202", "0103")
    assert (found.cost["0102"], found.cost["0103"], found.path("0101")) == (3, 3, ("0101",))
    assert "0104" not in found
