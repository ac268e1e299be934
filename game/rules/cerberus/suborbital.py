"""11.2 Sub-orbital transports."""

from collections.abc import Sequence

from game.engine import Command, Decision, Pick, Prompt, Refusal, Role, Verb, counted, numbers
from game.rules.cerberus import landing
from game.rules.cerberus.mobility import bar_leaving
from game.rules.cerberus.secrecy import reveal
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, INSTALLATIONS, TROOPS, CerberusTable, enemy_of


def verbs(t: CerberusTable, seat: str) -> list[Verb[CerberusTable]]:
    return [_FlyUnit(t, seat), _FlySupplies(t, seat)] if t.power(seat).suborbital_flights else []


class _Flight(Verb[CerberusTable]):
    subject, role, weight = Pick.PIECE, Role.EXTRA, 0.3

    def bar(self) -> Refusal | None:
        if self.t.data.lift.flights >= self.t.power(self.seat).suborbital_flights:
            return Refusal("This turn's sub-orbital flight has been made.", "11.21")
        return None

    def terminal(self, at: str | None) -> Unit | None:
        """The best installation in a hex to fly from or to: any other is better than a Base."""
        return min(landing.working(self.t, at, self.seat), key=lambda unit: self.t.arm(unit) == "base", default=None)

    def bar_end(self, end: Unit | None) -> Refusal | None:
        if not end or end not in landing.working(self.t, end.at, self.seat):
            return Refusal("Each end needs an undisrupted installation of yours that did not land this turn.", "11.21")
        if end.at in self.t.ground(enemy_of(self.seat)):
            return Refusal("Both hexes must be free of enemy units.", "11.23")
        return None

    def bar_route(self, start: Unit | None, end: Unit | None) -> Refusal | None:
        if (refusal := self.bar_end(start) or self.bar_end(end)) or not start or not end:
            return refusal
        if start == end:
            return Refusal("A flight goes to another installation.", "11.22")
        if self.t.arm(start) == self.t.arm(end) == "base":
            return Refusal("One end must be a Spaceport or an E-Field.", "11.22")
        return None


class _FlyUnit(_Flight):
    name, label, rule = "suborbital", "Sub-orbital flight", "11.21"
    target = Pick.PLACE

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat, TROOPS)

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if self.t.arm(unit) not in TROOPS:
            return Refusal("Only battalions and companies fly sub-orbital.", "11.21")
        if self.t.just_landed(unit):
            return Refusal("It landed this turn.", "11.19")
        return bar_leaving(self.t, unit) or self.bar_end(self.terminal(unit.at))

    def targets(self, subject: str) -> Sequence[str]:
        return list(dict.fromkeys(unit.place for unit in self.t.units(self.seat, INSTALLATIONS)))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        return self.bar_route(self.terminal(unit.at), self.terminal(target)) or landing.bar_ground(self.t, unit, target)

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        reveal(t, filter(None, (self.terminal(unit.at), self.terminal(target))))
        t.data.lift.flights += 1
        landing.set_down(t, unit, target, "flies sub-orbital to", "11.21")


def _most_supplies(t: CerberusTable, start: Unit, end: Unit) -> int:
    return min(t.ruleset.transportation.suborbital_supplies, start.stock, t.kind(end).capacity - end.stock)


class _FlySupplies(_Flight):
    name, label, rule = "airlift", "Sub-orbital supplies", "11.25"
    target = Pick.PIECE

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat, DEPOTS)

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if self.t.arm(unit) not in DEPOTS or not unit.stock:
            return Refusal("Supplies fly from the stockpile of a Base or Spaceport.", "11.25")
        return self.bar_end(unit)

    def targets(self, subject: str) -> Sequence[str]:
        return self.subjects()

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in self.subjects():
            return Refusal("Only your Bases and Spaceports on the planet keep supplies.", "11.144")
        start, end = self.t.pieces[subject], self.t.pieces[target]
        if refusal := self.bar_route(start, end):
            return refusal
        return None if _most_supplies(self.t, start, end) else Refusal("Its stockpile is full.", "12.2")

    def do(self, subject: str, target: str) -> None:
        self.t.push(Airlift(self.seat, subject, target))


class Airlift(Decision[CerberusTable], frozen=True):
    start: str
    end: str

    def prompt(self, t: CerberusTable) -> Prompt:
        return Prompt(f"How many supply factors fly to {t.name(t.pieces[self.end])}?", "11.25")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Factors(t, self.seat), Command(t, self.seat, "cancel", "Cancel", "11.25", t.finish, Role.EXTRA)]


class _Factors(Verb[CerberusTable]):
    name, label, rule = "factors", "Factors", "11.25"
    target, weight = Pick.NUMBER, 4

    def targets(self, subject: str) -> Sequence[str]:
        t, step = self.t, self.t.pending
        return numbers(1, _most_supplies(t, t.pieces[step.start], t.pieces[step.end]))

    def do(self, subject: str, target: str) -> None:
        t, factors = self.t, int(target)
        start, end = t.pieces[t.pending.start], t.pieces[t.pending.end]
        t.finish()
        reveal(t, [start, end])
        t.update(start, stock=start.stock - factors)
        t.update(end, stock=end.stock + factors)
        t.data.lift.flights += 1
        text = f"{t.name(start)} flies {counted(factors, 'supply factor')} to {t.name(end)}"
        t.log(text, "11.25", seat=self.seat, at=end.at)
