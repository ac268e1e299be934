"""Section 11.2: the Terrans share out their industry on one form."""

from collections.abc import Sequence
from functools import cached_property

from game.engine import (
    Action,
    Amount,
    Button,
    Decision,
    End,
    Meter,
    Panel,
    Pick,
    Prompt,
    Refusal,
    Role,
    Row,
    Sample,
    Text,
    Verb,
    numbers,
)
from game.rules.air_eaters import atmosphere, budget, research
from game.rules.air_eaters.looks import face
from game.rules.air_eaters.new_units import place_units, repair_industry
from game.rules.air_eaters.orders import percent
from game.rules.air_eaters.schema import RECONVERSION, REPAIR, TERRANS
from game.rules.air_eaters.table import Invasion


def terran_production(t: Invasion) -> None:
    t.push(Allocation(TERRANS))


class Allocation(Decision[Invasion], frozen=True):
    payments: tuple[tuple[str, int], ...] = ()
    projects: tuple[str, ...] = ()

    def spent(self, t: Invasion) -> int:
        return sum(dict(self.payments).values()) + len(self.projects) * t.ruleset.research.cost

    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        left = budget.spendable(t) - self.spent(t)
        return [Spend(t, self, left), Fund(t, self, left), Confirm(t, self, left)]

    def prompt(self, t: Invasion) -> Prompt:
        total, spent = budget.spendable(t), self.spent(t)
        rows = [Row((Meter(total - spent, total, f"{total - spent} of {total} IU left"),), rule="11.1")]
        if t.options["oil"]:
            oil = f"Each IU burns 1 OU: {spent} of your {t.data.oil_reserve} OU used. The rest is kept."
            rows.append(Row((Text(oil, "warn" if total < t.industry else "muted"),), rule="18.3"))
        rows.append(
            Row(tuple(Text(heading, "muted") for heading in ("", "", "", "To build", "IU this turn", "Result")))
        )
        rows += [
            self._purchase(t, item) if research.is_known(t, item) else self._project(t, item)
            for item in t.fixed(budget.prices)
        ]
        form = Panel("Terran production", tuple(rows))
        return Prompt(f"Share out {total} IU between research and building, then confirm.", "11.2", form)

    def _project(self, t: Invasion, name: str) -> Row:
        button = Button(f"Research: {t.ruleset.research.cost} IU", Action("research", name), name in self.projects)
        if missing := research.lacking(t, name):
            result = Text(f"Closed: needs {missing}", "muted")
        else:
            chance = f"{percent(research.highest_roll(t, name))} chance this turn"
            result = Text(f"Funded: {chance}", "good") if button.on else Text(f"Open: {chance}", "warn")
        price = Text(f"{t.fixed(budget.prices)[name]} IU", "muted")
        return Row((*_naming(t, name), price, button, result), research.terms_of(t, name), "12.2")

    def _purchase(self, t: Invasion, item: str) -> Row:
        cost, amount = t.fixed(budget.prices)[item], dict(self.payments).get(item, 0)
        whole, part = divmod(t.data.part_paid.get(item, 0) + amount, cost)
        gain, room, rule = {
            RECONVERSION: (f"air +{whole}", "to win back", "13.3"),
            REPAIR: (f"{whole} IU repaired", "IU to repair", "19.0"),
        }.get(item, (f"{whole} new", "more can be built", "11.3"))
        if refusal := budget.bar_item(t, item):
            result = Text(refusal.reason, "muted")
        elif whole or part:
            words = [gain] * bool(whole) + [f"{part} of {cost} paid toward the next"] * bool(part)
            result = Text(", ".join(words), "good" if whole else "plain")
        else:
            result = Text(f"{budget.wanted(t, item)} {room}", "muted")
        hint = "Pay any amount: a part-payment is kept until a later turn completes it."
        return Row((*_naming(t, item), f"{cost} IU", Amount("spend", item, amount, cost - part), result), hint, rule)


def _naming(t: Invasion, item: str) -> tuple[Sample | str, str, Text]:
    picture = Sample(TERRANS, face(t, item)) if item in t.ruleset.units else ""
    return picture, research.title_of(t, item), Text(research.use_of(t, item), "muted")


