"""What the orders of both movement phases share."""

from collections.abc import Sequence
from typing import Literal

from game.engine import Pick, Refusal, Verb
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable

Route = tuple[str, ...]
"""From where a unit stands to where it stops."""


class Order(Verb[SitrepTable]):
    """Something that one of the moving power's units is told to do."""

    subject = Pick.PIECE
    together = True

    def __init__(self, t: SitrepTable, seat: str, combat: bool = True) -> None:
        super().__init__(t, seat)
        self.combat = combat
        self._subjects: list[str] | None = None

    def suits(self, unit: Unit) -> bool:
        """Whether this order is ever for such a unit."""
        raise NotImplementedError

    def subjects(self) -> Sequence[str]:
        if self._subjects is None:
            self._subjects = [unit.id for unit in self.t.units_of(self.seat) if self.suits(unit)]
        return self._subjects

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if unit.at is None:
            return Refusal("It has not been placed yet.", "placement")
        if not self.suits(unit):
            return Refusal(f"That is no order for the {self.t.title(unit)}.", self.rule)
        if unit.mission:
            return Refusal(f"The {self.t.title(unit)} already has its mission.", "combat-move")
        return self.bar_unit(unit)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return None


def phase_rule(combat: bool) -> str:
    return "combat-move" if combat else "noncombat-move"


def has_base(t: SitrepTable, zone: str, seat: str, domain: Literal["air", "sea"]) -> bool:
    shores = t.lands_by(zone) if domain == "sea" else (zone,)
    return any(t.kind(base).extends == domain for shore in shores for base in t.facilities(shore, seat))


def moves_left(t: SitrepTable, unit: Unit) -> int:
    kind, origin = t.kind(unit), unit.route[0] if unit.route else t.zone(unit)
    based = (kind.domain == "air" or kind.domain == "sea") and has_base(t, origin, unit.seat, kind.domain)
    return 0 if unit.done else kind.move + based * t.figures.base_bonus - unit.moves_made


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
