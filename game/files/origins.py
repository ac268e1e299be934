"""The files that a saved game came from."""

from collections.abc import Mapping
from pathlib import Path

from game.board import BadInput


def listed_file(name: str, known: Mapping[str, Path], what: str) -> Path:
    """For an id that comes from a save, which must never be taken as a path."""
    if name not in known:
        raise BadInput(f"This game's {what}, '{name}', is not among those installed or in your own folder.")
    return known[name]
