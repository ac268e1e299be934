"""The chart card, and the cells that rolls point to."""

import pytest

from tests import support
from tests.rules.supremacy.rig import rule
from tests.rules.supremacy.test_battle import ATTACK, front
from tests.rules.supremacy.test_officers import agents
from tests.rules.supremacy.test_strikes import armed, fire


def cell(setup, table, row, column):
    lookup = setup.lookups[table]
    return next(items for items in lookup.rows if items[0] == row)[lookup.columns.index(column)]


def read(rig):
    """What the last action's rolls point to."""
    readings = [reading for event in rig.game.last_events for reading in event.readings]
    return [(row, cell(rig.game.setup, table, row, column)) for table, row, column in readings]


@pytest.mark.parametrize(
    ("table", "row", "column", "printed"),
    [
        ("units", "Tank", "Kill Points", "8"),
        ("units", "Boomer", "Kill Points", "10"),
        ("weapons", "K-Sat", "Its price", "$200M"),
        ("prices", "4", "Ransom", "40%"),
        ("prices", "3", "Chunnel", "$3,000M"),
        ("screen", "L-Star", "Champion", "1–3"),
        ("winter", "15", "Winter on", "4–6"),
        ("winter", "18", "Winter on", "certain"),
        ("fares", "Army airlift", "Tech 4", "1 Oil for 2"),
        ("fares", "Tank airlift", "Tech 2", "–"),
        ("detection", "Ocean", "Needs", "20"),
        ("weather", "Navy", "Harvest Wind", "4"),
        ("weather", "Tank", "Cloud Burst", "–"),
        ("bazaar", "Chemwar agent", "He pays", "$750M + $250M a point"),
    ],
)
def test_printed_cells(table, row, column, printed):
    assert cell(support.box("supremacy").setup("full"), table, row, column) == printed


def test_the_basic_game_shows_no_module():
    lookups = support.box("supremacy").setup("duel").lookups
    assert [row[0] for row in lookups["units"].rows] == ["Army", "Navy"]
    assert not {"detection", "fate", "secrets", "weather", "bazaar"} & lookups.keys()


@rule("conventional-battle")
def test_a_battle_points_to_its_dice():
    rig = front({"army": 3}, {"army": 2}).begin("attack", "russia")
    rig.act(*ATTACK, "defend")
    assert read(rig) == [("attack", "1"), ("more units", "1"), ("supplied", "2")]


@rule("satellite-screen")
def test_a_shot_at_a_missile_points_to_the_satellite():
    rig = armed()
    rig.arm("russia", l_star=1)
    fire(rig, "moscow", dice=[1, 5])
    assert read(rig) == [("L-Star", "1–5")]


@rule("spies")
def test_a_spy_points_to_the_secret_that_he_was_seen_to_seek():
    rig = agents("spy-1a")
    rig.act("spy spy-1a russia:cards")
    assert read(rig) == [("Cards", "7")]


@rule("setup")
def test_an_opening_price_points_to_its_space():
    game = support.start("supremacy", "duel", dice=[3, 4, 1, 1, 6, 6])
    readings = [reading for event in game.history.opening for reading in event.readings]
    assert [cell(game.setup, *reading) for reading in readings] == ["$250M", "$50M", "$500M"]
