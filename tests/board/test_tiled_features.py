"""Each thing that a map can declare."""

import pytest

from game.board import Art, Box
from tests.board.drawing import at, covers, layer, line, objects, point, props, tmx

WRAPS = props(wraps=True)
GLOBE = props(wraps=True, globe="equirectangular", globe_north=88.0, globe_south=-88.0)
TRIANGLE = ((0, 0), (30, 0), (30, 44))


def painted(*rows):
    return layer({"w": 3, "e": 4, ".": 0}[mark] for row in rows for mark in row)


def test_tile_layers_add_up_and_a_point_has_the_last_word(read):
    cells = objects("cells", point(at(2, 1), "Keep", name="The Keep", cost=9, held=True))
    board = read(tmx(layer([2, 2] + [0] * 28), cells))
    first, keep, plain = board.data.cells[:3]
    assert (first.terrain, first.color, first.symbol) == ("rough", "#112233", "rough")
    assert first.properties == {"cost": 2, "width": 1.5}
    assert (keep.id, keep.name, keep.properties) == ("Keep", "The Keep", {"cost": 9, "width": 1.5, "held": True})
    assert (plain.terrain, plain.symbol, plain.properties) == ("clear", "", {})
    assert "Keep" in first.neighbors


def test_class_members_and_text_of_several_lines_are_properties(read):
    members = f'<property name="port" type="class" propertytype="Port">{props(docks=2)}</property>'
    note = '<property name="note">one\ntwo</property><property name="empty" value=""/>'
    cells = objects("cells", f'<object x="20" y="16"><properties>{members}{note}</properties></object>')
    assert read(tmx(cells)).cells["0101"].properties == {"port.docks": 2, "note": "one\ntwo"}


@pytest.mark.parametrize(
    ("settings", "ids"),
    [
        ({}, ["0101", "2201", "2802"]),
        ({"id_format": "{row:02}{column:02}", "first_row": 0}, ["0001", "0022", "0128"]),
        ({"id_format": "{column:A}-{row}", "first_row": 17}, ["A-17", "V-17", "BB-18"]),
    ],
)
def test_id_formats(read, settings, ids):
    cells = read(tmx(props(**settings), width=28, height=2)).data.cells
    assert [cells[place].id for place in (0, 21, -1)] == ids


def test_default_ids_widen_on_a_large_map(read):
    assert read(tmx(width=101, height=1)).data.cells[-1].id == "101001"


def test_wraparound(read):
    flat, round_ = read(tmx()), read(tmx(WRAPS))
    assert set(round_.neighbors["0103"]) - set(flat.neighbors["0103"]) == {"0602", "0603"}
    assert (flat.distance("0103", "0603"), round_.distance("0103", "0603")) == (5, 1)
    assert (flat.data.size, round_.data.size) == ((190, 176), (180, 176))
    assert round_.cells["0103"].far_neighbors == ()


def test_staggered_rows_wrap_at_any_width(read):
    assert {"0501", "0502"} & set(read(tmx(WRAPS, width=5, staggeraxis="y")).neighbors["0101"]) == {"0501", "0502"}


def test_hexsides_take_their_layers_properties_and_mark_the_edge(read):
    lines = line(at(1, 1), at(1, 2)), line(at(6, 2), at(7, 2), river="wide")
    board = read(tmx(WRAPS, objects("hexsides", props(river="narrow", color="#0000ff"), *lines)))
    assert board.side("0101", "0102") == board.side("0102", "0101") == {"river": "narrow"}
    assert board.side("0102", "0602") == {"river": "wide"}
    assert board.side("0101", "0201") == {}
    assert set(board.data.art[0].points) == {(10, 32), (30, 32)}


def test_a_road_crosses_each_side_on_its_way(read):
    route = at(1, 1), at(2, 1), at(3, 2)
    river = objects("Rivers", props(role="hexsides"), line(*route[:2], river=True))
    board = read(tmx(objects("Roads", line(*route, color="#553311", size=4)), river))
    assert board.side("0101", "0201") == {"road": True, "river": True}
    assert board.side("0302", "0201") == {"road": True}
    assert board.data.art == (Art("line", route, "#553311", 4),)


@pytest.mark.parametrize(("column", "kept", "gone"), [(3, "0303", "0403"), (6, "0603", "0103")])
def test_a_double_hex_is_one_cell_with_one_outline(read, column, kept, gone):
    halves = at(column, 3), at(column + 1, 3)
    board = read(tmx(WRAPS, objects("merges", line(*halves))))
    double = board.cells[kept]
    assert gone not in board
    assert (len(board.cells), len(double.neighbors), len(double.outline)) == (29, 8, 10)
    assert all(covers(double.outline, half) for half in halves)
    assert all(kept in board.neighbors[other] for other in double.neighbors)


def test_joins_make_far_neighbours(read):
    board = read(tmx(objects("joins", line(at(5, 5), at(1, 1), at(1, 2)))))
    assert board.cells["0101"].far_neighbors == ("0505",)
    assert board.cells["0505"].far_neighbors == ("0101",)
    assert sorted(board.neighbors["0101"]) == ["0102", "0201", "0505"]


