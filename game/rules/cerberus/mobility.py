"""Which units may move (4.0)."""

from game.engine import Refusal
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, unspent


def points_left(t: CerberusTable, unit: Unit) -> int:
    progress = t.data.moved.get(unit.id)
    return unspent(t.kinds[unit.type].movement, progress.spent if progress else 0)


def passengers(t: CerberusTable, carrier: Unit) -> list[Unit]:
    return [unit for unit in t.ground(carrier.seat).get(carrier.at or "", ()) if unit.carrier == carrier.id]


def bar_idle(t: CerberusTable, unit: Unit) -> Refusal | None:
    """Why a unit can neither move nor attack in this Player Phase."""
    if unit.at not in t.board.cells:
        return Refusal("That unit is not on the planet.", "11.1")
    if unit.unsupplied:
        return Refusal("It is out of supply.", "12.12")
    if t.just_landed(unit):
        return Refusal("It landed this turn.", "11.19")
    return None


def bar_leaving(t: CerberusTable, unit: Unit) -> Refusal | None:
    """This holds even after the enemy in the hex has been destroyed."""
    if (progress := t.data.moved.get(unit.id)) and progress.engaged:
        return Refusal("It entered an enemy hex this turn, and must stay there.", "4.5")
    return None


def bar_moving(t: CerberusTable, unit: Unit) -> Refusal | None:
    if refusal := bar_idle(t, unit):
        return refusal
    if not t.kinds[unit.type].movement:
        return Refusal(f"{t.name(unit)} has no Movement Allowance.", "4.1")
    if unit.ferrying:
        return Refusal("It is ferrying supplies this turn.", "12.4")
    progress = t.data.moved.get(unit.id)
    if unit.carrier or (progress and progress.carried):
        return Refusal("A passenger does not also move by itself.", "11.34")
    if not progress:
        return None
    if progress.engaged:
        return Refusal("It entered a hex with enemy units and must stay.", "5.2")
    if not points_left(t, unit):
        return Refusal("It has spent its Movement Points.", "4.3")
    if unit.id != t.data.mover:
        return Refusal("Its move ended when another unit began to move.", "4.2")
    return None
