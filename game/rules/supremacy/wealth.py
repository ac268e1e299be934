"""What a power is worth, which decides a game that reaches its turn limit."""

from game.rules.supremacy.conquest import close_escrow
from game.rules.supremacy.market import lot_price
from game.rules.supremacy.table import World, money


def worth(t: World, seat: str) -> dict[str, int]:
    power, rules = t.powers[seat], t.ruleset
    forces = sum(rules.units[unit.type].cash for unit in t.forces(seat))
    forces += sum(rules.weapons[kind].cash * count for kind, count in power.weapons.items())
    bonds = sum((bond.holder == seat) - (bond.issuer == seat) for bond in t.data.bonds.values())
    return {
        "Cash": power.cash,
        "Bonds": bonds * rules.bonds.face,
        "Resources": sum(lot_price(t, name, units, selling=True) for name, units in power.stock.items()),
        "Forces": forces * rules.worth.forces_percent // 100,
        "Companies": len(t.companies_of(seat)) * rules.worth.company,
        "Sites": t.paying_sites(seat) * rules.worth.site,
        "Debts": -power.loan - power.arrears,
    }


def count_wealth(t: World) -> None:
    for terms in t.data.contracts:
        close_escrow(t, terms, completed=False)
    totals = {seat: sum(worth(t, seat).values()) for seat in t.living}
    best = max(totals.values())
    winners = [seat for seat, total in totals.items() if total == best]
    t.end(winners, "Détente", f"Richest at {money(best)}: {t.names(winners)}.", "victory")
