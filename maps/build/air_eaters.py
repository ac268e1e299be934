"""Builds `air-eaters.tmx`: the Earth under the game's diagonally numbered grid.

The rulebook has no picture of its map. The grid and the projection are fitted to the hexes that it names.
"""

from pathlib import Path

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from game.board.model import Property
from game.board.tiled.globe import Scale
from game.board.tiled.grid import Grid, Hex
from maps.build import air_eaters_places as places
from maps.build.earth import CREDIT, Earth
from maps.build.shapes import ICE, SAND, SEA, hexes, paint_world, repeated, roughened, union
from maps.build.tmx import MAPS, MapFile

GRID = Grid(columns=24, rows=19, tile_width=128, tile_height=110, side=64, odd_shifted=False, wraps=True)
SCALE = Scale("miller", GRID.size, west=-175.0, north=82.22, south=-78.93)

_SLIVER = 0.02
"""A hex with less land than this is all sea, and one with less water all land."""
_CROSSING = 0.05
"""A hexside with less land than this is all water."""
_ANTARCTIC_ROW = 16
_LAKES = ("1511", "1015", "1016", "1116")
_LAKE_SIDES = (("1511", "1512"), ("1015", "1016"))
_JAPAN = ("1808", "1809", "1910")
_ICE_SHELF = shapely.box(-99, GRID.size[1] - 3, GRID.size[0] + 99, GRID.size[1] + 99)
"""Ice all along the south edge, which closes Antarctica over the pole of the globe."""
_TERRAIN_LOOKS = {"sea": SEA, "coast": "#7f9a8e", "land": SAND}
_AREA_COLORS = {
    "us": "#93b39c",
    "western": "#a9bb93",
    "japan": "#c3d6b4",
    "soviet": "#c4a48e",
    "eastern-europe": "#dcb9ad",
    "china": "#d6b673",
    "india": "#d9a878",
    "egypt-israel": "#a5bfb8",
    "iran-iraq-syria": "#b7a8bd",
}


def _printed_id(spot: Hex) -> str:
    """In hex XXYY, XX − YY counts columns east of Greenwich and XX + YY counts half hexes southward."""
    column = spot[0] - 11
    half_row = 16 + column % 2 + 2 * spot[1]
    return f"{(half_row + column) // 2:02}{(half_row - column) // 2:02}"


SPOTS = {_printed_id(spot): spot for spot in GRID.hexes()}


def _shape(*cells: str) -> BaseGeometry:
    return hexes(GRID, (SPOTS[cell] for cell in cells))


def _edge(one: Hex, other: Hex) -> LineString:
    return LineString([corner for corner in GRID.corners(one) if corner in GRID.corners(other)])


def _margin(shape: BaseGeometry, width: float) -> BaseGeometry:
    """A shape grown by about `width`, with a natural edge, wherever it lies on the repeated map."""
    return repeated(GRID, roughened(shape.buffer(width), abs(width) * 0.8))


def _share(land: BaseGeometry, spot: Hex) -> float:
    hexagon = Polygon(GRID.corners(spot))
    return land.intersection(hexagon).area / hexagon.area


def _islands(earth: Earth) -> tuple[BaseGeometry, BaseGeometry]:
    """The British Isles and Japan, nudged to fill the hexes that the rules give them."""
    home = _shape("1212")
    britain = earth.joined(["GBR", "IRL"]).intersection(home.buffer(60))
    britain = affinity.translate(affinity.scale(britain, 0.95, 0.8), 19, -6).intersection(home.buffer(-3))
    home = _shape(*_JAPAN)
    japan = earth.countries["JPN"].intersection(home.buffer(60))
    japan = affinity.translate(affinity.scale(japan, 1.15, 1.0), 4, -16).buffer(1.5, join_style="mitre")
    return britain, japan.intersection(home.buffer(-3))


def _retouched(earth: Earth, islands: BaseGeometry) -> BaseGeometry:
    """The land, redrawn where the rules' examples and the real coasts disagree."""
    land = earth.land.difference(earth.joined(["GBR", "IRL", "JPN"]))
    land = land.union(_margin(_shape("1612"), 3).intersection(earth.project(shapely.box(45, 35, 58, 43))))
    bering_strait = union(_edge(SPOTS["0516"], spot) for spot in GRID.around(SPOTS["0516"])[4:])
    chukotka_tip = earth.countries["RUS"].intersection(_shape("0516"))
    water = [
        _margin(_shape("1212"), 4),
        _margin(_shape(*_JAPAN, "1909", "1807"), 4),
        _margin(bering_strait, 7),
        _margin(chukotka_tip, 2),
        affinity.translate(earth.great_lakes, 16, -22).buffer(1.5),
        *(_margin(_edge(SPOTS[one], SPOTS[other]), 6) for one, other in _LAKE_SIDES),
    ]
    land = land.difference(union(water)).union(islands)
    # What the rules call all sea shows no land.
    specks = union(land.intersection(hexes(GRID, [spot])) for spot in GRID.hexes() if _share(land, spot) < _SLIVER)
    return land.difference(repeated(GRID, specks.buffer(1)))


