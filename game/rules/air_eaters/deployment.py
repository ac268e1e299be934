"""Section 7: Bases and Converters are turned face up and start to work."""

from collections.abc import Sequence

from game.engine import End, Preview, Prompt, Refusal, Verb
from game.rules.air_eaters.earth import ABOARD
from game.rules.air_eaters.orders import Orders, UnitOrder
from game.rules.air_eaters.schema import ALIENS, BASE, CONVERTER
from game.rules.air_eaters.table import Invasion


def deployment(t: Invasion) -> None:
    t.push(Deployment(ALIENS))


class Deployment(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [Deploy(t, self), End(t, ALIENS, "End deployment", "7.1")]

    def prompt(self, t: Invasion) -> Prompt:
        deploy = Deploy(t, self)
        if all(map(deploy.bar_subject, deploy.subjects())):
            return Prompt("Nothing more can be deployed. End deployment to go on.", "7.1")
        return Prompt("Click a Base or Converter to deploy it. It starts working, but never moves again.", "7.1")


class Deploy(UnitOrder):
    name = "deploy"
    label = "Deploy"
    rule = "7.1"
    instant = True
    weight = 2

    def ready(self) -> list[str]:
        units = map(self.t.pieces.__getitem__, self.t.roster(self.t.types_that("deploy")))
        return [unit.id for unit in units if not unit.deployed and unit.at != ABOARD]

    def bar_subject(self, subject: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if unit.type not in t.types_that("deploy"):
            return Refusal("Only Bases and Converters are deployed.", "7.1")
        if unit.deployed:
            return Refusal(f"That {t.name(unit)} is deployed already, and stays so.", "7.1")
        if unit.at == ABOARD:
            return Refusal("Nothing more can be deployed on the Mothership: take it down to Earth first.", "7.4")
        if unit.type == BASE and unit.built_on == t.turn:
            return Refusal("A new Base must wait until next turn to be deployed.", "7.1")
        if unit.type == CONVERTER and unit.at not in t.earth.land:
            return Refusal("A Converter needs land: it cannot be deployed at sea.", "7.4")
        if any(other.deployed and other.type == unit.type for other in t.at(unit.at)):
            return Refusal(f"This hex has a deployed {t.name(unit)} already.", "7.4")
        return None

    def preview(self, subject: str, target: str) -> Preview:
        unit = self.t.pieces[subject]
        return Preview(
            f"Deploy the {self.t.name(unit)}", (f"{self.t.kind(unit).use}.", "It can never move again."), rule="7.3"
        )

    def do(self, subject: str, target: str) -> None:
        t = self.t
        unit = t.update(t.pieces[subject], deployed=True)
        text = f"{t.name(unit)} deployed in {t.board.name(unit.at)}"
        t.log(text, "7.1", kind="placed", seat=ALIENS, piece=subject, at=unit.at)
