"""Territories and seas, from the tiles painted over their hexes."""

import math

from game.board.model import Point, Region
from game.board.problems import suggestion
from game.board.tiled.grid import Grid, Hex
from game.board.tiled.layout import Draft, Layout, middle
from game.board.tiled.nodes import quoted
from game.board.tiled.source import Item


def read_regions(layout: Layout) -> list[tuple[Region, Item]]:
    """Each region in order of id, with the last thing in the file that described it."""
    source, grid = layout.source, layout.grid
    members: dict[str, list[Draft]] = {}
    for draft in layout.drafts:
        if region := draft.facts.text("region"):
            members.setdefault(region, []).append(draft)
    facts = {region: Item(drafts[0].facts.node, {}) for region, drafts in members.items()}
    centres: dict[str, Point] = {}

    def describe(region: str, item: Item) -> None:
        properties = facts[region].properties | item.other_properties("region", "terrain", "color", "symbol")
        facts[region] = Item(item.node, properties)

    for tile in {id(tile): tile for tiles in source.tiles.values() for tile in tiles}.values():
        if tile.text("region") in members:
            describe(tile.text("region"), tile)
    for shape in source.with_role("regions"):
        with source.noting_problems():
            point = middle(shape.points)
            draft = layout.under(shape, point)
            region = draft.facts.text("region")
            if not region or shape.name not in ("", region):
                shape.fail(
                    f"The point {quoted(shape.name)} lies on {draft.id}, which is not painted as that region. "
                    f"In Tiled, move or rename it.{suggestion(shape.name, members)}"
                )
            centres[region] = point
            describe(region, shape)

    regions = []
    for region, drafts in sorted(members.items()):
        patches = grid.patches(grid.wrapped(spot) for draft in drafts for spot in draft.hexes)
        beside = {other.facts.text("region") for draft in drafts for other in (*draft.touching, *draft.joined)}
        made = Region(
            id=region,
            name=facts[region].text("name", region),
            cells=tuple(draft.id for draft in drafts),
            neighbors=tuple(sorted(beside - {"", region})),
            centre=centres.get(region) or _inner_centre(grid, max(patches, key=len)),
            border=tuple(ring for patch in patches for ring in grid.rings(patch)),
            properties=facts[region].other_properties("name"),
        )
        regions.append((made, facts[region]))
    return regions


def _inner_centre(grid: Grid, patch: list[Hex]) -> Point:
    """Of the hexes deepest inside, the one nearest the middle. A plain average can fall outside a crescent."""
    core = set(patch)
    rim = {spot for spot in core if not core.issuperset(grid.around(spot))}
    while rim != core:
        core -= rim
        rim = {neighbor for spot in rim for neighbor in grid.around(spot) if neighbor in core}
    target = middle(tuple(map(grid.centre, patch)))
    return grid.centre(grid.wrapped(min(sorted(core), key=lambda spot: math.dist(grid.centre(spot), target))))
