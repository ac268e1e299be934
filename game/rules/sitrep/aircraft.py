"""Aircraft: range, the places they may land, and what becomes of those that cannot."""

from game.engine import Refusal
from game.rules.sitrep.orders import extended, log_move, moves_left
from game.rules.sitrep.state import Mission, Unit
from game.rules.sitrep.table import SitrepTable


def deck_room(t: SitrepTable, zone: str, seat: str) -> int:
    """Below 0, the team has more aircraft there than its carriers hold. Those that can still fly give way."""
    mover, room = t.phase.seat, 0
    for unit in t.at(zone):
        if t.friends(seat, unit.seat):
            kind = t.kind(unit)
            room += kind.deck - (kind.lands_on_deck and (seat == mover or unit.seat != mover))
    return room


def bring_guests(t: SitrepTable, ship: Unit, zone: str) -> None:
    """A carrier has left for `zone`. Teammates' aircraft that would be left without a deck go with it."""
    origin = ship.place
    for plane in t.at(origin) if t.kind(ship).deck else ():
        guest = t.kind(plane).lands_on_deck and plane.seat != ship.seat and t.friends(ship.seat, plane.seat)
        if guest and deck_room(t, origin, plane.seat) < 0:
            t.relocate(plane, zone)


def can_land(t: SitrepTable, plane: Unit, zone: str) -> bool:
    if t.is_land(zone):
        return t.secure(zone, plane.seat)
    return t.kind(plane).lands_on_deck and deck_room(t, zone, plane.seat) >= (zone != plane.at)


def landing_near(t: SitrepTable, plane: Unit, zone: str, moves: int) -> str | None:
    for place, steps in t.board.distances(zone).items():
        if steps > moves:
            break
        if can_land(t, plane, place):
            return place
    return None


def bar_sortie(t: SitrepTable, plane: Unit, zone: str, moves: int) -> Refusal | None:
    """An aircraft flies into combat only with the range to land afterwards."""
    left = moves - t.board.distances(plane.place).get(zone, moves + 1)
    if left < 0:
        return Refusal(f"{t.name(zone)} is out of range: the {t.title(plane)} can fly {moves} more.", "air-units")
    if not landing_near(t, plane, zone, left):
        return Refusal(f"From {t.name(zone)} the {t.title(plane)} could reach no place to land.", "air-units")
    return None


def paratrooper(t: SitrepTable, plane: Unit) -> Unit | None:
    return next((rider for rider in t.riders(plane) if t.kind(rider).drop_attack), None)


def bar_flight(t: SitrepTable, plane: Unit, zone: str, combat: bool, moves: int) -> Refusal | None:
    if not combat:
        if t.board.distances(plane.place).get(zone, moves + 1) > moves:
            return bar_sortie(t, plane, zone, moves)
        if can_land(t, plane, zone):
            return None
        if t.is_land(zone):
            return Refusal("Aircraft land only in territory that has been friendly since the turn began.", "air-units")
        return Refusal("At sea, Fighters and Helicopters need room on a friendly Carrier.", "carriers")
    if paratrooper(t, plane):
        if not (t.is_land(zone) and (t.hostile(zone, plane.seat) or zone in t.data.taken)):
            return Refusal("A Paratrooper is dropped on a hostile territory.", "paratrooper-drop")
    elif t.riders(plane):
        return Refusal("It carries a Special Force: pick that, and then its target.", "special-force-target")
    elif not t.defenders(zone, plane.seat):
        return Refusal(f"There is nothing to fight in {t.name(zone)}. Rebase in the Noncombat Move.", "air-units")
    return bar_sortie(t, plane, zone, moves)


def fly(t: SitrepTable, plane: Unit, zone: str, mission: Mission = "", target: str = "") -> None:
    route = t.theatre.flight_path(plane.place, zone)
    if len(route) > 1:
        log_move(t, plane, route, "air-units", "flies to")
    t.relocate(plane, zone, route=extended(plane, route), mission=mission, target=target)


def airborne(t: SitrepTable, seat: str) -> list[Unit]:
    """Those that may not stay where they are, the ones with most range left first."""
    planes = [plane for plane in t.units_of(seat, t.traits.air) if not can_land(t, plane, plane.place)]
    return sorted(planes, key=lambda plane: -moves_left(t, plane))


def land_all(t: SitrepTable, seat: str, moves: int | None = None) -> None:
    """Fly each to the nearest place it may land, within its range or `moves`. The rest are lost."""
    planes = airborne(t, seat)
    for plane in planes:
        zone = landing_near(t, plane, plane.place, moves_left(t, plane) if moves is None else moves)
        if zone and zone != plane.at:
            fly(t, plane, zone)
    for plane in sorted(planes, key=t.troop):
        if not can_land(t, plane := t.pieces[plane.id], plane.place):
            t.destroy(plane, "air-units" if moves is None else "carriers", "lost for want of a place to land")


def ditch(t: SitrepTable) -> None:
    """The other powers' aircraft whose carrier has been sunk."""
    for seat in t.seats:
        for plane in t.units_of(seat, t.traits.deck_planes) if seat != t.phase.seat else ():
            if t.is_sea(plane.at) and not can_land(t, plane, plane.place):
                land_all(t, seat, t.figures.ditching_range)
                break


def doomed(t: SitrepTable, seat: str) -> list[Unit]:
    """The aircraft that landing now would lose."""
    if not (planes := airborne(t, seat)):
        return []
    trial = SitrepTable(t.setup, t.state.copy())
    land_all(trial, seat)
    return [plane for plane in planes if plane.id not in trial.pieces]
