"""How land units and ships move: routes, stopping, the blitz and its escort."""

from game.board import steps_from
from game.engine import Refusal
from game.rules.sitrep.aircraft import bring_guests
from game.rules.sitrep.control import capture, unoccupied
from game.rules.sitrep.mines import brave_mine, enemy_mine
from game.rules.sitrep.orders import Route, extended, log_move, moves_left, phase_rule
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def stops(t: SitrepTable, unit: Unit, zone: str, combat: bool) -> bool:
    """Whether entering the zone is an attack. Land blitzed a moment ago is still no free road."""
    if t.types[unit.type].submerges:
        return any(t.kind(enemy).hunts_submarines for enemy in t.enemies(zone, unit.seat))
    return (combat and zone in t.data.taken) or t.hostile(zone, unit.seat)


def routes(t: SitrepTable, unit: Unit, combat: bool) -> dict[str, Route]:
    """The best way to each zone in reach: fewest mines, then shortest, then without a blitz."""
    here, moves = unit.place, moves_left(t, unit)
    beside = t.theatre.lands_by if unit.type in t.traits.land else t.theatre.seas_by
    if moves == 1 and not unit.route:
        return {zone: (here, zone) for zone in beside[here] if combat or not stops(t, unit, zone, combat)}
    obstacles: dict[str, tuple[bool, bool]] = {}
    ranks: dict[str, tuple[int, int, bool]] = {}
    best: dict[str, Route] = {}
    blitzing = combat and t.is_land(here) and unit.moves_made > 0 and stops(t, unit, here, combat)
    frontier: list[tuple[Route, int, bool]] = [((here,), 0, blitzing)]
    for steps in range(1, moves + 1):
        reached = []
        for route, mines, blitzing in frontier:
            for zone in beside[route[-1]]:
                if zone == here:
                    continue
                if zone not in obstacles:
                    obstacles[zone] = stops(t, unit, zone, combat), enemy_mine(t, zone, unit.seat) is not None
                blocked, mined = obstacles[zone]
                rank = (mines + mined, steps, blitzing)
                if (blocked and not combat) or (zone in ranks and rank >= ranks[zone]):
                    continue
                longer = (*route, zone)
                if blitzing and not _may_finish_blitz(t, unit, extended(unit, longer)):
                    continue
                ranks[zone], best[zone] = rank, longer
                if not blitzing and (not blocked or _may_begin_blitz(t, unit, extended(unit, longer))):
                    reached.append((longer, rank[0], blocked))
        frontier = reached
    return best


def _may_begin_blitz(t: SitrepTable, unit: Unit, route: Route) -> bool:
    return bool(t.kind(unit).blitz) and len(route) == 2 and unoccupied(t, route[1], unit.seat)


def _may_finish_blitz(t: SitrepTable, unit: Unit, route: Route) -> bool:
    return t.kind(unit).blitz == "alone" or escort(t, unit, route) is not None


def escort(t: SitrepTable, unit: Unit, route: Route) -> Unit | None:
    """A Tank with no partner that has made this same blitz, or else one that still can."""
    for stage in (3, 2, 1):
        for tank in t.at(route[stage - 1]):
            free = tank.seat == unit.seat and t.kind(tank).blitz == "alone" and not (tank.used or tank.carried)
            if free and (tank.route or (tank.at,)) == route[:stage] and moves_left(t, tank) >= len(route) - stage:
                return tank
    return None


def is_blitz(t: SitrepTable, unit: Unit, route: Route, combat: bool) -> bool:
    whole = extended(unit, route)
    return combat and len(whole) == 3 and t.is_land(whole[0]) and stops(t, unit, whole[1], combat)


def why_not(t: SitrepTable, unit: Unit, zone: str, combat: bool) -> Refusal:
    """For a zone that has no route."""
    kind, here = t.kind(unit), unit.place
    if kind.domain == "sea" and t.is_land(zone):
        return Refusal("Ships stay at sea. To land cargo, pick the cargo and then the coast.", "sea-units")
    if not combat and stops(t, unit, zone, combat):
        return Refusal(f"{t.name(zone)} is hostile: it can be entered only in the Combat Move.", "noncombat-move")
    left = moves_left(t, unit)
    steps = steps_from([here], t.lands_by if t.is_land(here) else t.seas_by).get(zone)
    if t.is_land(here) and (steps is None or (steps > left and {*t.seas_by(here)} & {*t.seas_by(zone)})):
        return Refusal("To cross the sea, board an Assault Ship or a Hovercraft first.", "sea-transport")
    if steps is not None and steps > left:
        return Refusal(f"{t.name(zone)} is too far: the {kind.title} can move {left} more.", kind.rule)
    if combat and kind.blitz == "escorted":
        return Refusal("It can pass only an empty enemy territory, first, and with a Tank beside it.", "escorted-blitz")
    if combat and kind.blitz:
        return Refusal("A Tank can pass only an enemy territory that holds no unit or structure.", "blitz")
    return Refusal(f"There is no open way to {t.name(zone)}: units stop where a zone is hostile.", phase_rule(combat))


def travel(t: SitrepTable, unit: Unit, route: Route, combat: bool) -> None:
    whole, blitz = extended(unit, route), is_blitz(t, unit, route, combat)
    rule = "blitz" if blitz else phase_rule(combat)
    if blitz and t.kind(unit).blitz == "escorted" and (tank := escort(t, unit, whole)):
        rule, tank = "escorted-blitz", t.update(tank, used=True)
        if tank.moves_made < 2:
            travel(t, tank, whole[tank.moves_made :], combat)
            if tank.id not in t.pieces and t.hostile(whole[1], unit.seat):
                # Its escort met a mine before the way was open.
                route, blitz = route[:-1], False
    if len(route) > 1:
        log_move(t, unit, route, rule, "blitzes to" if blitz else "moves to")
    for zone in route[1:]:
        if blitz and unit.moves_made == 1 and t.hostile(whole[1], unit.seat):
            capture(t, whole[1], unit.seat, rule)
        _enter(t, unit, zone, combat, blitz and unit.moves_made == 1)
        if unit.id not in t.pieces:
            return
        unit = t.pieces[unit.id]


def _enter(t: SitrepTable, unit: Unit, zone: str, combat: bool, ends_blitz: bool) -> None:
    route = extended(unit, (unit.place, zone))
    done = ends_blitz or (stops(t, unit, zone, combat) and not _may_begin_blitz(t, unit, route))
    moved = t.relocate(unit, zone, route=route, done=done)
    if unit.type in t.traits.ships:
        bring_guests(t, unit, zone)
    unit, riders = moved, t.riders(moved)
    passengers = [rider for rider in riders if t.kind(rider).fights] if riders and t.is_land(zone) else []
    for rider in passengers:
        t.update(rider, route=route, done=True)
    if enemy_mine(t, zone, unit.seat):
        # Passengers are not cargo: they take their own chance, and outlive their carrier.
        for rider in passengers:
            t.update(rider, aboard="")
        for each in (unit, *passengers):
            brave_mine(t, each, zone)
        for rider in passengers:
            if unit.id in t.pieces and rider.id in t.pieces:
                t.update(rider, aboard=unit.id)
