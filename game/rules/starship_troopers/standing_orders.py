"""Telling an Arachnid charge when to fire by itself (orders)."""

from collections.abc import Sequence

from msgspec import structs

from game.engine import (
    Action,
    Amount,
    Button,
    Command,
    Decision,
    Panel,
    Pick,
    Prompt,
    QuietEnd,
    Refusal,
    Role,
    Row,
    Verb,
    numbers,
)
from game.rules.starship_troopers.demolitions import QUARRY, ChargeOrder
from game.rules.starship_troopers.state import Orders, Unit
from game.rules.starship_troopers.table import Field

SETTINGS = {
    "quarry": {name: title for name, (title, _) in QUARRY.items()},
    "timing": {"step": "After each step", "end": "When movement ends"},
    "friends": {"spare": "Spare them", "ignore": "Fire anyway"},
}

MOST_AWAITED = 20


def describe_orders(orders: Orders) -> str:
    if not orders.count:
        return "Holds fire"
    where = f"within {orders.radius}" if orders.radius else "in its hex"
    who = "" if orders.quarry == "any" else f" ({QUARRY[orders.quarry][0].lower()})"
    return f"Fires on {orders.count} {where}{who}"


class GiveOrders(ChargeOrder):
    name = "orders"
    label = "Standing orders"
    rule = "orders"
    role = Role.ASIDE
    weight = 0.02
    reversible = True

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return super().bar_unit(unit) if self.t.turn else None

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.push(StandingOrders(self.seat, unit.id))


class StandingOrders(Decision[Field], frozen=True):
    charge: str

    def prompt(self, t: Field) -> Prompt:
        charge = t.pieces[self.charge]
        orders = charge.orders

        def choice(title: str, setting: str) -> Row:
            chosen = getattr(orders, setting)
            options = SETTINGS[setting].items()
            return Row((title, *(Button(text, Action("set", setting, name), name == chosen) for name, text in options)))

        rows = (
            Row(("Enemies to wait for", Amount("number", "count", orders.count)), hint="0 holds fire."),
            Row(
                ("Within this many hexes", Amount("number", "radius", orders.radius)), hint="0 is the charge's own hex."
            ),
            choice("Count", "quarry"),
            choice("Check", "timing"),
            choice("Arachnids in the blast", "friends"),
        )
        form = Panel(f"{t.name(charge)} in {charge.at}: {describe_orders(orders).lower()}", rows)
        return Prompt("Say when this charge fires by itself.", "orders", form, at=charge.place)

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        def copy() -> None:
            for other in t.on_map("charge"):
                t.update(other, orders=t.pieces[self.charge].orders)
            t.finish()

        to_all = Command(t, self.seat, "copy", "Give all charges these orders", "orders", copy, Role.EXTRA)
        return [_Set(t, self), _Number(t, self), to_all, QuietEnd(t, self.seat, "Done", "orders")]


class _Set(Verb[Field]):
    name = "set"
    label = "Set"
    rule = "orders"
    role = Role.FORM
    subject = Pick.OPTION
    target = Pick.OPTION
    reversible = True

    def __init__(self, t: Field, step: StandingOrders) -> None:
        super().__init__(t, step.seat)
        self.charge = t.pieces[step.charge]

    def subjects(self) -> Sequence[str]:
        return list(SETTINGS)

    def targets(self, subject: str) -> Sequence[str]:
        return list(SETTINGS[subject])

    def do(self, subject: str, target: str) -> None:
        value = int(target) if self.target is Pick.NUMBER else target
        self.t.update(self.charge, orders=structs.replace(self.charge.orders, **{subject: value}))


class _Number(_Set):
    name = "number"
    target = Pick.NUMBER

    def subjects(self) -> Sequence[str]:
        return ("count", "radius")

    def targets(self, subject: str) -> Sequence[str]:
        widest = max(len(weapon.rings) for weapon in self.t.weapons.values())
        return numbers(0, MOST_AWAITED if subject == "count" else widest)
