"""The Starship Troopers battlefield, and the same ground with each scenario's terrain changes.

The rules name only the middle hex, V-17. The rest is invented to fit the distances that the scenarios give.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path
from random import Random

import shapely

from game.board.tiled.grid import Grid, Hex
from maps.build.shapes import hexes, paint, roughened
from maps.build.tmx import MAPS, MapFile

GRID = Grid(columns=43, rows=33, tile_width=64, tile_height=56, side=32)

TILES = {
    "savanna": {"color": "#b3bb8b"},
    "barren": {"color": "#d3bd96"},
    "rough": {"color": "#a98f6e", "symbol": "rough"},
    "city": {"color": "#a3a8b4", "symbol": "city"},
    "spaceport": {"color": "#8f9aab"},
}
VARIANTS: dict[str, Mapping[str, str]] = {
    "starship-troopers": {},
    "starship-troopers-wilds": {"city": "savanna", "spaceport": "savanna", "road": ""},
    "starship-troopers-flats": {"rough": "savanna"},
    "starship-troopers-plain": {**dict.fromkeys(TILES, "savanna"), "road": ""},
}
"""Each map's name, and what becomes of each terrain on it."""


def _at(name: str) -> Hex:
    letters, row = name.split("-")
    return ord(letters[0]) - ord("A") + 26 * (len(letters) - 1), int(row) - 1


def _trail(start: str, bearings: str) -> list[Hex]:
    """A line of hexes: each digit is one step along that bearing, clockwise from north."""
    spots = [_at(start)]
    for bearing in bearings:
        spots.append(GRID.around(spots[-1])[int(bearing)])
    return spots


CITY = [_at("V-7"), *GRID.around(_at("V-7")), *map(_at, ("T-6", "T-7", "U-6", "X-6", "V-9"))]
SPACEPORT = [_at("BB-9"), *GRID.around(_at("BB-9"))]
ROADS = [
    _trail("V-7", "222212"),
    _trail("V-7", "3333323333233343333233433333"),
    _trail("V-7", "454544545455454454545"),
    _trail("BB-9", "2212221222322121"),
]
RIDGES = {
    "C-3": "2122320",
    "K-2": "223212",
    "D-13": "21223",
    "M-11": "2122321",
    "P-4": "343",
    "B-19": "32332343",
    "E-28": "232122",
    "N-30": "21221",
    "T-13": "343",
    "Z-14": "2321232",
    "AA-22": "23322101",
    "FF-2": "2322123",
    "NN-4": "33233",
    "HH-16": "2232123",
    "NN-22": "3433243",
    "CC-29": "212232",
    "KK-30": "2122",
    "Z-2": "2321",
    "G-6": "2212",
    "V-24": "33",
    "HH-24": "343",
}


def _terrain() -> dict[Hex, str]:
    terrain = dict.fromkeys(GRID.hexes(), "savanna")
    scatter = Random("barrens")
    (west, north), (east, south) = _at("H-16"), _at("T-27")
    barrens = [(column, row) for column in range(west, east + 1) for row in range(north, south + 1)]
    fringe = [near for spot in barrens for near in GRID.around(spot) if scatter.random() < 0.3]
    ridges = [spot for start, bearings in RIDGES.items() for spot in _trail(start, bearings)]
    spurs = [GRID.around(spot)[scatter.randrange(6)] for spot in ridges if scatter.random() < 0.4]
    paved = {spot for road in ROADS for spot in road}
    rough = [spot for spot in ridges + spurs if spot in terrain and spot not in paved]
    for kind, spots in (
        ("barren", fringe),
        ("rough", rough),
        ("barren", barrens),
        ("city", CITY),
        ("spaceport", SPACEPORT),
    ):
        terrain |= dict.fromkeys(spots, kind)
    return terrain


def _paint_ground(tmx: MapFile, terrain: Mapping[Hex, str]) -> None:
    """Patches, tufts and stones, all well inside their own terrain, so that each hex still reads at a glance."""

    def area(kind: str) -> shapely.geometry.base.BaseGeometry:
        return hexes(GRID, (spot for spot in terrain if terrain[spot] == kind))

    scatter = Random("ground")
    width, height = GRID.size
    for kind, color, count in (("savanna", "#a9b483", 46), ("savanna", "#bcc193", 30), ("barren", "#dac7a3", 90)):
        spots = [shapely.Point(scatter.uniform(0, width), scatter.uniform(0, height)) for _ in range(count)]
        blots = shapely.union_all([spot.buffer(scatter.uniform(45, 110), quad_segs=5) for spot in spots])
        patches = roughened(blots, 18).intersection(area(kind).buffer(-5)).buffer(-7).buffer(7, quad_segs=3)
        paint(tmx, f"{kind} patches", patches.simplify(1.5), color)
    paint(tmx, "heights", area("rough").buffer(-16).buffer(9, quad_segs=3).simplify(1), "#9b8162")
    tufts = tmx.layer("tufts", role="art", color="#8fa070", size=1.5)
    cracks = tmx.layer("cracks", role="art", color="#bba37b", size=1.5)
    for spot, kind in terrain.items():
        x, y = (value + scatter.uniform(-11, 11) for value in GRID.centre(spot))
        if kind == "savanna" and scatter.random() < 0.14:
            tufts.line([(x - 6, y - 4), (x - 2, y + 3), (x, y - 7), (x + 2, y + 3), (x + 6, y - 4)])
        elif kind == "barren" and scatter.random() < 0.25:
            cracks.line([(x - 11 + 5.5 * step, y + scatter.uniform(-4, 4)) for step in range(5)])


def _paint_spaceport(tmx: MapFile, pads: Iterable[Hex]) -> None:
    for name, radius, color in (("aprons", 19, "#c3cad4"), ("pads", 15, "#77839a"), ("pad marks", 4, "#e6d58a")):
        discs = [shapely.Point(GRID.centre(spot)).buffer(radius, quad_segs=6) for spot in pads]
        paint(tmx, name, shapely.union_all(discs), color)


def _lay_roads(tmx: MapFile) -> None:
    roads = tmx.layer("roads", color="#6f6553", size=5)
    for road in ROADS:
        assert all(one in GRID.hexes() and other in GRID.around(one) for other, one in pairwise(road))
        roads.link(road)


def _build(name: str, changes: Mapping[str, str], folder: Path) -> Path:
    terrain = {spot: changes.get(kind, kind) for spot, kind in _terrain().items()}
    tmx = MapFile(name, GRID, background="#1b2028", id_format="{column:A}-{row}")
    tmx.tile_layer("terrain", {spot: tmx.tile("", terrain=kind, **TILES[kind]) for spot, kind in terrain.items()})
    _paint_ground(tmx, terrain)
    if "road" not in changes:
        _lay_roads(tmx)
    if "spaceport" not in changes:
        _paint_spaceport(tmx, SPACEPORT)
    return tmx.save(folder)


def build(folder: Path = MAPS) -> list[Path]:
    return [_build(name, changes, folder) for name, changes in VARIANTS.items()]


if __name__ == "__main__":
    print(*build(), sep="\n")
