"""The Noncombat Move on land and in the air: hold the objectives, and bring the rest up to the front."""

from collections import defaultdict

from game.engine import Action
from game.rules.sitrep.bot import fleet
from game.rules.sitrep.bot.muster import Muster, Party, boarding
from game.rules.sitrep.bot.survey import FAR, Survey
from game.rules.sitrep.state import Unit

_SAFE = 0.15
"""An objective is reinforced until the enemy's chance of taking it is below this."""
_HOPELESS = 0.85
_EXPOSED = 0.6
"""Troops keep out of a zone where the enemy would have this chance, and a profit."""
_RETHINKS = 3
_AIRFIELD_RISK = 12
"""How many zones farther from the front an aircraft will land, to avoid a field that is sure to fall."""
_COMPANY = 1.5
"""The same, to join a passenger."""


def plan(survey: Survey) -> list[Action]:
    muster = Muster(survey, combat=False)
    _load_launchers(muster)
    for zone in survey.strongholds:
        _hold(muster, zone, [Party([unit], []) for unit in muster.of("land") if unit.at == zone])
    for zone in survey.strongholds:
        _reinforce(muster, zone)
    fleet.ferry(muster)
    _advance(muster)
    _land_aircraft(muster)
    fleet.gather(muster)
    return muster.orders


def _load_launchers(muster: Muster) -> None:
    """Each silo keeps one missile."""
    t = muster.t
    for launcher in muster.of("land"):
        if t.kind(launcher).launches and not t.riders(launcher):
            here = t.at(launcher.at)
            silos = sum(t.kind(each).launches and t.kind(each).domain == "structure" for each in here)
            missiles = [each for each in here if t.kind(each).missile_range and not each.aboard]
            muster.orders += boarding(missiles[silos:], launcher)


def _danger(muster: Muster, zone: str, parties: list[Party]) -> float:
    coming = [muster.survey.troop(unit) for party in parties for unit in party.fighters]
    return muster.survey.risk(zone, [*muster.garrison(zone, muster.free), *coming]).wins


def _hold(muster: Muster, zone: str, parties: list[Party]) -> None:
    for party in parties:
        if _danger(muster, zone, []) < _SAFE:
            return
        muster.send(party, zone)


def _reinforce(muster: Muster, zone: str) -> None:
    t, survey = muster.t, muster.survey
    if _danger(muster, zone, []) < _SAFE:
        return
    planes = [party for party in muster.by_air(zone) if not t.kind(party.fighters[0]).raids]
    parties = [*muster.on_the_surface(zone), *planes]
    if _danger(muster, zone, parties) < _HOPELESS or t.territories[zone].capital or survey.last_round:
        _hold(muster, zone, parties)


def _advance(muster: Muster) -> None:
    t, survey = muster.t, muster.survey
    marchers = [unit for unit in muster.of("land") if not t.kind(unit).trips]
    exposed: dict[str, float] = {}

    def choice(unit: Unit) -> str:
        zones = (unit.place, *muster.routes(unit))
        return min(zones, key=lambda zone: (exposed.get(zone, 0), survey.from_front(zone)))

    for _ in range(_RETHINKS):
        groups: dict[str, list[Unit]] = defaultdict(list)
        for unit in marchers:
            groups[choice(unit)].append(unit)
        known = len(exposed)
        for zone, group in groups.items():
            risk = survey.risk(zone, [*muster.garrison(zone, muster.free), *map(survey.troop, group)])
            if risk.wins > _EXPOSED and risk.profit > 0 and not survey.is_key(zone):
                exposed.setdefault(zone, risk.wins)
        if len(exposed) == known:
            break
    for unit in marchers:
        if t.kind(unit).holds and len(muster.routes(unit).get(zone := choice(unit), ())) > 2:
            muster.send(muster.drive(unit, zone, set()), zone)
    for unit in marchers:
        if unit.id in muster.free:
            muster.station(unit, choice(unit))
    for hovercraft in muster.of("land"):
        _fetch_troops(muster, hovercraft)


def _fetch_troops(muster: Muster, hovercraft: Unit) -> None:
    """An idle Hovercraft waits where it will have something to carry."""
    t = muster.t
    coasts = [zone for zone in muster.routes(hovercraft) if t.is_land(zone) and not muster.survey.hostile(zone)]
    if len(muster.garrison(hovercraft.place, [hovercraft.id])) < 2 and coasts:
        muster.station(hovercraft, max(coasts, key=lambda zone: len(muster.garrison(zone))))


def _land_aircraft(muster: Muster) -> None:
    t, survey = muster.t, muster.survey
    for plane in muster.of("air"):
        riders = [name for hold in t.kind(plane).holds for name in hold.types] * (not t.riders(plane))
        fields = {}
        for zone in t.board.within(plane.place, muster.moves(plane)):
            if t.is_land(zone) and not survey.hostile(zone) and zone not in t.data.taken:
                away = min((t.board.distances(zone).get(prize, FAR) for prize in survey.prizes), default=0)
                fields[zone] = away - _COMPANY * any(unit.type in riders for unit in muster.arriving[zone])
        best, least = "", float("inf")
        for zone in sorted(fields, key=fields.__getitem__):
            if fields[zone] >= least:
                break
            if (cost := fields[zone] + _AIRFIELD_RISK * _danger(muster, zone, [])) < least:
                best, least = zone, cost
        if best:
            muster.station(plane, best)
