"""The specialists: listeners and the Talent find the hive, engineers wreck it or open it, and Air Cars carry them."""

from typing import NamedTuple

from game.engine import Action
from game.rules.starship_troopers.bot.arrival import objective
from game.rules.starship_troopers.bot.evacuation import must_leave, next_pickup, withdraw
from game.rules.starship_troopers.bot.intelligence import CELLS, charted, haven, lookout, tunnel_chances
from game.rules.starship_troopers.bot.march import March
from game.rules.starship_troopers.bot.survey import (
    Plan,
    Survey,
    cells_wanted,
    closest,
    gap,
    goals,
    holds_cities,
    nearest,
    stacks,
    turns_left,
)
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN

# What a job is worth, in hexes of travel.
PRISON, CELL, TUNNEL = 60, 30, 20
LIKELY = 0.3
"""The least chance of a tunnel that is worth a demolition."""
WALK = 2
"""Turns on foot beyond which a unit takes its Air Car."""
FLIGHT_TURNS = 2
"""Those with an Air Car stop work so long before the boat leaves."""
RALLY_TURNS = 3
NEAR_ENOUGH = 3


class Errand(NamedTuple):
    at: str
    task: str = ""
    """What to emplace there, `sense`, or `leave`. With none, it is enough to be near."""


def _jobs(s: Survey) -> list[tuple[float, Errand]]:
    t, wanted = s.t, goals(s.t)
    jobs = [(float(PRISON), Errand(place, "shaft")) for place in charted(s, "prison") if place not in t.data.breaches]
    if cells_wanted(t) or not wanted.cells_destroyed:
        cells = charted(s, *CELLS) if not wanted.prisoners_lifted else charted(s, "brain")
        jobs += [(CELL + (t.data.chart[place].kind == "brain"), Errand(place, "nuc-demo")) for place in cells]
    if not t.scenario.victory.goals:
        # A cut near the cells takes the most tunnel with it.
        heart = charted(s, *CELLS) or [t.scenario.centre]
        for place, chance in tunnel_chances(s).items():
            if chance >= LIKELY:
                jobs.append((TUNNEL * chance - gap(t, place, heart) / 2, Errand(place, "he-demo")))
    return jobs


def cars_for(t: Field) -> dict[str, Unit]:
    """The Air Car of each unit that has one, prisoners and the Talent first."""
    riders, cars = t.on_map("prisoner", "talent", "combat-engineer"), t.on_map("air-car")
    paired = {unit.id: t.pieces[unit.carrier] for unit in riders if t.pieces.get(unit.carrier) in cars}
    for unit in riders:
        spare = closest(t, unit.place, (car for car in cars if car not in paired.values()))
        if spare and not (unit.carrier or unit.below):
            paired[unit.id] = spare[0]
    return paired


def errands(s: Survey) -> dict[str, Errand]:
    t = s.t
    found: dict[str, Errand] = {}
    pickup, cars = next_pickup(t), cars_for(t)
    for unit in t.on_map("prisoner"):
        found[unit.id] = Errand(pickup.at if pickup else haven(t), "leave")
    for unit in t.on_map("talent", "combat-engineer"):
        flies = unit.id in cars and cars[unit.id].at == unit.at
        if (
            pickup
            and t.terms.must_retrieve
            and (pickup.turns <= FLIGHT_TURNS if flies else must_leave(t, unit, pickup))
        ):
            found[unit.id] = Errand(pickup.at, "leave")
        elif holds_cities(t) and turns_left(t) <= RALLY_TURNS:
            free = (place for place in t.cities if not t.here(place, "warrior", "gun"))
            found[unit.id] = Errand(nearest(t, unit.place, free) or objective(t), "stay")
        elif begun := [each for each in t.here(unit.at, "munition") if each.owner == unit.id]:
            found[unit.id] = Errand(unit.place, begun[0].type)
        elif t.role(unit) == "talent" and (place := lookout(s, unit.place)):
            found[unit.id] = Errand(place, "sense")
    engineers = [unit for unit in t.on_map("combat-engineer") if unit.id not in found]
    bids = [
        (t.compass.distance(unit.place, job.at) - value, unit.id, job)
        for value, job in (_jobs(s) if engineers else ())
        for unit in engineers
        if job.task in (*unit.gear, "shaft")
    ]
    for _, name, job in sorted(bids):
        if name not in found and all(job.at != other.at for other in found.values()):
            found[name] = job
    searching = next((errand.at for errand in found.values() if errand.task == "sense"), None)
    for unit in t.on_map("talent", "combat-engineer"):
        found.setdefault(unit.id, Errand(searching or (pickup.at if pickup else objective(t))))
    return found


