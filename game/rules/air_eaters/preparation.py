"""Section 4: the set-up, and the Aliens' choice of force."""

from collections.abc import Iterator, Sequence

from game.engine import (
    Action,
    Amount,
    Button,
    Decision,
    Panel,
    Pick,
    Prompt,
    Refusal,
    Role,
    Row,
    Sample,
    Text,
    Verb,
    counted,
    numbers,
)
from game.rules.air_eaters.earth import ABOARD, ORBIT
from game.rules.air_eaters.looks import face
from game.rules.air_eaters.schema import ALIENS, ARMY, BASE, LANDER, MOTHERSHIP
from game.rules.air_eaters.table import Invasion, Unit, space_box


def alien_choices(t: Invasion) -> tuple[str, ...]:
    """What the Aliens can start with and build."""
    return tuple(name for name, unit in t.ruleset.units.items() if unit.side == ALIENS and name != MOTHERSHIP)


def set_up(t: Invasion) -> None:
    t.data.atmosphere = t.ruleset.atmosphere.full
    for placement in t.scenario.terrans:
        t.add(placement.unit, placement.at, nation=placement.nation or "")
    t.add(MOTHERSHIP, ORBIT)
    t.add(BASE, ABOARD, deployed=True)


def spares(t: Invasion) -> Iterator[Unit]:
    """One unplaced unit of each type, and an Army of each nation."""
    for kind, unit in t.ruleset.units.items():
        for nation in t.ruleset.nations if kind == ARMY else ("",):
            yield Unit(f"{kind}-{nation or 'spare'}", kind, unit.side, "", nation=nation)


def choose_force(t: Invasion) -> None:
    t.push(ChooseForce(ALIENS, _suggestion(t)))


def _suggestion(t: Invasion) -> tuple[tuple[str, int], ...]:
    """In the scenario's proportions, whatever the number of units, and within the counter mix."""
    wanted, force = t.scenario.suggested_force, dict.fromkeys(t.fixed(alien_choices), 0)
    spare = {kind: t.spare(kind) for kind in force}
    for _ in range(t.scenario.alien_units):
        if left := [kind for kind in force if force[kind] < spare[kind]]:
            force[max(left, key=lambda kind: wanted.get(kind, 0) / (force[kind] + 1))] += 1
    return tuple(force.items())


class ChooseForce(Decision[Invasion], frozen=True):
    force: tuple[tuple[str, int], ...] = ()

    def left(self, t: Invasion) -> int:
        return t.scenario.alien_units - sum(count for _, count in self.force)

    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [Take(t, self), Suggest(t, self), Invade(t, self)]

    def prompt(self, t: Invasion) -> Prompt:
        units = t.ruleset.units
        rows = [
            Row((Sample(ALIENS, face(t, kind)), units[kind].title, Amount("take", kind, count), units[kind].use))
            for kind, count in self.force
        ]
        left, total = self.left(t), t.scenario.alien_units
        status = f"{left} more to choose." if left else f"All {total} chosen. Lower one number to raise another."
        rows.append(Row((Text(status, "warn" if left else "good"),), rule="4.3"))
        rows.append(Row((Button("Back to the suggested force", Action("suggest")),)))
        form = Panel("The invasion force", tuple(rows), ("", "Unit", "How many", "What it does"))
        return Prompt(f"Choose {total} units to go with the Mothership, or invade with those suggested.", "4.3", form)


class _ForceVerb(Verb[Invasion]):
    rule = "4.3"

    def __init__(self, t: Invasion, step: ChooseForce) -> None:
        super().__init__(t, step.seat)
        self.step = step


class Take(_ForceVerb):
    name = "take"
    label = "Take"
    subject = Pick.OPTION
    target = Pick.NUMBER
    role = Role.FORM
    reversible = True

    def subjects(self) -> Sequence[str]:
        return self.t.fixed(alien_choices)

    def targets(self, subject: str) -> Sequence[str]:
        return numbers(0, self.t.spare(subject))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if int(target) > dict(self.step.force)[subject] + self.step.left(self.t):
            return Refusal(f"That makes more than {self.t.scenario.alien_units}: give up another unit first.", "4.3")
        return None

    def do(self, subject: str, target: str) -> None:
        self.t.amend(force=tuple({**dict(self.step.force), subject: int(target)}.items()))


class Suggest(_ForceVerb):
    name = "suggest"
    label = "Suggested force"
    role = Role.FORM
    weight = 0.05

    def bar(self) -> Refusal | None:
        return Refusal("This is the suggested force.", "4.3") if self.step.force == _suggestion(self.t) else None

    def do(self, subject: str, target: str) -> None:
        self.t.amend(force=_suggestion(self.t))


class Invade(_ForceVerb):
    name = "invade"
    label = "Invade"
    role = Role.DEFAULT
    weight = 0.5

    def bar(self) -> Refusal | None:
        left = self.step.left(self.t)
        return Refusal(f"Choose {counted(left, 'more unit')} first.", "4.3") if left else None

    def warning(self, subject: str, target: str) -> str | None:
        if not dict(self.step.force)[LANDER]:
            return "Without a Lander nothing can be carried down to Earth until you build one. Invade anyway?"
        return None

    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.finish()
        for kind, count in self.step.force:
            for _ in range(min(count, t.spare(kind))):
                t.add(kind, space_box(kind))
        force = ", ".join(counted(count, t.ruleset.units[kind].title) for kind, count in self.step.force if count)
        t.log("The Aliens reach orbit", "4.3", seat=ALIENS, detail=f"{force}.")
        t.log("Earth is taken by surprise", "14.0", detail="The Terrans do not act until turn 2.")
