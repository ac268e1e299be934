"""12.0 Supply: the segment, and the plan that its player accepts or edits."""

from collections.abc import Sequence
from functools import cached_property

from game.engine import Decision, Pick, Prompt, Refusal, Role, Verb, counted, numbers
from game.rules.cerberus.casualties import eliminate
from game.rules.cerberus.secrecy import audience, has_face_down
from game.rules.cerberus.supply_form import source_title, supply_form
from game.rules.cerberus.supply_lines import FLEET, FORAGE, NOTHING, bar_source
from game.rules.cerberus.supply_plan import Ledger, Plan, all_sources, suggest
from game.rules.cerberus.table import DEPOTS, TROOPS, CerberusTable
from game.rules.cerberus.victory import check_garrisons


def supply_segment(t: CerberusTable) -> None:
    seat, made = t.phase.seat, t.ruleset.supply.production
    for depot in t.units(seat, DEPOTS):
        if depot.at in t.planet.resources and not depot.disrupted:
            t.update(depot, stock=depot.stock + made)
    for unit in list(t.pieces.values()):
        if unit.seat == seat and unit.unsupplied and not t.on_map(unit):
            t.update(unit, unsupplied=False)
    plan = suggest(t, seat)
    if plan.sources or plan.deliveries or has_face_down(t, seat):
        t.push(Supply(seat, plan))
    elif t.units(seat):
        _carry_out(t, seat, plan)


def _carry_out(t: CerberusTable, seat: str, plan: Plan) -> None:
    ledger = Ledger(t, seat, plan)
    hungry = ledger.hungry()
    fed = f"{counted(len(plan.sources), 'unit')} supplied"
    landed = t.effects(seat).supply - ledger.left(FLEET)
    detail = f"The Fleet lands {counted(landed, 'factor')}." if landed else ""
    t.log(fed, "12.3", seat=seat, detail=detail, seen_by=audience(seat, has_face_down(t, seat)))
    for unit in t.units(seat):
        capacity = t.kinds[unit.type].capacity
        stock = min(ledger.left(unit.id), capacity) if capacity else 0
        now = (stock, unit in hungry, unit.id in plan.ferries)
        if now != (unit.stock, unit.unsupplied, unit.ferrying):
            t.update(unit, stock=now[0], unsupplied=now[1], ferrying=now[2])
    for unit in hungry:
        if unit.at in t.planet.polar:
            eliminate(t, unit, "dies of cold and hunger", "12.13")
        else:
            seen_by = audience(seat, unit.face_down)
            t.log(f"{t.name(unit)} is out of supply", "12.12", seat=seat, at=unit.at, seen_by=seen_by)
    check_garrisons(t)


class Supply(Decision[CerberusTable], frozen=True):
    plan: Plan

    def prompt(self, t: CerberusTable) -> Prompt:
        ledger = Ledger(t, self.seat, self.plan)
        short = len(ledger.hungry())
        state = f"This plan leaves {counted(short, 'unit')} unsupplied" if short else "This plan supplies every unit"
        return Prompt(f"{state}. Accept it, or click a unit to change it.", "12.3", supply_form(t, self.seat, ledger))

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [kind(t, self.seat) for kind in (_Accept, _Draw, _Deliver, _Ferry, _Suggest)]


class _Planning(Verb[CerberusTable]):
    weight, reversible = 0.1, True

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.t, self.seat, self.t.pending.plan)


class _Accept(_Planning):
    name, label, rule = "accept", "Accept supply", "12.3"
    role, weight, reversible = Role.DEFAULT, 1, False

    def warning(self, subject: str, target: str) -> str | None:
        if doomed := [unit for unit in self.ledger.hungry() if unit.at in self.t.planet.polar]:
            return f"Without supply in the polar rows, {self.t.names(doomed)} will be destroyed. Accept?"
        return None

    def do(self, subject: str, target: str) -> None:
        plan = self.t.pending.plan
        self.t.finish()
        _carry_out(self.t, self.seat, plan)


class _Draw(_Planning):
    name, label, rule = "draw", "Draw supply from", "12.4"
    subject, target = Pick.PIECE, Pick.OPTION

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat, TROOPS)

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if self.t.arm(unit) not in TROOPS or not self.t.on_map(unit):
            return Refusal("Only battalions and companies on the planet need supply.", "12.1")
        return None

    def targets(self, subject: str) -> Sequence[str]:
        return [*all_sources(self.t, self.seat), NOTHING]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        unit, ledger = self.t.pieces[subject], self.ledger
        if target == ledger.sources.get(subject, NOTHING):
            return Refusal("That is the plan already.", "12.3")
        if target == NOTHING:
            return None
        if refusal := bar_source(self.t, unit, target, ledger.ferries):
            return refusal
        if not ledger.has_room(unit, target):
            return Refusal("Other units take all that it has.", "12.71" if target == FORAGE else "12.11")
        return None

    def title(self, option: str) -> str:
        return source_title(self.t, option)

    def do(self, subject: str, target: str) -> None:
        self.ledger.sources.pop(subject, None)
        if target != NOTHING:
            self.ledger.sources[subject] = target
        self.t.amend(plan=self.ledger.closed())


class _Deliver(_Planning):
    name, label, rule = "deliver", "Deliver", "12.2"
    subject, target, role = Pick.PIECE, Pick.NUMBER, Role.FORM

    def bar(self) -> Refusal | None:
        return None if self.t.effects(self.seat).supply else Refusal("The Fleet brings nothing this turn.", "13.7")

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat, DEPOTS)

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.subjects() else Refusal("Only Bases and Spaceports take deliveries.", "12.5")

    def targets(self, subject: str) -> Sequence[str]:
        spare = self.ledger.left(FLEET) + self.ledger.deliveries.get(subject, 0)
        return numbers(0, min(spare, self.t.effects(self.seat).supply))

    def do(self, subject: str, target: str) -> None:
        self.ledger.deliveries[subject] = int(target)
        self.t.amend(plan=self.ledger.closed())


class _Ferry(_Planning):
    name, label, rule = "ferry", "Ferry supplies", "12.4"
    subject, role = Pick.PIECE, Role.FORM

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat, ("transport",))

    def bar_subject(self, subject: str) -> Refusal | None:
        if subject not in self.subjects() or not self.t.stack(self.t.pieces[subject].at, self.seat, DEPOTS):
            return Refusal("Only a Transport at a Base or Spaceport can ferry.", "12.4")
        return None if subject in self.ledger.sources else Refusal("A ferry needs supply itself.", "12.4")

    def do(self, subject: str, target: str) -> None:
        ferries = self.ledger.ferries
        if subject in ferries:
            ferries.remove(subject)
        else:
            ferries.append(subject)
        self.t.amend(plan=self.ledger.closed())


class _Suggest(_Planning):
    name, label, rule = "suggest", "Suggest again", "12.3"
    role, weight = Role.EXTRA, 0.02

    @cached_property
    def _suggestion(self) -> Plan:
        return suggest(self.t, self.seat)

    def bar(self) -> Refusal | None:
        return Refusal("This is the suggested plan.", "12.3") if self.t.pending.plan == self._suggestion else None

    def do(self, subject: str, target: str) -> None:
        self.t.amend(plan=self._suggestion)
