"""A wrapping world of named territories and seas, each a connected group of hexes on the real coasts.

world = World(Earth(grid, scale), lands={
    "iberia": Land("Iberia", "ESP PRT", "#a9bb93"),
    "ireland": Land("Ireland", "IRL", "#a9bb93", through=(((-9, 52), (-7, 55)),)),
}, seas={"biscay": Sea("Bay of Biscay", ((-5, 46),))}, channels=[((-7, 36), (-4, 36))])
world.draw(tmx)                                   # terrain, regions, their names, and the coasts
world.join(tmx.layer("joins"), "red-sea", "levant-sea")     # a canal, or a crossing for armies

Places are (longitude, latitude). Land that no territory claims is scenery: its hexes are in no region.
"""

import heapq
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from game.board.model import Point, Property
from game.board.tiled.grid import Grid, Hex
from maps.build.earth import Earth
from maps.build.shapes import ICE, SAND, SEA, hexes, paint_world, repeated, roughened, union
from maps.build.tmx import Layer, MapFile

Line = Sequence[Point]
Bounds = tuple[float, float, float, float]
"""West, south, east and north."""

_LAND_SHARE = 0.42
"""A hex with at least this much land is land."""
_LOOKS = ("#e0504060", "#f0a03060", "#e8e05060", "#60c06060", "#40c0c060", "#5080f060", "#b060e060")


@dataclass(frozen=True)
class Land:
    name: str
    parts: str
    """Codes of countries (`FRA`) and provinces (`US-TX`), with spaces between."""
    color: str = SAND
    within: Bounds | None = None
    """Only what its parts have inside these bounds."""
    through: Sequence[Line] = ()
    """Every hex on these lines is its own: an isthmus, a chain of islands, or a single place."""
    centre: Point | None = None
    """Where its name and counters go, if not in its middle."""
    facts: Mapping[str, Property] = field(default_factory=dict)


@dataclass(frozen=True)
class Sea:
    name: str
    seeds: Sequence[Point]
    """It spreads from these over the water until it meets another sea."""
    centre: Point | None = None
    facts: Mapping[str, Property] = field(default_factory=dict)


def spread(grid: Grid, seeds: Mapping[Hex, str], over: Collection[Hex]) -> dict[Hex, str]:
    """Give each hex to the nearest seed whose own hexes touch it, so that what grows from a seed is connected."""
    owners: dict[Hex, str] = {}
    frontier = [(0.0, spot, spot) for spot in sorted(seeds)]
    while frontier:
        _, spot, seed = heapq.heappop(frontier)
        if grid.wrapped(spot) not in owners:
            owners[grid.wrapped(spot)] = seeds[seed]
            for beyond in grid.around(spot):
                if grid.wrapped(beyond) in over and grid.wrapped(beyond) not in owners:
                    heapq.heappush(frontier, (math.dist(grid.centre(beyond), grid.centre(seed)), beyond, seed))
    return owners


def paint_regions(tmx: MapFile, regions: Mapping[Hex, str], facts: Mapping[str, Mapping[str, Property]]) -> None:
    """Add the tile layer of regions. Raises ValueError for one that has no hex or lies in pieces."""
    for region in facts:
        patches = tmx.grid.patches(spot for spot, owner in regions.items() if owner == region)
        if len(patches) != 1:
            raise ValueError(f"{region} is in {len(patches)} pieces, at the hexes {[patch[0] for patch in patches]}.")
    tiles = {
        region: tmx.tile(_LOOKS[number % len(_LOOKS)], region=region, **facts[region])
        for number, region in enumerate(facts)
    }
    tmx.tile_layer("regions", {spot: tiles[region] for spot, region in regions.items()})


