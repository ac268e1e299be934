"""The form that shows a supply plan."""

from collections.abc import Iterator

from game.engine import Action, Amount, Button, Item, Panel, Pieces, Row, Text, listed
from game.rules.cerberus.state import Unit
from game.rules.cerberus.supply_lines import FLEET, FORAGE, NOTHING, bar_source, open_sources
from game.rules.cerberus.supply_plan import Ledger, all_sources
from game.rules.cerberus.table import DEPOTS, CerberusTable, ids

_TITLES = {FLEET: "The Fleet", FORAGE: "Foraging", NOTHING: "No supply"}


def source_title(t: CerberusTable, source: str) -> str:
    unit = t.pieces.get(source)
    return t.name_and_hex(unit) if unit else _TITLES.get(source, source)


def supply_form(t: CerberusTable, seat: str, ledger: Ledger) -> Panel:
    columns = ("Source", "Stock", *["From Fleet"] * bool(t.effects(seat).supply), "Drawn", "Left")
    rows = (*_sources(t, seat, ledger), *_ferries(t, seat, ledger), *_unsupplied(t, seat, ledger))
    return Panel("Supply", rows, columns)


def _sources(t: CerberusTable, seat: str, ledger: Ledger) -> Iterator[Row]:
    fleet = t.effects(seat).supply

    def items(source: str, stock: object, left: object, delivered: Item = "") -> tuple[Item, ...]:
        drawn = str(ledger.drawn(source))
        return (source_title(t, source), str(stock), *[delivered] * bool(fleet), drawn, str(left))

    if fleet:
        yield Row(items(FLEET, fleet, ledger.left(FLEET)), rule="12.8")
    for depot in t.units(seat, DEPOTS):
        capacity, delivered = t.kind(depot).capacity, Amount("deliver", depot.id, ledger.deliveries.get(depot.id, 0))
        left = f"{min(ledger.left(depot.id), capacity)} of {capacity}"
        hint = "Stock includes this turn's production. What it cannot hold is lost."
        yield Row(items(depot.id, depot.stock, left, delivered), hint, "12.2", depot.place)
    for unit in t.units(seat, ("transport",)):
        if unit.stock:
            yield Row(items(unit.id, unit.stock, ledger.left(unit.id)), rule="12.5", at=unit.place)
    if ledger.drawn(FORAGE):
        yield Row(items(FORAGE, "", ""), "A Resource hex with no Base or Spaceport feeds one unit.", "12.71")


def _ferries(t: CerberusTable, seat: str, ledger: Ledger) -> Iterator[Row]:
    able = [unit for unit in t.units(seat, ("transport",)) if t.stack(unit.at, seat, DEPOTS)]
    for unit in able:
        button = Button(f"Ferry with {t.name_and_hex(unit)}", Action("ferry", unit.id), unit.id in ledger.ferries)
        yield Row((button,), rule="12.4")
    if able:
        yield Row((Text("A ferry feeds slow units farther off, but cannot move.", "muted"),), rule="12.4")


def _unsupplied(t: CerberusTable, seat: str, ledger: Ledger) -> Iterator[Row]:
    hungry = ledger.hungry()
    by_cause: dict[str, list[Unit]] = {}
    for unit in hungry:
        by_cause.setdefault(_why_hungry(t, unit, ledger), []).append(unit)
    for cause, units in by_cause.items():
        hexes = listed(dict.fromkeys(unit.place for unit in units))
        yield Row((Text(f"Unsupplied in {hexes}: {cause}", "bad"),), rule="12.12", at=units[0].place)
        yield Row((Pieces(tuple(ids(units))),))
    if hungry and t.effects(seat).supply and (refusal := bar_source(t, hungry[0], FLEET, ())):
        yield Row((Text(refusal.reason, "muted"),), rule=refusal.rule)


def _why_hungry(t: CerberusTable, unit: Unit, ledger: Ledger) -> str:
    reached = open_sources(t, unit, all_sources(t, unit.seat), ledger.ferries)
    if any(ledger.has_room(unit, source) for source in reached):
        return "left out by you"
    return "nothing is left in reach" if reached else "no supply line"
