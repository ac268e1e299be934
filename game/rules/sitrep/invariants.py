"""What must hold after every action."""

from collections import Counter
from collections.abc import Iterator

from game.rules.sitrep.aircraft import airborne
from game.rules.sitrep.forces import attackers
from game.rules.sitrep.purchase import unspent
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable
from game.rules.sitrep.transport import has_room


def faults(t: SitrepTable) -> Iterator[str]:
    for seat in t.seats:
        if (unspent(t, seat) if seat == t.phase.seat else t.data.cash[seat]) < 0:
            yield f"{seat} has spent more than it had."
    if t.phase.step == "placement":
        yield from (f"{plane.id} has not landed." for plane in airborne(t, t.phase.seat))
        for zone in t.territories:
            if t.at(zone) and attackers(t, zone, t.phase.seat) and t.defenders(zone, t.phase.seat):
                yield f"The battle for {zone} was left unfinished."
    if t.phase.step == "purchase":
        busy = [unit for unit in t.pieces.values() if unit.mission or unit.target or unit.beach]
        yield from (f"{unit.id} is still on a mission." for unit in busy)
    yield from position_faults(t)


def position_faults(t: SitrepTable) -> Iterator[str]:
    standing, scarce, fixtures = t.fixed(_standing), t.fixed(_scarce), t.fixed(_fixtures)
    fielded, built = [], []
    for unit in t.pieces.values():
        if unit.aboard:
            yield from _riding_faults(t, unit)
        elif unit.at not in standing[unit.type]:
            yield f"{unit.id} cannot stand in {unit.at}."
        if unit.damage and not 0 < unit.damage <= (t.kind(unit).most_damage or t.kind(unit).hits == "two"):
            yield f"{unit.id} has {unit.damage} damage."
        if unit.beach and not t.is_land(unit.beach):
            yield f"{unit.id} is bound for '{unit.beach}', which is no territory."
        if unit.route and unit.moves_made > t.kind(unit).move + t.figures.base_bonus:
            yield f"{unit.id} has moved too far."
        if unit.type in scarce:
            fielded.append((unit.seat, unit.type))
        elif unit.type in fixtures and unit.at:
            built.append((unit.at, unit.type))
            if fixtures[unit.type] == "structure" and t.data.owners.get(unit.at) != unit.seat:
                yield f"{unit.id} does not belong to the owner of {unit.at}."
    for (seat, kind), count in Counter(fielded).items():
        if count > scarce[kind]:
            yield f"{seat} has {count} of {kind}."
    if len(set(built)) < len(built):
        yield "A zone holds two mines, or two of one structure."


def _riding_faults(t: SitrepTable, unit: Unit) -> Iterator[str]:
    transport = t.pieces.get(unit.aboard)
    if not transport or transport.at != unit.at or not t.friends(unit.seat, transport.seat):
        yield f"{unit.id} has lost its transport."
    elif not has_room(t, transport, unit):
        yield f"{transport.id} has no room for {unit.id}."


def _standing(t: SitrepTable) -> dict[str, set[str | None]]:
    """Where each type may be when it rides nothing."""
    zones: set[str | None] = {None, *t.board.regions}
    lands = {zone for zone in zones if not t.is_sea(zone)}
    by_domain = {"land": lands, "structure": lands, "sea": zones - t.territories.keys()}
    return {name: by_domain.get(kind.domain, zones) for name, kind in t.types.items()}


def _scarce(t: SitrepTable) -> dict[str, int]:
    return {name: kind.limit for name, kind in t.types.items() if kind.limit}


def _fixtures(t: SitrepTable) -> dict[str, str]:
    return {name: kind.domain for name, kind in t.types.items() if kind.domain in ("mine", "structure")}