class _FormVerb(Verb[Invasion]):
    role = Role.FORM
    subject = Pick.OPTION
    reversible = True

    def __init__(self, t: Invasion, step: Allocation, left: int) -> None:
        self.t, self.seat, self.step, self.left = t, step.seat, step, left

    def bar(self) -> Refusal | None:
        return None if self.left or self.step.payments or self.step.projects else budget.too_dear(self.t, 0)

    def title(self, option: str) -> str:
        return option if option.isdecimal() else research.title_of(self.t, option)


class Spend(_FormVerb):
    """Sets what goes toward one item this turn."""

    name = "spend"
    label = "Spend"
    rule = "11.2"
    target = Pick.NUMBER
    weight = 0.7

    def subjects(self) -> Sequence[str]:
        return tuple(self.t.fixed(budget.prices))

    def bar_subject(self, subject: str) -> Refusal | None:
        return budget.bar_item(self.t, subject)

    def targets(self, subject: str) -> Sequence[str]:
        return numbers(0, self.t.earth.total_industry)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if not (amount := int(target)):
            return None
        if amount > self.left + dict(self.step.payments).get(subject, 0):
            return self._too_dear
        return budget.over_the_limit(self.t, subject) if amount > budget.most_payable(self.t, subject) else None

    @cached_property
    def _too_dear(self) -> Refusal:
        return budget.too_dear(self.t, self.left)

    def do(self, subject: str, target: str) -> None:
        payments = {**dict(self.step.payments), subject: int(target)}
        self.t.amend(payments=tuple(payment for payment in payments.items() if payment[1]))


class Fund(_FormVerb):
    """Funds a project, or takes its funding back."""

    name = "research"
    label = "Research"
    rule = "12.3"

    def subjects(self) -> Sequence[str]:
        return tuple(self.t.ruleset.projects)

    def bar_subject(self, subject: str) -> Refusal | None:
        t = self.t
        if subject in self.step.projects:
            return None
        if subject in t.data.researched:
            return Refusal("That research is done.", "12.1")
        if missing := research.lacking(t, subject):
            return Refusal(f"This project is closed: it needs {missing}.", "12.2")
        return budget.too_dear(t, self.left) if self.left < t.ruleset.research.cost else None

    def do(self, subject: str, target: str) -> None:
        funded = self.step.projects
        self.t.amend(projects=tuple(name for name in self.subjects() if (name in funded) != (name == subject)))


class Confirm(End[Invasion]):
    label = "Confirm production"
    rule = "11.2"
    weight = 0.5

    def __init__(self, t: Invasion, step: Allocation, left: int) -> None:
        self.t, self.seat, self._step, self._left = t, step.seat, step, left

    def warning(self, subject: str, target: str) -> str | None:
        t, paying = self.t, dict(self._step.payments)
        items = [item for item in t.fixed(budget.prices) if not budget.bar_item(t, item)]
        fund = Fund(t, self._step, self._left)
        useful = any(paying.get(item, 0) < budget.most_payable(t, item) for item in items) or any(
            name not in self._step.projects and not fund.bar_subject(name) for name in fund.subjects()
        )
        if self._left and useful:
            return f"{self._left} IU are unspent and cannot be saved, except as a part-payment. Confirm anyway?"
        return None

    def do(self, subject: str, target: str) -> None:
        t, step = self.t, self._step
        t.finish()
        t.data.funded = step.projects
        if t.options["oil"]:
            t.data.oil_reserve -= step.spent(t)
        uses = [f"{amount} IU on {research.title_of(t, item)}" for item, amount in step.payments]
        uses += [f"{len(step.projects) * t.ruleset.research.cost} IU on research"] * bool(step.projects)
        t.log(f"{step.spent(t)} of {t.industry} IU allocated", "11.2", seat=TERRANS, detail=", ".join(uses))
        completed = {item: self._pay(item, amount) for item, amount in step.payments}
        atmosphere.reconvert(t, completed.pop(RECONVERSION, 0))
        # Pushed first and so done last: repaired industry cannot receive this turn's units.
        repair_industry(t, completed.pop(REPAIR, 0))
        place_units(t, tuple(kind for kind, count in completed.items() for _ in range(count)))

    def _pay(self, item: str, amount: int) -> int:
        """How many are now paid for in full."""
        t = self.t
        whole, part = divmod(t.data.part_paid.pop(item, 0) + amount, t.fixed(budget.prices)[item])
        if part:
            t.data.part_paid[item] = part
        # The form allows no more, but an edited part-payment can be any figure.
        return max(0, min(whole, budget.wanted(t, item)))
