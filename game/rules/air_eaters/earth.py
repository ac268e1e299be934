"""What the rules ask of the map, worked out once."""

from functools import cached_property
from typing import Any

from game.board import BadInput
from game.engine import Setup
from game.rules.air_eaters.schema import Environment

ORBIT, ABOARD = "orbit", "mothership"
"""The In Orbit and On Mothership boxes."""
SPACE = (ORBIT, ABOARD)
_BOXES_IN_A_SENTENCE = {ORBIT: "orbit", ABOARD: "the Mothership"}
MOST_INDUSTRY = 1000


class Places(tuple[str, ...]):
    """A long list of targets, quick to search."""

    @cached_property
    def _members(self) -> frozenset[str]:
        return frozenset(self)

    def __contains__(self, place: object) -> bool:
        return place in self._members


class Earth:
    def __init__(self, setup: Setup) -> None:
        self._board = board = setup.board
        cells = board.cells.values()
        self.hexes = tuple(board.cells)
        self.names = {place: board.name(place) for place in board.neighbors} | _BOXES_IN_A_SENTENCE
        self.hexes_and = {box: Places((*self.hexes, box)) for box in SPACE}
        self.land_hexes = Places(cell.id for cell in cells if cell.terrain != "sea")
        self.land = frozenset(self.land_hexes)
        """All or part land."""
        self.orbit_and_land = Places((ORBIT, *self.land_hexes))
        self.all_land = frozenset(cell.id for cell in cells if cell.terrain == "land")
        self.lakes = frozenset(self._values("lake"))
        self.sea_hexes = Places(name for name in self.hexes if name not in self.all_land and name not in self.lakes)
        """Where submarines can go."""
        self.antarctica = frozenset(self._values("antarctica")) & self.land
        self.industry = {name: int(value) for name, value in self._values("industry").items()}
        self._industry_from: dict[str, dict[str, int]] = {}
        self.total_industry = sum(self.industry.values())
        if self.total_industry > MOST_INDUSTRY:
            raise BadInput(f"The map '{board.data.name}' has more than {MOST_INDUSTRY:,} IU.")
        self.oil = {name: int(value) for name, value in self._values("oil").items()}
        self.areas = {
            cell.id: tuple(str(area) for name in ("area", "also_area") if (area := cell.properties.get(name)))
            for cell in cells
        }
        edges = self._values("edge")
        self.crawls = {
            cell.id: (*cell.neighbors, *(name for name in edges if self._over_the_pole(edges, cell.id, name)))
            for cell in cells
        }
        self.marches = {
            place: tuple(to for to in board.neighbors[place] if to in self.land and not self.water_between(place, to))
            for place in self.hexes
        }

    def _values(self, name: str) -> dict[str, Any]:
        return {cell.id: value for cell in self._board.cells.values() if (value := cell.properties.get(name))}

    def _over_the_pole(self, edges: dict[str, Any], origin: str, other: str) -> bool:
        return edges.get(origin) == edges[other] and other != origin and other not in self._board.neighbors[origin]

    def environment(self, place: str) -> Environment:
        return "orbital" if place == ORBIT else "land" if place in self.land else "underwater"

    def industry_from(self, origin: str) -> dict[str, int]:
        """The distance to each industrial hex, nearest first."""
        if origin not in self._industry_from:
            steps = {place: self._board.distance(place, origin) for place in self.industry}
            self._industry_from[origin] = dict(sorted(steps.items(), key=lambda item: item[1]))
        return self._industry_from[origin]

    def water_between(self, one: str, other: str) -> str:
        """`sea` or `lake` where two hexes share a side that is all water; otherwise empty."""
        if other not in self._board.neighbors[one]:
            return ""
        return str(self._board.side(one, other).get("water", "" if one in self.land and other in self.land else "sea"))
