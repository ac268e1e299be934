"""Builds `cerberus.tmx`.

The rulebook has no picture of its map. The grid follows 4.9; the continents are invented, so that each hex in which
an example stands a unit is land, and so that their sizes follow their victory points (14.5).
"""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry

from game.board.model import Point, Property
from game.board.tiled.globe import TILE_EDGES
from game.board.tiled.grid import Hex
from game.board.tiled.layout import middle
from maps.build.cerberus_grid import GRID, POLES, SCALE, SPOTS, globe_tile, hexes_of, joins, on_globe
from maps.build.coasts import Canvas
from maps.build.shapes import ICE, SAND, SEA, SHALLOWS, hexes, moved, paint, repeated, roughened, union
from maps.build.tmx import MAPS, MapFile


def _cells(text: str) -> list[str]:
    """`07:8-10,12` is 0708, 0709, 0710 and 0712."""
    cells = []
    for row, spans in (entry.split(":") for entry in text.split()):
        for first, _, last in (span.partition("-") for span in spans.split(",")):
            cells += [f"{row}{column:02}" for column in range(int(first), int(last or first) + 1)]
    return [cell for cell in cells if cell in SPOTS]


CONTINENTS = {
    "alpha": _cells("04:21-22 05:19-23 06:17-23 07:17-23 08:16-21 09:16-21 10:16-22 11:18-21 12:18-19 13:19"),
    "beta": _cells("05:12 06:10-12 07:8-13 08:7-13 09:7-11 10:7-10 11:7-9 12:6-8 13:7"),
    "gamma": _cells("06:28 07:27-29 08:27-30,1 09:28-30,1-2 10:29-30,1-2 11:30,1-3 12:1-2 13:2-3"),
    "delta": _cells("11:13 12:11-13 13:11-14 14:11-14 15:12-14 16:12-13 17:13"),
    "epsilon": _cells("13:22,24-25 14:22-26 15:22-27 16:22-26 17:24"),
    "north-polar": _cells("00:0 01:1-30 02:1-18,27-28 03:2-12,29 04:2-7 05:4-5 06:4-5"),
}
ISLANDS = _cells("05:15 09:25 10:5 12:28 13:16 14:16 15:4 16:4,18,8")
SOUTHERN_ICE = _cells("18:2-3,17-18 19:1-30 20:0")
ICE_CELLS = _cells("00:0 01:1-30 02:1-30 03:7-8") + SOUTHERN_ICE
MOUNTAINS = _cells("03:29 04:2 06:19-20 07:10,20-21 08:9-10,20,28 09:9,29 11:2,20 12:7 14:13 15:13,24 16:23")
RESOURCES = "0504 0309 0728 0930 1202 0611 1109 0808 1307 0918 0617 0522 1021 1219 1212 1612 1422 1626"
"""In the order of their numbers: 8.42 makes 1109 the seventh."""
STORMS = {"0314": "south", "0327": "south", "0904": "north", "1115": "south", "1125": "south", "1708": "north"}
"""In the order of their numbers, with the way that each one's arrow points."""
BOXES = {
    "earth": "Earth",
    "human-fleet": "Human Fleet",
    "tau-ceti": "Tau Ceti",
    "system": "In the System",
    "cetian-fleet": "Cetian Fleet",
}

_CONTINENT_OF = {cell: continent for continent, cells in CONTINENTS.items() for cell in cells}
_LAND = [*_CONTINENT_OF, *ISLANDS, *SOUTHERN_ICE]
_WATER = [cell for cell in SPOTS if cell not in _LAND]
_TERRAIN_LOOKS = {"water": SEA, "clear": SAND, "ice": ICE, "mountain": "#8a7558"}
_STYLES = {
    # The lowlands' colour, the uplands', and the hex that carries the name.
    "alpha": ("#a9bb93", "#93a37c", "0818"),
    "beta": ("#d4bd8a", "#bda471", "1008"),
    "gamma": ("#c9a58d", "#b28d75", "1001"),
    "delta": ("#93b9a2", "#7da18b", "1312"),
    "epsilon": ("#bfb0c0", "#a697a8", "1424"),
    "north-polar": ("#b4c2b8", "#9caa9f", "0303"),
}
_SPACE = "#12171f"
_INK = "#4d4a40"


def _terrain(cell: str) -> str:
    if cell not in _LAND:
        return "water"
    return "mountain" if cell in MOUNTAINS else "ice" if cell in ICE_CELLS else "clear"


def _shores() -> set[str]:
    """The land cells that have water for a neighbour."""
    at = {spot: cell for cell in SPOTS for spot in hexes_of(cell)}
    pairs: list[tuple[Hex, Hex]] = [(spot, GRID.wrapped(other)) for spot in at for other in GRID.around(spot)]
    pairs += [pair for one, other in joins() for pair in ((one, other), (other, one))]
    return {at[one] for one, other in pairs if at[one] in _LAND and at.get(other) in _WATER}


def _spine() -> list[Point]:
    """The middle of each land hex and of each side between two, so that no bay cuts off what the rules join."""
    land = {spot for cell in _LAND for spot in hexes_of(cell)}
    pairs = [(spot, other) for spot in sorted(land) for other in (spot, *GRID.around(spot)[:3])]
    return [on_globe(middle(tuple(map(GRID.centre, pair)))) for pair in pairs if GRID.wrapped(pair[1]) in land]


def _title(continent: str) -> str:
    return continent.replace("-", " ").title()


