"""The board as rules see it: places, what touches what, and how far apart they are."""

from collections.abc import Mapping

from game.board.model import Box, Cell, MapData, Property, Region
from game.board.paths import steps_from

MOST_DISTANCES_KEPT = 600_000
"""About 20 MB. Keeping them all would take memory as the square of the map's size."""
_PLAIN_SIDE: Mapping[str, Property] = {}


class Board:
    """A map's places (cells, regions and boxes, which share one set of ids) as a graph."""

    def __init__(self, data: MapData) -> None:
        self.data = data
        self.cells: Mapping[str, Cell] = {cell.id: cell for cell in data.cells}
        self.regions: Mapping[str, Region] = {region.id: region for region in data.regions}
        self.boxes: Mapping[str, Box] = {box.id: box for box in data.boxes}
        neighbors = {cell.id: cell.neighbors for cell in data.cells}
        neighbors |= {region.id: region.neighbors for region in data.regions} | dict.fromkeys(self.boxes, ())
        self.neighbors: Mapping[str, tuple[str, ...]] = neighbors
        self._sides = {pair: side.properties for side in data.hexsides for pair in (side.cells, side.cells[::-1])}
        self._distances: dict[str, dict[str, int]] = {}
        self._distances_kept = 0

    def __contains__(self, place: str) -> bool:
        return place in self.neighbors

    def side(self, one: str, other: str) -> Mapping[str, Property]:
        """The properties of the hexside between two cells."""
        return self._sides.get((one, other), _PLAIN_SIDE)

    def name(self, place: str) -> str:
        """How the log speaks of a place: `Texas (1118)`, `1323`, `In Orbit`."""
        if cell := self.cells.get(place):
            return f"{cell.name} ({place})" if cell.name else place
        return (self.regions.get(place) or self.boxes[place]).name

    def distances(self, origin: str) -> Mapping[str, int]:
        """Steps to every place that can be reached from `origin`, nearest first."""
        steps = self._distances.get(origin)
        if steps is None:
            if self._distances_kept > MOST_DISTANCES_KEPT:
                self._distances, self._distances_kept = {}, 0
            steps = self._distances[origin] = steps_from((origin,), self.neighbors.__getitem__)
            self._distances_kept += len(steps)
        return steps

    def distance(self, origin: str, destination: str) -> int:
        return self.distances(origin)[destination]

    def within(self, origin: str, radius: int) -> list[str]:
        """The places at most `radius` steps away, `origin` included, nearest first."""
        near = []
        for place, steps in self.distances(origin).items():
            if steps > radius:
                break
            near.append(place)
        return near
