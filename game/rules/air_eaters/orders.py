"""What the chapters' decisions and verbs have in common."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import filterfalse
from typing import Literal

from game.engine import FACES, Decision, Outcome, Pick, Preview, Refusal, Verb, wording
from game.rules.air_eaters.schema import Ability
from game.rules.air_eaters.table import Invasion, Unit


class Orders(Decision[Invasion], frozen=True):
    """A phase in which each unit acts at most once."""

    acted: tuple[str, ...] = ()


class UnitOrder(Verb[Invasion]):
    subject = Pick.PIECE
    _ready: list[str] | None = None

    def __init__(self, t: Invasion, step: Orders) -> None:
        self.t, self.seat, self.acted = t, step.seat, step.acted

    def ready(self) -> list[str]:
        """The units that may be able to act, less those that have."""
        raise NotImplementedError

    def subjects(self) -> Sequence[str]:
        if self._ready is None:
            self._ready = self.ready()
        return self._ready

    def spend(self, *units: str) -> None:
        self.t.amend(acted=self.acted + units)


class Move(UnitOrder):
    """Takes one unit to one place."""

    target = Pick.PLACE
    together = True
    ability: Ability | Literal["move"]
    how: str
    """The log's words between the unit and the place."""
    unable: str
    """Why units without the ability stay."""

    def __init__(self, t: Invasion, step: Orders) -> None:
        self.t, self.seat, self.acted = t, step.seat, step.acted
        self.types = t.types_that(self.ability)

    def ready(self) -> list[str]:
        return [*filterfalse(self.acted.__contains__, self.t.roster(self.types))]

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if unit.type not in self.types:
            return Refusal(self.unable, self.rule)
        if unit.deployed:
            return Refusal(f"A deployed {self.t.name(unit)} never moves again.", "7.2")
        if subject in self.acted:
            return Refusal(f"That {self.t.name(unit)} has already moved in this subphase.", "8.1")
        return self.bar_unit(unit)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if target == unit.at:
            return Refusal("It is there already.", self.rule_for(unit))
        return self.bar_place(unit, target)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return None

    def bar_place(self, unit: Unit, place: str) -> Refusal | None:
        raise NotImplementedError

    def rule_for(self, unit: Unit) -> str:
        return self.rule

    def remarks(self, unit: Unit, place: str) -> list[str]:
        """What the player should know before sending the unit there."""
        return []

    def do(self, subject: str, target: str) -> None:
        unit = self.t.pieces[subject]
        self.t.move(unit, target, self.how, self.rule_for(unit))
        self.spend(subject)

    def preview(self, subject: str, target: str) -> Preview:
        t, unit = self.t, self.t.pieces[subject]
        title = f"{t.name(unit)} {self.how} {t.earth.names[target]}"
        return Preview(title, tuple(self.remarks(unit, target)), path=(unit.at, target), rule=self.rule_for(unit))


def odds(title: str, lines: Sequence[str], highest: int, result: str, rule: str) -> Preview:
    """The preview of one die roll."""
    chance = (Outcome(result, Fraction(highest, len(FACES))),)
    return Preview(title, tuple(lines), chance, tuple(range(1, highest + 1)), rule=rule)


def percent(highest: int) -> str:
    return wording.percent(Fraction(highest, len(FACES)))
