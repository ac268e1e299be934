import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.board import BadFile, BadInput
from game.engine import Game
from game.engine.editing.workbench import edited_setup, open_editor
from game.files.catalog import laid_out, open_box, reloaded
from game.files.finding import all_games, shipped_games
from game.files.locations import MAPS
from game.files.saves import decode_save, encode_save
from game.files.scenarios import scenario_titles, user_scenario_path, write_scenario
from game.files.varying import varied
from tests import toy
from tests.toy import TOY


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def problems(read, *arguments):
    with pytest.raises(BadFile) as caught:
        read(*arguments)
    return [(each.file.name, each.line, each.cause) for each in caught.value.problems]


def edited(game, *edits):
    editor = open_editor(game)
    editor.act(*edits)
    return edited_setup(editor)


def test_a_scenario_holds_only_what_differs(home):
    setup = edited(toy.start("drill"), "put soldier-1 0201", "game", "option bets false", "option fog false")
    path = write_scenario(setup, "Over the top")
    assert path == user_scenario_path("toy", "Over the top") == home / "scenarios" / "toy" / "over-the-top.yaml"
    assert path.read_text().splitlines() == [
        "game: toy",
        "extends: drill",
        "id: over-the-top",
        "title: Over the top",
        "options:",
        "  bets: false",
        "  turn-limit: 2",
        "position:",
        "  turn: 1",
        "  phase: Orders (Reds)",
        "  pieces:",
        "    soldier-1: {at: '0201'}",
        "  pending:",
        "  - {step: Orders, seat: red}",
    ]
    again = open_box(TOY).setup("over-the-top")
    assert (again.options["bets"], again.turn_limit, laid_out(again).pieces["soldier-1"].at) == (False, 2, "0201")


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(["", "null", "~", "no", "0101", "<<", "a: b", "#", "*x", " ", "'", "1e3", "é\n"])),
    st.text(max_size=60),
)
def test_any_text_comes_back_as_it_was(words, title):
    game = toy.start()
    game.state.data.ordered[:] = words
    game.state.data.score.update(dict.fromkeys(words, 1))
    path = write_scenario(edited(game), title)
    assert laid_out(open_box(TOY).setup(path)).data == game.state.data
    path.unlink()


def test_a_title_never_hides_a_shipped_scenario_or_leaves_the_folder(home):
    for title in ("Drill", "../../up"):
        assert write_scenario(edited(toy.start()), title).parent == home / "scenarios" / "toy"
    put(home / "scenarios" / "toy" / "Torn.yaml", "title: [")
    box = open_box(TOY)
    expected = {"skirmish": "Skirmish", "drill": "Drill", "torn": "Torn", "my-drill": "Drill", "up": "../../up"}
    assert scenario_titles(box) == expected and list(scenario_titles(box))[:2] == ["skirmish", "drill"]
    assert box.scenario("my-drill")[0].id == "my-drill" and box.scenario("drill")[0].position is None


def test_saving_over_a_scenario_keeps_what_was_written_by_hand(home):
    put(home / "scenarios" / "toy" / "mine.yaml", "extends: drill\nsoldiers: {red: [0101, 0102]}\nturn_limit:\n")
    path = write_scenario(edited(Game.start(open_box(TOY).setup("mine"), 1), "put soldier-1 0201"), "Mine")
    again = open_box(TOY).setup("mine")
    assert "extends: drill" in path.read_text() and again.turn_limit is None
    assert again.scenario.soldiers == {"red": ("0101", "0102"), "blue": ("0302",)}


def test_a_saved_game_becomes_a_scenario_even_when_its_own_file_is_gone():
    first = write_scenario(edited(Game.start(open_box("air-eaters").setup("advanced"), 1)), "First")
    game = decode_save(encode_save(Game.start(open_box("air-eaters").setup("first"), 1)))
    first.unlink()
    assert "extends: advanced" in write_scenario(edited(game), "Second").read_text()


def test_a_failed_write_is_bad_input(home):
    home.touch()
    with pytest.raises(BadInput, match="could not be written"):
        write_scenario(edited(toy.start()), "Lost")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("extends: dril", 1, "Did you mean 'drill'?"),
        ("title: Me\nextends: mine.yaml", 2, "cannot extend itself"),
        ("extends: drill\ngame: chess", 2, "a scenario for 'chess'"),
        ("extends: drill\nturn_limt: 3", 2, "Did you mean 'turn_limit'?"),
        ("extends: drill\nposition:\n  turn: 1\n  pieces:\n    soldier-1: {at: 02011}", 5, "Did you mean '0201'?"),
        ("extends: drill\nposition:\n  turn: 1\n  remove:\n  - soldier-1\n  - soldier2", 6, "mean 'soldier-2'?"),
        ("extends: drill\nposition:\n  turn: 1\n  phase: Bet", 4, "Did you mean 'Bets'?"),
    ],
)
def test_a_faulty_scenario_names_its_line(text, line, cause, tmp_path):
    ((name, found, told),) = problems(open_box(TOY).scenario, put(tmp_path / "mine.yaml", text))
    assert (name, found) == ("mine.yaml", line) and cause in told


