"""Unpacks a tile layer, however Tiled stored it."""

import base64
import struct
import zlib

from game.board.tiled.nodes import Node, quoted

# The top four bits flip and turn a tile's picture. pytmx knows only three of them.
_TILE_BITS = 0x0FFFFFFF
_WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}
_ADVICE = "In Tiled, set Map > Map Properties > Tile Layer Format to CSV and save."

INFINITE = "Infinite maps cannot be read. In Tiled, untick Map > Map Properties > Infinite and save."


def tile_numbers(layer: Node, count: int) -> list[int]:
    """The layer's `count` tiles, row by row, without their flip flags. 0 is an empty hex."""
    name = quoted(layer.get("name"))
    data = layer.first("data") or layer.fail(f"The tile layer {name} has no data. {_ADVICE}")
    if data.first("chunk"):
        data.fail(INFINITE)
    try:
        numbers = _decode(data, count)
    except (ValueError, zlib.error, struct.error):
        data.fail(f"The tiles of layer {name} are damaged. Restore the file, or paint the layer again in Tiled.")
    if len(numbers) != count:
        found = len(numbers) if len(numbers) < count else "more"
        data.fail(f"The map has {count} hexes, but layer {name} has {found}. In Tiled, use Map > Resize Map.")
    if not all(0 <= number < 2**32 for number in numbers):
        data.fail(f"Layer {name} holds a number that is no tile. Paint the layer again in Tiled.")
    return [number & _TILE_BITS for number in numbers]


def _decode(data: Node, count: int) -> list[int]:
    encoding, compression = data.get("encoding"), data.get("compression")
    if not encoding:
        return [int(tile.get("gid", "0")) for tile in data.all("tile")]
    if encoding == "csv":
        return [int(number) for number in data.text.split(",", count + 1)[: count + 1]]
    if encoding != "base64":
        data.fail(f"Layers encoded as {quoted(encoding)} cannot be read. {_ADVICE}")
    packed = base64.b64decode("".join(data.text.split()), validate=True)
    # One tile too many is enough to tell that a layer is too long, however far it would unpack.
    most = 4 * (count + 1)
    if compression in _WINDOW_BITS:
        packed = zlib.decompressobj(_WINDOW_BITS[compression]).decompress(packed, most)
    elif compression:
        data.fail(f"Layers compressed with {quoted(compression)} cannot be read. {_ADVICE}")
    return [number for (number,) in struct.iter_unpack("<I", packed[:most])]
