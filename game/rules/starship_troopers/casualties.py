"""Carrying the wounded, and carrying them off (5.E, 5.F)."""

from collections.abc import Sequence

from game.engine import Pick, Preview, Refusal, Role
from game.rules.starship_troopers.losses import release, take_captive
from game.rules.starship_troopers.orders import MOVES_DECLARED, Order, bar_active
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.travel import hand_down_captives
from game.rules.starship_troopers.words import BROOD, TERRAN


def bearers(t: Field, casualty: Unit) -> list[Unit]:
    return [t.pieces[name] for name in (casualty.carrier, casualty.helper) if name]


class _PickUp(Order):
    target = Pick.PIECE

    def subjects(self) -> Sequence[str]:
        t, spots = self.t, dict.fromkeys([(unit.at, unit.below) for unit in self.t.fallen()])
        return [
            unit.id
            for place, below in spots
            for unit in t.at(place)
            if unit.seat == self.seat
            and unit.below == below
            and t.roles[unit.type] in self.roles
            and t.is_functional(unit)
        ]

    def choices(self, unit: Unit) -> Sequence[str]:
        near = self.t.living(unit.at, unit.below, TERRAN)
        return [other.id for other in near if self.t.role(other) == "trooper" and not self.t.is_functional(other)]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if unit.id in self.t.data.spent:
            return Refusal("It must begin the movement phase in the casualty's hex.", self.rule)
        return bar_active(self.t, unit)


class Lift(_PickUp):
    name = "lift"
    label = "Pick up"
    rule = "5.E.2"
    roles = ("trooper",)
    only = "Only troopers carry casualties."

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        t = self.t
        if target not in self.choices(unit):
            return Refusal("Only a stunned or wounded trooper in his own hex can be picked up.", self.rule)
        holders = bearers(t, t.pieces[target])
        if any(holder.seat != TERRAN for holder in holders):
            return Refusal("His captor must be beaten first.", "5.F.4")
        if any(load.id != target for load in t.cargo(unit)) or t.cargo(t.pieces[target]):
            return Refusal("Each bearer carries one load, and a casualty none.", self.rule)
        if all(map(t.is_functional, holders)) and (unit in holders or len(holders) > 1):
            return Refusal("He is being carried already.", self.rule)
        if any(holder.id in t.data.spent for holder in holders):
            return Refusal("Both bearers must begin the movement phase in the casualty's hex.", self.rule)
        return None

    def _partner(self, unit: Unit, casualty: Unit) -> Unit | None:
        able = [each for each in bearers(self.t, casualty) if self.t.is_functional(each) and each.id != unit.id]
        return able[0] if able else None

    def preview(self, subject: str, target: str) -> Preview:
        if self._partner(self.t.pieces[subject], self.t.pieces[target]):
            return Preview("Two-man carry", ("Both may move at once, at half speed.",), rule=self.rule)
        lines = (
            "Alone, he moves next turn, and any hit on him kills the casualty.",
            "With a second bearer, both move now.",
        )
        return Preview("One-man carry", lines, rule=self.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        t, casualty = self.t, self.t.pieces[target]
        t.note(unit, "lifted")
        if partner := self._partner(unit, casualty):
            t.update(casualty, carrier=partner.id, helper=unit.id)
            t.data.deeds[partner.id] = tuple(deed for deed in t.data.deeds.get(partner.id, ()) if deed != "hoisted")
        else:
            t.update(casualty, carrier=unit.id, helper="")
            t.note(unit, "hoisted")
        t.tell(unit, f"{'helps to carry' if partner else 'picks up'} {t.name(casualty)}", self.rule, at=unit.at)


class SetDown(Order):
    name = "set-down"
    label = "Set the casualty down"
    rule = "5.E.2"
    role = Role.EXTRA
    roles = ("trooper",)
    only = "Only troopers carry casualties."
    weight = 0.03

    def subjects(self) -> Sequence[str]:
        return [
            each.id for unit in self.t.fallen() if unit.carrier for each in bearers(self.t, unit) if each.seat == TERRAN
        ]

    def _casualties(self, unit: Unit) -> list[Unit]:
        return [load for load in self.t.cargo(unit) if self.t.role(load) == "trooper"]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not self._casualties(unit):
            return Refusal("He carries no casualty.", self.rule)
        if unit.id in self.t.data.routes:
            return MOVES_DECLARED
        return Refusal("He has only just picked him up.", self.rule) if self.t.did(unit, "lifted") else None

    def carry_out(self, unit: Unit, target: str) -> None:
        for casualty in self._casualties(unit):
            self.t.data.finished += [each.id for each in bearers(self.t, casualty) if each.id in self.t.data.spent]
            release(self.t, casualty)
            self.t.tell(unit, f"sets down {self.t.name(casualty)}", self.rule, at=unit.at)


class Seize(_PickUp):
    name = "seize"
    label = "Seize"
    rule = "5.F.2"
    roles = BROOD
    only = "That counter cannot carry a captive."

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        t = self.t
        if target not in self.choices(unit) or t.pieces[target].damage != "WIA":
            return Refusal("Only a wounded trooper in its own hex can be seized.", "5.F.1")
        if any(map(t.is_functional, bearers(t, t.pieces[target]))):
            return Refusal("He is being carried already.", self.rule)
        return Refusal("It carries a captive already.", self.rule) if t.cargo(unit) else None

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        for load in t.cargo(t.pieces[target]):
            release(t, load)
        captive = t.update(t.pieces[target], carrier=unit.id, helper="")
        t.tell(unit, f"seizes {t.name(captive)}", self.rule, at=unit.at)
        if unit.below:
            take_captive(t, captive)
        else:
            hand_down_captives(t, unit)
