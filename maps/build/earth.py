"""Natural Earth's countries and provinces, projected onto a wrapping map.

scale = Scale("miller", grid.size, west=-170, north=80, south=-60)
earth = Earth(grid, scale)
france = earth.countries["FRA"]                   # shapes are in map pixels
owner = earth.shares((12, 5), earth.countries)    # {"FRA": 0.49, "ESP": 0.06, ...}
"""

import json
from collections.abc import Iterable, Mapping
from functools import cached_property

import shapely
from shapely import Polygon
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from game.board.tiled.globe import Scale
from game.board.tiled.grid import Grid, Hex
from maps.build.shapes import moved, polygons, repeated, union
from maps.build.tmx import MAPS

CREDIT = "Made with Natural Earth."


class Earth:
    """Every shape is repeated past the east and west edges, so hexes on the seam need no special care."""

    def __init__(self, grid: Grid, scale: Scale) -> None:
        self.grid = grid
        self.scale = scale

    @cached_property
    def countries(self) -> dict[str, BaseGeometry]:
        """By three-letter code, such as `FRA`."""
        return self._read("natural-earth-110m-countries.geojson", "iso_a3")

    @cached_property
    def provinces(self) -> dict[str, BaseGeometry]:
        """By ISO 3166-2 code, such as `US-TX`. Their coasts are finer than the countries' and do not match them."""
        return self._read("natural-earth-provinces.geojson", "iso_3166_2")

    @cached_property
    def land(self) -> BaseGeometry:
        """All countries as one shape. The Caspian is a hole in it; the Great Lakes are not."""
        return self.joined(self.countries)

    @cached_property
    def great_lakes(self) -> BaseGeometry:
        basin = self.project(shapely.box(-93, 41, -75.5, 49.3))
        water = basin.difference(union(part for part in self.provinces.values() if part.intersects(basin)))
        return union(part for part in polygons(water) if part.area > basin.area / 200)

    def joined(self, codes: Iterable[str]) -> BaseGeometry:
        """Some countries as one shape, with the hairline cracks between them closed."""
        whole = union(self.countries[code] for code in codes)
        return whole.buffer(0.1, join_style="mitre").buffer(-0.1, join_style="mitre")

    def project(self, area: BaseGeometry) -> BaseGeometry:
        """From longitude and latitude to map pixels."""
        return repeated(self.grid, moved(area, self.scale.to_flat))

    def shares(self, spot: Hex, shapes: Mapping[str, BaseGeometry]) -> dict[str, float]:
        """The part of a hex that each shape covers, largest first, leaving out those that miss it."""
        hexagon = Polygon(self.grid.corners(spot))
        found = {key: area.intersection(hexagon).area for key, area in shapes.items() if area.intersects(hexagon)}
        return {key: found[key] / hexagon.area for key in sorted(found, key=lambda key: -found[key])}

    def _read(self, file: str, key: str) -> dict[str, BaseGeometry]:
        features = json.loads((MAPS / "data" / file).read_bytes())["features"]
        return {feature["properties"][key]: self.project(shape(feature["geometry"])) for feature in features}
