"""Arachnid charges in play: firing them by hand, and their standing orders (4.D)."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from game.engine import (
    Action,
    Amount,
    Button,
    Command,
    Decision,
    Panel,
    Pick,
    Preview,
    Prompt,
    Refusal,
    Role,
    Row,
    Verb,
)
from game.rules.starship_troopers.blasts import set_off
from game.rules.starship_troopers.orders import Close, Order
from game.rules.starship_troopers.state import Orders, Unit
from game.rules.starship_troopers.table import ARACHNID, MOBILE, TERRAN, Field, spot

QUARRY = {
    "any": ("Anyone", (*MOBILE, "boat")),
    "troopers": ("Troopers", ("trooper",)),
    "specialists": ("Engineers, Talent", ("combat-engineer", "talent")),
    "boats": ("Boats", ("boat",)),
}
SETTINGS = {
    "quarry": {name: title for name, (title, _) in QUARRY.items()},
    "timing": {"step": "After each step", "end": "When movement ends"},
    "friends": {"spare": "Spare them", "ignore": "Fire anyway"},
}
MOST_AWAITED = 20


def first_orders(t: Field) -> Orders:
    """Charges start armed where standing orders are the only way to catch a mover."""
    return Orders(count=int(t.demolitions == "orders"))


def describe_orders(orders: Orders) -> str:
    if not orders.count:
        return "Holds fire"
    where = f"within {orders.radius}" if orders.radius else "in its hex"
    who = "" if orders.quarry == "any" else f" ({QUARRY[orders.quarry][0].lower()})"
    return f"Fires on {orders.count} {where}{who}"


def is_wired(t: Field, charge: Unit) -> bool:
    """False once a Brain whose tunnels pass beside it is gone."""
    beside = (t.data.burrows.get(place) for place in t.board.neighbors[spot(charge)])
    brains = (t.pieces.get(f"brain-{burrow.brain}") for burrow in beside if burrow and burrow.kind == "tunnel")
    return all(brain and not brain.fate for brain in brains)


def bar_firing(t: Field, charge: Unit) -> Refusal | None:
    if any(brain.below and brain.carrier for brain in t.here(charge.at, "brain")):
        return Refusal("A trooper who carries a Brain cannot be attacked in the tunnels.", "6.F.5")
    return _bar_dead(t, charge)


def _bar_dead(t: Field, charge: Unit) -> Refusal | None:
    return None if is_wired(t, charge) else Refusal("The Brain that could fire it is gone.", "4.D.4")


def armed(t: Field) -> list[Unit]:
    return [charge for charge in t.on_map("charge") if charge.orders.count]


def _is_due(t: Field, charge: Unit) -> bool:
    orders, place = charge.orders, spot(charge)
    near = [unit for each in t.compass.within(place, orders.radius) for unit in t.living(each, seat=TERRAN)]
    near += t.living(place, True, TERRAN)
    quarry = [unit for unit in near if t.role(unit) in QUARRY[orders.quarry][1] and t.role(unit) != "air-car"]
    if sum(not t.is_passenger(unit) for unit in quarry) < orders.count or bar_firing(t, charge):
        return False
    blast = t.compass.within(place, len(t.weapons[charge.type].rings))
    friends = any(t.living(each, seat=ARACHNID) for each in blast) or any(
        unit.below and unit.seat == ARACHNID and unit is not charge for unit in t.at(place)
    )
    return orders.friends == "ignore" or not friends


def obey_orders(t: Field, charges: Iterable[Unit]) -> None:
    """Fire together all those among these whose orders are met."""
    if due := [t.now(charge) for charge in charges if charge.id in t.pieces and _is_due(t, t.now(charge))]:
        set_off(t, due, ARACHNID)


class _ChargeOrder(Order):
    roles = ("charge",)
    only = "That is not a charge."

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return _bar_dead(self.t, unit)


class Detonate(_ChargeOrder):
    name = "detonate"
    label = "Detonate"
    rule = "4.D.4"
    role = Role.EXTRA
    weight = 0.03

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return bar_firing(self.t, unit)

    def _salvo(self, charge: Unit) -> list[Unit]:
        fused = [self.t.pieces[name] for name in self.t.data.fused if name != charge.id]
        return [charge, *(other for other in fused if not bar_firing(self.t, other))]

    def preview(self, subject: str, target: str) -> Preview:
        t, salvo = self.t, self._salvo(self.t.pieces[subject])
        area = [place for each in salvo for place in t.compass.within(spot(each), len(t.weapons[each.type].rings))]
        return Preview(
            "Detonate", tuple(f"{t.name(each)} in {each.at}" for each in salvo), marked=tuple(area), rule="4.D.7"
        )

    def warning(self, subject: str, target: str) -> str:
        return f"Fire {' and '.join(f'the charge in {each.at}' for each in self._salvo(self.t.pieces[subject]))}?"

    def carry_out(self, unit: Unit, target: str) -> None:
        set_off(self.t, self._salvo(unit), ARACHNID)


class Fuse(_ChargeOrder):
    name = "fuse"
    label = "Link to the next one fired"
    rule = "6.B.4"
    role = Role.ASIDE
    weight = 0.02
    reversible = True

    def carry_out(self, unit: Unit, target: str) -> None:
        fused = self.t.data.fused
        fused.remove(unit.id) if unit.id in fused else fused.append(unit.id)


class GiveOrders(_ChargeOrder):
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


def charge_verbs(t: Field) -> list[Verb[Field]]:
    return [Detonate(t, ARACHNID), Fuse(t, ARACHNID), GiveOrders(t, ARACHNID)] if t.demolitions else []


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
        return Prompt("Say when this charge fires by itself.", "orders", form, at=spot(charge))

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        def copy() -> None:
            for other in t.on_map("charge"):
                t.update(other, orders=t.pieces[self.charge].orders)
            t.finish()

        to_all = Command(t, self.seat, "copy", "Give all charges these orders", "orders", copy, Role.EXTRA)
        return [_Set(t, self), _Number(t, self), to_all, Close(t, self.seat, "Done", "orders")]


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
        return [str(number) for number in range(1 + (MOST_AWAITED if subject == "count" else widest))]


class Reaction(Decision[Field], frozen=True):
    """The Arachnid player may fire charges in the midst of the Terran segment."""

    def prompt(self, t: Field) -> Prompt:
        return Prompt("Click a charge to fire it now, or let the Terrans go on.", "4.D.4")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        detonate, *others = charge_verbs(t)
        detonate.role = Role.MAIN
        return [detonate, *others, Close(t, self.seat, "Let them go on", "4.D.4")]

    def always_asked(self, t: Field) -> bool:
        return True
