"""Loads a checked Tiled file with pytmx."""

import sys
from pathlib import Path
from typing import Any

from game.board.model import Property
from game.board.tiled import limits
from game.board.tiled.grid import Grid, Hex
from game.board.tiled.nodes import quoted
from game.board.tiled.prepass import CUSTOM, Prepared
from game.board.tiled.source import Item, Shape, Source


def load(path: Path) -> Source:
    prepared = Prepared(path)
    tiled = _new_tiled_map()
    tiled.parse_xml(prepared.document)
    whole = Item(prepared.root, _custom(tiled.properties))
    return Source(whole, _grid(prepared, whole), _tiles(prepared, tiled), _shapes(prepared, tiled))


def _new_tiled_map() -> Any:
    # pytmx imports pygame if it can, which is slow and prints a banner. It works without, so pygame is hidden from it.
    hidden = [] if {"pygame", "pytmx"} & sys.modules.keys() else ["pygame", "pytmx.util_pygame"]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import pytmx
    finally:
        for name in hidden:
            del sys.modules[name]
    return pytmx.TiledMap(allow_duplicate_names=True)


def _custom(properties: dict[str, Property]) -> dict[str, Property]:
    return {name.removeprefix(CUSTOM): value for name, value in properties.items() if name.startswith(CUSTOM)}


def _grid(prepared: Prepared, whole: Item) -> Grid:
    root = prepared.root
    axis, index = root.get("staggeraxis", "y"), root.get("staggerindex", "odd")
    if axis not in ("x", "y") or index not in ("odd", "even"):
        root.fail(
            f"The stagger axis is {quoted(axis)} and the stagger index {quoted(index)}. "
            "In Tiled's Map > Map Properties, set them to X or Y, and Odd or Even."
        )
    width, height = (root.whole(name, 2, limits.TILE_PIXELS) for name in ("tilewidth", "tileheight"))
    longest = (width if axis == "x" else height) // 2 * 2
    side = int(root.number("hexsidelength"))
    if not 1 <= side <= longest:
        root.fail(f"In Tiled, set Map > Map Properties > Tile Side Length (Hex) from 1 to {longest}; it is {side}.")
    wraps = whole.choice("wraps", ("true", "false"), "false") == "true"
    if wraps and axis == "x" and prepared.columns % 2:
        root.fail(
            f"A wrapping map of staggered columns needs an even width, or its edges do not meet; this one is "
            f"{prepared.columns} wide. In Tiled, use Map > Resize Map, or untick the map's 'wraps' property."
        )
    if wraps and prepared.columns < 3:
        root.fail("A wrapping map must be at least 3 hexes wide. In Tiled, use Map > Resize Map.")
    return Grid(prepared.columns, prepared.rows, width, height, side, axis == "x", index == "odd", wraps)


def _tiles(prepared: Prepared, tiled: Any) -> dict[Hex, list[Item]]:
    kinds = {
        gid: Item(prepared.tiles.get(number, prepared.root), _custom(tiled.get_tile_properties_by_gid(gid) or {}))
        for gid, number in tiled.tiledgidmap.items()
    }
    painted: dict[Hex, list[Item]] = {}
    for layer in tiled.visible_tile_layers:
        for column, row, gid in tiled.layers[layer].iter_data():
            if gid:
                painted.setdefault((column, row), []).append(kinds[gid])
    if not painted:
        prepared.root.fail("The map has no hexes. In Tiled, add a tile layer and paint terrain on it.")
    return dict(sorted(painted.items(), key=lambda entry: entry[0][::-1]))


def _shapes(prepared: Prepared, tiled: Any) -> list[Shape]:
    # Objects belong to the hexes they are seen over, so an offset shared with the tiles cancels out.
    origin_x, origin_y = prepared.tile_offsets[0]
    shapes = []
    for placed, (node, form, setting) in zip(tiled.objects, prepared.objects, strict=True):
        right, down = setting.offset[0] - origin_x, setting.offset[1] - origin_y
        corners = placed.apply_transformations() if placed.rotation else placed.points
        points = tuple((round(x + right, 2), round(y + down, 2)) for x, y in corners)
        name = node.get("name").strip()
        shapes.append(Shape(node, _custom(placed.properties), setting.role, form, points, name, setting.color))
    return shapes
