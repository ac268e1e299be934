"""15.5 to 15.7: the kinds of storm, the hexes that they cover, and what they do there."""

from collections.abc import Mapping

from game.rules.cerberus.routes import Going
from game.rules.cerberus.state import Storm
from game.rules.cerberus.table import CerberusTable

TITLES = {"front": "cold front", "tropical": "tropical storm"}


def new_storm(t: CerberusTable, number: int) -> Storm:
    """What forms in a numbered storm hex, in this game's season."""
    planet, season = t.planet, t.ruleset.seasons[str(t.options["season"])]
    at = planet.storm_hexes[number]
    if planet.row[at] > t.ruleset.equator:
        season = t.ruleset.seasons[season.opposite]
    if number in t.ruleset.weather.front_hexes:
        return Storm("front", at, planet.heading(at), season.front, new=True)
    return Storm("tropical", at, planet.heading(at), season.tropical, new=True)


class Sky:
    """What one arrangement of storms does to the map."""

    def __init__(self, t: CerberusTable) -> None:
        most = t.ruleset.weather.most
        self.storms = t.data.storms.copy()
        self.levels: dict[str, int] = {}
        for storm in t.data.storms:
            for at, level in (_front if storm.kind == "front" else _tropical)(t, storm).items():
                if level > 0:
                    self.levels[at] = min(self.levels.get(at, 0) + level, most)
        self.severe = frozenset(at for at, level in self.levels.items() if level >= most)
        fair = t.planet.going
        costs = {at: fair.costs[at] + level for at, level in self.levels.items()}
        self.going = Going(fair.grid, {**fair.costs, **costs})
        self.stormy_area, self.severe_area = fair.grid.area(self.levels), fair.grid.area(self.severe)
        self.calm_area = ~self.severe_area


def sky(t: CerberusTable) -> Sky:
    """Storms change once a turn, so only the latest is kept. It is checked, since all games of a set-up share it."""
    known: Sky | None = t.setup.memo.get(Sky)
    if known is None or known.storms != t.data.storms:
        known = t.setup.memo[Sky] = Sky(t)
    return known


def intensities(t: CerberusTable) -> Mapping[str, int]:
    """The weather in every hex that has any."""
    return sky(t).levels


def is_severe(t: CerberusTable, at: str | None) -> bool:
    return bool(t.data.storms) and at in sky(t).severe


def _front(t: CerberusTable, storm: Storm) -> dict[str, int]:
    planet, figures = t.planet, t.ruleset.weather
    levels = {storm.at: storm.intensity}
    for eastward in (False, True):
        at = storm.at
        for _ in range(figures.front_wing):
            at = planet.beside(at, eastward)
            levels[at] = storm.intensity
    if not storm.new:
        rear = planet.nearest_in_row(storm.at, planet.row[storm.at] - storm.heading, figures.front_rear)
        levels |= dict.fromkeys(rear, storm.intensity - 1)
    return levels


def _tropical(t: CerberusTable, storm: Storm) -> dict[str, int]:
    away = t.board.distances(storm.at)
    levels = {at: storm.intensity + 1 - away[at] for at in t.board.within(storm.at, storm.intensity)}
    return levels | {storm.at: t.ruleset.weather.eye}
