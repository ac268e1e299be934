"""The Humanoids: a stronghold round the best installations, the rest far apart among decoys, and counter-attacks."""

from collections.abc import Sequence
from itertools import cycle

from game.engine import Action
from game.rules.starship_troopers.bot.march import March
from game.rules.starship_troopers.bot.survey import Plan, Survey, closest, gap, goals, nearest, stacks, worth
from game.rules.starship_troopers.deployment import zone
from game.rules.starship_troopers.edge_entry import south_edge
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import BROOD, HUMANOID, TERRAN

REMOTE_SHARE = 0.3
STRONGHOLD_SHARE = 0.1
"""Of the hexes allowed, those farthest from where the Terrans will come."""
STRONGHOLD_RADIUS = 2
APART = 7
GUARDS = 4
CITY_GUARDS = 6
DECOYS_TOGETHER = 3
REBELS_TOGETHER = 3
SALLY = 5
"""How far from an installation its guards will fight."""


def _settle(s: Survey, unit: Unit, places: Sequence[str]) -> Plan:
    if unit.at not in places:
        yield from s.first(Action("place", unit.id, place) for place in s.shuffled(places))


def deploy(s: Survey) -> Plan:
    t = s.t
    if s.seat == HUMANOID and t.on_map("installation"):
        yield from _fortify(s)
    elif t.cities:
        rebels = [unit for unit in t.on_map("gun", "warrior", seat=s.seat) if t.race(unit) == HUMANOID]
        for unit, place in zip(rebels, cycle(t.cities[: len(rebels) // REBELS_TOGETHER + 1])):
            yield from _settle(s, unit, [place])


def _remotest_first(t: Field, site: Unit) -> list[str]:
    edge = t.fixed(south_edge)
    on_foot = any(force.entry == "edge" for force in t.terms.forces.values())
    start = edge[len(edge) // 2] if on_foot else t.scenario.centre
    allowed = (place for place in zone(t, site) if t.board.cells[place].terrain not in t.scenario.no_installations_in)
    return sorted(allowed, key=lambda place: -t.compass.distance(start, place))


def _fortify(s: Survey) -> Plan:
    t = s.t
    sites = sorted(t.on_map("installation"), key=lambda site: -worth(t, site).dead)
    ground = _remotest_first(t, sites[0])
    remote, inner = ground[: int(len(ground) * REMOTE_SHARE) + 1], (len(sites) + 1) // 2
    yield from _settle(s, sites[0], ground[: int(len(ground) * STRONGHOLD_SHARE) + 1])
    taken = [s.t.now(sites[0]).place]
    stronghold = t.compass.within(taken[0], STRONGHOLD_RADIUS)

    def found(unit: Unit, near: bool) -> Plan:
        inside = [place for place in stronghold if place not in taken]
        yield from _settle(s, unit, inside if near else [place for place in remote if gap(t, place, taken) >= APART])
        taken.append(s.t.now(unit).place)

    for number, site in enumerate(sites[1:], 1):
        yield from found(site, number < inner)
    for strongpoint in t.on_map("strongpoint"):
        yield from found(strongpoint, True)
    posts, forts = taken[: len(sites)], taken[len(sites) :] or taken[:inner]
    decoys = t.on_map("decoy")
    for number, decoy in enumerate(decoys):
        yield from _settle(s, decoy, taken[-1:]) if number % DECOYS_TOGETHER else found(decoy, False)
    guards = posts[:inner] * GUARDS + list(t.cities[:CITY_GUARDS]) * goals(t).cities
    warriors = t.on_map("warrior")
    for units, places in (
        (t.on_map("worker"), posts),
        (t.on_map("gun"), forts),
        (warriors, guards + forts * len(warriors)),
    ):
        for unit, place in zip(units, cycle(places)):
            yield from _settle(s, unit, [place])


def move(s: Survey) -> Plan:
    march = March(s)
    t = march.t
    sites = [site.place for site in t.on_map("installation")]
    for unit in march.units(*BROOD) if goals(t).cities else ():
        if t.terrain(unit.place).urban:
            march.hold(unit)
    for place in sites:
        # One unit in the hex keeps an installation standing.
        able = [unit for unit in closest(t, place, march.units("worker", "warrior")) if march.reaches(unit, place)]
        spare = [unit for unit in able if unit.at == place or unit.at not in sites or march.crowd[unit.place] > 1]
        if spare and (place in stacks(t, TERRAN) or spare[0].at == place):
            yield from march.send(spare[0], [place])
    yield from march.strike(march.units("warrior"), lambda _, place: not sites or gap(t, place, sites) <= SALLY)
    for unit in march.units("warrior", "worker"):
        if not unit.inside and (post := nearest(t, unit.place, sites)):
            yield from march.go(unit, post, caution=0)
