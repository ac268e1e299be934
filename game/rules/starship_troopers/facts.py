"""What one seat knows, in the terms of the rules, for the standard bot."""

from dataclasses import dataclass
from typing import Any

from msgspec import structs

from game.engine import Step
from game.rules.starship_troopers.looks import is_known
from game.rules.starship_troopers.state import Record, Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, TERRAN


@dataclass(frozen=True, slots=True)
class Facts:
    phase: int
    decision: Step[Any] | None
    """The pending one, if it is the viewer's."""
    units: tuple[Unit, ...]
    """An enemy's face-down counter goes by its alias, and is taken for a Warrior or a proximity charge."""
    record: Record


def facts(t: Field, viewer: str) -> Facts | None:
    if viewer not in t.seats:
        return None
    units = [
        _as_seen(t, unit, viewer) if unit.seat != viewer else _as_held(t, unit, viewer) if unit.carrier else unit
        for unit in t.pieces.values()
        if unit.seat == viewer or (is_known(t, unit) if unit.at else _is_known_lost(t, unit))
    ]
    units.sort(key=lambda unit: unit.id)
    pending = t.pending if t.pending and t.pending.seat == viewer else None
    return Facts(t.state.phase, pending, tuple(units), _record(t, viewer))


def _is_known_lost(t: Field, unit: Unit) -> bool:
    return bool(unit.fate) and not unit.unseen and t.role(unit) in ("installation", "brain", "royal")


def _warriors(t: Field) -> dict[str, str]:
    return {kind.race: name for name, kind in t.kinds.items() if kind.role == "warrior"}


def _as_seen(t: Field, unit: Unit, viewer: str) -> Unit:
    name, kind = unit.id, unit.type
    if unit.face_down:
        name, kind = unit.alias, t.fixed(_warriors).get(t.race(unit), "dap")
    return Unit(
        name,
        kind,
        unit.seat,
        unit.at,
        below=unit.below,
        face_down=unit.face_down,
        inside=unit.inside,
        damage=unit.damage,
        stunned=min(unit.stunned, 1),
        carrier=unit.carrier and _known_name(t.pieces[unit.carrier], viewer),
        helper=unit.helper,
        fate=unit.fate,
    )


def _as_held(t: Field, unit: Unit, viewer: str) -> Unit:
    """A captive does not give away what his face-down captor is."""
    return structs.replace(unit, carrier=_known_name(t.pieces[unit.carrier], viewer))


def _known_name(unit: Unit, viewer: str) -> str:
    return unit.alias if unit.face_down and unit.seat != viewer else unit.id


def _record(t: Field, viewer: str) -> Record:
    data = t.data
    known = Record(gas=list(data.gas), radiation=list(data.radiation), perimeter=data.perimeter)
    known.breaches = {place: seen for place, seen in data.breaches.items() if seen or viewer == ARACHNID}
    known.deeds = {
        name: done for name, done in data.deeds.items() if name in t.pieces and t.pieces[name].seat == viewer
    }
    if viewer == TERRAN:
        known.chart, known.soundings, known.flights = dict(data.chart), list(data.soundings), dict(data.flights)
        known.opened_prisons, known.reinforced = list(data.opened_prisons), data.reinforced
    if viewer == ARACHNID:
        known.complexes, known.segments = dict(data.complexes), list(data.segments)
        known.prisons, known.burrows, known.shut_out = dict(data.prisons), dict(data.burrows), list(data.shut_out)
    if t.state.phase >= 0 and t.phase.seat == viewer:
        known.spent, known.movers, known.finished = dict(data.spent), data.movers, list(data.finished)
        known.paused, known.routes, known.engaged = dict(data.paused), dict(data.routes), list(data.engaged)
    return known
