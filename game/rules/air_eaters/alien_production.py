"""Sections 6 and 17.2: Bases build new units."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Command, Decision, End, Pick, Preview, Prompt, Refusal, Role, Sample, Verb, without
from game.rules.air_eaters import deployment, readings
from game.rules.air_eaters.earth import ABOARD
from game.rules.air_eaters.looks import face
from game.rules.air_eaters.preparation import alien_choices
from game.rules.air_eaters.schema import ALIENS, BASE, CERTAIN, ESCORT, MOTHERSHIP
from game.rules.air_eaters.table import Invasion, Unit, space_box


def alien_production(t: Invasion) -> None:
    if bases := tuple(base.id for base in t.deployed(BASE) if _produces(t, base)):
        t.push(AlienProduction(ALIENS, bases))


class ProductionRoll(NamedTuple):
    highest: int
    rule: str
    row: str


def production_roll(t: Invasion, place: str) -> ProductionRoll:
    """What a Base there needs to produce."""
    chart = t.ruleset.alien_production
    if place == ABOARD:
        return ProductionRoll(chart.mothership, "6.1", readings.ON_BOARD)
    if t.options["antarctica"] and place in t.earth.antarctica:
        return ProductionRoll(chart.antarctica, "17.2", readings.ON_ICE)
    if place in t.earth.land:
        return ProductionRoll(chart.land, "6.1", readings.ON_LAND)
    return ProductionRoll(chart.underwater, "6.1", readings.AT_SEA)


def _produces(t: Invasion, base: Unit) -> bool:
    highest, rule, row = production_roll(t, base.at)
    if highest == CERTAIN:
        return True
    produces = t.succeeds(f"{_title(t, base)} tries to produce", rule, highest, ALIENS, base.at)
    t.outcome(
        "It may build a unit." if produces else "Nothing this turn.", (readings.ALIEN_PRODUCTION, row, readings.BUILDS)
    )
    return produces


def _title(t: Invasion, base: Unit) -> str:
    return "The Mothership's Base" if base.at == ABOARD else f"The Base in {t.board.name(base.at)}"


class AlienProduction(Decision[Invasion], frozen=True):
    bases: tuple[str, ...] = ()
    """Those that may still build. The first is being asked."""

    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        verbs: list[Verb[Invasion]] = [Build(t, self), Scrap(t, self)] if self.bases else []
        if len(self.bases) > 1:
            turned = (*self.bases[1:], self.bases[0])
            later = Command(t, ALIENS, "next", "Another Base", "6.1", lambda: t.amend(bases=turned), Role.ASIDE)
            later.reversible, later.weight = True, 0.05
            verbs.append(later)
        return [*verbs, EndProduction(t, self)]

    def prompt(self, t: Invasion) -> Prompt:
        if not self.bases:
            return Prompt("Every Base has built its unit. End production to go on.", "6.1")
        base = t.pieces[self.bases[0]]
        more = f" ({len(self.bases) - 1} more to come)" if len(self.bases) > 1 else ""
        return Prompt(f"{_title(t, base)} builds: choose a unit{more}.", "6.1", at=base.at)


class _BaseVerb(Verb[Invasion]):
    def __init__(self, t: Invasion, step: AlienProduction) -> None:
        super().__init__(t, step.seat)
        self.bases = step.bases


class Build(_BaseVerb):
    name = "build"
    label = "Build"
    rule = "6.1"
    target = Pick.OPTION

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.fixed(alien_choices)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t = self.t
        if target == ESCORT and t.pieces[self.bases[0]].at != ABOARD:
            return Refusal("Only the Mothership's Base builds Escorts.", "6.1")
        if t.spare(target) <= 0:
            return Refusal(f"Every {self.title(target)} counter is in play. Scrap one to build it anew.", "6.2")
        return None

    def title(self, option: str) -> str:
        return self.t.ruleset.units[option].title

    def sample(self, option: str) -> Sample:
        return Sample(ALIENS, face(self.t, option))

    def preview(self, subject: str, target: str) -> Preview:
        t = self.t
        lines = [f"{t.ruleset.units[target].use}.", f"{t.spare(target)} of {t.counter_mix(target)} counters are free."]
        if target in t.types_that("deploy") and (refusal := deployment.bar_site(t, target, t.pieces[self.bases[0]].at)):
            lines.append(refusal.reason)
        return Preview(f"Build: {self.title(target)}", tuple(lines), rule="6.1")

    def do(self, subject: str, target: str) -> None:
        t, base = self.t, self.t.pieces[self.bases[0]]
        t.build(target, space_box(target) if base.at == ABOARD else base.at, "6.1")
        t.data.disturbed = True
        t.amend(bases=self.bases[1:])


class Scrap(_BaseVerb):
    name = "scrap"
    label = "Scrap a unit"
    rule = "6.2"
    subject = Pick.PIECE
    role = Role.EXTRA
    weight = 0.02
    instant = True

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.pieces.values() if unit.seat == ALIENS]

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if unit.type == MOTHERSHIP:
            return Refusal("The Mothership could never be rebuilt, so it cannot be scrapped.", "6.2")
        if unit.deployed and unit.at == ABOARD:
            return Refusal("The Mothership's own Base has to stay aboard.", "8.8")
        return None

    def warning(self, subject: str, target: str) -> str:
        return f"Destroy your own {self.t.name(self.t.pieces[subject])} to free its counter?"

    def do(self, subject: str, target: str) -> None:
        self.t.destroy(self.t.pieces[subject], "6.2", "scrapped")
        self.t.amend(bases=without(self.bases, subject))


class EndProduction(End[Invasion]):
    weight = 0.1

    def __init__(self, t: Invasion, step: AlienProduction) -> None:
        super().__init__(t, step.seat, "End production", "6.1")
        self._unused = step.bases

    def warning(self, subject: str, target: str) -> str | None:
        return "A Base has not built its unit, and cannot save it up. End production anyway?" if self._unused else None
