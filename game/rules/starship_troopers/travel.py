"""Crossing the surface hex by hex: what it costs, and what happens on the way (1.C, 1.G.3, 5.E.2, 6.B.3)."""

from collections.abc import Sequence
from itertools import pairwise

from game.board import Reach, reach
from game.engine import Refusal
from game.rules.starship_troopers.blasts import irradiate
from game.rules.starship_troopers.boats import LIFTS
from game.rules.starship_troopers.concealment import turn_up
from game.rules.starship_troopers.demolitions import armed, obey_orders
from game.rules.starship_troopers.detection import disclose_breach, notice_breaches
from game.rules.starship_troopers.losses import take_captive
from game.rules.starship_troopers.munitions import trip_proximity_charges
from game.rules.starship_troopers.orders import bar_active
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.strongpoints import take_shelter
from game.rules.starship_troopers.table import ARACHNID, HUMANOID, MOBILE, TERRAN, Field, spot

_Links = dict[str, tuple[tuple[str, int], ...]]
_FINE = 64
"""Routes are priced in this many parts of a movement point, so that among equal ones the safest wins."""


def is_jumping(t: Field) -> bool:
    return t.phase.step == "jump"


def party(t: Field, unit: Unit) -> list[Unit]:
    """The unit, and the other bearer of a two-man carry."""
    for load in t.cargo(unit) if t.role(unit) == "trooper" else ():
        if load.helper:
            return [t.pieces[load.carrier], t.pieces[load.helper]]
    return [unit]


