"""15.0 Weather."""

from collections.abc import Mapping

from msgspec import structs

from game.engine import span
from game.rules.cerberus.schema import StormMove
from game.rules.cerberus.state import Storm
from game.rules.cerberus.table import CerberusTable

TITLES = {"front": "cold front", "tropical": "tropical storm"}


class Sky:
    """What one arrangement of storms does to the map."""

    def __init__(self, t: CerberusTable) -> None:
        most = t.ruleset.weather.most
        self.levels: dict[str, int] = {}
        for storm in t.data.storms:
            for at, level in (_front if storm.kind == "front" else _tropical)(t, storm).items():
                if level > 0:
                    self.levels[at] = min(self.levels.get(at, 0) + level, most)
        self.severe = frozenset(at for at, level in self.levels.items() if level >= most)
        self.exits = dict(t.planet.exits)
        """From each hex, its neighbours and what they cost to enter."""
        for near in {near for at in self.levels for near in t.board.neighbors[at]}:
            self.exits[near] = tuple((to, cost + self.levels.get(to, 0)) for to, cost in self.exits[near])


def _skies(_: CerberusTable) -> dict[tuple[Storm, ...], Sky]:
    return {}


def sky(t: CerberusTable) -> Sky:
    known, storms = t.fixed(_skies), tuple(t.data.storms)
    if storms not in known:
        known.clear()  # Storms change once a turn, so only the latest is worth keeping.
        known[storms] = Sky(t)
    return known[storms]


def intensities(t: CerberusTable) -> Mapping[str, int]:
    """The weather in every hex that has any."""
    return sky(t).levels


def is_severe(t: CerberusTable, at: str | None) -> bool:
    return at in sky(t).severe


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


def weather_segment(t: CerberusTable) -> None:
    moved = [_move(t, storm) for storm in t.data.storms]
    t.data.storms = _merged(t, [storm for storm in moved if storm])
    _generate(t)


def _move(t: CerberusTable, storm: Storm) -> Storm | None:
    figures, planet = t.ruleset.weather, t.planet
    die = t.roll(f"The {TITLES[storm.kind]} in {storm.at} moves", "15.8", at=storm.at)
    move = (figures.front_moves if storm.kind == "front" else figures.tropical_moves)[die]
    at = _destination(t, storm, move)
    intensity = min(storm.intensity + _change(t, at), figures.most) if move.varies else storm.intensity
    if storm.kind == "front":
        gone = planet.latitude[at] <= figures.front_ends_within
    else:
        gone = planet.latitude[at] > figures.tropical_ends_beyond
    if gone or intensity <= 0:
        t.outcome(f"It blows itself out in {at}.")
        return None
    t.outcome("It stays." if at == storm.at else f"To {at}, at intensity {intensity}.")
    return structs.replace(storm, at=at, intensity=intensity, new=False)


def _destination(t: CerberusTable, storm: Storm, move: StormMove) -> str:
    if move.to == "stay":
        return storm.at
    eastward = move.to.endswith("east")
    if move.to.startswith("ahead"):
        return t.planet.ahead(storm.at, storm.heading, eastward)
    return t.planet.beside(storm.at, eastward)


def _change(t: CerberusTable, at: str) -> int:
    if (change := t.planet.terrain[at].storm_change) is not None:
        return change
    return t.ruleset.weather.over_continent if at in t.planet.continent else t.ruleset.weather.over_sea


def _merged(t: CerberusTable, storms: list[Storm]) -> list[Storm]:
    kept: list[Storm] = []
    for storm in storms:
        older = next((other for other in kept if other.at == storm.at and other.kind == storm.kind == "front"), None)
        if older:
            intensity = min(older.intensity + storm.intensity, t.ruleset.weather.most)
            kept[kept.index(older)] = structs.replace(older, intensity=intensity)
            t.log(f"Two cold fronts merge at intensity {intensity}", "15.74", at=storm.at)
        else:
            kept.append(storm)
    return kept


def _generate(t: CerberusTable) -> None:
    figures, planet = t.ruleset.weather, t.planet
    if len(t.data.storms) >= figures.markers:
        return
    if t.roll("Does a storm form?", "15.91", needs=span(figures.forms_on)) > figures.forms_on:
        t.outcome("No.")
        return
    number = t.roll("Where the storm forms", "15.91")
    at = planet.storm_hexes.get(number)
    if not at or any(t.board.distance(at, storm.at) <= figures.clearance for storm in t.data.storms):
        t.outcome(f"Storm hex {number} is not clear of other storms, so none forms.")
        return
    season = t.ruleset.seasons[str(t.options["season"])]
    if planet.row[at] > t.ruleset.equator:
        season = t.ruleset.seasons[season.opposite]
    if number in figures.front_hexes:
        storm = Storm("front", at, planet.heading(at), season.front, new=True)
    else:
        storm = Storm("tropical", at, planet.heading(at), season.tropical, new=True)
    t.data.storms.append(storm)
    t.outcome(f"A {TITLES[storm.kind]} of intensity {storm.intensity} in {at}.")
