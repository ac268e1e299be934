"""What a seat may not know: face-down counters, hidden boxes and a sealed Major Effort."""

from game.rules.cerberus.carrying import ChooseStockpile
from game.rules.cerberus.secrecy import is_hidden
from game.rules.cerberus.space import SecretEffort
from game.rules.cerberus.stacking import overstacked
from game.rules.cerberus.supply import Supply
from game.rules.cerberus.supply_plan import suggest

OPTIONS = [
    ("standard", {"face-down": True}),
    ("standard", {"face-down": True, "hidden-boxes": True, "weather": True}),
    ("extended", {"hidden-boxes": True, "turn-limit": 16}),
]


def change_secrets(table, viewer, random):
    before, step = table.state.copy(), table.pending
    hidden = [unit for unit in table.pieces.values() if is_hidden(table, unit, viewer)]
    for seat in table.seats:
        _swap(table, [unit for unit in hidden if unit.seat == seat and not unit.face_down], random)
    if not isinstance(step, ChooseStockpile):
        face_down = [unit for unit in hidden if unit.face_down]
        _swap(table, face_down, random)
        for unit in face_down:
            _change_supplies(table, table.pieces[unit.id], random)
        if face_down and isinstance(step, Supply) and step.seat != viewer:
            table.amend(plan=suggest(table, step.seat))
    if isinstance(step, SecretEffort):
        other = {"effort": "wait", "wait": "effort"}
        table.amend(answers=tuple((seat, said if seat == viewer else other[said]) for seat, said in step.answers))
    return table.state != before


def _swap(table, units, random):
    for _ in range(len(units) if len(units) > 1 else 0):
        one, other = (table.pieces[unit.id] for unit in random.sample(units, 2))
        full = overstacked(table, one.seat)
        table.update(one, at=other.at, alias=other.alias)
        table.update(other, at=one.at, alias=one.alias)
        if overstacked(table, one.seat) != full:
            table.put(one)
            table.put(other)


def _change_supplies(table, unit, random):
    if table.kind(unit).lands_with:
        table.update(unit, stock=random.randint(0, min(unit.stock, table.kind(unit).capacity)))
    elif table.turn and table.kind(unit).attack:
        table.update(unit, unsupplied=random.random() < 0.2)
