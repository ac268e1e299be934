"""11.3 Transport companies, and 12.5 their cargoes of supplies."""

from collections.abc import Sequence

from game.engine import Command, Decision, Pick, Preview, Prompt, Refusal, Role, Verb, counted, numbers
from game.rules.cerberus.mobility import bar_idle, bar_moving, passengers
from game.rules.cerberus.secrecy import reveal
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, CerberusTable, ids, unspent

PASSENGERS = ("infantry", "base")


def verbs(t: CerberusTable, seat: str) -> list[Verb[CerberusTable]]:
    if not t.roster(seat, ("transport",)):
        return []
    return [kind(t, seat) for kind in (_Load, _Unload, _LoadSupplies, _UnloadSupplies, _DestroySupplies)]


class _TransportOrder(Verb[CerberusTable]):
    subject = Pick.PIECE

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat, ("transport",))

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if self.t.arm(unit) != "transport" or not self.t.on_map(unit):
            return Refusal("Only a Transport company on the planet carries things.", "11.32")
        return self.bar_transport(unit)

    def bar_transport(self, unit: Unit) -> Refusal | None:
        raise NotImplementedError


class _Load(_TransportOrder):
    name, label, rule = "load", "Take aboard", "11.33"
    target = Pick.PIECE
    weight, reversible = 2, True

    def bar_transport(self, unit: Unit) -> Refusal | None:
        if unit.stock or passengers(self.t, unit):
            return Refusal("It carries one load at a time.", "11.32")
        return bar_moving(self.t, unit)

    def targets(self, subject: str) -> Sequence[str]:
        return ids(self.t.stack(self.t.pieces[subject].at, self.seat, PASSENGERS))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces.get(target)
        if not unit or unit.seat != self.seat or t.arm(unit) not in PASSENGERS:
            return Refusal("It carries only your Infantry, Bases or supplies.", "11.32")
        if unit.at != t.pieces[subject].at:
            return Refusal("The passenger must be in the Transport's hex.", "11.33")
        if unit.carrier or target in t.data.moved:
            return Refusal("That unit is aboard a Transport, or has moved already.", "11.34")
        return bar_idle(t, unit)

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(f"Load {self.t.name(self.t.pieces[target])}", ("Costs no Movement Points",), rule="11.35")

    def do(self, subject: str, target: str) -> None:
        reveal(self.t, [self.t.pieces[subject], self.t.pieces[target]])
        self.t.update(self.t.pieces[target], carrier=subject)


class _Unload(_TransportOrder):
    name, label, rule = "unload", "Unload", "11.33"
    weight, reversible = 0.3, True

    def bar_transport(self, unit: Unit) -> Refusal | None:
        return None if passengers(self.t, unit) else Refusal("It has no passenger.", "11.33")

    def do(self, subject: str, target: str) -> None:
        self.t.update(passengers(self.t, self.t.pieces[subject])[0], carrier="")


def _can_hand_over(t: CerberusTable, depot: Unit, factors: int) -> bool:
    """Negative factors go from the Transport to the depot."""
    return 0 <= depot.stock - factors <= t.kind(depot).capacity


def _hand_over(t: CerberusTable, carrier: Unit, depot: Unit, factors: int) -> None:
    reveal(t, [carrier, depot])
    t.update(carrier, stock=carrier.stock + factors)
    t.update(depot, stock=depot.stock - factors)
    text = f"{t.name(carrier)} {'loads' if factors > 0 else 'unloads'} {counted(abs(factors), 'supply factor')}"
    t.log(f"{text} at {t.name(depot)}", "12.5", seat=carrier.seat, at=carrier.at)


class _Handling(_TransportOrder):
    rule = "12.5"
    target = Pick.NUMBER
    role, weight, reversible = Role.EXTRA, 0.3, True
    sign: int

    def bar_transport(self, unit: Unit) -> Refusal | None:
        if not self.t.stack(unit.at, self.seat, DEPOTS):
            return Refusal("It must be at a Base or Spaceport.", "12.5")
        if passengers(self.t, unit):
            return Refusal("It carries one load at a time.", "11.32")
        return Refusal("It is ferrying supplies this turn.", "12.4") if unit.ferrying else bar_idle(self.t, unit)

    def _depots(self, subject: str, target: str) -> list[Unit]:
        depots = self.t.stack(self.t.pieces[subject].at, self.seat, DEPOTS)
        return [depot for depot in depots if _can_hand_over(self.t, depot, self.sign * int(target))]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None if self._depots(subject, target) else Refusal("No stockpile here can give or take so many.", "12.2")

    def do(self, subject: str, target: str) -> None:
        depots, factors = self._depots(subject, target), self.sign * int(target)
        if len(depots) > 1:
            self.t.push(ChooseStockpile(self.seat, subject, factors))
        else:
            _hand_over(self.t, self.t.pieces[subject], depots[0], factors)


class _LoadSupplies(_Handling):
    name, label, sign = "load-supplies", "Load supplies", 1

    def targets(self, subject: str) -> Sequence[str]:
        unit = self.t.pieces[subject]
        return numbers(1, unspent(self.t.kind(unit).capacity, unit.stock))


class _UnloadSupplies(_Handling):
    name, label, sign = "unload-supplies", "Unload supplies", -1

    def targets(self, subject: str) -> Sequence[str]:
        unit = self.t.pieces[subject]
        return numbers(1, min(unit.stock, self.t.kind(unit).capacity))


class _DestroySupplies(_TransportOrder):
    name, label, rule = "destroy-supplies", "Destroy cargo", "12.5"
    role, weight = Role.ASIDE, 0.05

    def bar_transport(self, unit: Unit) -> Refusal | None:
        return None if unit.stock else Refusal("It carries no supplies.", "12.5")

    def do(self, subject: str, target: str) -> None:
        unit = self.t.update(self.t.pieces[subject], stock=0)
        self.t.log(f"{self.t.name(unit)} destroys its cargo", "12.5", seat=self.seat, at=unit.at)


class ChooseStockpile(Decision[CerberusTable], frozen=True):
    carrier: str
    factors: int

    def prompt(self, t: CerberusTable) -> Prompt:
        text = f"Click the Base or Spaceport that {'gives' if self.factors > 0 else 'takes'} the supplies."
        return Prompt(text, "12.5", at=t.pieces[self.carrier].at or "")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Stockpile(t, self.seat), Command(t, self.seat, "cancel", "Cancel", "12.5", t.finish, Role.EXTRA)]


class _Stockpile(Verb[CerberusTable]):
    name, label, rule = "stockpile", "Use this stockpile", "12.5"
    subject, instant = Pick.PIECE, True

    def subjects(self) -> Sequence[str]:
        t, step = self.t, self.t.pending
        depots = t.stack(t.pieces[step.carrier].at, self.seat, DEPOTS)
        return [depot.id for depot in depots if _can_hand_over(t, depot, step.factors)]

    def do(self, subject: str, target: str) -> None:
        t, step = self.t, self.t.pending
        t.finish()
        _hand_over(t, t.pieces[step.carrier], t.pieces[subject], step.factors)
