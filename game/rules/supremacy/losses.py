"""Choosing which units die."""

from collections.abc import Sequence

from msgspec import structs

from game.engine import Pick, Prompt, Refusal, Role, Step, counted
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.conquest import destroy, tidy
from game.rules.supremacy.state import Unit
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Order, Press, Verbs


class Losses(Step[World], frozen=True):
    """Kill Points to be absorbed, or with `by_head` a number of units."""

    side: str
    units: tuple[str, ...]
    points: int
    rule: str
    cause: str
    by_head: bool = False

    def weight(self, t: World, unit: Unit) -> int:
        return 1 if self.by_head else t.ruleset.units[unit.type].kill_points

    def suggested(self, t: World) -> list[Unit]:
        """The cheapest first and laden Navies last, sparing any that a dearer loss makes needless."""
        doomed, points = [], self.points
        for unit in sorted(
            t.surviving(self.units), key=lambda each: (len(t.cargo(each)), t.ruleset.units[each.type].cash)
        ):
            if points > 0:
                doomed.append(unit)
                points -= self.weight(t, unit)
        for unit in doomed[-2::-1]:
            if points + self.weight(t, unit) <= 0:
                doomed.remove(unit)
                points += self.weight(t, unit)
        return doomed

    def run(self, t: World) -> None:
        units = t.surviving(self.units)
        if not units or self.points <= 0:
            return
        weights = [self.weight(t, unit) for unit in units]
        kinds = {(unit.seat, unit.type, unit.at, *sorted([each.type for each in t.cargo(unit)])) for unit in units}
        if len(kinds) == 1 or self.points > sum(weights) - min(weights) or not t.commands(self.side):
            destroy(t, self.suggested(t), self.cause, self.rule)
        else:
            t.push(Casualties(self.side, self))


class Casualties(Asked, frozen=True):
    losses: Losses

    def prompt(self, t: World) -> Prompt:
        losses, battle = self.losses, t.data.battle
        if battle and not losses.by_head:
            due = f"{counted(losses.points, 'Kill Point')} left from the battle for {t.place(battle.zone)}"
            return Prompt(f"Click a unit to lose: {due}.", losses.rule, at=battle.zone)
        return Prompt(f"Click a unit to lose: {losses.points} more.", losses.rule, at=t.surviving(losses.units)[0].zone)

    def verbs(self, t: World) -> Verbs:
        losses, doomed = self.losses, self.losses.suggested(t)

        def accept() -> None:
            t.finish()
            destroy(t, doomed, losses.cause, losses.rule)

        label = f"Lose {t.roster(doomed)}"
        return [
            Lose(t, self.seat, losses),
            Press(t, self.seat, "accept", label, losses.rule, accept, role=Role.DEFAULT),
        ]


class Lose(Order):
    name = "lose"
    label = "Lose"
    target = Pick.PIECE

    def __init__(self, t: World, seat: str, losses: Losses) -> None:
        super().__init__(t, seat)
        self.rule, self._losses = losses.rule, losses

    def targets(self, subject: str) -> Sequence[str]:
        return [unit.id for unit in self.t.surviving(self._losses.units)]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None if target in self._losses.units else self.no("That unit was not hit.")

    def do(self, subject: str, target: str) -> None:
        t, losses, unit = self.t, self._losses, self.t.pieces[target]
        t.finish()
        t.push(structs.replace(losses, points=losses.points - losses.weight(t, unit)))
        destroy(t, [unit], losses.cause, self.rule)


class Tidy(Step[World], frozen=True):
    zone: str

    def run(self, t: World) -> None:
        tidy(t, self.zone)
