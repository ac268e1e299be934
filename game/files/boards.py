"""Opens a map, and keeps it until one of its files changes."""

import html
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.board import BadFile, Board
from game.files.disk import read_whole, stamp
from game.files.finding import (
    all_maps,
    choose,
)

LARGEST_MAP = 16 * 2**20

_TILESET = re.compile(rb"""<tileset\s[^>]{0,500}?source\s*=\s*(["'])([^>]{1,500}?)\1""")


def load_board(name: str | Path) -> Board:
    """By an installed map's name, or the path of a `.tmx`."""
    path = choose(name, all_maps(), "map").resolve()
    files = [path]
    with suppress(BadFile):  # The map's reader tells of it.
        sources = (found[2].decode(errors="replace") for found in _TILESET.finditer(read_whole(path, LARGEST_MAP)))
        files += [path.parent / html.unescape(source) for source in sources]
    return _read_board(path, tuple(map(stamp, files)))


@lru_cache(maxsize=12)
def _read_board(path: Path, _stamps: object) -> Board:
    from game.board.tiled import read_map  # Saves carry their map, so most commands never need the reader.

    return Board(read_map(path))
