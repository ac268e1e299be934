"""What holds for every map in `maps/`."""

import importlib
import os
import shutil
import subprocess

import msgspec
import pytest

from game.board import MapData
from game.board.tiled import read_map
from tests.board.drawing import MAPS, shipped

NAMES = sorted(path.stem for path in MAPS.glob("*.tmx"))


@pytest.mark.parametrize("name", NAMES)
def test_neighbours_are_mutual_and_every_cell_can_be_reached(name):
    board = shipped(name)
    for place, beside in board.neighbors.items():
        assert place not in beside
        assert len(set(beside)) == len(beside)
        assert all(place in board.neighbors[other] for other in beside)
    assert set(board.distances(board.data.cells[0].id)) == set(board.cells)


@pytest.mark.parametrize("name", NAMES)
def test_a_map_survives_a_save_and_its_symbols_exist(name):
    data = shipped(name).data
    assert msgspec.json.decode(msgspec.json.encode(data), type=MapData) == data
    drawn = {path.stem for path in (MAPS.parent / "assets" / "terrain").glob("*.svg")}
    assert {cell.symbol for cell in data.cells} <= {"", *drawn}


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("name", NAMES)
def test_a_map_is_the_same_after_tiled_saves_it(name, tmp_path):
    saved = tmp_path / f"{name}.tmx"
    folders = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"], str(tmp_path))
    subprocess.run(
        ["tiled", "--export-map", "tmx", MAPS / saved.name, saved],
        env=os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"},
        check=True,
        timeout=120,
    )
    assert "tiledversion" in saved.read_text(encoding="utf-8")
    assert read_map(saved) == shipped(name).data


@pytest.mark.parametrize("name", ["air-eaters", "cerberus"])
def test_the_script_builds_the_shipped_board(name, tmp_path):
    pytest.importorskip("shapely")
    built = read_map(importlib.import_module(f"maps.build.{name.replace('-', '_')}").build(tmp_path))
    # Coastlines differ by a point or two between versions of the geometry library.
    assert msgspec.structs.replace(built, art=()) == msgspec.structs.replace(shipped(name).data, art=())
