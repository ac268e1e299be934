"""Areas, lines and labels: those of the art layers, and the marks of roads and hexsides that have a colour."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from game.board.model import Art
from game.board.tiled import limits
from game.board.tiled.globe import LONGEST_STEP, Scale, bent
from game.board.tiled.hexsides import shared_edges
from game.board.tiled.layout import Layout
from game.board.tiled.source import Shape, Source, plain_color

_DRAWN = ("art", "hexsides", "roads")
_LINE_WIDTH = 2
_TILED_TEXT_SIZE = 16


def check_globe_points(source: Source) -> None:
    """On a globe long edges are divided. This reckons up the points without making them."""
    (width, height), points = source.grid.size, 0.0
    for shape in source.with_role(*_DRAWN):
        for (x, y), (to_x, to_y) in pairwise((*shape.points, shape.points[0])):
            points += 1 + max(360 * min(3, abs(to_x - x) / width), 180 * min(1, abs(to_y - y) / height)) // LONGEST_STEP
        if points > limits.POINTS:
            shape.fail(f"On the globe the artwork has more than {limits.POINTS:,} points. Simplify it.")


def read_art(layout: Layout, scale: Scale | None) -> tuple[Art, ...]:
    source = layout.source
    width = layout.grid.size[0]
    art = []
    for shape in source.with_role(*_DRAWN):
        with source.noting_problems():
            views = ("both", "flat") if shape.form == "text" else ("both", "flat", "globe")
            view = shape.choice("view", views, "both") if shape.role == "art" else "both"
            for piece in _pieces(layout, shape):
                if scale and view != "flat":
                    if not all(-width <= x <= 2 * width for x, _ in piece.points):
                        shape.fail("This artwork lies more than the map's width off the map. In Tiled, move it back.")
                    placed = bent(tuple(map(scale.art_to_globe, piece.points)), closed=piece.kind == "area")
                    flat = piece.points[:1] if view == "globe" else piece.points
                    piece = replace(piece, points=flat, globe_points=placed)
                elif view == "globe":
                    shape.fail("This artwork is for the globe, but the map has no 'globe' property. Add it in Tiled.")
                art.append(piece)
    return tuple(art)


def _pieces(layout: Layout, shape: Shape) -> Iterator[Art]:
    line_width = shape.number("size", 0, 1000, default=_LINE_WIDTH)
    if shape.role != "art":
        if color := shape.color():
            if shape.role == "roads":
                closing = shape.points[:1] if shape.form == "area" else ()
                yield Art("line", shape.points + closing, color, line_width)
            else:
                for pair in layout.steps(shape):
                    yield from (Art("line", edge, color, line_width) for edge in shared_edges(layout, *pair))
    elif text := shape.node.first("text"):
        color = plain_color(text, text.get("color", "#000000"))
        height = text.whole("pixelsize", 1, 1000) if text.get("pixelsize") else _TILED_TEXT_SIZE
        yield Art("label", shape.points, color, float(height), text.text)
    elif shape.form in ("point", "text"):
        shape.fail("A point draws nothing. In an art layer use polygons, polylines, rectangles, ellipses and text.")
    else:
        color = shape.color(shape.layer_color) or shape.fail(
            "This artwork has no colour. In Tiled, set its layer's Color, or give it a 'color' property."
        )
        yield Art("area", shape.points, color) if shape.form == "area" else Art("line", shape.points, color, line_width)
