"""Finds a tileset's file, and counts its tiles."""

from game.board.tiled import limits
from game.board.tiled.nodes import Allowance, Node, quoted, read_xml

LAST_TILE = 2**28 - 1


def outer_tileset(reference: Node, left: Allowance) -> Node:
    name = reference.get("source")
    path = reference.file.parent / name
    advice = "or open the map in Tiled and press Embed Tileset"
    if path.suffix.lower() not in (".tsx", ".xml"):
        reference.fail(f"The tileset {quoted(name)} is not a .tsx file. Save it as one, {advice}.")
    try:
        found = path.is_file()
    except OSError:
        found = False
    if not found:
        reference.fail(f"The tileset {name!r} is missing. Put it back at {path}, {advice}.")
    tileset = read_xml(path, left)
    if tileset.tag != "tileset":
        reference.fail(f"{quoted(name)} is not a Tiled tileset. Choose another, {advice}.")
    return tileset


def tile_count(tileset: Node) -> int:
    """How many tiles are cut from the tileset's picture. A collection of pictures lists each of its tiles instead."""
    image = tileset.first("image")
    if image is None and any(tile.first("image") for tile in tileset.all("tile")):
        return 0
    if tileset.get("tilecount"):
        return tileset.whole("tilecount", 0, LAST_TILE)
    if image is None:
        return 0
    count = 1
    for measure in ("width", "height"):
        spacing = abs(tileset.number("spacing"))
        room = image.number(measure) - tileset.number("margin") + spacing
        count *= int(room // (tileset.whole(f"tile{measure}", 1, limits.TILE_PIXELS) + spacing))
    return count
