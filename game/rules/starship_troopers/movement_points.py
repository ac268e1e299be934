"""Who may move, how far, and what a step costs (1.C, 2.H, 5.B.4, 5.E.2)."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.engine import Refusal
from game.rules.starship_troopers.boats import LIFTS
from game.rules.starship_troopers.orders import MOVES_DECLARED, bar_active
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, TERRAN


def is_jumping(t: Field) -> bool:
    return t.phase.step == "jump"


def party(t: Field, unit: Unit) -> list[Unit]:
    """The unit, and the other bearer of a two-man carry."""
    for load in t.at(unit.at):
        if load.helper and unit.id in (load.carrier, load.helper):
            return [t.pieces[load.carrier], t.pieces[load.helper]]
    return [unit]


def _allowance(t: Field, bearers: Sequence[Unit], jumping: bool) -> int:
    if len(bearers) > 1:
        points = min(_allowance(t, [each], False) for each in bearers) // 2
    else:
        points = t.kinds[bearers[0].type].move // (2 if bearers[0].damage == "HVY" else 1)
    return points // 2 if jumping else points


def points_left(t: Field, unit: Unit) -> int:
    return _allowance(t, party(t, unit), is_jumping(t)) - t.data.spent.get(unit.id, 0)


def bar_mover(t: Field, unit: Unit) -> Refusal | None:
    """Why a unit cannot move now, on either level."""
    data, bearers, jumping = t.data, party(t, unit), is_jumping(t)
    for each in bearers:
        if refusal := bar_active(t, each):
            return refusal if each is unit else Refusal("The other bearer cannot move.", "5.E.2")
        if "hoisted" in data.deeds.get(each.id, ()):
            return Refusal("A lone bearer spends the turn picking up his casualty.", "5.E.2")
        if jumping and (refusal := _bar_jump(t, each)):
            return refusal
    if unit.id in data.finished:
        return Refusal(f"{t.name(unit)} has finished its move.", "1.C.5")
    if unit.id in data.routes:
        return MOVES_DECLARED
    if _allowance(t, bearers, jumping) <= data.spent.get(unit.id, 0):
        return Refusal(f"{t.name(unit)} has no movement points left.", "1.C.2")
    return None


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
        t.data.movers = tuple([each.id for each in party(t, unit)])
    for name in t.data.movers:
        t.data.spent.setdefault(name, 0)


def pay(t: Field, bearers: Iterable[Unit], points: int) -> None:
    for each in bearers:
        t.data.spent[each.id] = t.data.spent.get(each.id, 0) + points


def step_cost(t: Field, unit: Unit, origin: str, destination: str) -> int:
    return t.figures.air_cost if t.roles[unit.type] == "air-car" else ground_cost(t, origin, destination)


def ground_cost(t: Field, origin: str, destination: str) -> int:
    terrain = t.terrain(destination)
    return (
        terrain.by_road
        if terrain.by_road != terrain.cost and t.board.side(origin, destination).get("road")
        else terrain.cost
    )


def path_cost(t: Field, unit: Unit, path: Sequence[str]) -> int:
    return sum(step_cost(t, unit, *step) for step in pairwise(path))


def is_barred_by_radiation(t: Field, unit: Unit) -> bool:
    return t.race(unit) != ARACHNID and t.role(unit) != "air-car"


def boarding_hexes(t: Field) -> list[str]:
    """Where a retrieval boat takes on whoever comes, in this phase."""
    if not (t.data.flights and t.roster.names(("boat",))):
        return []
    lifting = [name for name, flight in t.data.flights.items() if flight.turn + LIFTS == t.turn]
    return [place for name in lifting if not t.terms.boats[name].lands and (place := t.boat_of(name).at)]


def bar_aboard(t: Field, unit: Unit) -> Refusal | None:
    aboard = t.race(unit) == TERRAN and unit.at in boarding_hexes(t) and not t.did(unit, "landed")
    return Refusal(f"{t.name(unit)} is aboard the boat.", "5.B.4") if aboard else None
