"""Who may move, how far, and what a step costs (1.C, 2.H, 5.B.4, 5.E.2)."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.engine import Refusal
from game.rules.starship_troopers.boats import LIFTS
from game.rules.starship_troopers.orders import bar_active
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import ARACHNID, TERRAN, Field


def is_jumping(t: Field) -> bool:
    return t.phase.step == "jump"


def party(t: Field, unit: Unit) -> list[Unit]:
    """The unit, and the other bearer of a two-man carry."""
    for load in t.at(unit.at):
        if load.helper and unit.id in (load.carrier, load.helper):
            return [t.pieces[load.carrier], t.pieces[load.helper]]
    return [unit]


def _allowance(t: Field, unit: Unit) -> int:
    return t.kinds[unit.type].move // (2 if unit.damage == "HVY" else 1)


def points_left(t: Field, unit: Unit) -> int:
    bearers = party(t, unit)
    allowance = min(_allowance(t, each) for each in bearers) // 2 if len(bearers) > 1 else _allowance(t, unit)
    return (allowance // 2 if is_jumping(t) else allowance) - t.data.spent.get(unit.id, 0)


def bar_mover(t: Field, unit: Unit) -> Refusal | None:
    """Why a unit cannot move now, on either level."""
    for each in party(t, unit):
        if refusal := bar_active(t, each):
            return refusal if each is unit else Refusal("The other bearer cannot move.", "5.E.2")
        if "hoisted" in t.data.deeds.get(each.id, ()):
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


def pay(t: Field, bearers: Iterable[Unit], points: int) -> None:
    for each in bearers:
        t.data.spent[each.id] = t.data.spent.get(each.id, 0) + points


def step_cost(t: Field, unit: Unit, origin: str, destination: str) -> int:
    return t.figures.air_cost if t.role(unit) == "air-car" else ground_cost(t, origin, destination)


def ground_cost(t: Field, origin: str, destination: str) -> int:
    terrain = t.terrain(destination)
    return terrain.by_road if t.board.side(origin, destination).get("road") else terrain.cost


def path_cost(t: Field, unit: Unit, path: Sequence[str]) -> int:
    return sum(step_cost(t, unit, *step) for step in pairwise(path))


def is_barred_by_radiation(t: Field, unit: Unit) -> bool:
    return t.race(unit) != ARACHNID and t.role(unit) != "air-car"


def boarding_hexes(t: Field) -> list[str]:
    """Where a retrieval boat takes on whoever comes, in this phase."""
    if not t.roster.names(("boat",)):
        return []
    lifting = [name for name, flight in t.data.flights.items() if flight.turn + LIFTS == t.turn]
    return [place for name in lifting if not t.terms.boats[name].lands and (place := t.boat_of(name).at)]


def bar_aboard(t: Field, unit: Unit) -> Refusal | None:
    aboard = unit.at in boarding_hexes(t) and t.race(unit) == TERRAN and not t.did(unit, "landed")
    return Refusal(f"{t.name(unit)} is aboard the boat.", "5.B.4") if aboard else None
