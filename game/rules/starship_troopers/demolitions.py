"""Arachnid charges in play: which can fire, and which now fire by themselves (4.D)."""

from collections.abc import Iterable

from game.engine import Refusal
from game.rules.starship_troopers.blasts import set_off
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.state import Orders, Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, MOBILE, TERRAN

QUARRY = {
    "any": ("Anyone", (*MOBILE, "boat")),
    "troopers": ("Troopers", ("trooper",)),
    "specialists": ("Engineers, Talent", ("combat-engineer", "talent")),
    "boats": ("Boats", ("boat",)),
}


def first_orders(t: Field) -> Orders:
    """Charges start armed where standing orders are the only way to catch a mover."""
    return Orders(count=int(t.demolitions == "orders"))


def is_wired(t: Field, charge: Unit) -> bool:
    """False once a Brain whose tunnels pass beside it is gone."""
    beside = (t.data.burrows.get(place) for place in t.board.neighbors[charge.place])
    brains = (t.pieces.get(f"brain-{burrow.brain}") for burrow in beside if burrow and burrow.kind == "tunnel")
    return all(brain and not brain.fate for brain in brains)


def bar_firing(t: Field, charge: Unit) -> Refusal | None:
    if any(brain.below and brain.carrier for brain in t.here(charge.at, "brain")):
        return Refusal("A trooper who carries a Brain cannot be attacked in the tunnels.", "6.F.5")
    return _bar_dead(t, charge)


def _bar_dead(t: Field, charge: Unit) -> Refusal | None:
    return None if is_wired(t, charge) else Refusal("The Brain that could fire it is gone.", "4.D.4")


def armed(t: Field) -> list[Unit]:
    return t.of_side(ARACHNID, _armed)


def _armed(t: Field, seat: str) -> list[Unit]:
    return [charge for charge in t.on_map("charge", seat=seat) if charge.orders.count]


def _is_due(t: Field, charge: Unit) -> bool:
    orders, place = charge.orders, charge.place
    if not orders.radius and len(t.at(place)) == 1:
        return False
    held = t.ground(TERRAN).near(place, orders.radius) if orders.radius else [place]
    near = [unit for each in held for unit in t.living(each, seat=TERRAN)]
    near += t.living(place, True, TERRAN)
    if len(near) < orders.count:
        return False
    quarry = [unit for unit in near if t.role(unit) in QUARRY[orders.quarry][1] and t.role(unit) != "air-car"]
    if sum(not t.is_passenger(unit) for unit in quarry) < orders.count or bar_firing(t, charge):
        return False
    friends = t.ground(ARACHNID).near(place, len(t.weapons[charge.type].rings)) or any(
        unit.below and unit.seat == ARACHNID and unit is not charge for unit in t.at(place)
    )
    return orders.friends == "ignore" or not friends


def obey_orders(t: Field, charges: Iterable[Unit]) -> None:
    """Fire together all those among these whose orders are met."""
    if due := [charge for each in charges if (charge := t.pieces.get(each.id)) and _is_due(t, charge)]:
        set_off(t, due, ARACHNID)


class ChargeOrder(Order):
    roles = ("charge",)
    only = "That is not a charge."

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return _bar_dead(self.t, unit)
