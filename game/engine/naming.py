"""Fields that hold a name which `one_of` cannot judge: one from the map, or from deep inside a file."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.board import Board

KEYS = "<key>"


@dataclass(frozen=True, slots=True)
class Naming:
    """The reader puts such names in their own letter case, and finds the line of one that is unknown.

    It never refuses a file for that alone: where the rules can do without the name, only `check` tells of it.
    """

    path: str
    """From `ruleset` or `scenario`, with dots. `*` is every key or item; a last `<key>` is the keys themselves."""
    what: str
    """In the plural."""
    on_map: Callable[[Board], Iterable[str]] | None = None
    listed_at: tuple[str, ...] = ()
    """The paths of fields that hold the known names."""
    fixed: tuple[str, ...] = ()
    may_be_new: bool = False
    """Any name will do, so one is doubted only when the file fails and it is much like a name that is left out."""


def hexes(board: Board) -> Iterable[str]:
    return board.cells


def regions(board: Board) -> Iterable[str]:
    return board.regions


def boxes(board: Board) -> Iterable[str]:
    return board.boxes


def terrains(board: Board) -> Iterable[str]:
    return (cell.terrain for cell in board.cells.values())


def values_of(*properties: str) -> Callable[[Board], Iterable[str]]:
    """What the map's hexes have for these."""
    return lambda board: (
        str(value) for cell in board.cells.values() for name in properties if (value := cell.properties.get(name))
    )
