"""Crossing the surface hex by hex, and what happens on the way (1.C, 1.G.3, 5.E.2, 6.B.3)."""

from collections.abc import Sequence
from itertools import pairwise

from game.rules.starship_troopers.blasts import irradiate
from game.rules.starship_troopers.concealment import turn_up
from game.rules.starship_troopers.demolitions import armed, obey_orders
from game.rules.starship_troopers.detection import disclose_breach, notice_breaches
from game.rules.starship_troopers.losses import take_captive
from game.rules.starship_troopers.movement_points import (
    is_barred_by_radiation,
    is_jumping,
    party,
    pay,
    points_left,
    step_cost,
)
from game.rules.starship_troopers.munitions import trip_proximity_charges
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.strongpoints import take_shelter
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, HUMANOID, TERRAN


def is_irrevocable(t: Field, unit: Unit) -> bool:
    """Whether a move could run into something hidden. It is then final, even if it does not."""
    return unit.seat == TERRAN and t.alien == ARACHNID and (bool(t.demolitions) or t.teaches(6))


def walk(t: Field, unit: Unit, path: Sequence[str]) -> None:
    """Move along a path for as long as the unit is able."""
    if is_irrevocable(t, unit):
        t.commit()
    charges = charges_near(t, path) if unit.seat == TERRAN else []
    start, steps = len(t.events), 0
    while steps + 1 < len(path):
        unit, origin = t.pieces[unit.id], path[steps]
        bearers = party(t, unit)
        if unit.at != origin or not all(map(t.is_functional, bearers)):
            break
        length, cost = _stretch(t, unit, path[steps:], stepwise=bool(charges))
        if not length:
            break
        steps += length
        pay(t, bearers, cost)
        t.shift(bearers, at=path[steps], inside=False)
        if unit.seat == TERRAN:
            trip_proximity_charges(t, origin)
        arrive(t, unit, charges)
    if t.race(unit) == HUMANOID:
        take_shelter(t, unit)
    if steps:
        verb, now = "jumps" if is_jumping(t) else "moves", t.pieces[unit.id]
        tell_move(t, now if now.at else unit, verb, path[: steps + 1], "1.C.1", start)


def tell_move(t: Field, unit: Unit, verb: str, path: Sequence[str], rule: str, start: int) -> None:
    """A move's length is known only at its end, but it is told before the events from `start` on, which it caused."""
    consequences = t.events[start:]
    del t.events[start:]
    t.tell(unit, f"{verb} to {path[-1]}", rule, kind="moved", path=path)
    t.events += consequences


def _stretch(t: Field, unit: Unit, path: Sequence[str], stepwise: bool) -> tuple[int, int]:
    """The steps that the unit can take up to the first at which anything might happen, and their cost."""
    data, left, length, cost = t.data, points_left(t, unit), 0, 0
    if len(path) > 2 and not stepwise:
        sensing = False in data.breaches.values() and t.here(unit.at, "talent")
        stepwise = bool(sensing or t.here(unit.at, "munition"))
    for origin, place in pairwise(path):
        radiated, total = place in data.radiation, cost + step_cost(t, unit, origin, place)
        if total > left or (radiated and is_barred_by_radiation(t, unit)):
            break
        length, cost = length + 1, total
        if stepwise or radiated or place in data.breaches:
            break
        for other in t.at(place):
            if not other.below and (other.seat != unit.seat or t.roles[other.type] == "munition"):
                return length, cost
    return length, cost


def charges_near(t: Field, path: Sequence[str]) -> list[Unit]:
    """Those whose orders are checked as a unit steps along this path."""
    return [
        charge
        for charge in armed(t)
        if charge.orders.timing == "step"
        and (charge.at in path or (charge.orders.radius and t.compass.among(charge.place, charge.orders.radius, path)))
    ]


def arrive(t: Field, unit: Unit, charges: Sequence[Unit] = ()) -> None:
    """All that follows when a unit comes onto the surface of a hex."""
    unit = t.now(unit)
    place = unit.place
    if unit.face_down and t.holds(t.enemy(unit.seat), place):
        turn_up(t, unit, "1.G.3")
    if unit.seat == TERRAN:
        if False in t.data.breaches.values():
            notice_breaches(t)
        if charges:
            obey_orders(t, [each for each in charges if t.compass.distance(each.place, place) <= each.orders.radius])
        return
    if t.here(place, "munition"):
        t.commit()
        trip_proximity_charges(t, place)
    if place in t.data.radiation and t.now(unit).at:
        irradiate(t, unit)
    if t.now(unit).at:
        hand_down_captives(t, t.now(unit))


def hand_down_captives(t: Field, captor: Unit) -> None:
    if captor.at in t.data.breaches:
        for captive in t.cargo(captor):
            disclose_breach(t, captor.place, "6.H.1")
            take_captive(t, captive)
