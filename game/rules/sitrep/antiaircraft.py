"""Antiaircraft guns, and the guns that structures have of their own."""

from fractions import Fraction

from game.rules.sitrep.lookups import AIR_DEFENCE
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def antiaircraft_gun(t: SitrepTable, zone: str, defender: str) -> Unit | None:
    for unit in t.at(zone) if t.is_land(zone) else ():
        if t.kind(unit).air_defence and t.kind(unit).domain == "land" and t.friends(defender, unit.seat):
            return unit
    return None


def _air_defence_of(t: SitrepTable, target: Unit) -> Unit | None:
    """What fires on a bomber or missile sent against a piece: its own guns if it has any, or an antiaircraft gun."""
    return target if t.kind(target).air_defence else antiaircraft_gun(t, target.place, target.seat)


def chance_to_reach(t: SitrepTable, target: Unit) -> Fraction:
    """For a bomber or missile sent against it."""
    return 1 - t.firepower.chance(t.figures.air_defence) if _air_defence_of(t, target) else Fraction(1)


def shot_down(t: SitrepTable, unit: Unit, target: Unit) -> bool:
    gun = _air_defence_of(t, target)
    if not gun:
        return False
    rule = "facilities" if gun is target else "antiaircraft"
    purpose = f"{t.title(gun)} fires at {t.title(unit)}"
    if downed := t.shoot(t.figures.air_defence, purpose, rule, gun.seat, gun.place, AIR_DEFENCE):
        t.destroy(unit, rule, "shot down")
    return downed