def points_left(t: Field, unit: Unit) -> int:
    bearers = party(t, unit)
    allowance = min(t.kind(each).move // (2 if each.damage == "HVY" else 1) for each in bearers) // len(bearers)
    return (allowance // 2 if is_jumping(t) else allowance) - t.data.spent.get(unit.id, 0)


def bar_mover(t: Field, unit: Unit) -> Refusal | None:
    """Why a unit cannot move now, on either level."""
    for each in party(t, unit):
        if refusal := bar_active(t, each):
            return refusal if each is unit else Refusal("The other bearer cannot move.", "5.E.2")
        if t.did(each, "hoisted"):
            return Refusal("A lone bearer spends the turn picking up his casualty.", "5.E.2")
        if is_jumping(t) and (refusal := _bar_jump(t, each)):
            return refusal
    if unit.id in t.data.finished:
        return Refusal(f"{t.name(unit)} has finished its move.", "1.C.5")
    if unit.id in t.data.routes:
        return Refusal("Send the declared moves on their way first.", "orders")
    return None if points_left(t, unit) > 0 else Refusal(f"{t.name(unit)} has no movement points left.", "1.C.2")


def _bar_jump(t: Field, unit: Unit) -> Refusal | None:
    if t.role(unit) != "trooper":
        return Refusal("Only troopers make the extended jump.", "4.B.1")
    if unit.damage == "HVY":
        return Refusal("A heavily damaged suit can never jump.", "2.H.1")
    if unit.below or t.did(unit, "climbed"):
        return Refusal("There is no jump in a tunnel, or after climbing out of one.", "6.C.3")
    return None


def begin_move(t: Field, unit: Unit) -> None:
    """Whoever was moving before has now finished."""
    if unit.id not in t.data.movers:
        t.data.finished += [name for name in t.data.movers if name not in t.data.paused]
        t.data.movers = tuple(each.id for each in party(t, unit))
    for name in t.data.movers:
        t.data.spent.setdefault(name, 0)


def pay(t: Field, unit: Unit, points: int) -> None:
    for each in party(t, unit):
        t.data.spent[each.id] = t.data.spent.get(each.id, 0) + points


def step_cost(t: Field, unit: Unit, origin: str, destination: str) -> int:
    return t.figures.air_cost if t.role(unit) == "air-car" else _ground_cost(t, origin, destination)


def _ground_cost(t: Field, origin: str, destination: str) -> int:
    terrain = t.terrain(destination)
    return terrain.by_road if t.board.side(origin, destination).get("road") else terrain.cost


def _ground_links(t: Field) -> _Links:
    near = t.board.neighbors
    return {place: tuple((to, _ground_cost(t, place, to) * _FINE) for to in near[place]) for place in t.board.cells}


def _air_links(t: Field) -> _Links:
    return {
        place: tuple((to, t.figures.air_cost * _FINE) for to in t.board.neighbors[place]) for place in t.board.cells
    }


def is_barred_by_radiation(t: Field, unit: Unit) -> bool:
    return t.race(unit) != ARACHNID and t.role(unit) != "air-car"


def boarding_hexes(t: Field) -> list[str]:
    """Where a retrieval boat takes on whoever comes, in this phase."""
    lifting = [name for name, flight in t.data.flights.items() if flight.turn + LIFTS == t.turn]
    return [place for name in lifting if not t.terms.boats[name].lands and (place := t.boat_of(name).at)]


def bar_aboard(t: Field, unit: Unit) -> Refusal | None:
    aboard = t.race(unit) == TERRAN and unit.at in boarding_hexes(t) and not t.did(unit, "landed")
    return Refusal(f"{t.name(unit)} is aboard the boat.", "5.B.4") if aboard else None


def routes(t: Field, unit: Unit) -> Reach:
    """Where the unit can get to. It uses only what its side can see."""
    links = t.fixed(_air_links if t.role(unit) == "air-car" else _ground_links)
    budget = (points_left(t, unit) + 1) * _FINE - 1
    closed = set(t.data.radiation) if is_barred_by_radiation(t, unit) else set()
    stops = boarding_hexes(t) if t.race(unit) == TERRAN else []
    wary: set[str | None] = set()
    if unit.seat != TERRAN:
        wary = {other.at for other in t.on_map(*MOBILE, "munition", seat=TERRAN)} | set(t.data.radiation)
    if not (closed or stops or wary):
        return reach(spot(unit), budget, links.__getitem__)

    def steps(place: str) -> list[tuple[str, int]]:
        return [] if place in stops else [(to, cost + (to in wary)) for to, cost in links[place] if to not in closed]

    return reach(spot(unit), budget, steps)


def path_cost(t: Field, unit: Unit, path: Sequence[str]) -> int:
    return sum(step_cost(t, unit, *step) for step in pairwise(path))


def is_irrevocable(t: Field, unit: Unit) -> bool:
    """Whether a move could run into something hidden. It is then final, even if it does not."""
    return unit.seat == TERRAN and t.alien == ARACHNID and (bool(t.demolitions) or t.teaches(6))


def walk(t: Field, unit: Unit, path: Sequence[str]) -> None:
    """Move along a path for as long as the unit is able."""
    if is_irrevocable(t, unit):
        t.commit()
    charges = charges_near(t, path) if unit.seat == TERRAN else []
    start, walked = len(t.events), [path[0]]
    for origin, place in pairwise(path):
        unit = t.now(unit)
        if unit.at != origin or not all(map(t.is_functional, party(t, unit))):
            break
        blocked = place in t.data.radiation and is_barred_by_radiation(t, unit)
        if blocked or step_cost(t, unit, origin, place) > points_left(t, unit):
            break
        pay(t, unit, step_cost(t, unit, origin, place))
        t.shift(party(t, unit), at=place, inside=False)
        walked.append(place)
        if unit.seat == TERRAN:
            trip_proximity_charges(t, origin)
        arrive(t, unit, charges)
    if t.race(unit) == HUMANOID:
        take_shelter(t, unit)
    # The move is told first, though its length is known only now.
    consequences = t.events[start:]
    del t.events[start:]
    if len(walked) > 1:
        verb = "jumps" if is_jumping(t) else "moves"
        t.tell(t.now(unit) if t.now(unit).at else unit, f"{verb} to {walked[-1]}", "1.C.1", kind="moved", path=walked)
    t.events += consequences


def charges_near(t: Field, path: Sequence[str]) -> list[Unit]:
    stepwise = [charge for charge in armed(t) if charge.orders.timing == "step"]
    span = len(path)
    return [each for each in stepwise if t.compass.distance(spot(each), path[0]) < span + each.orders.radius]


def arrive(t: Field, unit: Unit, charges: Sequence[Unit] = ()) -> None:
    """All that follows when a unit comes onto the surface of a hex."""
    unit = t.now(unit)
    place = spot(unit)
    if unit.face_down and t.holds(t.enemy(unit.seat), place):
        turn_up(t, unit, "1.G.3")
    if unit.seat == TERRAN:
        if False in t.data.breaches.values():
            notice_breaches(t)
        if watching := [each for each in charges if t.compass.distance(spot(each), place) <= each.orders.radius]:
            obey_orders(t, watching)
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
            disclose_breach(t, spot(captor), "6.H.1")
            take_captive(t, captive)
