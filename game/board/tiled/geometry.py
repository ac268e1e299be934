"""Tiled's kinds of object, each as a form and points."""

import math

from game.board.model import Point
from game.board.tiled import limits
from game.board.tiled.nodes import Node
from game.board.tiled.source import Form

_ELLIPSE_POINTS = 32


def geometry(node: Node) -> tuple[Form, list[Point]]:
    """An object's points, relative to its position and before its rotation."""
    if drawn := node.first("polygon") or node.first("polyline"):
        # One point too many is enough to tell that the limit is passed.
        written = drawn.get("points").split(None, limits.POINTS + 1)[: limits.POINTS + 1]
        pairs = (pair.partition(",") for pair in written)
        points = [(drawn.coordinate(x), drawn.coordinate(y)) for x, _, y in pairs]
        if len(points) < (3 if drawn.tag == "polygon" else 2):
            drawn.fail(f"This {drawn.tag} has too few points. In Tiled, delete it and draw it again.")
        return "area" if drawn.tag == "polygon" else "line", points
    width, height = node.number("width"), node.number("height")
    if node.first("text"):
        return "text", [(width / 2, height / 2)]
    if node.first("point") or not (width or height):
        return "point", [(0, 0)]
    if node.first("ellipse"):
        angles = (math.tau * step / _ELLIPSE_POINTS for step in range(_ELLIPSE_POINTS))
        return "area", [(width * (1 + math.cos(angle)) / 2, height * (1 + math.sin(angle)) / 2) for angle in angles]
    return "area", [(0, 0), (width, 0), (width, height), (0, height)]
