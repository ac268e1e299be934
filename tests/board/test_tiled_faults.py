"""A map that cannot be read names its file, its line and what to change."""

import base64
import re
import zlib
from random import Random

import pytest

from game.board import BadFile
from game.board.tiled import limits, read_map
from tests.board.drawing import EVERYTHING, TILESET, at, layer, line, objects, point, props, tmx


def base64_layer(data, compression):
    return (
        f'<layer><data encoding="base64" compression="{compression}">{base64.b64encode(data).decode()}</data></layer>'
    )


FAULTS = {
    "empty": ("", None, "The file is empty"),
    "json": ('{"width": 3}', 1, "save maps as .tmx"),
    "cut short": (tmx()[:-8], 3, "not readable XML"),
    "encoding": ('<?xml version="1.0" encoding="nope"?><map/>', 1, "unknown encoding"),
    "a tileset": (TILESET, 1, "not a Tiled map"),
    "entities": ('<!DOCTYPE map [\n<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', 2, "entities"),
    "deep": (tmx("<group>" * 99 + "</group>" * 99), 4, "Ungroup"),
    "square": (tmx(orientation="orthogonal"), 1, "Orientation to Hexagonal"),
    "infinite": (tmx(infinite=1), 1, "untick Map > Map Properties > Infinite"),
    "huge": (tmx(ground="", width=10**6, height=10**6), 1, "40,000 hexes"),
    "no width": (tmx(ground="", width="six"), 1, "'width', not 'six'"),
    "stagger": (tmx(staggeraxis="z"), 1, "X or Y"),
    "side": (tmx(hexsidelength=0), 1, "Tile Side Length"),
    "odd wrap": (tmx(props(wraps=True), width=5), 1, "even width"),
    "narrow wrap": (tmx(props(wraps=True), width=2), 1, "at least 3"),
    "unpainted": (tmx(ground=layer([0] * 30)), 1, "paint terrain"),
    "no layer": (tmx(ground=""), 1, "paint terrain"),
    "many layers": (tmx(layer([1] * 30) * 40), 4, "Merge Down"),
    "zstd": (tmx(ground=base64_layer(b"1234", "zstd")), 3, "Tile Layer Format to CSV"),
    "damaged": (tmx(ground=base64_layer(b"1234", "zlib")), 3, "damaged"),
    "unpacks too far": (tmx(ground=base64_layer(zlib.compress(bytes(10**7)), "zlib")), 3, "has more"),
    "short": (tmx(ground=layer([1] * 29)), 3, "30 hexes, but layer 'ground' has 29"),
    "negative": (tmx(ground=layer([-1] * 30)), 3, "no tile"),
    "unknown tile": (tmx(ground=layer([1] * 8 + [6] * 22)), 3, "unknown tile (6) at column 2, row 1"),
    "missing tileset": (tmx(tileset='<tileset firstgid="1" source="gone.tsx"/>'), 2, "'gone.tsx' is missing"),
    "json tileset": (tmx(tileset='<tileset firstgid="1" source="set.tsj"/>'), 2, "Embed Tileset"),
    "tile colour": (tmx(tileset=TILESET.replace("#FF112233", "red")), 2, "'red' is not a colour"),
    "id format": (tmx(props(id_format="{column.__class__}{row}")), 1, "id_format"),
    "same ids": (tmx(objects("cells", point(at(1, 1), "0102"))), 5, "Two places have the id '0102'"),
    "ids by case": (tmx(objects("boxes", point((0, 0), "a"), point((0, 0), "A"))), 6, "see also line 5"),
    "two ids": (tmx(objects("cells", point(at(1, 1), "a"), point(at(1, 1), "b"))), 6, "named both 'a' (line 5)"),
    "nameless box": (tmx(objects("boxes", point((0, 0)))), 5, "Name"),
    "off the map": (tmx(objects("cells", point((900, 0)))), 5, "on no hex, at (900, 0)"),
    "not a number": (tmx(objects("cells", point(("nan", 0)))), 5, "'nan'"),
    "symbol": (tmx(objects("cells", point(at(1, 1), symbol="../x"))), 5, "plain name"),
    "misspelt layer": (tmx(objects("hexside")), 4, "Rename it 'hexsides'"),
    "misspelt role": (tmx(objects("x", props(role="jions"))), 4, "Did you mean 'joins'?"),
    "template": (tmx(objects("art", '<object template="a.tx"/>')), 5, "Detach"),
    "tile object": (tmx(objects("art", '<object gid="1"/>')), 5, "Tile objects"),
    "road jumps": (tmx(objects("roads", line(at(1, 1), at(1, 3)))), 5, "0101 to 0103, which are not neighbours"),
    "bare hexside": (tmx(objects("hexsides", line(at(1, 1), at(1, 2)))), 5, "add a property"),
    "join to nowhere": (tmx(objects("joins", point(at(1, 1)))), 5, "two or more cells"),
    "merge apart": (tmx(objects("merges", line(at(1, 1), at(1, 3)))), 5, "must touch"),
    "merge too many": (tmx(objects("merges", line(*(at(n, 1) for n in range(1, 34)))), width=40), 5, "as a region"),
    "long property": (tmx(props(credit="x" * 2000)), 4, "longer than 2,000"),
    "property text": (
        tmx(tileset=TILESET.replace("clear", "x" * 1900), width=100, height=100),
        3,
        "16,000,000 characters",
    ),
    "many points": (tmx(objects("art", line(*[(1, 1)] * 200_002))), 5, "more than 200,000 points"),
    "points on the globe": (
        tmx(props(globe="miller", globe_north=5, globe_south=0), objects("art", line(*[(0, 0), (180, 0)] * 2000))),
        6,
        "On the globe",
    ),
    "many properties": (tmx(props(**{f"p{n}": n for n in range(65)})), 1, "more than 64"),
    "stray region": (tmx(objects("regions", point(at(1, 1), "west"))), 5, "not painted as that region"),
    "no colour": (tmx(objects("art", line((0, 0), (1, 1)))), 5, "no colour"),
    "two corners": (tmx(objects("art", line((0, 0), (1, 1), tag="polygon"))), 5, "too few points"),
    "no globe": (tmx(objects("art", line((0, 0), (1, 1), view="globe", color="#000000"))), 5, "no 'globe'"),
    "projection": (tmx(props(globe="miler")), 1, "Did you mean 'miller'?"),
    "no latitudes": (tmx(props(globe="miller")), 1, "'globe_north' is missing"),
    "upside down": (tmx(props(globe="miller", globe_north=-5, globe_south=5)), 1, "greater"),
    "mercator pole": (tmx(props(globe="mercator", globe_north=90, globe_south=0)), 1, "'globe_north' must be"),
}


