"""Getting everybody to the boat in time, the wounded included."""

from typing import NamedTuple

from game.engine import Action
from game.rules.starship_troopers.boats import LIFTS
from game.rules.starship_troopers.bot.march import March
from game.rules.starship_troopers.bot.survey import Plan, Survey, closest
from game.rules.starship_troopers.movement_points import is_jumping
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field

DETOUR = 1.25
"""Movement points for each hex of the way."""
DRIFT = 4
MARGIN = 2
CAUTION = 0.5


class Pickup(NamedTuple):
    at: str
    turns: int
    """Until the turn in which the boat leaves."""
    doubt: int
    """How far from that hex it may yet land."""


def next_pickup(t: Field) -> Pickup | None:
    pickups = []
    for name, flight in t.data.flights.items():
        boat, turns = t.boat_of(name), flight.turn + LIFTS - t.turn
        if not (t.terms.boats[name].lands or boat.fate) and turns >= is_jumping(t):
            known = boat.at or next((beacon.at for beacon in t.on_map("beacon") if beacon.owner == name), None)
            pickups.append(Pickup(known or flight.at, turns, 0 if known else DRIFT))
    return min(pickups, key=lambda pickup: pickup.turns, default=None)


def _pace(t: Field, unit: Unit) -> int:
    return t.kind(unit).move // (2 if unit.damage == "HVY" else 1)


def must_leave(t: Field, unit: Unit, pickup: Pickup | None) -> bool:
    """Whether it could not spend this move on anything else, and still reach the boat."""
    if not pickup or not t.terms.must_retrieve:
        return False
    jumps = t.role(unit) == "trooper" and not unit.damage
    later = pickup.turns * (_pace(t, unit) + _pace(t, unit) // 2 * jumps)
    needed = DETOUR * t.compass.distance(unit.place, pickup.at) + pickup.doubt + _pace(t, unit) + MARGIN
    return needed >= later


def withdraw(march: March, unit: Unit, pickup: Pickup) -> Plan:
    """Spread out within one move of the boat, and crowd aboard only as it leaves."""
    if pickup.turns:
        yield from march.go(unit, pickup.at, _pace(march.t, unit) // 2, CAUTION / (1 + (pickup.turns == 1)))
    else:
        yield from march.go(unit, pickup.at, caution=0)


def _lying_wounded(t: Field) -> list[Unit]:
    wounded = [unit for unit in t.on_map("trooper") if unit.damage == "WIA" and not unit.below]
    return [unit for unit in wounded if not unit.carrier or not t.is_functional(t.pieces[unit.carrier])]


def lift_wounded(s: Survey) -> Plan:
    """One bearer each; two where the boat will not wait for him."""
    t = s.t
    if t.terms.must_retrieve and (pickup := next_pickup(t)):
        for casualty in _lying_wounded(t):
            if pickup.turns or t.compass.distance(casualty.place, pickup.at) <= _pace(t, casualty) // 2:
                helpers = sorted(t.here(casualty.at, "trooper"), key=lambda unit: (bool(unit.damage), len(unit.gear)))
                for _ in range(1 if pickup.turns else 2):
                    yield from s.first(Action("lift", unit.id, casualty.id) for unit in helpers)


def evacuate(march: March) -> Plan:
    t = march.t
    if not (pickup := next_pickup(t)):
        return
    for unit in march.units("trooper"):
        if t.cargo(unit):
            yield from withdraw(march, unit, pickup)
    for casualty in _lying_wounded(t) if t.terms.must_retrieve else ():
        place = casualty.place
        for unit in closest(t, place, (unit for unit in march.units("trooper") if not unit.damage))[:1]:
            pace = _pace(t, unit) * 1.5
            fetching = 0 if march.reaches(unit, place) else t.compass.distance(unit.place, place) / pace
            if fetching + 1 + t.compass.distance(place, pickup.at) * DETOUR / pace <= pickup.turns - 0.3:
                yield from march.go(unit, place, caution=0)
    for unit in march.units("trooper"):
        if must_leave(t, unit, pickup):
            yield from withdraw(march, unit, pickup)
