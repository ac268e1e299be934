"""The chart card, and the cells that rolls are read from."""

import pytest

from tests.rules.sitrep.positions import attack, position, rule
from tests.support import start


def cell(game, table, row, column):
    lookup = game.setup.lookups[table]
    return next(items for items in lookup.rows if items[0] == row)[lookup.columns.index(column)]


def readings(game):
    return [reading for event in game.last_events for reading in event.readings]


@rule("infantry", "tank", "side-costs", "special-force", "opening-fire", "hovercraft")
@pytest.mark.parametrize(
    ("table", "row", "column", "printed"),
    [
        ("to-hit", "Infantry", "Attack", "1"),
        ("to-hit", "Infantry", "Supported", "1–2"),
        ("to-hit", "Paratrooper", "Drop", "1–2"),
        ("to-hit", "Special Force", "Strike", "1–3"),
        ("to-hit", "Tank", "Defence with air", "1–4"),
        ("to-hit", "Rocket Launcher", "Attack", "1–4"),
        ("to-hit", "Hovercraft", "Attack", "–"),
        ("special-fire", "Opening fire", "Hits on", "1"),
        ("costs", "Tank", "Allies cost", "10"),
        ("costs", "Tank", "Opfor cost", "6"),
        ("costs", "LAV", "Move", "3"),
        ("transports", "Bomber", "Carries", "1 × Paratrooper"),
        ("transports", "Assault Ship", "Carries", "2 × any land unit"),
        ("structures", "Major Complex", "Places", "10"),
        ("objectives", "Cape Iron", "First owner", "nobody"),
    ],
)
def test_a_cell(table, row, column, printed):
    assert cell(start("sitrep"), table, row, column) == printed


@rule("d12", "single-burst")
def test_the_tables_follow_the_options():
    game = start("sitrep", d12=True)
    assert [cell(game, "to-hit", "Infantry", column) for column in ("Attack", "Defence")] == ["1–2", "1–4"]
    assert cell(start("sitrep", single_burst=True), "special-fire", "Opening fire", "Hits on") == "1–3"


@rule("battle")
def test_every_roll_of_a_battle_names_its_cell():
    game = attack("infantry artillery tank fighter", "machine-gun antiaircraft")
    game.act("fight", "aim vehicles", dice=[6] * 7)
    assert readings(game) == [
        ("special-fire", "Antiaircraft fire", "Hits on"),
        ("special-fire", "Opening fire", "Hits on"),
        ("to-hit", "Infantry", "Supported"),
        ("to-hit", "Artillery", "Attack"),
        ("to-hit", "Tank", "Attack with air"),
        ("to-hit", "Fighter", "Attack"),
        ("to-hit", "Machine Gun", "Defence"),
    ]


@rule("special-force-target", "cruise-missile", "bombing")
def test_strikes_missiles_and_raids_name_their_cells():
    game = position(opfor="zastava: helicopter special-force silo missile bomber", allies="northgate: tank bunker")
    game.act("board special-force-1 helicopter-1", "strike special-force-1 tank-1")
    game.act("launch missile-1 tank-1", "raid bomber-1 bunker-1")
    game.act("end", dice=[6, 1, 6, 2])
    assert readings(game) == [
        ("to-hit", "Special Force", "Strike"),
        ("to-hit", "Tank", "Defence"),
        ("to-hit", "Cruise Missile", "Attack"),
        ("structures", "Bunker", "Stops at"),
    ]
