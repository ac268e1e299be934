"""Changes what a viewer may not know, for the secrecy test that every ruleset inherits."""

from msgspec import structs

from game.rules.starship_troopers import layout
from game.rules.starship_troopers.equipment import room_for
from game.rules.starship_troopers.losses import retire
from game.rules.starship_troopers.state import Orders
from game.rules.starship_troopers.words import BROOD

OPTIONS = [
    ("1", {}),
    ("3", {"full": True}),
    ("4", {"demolitions": "window"}),
    ("5A", {"demolitions": "free"}),
    ("6", {}),
    ("7", {}),
]


def change_secrets(table, viewer, random):
    before = table.state.copy()
    if table.turn == 0 and table.state.steps[-1].seat == "arachnid":
        return False
    for seat in table.seats:
        if seat != viewer:
            swap_faces(table, seat, random)
    if viewer != "terran":
        change_loads(table, random)
        change_beacon_plans(table, random)
    if viewer != "arachnid" and table.scenario.complexes:
        for change in (dig_in_secret, move_engineers, change_charges, change_hidden_breaches, lose_a_unit_below):
            change(table, random)
    return table.state != before


def swap_faces(table, seat, random):
    """Face-down counters trade places, so decoys and installations are somewhere else."""
    pending = repr(table.state.steps)
    hidden = [
        unit
        for unit in table.pieces.values()
        if unit.seat == seat and unit.face_down and unit.at and unit.id not in pending and not table.cargo(unit)
    ]
    for munitions in (True, False):
        units = [unit for unit in hidden if (table.role(unit) == "munition") == munitions]
        units = [unit for unit in units if not unit.inside and not unit.stunned]
        # Real units and the counters that take no room trade among themselves, which keeps every stack legal.
        for real in (True, False):
            alike = [unit for unit in units if (table.role(unit) in BROOD) == real]
            for unit, other in zip(alike, random.sample(alike, len(alike)), strict=True):
                table.update(unit, at=other.at, alias=other.alias)
    loners = [table.now(unit) for unit in hidden if len(table.at(table.now(unit).at)) == 1 and not unit.stunned]
    loners = [unit for unit in loners if table.role(unit) != "munition"]
    for unit, other in zip(loners, random.sample(loners, len(loners)), strict=True):
        table.update(unit, at=other.at, alias=other.alias)


def change_loads(table, random):
    for unit in list(table.pieces.values()):
        if table.role(unit) in ("trooper", "combat-engineer") and not table.did(unit, "listened"):
            fitting = [item for item in table.weapons if room_for(table, structs.replace(unit, gear=()), item)]
            table.update(unit, gear=tuple(random.sample(fitting, random.randrange(2))))


def change_beacon_plans(table, random):
    for name, flight in table.data.flights.items():
        if flight.turn > table.turn:
            turn = random.randint(table.turn + 1, max(table.terms.boats[name].last, table.turn + 1))
            table.data.flights[name] = structs.replace(flight, turn=turn, at=random.choice(list(table.board.cells)))


def unwatched_tunnels(table):
    return [place for place in table.data.burrows if table.is_tunnel(place) and not table.living(place, True, "terran")]


def dig_in_secret(table, random):
    for start in random.sample(unwatched_tunnels(table), min(12, len(unwatched_tunnels(table)))):
        line, letter = table.compass.row(start, random.randrange(6), 2), table.data.burrows[start].brain
        if line[1:] and not any(place in table.data.burrows for place in line[1:]):
            layout.bore(table, line, letter)


def move_engineers(table, random):
    for engineer in table.on_map("engineer"):
        own = [place for place in unwatched_tunnels(table) if table.data.burrows[place].brain == engineer.group]
        if own and not table.in_sight(engineer):
            table.update(engineer, at=random.choice(own))


def change_charges(table, random):
    for charge in table.on_map("charge"):
        place = random.choice(list(table.board.cells))
        table.update(charge, at=place, orders=Orders(count=random.randrange(3), radius=random.randrange(3)))


def change_hidden_breaches(table, random):
    if table.teaches(6):
        table.data.breaches = {place: True for place, known in table.data.breaches.items() if known}
        for place in random.sample(unwatched_tunnels(table), min(8, len(unwatched_tunnels(table)))):
            table.data.breaches.setdefault(place, False)


def lose_a_unit_below(table, random):
    """The running score must not show it."""
    unseen = [unit for unit in table.on_map(*BROOD, "engineer", seat="arachnid") if not table.in_sight(unit)]
    unseen = [unit for unit in unseen if unit.id not in repr(table.state.steps)]
    for unit in random.sample(unseen, min(6, len(unseen))):
        retire(table, unit, "destroyed", unseen=True)
