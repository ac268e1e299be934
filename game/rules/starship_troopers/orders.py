"""What all orders to a unit share, and the reasons why a unit can do nothing."""

from collections.abc import Sequence

from game.engine import Pick, Refusal, Verb
from game.rules.starship_troopers.state import Deed, Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN

MOVES_DECLARED = Refusal("Send the declared moves on their way first.", "orders")
ONLY_GAS_BELOW = Refusal("Nerve gas is the only equipment that works underground.", "6.E.2")
_IDLED_BY: dict[Deed, Refusal] = {
    "dropped": Refusal("Troopers do nothing more in the turn they drop.", "3.B.4"),
    "ferried": Refusal("It has boarded or left an Air Car this turn, so it can do nothing more.", "4.C.3"),
    "worked": Refusal("These engineers spend the turn on their demolition work.", "4.B.2"),
    "listened": Refusal("This trooper spends the turn listening.", "5.H.4"),
    "sensed": Refusal("The Talent spends the turn sensing.", "6.G.3"),
}


def bar_active(t: Field, unit: Unit, despite: Deed | None = None) -> Refusal | None:
    """Why a unit can neither move, fight nor work now."""
    if unit.damage == "KIA":
        return Refusal(f"{t.name(unit)} is dead.", "results")
    if unit.stunned or unit.damage == "WIA":
        state = "wounded" if unit.damage == "WIA" else "stunned" if t.race(unit) == TERRAN else "disrupted"
        return Refusal(f"{t.name(unit)} is {state}.", "1.G.4")
    if unit.carrier:
        return Refusal(f"{t.name(unit)} is being carried.", "4.C.3" if t.is_passenger(unit) else "5.E.2")
    for deed in t.data.deeds.get(unit.id, ()):
        if deed in _IDLED_BY and deed != despite:
            return _IDLED_BY[deed]
    return None


def bar_hands(t: Field, unit: Unit) -> Refusal | None:
    """Why a unit can neither attack nor use its equipment now."""
    if refusal := bar_active(t, unit):
        return refusal
    if t.roles[unit.type] == "trooper":
        cargo = t.cargo(unit)
        if cargo and any(t.role(each) == "brain" for each in cargo):
            return Refusal("A trooper who carries a Brain can neither attack nor use equipment.", "6.F.5")
        if cargo or t.did(unit, "lifted"):
            return Refusal("Bearers can neither attack nor use equipment.", "5.E.2")
    return None


class Order(Verb[Field]):
    """A verb whose subject is one of the seat's units on the map."""

    subject = Pick.PIECE
    roles: tuple[str, ...]
    only: str
    """What to say when a unit of another role is picked."""
    below: bool | None = None
    """The level of its units, where only one will do."""

    def subjects(self) -> Sequence[str]:
        return self.t.roster.names(self.roles, self.seat, self.below)

    def units(self) -> list[Unit]:
        return self.t.named(self.subjects())

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if self.t.roles[unit.type] not in self.roles:
            return Refusal(self.only, self.rule)
        return self.bar_unit(unit) if unit.at else Refusal(f"{self.t.name(unit)} is not on the map.", "placement")

    def targets(self, subject: str) -> Sequence[str]:
        return self.choices(self.t.pieces[subject])

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return self.bar_choice(self.t.pieces[subject], target)

    def do(self, subject: str, target: str) -> None:
        self.carry_out(self.t.pieces[subject], target)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return bar_active(self.t, unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return ("",)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        return None

    def carry_out(self, unit: Unit, target: str) -> None:
        raise NotImplementedError

    def can(self, unit: Unit) -> bool:
        return not self.bar_subject(unit.id) and any(not self.bar_choice(unit, each) for each in self.choices(unit))

    def able(self) -> list[Unit]:
        return list(filter(self.can, self.units()))

    def is_possible(self) -> bool:
        return any(map(self.can, self.units()))