def work(s: Survey) -> Plan:
    """The special function phase."""
    t = s.t
    yield from _listen(s)
    for unit in t.on_map("combat-engineer"):
        for begun in [each for each in t.here(unit.at, "munition") if each.owner == unit.id]:
            yield from _complete(s, unit, begun)
    for talent in t.on_map("talent"):
        place = lookout(s, talent.place)
        if (
            place
            and gap(t, place, [talent.place]) <= NEAR_ENOUGH
            and (yield from s.first([Action("sense", talent.id)]))
        ):
            s.sensed.append(talent.place)
    t, cars = s.t, cars_for(s.t)
    cars_wanted = any(unit.id not in cars and not unit.below for unit in t.on_map("prisoner"))
    for name, errand in errands(s).items():
        unit = t.pieces[name]
        away = t.compass.distance(unit.place, errand.at)
        if unit.carrier:
            arrived = errand.task not in ("", "leave") and away <= (NEAR_ENOUGH if errand.task == "sense" else 1)
            if arrived or (cars_wanted and errand.task not in ("leave", "shaft", "sense")):
                yield Action("unload", unit.carrier, name)
        elif name in cars and (errand.task == "leave" or away > WALK * t.kind(unit).move):
            yield Action("board", cars[name].id, name)
        elif not away and all(each.owner != name for each in t.here(unit.at, "munition")):
            yield Action("emplace", name, errand.task)
    yield from _call_boat(s, t)


def _complete(s: Survey, unit: Unit, begun: Unit) -> Plan:
    t = s.t
    if begun.type == "shaft":
        yield Action("finish", unit.id, begun.id)
        return
    primed = t.weapons[begun.type].nuclear and any("nuc-launcher" in each.gear for each in t.at(unit.at))
    if not (primed or t.living(unit.at, True, TERRAN)) and (yield from s.first([Action("blow", unit.id, begun.id)])):
        s.wrecked.append(unit.place)


def _listen(s: Survey) -> Plan:
    t = s.t
    if has_use_for_soundings(t):
        heard, pickup = [each.at for each in t.data.soundings], next_pickup(t)
        for unit in t.on_map("trooper"):
            quiet = gap(t, unit.place, stacks(t, t.alien)) > NEAR_ENOUGH and not must_leave(t, unit, pickup)
            if "listener" in unit.gear and unit.at not in heard and quiet:
                yield Action("listen", unit.id)


def has_use_for_soundings(t: Field) -> bool:
    return t.teaches(5) and not t.data.chart and turns_left(t) > RALLY_TURNS + FLIGHT_TURNS


def _call_boat(s: Survey, t: Field) -> Plan:
    freed = sum(not unit.below for unit in t.on_map("prisoner"))
    for name, boat in t.terms.boats.items():
        if boat.on_call and name not in t.data.flights and (freed >= goals(t).prisoners_lifted or t.turn == boat.last):
            # At the last moment the boat must come to those who cannot reach it.
            late = [unit.place for unit in t.on_map("prisoner") if not unit.carrier]
            late += [place for place in charted(s, "prison") if place in t.data.breaches]
            yield Action("call", name, late[0] if late and t.turn == boat.last else haven(t))


def travel(march: March, plans: dict[str, Errand]) -> Plan:
    t, pickup = march.t, next_pickup(march.t)

    def proceed(unit: Unit, errand: Errand) -> Plan:
        if errand.task == "leave" and pickup:
            yield from withdraw(march, unit, pickup)
        elif errand.task in ("", "leave", "sense"):
            yield from march.go(unit, errand.at, NEAR_ENOUGH)
        else:
            yield from march.go(unit, errand.at, caution=0)

    cars = cars_for(t)
    for name, errand in plans.items():
        unit, car = t.pieces[name], cars.get(name)
        if name in march.free:
            yield from proceed(unit, errand)
        if car and car.id in march.free:
            if unit.carrier or (pickup and not pickup.turns):
                yield from proceed(car, errand)
            else:
                yield from march.go(car, march.s.t.pieces[name].at or car.place, caution=0)
    for car in march.units("air-car"):
        yield from proceed(car, Errand(pickup.at, "leave") if pickup else Errand(car.place))
