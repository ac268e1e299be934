"""Hovercraft: their two trips, bridging, and sweeping for mines."""

from game.engine import Refusal
from game.rules.sitrep.mines import clear_mine, enemy_mine
from game.rules.sitrep.orders import Route, bar_in_combat, log_move
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def trips(t: SitrepTable, hovercraft: Unit) -> dict[str, Route]:
    """Over one sea to a coast, through a minefield where there is a choice. A mined sea is swept, out and back."""
    here = hovercraft.place
    if hovercraft.aboard:
        return {shore: (here, shore) for shore in t.lands_by(here)}
    found: dict[str, Route] = {}
    for sea in t.seas_by(here):
        mined = enemy_mine(t, sea, hovercraft.seat)
        found |= {zone: (here, sea, zone) for zone in t.lands_by(sea) if zone != here and (mined or zone not in found)}
        if mined:
            found[sea] = (here, sea, here)
    return found


def make_trip(t: SitrepTable, hovercraft: Unit, route: Route) -> None:
    """It sets its cargo down wherever it comes ashore."""
    zone = route[-1]
    assault = t.hostile(zone, hovercraft.seat)
    log_move(t, hovercraft, route, "amphibious-assault" if assault else "hovercraft-move", "crosses to")
    for place in route:
        if place != route[0] or hovercraft.aboard:
            clear_mine(t, hovercraft, place)
    cargo = t.riders(hovercraft)
    offloads = hovercraft.offloads + bool(cargo)
    t.relocate(hovercraft, zone, aboard="", trips=hovercraft.trips + 1, offloads=offloads, mission="", beach="")
    for unit in (hovercraft, *cargo):
        t.update(unit, aboard="", carried=unit is not hovercraft, done=assault, landed=assault)


def bar_offloading(t: SitrepTable, hovercraft: Unit) -> Refusal | None:
    if t.riders(hovercraft) and hovercraft.offloads >= (most := t.kind(hovercraft).trips):
        return Refusal(f"A Hovercraft puts {most} loads ashore in a turn, and no more.", "hovercraft-cargo")
    return None


def free_after_assault(t: SitrepTable, unit: Unit) -> None:
    """One that has offloaded may always move again, if it has a trip left."""
    if unit.offloads:
        t.update(unit, done=False)


def bar_bridging(t: SitrepTable, unit: Unit, zone: str, combat: bool) -> Refusal | None:
    """For the cargo of a Hovercraft that stays with its ship."""
    hovercraft = t.pieces[unit.aboard]
    if not hovercraft.aboard or hovercraft.mission:
        return Refusal("It goes where its Hovercraft goes: move the Hovercraft.", "hovercraft-cargo")
    if zone not in t.lands_by(unit.place):
        return Refusal("A Hovercraft bridges only between the coasts of its own sea zone.", "bridging")
    if t.hostile(zone, unit.seat) or t.hostile(unit.place, unit.seat):
        return Refusal("Bridging needs a friendly sea and coast. To assault, move the Hovercraft.", "bridging")
    if t.pieces[hovercraft.aboard].retreated:
        return Refusal("Nothing is unloaded in the turn its ship retreats.", "amphibious-assault")
    return bar_offloading(t, hovercraft) or (bar_in_combat(t, unit) if combat else None)


def bridge(t: SitrepTable, unit: Unit, zone: str) -> None:
    hovercraft = t.pieces[unit.aboard]
    t.update(hovercraft, offloads=hovercraft.offloads + 1)
    log_move(t, unit, (unit.place, zone), "bridging", "is bridged to")
    t.relocate(unit, zone, aboard="", carried=True)
    clear_mine(t, hovercraft, zone)