def _name(cell: str, coastal: bool) -> str:
    if cell in POLES:
        return "North Pole" if cell == "0000" else "South Pole"
    if cell not in _CONTINENT_OF:
        return "Island" if cell in ISLANDS else "Southern ice" if cell in SOUTHERN_ICE else "Sea"
    feature = " mountains" if cell in MOUNTAINS else " ice" if cell in ICE_CELLS else " coast" if coastal else ""
    return _title(_CONTINENT_OF[cell]) + feature


def _facts(cell: str, coastal: bool) -> dict[str, Property]:
    facts: dict[str, Property] = {"name": _name(cell, coastal), "row": SPOTS[cell][1]}
    facts |= dict(zip(TILE_EDGES, globe_tile(cell), strict=True))
    if coastal:
        facts["coastal"] = True
    if cell in (resources := RESOURCES.split()):
        number = resources.index(cell) + 1
        facts |= {"resource": number, "name": f"Resource {number}"}
    if cell in STORMS:
        facts |= {"storm": list(STORMS).index(cell) + 1, "storm_heading": STORMS[cell]}
    return facts


def _flat_shape(cells: Collection[str]) -> BaseGeometry:
    return repeated(GRID, hexes(GRID, (spot for cell in cells for spot in hexes_of(cell))))


def _globe_shape(cells: Collection[str]) -> BaseGeometry:
    tiles = union(shapely.box(west, south, east, north) for west, east, north, south in map(globe_tile, cells))
    return repeated(GRID, moved(tiles, SCALE.to_flat))


def _paint_planet(
    tmx: MapFile, view: str, place: Callable[[Point], Point], shape_of: Callable[[Collection[str]], BaseGeometry]
) -> None:
    """One view of the planet. The same shapes are grown for both, so that each cape is on both."""
    canvas = Canvas(GRID.size, place, seed=7, step=4)
    width, height = GRID.size

    def grown(cells: Collection[str], inset: float, spine: Sequence[Point] = ()) -> BaseGeometry:
        inside, outside = (
            [on_globe(GRID.centre(spot)) for cell in SPOTS if (cell in cells) == wanted for spot in hexes_of(cell)]
            for wanted in (True, False)
        )
        return canvas.outline(inside, outside, inset=inset, spine=spine)

    def add(name: str, shape: BaseGeometry, color: str, overlap: float, holes: str = "") -> None:
        # Each coat reaches a little further over the seam than the one under it, so that no line shows there.
        shown = shape.intersection(planet).intersection(shapely.box(-overlap, 0, width + overlap, height))
        paint(tmx, f"{name} ({view})", shown.simplify(0.4), color, holes=holes, view=view)

    planet = shape_of(SPOTS)
    water = repeated(GRID, roughened(shape_of(_WATER).intersection(shapely.box(-8, 0, width + 8, height)).buffer(4), 3))
    land = grown(_LAND, 1.7, _spine()).difference(water).simplify(0.8)
    add("shelf", land.buffer(22, quad_segs=4).simplify(1.5), "#2a5877", 0, holes=SEA)
    add("shallows", land.buffer(8, quad_segs=3).simplify(1.2), SHALLOWS, 0.5, holes="#2a5877")
    add("islands", land.intersection(shape_of(ISLANDS)), SAND, 1)
    for continent, (lowland, upland, _) in _STYLES.items():
        ground = land.intersection(shape_of(CONTINENTS[continent]))
        add(continent, ground, lowland, 1, holes=SHALLOWS)
        peaks = [cell for cell in MOUNTAINS if cell in CONTINENTS[continent]]
        add(f"{continent} uplands", ground.intersection(grown(peaks, -0.5)), upland, 1.5)
    add("ice", land.intersection(grown(ICE_CELLS, 0).union(shape_of(SOUTHERN_ICE))), ICE, 2)


def build(folder: Path = MAPS) -> Path:
    credit = "The grid is reconstructed from the rules, and the continents are invented."
    tmx = MapFile(
        "cerberus", GRID, background=_SPACE, globe=SCALE, credit=credit, id_format="{row:02}{column:02}", first_row=0
    )
    tiles = {}
    for kind, look in _TERRAIN_LOOKS.items():
        mark = {"symbol": kind} if kind == "mountain" else {}
        tiles[kind] = tmx.tile(look, terrain=kind, color=SEA, **mark)
    tmx.tile_layer("terrain", {spot: tiles[_terrain(cell)] for cell in SPOTS for spot in hexes_of(cell)})
    tiles = {continent: tmx.tile(f"{style[1]}90", continent=continent) for continent, style in _STYLES.items()}
    tmx.tile_layer("continents", {spot: tiles[name] for cell, name in _CONTINENT_OF.items() for spot in hexes_of(cell)})

    _paint_planet(tmx, "flat", on_globe, _flat_shape)
    _paint_planet(tmx, "globe", SCALE.to_globe, _globe_shape)
    names = tmx.layer("names", role="art")
    for continent, (_, _, cell) in _STYLES.items():
        names.label(GRID.centre(SPOTS[cell]), _title(continent).upper(), _INK, 30)

    merges = tmx.layer("merges", "#f0c020")
    for cell in SPOTS:
        if len(hexes_of(cell)) > 1:
            merges.link(hexes_of(cell))
    links = tmx.layer("joins", "#f08020")
    for pair in joins():
        links.link(pair)
    cells = tmx.layer("cells", "#f4f4f4")
    shores = _shores()
    for cell, spot in SPOTS.items():
        cells.cell(spot, cell if cell in POLES else "", **_facts(cell, cell in shores))
    tmx.boxes(BOXES)
    return tmx.save(folder)


if __name__ == "__main__":
    print(build())
