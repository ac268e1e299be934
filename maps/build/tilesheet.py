"""The picture of a map's tileset: one plain hexagon per tile, as a PNG."""

import struct
import zlib
from collections.abc import Sequence

from game.board.tiled.grid import Grid

COLUMNS = 8


def tilesheet(grid: Grid, colors: Sequence[str]) -> bytes:
    """Colours are `#rrggbb`, or `#rrggbbaa` for a tile that lets the layers under it show."""
    spans = [_span(grid, y + 0.5) for y in range(grid.tile_height)]
    pixels = [bytes.fromhex((color + "ff")[1:9]) for color in colors]
    pixels += [bytes(4)] * (-len(pixels) % COLUMNS)
    lines = [
        b"\0"
        + b"".join(
            bytes(4 * left) + pixel * (right - left) + bytes(4 * (grid.tile_width - right))
            for pixel in pixels[first : first + COLUMNS]
        )
        for first in range(0, len(pixels), COLUMNS)
        for left, right in spans
    ]
    header = struct.pack(">IIBBBBB", COLUMNS * grid.tile_width, len(lines), 8, 6, 0, 0, 0)
    chunks = ((b"IHDR", header), (b"IDAT", zlib.compress(b"".join(lines), 9)), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body)) for kind, body in chunks
    )


def _span(grid: Grid, y: float) -> tuple[int, int]:
    """The pixels of one line of a tile that lie inside its hexagon."""
    left, top = (min(values) for values in zip(*grid.corners((1, 1)), strict=True))
    inside = [x for x in range(grid.tile_width) if grid.locate((left + x + 0.5, top + y)) == (1, 1)]
    return (inside[0], inside[-1] + 1) if inside else (0, 0)
