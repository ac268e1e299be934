"""What the deciding side knows, and the table that the bot lays out from it to try its ideas on."""

from msgspec import Struct, structs

from game.engine import Setup, copy_of
from game.rules.cerberus.combat import Combat
from game.rules.cerberus.engagement import Attack
from game.rules.cerberus.losses import Advance
from game.rules.cerberus.state import Data, LiftRecord, Unit
from game.rules.cerberus.table import CerberusTable


class Facts(Struct, frozen=True):
    turn: int
    phase: int
    units: tuple[Unit, ...]
    """All his own, and the enemy's that are face up on the planet."""
    face_down: tuple[tuple[str, str], ...]
    """The side and hex of every other counter on the planet."""
    data: Data
    attack: Attack | None
    """The one being put together."""
    cleared: str
    """The hex that attackers may advance into."""


def known_to(t: CerberusTable, viewer: str) -> Facts | None:
    step = t.pending
    if t.state.result or not step or step.seat != viewer:
        return None
    own = [unit for unit in t.pieces.values() if unit.seat == viewer]
    others = [unit for seat in t.ruleset.sides if seat != viewer for unit in t.units(seat)]
    seen = [structs.replace(unit, alias="") if unit.alias else unit for unit in others if not unit.face_down]
    data = copy_of(t.data)
    if t.phase.step != "transportation":
        data.lift = LiftRecord()  # The enemy's record can name a face-down Base.
    return Facts(
        t.turn,
        t.state.phase,
        tuple(sorted(own + seen, key=lambda unit: unit.id)),
        tuple((unit.seat, unit.at or "") for unit in others if unit.face_down),
        data,
        step.attack if isinstance(step, Combat) else None,
        step.at if isinstance(step, Advance) else "",
    )


def imagined(setup: Setup, facts: Facts) -> CerberusTable:
    """A face-down counter is taken for its side's commonest kind of unit."""
    t = CerberusTable.imagined(setup, facts.units, facts.data, facts.turn, facts.phase)
    for seat, at in facts.face_down:
        _, commonest = max((kind.count, name) for name, kind in t.ruleset.units.items() if kind.side == seat)
        t.put(Unit(t.free_id("unknown"), commonest, seat, at, face_down=True))
    return t
