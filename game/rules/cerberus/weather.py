"""15.3, 15.8 and 15.9: storms move, and new ones form."""

from msgspec import structs

from game.engine import span
from game.rules.cerberus.lookups import INTENSITY, NEW_STORMS, STORM_MOVES
from game.rules.cerberus.schema import StormMove
from game.rules.cerberus.sky import TITLES, new_storm
from game.rules.cerberus.state import Storm
from game.rules.cerberus.table import CerberusTable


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
    reading = (STORM_MOVES, str(die), TITLES[storm.kind].capitalize())
    if gone or intensity <= 0:
        t.outcome(f"It blows itself out in {at}.", reading)
        return None
    t.outcome("It stays." if at == storm.at else f"To {at}, at intensity {intensity}.", reading)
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
    storm = new_storm(t, number)
    t.data.storms.append(storm)
    t.outcome(f"A {TITLES[storm.kind]} of intensity {storm.intensity} in {at}.", (NEW_STORMS, str(number), INTENSITY))
