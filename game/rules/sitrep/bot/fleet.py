"""The Noncombat Move at sea: ferrying troops that are cut off, and keeping the fleet together."""

from game.rules.sitrep.bot.muster import Muster, Party, boarding, move
from game.rules.sitrep.bot.survey import FAR, Survey
from game.rules.sitrep.state import Unit

_EXPOSED = 0.6
"""The fleet keeps out of a sea where the enemy would have this chance."""
_SAILING = 2
"""Zones of marching that a zone of sailing is counted as, since the ship must come back."""


def home_sea(survey: Survey) -> str | None:
    """The safest beside the capital; or, for a power with none, where its dearest ship is."""
    t = survey.t
    ships = sorted((unit for unit in survey.units if t.kind(unit).domain == "sea"), key=survey.troop)
    seas = [sea for sea in t.seas_by(survey.capital) if not survey.hostile(sea)] or [s.place for s in ships[-1:]]

    def merit(sea: str) -> tuple[bool, int]:
        fleet = [survey.troop(ship) for ship in ships if sea == ship.at or sea in t.seas_by(ship.place)]
        away = sum(t.board.distances(sea).get(prize, FAR) for prize in survey.prizes)
        return survey.risk(sea, fleet).wins > _EXPOSED, away

    return min(seas, key=merit, default=None)


def _toward(muster: Muster, ship: Unit, goal: str) -> str:
    steps = muster.survey.voyages(goal)
    return min((ship.place, *muster.routes(ship)), key=lambda sea: steps.get(sea, FAR))


def _beachhead(survey: Survey, ship: Unit) -> tuple[str, str] | None:
    """The coast to which it should bring troops, and the sea beside it."""
    t = survey.t
    costs = {
        (land, sea): steps * _SAILING + survey.from_front(land)
        for sea, steps in survey.voyages(ship.place).items()
        if not survey.hostile(sea)
        for land in t.lands_by(sea)
        if not (survey.hostile(land) or survey.cut_off(land))
    }
    return min(costs, key=costs.__getitem__, default=None)


def ferry(muster: Muster) -> None:
    t, survey = muster.t, muster.survey
    for unit in survey.units:
        if unit.aboard and (beach := t.pieces[unit.aboard].beach):
            muster.orders.append(move(unit, beach))
    for ship in muster.ferries():
        waiting = [unit.place for unit in muster.of("land") if survey.cut_off(unit.place)]
        if not ((waiting or t.riders(ship)) and (beachhead := _beachhead(survey, ship))):
            continue
        land, sea = beachhead
        if party := muster.voyage(ship, land, cut_off=True):
            muster.send(party, land)
        elif cargo := muster.cargo(ship, [zone for zone in t.lands_by(ship.place) if zone in waiting]):
            stop = _toward(muster, ship, sea)
            muster.send(Party(cargo, [*boarding(cargo, ship), move(ship, stop)], ship, stop), land)
        elif ports := [port for zone in waiting for port in t.seas_by(zone)]:
            steps = survey.voyages(ship.place)
            muster.station(ship, _toward(muster, ship, min(ports, key=lambda port: steps.get(port, FAR))))


def gather(muster: Muster) -> None:
    """The fleet covers its transports if it can do so safely, and otherwise makes for home."""
    t, survey = muster.t, muster.survey
    # An aircraft that is still free found no field, and needs its carrier.
    ships = [ship for ship in muster.of("sea") if not (t.kind(ship).deck and muster.of("air"))]
    if not (ships and (home := home_sea(survey))):
        return

    def can_cover(sea: str) -> bool:
        cover = [survey.troop(ship) for ship in ships if sea == ship.at or sea in muster.routes(ship)]
        return bool(cover) and survey.risk(sea, [*muster.garrison(sea, muster.free), *cover]).wins < _EXPOSED

    busy = [unit.place for unit in survey.units if t.kind(unit).domain == "sea" and unit.done]
    busy += [sea for sea, units in muster.arriving.items() if units and t.is_sea(sea)]
    stations = (*busy, home, ships[-1].place, *muster.routes(ships[-1]))
    station = next(filter(can_cover, stations), home)
    for ship in ships:
        muster.station(ship, _toward(muster, ship, station))