@pytest.mark.parametrize(("text", "line_number", "cause"), FAULTS.values(), ids=FAULTS)
def test_fault(read, text, line_number, cause):
    with pytest.raises(BadFile) as caught:
        read(text)
    (problem,) = caught.value.problems
    assert (problem.file.name, problem.line) == ("test map.tmx", line_number)
    assert cause in problem.cause


def test_faults_in_objects_come_all_at_once_in_line_order(read):
    with pytest.raises(BadFile) as caught:
        read(tmx(objects("roads", line(at(1, 1), at(1, 3))), objects("cells", point((900, 0)), point((0, 900)))))
    assert [problem.line for problem in caught.value.problems] == [5, 8, 9]


def test_a_fault_in_an_outer_tileset_names_that_file(read, tmp_path):
    (tmp_path / "set.tsx").write_text('<tileset tilecount="1">\n<tile id="x"/></tileset>')
    with pytest.raises(BadFile, match=r"set\.tsx, line 2"):
        read(tmx(tileset='<tileset firstgid="1" source="set.tsx"/>'))


def test_tilesets_share_the_maps_limits(read, tmp_path):
    (tmp_path / "set.tsx").write_text('<tileset tilecount="1"/>' + " " * (limits.FILE_BYTES // 2))
    outer = '<tileset firstgid="1" source="set.tsx"/>'
    assert read(tmx(tileset=outer)).cells
    with pytest.raises(BadFile, match="larger than 16 MB"):
        read(tmx(tileset=outer * 2))


def test_files_that_are_missing_folders_or_too_large(read, tmp_path):
    with pytest.raises(BadFile, match="no such file"):
        read_map(tmp_path / "gone.tmx")
    with pytest.raises(BadFile, match="not a file"):
        read_map(tmp_path)
    with pytest.raises(BadFile, match="larger than 16 MB"):
        read(tmx() + " " * limits.FILE_BYTES)


ODD_VALUES = ["", "0", "-1", "1", "2", "1e999", "nan", "9" * 5000, "9999999", "0.5", "é", "true", "class", "1,", "٣"]


def mutated(chance):
    text = EVERYTHING
    values = re.findall(r'"([^"]*)"', text)
    for _ in range(chance.randint(1, 3)):
        pattern, choices = chance.choice(
            [
                (r'(?<==")[^"]*(?=")', ODD_VALUES),
                (r'(?<==")[^"]*(?=")', values),
                (r"-?\d+", ODD_VALUES),
                (r' \w+="[^"]*"|<[^<>]*/>', [""]),
            ]
        )
        start, end = chance.choice(list(re.finditer(pattern, text))).span()
        text = text[:start] + chance.choice(choices) + text[end:]
    return text


def test_a_damaged_map_is_refused_or_is_still_a_sound_board(read):
    assert len(read(EVERYTHING).cells) == 29
    chance = Random(1)
    refused = 0
    for _ in range(400):
        try:
            board = read(mutated(chance))
        except BadFile:
            refused += 1
            continue
        assert all(place in board.neighbors[other] for place, beside in board.neighbors.items() for other in beside)
    assert 0 < refused < 400
