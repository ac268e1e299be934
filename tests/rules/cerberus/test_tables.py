import pytest

from tests.rules.cerberus.positions import CETIAN, GAME, arrange, played, run, tropical
from tests.support import start


def cell(game, table, row, column):
    lookup = game.setup.lookups[table]
    return next(items for items in lookup.rows if items[0] == row)[lookup.columns.index(column)]


def read(game):
    """The cells that the rolls so far were read from."""
    return [cell(game, *reading) for event in game.view().log for reading in event.readings]


@pytest.mark.parametrize(
    ("table", "row", "column", "printed"),
    [
        ("human-units", "Heavy Weapons", "Attack", "4"),
        ("cetian-units", "Spaceport", "Points lost", "10"),
        ("terrain", "Mountain", "Column shift", "1 left"),
        ("combat", "2", "1-4", "1/1"),
        ("combat", "2", "3-1", "-/2"),
        ("disruption", "1", "4 units", "D3"),
        ("raid", "6", "The raider", "Lost"),
        ("landing", "Earth", "Most units", "5"),
        ("landing", "Human Fleet", "Spaceport", "6"),
        ("landing", "Human Fleet", "Paratroops", "1"),
        ("landing", "Cetian Fleet", "E-Field", "0"),
        ("stockpiles", "Base (Cetians)", "Missiles", "1"),
        ("deterioration", "+6", "Becomes", "+3"),
        ("space-control", "12", "Shift", "Cetians +2"),
        ("space-effects", "+3", "Transport", "10"),
        ("garrisons", "5", "Battalions", "8"),
        ("points", "Alpha", "Points", "25"),
        ("levels", "2 or more", "Result", "Human marginal victory"),
        ("new-storms", "1", "Intensity", "3"),
        ("new-storms", "6", "Intensity", "1"),
        ("replacements", "31", "Earth", "0.5"),
    ],
)
def test_a_cell_is_as_printed(table, row, column, printed):
    assert cell(start(GAME, "extended", weather=True, season="winter"), table, row, column) == printed


def test_only_the_rules_in_force_have_tables():
    assert not {"new-storms", "storm-moves", "replacements"} & set(start(GAME).setup.lookups)


def test_an_attack_is_read_in_its_shifted_column():
    game = arrange("combat", "h-heavy 1009", "h-heavy 1009", "c-infantry 1010", land={"1010": "mountain"})
    played(game, "engage 1010", "roll", dice=[2])
    assert [event.readings for event in game.view().log if event.dice] == [(("combat", "2", "3-2"),)]


def test_missions_are_read_from_their_tables():
    game = arrange("special-forces", "c-base 1010", "h-mobile 1020", space=3)
    played(game, "disrupt c-base-1", "disrupt c-base-1", "raid c-base-1", "end", dice=[2, 3])
    assert read(game) == ["D", "7"]


def test_the_fleets_roll_is_read_by_its_total():
    assert read(run(arrange("movement", "h-mobile 1010"), "space-resolution", [1, 1])) == ["Humans +2"]


def test_storms_are_read_as_they_move_and_form():
    game = arrange("movement", "c-mobile 1010", seat=CETIAN, weather=True, storms=[tropical("1020", 1)])
    assert read(run(game, "weather", [1, 1, 1])) == ["West", "2"]
