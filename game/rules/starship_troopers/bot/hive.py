"""The Arachnids in play: Engineers shadow the enemy, and a brood comes up when it has somebody to fall on."""

from msgspec import structs

from game.engine import Action
from game.rules.starship_troopers.bot.fighting import in_view, prize, shelling
from game.rules.starship_troopers.bot.march import March
from game.rules.starship_troopers.bot.survey import (
    Plan,
    Survey,
    gap,
    goals,
    holds_cities,
    nearest,
    scores_perimeter,
    stacks,
    turns_left,
)
from game.rules.starship_troopers.gas import chokes
from game.rules.starship_troopers.perimeter import in_perimeter
from game.rules.starship_troopers.routes import Routes
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.surfacing import own_breaches
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.tunnels import passages
from game.rules.starship_troopers.words import ARACHNID, BROOD, TERRAN

WORTH_A_SHOT = 2.5
"""The expected gain for which a Heavy Weapon shows itself."""
WORTH_A_CHARGE = 3
RASH_TURNS = 2
"""So near the end, any gain will do."""
PERIMETER_PRESENCE = 10
"""Units to keep inside a perimeter that scores."""
SCENT = (1.0, 0.8, 0.35, 0.2, 0.12, 0.08, 0.05)
"""How much an enemy so many hexes off draws an Engineer."""
CHASE = 3


def _prey(t: Field, place: str, radius: int) -> float:
    enemies = stacks(t, TERRAN)
    return sum(prize(t, unit) for near in t.compass.within(place, radius) for unit in enemies.get(near, ()))


def detonate(s: Survey) -> Plan:
    t = s.t
    for charge in t.on_map("charge"):
        radius = len(t.weapons[charge.type].rings)
        if _prey(t, charge.place, radius) >= WORTH_A_CHARGE and gap(t, charge.place, stacks(t, ARACHNID)) > radius:
            yield Action("detonate", charge.id)


def erupt(s: Survey) -> Plan:
    yield from detonate(s)
    t = s.t
    intruded = list(dict.fromkeys(unit.place for unit in t.on_map("trooper", "prisoner") if unit.below))
    for warrior in t.on_map("warrior", seat=ARACHNID) if intruded else ():
        yield from s.first(Action("ambush", warrior.id, place) for place in intruded)
    for engineer in t.on_map("engineer"):
        yield from s.first(Action("repair", engineer.id, place) for place in t.data.burrows[engineer.place].links)
    for brain in t.on_map("brain"):
        yield from _bring_up(s, brain.group)
    for unit in t.on_map("warrior", "gun", seat=ARACHNID) if not scores_perimeter(t) else ():
        if not unit.below and gap(t, unit.place, stacks(t, TERRAN)) > max(t.kind(unit).range, 1):
            yield Action("retreat", unit.id)
    for engineer in t.on_map("engineer") if t.teaches(5) else ():
        yield from _dig(s, t, engineer)


def _dig(s: Survey, t: Field, engineer: Unit) -> Plan:
    """Toward an enemy whom the tunnels do not reach yet."""
    origin, longest = engineer.place, t.ruleset.hive.longest_dig
    if (enemy := nearest(t, origin, stacks(t, TERRAN))) and 1 < (away := t.compass.distance(origin, enemy)) < len(
        SCENT
    ):
        ends = [
            place for place in t.compass.within(origin, longest) if t.compass.distance(place, enemy) <= away - longest
        ]
        yield from s.first(Action("dig", engineer.id, place) for place in ends)


def _ways_out(s: Survey, unit: Unit) -> list[str]:
    """Its Brain's breaches, and the one that could be made now, as far as the unit gets there alive."""
    t = s.t
    engineers = [each for each in t.on_map("engineer") if each.group == unit.group]
    exits = own_breaches(t, unit.group) + [each.place for each in engineers if s.may(Action("breach", each.id))]
    ways = passages(t, unit)
    clear = [place for place in exits if place in ways and place not in t.data.radiation]
    return [place for place in clear if not chokes(t, unit, ways.path(place))]


def _steps_from(t: Field, unit: Unit, place: str) -> list[str]:
    return list(Routes(t, structs.replace(unit, at=place, below=False)).everywhere().cost)


def _come_up(s: Survey, units: list[Unit], place: str) -> Plan:
    t = s.t
    if place not in t.data.breaches:
        yield from s.first(Action("breach", engineer.id) for engineer in t.here(place, "engineer"))
    ours, limit = stacks(t, ARACHNID), t.figures.stacking[ARACHNID]
    room = sum(limit - len(ours.get(near, ())) for near in _steps_from(t, units[0], place))
    for unit in units[: max(room, 0)]:
        yield Action("surface", unit.id, place)


