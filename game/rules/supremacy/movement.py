"""Stage 5: moving, with leave to pass where others stand."""

from collections.abc import Callable, Sequence

from game.engine import Prompt, Refusal, Role, Step
from game.rules.supremacy.asking import Asked, Consent
from game.rules.supremacy.battle import AssaultsOver
from game.rules.supremacy.bidding import Circuit, keep_circling
from game.rules.supremacy.boomers import Dive, Dock, Salvage, Sink
from game.rules.supremacy.desk import visit_desk
from game.rules.supremacy.detection import Detect
from game.rules.supremacy.orders import Airlift, Embark, Land, Move
from game.rules.supremacy.routes import canal_master
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Done, Order, Press, Verbs, ZoneOrder

RULE = "movement"


def open_movement(t: World) -> None:
    t.push(MoveCircuit(), AssaultsOver())


class MoveCircuit(Circuit, frozen=True):
    def slot(self, t: World, seat: str) -> Step[World]:
        return Moving(seat)


def boomer_verbs(t: World, seat: str, noted: Callable[[], object]) -> list[Order]:
    return [Dive(t, seat), Dock(t, seat), Detect(t, seat, noted), Salvage(t, seat, noted), Sink(t, seat, noted)]


class Moving(Asked, frozen=True):
    at_ease = True

    def prompt(self, t: World) -> Prompt:
        stock = t.powers[self.seat].stock
        return Prompt(f"Click a unit, then where it goes. You have {stock['grain']} Grain, {stock['oil']} Oil.", RULE)

    def verbs(self, t: World) -> Verbs:
        seat, power = self.seat, t.powers[self.seat]

        def noted() -> None:
            keep_circling(t, 1)

        verbs: list[Order] = [order(t, seat, noted) for order in (Move, Embark, Land, Airlift)]
        if t.uses("boomers"):
            verbs += boomer_verbs(t, seat, noted)
            if any(boomer.lurking for boomer in t.boomers(seat)):
                verbs.append(visit_desk(t, seat, "move"))
        other = "oil" if power.marches_on == "grain" else "grain"

        def switch() -> None:
            power.marches_on = other

        fuel = Press(
            t,
            seat,
            "fuel",
            f"Pay marches in {other.title()}",
            RULE,
            switch,
            role=Role.ASIDE,
            weight=0.1,
            reversible=True,
        )
        return [*verbs, AskPassage(t, seat), fuel, Done(t, seat, "End movement", RULE, 1.2)]


class AskPassage(ZoneOrder):
    name = "passage"
    label = "Ask for passage"
    rule = RULE
    role = Role.ASIDE
    weight = 0.2

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.atlas.zones

    def _hosts(self, zone: str) -> list[str]:
        t = self.t
        canals = (canal for canal in t.ruleset.movement.canals if zone in canal.through)
        sides = (*t.strangers(zone, self.seat), *(canal_master(t, canal) for canal in canals))
        return [side for side in dict.fromkeys(sides) if side not in ("", self.seat)]

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        t, hosts = self.t, self._hosts(zone)
        if not hosts or (self.seat, zone) in t.data.permits:
            return self.no("You need nobody's leave to pass there.")
        if not all(map(t.alive, hosts)):
            return self.no("Warlords and Pirates let nobody through.", "warlords")
        return self.no("You have asked already.") if t.did(self.seat, f"asked:{zone}") else None

    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.mark(self.seat, f"asked:{target}")
        request = f"Let the forces of {t.name(self.seat)} pass through {t.place(target)} in this stage?"
        t.push(*(Consent(host, request) for host in self._hosts(target)), Permitted(self.seat, target))


class Permitted(Step[World], frozen=True):
    seat: str
    zone: str

    def run(self, t: World) -> None:
        t.data.permits += ((self.seat, self.zone),)
        t.log(f"{t.name(self.seat)} may pass through {t.place(self.zone)}", RULE, seat=self.seat, at=self.zone)
