"""How counters appear. Those that look alike are stacked, so whatever sets a unit apart shows here."""

from dataclasses import replace
from functools import lru_cache

from game.engine import DASH, Face, Look
from game.rules.sitrep.firepower import Firepower
from game.rules.sitrep.orders import moves_left
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable

_MASONRY = "#dcd8cc"
_MISSIONS = {
    "assault": "Will assault",
    "strike": "Will strike",
    "raid": "Will bomb",
    "launch": "Aimed at",
    "drop": "Will drop",
    "lift": "Stays out of the fighting",
    "hunt": "Will attack here",
}


@lru_cache(maxsize=128)
def _fresh(rules: Firepower, name: str) -> Look:
    """Of a unit with nothing to set it apart, as most are."""
    kind = rules.types[name]
    if kind.attack or kind.defence:
        attack, defence = (str(rules.scaled(value) or DASH) for value in (kind.attack, kind.defence))
        printed = Face(kind.symbol, attack, defence)
    else:
        printed = Face(kind.symbol, str(kind.output or ""), color=_MASONRY if kind.domain == "structure" else "")
    return Look(kind.title, printed, (kind.text,))


def face(t: SitrepTable, name: str) -> Face:
    return _fresh(t.firepower, name).face


def values(t: SitrepTable, name: str) -> str:
    """Attack, defence and move."""
    kind, shown = t.types[name], face(t, name)
    return f"{shown.left} / {shown.right} / {f'{kind.trips} trips' if kind.trips else kind.move}" if shown.right else ""


def look(t: SitrepTable, unit: Unit) -> Look:
    kind, notes, badge = t.kind(unit), [], ""
    if riders := t.load(unit):
        badge = f"+{len(riders)}"
        notes.append(f"On board: {t.tally(rider.type for rider in riders)}")
    if unit.aboard:
        badge = "in"
        notes.append(f"Aboard {t.title(t.pieces[unit.aboard])}")
    out_of_action = kind.domain == "structure" and unit.damage >= kind.disabled_at
    if unit.damage:
        badge = f"−{unit.damage}"
        notes.append(f"Damage {unit.damage} of {kind.most_damage or 2}{': out of action' * out_of_action}")
    if unit.mission:
        target = t.target_of(unit)
        against = t.title(target) if target else t.name(unit.beach) if unit.beach else ""
        badge = "!"
        notes.append(
            "Its target is gone" if unit.target and not target else f"{_MISSIONS[unit.mission]} {against}".strip()
        )
    spent = False
    if unit.offloads:
        notes.append(f"Loads put ashore: {unit.offloads} of {kind.trips}")
    if unit.trips:
        spent = unit.done or unit.trips >= kind.trips
        notes.append("Has finished moving" if spent else f"Trips left: {kind.trips - unit.trips}")
    elif kind.move and (unit.done or unit.route):
        spent = (left := moves_left(t, unit)) <= 0
        notes.append("Has finished moving" if spent else f"Moves left: {left}")
    faded = out_of_action or (spent and t.data.battle is None)
    if not (notes or faded):
        return _fresh(t.firepower, unit.type)
    return Look(kind.title, replace(face(t, unit.type), badge=badge, faded=faded), (*notes, kind.text))
