"""The printed free choice: the Arachnid player watches the Terrans move, and may stop them at any hex (4.D.4)."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine import Command, Decision, Pick, Privacy, Prompt, QuietEnd, Refusal, Role, Verb
from game.rules.starship_troopers.detonation import Reaction
from game.rules.starship_troopers.movement_points import party
from game.rules.starship_troopers.munitions import Plant
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.travel import walk
from game.rules.starship_troopers.words import ARACHNID


def run_routes(t: Field, until: str | None = None) -> None:
    """Carry out the declared moves in order, as far as the first unit that enters `until`."""
    routes = t.data.routes
    while routes:
        name, path = next(iter(routes.items()))
        unit = t.pieces[name]
        bearers = [each.id for each in party(t, unit)] if unit.at else [name]
        stop = path.index(until, 1) if until in path[1:] else len(path) - 1
        walk(t, unit, path[: stop + 1])
        for bearer in bearers:
            if path[stop + 1 :] and t.pieces[bearer].at == path[stop]:
                routes[bearer] = path[stop:]
            else:
                routes.pop(bearer, None)
        if until in path[1:]:
            return


class Watch(Decision[Field], frozen=True):
    privacy: ClassVar[Privacy] = Privacy.OPEN

    def prompt(self, t: Field) -> Prompt:
        if t.data.routes:
            return Prompt("Let these moves pass, or click a hex on a route to stop the mover there.", "4.D.4")
        if (mover := next((t.pieces[name] for name in t.data.movers if name in t.data.paused), None)) and mover.at:
            text = f"{t.name(mover)} is under {mover.at}: let him go on, or go to your charges."
            return Prompt(text, "4.D.4", at=mover.at)
        return Prompt("Let the Terrans go on, or go to your charges.", "4.D.4")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        now = Command(
            t, self.seat, "interrupt", "Go to my charges", "4.D.4", lambda: t.push(Reaction(self.seat)), Role.EXTRA
        )
        now.weight = 0.02
        return [_Stop(t, self.seat), now, _Pass(t, self.seat, "Let them pass", "4.D.4")]


class _Pass(QuietEnd[Field]):
    def do(self, subject: str, target: str) -> None:
        self.t.finish()
        run_routes(self.t)


class _Stop(Verb[Field]):
    name = "stop"
    label = "Stop the mover"
    rule = "4.D.4"
    target = Pick.PLACE
    weight = 0.05

    def targets(self, subject: str) -> Sequence[str]:
        return list(dict.fromkeys(place for path in self.t.data.routes.values() for place in path[1:]))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None if target in self.targets(subject) else Refusal("Nobody is about to enter that hex.", self.rule)

    def do(self, subject: str, target: str) -> None:
        run_routes(self.t, target)
        self.t.push(Reaction(self.seat))


class PrivateEquipment(Decision[Field], frozen=True):
    """Loads are secret, so charges are dropped behind the curtain."""

    def prompt(self, t: Field) -> Prompt:
        return Prompt("Click a trooper to drop a charge in his hex.", "3.C.2")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return [Plant(t, self.seat), QuietEnd(t, self.seat, "Back to moving", "3.C.2")]

    def always_asked(self, t: Field) -> bool:
        return True


def open_verbs(t: Field, seat: str) -> list[Verb[Field]]:
    if t.data.routes:
        return [Command(t, seat, "go", "Go", "4.D.4", lambda: t.push(Watch(ARACHNID)), Role.DEFAULT)]
    desk = Command(t, seat, "equipment", "Drop charges", "3.C.2", lambda: t.push(PrivateEquipment(seat)), Role.EXTRA)
    desk.weight, desk.reversible = 0.05, True
    return [desk]
