"""The planet against the rulebook's neighbour lists, routes and ranges."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from game.board import reach
from tests.board.drawing import color_at, covers, shipped

WATER = {None, "#254f6b", "#2a5877", "#33698a"}
LONG_ROUTE = "0217 0213 0212 0309 0308 0407 0406 0505 0604"
POLAR_ROUTE = "0217 0113 0000 0103 0203 0304 0404 0505 0604"


@pytest.fixture(scope="module")
def planet():
    return shipped("cerberus")


def having(board, name):
    return {cell.id: cell.properties[name] for cell in board.cells.values() if name in cell.properties}


def test_counts(planet):
    rows = Counter(having(planet, "row").values())
    assert [rows[row] for row in range(21)] == [1, 6, 12, 18, 24, 24, *[30] * 9, 24, 24, 18, 12, 6, 1]
    assert all(int(cell[:2]) == row for cell, row in having(planet, "row").items())
    assert Counter(len(cell.neighbors) for cell in planet.cells.values()) == {6: 356, 7: 72, 5: 12}
    five = {cell.id for cell in planet.cells.values() if len(cell.neighbors) == 5}
    assert five == {f"{row}{column:02}" for row in ("06", "14") for column in range(5, 31, 5)}


@pytest.mark.parametrize(
    ("cell", "neighbors"),
    [
        ("0404", "0406 0307 0505 0504 0403 0304"),
        ("0304", "0203 0207 0307 0406 0404 0403 0303"),
        ("0203", "0202 0303 0304 0307 0207 0108 0103"),
        ("0103", "0108 0207 0203 0202 0228 0128 0000"),
        ("0000", "0103 0108 0113 0118 0123 0128"),
        ("2000", "1903 1908 1913 1918 1923 1928"),
    ],
)
def test_printed_neighbour_lists(planet, cell, neighbors):
    assert sorted(planet.neighbors[cell]) == sorted(neighbors.split())


@pytest.mark.parametrize(
    ("cell", "neighbors"), [("0901", "0930 1030 0830"), ("1101", "1030 1130 1230"), ("1001", "0901 1030 1101")]
)
def test_the_east_and_west_edges_mate(planet, cell, neighbors):
    assert set(neighbors.split()) < set(planet.neighbors[cell])
    assert planet.cells[cell].far_neighbors == ()


def test_gaps_and_poles_are_far(planet):
    assert set(planet.cells["0404"].far_neighbors) == {"0406", "0307"}
    assert planet.cells["0000"].far_neighbors == planet.neighbors["0000"]
    assert planet.distance("0000", "2000") == 20


def test_twelve_double_hexes_are_each_one_shape(planet):
    doubles = {cell.id for cell in planet.cells.values() if len(cell.outline) == 10}
    assert doubles == {f"{row}{column:02}" for row in ("05", "15") for column in range(5, 31, 5)}
    assert not {"0506", "0501", "1501"} & set(planet.cells)
    xs = [x for x, _ in planet.cells["0530"].outline]
    assert max(xs) - min(xs) == 2 * planet.data.hex_size[0]


def test_the_south_mirrors_the_north(planet):
    def mirrored(cell):
        return f"{20 - int(cell[:2]):02}{cell[2:]}"

    for cell in planet.cells.values():
        assert set(planet.neighbors[mirrored(cell.id)]) == set(map(mirrored, cell.neighbors))


def test_row_three_circles_the_planet(planet):
    row = sorted(cell for cell in planet.cells if cell.startswith("03"))
    assert all(other in planet.neighbors[one] for one, other in pairwise([*row, "0302"]))


@pytest.mark.parametrize("route", [LONG_ROUTE, POLAR_ROUTE])
def test_the_hussars_routes_cost_eight(planet, route):
    assert all(other in planet.neighbors[one] for one, other in pairwise(route.split()))
    assert "mountain" not in {planet.cells[cell].terrain for cell in route.split()}


def test_printed_ranges(planet):
    assert [planet.distance(base, "1109") for base in ("0605", "0812", "1313", "1009")] == [6, 5, 5, 1]
    assert planet.distance("0217", "0604") == 7
    assert [planet.distance(unit, "0918") for unit in ("0919", "1017", "0920", "1119")] == [1, 1, 2, 2]


def test_hexes_are_neighbours_just_when_their_globe_tiles_touch(planet):
    tiles = {}
    for cell in planet.cells.values():
        longitudes, latitudes = zip(*cell.globe_outline, strict=True)
        tiles[cell.id] = min(longitudes), max(longitudes), min(latitudes), max(latitudes)
    for (one, (west, east, south, north)), (other, (left, right, bottom, top)) in combinations(tiles.items(), 2):
        touch = (
            south <= top and bottom <= north and any(west <= right + by and left + by <= east for by in (0, 360, -360))
        )
        assert touch == (other in planet.neighbors[one]), (one, other)
    assert [planet.cells[cell].globe_centre for cell in ("0000", "0103", "0505", "1001")] == [
        (0, 90),
        (30, 81),
        (60, 45),
        (12, 0),
    ]


def test_the_examples_units_stand_on_land_and_move_at_one_point(planet):
    stands = "0217 0604 0605 0812 0818 0918 0919 0920 1009 1017 1109 1119 1313 0103 0203 0302 0304 0404 0901 1001 1101"
    assert "water" not in {planet.cells[cell].terrain for cell in stands.split()}
    entered = {other for cell in ("0404", "0304", "0203", "0103") for other in planet.neighbors[cell]}
    assert "mountain" not in {planet.cells[cell].terrain for cell in entered}
    assert [having(planet, "continent")[cell] for cell in ("0605", "0812", "1313")] == ["north-polar", "beta", "delta"]


def test_six_separate_continents_sized_by_their_points(planet):
    continent = having(planet, "continent")
    size = Counter(continent.values())
    assert len(size) == 6
    assert size["alpha"] > max(size["beta"], size["north-polar"])
    assert min(size["beta"], size["north-polar"]) > size["gamma"] > max(size["delta"], size["epsilon"])

    def overland(cell):
        return [(other, 1) for other in planet.neighbors[cell] if planet.cells[other].terrain != "water"]

    for name, cell in {name: cell for cell, name in continent.items()}.items():
        assert set(reach(cell, 99, overland).cost) == {other for other in continent if continent[other] == name}


def test_infantry_can_hop_some_straits(planet):
    continent = having(planet, "continent")
    hops = {(name, continent.get(other)) for cell, name in continent.items() for other in planet.within(cell, 2)}
    assert {("beta", "delta"), ("alpha", "epsilon"), ("alpha", "north-polar"), ("beta", "north-polar")} < hops


def test_resources(planet):
    resources = having(planet, "resource")
    assert sorted(resources.values()) == list(range(1, 19))
    assert (resources["1109"], planet.cells["1109"].name) == (7, "Resource 7")
    assert len({having(planet, "continent")[cell] for cell in resources}) == 6


def test_storm_hexes(planet):
    storms = {number: planet.cells[cell] for cell, number in having(planet, "storm").items()}
    arrows = [(storms[number].properties["row"], storms[number].properties["storm_heading"]) for number in range(1, 7)]
    assert [*arrows[:2], arrows[5]] == [(3, "south"), (3, "south"), (17, "north")]
    assert set(arrows[2:5]) <= {(9, "north"), (11, "south")}
    assert {cell.terrain for cell in storms.values()} == {"water"}


def test_coasts_symbols_and_boxes(planet):
    for cell in planet.cells.values():
        by_water = any(planet.cells[other].terrain == "water" for other in cell.neighbors)
        assert cell.properties.get("coastal", False) == (by_water and cell.terrain != "water")
        assert cell.symbol == ("mountain" if cell.terrain == "mountain" else "")
    assert {"earth", "human-fleet", "tau-ceti", "cetian-fleet", "system"} == set(planet.boxes)


def test_both_views_show_each_hex_as_what_it_is(planet):
    for cell in planet.cells.values():
        longitude, latitude = cell.globe_centre
        flat = color_at(planet.data, (cell.centre[0] + 0.01, cell.centre[1]))
        globe = color_at(planet.data, (longitude + 0.01, latitude * 0.999), globe=True)
        assert (flat in WATER, globe in WATER) == (cell.terrain == "water",) * 2, cell.id


def test_flat_artwork_leaves_the_gaps_dark(planet):
    width, height = planet.data.size
    outlines = [cell.outline for cell in planet.cells.values() if cell.properties["row"] not in range(6, 15)]
    samples = [(x + 0.5, y) for x in range(100, int(width), 97) for y in (60, 150, 240, 330, height - 240)]
    gaps = [place for place in samples if not any(covers(outline, place) for outline in outlines)]
    assert len(gaps) > 40
    assert {color_at(planet.data, place) for place in gaps} == {None}
