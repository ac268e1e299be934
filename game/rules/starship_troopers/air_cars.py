"""Loading and unloading Air Cars (4.C, 6.F.5, 6.G.2, 7.E.4)."""

from collections.abc import Sequence

from game.engine import Pick, Refusal
from game.rules.starship_troopers.orders import Order, bar_active, bar_hands
from game.rules.starship_troopers.state import Unit

RIDERS = ("combat-engineer", "talent", "prisoner", "brain")


class _CarOrder(Order):
    roles = ("air-car",)
    only = "Only Air Cars take passengers."
    weight = 0.3


class Board(_CarOrder):
    name = "board"
    label = "Load"
    rule = "4.C.2"
    target = Pick.PIECE

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "unloaded"):
            return Refusal("An Air Car cannot load and unload in one phase.", "4.C.4")
        return bar_active(self.t, unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return [each.id for each in self.t.here(unit.at, *RIDERS) if not each.below and not self.t.is_passenger(each)]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        t = self.t
        if target not in self.choices(unit):
            return Refusal("It loads engineers, a Talent, prisoners or a Brain from its own hex.", self.rule)
        rider = t.pieces[target]
        if t.did(rider, "worked", "sensed", "ferried"):
            return Refusal(f"{t.name(rider)} cannot board after what it has done this turn.", "4.C.3")
        if any((t.role(other) == "talent") == (t.role(rider) == "talent") for other in t.cargo(unit)):
            return Refusal("An Air Car takes one unit, and a Talent besides.", "4.C.1")
        return None

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        rider = t.update(t.pieces[target], carrier=unit.id)
        t.note(unit, "loaded")
        t.note(rider, "ferried")
        t.tell(unit, f"loads {t.name(rider)}", self.rule, at=unit.at)


class Unload(_CarOrder):
    name = "unload"
    label = "Unload"
    rule = "4.C.4"
    target = Pick.OPTION

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "loaded"):
            return Refusal("An Air Car cannot load and unload in one phase.", self.rule)
        if unit.at in self.t.data.radiation:
            return Refusal("Nobody can get out in a radiation area.", "6.B.3")
        return None if self.choices(unit) else Refusal("It is empty.", self.rule)

    def choices(self, unit: Unit) -> Sequence[str]:
        return [each.id for each in self.t.cargo(unit)]

    def _porter(self, car: Unit) -> Unit | None:
        return next(
            (each for each in self.t.here(car.at, "trooper") if not (each.below or bar_hands(self.t, each))), None
        )

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if self.t.role(self.t.pieces[target]) == "brain" and not self._porter(unit):
            return Refusal("A trooper with free hands must be there to take the Brain.", "6.F.5")
        return None

    def title(self, option: str) -> str:
        return f"Unload {self.t.name(self.t.pieces[option])}"

    def carry_out(self, unit: Unit, target: str) -> None:
        t, rider = self.t, self.t.pieces[target]
        porter = self._porter(unit) if t.role(rider) == "brain" else None
        t.update(rider, carrier=porter.id if porter else "")
        t.note(unit, "unloaded")
        t.note(rider, "ferried")
        t.tell(unit, f"unloads {t.name(rider)}", self.rule, at=unit.at)
