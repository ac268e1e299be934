"""Gathers painted hexes into cells: merges, ids, properties, and what touches what."""

from dataclasses import dataclass, field
from itertools import pairwise

from game.board.model import Point, Ring
from game.board.tiled import limits
from game.board.tiled.grid import Hex
from game.board.tiled.nodes import quoted
from game.board.tiled.numbering import Numbering
from game.board.tiled.source import Item, Shape, Source

_LOOKS = ("terrain", "color", "symbol", "region")


@dataclass(eq=False, slots=True)
class Draft:
    """A cell in the making."""

    id: str
    hexes: list[Hex]
    """In one piece: past the seam if need be."""
    facts: Item
    """Its properties so far, and the last thing in the file that gave it any."""
    named_at: int | None = None
    """The line of the object that gave it its id."""
    touching: dict["Draft", None] = field(default_factory=dict)
    joined: dict["Draft", None] = field(default_factory=dict)


class Layout:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.grid = source.grid
        numbering = Numbering(source.map, source.grid)
        self.at: dict[Hex, Draft] = {}
        for spot, tiles in source.tiles.items():
            self.at[spot] = draft = Draft(numbering.id(spot), [spot], Item(source.map.node, {}))
            for tile in tiles:
                with source.noting_problems():
                    tile.color()
                    # The rest of a region's tile describes the region.
                    names = _LOOKS if "region" in tile.properties else tile.properties
                    draft.facts.properties |= {name: tile.properties[name] for name in names if name in tile.properties}
        for role, apply in (("merges", self._merge), ("cells", self._describe), ("joins", self._join)):
            for shape in source.with_role(role):
                with source.noting_problems():
                    apply(shape)
        self.drafts = list(dict.fromkeys(self.at.values()))
        for draft in self.drafts:
            for spot in draft.hexes:
                for neighbor in self.grid.around(spot):
                    other = self.at.get(self.grid.wrapped(neighbor))
                    if other and other is not draft:
                        draft.touching[other] = None

    def centre(self, draft: Draft) -> Point:
        return middle(tuple(map(self.grid.centre, draft.hexes)))

    def outline(self, draft: Draft) -> Ring:
        return self.grid.rings(draft.hexes)[0] if draft.hexes[1:] else self.grid.corners(draft.hexes[0])

    def under(self, shape: Shape, point: Point) -> Draft:
        return self.at.get(self.grid.locate(point)) or shape.fail(
            f"This object in a '{shape.role}' layer has a point on no hex, at ({point[0]:g}, {point[1]:g}). "
            "In Tiled, move it onto a hex, paint the hex, or delete it."
        )

    def steps(self, shape: Shape) -> list[tuple[Draft, Draft]]:
        """The pairs of cells that a line links, in order. A polygon also links its last to its first."""
        points = (*shape.points, shape.points[0]) if shape.form == "area" else shape.points
        cells = [self.under(shape, point) for point in points]
        return [(one, other) for one, other in pairwise(cells) if one is not other] or shape.fail(
            f"An object in a '{shape.role}' layer must link two or more cells. "
            "In Tiled, draw a polyline from the middle of one hex to the middle of the next."
        )

    def _merge(self, shape: Shape) -> None:
        parts = list(dict.fromkeys(draft for pair in self.steps(shape) for draft in pair))
        if sum(len(part.hexes) for part in parts) > limits.MERGED_HEXES:
            shape.fail(f"One cell may have {limits.MERGED_HEXES} hexes at most. Paint a larger area as a region.")
        patches = self.grid.patches(self.grid.wrapped(spot) for part in parts for spot in part.hexes)
        if len(patches) > 1 or len(self.grid.rings(patches[0])) > 1:
            shape.fail("Merged hexes must touch and leave no hole. To link hexes that lie apart, use a 'joins' layer.")
        first = parts[0]
        first.hexes = patches[0]
        for part in parts[1:]:
            first.facts.properties = part.facts.properties | first.facts.properties
        for spot in first.hexes:
            self.at[self.grid.wrapped(spot)] = first

    def _describe(self, shape: Shape) -> None:
        draft = self.under(shape, middle(shape.points))
        shape.color()
        if shape.name:
            if draft.named_at and shape.name != draft.id:
                shape.fail(
                    f"This hex is named both {quoted(draft.id)} (line {draft.named_at}) and {quoted(shape.name)}. "
                    "In Tiled, move or delete one of the two points."
                )
            draft.id, draft.named_at = shape.name, shape.node.line
        draft.facts = Item(shape.node, draft.facts.properties | shape.properties)

    def _join(self, shape: Shape) -> None:
        for one, other in self.steps(shape):
            one.joined[other] = other.joined[one] = None


def middle(points: Ring) -> Point:
    xs, ys = zip(*points, strict=True)
    return round(sum(xs) / len(xs), 2), round(sum(ys) / len(ys), 2)
