"""Builds `sitrep-border.tmx` and `sitrep-strait.tmx`: two invented fronts, each alike from either side."""

import math
from collections.abc import Mapping
from pathlib import Path
from random import Random

import shapely

from game.board.model import Point
from game.board.tiled.grid import Grid, Hex
from maps.build.shapes import SAND, SEA, SHALLOWS, hexes, paint, roughened
from maps.build.tmx import MAPS, MapFile
from maps.build.world import paint_regions

Zones = Mapping[str, tuple[str, tuple[Point, ...]]]
"""By name: the kind of country, and the spots it lies around, in hundredths of the map's width and height."""

GRID = Grid(columns=41, rows=23, tile_width=64, tile_height=56, side=32)

_COLORS = {"field": "#b7c29c", "forest": "#a0b692", "steppe": "#cbc79f", "hill": "#c4b99b", "town": "#c3c3ad"}
_BEACH = "#ded5ad"
_OFFSHORE = ""
"""Water that is only scenery."""


def _mirrored(pairs: Mapping[tuple[str, str], tuple[str, tuple[Point, ...]]]) -> Zones:
    west = {name: zone for (name, _), zone in pairs.items()}
    return west | {name: (kind, tuple((100 - x, y) for x, y in spots)) for (_, name), (kind, spots) in pairs.items()}


BORDER: Zones = {
    **_mirrored(
        {
            ("Westhaven", "Vostgrad"): ("town", ((12, 50),)),
            ("Alder Vale", "Orlov"): ("field", ((24, 35),)),
            ("Millbrook", "Topol"): ("field", ((24, 65),)),
            ("Northmark", "Karsk"): ("forest", ((38, 26), (44, 30))),
            ("Stonebridge", "Zelen Pass"): ("hill", ((38, 50), (44, 50))),
            ("Southmoor", "Dubrava"): ("steppe", ((38, 74), (44, 70))),
        }
    ),
    "Cape Iron": ("hill", ((50, 14),)),
    "Saltmarsh": ("forest", ((50, 86),)),
    _OFFSHORE: (
        "sea",
        tuple(
            (side, level)
            for x, y in ((-4, 50), (-2, 22), (12, 2), (30, -5), (45, -4))
            for side in (x, 100 - x)
            for level in (y, 100 - y)
        ),
    ),
}

STRAIT: Zones = {
    **_mirrored(
        {
            ("Westhaven", "Vostgrad"): ("town", ((18, 56),)),
            ("High Fells", "Gorny"): ("hill", ((10, 11),)),
            ("Northgate", "Zastava"): ("forest", ((31, 9),)),
            ("Alder Vale", "Orlov"): ("field", ((21, 32),)),
            ("Farwood", "Dubrava"): ("forest", ((5, 38),)),
            ("Chalk Coast", "Bereg"): ("steppe", ((36, 32),)),
            ("Port Ellis", "Port Azov"): ("field", ((34, 53),)),
            ("Gull Island", "Ostrov"): ("steppe", ((24, 84),)),
            ("West Bay", "East Bay"): ("sea", ((5, 66), (13, 74), (11, 88), (18, 98))),
            ("West Sound", "East Sound"): ("sea", ((24, 70), (37, 70), (36, 82))),
        }
    ),
    "The Isthmus": ("hill", ((50, 7),)),
    "Beacon Island": ("hill", ((50, 76),)),
    "North Bay": ("sea", ((50, 26),)),
    "The Narrows": ("sea", ((50, 43),)),
    "South Strait": ("sea", ((50, 59),)),
    "Open Sea": ("sea", ((50, 95), (40, 97), (60, 97), (30, 99), (70, 99))),
}


def _zone_id(name: str) -> str:
    return name.lower().removeprefix("the ").replace(" ", "-")


def _nearest_zone(spot: Hex, zones: Zones) -> str:
    """Distances are bent a little, so that borders wind."""
    (x, y), (width, height) = GRID.centre(spot), GRID.size
    outward = x - width / 2
    sway = (22 * math.sin(y / 95) + 9 * math.sin(y / 37)) * math.tanh(outward / 200)
    # The middle column lies as near to east as to west: each side gets half of it.
    here = (x + sway + math.copysign(0.01, height / 2 - y), y + 20 * math.cos(outward / 110))

    def distance(name: str) -> float:
        return min(math.dist(here, (east * width / 100, south * height / 100)) for east, south in zones[name][1])

    return min(zones, key=distance)


def _paint_country(tmx: MapFile, zones: Zones, land: Mapping[Hex, str]) -> None:
    sheet = shapely.box(0, 0, *GRID.size)
    solid = hexes(GRID, land)
    # Land that reaches the edge of the sheet runs on past it.
    for spot in land:
        solid = solid.union(hexes(GRID, set(GRID.around(spot)) - set(GRID.hexes())))
    coast = roughened(solid.buffer(60).buffer(-100).buffer(46, quad_segs=6), 8).simplify(0.7)
    paint(tmx, "shallows", coast.buffer(15, quad_segs=4).simplify(1).intersection(sheet), SHALLOWS)
    paint(tmx, "beaches", coast.intersection(sheet), _BEACH)
    inland = coast.buffer(-6).simplify(0.7).intersection(sheet)
    for kind, color in _COLORS.items():
        own = hexes(GRID, (spot for spot, name in land.items() if zones[name][0] == kind))
        area = own.buffer(1, join_style="mitre").union(own.buffer(34).difference(hexes(GRID, land)))
        paint(tmx, kind, area.intersection(inland), color)
    woods, hills = tmx.layer("woods", "#8ca681", role="art"), tmx.layer("hills", role="art", color="#a89d80", size=2.5)
    scatter = Random(tmx.name)
    for spot, name in land.items():
        x, y = (value + scatter.uniform(-9, 9) for value in GRID.centre(spot))
        if scatter.random() < 0.5 and inland.contains(shapely.Point(x, y).buffer(24)):
            if zones[name][0] == "forest":
                for left, top in ((x - 8, y - 10), (x + 7, y - 4)):
                    woods.area([(left, top), (left + 6, top + 15), (left - 6, top + 15)])
            elif zones[name][0] == "hill":
                hills.line([(x - 16, y + 6), (x - 5, y - 8), (x + 2, y + 1), (x + 7, y - 4), (x + 16, y + 6)])


def _build(name: str, zones: Zones, folder: Path) -> Path:
    owners = {spot: _nearest_zone(spot, zones) for spot in GRID.hexes()}
    land = {spot: zone for spot, zone in owners.items() if zones[zone][0] != "sea"}
    tmx = MapFile(name, GRID, background=SEA)
    wet, dry = tmx.tile(SEA, terrain="sea"), tmx.tile(SAND, terrain="land")
    tmx.tile_layer("terrain", {spot: dry if spot in land else wet for spot in owners})
    paint_regions(
        tmx,
        {spot: _zone_id(zone) for spot, zone in owners.items() if zone != _OFFSHORE},
        {
            _zone_id(zone): {"name": zone, "sea": kind == "sea"}
            for zone, (kind, _) in zones.items()
            if zone != _OFFSHORE
        },
    )
    _paint_country(tmx, zones, land)
    return tmx.save(folder)


def build(folder: Path = MAPS) -> list[Path]:
    return [_build("sitrep-border", BORDER, folder), _build("sitrep-strait", STRAIT, folder)]


if __name__ == "__main__":
    print(*build(), sep="\n")