class World:
    """Hexes on the `channels` are water whatever the coasts say. Every region has the properties `name` and `sea`."""

    def __init__(
        self, earth: Earth, lands: Mapping[str, Land], seas: Mapping[str, Sea], channels: Iterable[Line] = ()
    ) -> None:
        self.earth, self.grid, self.lands, self.seas = earth, earth.grid, lands, seas
        self._channels = {spot for line in channels for spot in self.hexes_on(line)}

    def hex_at(self, place: Point) -> Hex:
        return self.grid.locate(self.earth.scale.to_flat(place))

    def hexes_on(self, line: Line) -> list[Hex]:
        """In order, each touching the one before. Longitudes past 180 carry a line over the date line."""
        points = [self.earth.scale.to_flat(place) for place in line]
        spots = [self.grid.locate(points[0])]
        for (x, y), (to_x, to_y) in pairwise(points):
            steps = math.ceil(math.dist((x, y), (to_x, to_y))) or 1
            spots += [self.grid.locate((x + (to_x - x) * n / steps, y + (to_y - y) * n / steps)) for n in range(steps)]
        return list(dict.fromkeys([*spots, self.grid.locate(points[-1])]))

    @cached_property
    def regions(self) -> dict[Hex, str]:
        """The territory or sea of every hex that has one."""
        seeds = {self.hex_at(place): sea for sea in self.seas for place in self.seas[sea].seeds}
        if dry := sorted({sea for spot, sea in seeds.items() if spot in self._land}):
            raise ValueError(f"These seas have a seed on land: {', '.join(dry)}.")
        water = spread(self.grid, seeds, set(self.grid.hexes()) - self._land.keys())
        known = {spot: region for spot, region in (self._land | water).items() if region}
        lakes = set(self.grid.hexes()) - self._land.keys() - water.keys()
        small = {self.grid.wrapped(spot) for lake in self.grid.patches(lakes) if len(lake) < 4 for spot in lake}
        return known | spread(self.grid, {spot: land for spot, land in self._land.items() if land}, small)

    def draw(self, tmx: MapFile) -> None:
        grid = self.grid
        kinds = {spot: "land" if self._is_dry(spot) else "sea" for spot in grid.hexes()}
        tiles = {"sea": tmx.tile(SEA, terrain="sea"), "land": tmx.tile(SAND, terrain="land")}
        tmx.tile_layer("terrain", {spot: tiles[kind] for spot, kind in kinds.items()})
        zones: dict[str, Land | Sea] = {**self.lands, **self.seas}
        facts = {key: {"name": zone.name, "sea": key in self.seas, **zone.facts} for key, zone in zones.items()}
        paint_regions(tmx, self.regions, facts)
        self._paint_coasts(tmx)
        centres = tmx.layer("centres", "#f4f4f4", role="regions")
        for key, zone in zones.items():
            if zone.centre:
                x, y = self.earth.scale.to_flat(zone.centre)
                centres.point((x % grid.size[0], y), key)

    def join(self, layer: Layer, one: str, other: str) -> None:
        """In a `joins` layer, make two regions neighbours by their nearest hexes."""
        width = self.grid.size[0]

        def gap(pair: tuple[Hex, Hex]) -> float:
            (x, y), (to_x, to_y) = map(self.grid.centre, pair)
            return math.hypot(min(abs(x - to_x), width - abs(x - to_x)), y - to_y)

        ends = [sorted(spot for spot, region in self.regions.items() if region == end) for end in (one, other)]
        layer.link(min(((start, end) for start in ends[0] for end in ends[1]), key=gap))

    def _is_dry(self, spot: Hex) -> bool:
        return self.regions[spot] in self.lands if spot in self.regions else spot in self._land

    def _shape(self, land: Land) -> BaseGeometry:
        earth = self.earth
        shape = union((earth.provinces if "-" in code else earth.countries)[code] for code in land.parts.split())
        return shape.intersection(earth.project(shapely.box(*land.within))) if land.within else shape

    @cached_property
    def _land(self) -> dict[Hex, str]:
        """The territory of every land hex, or nothing for scenery."""
        earth, grid = self.earth, self.grid
        shapes = {key: self._shape(land) for key, land in self.lands.items()}
        claimed = union(shapes.values())
        shapes[""] = earth.land.difference(claimed.buffer(grid.side / 3))
        shapely.prepare(list(shapes.values()))
        owners = {}
        for spot in grid.hexes():
            shares = {} if spot in self._channels else earth.shares(spot, shapes)
            if sum(shares.values()) >= _LAND_SHARE:
                owners[spot] = next(iter(shares))
        for key, land in self.lands.items():
            owners |= {spot: key for line in land.through for spot in self.hexes_on(line)}
        # A territory keeps its largest piece. Its scraps go to whatever they touch, and stray islets sink.
        kept = {spot: "" for spot, owner in owners.items() if not owner}
        for key in self.lands:
            patches = grid.patches(spot for spot, owner in owners.items() if owner == key)
            kept |= {grid.wrapped(spot): key for spot in max(patches, key=len, default=[])}
        return spread(grid, kept, owners.keys() - kept.keys())

    def _paint_coasts(self, tmx: MapFile) -> None:
        """The real coasts, cut back from channels and filled out under hexes that were made land."""
        grid, side = self.grid, self.grid.side

        def area(spots: Iterable[Hex]) -> BaseGeometry:
            return repeated(grid, hexes(grid, spots))

        dry = area(filter(self._is_dry, grid.hexes()))
        fringe = roughened(dry.buffer(side * 0.55, quad_segs=3), side / 5)
        core = roughened(dry.buffer(-side * 0.62).buffer(side * 0.2, quad_segs=3), side / 5)
        land = self.earth.land.intersection(fringe).union(core)
        tints = {}
        for number, color in enumerate(dict.fromkeys(land.color for land in self.lands.values()), 1):
            own = {key for key, territory in self.lands.items() if territory.color == color}
            spots = {spot for spot, region in self.regions.items() if region in own}
            shore = area(spots).buffer(side, quad_segs=2).difference(dry)
            tints[f"tint {number}"] = (area(spots).union(shore), color)
        polar = self.earth.joined(["GRL", "ATA"]).buffer(side)
        paint_world(tmx, land, tints | {"ice": (polar, ICE)}, halo=side / 4)
