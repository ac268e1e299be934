"""How many Alien units a hex may hold when movement ends (1.D)."""

from collections.abc import Sequence

from game.engine import Command, Decision, Prompt, Refusal, Role, Verb, counted
from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import BROOD


def stacked(t: Field, place: str | None, race: str) -> list[Unit]:
    """The units that count against a race's limit on the surface of a hex."""
    return [u for u in t.at(place) if not u.below and (kind := t.kinds[u.type]).role in BROOD and kind.race == race]


def _lowest_limit(t: Field) -> int:
    return min(t.figures.stacking.values(), default=0)


def overstacked(t: Field, seat: str) -> list[list[Unit]]:
    return t.of_side(seat, _overstacked)


def _overstacked(t: Field, seat: str) -> list[list[Unit]]:
    pieces, names, limit = t.pieces, t.roster.names(BROOD, seat, False), t.fixed(_lowest_limit)
    if len(names) <= limit or len(names) - len({pieces[name].at for name in names}) < limit:
        return []
    stacks: dict[str | None, list[Unit]] = {}
    for name in names:
        stacks.setdefault(pieces[name].at, []).append(pieces[name])
    return [stack for stack in stacks.values() if len(stack) > limit and excess(t, stack) > 0]


def excess(t: Field, stack: Sequence[Unit]) -> int:
    return len(stack) - t.figures.stacking.get(t.race(stack[0]), len(stack))


class Overstack(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        stack = overstacked(t, self.seat)[0]
        text = f"{stack[0].place} is overstacked: click {counted(excess(t, stack), 'unit')} to give up."
        return Prompt(text, "1.D.4", at=stack[0].place)

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        def weakest() -> None:
            t.finish()
            for stack in overstacked(t, self.seat):
                for unit in sorted(stack, key=lambda unit: t.kind(unit).attack)[: excess(t, stack)]:
                    destroy(t, unit, "1.D.4")

        return [
            _Disband(t, self.seat),
            Command(t, self.seat, "weakest", "Give up the weakest", "1.D.4", weakest, Role.DEFAULT),
        ]


class _Disband(Order):
    name = "disband"
    label = "Give up"
    rule = "1.D.4"
    roles = BROOD
    only = "That counter does not count for stacking."
    instant = True

    def subjects(self) -> Sequence[str]:
        return [unit.id for stack in overstacked(self.t, self.seat) for unit in stack]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.id in self.subjects() else Refusal("Its hex is within the limit.", self.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        destroy(self.t, unit, self.rule)
        if not self.subjects():
            self.t.finish()