def _bring_up(s: Survey, letter: str) -> Plan:
    t = s.t
    waiting = [u for u in t.on_map(*BROOD, seat=ARACHNID) if u.group == letter and u.below and t.is_functional(u)]
    warriors, workers, guns = ([unit for unit in waiting if t.role(unit) == role] for role in BROOD)
    if goals(t).all_neutralised:
        # While one Warrior stays at home, its Brain is not neutralised.
        warriors = warriors[1:]
    assault = None
    if warriors:
        gains = {
            place: sum(_prey(t, near, 0) for near in _steps_from(t, warriors[0], place))
            for place in _ways_out(s, warriors[0])
            if _prey(t, place, 1)
        }
        if gains and max(gains.values()) > 1:
            assault = max(gains, key=gains.__getitem__)
            yield from _come_up(s, warriors, assault)
    for gun in guns:
        kind = t.kind(gun)
        gains = {
            place: max(
                (shelling(t, to, kind.attack, ARACHNID) for to in in_view(t, place, kind.range, ARACHNID)), default=0
            )
            for place in _ways_out(s, gun)
        }
        least = 0 if assault or turns_left(t) < RASH_TURNS or holds_cities(t) else WORTH_A_SHOT
        if gains and max(gains.values()) > least:
            yield from _come_up(s, [gun], max(gains, key=gains.__getitem__))
    if scores_perimeter(t):
        yield from _break_perimeter(s, workers or warriors * (not assault))
    elif assault and workers and not holds_cities(t):
        # Face-down, they draw blows meant for the Warriors.
        yield from _come_up(s, workers, assault)


def _break_perimeter(s: Survey, units: list[Unit]) -> Plan:
    t, enemies = s.t, stacks(s.t, TERRAN)
    inside = [
        u for place, stack in stacks(t, ARACHNID).items() if in_perimeter(t, place) for u in stack if not u.stunned
    ]
    out_of_reach = any(gap(t, unit.place, enemies) > len(SCENT) + 1 for unit in inside)
    exits = [place for place in _ways_out(s, units[0]) if in_perimeter(t, place)] if units else []
    if exits and not out_of_reach and len(inside) < PERIMETER_PRESENCE:
        yield from _come_up(s, units, max(exits, key=lambda place: gap(t, place, enemies)))


def move(s: Survey) -> Plan:
    t = s.t
    fallen = [unit for unit in t.on_map("trooper") if unit.damage == "WIA"]
    for casualty in fallen if t.terms.must_retrieve else ():
        yield from s.first(Action("seize", unit.id, casualty.id) for unit in t.here(casualty.at, "worker", "warrior"))
    march = March(s)
    t, enemies = march.t, stacks(march.t, TERRAN)
    for unit in march.units(*BROOD):
        if t.cargo(unit) and (breach := nearest(t, unit.place, t.data.breaches)):
            yield from march.go(unit, breach, caution=0)
    yield from march.strike(march.units("warrior"))
    for unit in march.units("warrior", "worker", "gun"):
        origin = unit.place
        enemy = nearest(t, origin, enemies)
        if scores_perimeter(t) and not in_perimeter(t, origin):
            yield from march.go(unit, t.data.perimeter, caution=0)
        elif t.role(unit) == "warrior" and enemy and (holds_cities(t) or t.compass.distance(origin, enemy) <= CHASE):
            yield from march.go(unit, enemy, caution=0)
        else:
            yield from march.go(unit, origin, within=t.kind(unit).move)
    yield from _post_engineers(s, t)


def _post_engineers(s: Survey, t: Field) -> Plan:
    scent: dict[str, float] = {}
    for place in stacks(t, TERRAN):
        prey = _prey(t, place, 0)
        for near in filter(t.data.burrows.__contains__, t.compass.within(place, len(SCENT) - 1)):
            scent[near] = scent.get(near, 0) + prey * SCENT[t.compass.distance(place, near)]
    works = [unit.place for unit in t.on_map("combat-engineer")]

    def appeal(place: str) -> tuple[float, ...]:
        burrows = t.data.burrows
        damaged = any(burrows[link].collapsed and not t.is_gassed(link) for link in burrows[place].links)
        scoring = scores_perimeter(t) and in_perimeter(t, place)
        return place not in works, damaged, scoring, place not in t.data.breaches, scent.get(place, 0)

    for engineer in t.on_map("engineer"):
        ways, cell = passages(t, engineer), t.cell_of(engineer.group)
        safe = [place for place in ways.cost if not chokes(t, engineer, ways.path(place))]
        # A breach beside the cell would let gas in on the Brain.
        if posts := [place for place in safe if cell not in t.data.burrows[place].links]:
            yield Action("crawl", engineer.id, max(posts, key=appeal))
