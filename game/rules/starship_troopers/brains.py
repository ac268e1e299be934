"""Troopers in a Combat Brain's cell (6.F)."""

from collections.abc import Sequence

from game.engine import Refusal
from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.orders import Order, bar_hands
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN


def _free_brain(t: Field, place: str | None) -> Unit | None:
    return next((brain for brain in t.here(place, "brain") if not brain.carrier), None)


class _InTheCell(Order):
    roles = ("trooper",)
    only = "Only a trooper can deal with a Brain."
    below = True
    weight = 2

    def subjects(self) -> Sequence[str]:
        return [name for name in super().subjects() if _free_brain(self.t, self.t.pieces[name].at)]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not (unit.below and _free_brain(self.t, unit.at)):
            return Refusal("He must be in the cell of a Combat Brain.", self.rule)
        if self.t.did(unit, "attacked"):
            return Refusal("He cannot both attack and deal with the Brain in one turn.", self.rule)
        return bar_hands(self.t, unit)

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.note(unit, "attacked")
        self.t.commit()
        if brain := _free_brain(self.t, unit.at):
            self.deal_with(brain, unit)

    def deal_with(self, brain: Unit, trooper: Unit) -> None:
        raise NotImplementedError


class Capture(_InTheCell):
    name = "capture"
    label = "Capture the Brain"
    rule = "6.F.5"

    def deal_with(self, brain: Unit, trooper: Unit) -> None:
        t = self.t
        t.update(brain, carrier=trooper.id)
        t.log(f"{t.name(trooper)} captures {t.name(brain)}", self.rule, seat=TERRAN, at=trooper.at)


class Slay(_InTheCell):
    name = "slay"
    label = "Destroy the Brain"
    rule = "6.F.1"

    def deal_with(self, brain: Unit, trooper: Unit) -> None:
        destroy(self.t, brain, self.rule)
