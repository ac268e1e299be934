"""A map as plain data: what the Tiled reader makes, and what a save carries.

Flat coordinates are the Tiled map's pixels, x to the east and y to the south.
Globe coordinates are (longitude, latitude) in degrees.
"""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

Point = tuple[float, float]
Ring = tuple[Point, ...]
Property = bool | int | float | str


class Cell(Struct, frozen=True, omit_defaults=True):
    """One hex, or several drawn and played as one."""

    id: str
    terrain: str
    centre: Point
    outline: Ring
    """On a wrapping map it may reach past the east or west edge."""
    neighbors: tuple[str, ...]
    """Every cell that touches this one for every piece, across seams, poles and gaps too."""
    far_neighbors: tuple[str, ...] = ()
    """Those neighbours that share no edge with it on the flat map, even when the map is wrapped."""
    name: str = ""
    color: str = ""
    """The fill, as `#rrggbb`, drawn under the artwork. Empty leaves the map's background."""
    symbol: str = ""
    """A terrain mark from `assets/terrain`, drawn over the artwork."""
    region: str = ""
    properties: dict[str, Property] = {}
    globe_centre: Point | None = None
    globe_outline: Ring = ()


class Hexside(Struct, frozen=True, omit_defaults=True):
    """What lies between two neighbouring cells. Sides with nothing to say are not listed."""

    cells: tuple[str, str]
    properties: dict[str, Property]


class Region(Struct, frozen=True, omit_defaults=True):
    """A territory or sea made of cells."""

    id: str
    name: str
    cells: tuple[str, ...]
    neighbors: tuple[str, ...]
    centre: Point
    """A spot well inside it, for its name and counters."""
    border: tuple[Ring, ...]
    properties: dict[str, Property] = {}


class Box(Struct, frozen=True):
    """A place off the map."""

    id: str
    name: str


class Art(Struct, frozen=True, omit_defaults=True):
    """One piece of vector artwork, with no meaning for the rules."""

    kind: Literal["area", "line", "label"]
    points: Ring
    """Never empty. An area or line that is only on the globe has one point, which draws nothing."""
    color: str
    size: float = 0
    """A line's width or a label's height, in map pixels."""
    text: str = ""
    globe_points: Ring = ()
    """Empty for artwork that is only on the flat map. Longitudes run on past ±180, so a ring never jumps."""


class MapData(Struct, frozen=True, omit_defaults=True):
    name: str
    size: Point
    """On a wrapping map the width is exactly one turn of the world."""
    hex_size: Point
    """The width and height of one plain hex."""
    cells: tuple[Cell, ...]
    background: str = "#254f6b"
    wraps: bool = False
    hexsides: tuple[Hexside, ...] = ()
    regions: tuple[Region, ...] = ()
    boxes: tuple[Box, ...] = ()
    art: tuple[Art, ...] = ()
    """In drawing order, bottom first."""
    credit: str = ""


def sharing_parts(cells: Iterable[Cell]) -> Iterator[Cell]:
    """Equal cells that hold each common corner and name once, in less than half the memory."""
    known: dict[Any, Any] = {}
    once = known.setdefault
    for cell in cells:
        yield replace(
            cell,
            id=once(cell.id, cell.id),
            terrain=once(cell.terrain, cell.terrain),
            region=once(cell.region, cell.region),
            outline=tuple(map(once, cell.outline, cell.outline)),
            neighbors=tuple(map(once, cell.neighbors, cell.neighbors)),
        )
