"""Mines: what they do to those who enter their zone, and how Hovercraft clear them."""

from game.rules.sitrep.lookups import MINE
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def enemy_mine(t: SitrepTable, zone: str, seat: str) -> Unit | None:
    mines = t.traits.mines
    for unit in t.at(zone):
        if unit.type in mines and not t.friends(seat, unit.seat):
            return unit
    return None


def brave_mine(t: SitrepTable, unit: Unit, zone: str) -> None:
    """A land unit or ship has entered the zone. Antiaircraft guns are lost only at sea."""
    mine = None if t.kind(unit).air_defence else enemy_mine(t, zone, unit.seat)
    if mine and t.shoot(t.figures.mine, f"Mine against {t.title(unit)}", "mines", mine.seat, zone, MINE):
        for spent in (*t.load(mine), mine):
            t.remove(spent)
        t.hit(unit, "mines")


def clear_mine(t: SitrepTable, hovercraft: Unit, zone: str) -> None:
    if mine := enemy_mine(t, zone, hovercraft.seat):
        t.destroy(mine, "mines", f"cleared by {t.title(hovercraft)}")
