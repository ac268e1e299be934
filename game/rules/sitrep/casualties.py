"""Placing hits: the choice, and the suggested way to make it."""

from collections import Counter
from collections.abc import Sequence

from game.engine import Action, Button, Command, Decision, Pick, Prompt, Refusal, Role, Step, Text, Verb, counted
from game.rules.sitrep.battle_panel import battle_prompt
from game.rules.sitrep.fighting import current, hand_over, seat_of, side, take_hit
from game.rules.sitrep.firepower import Blow
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable

_RULES: dict[Blow, str] = {
    "aimed": "paratrooper-drop",
    "torpedo": "submarines",
    "plain": "casualties",
    "vehicles": "opening-fire",
    "aircraft": "opening-fire",
}


def _exposed(t: SitrepTable, attacking: bool, blow: Blow) -> list[Unit]:
    return [unit for unit in side(t, attacking) if t.firepower.can_take(t.troop(unit), blow)]


def _suggested(t: SitrepTable, attacking: bool, blow: Blow, count: int) -> list[Unit]:
    """A unit for each hit in turn. A ship that takes two is listed twice."""
    standing = [(t.troop(unit), unit.id) for unit in side(t, attacking)]
    chosen: list[Unit] = []
    while len(chosen) < count and (place := t.firepower.next_loss([each for each, _ in standing], blow)) is not None:
        troop, name = standing.pop(place)
        chosen.append(t.pieces[name])
        if troop.sturdy:
            standing = sorted([*standing, (troop._replace(sturdy=False), name)])
    return chosen


def _take_suggested(t: SitrepTable, attacking: bool, blow: Blow, count: int) -> None:
    for unit in _suggested(t, attacking, blow, count):
        take_hit(t, unit, _RULES[blow])


class Hits(Step[SitrepTable], frozen=True):
    """Hits of one kind on one side. Somebody is asked only where it matters which units take them."""

    attacking: bool
    blow: Blow
    count: int

    def run(self, t: SitrepTable) -> None:
        seat = seat_of(t, self.attacking != (self.blow == "aimed"))
        exposed = [] if seat in current(t).automatic else _exposed(t, self.attacking, self.blow)
        kinds = {(t.troop(unit), unit.seat, unit.landed) for unit in exposed}
        if len(kinds) > 1 and self.count < sum(1 + t.troop(unit).sturdy for unit in exposed):
            t.push(ChooseLosses(seat, self.attacking, self.blow, self.count))
        else:
            _take_suggested(t, self.attacking, self.blow, self.count)


class ChooseLosses(Decision[SitrepTable], frozen=True):
    attacking: bool
    blow: Blow
    count: int

    def prompt(self, t: SitrepTable) -> Prompt:
        exposed = _exposed(t, self.attacking, self.blow)

        def button(units: list[Unit]) -> Button | None:
            if units[0] not in exposed:
                return None
            unit = max(units, key=lambda each: t.troop(each).sturdy)
            return Button("Damage one" if t.troop(unit).sturdy else "Lose one", Action("lose", unit.id))

        whose = "the enemy's units" if self.blow == "aimed" else "your units"
        text = f"Choose which of {whose} will take {counted(self.count, 'hit')}, or follow the suggestion."
        advice = Text(f"Suggested: {self._advice(t)}", "strong")
        return battle_prompt(t, text, _RULES[self.blow], [advice], beside=button, attacker_first=self.attacking)

    def _advice(self, t: SitrepTable) -> str:
        hits = Counter(_suggested(t, self.attacking, self.blow, self.count))
        damaged = [unit for unit, count in hits.items() if count == 1 and t.troop(unit).sturdy]
        lost = [unit for unit in hits if unit not in damaged]
        parts = (("damage", damaged), ("destroy" if self.blow == "aimed" else "lose", lost))
        return "; ".join(f"{fate} {t.tally(unit.type for unit in units)}" for fate, units in parts if units)

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        def accept() -> None:
            t.finish()
            _take_suggested(t, self.attacking, self.blow, self.count)

        def always() -> None:
            hand_over(t, self.seat)
            accept()

        verbs = [Command(t, self.seat, "accept", "Take the suggestion", "casualties", accept, Role.DEFAULT)]
        if self.seat == current(t).defender:
            verbs.append(Command(t, self.seat, "auto", "Take it every round", "casualties", always, Role.MAIN))
        return [*verbs, _Lose(t, self)]


class _Lose(Verb[SitrepTable]):
    name = "lose"
    label = "Take a hit"
    subject = Pick.PIECE
    role = Role.FORM
    instant = True
    weight = 0.5

    def __init__(self, t: SitrepTable, step: ChooseLosses) -> None:
        super().__init__(t, step.seat)
        self.step, self.rule = step, _RULES[step.blow]

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in _exposed(self.t, self.step.attacking, self.step.blow)]

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.subjects() else Refusal("This hit cannot fall on that unit.", self.rule)

    def do(self, subject: str, target: str) -> None:
        t, step = self.t, self.step
        t.finish()
        take_hit(t, t.pieces[subject], self.rule)
        if step.count > 1:
            t.push(Hits(step.attacking, step.blow, step.count - 1))
