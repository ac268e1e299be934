"""The chart card, and the cells that rolls mark on it."""

import pytest

from game.files.catalog import open_box
from tests.rules.starship_troopers.positions import GAME, Play, Position, rule
from tests.support import box


def cell(setup, table, row, column):
    lookup = setup.lookups[table]
    return next(items for items in lookup.rows if items[0] == row)[lookup.columns.index(column)]


def readings(game, viewer):
    return [reading for event in game.view(viewer).log for reading in event.readings]


@pytest.mark.parametrize(
    ("table", "row", "column", "printed"),
    [
        ("terran-attack", "3", "4-1", "ELIM"),
        ("terran-attack", "5", "1-2", "DISR"),
        ("alien-attack", "5", "2-1", "HVY"),
        ("terran-counters", "Marauder", "Defence", "6"),
        ("terran-counters", "Retrieval Boat", "Defence", "18"),
        ("humanoid-counters", "Strongpoint", "Defence", "9"),
        ("results", "Special Talent", "STUN", "Destroyed"),
        ("results", "Retrieval Boat", "HVY", "–"),
        ("terrain", "City", "Cost", "3"),
        ("stacking", "Arachnids in a hex", "At most", "4"),
        ("launch", "1", "Direction", "North"),
        ("drift", "1", "Direction", "Straight back"),
        ("drift", "6", "Direction", "Ahead"),
        ("multiple-damage", "HVY", "WIA", "KIA"),
        ("points", "Command", "HVY", "7"),
        ("points", "Water Supply", "Standing", "15"),
    ],
)
def test_cells_that_the_rulebook_gives(table, row, column, printed):
    assert cell(box(GAME).setup("1"), table, row, column) == printed


def test_house_rules_show(tmp_path):
    path = tmp_path / "ruleset.yaml"
    path.write_text(f"extends: {GAME}\nid: house\nunits: {{marauder: {{attack: 5}}}}\n", encoding="utf-8")
    assert cell(open_box(path).setup("1"), "terran-counters", "Marauder", "Attack") == "5"


@rule("tables", "1.C.8")
def test_an_attack_is_read_in_the_row_of_the_changed_die():
    p = Position("1")
    men, worker = p.several(1, "marauder", "V-7"), p.add("humanoid-worker", "V-7")
    p.add("scout", "A-1")
    p.begin("terran", "close-combat").fight(men, [worker], 4)
    assert readings(p.game, "humanoid") == [("terran-attack", "3", "4-1")]


@rule("2.G.2", "secrets")
def test_only_the_terrans_see_the_reading_for_equipment():
    p = Position("7")
    p.add("marauder", "M-20", gear=("dap",))
    gun = p.up("heavy-weapon-a", "M-22")
    p.begin("arachnid", "fire").shell(gun, "M-20", 4, 5)
    assert readings(p.game, "terran") == [("alien-attack", "4", "3-1"), ("equipment-loss", "5", "HVY")]
    assert readings(p.game, "arachnid") == [("alien-attack", "4", "3-1")]


@rule("3.B.2", "3.B.3")
def test_a_drop_marks_its_launch_and_every_drift():
    p = Play("3").act("end", "end", "suggest")
    troopers = len(p.t.on_map("trooper"))
    p.act("launch", dice=[1, 5] + [6] * (troopers - 1))
    assert readings(p.game, "terran")[:3] == [
        ("launch", "1", "Direction"),
        ("drift", "5", "Direction"),
        ("drift", "6", "Direction"),
    ]