def test_a_region_has_cells_properties_and_a_hole(read):
    board = read(tmx(painted("......", ".www..", ".wew..", ".www..", "......")))
    west, east = board.regions["west"], board.regions["east"]
    assert (west.name, west.properties, west.neighbors, len(west.cells)) == ("The West", {"value": 3}, ("east",), 8)
    assert (east.name, east.cells, east.centre) == ("east", ("0303",), at(3, 3))
    assert set(east.border[0]) in map(set, west.border)
    assert len(west.border) == 2
    assert sum(covers(ring, west.centre) for ring in west.border) == 1
    assert (board.cells["0303"].terrain, board.cells["0303"].region) == ("sea", "east")
    assert (board.cells["0202"].name, board.cells["0202"].properties) == ("", {})


def test_a_region_across_the_seam_has_one_border_and_a_deep_centre(read):
    board = read(tmx(WRAPS, painted("......", "ww...w", "ww...w", "w.....", "...e..")))
    (border,) = board.regions["west"].border
    assert len(border) == 18
    assert board.regions["west"].centre == at(1, 3)
    assert board.regions["west"].neighbors == ()


def test_a_region_that_circles_the_world_is_cut_at_the_seam(read):
    (border,) = read(tmx(WRAPS, painted("wwwwww", *["......"] * 4))).regions["west"].border
    assert (min(border)[0], max(border)[0]) == (0, 190)


def test_regions_meet_over_a_join_and_take_a_chosen_centre(read):
    marks = objects("regions", point((22, 40), "west", capital=True)) + objects("joins", line(at(1, 1), at(6, 5)))
    west = read(tmx(painted("w.....", "w.....", "......", "......", ".....e"), marks)).regions["west"]
    assert (west.neighbors, west.centre, west.properties) == (("east",), (22, 40), {"value": 3, "capital": True})


def test_boxes_name_credit_and_background(read):
    boxes = objects("boxes", point((-99, 999), "orbit", name="In Orbit"), point((0, 0), "pool"))
    data = read(tmx(props(credit="Ours"), boxes, backgroundcolor="#80AABBCC")).data
    assert data.boxes == (Box("orbit", "In Orbit"), Box("pool", "pool"))
    assert (data.name, data.credit, data.background) == ("test map", "Ours", "#aabbcc")


def test_artwork_keeps_its_order_colours_and_rotation(read):
    turned = '<object x="10" y="10" width="20" height="5" rotation="90"/>'
    label = '<object x="0" y="0" width="60" height="20"><text pixelsize="9" color="#ffffff">&lt;Sea&gt;</text></object>'
    ellipse = '<object x="0" y="0" width="20" height="10"><ellipse/></object>'
    drawn = objects("coast", turned, line(*TRIANGLE, color="#010203"), label, ellipse, color="#445566")
    *art, oval = read(tmx(f'<group name="Art">{drawn}</group>')).data.art
    assert art == [
        Art("area", ((10, 10), (10, 30), (5, 30), (5, 10)), "#445566"),
        Art("line", TRIANGLE, "#010203", 2),
        Art("label", ((30, 10),), "#ffffff", 9, "<Sea>"),
    ]
    assert covers(oval.points, (19, 5))
    assert not covers(oval.points, (19, 9))


def test_notes_and_layers_with_no_role_are_ignored(read):
    extras = objects("to do", point((999, 999))) + f'<group name="notes">{layer([2] * 30)}</group><imagelayer/>'
    assert read(tmx(extras)).data == read(tmx()).data


def test_a_map_is_flat_unless_it_declares_a_globe(read):
    cell = read(tmx()).cells["0101"]
    assert (cell.globe_centre, cell.globe_outline) == (None, ())


def test_the_globe_follows_the_scale_and_long_edges_are_divided(read):
    board = read(tmx(GLOBE, objects("art", line(*TRIANGLE, tag="polygon"), color="#445566")))
    assert board.cells["0303"].globe_centre == (-20, 8)
    assert {(-60, 8), (0, 24), (20, 8)} < set(board.cells["0303"].globe_outline)
    ring = board.data.art[0].globe_points
    assert {(-180, 90), (-150, 90), (-120, 90), (-120, 44)} < set(ring)


@pytest.mark.parametrize(("projection", "latitude"), [("mercator", 35.26), ("miller", 33.05), ("gall", 32.2)])
def test_projections_halfway_from_the_equator_to_sixty_north(read, projection, latitude):
    scale = props(globe=projection, globe_north=60, globe_south=0)
    art = read(tmx(scale, objects("art", line((0, 88), (1, 88)), color="#445566"))).data.art
    assert art[0].globe_points[0] == pytest.approx((-180, latitude), abs=0.02)


def test_cells_may_declare_their_own_tile_or_a_polar_cap(read):
    tile = point(at(1, 1), globe_west=10, globe_east=14, globe_north=5, globe_south=1)
    cap = point(at(2, 1), globe_west=0, globe_east=360, globe_north=-80, globe_south=-90)
    first, second = read(tmx(GLOBE, objects("cells", tile, cap))).data.cells[:2]
    assert (first.globe_centre, first.globe_outline) == ((12, 3), ((10, 5), (14, 5), (14, 1), (10, 1)))
    assert first.properties == {}
    assert (second.globe_centre, {latitude for _, latitude in second.globe_outline}) == ((0, -90), {-80})


def test_artwork_may_be_for_one_view(read):
    pieces = (line(*TRIANGLE, view=view) for view in ("flat", "globe", "both"))
    art = read(tmx(GLOBE, objects("art", *pieces, color="#445566"))).data.art
    assert [(len(piece.points), bool(piece.globe_points)) for piece in art] == [(3, False), (1, True), (3, True)]
