"""Reads maps made in Tiled. `docs/maps.md` describes what a map can declare."""

from game.board.tiled.reader import read_map

__all__ = ["read_map"]
