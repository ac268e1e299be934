"""Shapely geometry in map pixels: hexes as shapes, natural-looking edges, and shapes as artwork."""

import math
from collections.abc import Callable, Iterable, Mapping

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from game.board.model import Point
from game.board.tiled.grid import Grid, Hex
from maps.build.tmx import MapFile

SEA = "#254f6b"
SHALLOWS = "#33698a"
SAND = "#cbc196"
ICE = "#e3e8e6"


def union(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(list(shapes))


def polygons(shape: BaseGeometry) -> list[Polygon]:
    """The areas in a shape, without the stray lines and points that cutting leaves."""
    if isinstance(shape, Polygon):
        return [] if shape.is_empty else [shape]
    return [polygon for part in getattr(shape, "geoms", ()) for polygon in polygons(part)]


def moved(shape: BaseGeometry, move: Callable[[Point], Point]) -> BaseGeometry:
    """An area with each of its points moved."""

    def ring(line: shapely.LinearRing) -> list[Point]:
        return [move((x, y)) for x, y in line.coords]

    parts = (Polygon(ring(part.exterior), [ring(hole) for hole in part.interiors]) for part in polygons(shape))
    return union(polygon for part in parts for polygon in polygons(shapely.make_valid(part)))


def hexes(grid: Grid, spots: Iterable[Hex]) -> BaseGeometry:
    return union(Polygon(grid.corners(spot)) for spot in spots)


def repeated(grid: Grid, shape: BaseGeometry) -> BaseGeometry:
    """A shape with its copies one turn of the world to the east and to the west."""
    return union(affinity.translate(shape, turns * grid.size[0]) for turns in (-1, 0, 1))


def roughened(shape: BaseGeometry, depth: float) -> BaseGeometry:
    """An area whose straight edges wander by up to `depth` pixels, like a coast."""

    def wander(point: Point) -> Point:
        x, y = point[0] / depth, point[1] / depth
        right = math.sin(y / 2.3 + x / 5.1) + math.sin(y / 0.83 + 2) / 2
        down = math.sin(x / 2.1 - y / 4.3 + 1) + math.sin(x / 0.77) / 2
        return point[0] + depth * right / 2, point[1] + depth * down / 2

    return moved(shapely.segmentize(shape, depth), wander)


def paint(tmx: MapFile, name: str, shape: BaseGeometry, color: str, *, holes: str = "", view: str = "both") -> None:
    """Add an art layer of areas. Holes are areas of the colour `holes` drawn on top, or else are filled in."""
    rings = [(Polygon(part.exterior), color) for part in polygons(shape)]
    if holes:
        rings += [(Polygon(hole), holes) for part in polygons(shape) for hole in part.interiors]
    layer = tmx.layer(name, color, hidden=view == "globe", role="art", view=view)
    for ring, fill in sorted(rings, key=lambda entry: (-round(entry[0].area), entry[0].bounds)):
        if ring.area >= 2:
            points = [(x, y) for x, y in ring.exterior.normalize().coords[:-1]]
            layer.area(points) if fill == color else layer.area(points, color=fill)


def paint_world(
    tmx: MapFile, land: BaseGeometry, tints: Mapping[str, tuple[BaseGeometry, str]], *, halo: float
) -> None:
    """Add the art of a wrapping world: a halo of shallows, sand, named tints on the land, and lakes.

    `land` and the tints reach past both edges, as `repeated` leaves them. All is cut at the seam, the land a
    little beyond it, so that copies drawn side by side show no line.
    """
    width, height = tmx.grid.size
    near = shapely.box(-4 * halo, 1, width + 4 * halo, height + 4 * halo)
    land = union(part for part in polygons(land.intersection(near).simplify(halo / 12)) if part.area > halo)
    shallows = land.buffer(halo, quad_segs=3).simplify(halo / 6)
    paint(tmx, "shallows", shallows.intersection(shapely.box(0, 1, width, height)), SHALLOWS, holes=SEA)
    land = land.intersection(shapely.box(-2, 1, width + 2, height))
    # Each colour reaches a little under the next, or the sea would show through along the borders.
    bare = land
    coats: list[tuple[str, BaseGeometry, str]] = []
    for name, (shape, color) in reversed([*tints.items()]):
        area = shape.buffer(halo / 4, join_style="mitre", mitre_limit=1.5).simplify(halo / 8)
        coats.append((name, _spread(bare.intersection(area), land) if coats else bare.intersection(area), color))
        bare = bare.difference(area)
    for name, shape, color in [("land", _spread(bare, land), SAND), *reversed(coats)]:
        paint(tmx, name, shape, color)
    lakes = union(Polygon(hole) for part in polygons(land) for hole in part.interiors)
    paint(tmx, "lakes", lakes, SHALLOWS)
    paint(tmx, "deep lakes", lakes.difference(shallows), SEA)


def _spread(shape: BaseGeometry, land: BaseGeometry) -> BaseGeometry:
    return shape.buffer(1, join_style="mitre").intersection(land).simplify(0.1)