def _terrain(land: BaseGeometry) -> tuple[dict[Hex, str], list[tuple[Hex, Hex]]]:
    """Each hex's terrain, and the all-water sides between hexes that both hold land."""
    shares = {spot: _share(land, spot) for spot in GRID.hexes()}
    terrain = {spot: "sea" if share < _SLIVER / 2 else "coast" for spot, share in shares.items()}
    wet: set[Hex] = {SPOTS[cell] for cell in _LAKES}
    sides = []
    for spot in GRID.hexes():
        for beyond in GRID.around(spot)[1:4]:
            other, edge = GRID.wrapped(beyond), _edge(spot, beyond)
            if other not in terrain:
                continue
            if "sea" in (terrain[spot], terrain[other]):
                wet |= {spot, other}
            elif land.intersection(edge).length < _CROSSING * edge.length:
                wet |= {spot, other}
                sides.append((spot, other))
    terrain |= {spot: "land" for spot, share in shares.items() if share > 1 - _SLIVER and spot not in wet}
    return terrain, sides


def _areas(earth: Earth, terrain: dict[Hex, str]) -> dict[Hex, str]:
    blocs = {area: earth.joined(codes.split()) for area, codes in places.BLOCS.items()}
    blocs[""] = earth.land.difference(union(blocs.values()))
    areas = {spot: next(iter(earth.shares(spot, blocs)), "") for spot in terrain if terrain[spot] != "sea"}
    areas |= {SPOTS[cell]: area for area, cells in places.AREAS.items() for cell in cells.split()}
    return {spot: area for spot, area in areas.items() if area}


def _facts(cell: str, terrain: str) -> dict[str, Property]:
    spot = SPOTS[cell]
    antarctic = terrain != "sea" and spot[1] >= _ANTARCTIC_ROW
    facts: dict[str, Property] = {
        "name": "Antarctica"
        if antarctic
        else places.NAMES.get(cell) or places.ocean(*SCALE.to_globe(GRID.centre(spot))),
        "industry": places.INDUSTRY.get(cell, 0),
        "oil": places.OIL.get(cell, 0),
        "also_area": "soviet" if cell == "1311" else "",
        "antarctica": antarctic,
        "lake": cell in _LAKES,
        "edge": {0: "north", GRID.rows - 1: "south"}.get(spot[1], ""),
    }
    return {name: value for name, value in facts.items() if value}


def _tints(earth: Earth, areas: dict[Hex, str]) -> dict[str, tuple[BaseGeometry, str]]:
    """Borders follow the hexsides, because the rules give a whole hex to one area."""
    tints = {
        area: (repeated(GRID, hexes(GRID, (spot for spot in areas if areas[spot] == area))), color)
        for area, color in _AREA_COLORS.items()
    }
    return {**tints, "ice": (earth.joined(["GRL", "ATA"]).union(_ICE_SHELF), ICE)}


def build(folder: Path = MAPS) -> Path:
    earth = Earth(GRID, SCALE)
    islands = repeated(GRID, union(_islands(earth)))
    land = _retouched(earth, islands)
    terrain, water_sides = _terrain(land)

    credit = f"{CREDIT} The grid, industry and borders are reconstructed from the rules."
    tmx = MapFile("air-eaters", GRID, background=SEA, globe=SCALE, credit=credit)
    tiles = {kind: tmx.tile(look, terrain=kind) for kind, look in _TERRAIN_LOOKS.items()}
    tmx.tile_layer("terrain", {spot: tiles[kind] for spot, kind in terrain.items()})
    looks = ("#4f8fe0", "#58b060", "#f4f4f4", "#d04030", "#e88878", "#f0c020", "#f08020", "#20b8b0", "#9060c0")
    tiles = {area: tmx.tile(f"{look}70", area=area) for area, look in zip(places.AREAS, looks, strict=True)}
    areas = _areas(earth, terrain)
    tmx.tile_layer("areas", {spot: tiles[area] for spot, area in areas.items()})
    paint_world(tmx, land.union(_ICE_SHELF), _tints(earth, areas), halo=7)

    lake_sides = [{SPOTS[one], SPOTS[other]} for one, other in _LAKE_SIDES]
    sides = tmx.layer("hexsides", color="#6cb8e0", size=3, water="sea")
    for pair in water_sides:
        sides.link(pair, water="lake") if set(pair) in lake_sides else sides.link(pair)
    cells = tmx.layer("cells", "#f4f4f4")
    for cell, spot in SPOTS.items():
        cells.cell(spot, cell, **_facts(cell, terrain[spot]))
    tmx.boxes({"orbit": "In Orbit", "mothership": "On Mothership"})
    return tmx.save(folder)


if __name__ == "__main__":
    print(build())
