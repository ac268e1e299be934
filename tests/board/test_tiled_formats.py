"""However Tiled stores a map, the board is the same."""

import base64
import gzip
import math
import struct
import subprocess
import sys
import zlib
from itertools import product

import pytest

from game.board.tiled.grid import Grid
from tests.board.drawing import MAPS, TILES, at, covers, layer, objects, point, props, tmx

GROUND = [1, 2, 0, 1, 5, 1] * 5
STAGGERS = list(product("xy", ["odd", "even"]))


def packed(compression, pack):
    text = base64.encodebytes(pack(struct.pack("<30I", *GROUND))).decode()
    return f'<layer><data encoding="base64" {compression}>\n {text}</data></layer>'


@pytest.mark.parametrize(
    "ground",
    [
        packed("", bytes),
        packed('compression="zlib"', zlib.compress),
        packed('compression="gzip"', gzip.compress),
        "<layer><data>" + "".join(f'<tile gid="{n}"/>' if n else "<tile/>" for n in GROUND) + "</data></layer>",
        f'<group offsetx="7.5" visible="0"><group>{layer(GROUND)}</group></group>',
        *(layer([n and n | flags << 28 for n in GROUND]) for flags in range(16)),
    ],
)
def test_encodings_groups_and_flips_give_one_board(read, ground):
    board = read(tmx(ground=ground))
    assert board.data == read(tmx(ground=layer(GROUND))).data
    assert len(board.cells) == 25


def test_an_outer_tileset_reads_as_an_inner_one(read, tmp_path):
    (tmp_path / "jeux é").mkdir()
    (tmp_path / "jeux é" / "set.tsx").write_text(f'<tileset tilecount="5">{TILES}</tileset>')
    outer = '<tileset firstgid="11" source="jeux é/set.tsx"/>'
    board = read(tmx(tileset=outer, ground=layer([n and n + 10 for n in GROUND])))
    assert board.data == read(tmx(ground=layer(GROUND))).data


def test_an_old_tileset_is_counted_from_its_picture(read):
    old = (
        '<tileset firstgid="1" tilewidth="40" tileheight="32"><image source="x.png" width="120" height="64"/></tileset>'
    )
    assert len(read(tmx(tileset=old, ground=layer([6] * 30))).cells) == 30


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_text_encodings_and_an_old_doctype(read, encoding):
    text = '<!DOCTYPE map SYSTEM "map.dtd">\n' + tmx(props(credit="Zoë <&>"))
    assert read(text.replace("\n", "\r\n").encode(encoding)).data.credit == "Zoë <&>"


def test_offsets_of_groups_and_layers_add_up(read):
    x, y = at(4, 3)
    cells = objects("cells", point((x - 70, y + 50), name="Ford"), offsetx=30.5, offsety=-50)
    assert read(tmx(f'<group offsetx="39.5">{cells}</group>')).cells["0403"].name == "Ford"


def test_moving_the_whole_map_changes_nothing(read):
    contents = layer(GROUND) + objects("cells", point(at(4, 3), name="Ford"))
    moved = read(tmx(ground=f'<group offsetx="300" offsety="-90">{contents}</group>'))
    assert moved.data == read(tmx(ground=contents)).data


@pytest.mark.parametrize(
    ("axis", "index", "neighbors"),
    [
        ("x", "odd", "0302 0304 0202 0203 0402 0403"),
        ("x", "even", "0302 0304 0203 0204 0403 0404"),
        ("y", "odd", "0203 0403 0202 0302 0204 0304"),
        ("y", "even", "0203 0403 0302 0402 0304 0404"),
    ],
)
def test_neighbours_follow_the_stagger(read, axis, index, neighbors):
    assert set(read(tmx(staggeraxis=axis, staggerindex=index)).neighbors["0303"]) == set(neighbors.split())


@pytest.mark.parametrize(("axis", "index"), STAGGERS)
@pytest.mark.parametrize(("width", "height", "side"), [(40, 32, 20), (41, 33, 17), (14, 13, 6)])
def test_cells_are_neighbours_just_when_they_share_an_edge(read, axis, index, width, height, side):
    board = read(tmx(staggeraxis=axis, staggerindex=index, tilewidth=width, tileheight=height, hexsidelength=side))
    assert board.neighbors == read(tmx(staggeraxis=axis, staggerindex=index)).neighbors
    for one, other in product(board.cells.values(), repeat=2):
        assert (other.id in one.neighbors) == (len(set(one.outline) & set(other.outline)) == 2)
    xs, ys = zip(*(corner for cell in board.cells.values() for corner in cell.outline), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == (0, 0, *board.data.size)


@pytest.mark.parametrize(("flat", "odd"), list(product([True, False], repeat=2)))
def test_a_point_is_located_in_the_hex_that_covers_it(flat, odd):
    grid = Grid(6, 5, 41, 33, 17, flat, odd)
    for step in range(2000):
        place = (step * math.pi % 300 - 50, step * math.e * 7 % 300 - 50.1)
        assert covers(grid.corners(grid.locate(place)), place)


def test_reading_a_map_is_silent_and_leaves_pygame_importable_but_unloaded():
    script = (
        "import sys, pathlib; from game.board.tiled import read_map; assert 'pytmx' not in sys.modules;"
        "read_map(pathlib.Path(sys.argv[1])); assert 'pygame' not in sys.modules; import pygame"
    )
    done = subprocess.run([sys.executable, "-c", script, MAPS / "air-eaters.tmx"], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
