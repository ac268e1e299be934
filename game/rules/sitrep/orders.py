"""What the orders of both movement phases share."""

from collections.abc import Sequence
from typing import Literal

from game.engine import Pick, Refusal, Verb
from game.rules.sitrep.roster import Types, types_where
from game.rules.sitrep.schema import UnitType
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable

Route = tuple[str, ...]
"""From where a unit stands to where it stops."""


class Order(Verb[SitrepTable]):
    """Something that one of the moving power's units is told to do."""

    subject = Pick.PIECE
    together = True

    def __init__(self, t: SitrepTable, seat: str, combat: bool = True) -> None:
        self.t, self.seat, self.combat = t, seat, combat

    @staticmethod
    def suits(kind: UnitType) -> bool:
        """Whether this order is ever for such a unit."""
        raise NotImplementedError

    @classmethod
    def _suited(cls, t: SitrepTable) -> Types:
        return types_where(t.types, cls.suits)

    def subjects(self) -> Sequence[str]:
        return self.t.roster.ids(self.seat, self.t.fixed(self._suited))

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if unit.at is None:
            return Refusal("It has not been placed yet.", "placement")
        if not self.suits(self.t.types[unit.type]):
            return Refusal(f"That is no order for the {self.t.title(unit)}.", self.rule)
        if unit.mission:
            return Refusal(f"The {self.t.title(unit)} already has its mission.", "combat-move")
        return self.bar_unit(unit)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return None


def phase_rule(combat: bool) -> str:
    return "combat-move" if combat else "noncombat-move"


def has_base(t: SitrepTable, zone: str, seat: str, domain: Literal["air", "sea"]) -> bool:
    for shore in t.lands_by(zone) if domain == "sea" else (zone,):
        for base in t.facilities(shore, seat):
            if t.types[base.type].extends == domain:
                return True
    return False


def moves_left(t: SitrepTable, unit: Unit) -> int:
    if unit.done:
        return 0
    kind, origin = t.types[unit.type], unit.route[0] if unit.route else unit.place
    based = (kind.domain == "air" or kind.domain == "sea") and has_base(t, origin, unit.seat, kind.domain)
    return kind.move + (t.figures.base_bonus if based else 0) - unit.moves_made


def extended(unit: Unit, route: Route) -> Route:
    """Its route for the turn, with this leg added."""
    return (*unit.route[:-1], *route)


def log_move(t: SitrepTable, unit: Unit, route: Route, rule: str, how: str = "moves to") -> None:
    text = f"{t.title(unit)} {how} {t.name(route[-1])}"
    t.log(text, rule, kind="moved", seat=unit.seat, piece=unit.id, path=route)


def bar_in_combat(t: SitrepTable, unit: Unit) -> Refusal | None:
    """For what may not be moved, loaded or landed in the Combat Move."""
    kind = t.kind(unit)
    if not kind.noncombat_only:
        return None
    rule = "antiaircraft-move" if kind.air_defence else kind.rule
    return Refusal(f"The {kind.title} moves only in the Noncombat Move.", rule)
