"""The Terran move and jump. The pressing errands are handed out first; whoever is left fights or takes up a post."""

from itertools import cycle

from game.engine import Action
from game.rules.starship_troopers.boats import LIFTS
from game.rules.starship_troopers.bot import caving, evacuation, sappers
from game.rules.starship_troopers.bot.arrival import objective
from game.rules.starship_troopers.bot.intelligence import raid_sites, tunnel_chances
from game.rules.starship_troopers.bot.march import March, is_urgent
from game.rules.starship_troopers.bot.survey import (
    Plan,
    Survey,
    closest,
    gap,
    grid,
    holds_cities,
    nearest,
    scores_perimeter,
    stacks,
    turns_left,
    worth,
)
from game.rules.starship_troopers.movement_points import is_jumping
from game.rules.starship_troopers.perimeter import in_perimeter
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import HUMANOID, TERRAN

PRECIOUS = 10
"""A trooper whose wounding gives away this many points keeps out of the fighting."""
RAID_CAUTION = 0.3
SIDE_TRIP = 3
"""Raiders turn aside only for enemies this near their objective."""
STAND_OFF = 4
ESCORT = 5
HUNT = 12
SALLY = 3
LAST_TURNS = 2


def move(s: Survey) -> Plan:
    if not is_jumping(s.t):
        yield from evacuation.lift_wounded(s)
        yield from caving.explore(s)
    yield from _drop_munitions(s)
    march = March(s)
    t, errands = march.t, sappers.errands(s)
    shafts = {errand.at: 1 for errand in errands.values() if errand.task == "shaft"}
    parties = shafts | caving.entrances(s)
    chances = tunnel_chances(s) if sappers.has_use_for_soundings(t) else None
    sites = raid_sites(s)
    if t.terms.must_retrieve and not is_jumping(t):
        yield from _cover_withdrawal(march)
    yield from evacuation.evacuate(march)
    if not is_jumping(t):
        yield from sappers.travel(march, errands)
    for place, needed in parties.items():
        for unit in closest(t, place, march.units("trooper"))[:needed]:
            yield from march.go(unit, place, caution=0)
    if t.alien == HUMANOID:
        yield from _raid(march, sites)
    elif holds_cities(t):
        yield from _hold_cities(march)
    else:
        yield from _hunt(march, chances, _landings(t) + [errand.at for errand in errands.values() if errand.task])


def _landings(t: Field) -> list[str]:
    """Where engineers are about to get out of a boat."""
    flights = [flight for name, flight in t.data.flights.items() if t.terms.boats[name].lands]
    return [flight.at for flight in flights if flight.turn - 1 <= t.turn <= flight.turn + LIFTS]


def _cover_withdrawal(march: March) -> Plan:
    """Guns and captors come before the wounded, and so does any enemy near the boat."""
    t, pickup = march.t, evacuation.next_pickup(march.t)
    urgent = [place for place, units in stacks(t, t.alien).items() if any(is_urgent(t, each) for each in units)]

    def allowed(unit: Unit, place: str) -> bool:
        if pickup and evacuation.must_leave(t, unit, pickup):
            return t.compass.distance(place, pickup.at) <= min(pickup.turns * t.kind(unit).move, HUNT)
        return place in urgent

    yield from march.strike(march.units("trooper"), allowed)


def _drop_munitions(s: Survey) -> Plan:
    """Gas goes down breaches; a charge is left on a breach, or among the enemy as the trooper jumps clear."""
    t = s.t
    gassed, mined = list(t.data.gas), [each.at for each in t.on_map("munition")]
    for unit in t.on_map("trooper"):
        place = unit.place
        breach = place in t.data.breaches
        if "gas" in unit.gear and breach and place not in gassed:
            gassed.append(place)
            yield Action("plant", unit.id, "gas")
        useful = place not in mined and (breach or (is_jumping(t) and place in stacks(t, t.alien)))
        charges = (Action("plant", unit.id, item) for item in ("dap", "dar") if item in unit.gear)
        if useful and (yield from s.first(charges)):
            mined.append(place)


def _share_out(t: Field, units: list[Unit], sites: dict[str, int]) -> dict[str, str]:
    """Each site gets its share of the troopers, by the counters in it, from those nearest to it."""
    total = sum(sites.values()) + len(sites)
    wanted = {place: max(round(len(units) * (count + 1) / total), 1) for place, count in sites.items()}
    posts: dict[str, str] = {}
    for _, name, place in sorted((t.compass.distance(u.place, place), u.id, place) for u in units for place in sites):
        if name not in posts and wanted[place]:
            posts[name] = place
            wanted[place] -= 1
    return {unit.id: posts.get(unit.id) or nearest(t, unit.place, sites) or unit.place for unit in units}


