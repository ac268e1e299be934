"""How each counter appears to each viewer."""

from game.engine import Face, Look
from game.rules.starship_troopers.close_combat import Assault
from game.rules.starship_troopers.demolitions import is_wired
from game.rules.starship_troopers.detection import is_listening
from game.rules.starship_troopers.equipment import load_text
from game.rules.starship_troopers.fire import Fire
from game.rules.starship_troopers.results import WORDS
from game.rules.starship_troopers.standing_orders import describe_orders
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, SURFACE, TERRAN, UNDERGROUND

DEAD = "#8b929c"
SECOND_ECHELON = {TERRAN: "#93bfe8", ARACHNID: "#cf6a8b"}
"""The darker counters of a second platoon or complex."""
_FIRST_ECHELON = {TERRAN: "abcdef", ARACHNID: "abcde"}


def look(t: Field, unit: Unit, viewer: str) -> Look | None:
    own = t.knows(viewer, unit.seat)
    if not own and not is_known(t, unit):
        return None
    color = t.side(t.race(unit)).counter if t.race(unit) != unit.seat else ""
    if unit.face_down and not own:
        face = Face("unknown", color=color, badge=_state_badge(t, unit))
        name = "Face-down charge" if t.role(unit) == "munition" else "Face-down counter"
        return Look(name, face, _states(t, unit), hidden=True, layer=_layer(t, unit))
    kind = t.kind(unit)
    if unit.damage == "KIA":
        color = DEAD
    elif unit.group and unit.group not in _FIRST_ECHELON[unit.seat]:
        color = SECOND_ECHELON[unit.seat]
    badge = _state_badge(t, unit) or (_secret_badge(t, unit) if own else "")
    faded = not t.is_functional(unit) or (unit.face_down and kind.role == "munition")
    face = Face(kind.symbol, _figures(t, unit), top=_heading(t, unit), color=color, faded=faded, badge=badge)
    notes = _states(t, unit) + (_secrets(t, unit) if own else ())
    if kind.role == "gun":
        notes += (f"Range {kind.range}",)
    group = f"{'Squad' if unit.seat == TERRAN else 'Brain'} {unit.group.upper()}" if unit.group else ""
    return Look(t.name(unit), face, notes, layer=_layer(t, unit), group=group, chosen=_is_chosen(t, unit, viewer))


def is_known(t: Field, unit: Unit) -> bool:
    setting_up = t.turn == 0 and t.state.phase >= 0 and t.phase.seat == unit.seat
    in_boat = bool(unit.carrier) and t.role(t.pieces[unit.carrier]) == "boat"
    return bool(unit.at) and not setting_up and not in_boat and t.in_sight(unit)


def _layer(t: Field, unit: Unit) -> str:
    if not t.scenario.complexes or t.role(unit) in ("engineer", "charge"):
        return ""
    return UNDERGROUND if unit.below else SURFACE


def _figures(t: Field, unit: Unit) -> str:
    kind = t.kind(unit)
    if unit.type in t.weapons:
        return t.weapons[unit.type].short
    if kind.role == "royal":
        return kind.title.partition(" ")[0]
    if kind.defence and kind.move:
        return f"{kind.attack}-{kind.defence}-{kind.move}"
    return str(kind.defence or "")


def _heading(t: Field, unit: Unit) -> str:
    return f"{unit.label}·r{t.kind(unit).range}" if t.role(unit) == "gun" else unit.label


def _state_badge(t: Field, unit: Unit) -> str:
    if unit.damage in ("WIA", "KIA"):
        return unit.damage
    if unit.stunned:
        return "STUN" if t.race(unit) == TERRAN else "DISR"
    if is_listening(t, unit):
        return "LD"
    riders = [each for each in t.cargo(unit) if t.role(unit) != "boat"] if unit.at else []
    return f"+{len(riders)}" if riders else unit.damage or ("in" if unit.inside else "")


def _secret_badge(t: Field, unit: Unit) -> str:
    if t.role(unit) == "charge":
        return "link" if unit.id in t.data.fused else str(unit.orders.count or "hold")
    if unit.gear:
        return t.weapons[unit.gear[0]].short + ("+" if unit.gear[1:] else "")
    if t.role(unit) == "engineer":
        return "↓"
    return "?" if unit.face_down else ""


def _states(t: Field, unit: Unit) -> tuple[str, ...]:
    notes = [WORDS[unit.damage]] if unit.damage else []
    if unit.stunned:
        notes.append("Stunned" if t.race(unit) == TERRAN else "Disrupted")
    if unit.inside:
        notes.append("In the strongpoint")
    if unit.carrier:
        carrier = t.pieces[unit.carrier]
        notes.append("A captive" if carrier.seat != TERRAN else f"Carried by {t.name(carrier)}")
    if unit.below and (unit.seat == TERRAN or t.role(unit) == "engineer"):
        notes.append("Underground")
    return tuple(notes)


def _secrets(t: Field, unit: Unit) -> tuple[str, ...]:
    notes = [f"Carries {load_text(t, unit)}"] if unit.gear else []
    if unit.face_down:
        notes.append("Face-down to the enemy")
    if t.role(unit) == "charge" and unit.at:
        notes.append(describe_orders(unit.orders) if is_wired(t, unit) else "Dead: its Brain is gone")
    if t.role(unit) == "munition" and unit.owner in t.pieces:
        notes.append(f"Laid by {t.name(t.pieces[unit.owner])} on turn {unit.laid_on}")
    return tuple(notes)


def _is_chosen(t: Field, unit: Unit, viewer: str) -> bool:
    step = t.pending
    if isinstance(step, Assault) and t.knows(viewer, step.seat):
        return unit.id in step.attackers or unit.id in step.defenders
    return isinstance(step, Fire) and t.knows(viewer, step.seat) and unit.id in dict(step.aims)
