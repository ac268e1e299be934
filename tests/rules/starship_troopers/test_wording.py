"""What the prompts, the log and the panels tell a player."""

from game.engine import Text
from tests.rules.starship_troopers.positions import Play, Position
from tests.support import refusal


def prompt(p):
    return p.game.view().prompt.text


def rows(p, title):
    panel = next(panel for panel in p.game.view().panels if panel.title == title)
    return [tuple(item.text if isinstance(item, Text) else item for item in row.items) for row in panel.rows]


def test_spreading_along_the_edge_is_told_squad_by_squad():
    p = Play("1").act("end", "spread")
    told = [event.text for event in p.game.last_events]
    assert told == [f"Squad {letter.upper()} enters at {p[f'scout-{letter}'].at}" for letter in "abc"]


def test_the_fire_prompt_counts_the_guns_that_have_a_shot():
    p = Position("3")
    first, second = p.several(2, "beam", "K-20")
    p.add("marauder", "K-22")
    p.add("marauder", "M-20")
    p.begin("humanoid", "fire")
    assert prompt(p) == "Click a gun, then the hex to fire on. 2 can still fire."
    assert p.shell(first, "K-22", 1).warning("end") == "1 weapon could still fire. End fire?"
    assert prompt(p.shell(second, "M-20", 1)) == "No weapon has a shot left: end fire."


def test_an_attack_names_its_sides_and_shows_who_is_already_hurt():
    p = Position("1")
    warriors = p.several(2, "humanoid-warrior", "K-20")
    p.add("marauder", "K-20", damage="HVY", stunned=1)
    assert prompt(p.begin("humanoid", "close-combat")).endswith("2 still can.")
    form = p.act(f"attack {warriors[0]}").game.view().prompt.form
    assert form.rows[-1].items[0].label == "Marauder (6) HVY STUN"
    assert p.act("roll", dice=[1]).game.last_events[0].text == "2 Humanoids against Marauder in K-20"


def test_the_control_sheet_shows_heavy_damage_under_a_stun():
    p = Play("1").act("end", "spread")
    p.t.update(p["marauder-a1"], damage="HVY", stunned=1)
    assert ("A1 HVY STUN", "B1", "C1") in rows(p, "Control sheet")


def test_the_briefing_lists_what_each_unit_scores():
    assert any(row[0] == "Water Supply" and row.count("15") == 2 for row in rows(Play("1"), "Briefing"))


def test_a_move_that_is_too_long_is_told_its_length():
    p = Position("1")
    marauder = p.add("marauder", "K-18")
    reason = refusal(p.begin("terran", "movement").game, f"move {marauder} K-25").reason
    assert reason == "That is 7 hexes away, and Marauder has only 6 movement points left."


def test_a_breach_is_told_once():
    for scenario, line in (("2", "A breach shows in V-16"), ("6", "Engineer A opens a hidden breach in V-16")):
        p = Position(scenario).begin("arachnid", "special").act("breach engineer-a")
        assert [event.text for event in p.game.last_events] == [line]


def test_the_hive_counts_each_kind_below_and_all_that_are_up():
    p = Position("2").begin("arachnid", "movement")
    assert prompt(p).startswith("Click an Engineer")
    p.up("warrior-a1", "V-16")
    assert rows(p.begin("arachnid", "movement"), "The hive")[0][1:] == ("4", "5", "1", "1")
