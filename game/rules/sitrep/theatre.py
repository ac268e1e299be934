"""What never changes about a scenario's map: its seas, coasts, capitals and air routes."""

from game.board import Board, Reach, reach
from game.rules.sitrep.schema import SitrepScenario


class Theatre:
    def __init__(self, board: Board, scenario: SitrepScenario) -> None:
        lands, zones = scenario.territories, board.regions
        self.names = {zone: board.name(zone) for zone in zones}
        self.seas = frozenset(zone for zone in zones if zone not in lands)
        self.lands_by = {zone: tuple(each for each in board.neighbors[zone] if each in lands) for zone in zones}
        self.seas_by = {zone: tuple(each for each in board.neighbors[zone] if each in self.seas) for zone in zones}
        self.capitals = {territory.owner: zone for zone, territory in lands.items() if territory.capital}
        self.objectives = [zone for zone, territory in lands.items() if territory.objective]
        self._neighbors = board.neighbors
        self._flights: dict[str, Reach] = {}

    def flight_path(self, origin: str, zone: str) -> tuple[str, ...]:
        if origin not in self._flights:
            beside = self._neighbors
            self._flights[origin] = reach(origin, len(beside), lambda place: ((each, 1) for each in beside[place]))
        return self._flights[origin].path(zone)
