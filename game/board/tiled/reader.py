"""Puts a whole map together."""

from pathlib import Path

from msgspec.structs import replace

from game.board.model import Box, Cell, MapData, sharing_parts
from game.board.tiled.artwork import check_globe_points, read_art
from game.board.tiled.globe import TILE_EDGES, Scale, declared_scale, place_cell
from game.board.tiled.hexsides import read_hexsides
from game.board.tiled.layout import Draft, Layout
from game.board.tiled.loader import load
from game.board.tiled.nodes import quoted
from game.board.tiled.regions import read_regions
from game.board.tiled.source import Item, Source, plain_color


def read_map(path: Path) -> MapData:
    """Read a Tiled `.tmx` file, or raise `BadFile` with each fault's line and what to change."""
    source = load(path)
    grid = source.grid
    scale = declared_scale(source.map, grid.size)
    if scale:
        check_globe_points(source)
    layout = Layout(source)
    cells = []
    for draft in layout.drafts:
        with source.noting_problems():
            cells.append((_cell(layout, draft, scale), draft.facts))
    regions = read_regions(layout)
    boxes = [(Box(shape.name, shape.text("name", shape.name)), shape) for shape in source.with_role("boxes")]
    _check_ids(source, [(place.id, item) for places in (cells, regions, boxes) for place, item in places])
    data = MapData(
        name=source.map.text("name", path.stem),
        size=grid.size,
        hex_size=grid.hex_size,
        cells=tuple(sharing_parts(cell for cell, _ in cells)),
        wraps=grid.wraps,
        hexsides=read_hexsides(layout),
        regions=tuple(region for region, _ in regions),
        boxes=tuple(box for box, _ in boxes),
        art=read_art(layout, scale),
        credit=source.map.text("credit"),
    )
    source.raise_problems()
    background = source.map.node.get("backgroundcolor")
    return replace(data, background=plain_color(source.map.node, background)) if background else data


def _cell(layout: Layout, draft: Draft, scale: Scale | None) -> Cell:
    facts = draft.facts
    centre, outline = layout.centre(draft), layout.outline(draft)
    globe_centre, globe_outline = place_cell(scale, facts, centre, outline)
    far = tuple(other.id for other in draft.joined if other not in draft.touching)
    symbol = facts.text("symbol")
    if symbol and not symbol.replace("-", "").replace("_", "").isalnum():
        facts.fail(f"The symbol {quoted(symbol)} must be a plain name, such as 'mountain'.")
    return Cell(
        id=draft.id,
        terrain=facts.text("terrain", "clear"),
        centre=centre,
        outline=outline,
        neighbors=tuple(other.id for other in draft.touching) + far,
        far_neighbors=far,
        name=facts.text("name"),
        color=facts.color(),
        symbol=symbol,
        region=facts.text("region"),
        properties=facts.other_properties("terrain", "name", "color", "symbol", "region", *TILE_EDGES),
        globe_centre=globe_centre,
        globe_outline=globe_outline,
    )


def _check_ids(source: Source, places: list[tuple[str, Item]]) -> None:
    """Players may type an id in any letter case, so ids must differ by more than that."""
    seen: dict[str, Item] = {}
    for place, item in places:
        with source.noting_problems():
            if not place:
                item.fail("This box has no id. In Tiled, fill in the object's Name.")
            if first := seen.get(place.casefold()):
                later, earlier = (first, item) if first.node.line > item.node.line else (item, first)
                later.fail(
                    f"Two places have the id {quoted(place)} (see also line {earlier.node.line}). "
                    "In Tiled, rename one, or change the map's id_format."
                )
            seen[place.casefold()] = item
