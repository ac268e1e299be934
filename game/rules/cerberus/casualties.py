"""How units leave play, whatever the cause."""

from game.rules.cerberus.secrecy import reveal
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable


def eliminate(t: CerberusTable, unit: Unit, how: str, rule: str) -> None:
    reveal(t, [unit])
    t.log(f"{t.name_and_side(unit)} {how}", rule, kind="destroyed", seat=unit.seat, piece=unit.id, at=unit.at)
    printed = unit.reduced_from or unit.type
    t.data.losses[unit.seat].append(printed)
    t.put(Unit(unit.id, printed, unit.seat, None, name=unit.name, destroyed=True))


def lose_special_forces(t: CerberusTable, unit: Unit) -> None:
    due = t.turn + t.ruleset.special_forces.return_after
    t.log(
        f"{t.name_and_side(unit)} is destroyed",
        "10.3",
        kind="destroyed",
        seat=unit.seat,
        detail=f"It is replaced from turn {due}.",
        piece=unit.id,
        at=unit.at,
    )
    t.update(unit, at=None, mission="", objective="", due=due, bound_for=t.power(unit.seat).fleet)