def test_house_rules_change_only_what_they_name_and_keep_the_games_scenarios(home):
    put(home / "rulesets" / "Sharp Eyes.yaml", f"extends: {TOY}\nto_hit: 5\nsides: {{red: {{title: Guards}}}}\n")
    put(home / "rulesets" / "cerberus.yaml", "extends: sharp-eyes\nsequence: {turn: {2: {title: Wagers}}}\n")
    put(home / "scenarios" / "toy" / "mine.yaml", "game: toy\nextends: drill\n")
    assert list(all_games()) == [*shipped_games(), "sharp-eyes", "my-cerberus"]
    ruleset, usual = open_box("my-cerberus").setup("mine").ruleset, open_box(TOY).ruleset
    assert (ruleset.id, ruleset.title, ruleset.to_hit) == ("my-cerberus", "Toy Soldiers: cerberus", 5)
    assert (ruleset.sides["red"].title, ruleset.sides["red"].color) == ("Guards", usual.sides["red"].color)
    assert [phase.title for phase in ruleset.sequence.turn] == ["Orders", "Wagers"]


def test_a_fault_is_told_in_the_file_that_has_it(tmp_path):
    put(tmp_path / "under.yaml", f"extends: {TOY}\n\n\nto_hit: many\n")
    over = put(tmp_path / "over.yaml", "extends: under.yaml\nsides:\n  red: {colour: '#ffffff'}\n")
    assert [each[:2] for each in problems(open_box, over)] == [("over.yaml", 3), ("under.yaml", 4)]
    put(tmp_path / "under.yaml", "\nextends: over.yaml\n")
    assert [each[:2] for each in problems(open_box, over)] == [("under.yaml", 2)]
    put(over, f"extends: {TOY}\nsequence:\n  turn:\n    3: {{title: X}}\n")
    assert problems(open_box, over) == [("over.yaml", 4, "That list has no item 3: its items count from 1 to 2.")]


def test_reloading_notices_every_file_and_keeps_the_players_options(tmp_path):
    whole = (MAPS / "air-eaters.tmx").read_text("utf-8")
    embedded = re.search("<tileset.*</tileset>", whole, re.DOTALL)[0]
    tileset = put(tmp_path / "maps" / "tiles & all.tsx", embedded)
    put(
        tileset.with_name("air-eaters.tmx"),
        whole.replace(embedded, '<tileset firstgid="1" source="tiles &amp; all.tsx"/>'),
    )
    rules = put(tmp_path / "house.yaml", "extends: air-eaters\n")
    scenario = put(tmp_path / "mine.yaml", "extends: basic\nmap: maps/air-eaters.tmx\n")
    setup = open_box(rules).setup(scenario, {"oil": True})
    assert reloaded(setup).board is setup.board
    put(rules, "extends: air-eaters\ntitle: Changed\n")
    put(scenario, f"{scenario.read_text()}options: {{repair: yes}}\n")
    fresh = reloaded(setup)
    assert (fresh.ruleset.title, fresh.options["oil"], fresh.options["repair"]) == ("Changed", True, True)
    put(tileset, "<torn")
    assert problems(reloaded, setup)[0][0].endswith(".tsx")


def test_a_game_from_a_save_reloads_by_its_ids():
    setup = decode_save(encode_save(Game.start(open_box("air-eaters").setup("advanced"), 1))).setup
    assert setup.files is None and reloaded(setup).files[1].name == "advanced.yaml"


def test_any_figure_or_option_can_be_varied():
    def change(key, value):
        return varied(open_box(TOY), None, {"Fog": "no", "bets": "yes"}, key, value)

    assert change("to_hit", "4").ruleset.to_hit == 4
    assert change("turn_limit", "3").turn_limit == 3
    assert change("soldiers.red.2", "0201").scenario.soldiers == {"red": ("0101", "0201"), "blue": ("0301", "0302")}
    assert change("ruleset.sides.red.ink", "#000000").ruleset.sides["red"].ink == "#000000"
    assert (change("fog", "yes").options["fog"], change("fog", "yes").options["bets"]) == (True, True)
    for key, cause in [("to_hti", "Did you mean 'to_hit'"), ("to_hit", "whole number"), ("soldiers", "soldiers.red.1")]:
        with pytest.raises(BadInput, match=cause):
            change(key, "x")