def _raid(march: March, sites: dict[str, int]) -> Plan:
    t, enemies = march.t, stacks(march.t, HUMANOID)
    for site in t.on_map("installation"):
        # It falls to a trooper who stays a whole turn, once its guards are gone.
        for unit in [unit for unit in t.here(site.at, "trooper") if unit.id in march.free][:1]:
            march.hold(unit)
    sites = {place: count for place, count in sites.items() if count or not t.holds(TERRAN, place)}
    raiders = [unit for unit in march.units("trooper") if worth(t, unit).wia < PRECIOUS]
    posts = _share_out(t, raiders, sites)
    if not is_jumping(t):
        for unit in raiders:
            if posts[unit.id] in sites and march.reaches(unit, posts[unit.id]):
                yield from march.send(unit, [posts[unit.id]])
        yield from march.strike(raiders, lambda unit, to: not sites or gap(t, to, [posts[unit.id]]) <= SIDE_TRIP)
    for unit in march.units("trooper"):
        if unit.id in posts and sites:
            defended = is_jumping(t) and posts[unit.id] in enemies
            yield from march.go(unit, posts[unit.id], SIDE_TRIP * defended, RAID_CAUTION)
        else:
            yield from march.go(unit, unit.place, HUNT)


def _hold_cities(march: March) -> Plan:
    t = march.t
    reach = SALLY if turns_left(t) >= LAST_TURNS else 0
    if not is_jumping(t):
        yield from march.strike(march.units("trooper"), lambda _, place: gap(t, place, t.cities) <= reach)
        yield from march.strike(
            march.units("warrior"), lambda _, place: t.terrain(place).urban and not t.here(place, "trooper")
        )
    for unit in march.units("warrior", "gun", "trooper"):
        theirs = ("warrior", "gun") if t.race(unit) == TERRAN else ("trooper", "combat-engineer", "air-car")
        homes = [place for place in t.cities if not t.here(place, *theirs)] or list(t.cities)
        home = min(
            homes,
            key=lambda place: (
                gap(t, place, [unit.place]) / 2
                + march.danger.get(place, 0) / 2
                + march.crowd[place]
                - (place == unit.at)
                if reach and t.race(unit) == TERRAN
                else gap(t, place, [unit.place])
            ),
        )
        yield from march.go(unit, home, caution=RAID_CAUTION * bool(reach and t.race(unit) == TERRAN))


def _hunt(march: March, chances: dict[str, float] | None, works: list[str]) -> Plan:
    """Kill what comes up, gas the breaches, listen for tunnels, and guard the engineers or the perimeter."""
    t, enemies = march.t, list(stacks(march.t, march.t.alien))
    if scores_perimeter(t):
        enemies = [place for place in enemies if in_perimeter(t, place)]
    if chances is not None:
        yield from _prospect(march, chances)
    if not is_jumping(t):
        yield from march.strike(march.units("trooper"))
    for breach in [place for place in t.data.breaches if place not in t.data.gas and place not in enemies]:
        for unit in closest(t, breach, (unit for unit in march.units("trooper") if "gas" in unit.gear))[:1]:
            if march.reaches(unit, breach) and not is_jumping(t):
                yield from march.send(unit, [breach])
    posts = [place for place in t.fixed(grid) if in_perimeter(t, place)] if scores_perimeter(t) else []
    stations = dict(zip((unit.id for unit in t.on_map("trooper")), cycle(posts))) if posts else {}
    pickup = evacuation.next_pickup(t)
    for unit in march.units("trooper"):
        origin = unit.place
        if pickup and worth(t, unit).retrieved:
            yield from march.go(unit, pickup.at, STAND_OFF)
        elif not unit.damage and gap(t, origin, enemies) <= HUNT:
            yield from march.go(unit, nearest(t, origin, enemies) or origin, STAND_OFF)
        elif unit.id in stations:
            yield from march.go(unit, stations[unit.id], ESCORT)
        elif work := nearest(t, origin, works):
            yield from march.go(unit, work, ESCORT)
        else:
            yield from march.go(unit, objective(t), HUNT)


def _prospect(march: March, chances: dict[str, float]) -> Plan:
    """Each listener goes where a tunnel is likeliest but not yet certain, or else to fresh ground."""
    t = march.t
    heard = [each.at for each in t.data.soundings]
    for unit in [unit for unit in march.units("trooper") if "listener" in unit.gear]:
        near = [place for place in march.range_of(unit) if place not in heard and place not in march.danger]
        doubtful = [place for place in near if 0 < chances.get(place, 0) < 1]
        if doubtful or near:
            best = (
                max(doubtful, key=chances.__getitem__)
                if doubtful
                else max(near, key=lambda to: _freshness(t, to, heard))
            )
            heard.append(best)
            yield from march.send(unit, [best])


def _freshness(t: Field, place: str, heard: list[str]) -> float:
    return min(gap(t, place, heard), t.weapons["listener"].range) - t.compass.distance(place, t.scenario.centre) / 4
