"""The Earth against the hexes that the rulebook names."""

from collections import Counter

import pytest

from game.board import reach
from tests.board.drawing import color_at, shipped


@pytest.fixture(scope="module")
def earth():
    return shipped("air-eaters")


def having(board, name):
    return {cell.id: cell.properties[name] for cell in board.cells.values() if name in cell.properties}


def marches(board, cell):
    return {
        other
        for other in board.neighbors[cell]
        if board.cells[other].terrain != "sea" and "water" not in board.side(cell, other)
    }


def test_the_grid_is_numbered_diagonally_and_wraps(earth):
    assert len(earth.cells) == 456
    assert set(earth.neighbors["1312"]) == {"1211", "1311", "1412", "1413", "1313", "1212"}
    assert "0718" in earth.neighbors["1806"]
    assert not any(cell.far_neighbors for cell in earth.cells.values())


@pytest.mark.parametrize("origin", ["0314", "1117", "1806", "2726"])
def test_distances_match_the_hex_formula(earth, origin):
    for cell, steps in earth.distances(origin).items():
        xx, yy = int(cell[:2]) - int(origin[:2]), int(cell[2:]) - int(origin[2:])
        columns = min((xx - yy) % 24, (yy - xx) % 24)
        assert steps == columns + max(0, (abs(xx + yy) - columns) // 2)


def test_armies_start_on_land_and_fleets_at_sea(earth):
    armies = {
        **{"1117": "us", "1312": "western", "1413": "western", "1311": "eastern-europe", "1710": "china"},
        **{"1412": "soviet", "1410": "soviet", "1609": "soviet", "1813": "india"},
        **{"1614": "egypt-israel", "1613": "iran-iraq-syria"},
    }
    assert having(earth, "area").items() >= armies.items()
    assert having(earth, "also_area") == {"1311": "soviet"}
    assert {earth.cells[cell].terrain for cell in ("1323", "1316", "2217", "1807")} == {"sea"}


def test_all_sea_hexes_hold_nothing(earth):
    assert {name for cell in earth.cells.values() if cell.terrain == "sea" for name in cell.properties} == {"edge"}


def test_industry_totals_45_and_lies_in_the_industrial_areas(earth):
    totals = Counter()
    for cell, units in having(earth, "industry").items():
        totals[earth.cells[cell].properties["area"]] += units
    assert totals == {"us": 13, "western": 14, "eastern-europe": 3, "soviet": 8, "japan": 5, "china": 2}


def test_oil_is_as_printed(earth):
    single = "1018 0916 1118 1117 1218 1717 1211 1615 1512 1511 1409 1711 2113"
    oil = having(earth, "oil")
    assert oil == {"1714": 16, "1613": 8, "1410": 4, "0515": 2, "1519": 2, **dict.fromkeys(single.split(), 1)}
    assert sum(oil.values()) == 45


@pytest.mark.parametrize(
    ("area", "cells"),
    [
        ("india", "1813 1914"),
        ("egypt-israel", "1614 1714"),
        ("japan", "1808 1809 1910"),
        ("china", "1610 1709 1710 1711 1810 1811 1812 1911 1912"),
    ],
)
def test_homelands_are_joined_by_land(earth, area, cells):
    home = {cell for cell, name in having(earth, "area").items() if name == area}
    assert home == set(cells.split())
    assert all(marches(earth, cell) & home for cell in home)


def test_an_army_in_japan_reaches_only_japan(earth):
    assert marches(earth, "1809") == {"1808", "1910"}
    assert (marches(earth, "1808"), marches(earth, "1910")) == ({"1809"}, {"1809"})
    assert (earth.cells["1810"].terrain, earth.cells["1909"].terrain) == ("coast", "sea")


def test_straits(earth):
    assert marches(earth, "1212") == set()
    assert earth.side("1212", "1211") == earth.side("0516", "1604") == earth.side("0516", "1705") == {"water": "sea"}
    assert {earth.cells[cell].terrain for cell in ("1211", "1513", "1512")} == {"coast"}
    assert {"1413", "1613"} <= marches(earth, "1513")


def test_armies_can_march_the_length_of_the_continents(earth):
    def overland(cell):
        return [(other, 1) for other in marches(earth, cell)]

    old_world, new_world = (set(reach(cell, 99, overland).cost) for cell in ("1312", "1117"))
    assert {"1211", "1414", "1714", "1914", "1810", "2120", "2616"} < old_world
    assert {"0515", "1015", "1519", "1923"} < new_world
    assert not old_world & new_world


def test_lakes(earth):
    assert having(earth, "lake") == dict.fromkeys(["1511", "1015", "1016", "1116"], True)
    assert {earth.cells[cell].terrain for cell in having(earth, "lake")} == {"coast"}
    lake_sides = {side.cells for side in earth.data.hexsides if side.properties["water"] == "lake"}
    assert lake_sides == {("1015", "1016"), ("1511", "1512")}
    assert earth.cells["1612"].terrain == "land"


def test_an_all_land_hex_has_no_water_side(earth):
    for cell in earth.cells.values():
        assert cell.terrain != "land" or marches(earth, cell.id) == set(cell.neighbors)


def test_polar_edges_are_marked_but_are_not_neighbours(earth):
    edges = having(earth, "edge")
    assert Counter(edges.values()) == {"north": 24, "south": 24}
    assert edges["2330"] == edges["2726"] == "south"
    assert earth.distance("2330", "2726") == 8


def test_antarctica_is_the_land_of_the_far_south(earth):
    south = {cell.id for cell in earth.cells.values() if int(cell.id[:2]) + int(cell.id[2:]) >= 48}
    assert set(having(earth, "antarctica")) == {cell for cell in south if earth.cells[cell].terrain != "sea"}
    assert (earth.cells["2726"].terrain, earth.cells["2330"].terrain) == ("land", "coast")


def test_names_and_boxes(earth):
    assert all(cell.name for cell in earth.cells.values())
    assert [earth.cells[cell].name for cell in ("1118", "1316", "1615")] == ["Texas", "North Atlantic", "Libya"]
    assert not [
        cell.id
        for cell in earth.cells.values()
        if cell.terrain != "sea" and cell.name.endswith(("Ocean", "Pacific", "Atlantic"))
    ]
    assert {box.id: box.name for box in earth.data.boxes} == {"orbit": "In Orbit", "mothership": "On Mothership"}


def test_the_artwork_agrees_with_the_terrain_and_marks_every_water_side(earth):
    water = {None, "#254f6b", "#33698a"}
    for cell in earth.cells.values():
        if cell.terrain != "coast":
            assert (color_at(earth.data, cell.centre) in water) == (cell.terrain == "sea"), cell.id
    assert sum(art.kind == "line" for art in earth.data.art) == len(earth.data.hexsides)
    assert sum(len(art.points) for art in earth.data.art) < 9000


def test_hexes_lie_over_their_places_on_the_globe(earth):
    assert earth.cells["1212"].globe_centre == pytest.approx((0, 55), abs=1)
    assert earth.cells["2616"].globe_centre == pytest.approx((150, -36), abs=1)
    assert {color_at(earth.data, (longitude, -85), globe=True) for longitude in range(-180, 180, 9)} == {"#e3e8e6"}
