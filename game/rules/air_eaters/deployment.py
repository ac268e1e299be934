"""Section 7: Bases and Converters are turned face up and start to work."""

from collections.abc import Sequence

from game.engine import End, Preview, Prompt, Refusal, Role, Verb
from game.rules.air_eaters.earth import ABOARD
from game.rules.air_eaters.orders import Orders, UnitOrder
from game.rules.air_eaters.schema import ALIENS, BASE, CONVERTER
from game.rules.air_eaters.table import Invasion


def deployment(t: Invasion) -> None:
    t.push(Deployment(ALIENS))


def bar_site(t: Invasion, kind: str, place: str) -> Refusal | None:
    """Why a Base or Converter could not be deployed there."""
    if place == ABOARD:
        return Refusal("Nothing more can be deployed on the Mothership: take it down to Earth first.", "7.4")
    if kind == CONVERTER and place not in t.earth.land:
        return Refusal("A Converter needs land: it cannot be deployed at sea.", "7.4")
    for other in t.at(place):
        if other.deployed and other.type == kind:
            return Refusal(f"This hex has a deployed {t.name(other)} already, and has room for no other.", "7.4")
    return None


class Deployment(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        deploy = Deploy(t, self)
        return [deploy, DeployAll(deploy), End(t, ALIENS, "End deployment", "7.1")]

    def prompt(self, t: Invasion) -> Prompt:
        if DeployAll(Deploy(t, self)).bar():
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
        if unit.type == BASE and unit.built_on == t.turn:
            return Refusal("A new Base must wait until next turn to be deployed.", "7.1")
        return bar_site(t, unit.type, unit.at)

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


class DeployAll(Verb[Invasion]):
    name = "deploy-all"
    label = "Deploy all"
    rule = "7.1"
    role = Role.ASIDE
    weight = 0.05

    def __init__(self, deploy: Deploy) -> None:
        self.t, self.seat, self._deploy = deploy.t, deploy.seat, deploy

    def bar(self) -> Refusal | None:
        if all(map(self._deploy.bar_subject, self._deploy.subjects())):
            return Refusal("Nothing more can be deployed.", "7.1")
        return None

    def do(self, subject: str, target: str) -> None:
        for name in self._deploy.subjects():
            # Asked anew for each, since one that is deployed shuts out its like in the hex.
            if not self._deploy.bar_subject(name):
                self._deploy.do(name, "")
