"""Hexside properties, from lines drawn between the middles of hexes."""

from game.board.model import Hexside, Property, Ring
from game.board.tiled.layout import Draft, Layout


def read_hexsides(layout: Layout) -> tuple[Hexside, ...]:
    sides: dict[tuple[str, str], dict[str, Property]] = {}
    for shape in layout.source.with_role("hexsides", "roads"):
        with layout.source.noting_problems():
            implied: dict[str, Property] = {"road": True} if shape.role == "roads" else {}
            properties = implied | shape.other_properties("color", "size")
            if not properties:
                shape.fail("This line says nothing about its hexsides. In Tiled, add a property to it or its layer.")
            for one, other in layout.steps(shape):
                if other not in one.touching and other not in one.joined:
                    shape.fail(
                        f"This line goes from {one.id} to {other.id}, which are not neighbours. "
                        "In Tiled, give it a point in every hex on its way."
                    )
                sides.setdefault((min(one.id, other.id), max(one.id, other.id)), {}).update(properties)
    return tuple(Hexside(cells, properties) for cells, properties in sorted(sides.items()))


def shared_edges(layout: Layout, one: Draft, other: Draft) -> list[Ring]:
    grid = layout.grid
    return [
        tuple(corner for corner in grid.corners(spot) if corner in grid.corners(neighbor))
        for spot in one.hexes
        for neighbor in grid.around(spot)
        if layout.at.get(grid.wrapped(neighbor)) is other
    ]
