"""Distances on every shipped map, against a search that shares no code with the board's."""

from random import Random

import pytest

from game.board import graph, reach, steps_from
from tests.board.drawing import MAPS, shipped, tmx

CELLS_A_MAP = 12


def ring_by_ring(places, origin):
    beside = {place.id: place.neighbors for place in places}
    found, ring, steps = {}, {origin}, 0
    while ring:
        found |= dict.fromkeys(ring, steps)
        ring, steps = {other for place in ring for other in beside[place] if other not in found}, steps + 1
    return found


@pytest.mark.parametrize("name", sorted(path.stem for path in MAPS.glob("*.tmx")))
def test_distance_equals_a_breadth_first_search(name):
    """From every region, every cell that is joined across a gap or a pole, and a sample of the other cells."""
    board = shipped(name)
    cells, regions = board.data.cells, board.data.regions
    joined = [cell for cell in cells if cell.far_neighbors]
    for places, origins in ((regions, regions), (cells, [*joined, *Random(1).sample(cells, CELLS_A_MAP)])):
        for origin in (place.id for place in origins):
            expected = ring_by_ring(places, origin)
            assert {place: board.distance(origin, place) for place in board.distances(origin)} == expected
            assert set(board.within(origin, 3)) == {place for place, steps in expected.items() if steps <= 3}


def test_steps_are_counted_from_the_nearest_origin_up_to_a_limit(read):
    board = read(tmx(width=1, height=7))
    found = steps_from(["0101", "0107"], board.neighbors.__getitem__, most=2)
    assert list(found.items()) == [("0101", 0), ("0107", 0), ("0102", 1), ("0106", 1), ("0103", 2), ("0105", 2)]


@pytest.mark.parametrize("budget", range(9))
def test_knowing_the_cheapest_step_changes_no_route(read, budget):
    board, random = read(tmx()), Random(budget)
    steps = {place: [(to, random.randint(2, 4)) for to in beside] for place, beside in board.neighbors.items()}
    assert reach("0303", budget, steps.get, cheapest=2) == reach("0303", budget, steps.get)


def test_only_so_many_distances_are_kept(read, monkeypatch):
    monkeypatch.setattr(graph, "MOST_DISTANCES_KEPT", 100)
    board = read(tmx())
    first = board.distances("0101")
    assert board.distances("0101") is first
    for place in board.cells:
        board.distances(place)
    assert board.distances("0101") is not first and board.distances("0101") == first
