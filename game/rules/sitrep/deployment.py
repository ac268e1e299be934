"""The scenario's starting position, and the optional free deployment."""

from collections.abc import Sequence

from game.board import BadInput
from game.engine import Decision, Pick, Prompt, QuietEnd, Refusal, Verb
from game.rules.sitrep.aircraft import bring_guests, can_land
from game.rules.sitrep.invariants import position_faults
from game.rules.sitrep.orders import log_move
from game.rules.sitrep.placement import bar_site, home_zones
from game.rules.sitrep.table import SitrepTable


def set_up(t: SitrepTable) -> None:
    t.data.owners.update({zone: each.owner for zone, each in t.territories.items() if each.owner})
    t.data.cash.update({seat: t.income(seat) for seat in t.seats})
    for seat, zones in t.scenario.forces.items():
        for zone, kinds in zones.items():
            for kind, count in kinds.items():
                for _ in range(count):
                    t.create(kind, seat, zone)
    strays = [f"'{zone}' is no region of the map." for zone in t.territories if zone not in t.board.regions]
    if problems := strays or list(position_faults(t)):
        raise BadInput(f"The scenario '{t.scenario.id}' cannot be set up: {' '.join(problems)}")


class _Deploy(Verb[SitrepTable]):
    name = "deploy"
    label = "Deploy"
    rule = "deployment"
    subject = Pick.PIECE
    target = Pick.PLACE
    together = True
    reversible = True

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.units_of(self.seat)]

    def bar_subject(self, subject: str) -> Refusal | None:
        fixed = self.t.kind(self.t.pieces[subject]).domain == "structure"
        return Refusal("Structures stay where the scenario puts them.", self.rule) if fixed else None

    def targets(self, subject: str) -> Sequence[str]:
        return home_zones(self.t, self.seat)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        domain = t.kind(unit).domain
        if target == unit.at:
            return Refusal("It is there already.", self.rule)
        if target not in self.targets(subject) or t.defenders(target, self.seat):
            return Refusal("Deploy in your own territories, or seas beside them that hold no enemy.", self.rule)
        if domain == "mine":
            return bar_site(t, unit.type, target, self.seat)
        fits = can_land(t, unit, target) if domain == "air" else t.is_sea(target) == (domain == "sea")
        return None if fits else Refusal(f"The {t.title(unit)} cannot stand there.", self.rule)

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        log_move(t, unit, (unit.place, target), self.rule, "deploys to")
        t.update(unit, at=target)
        bring_guests(t, unit, target)
        if t.kind(unit).deck:
            for plane in t.at(unit.at):
                if plane.seat == self.seat and t.kind(plane).domain == "air" and not can_land(t, plane, plane.place):
                    t.update(plane, at=target)


class Deployment(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        return Prompt("Rearrange your forces as you like, or keep this deployment.", "deployment")

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        return [_Deploy(t, self.seat), QuietEnd(t, self.seat, "Ready", "deployment")]


def deployment(t: SitrepTable) -> None:
    t.push(Deployment(t.phase.seat))
