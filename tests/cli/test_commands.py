import os
import re
import shutil
import struct
import subprocess
import sys

import pytest

from game.cli import simulation
from game.engine import Event
from game.files import finding
from game.files.autosave import Autosave
from game.files.saves import read_save, write_save
from tests import toy
from tests.toy import TOY


def in_a_process(*words, python=(), **environment):
    inherited = {name: value for name, value in os.environ.items() if not re.search("DISPLAY|SDL|XDG_RUNTIME", name)}
    environment = {**inherited, "PYTHONPATH": os.pathsep.join(sys.path), **environment}
    return subprocess.run(
        [sys.executable, *python, "-m", "game", *words], env=environment, capture_output=True, text=True
    )


def test_list_survives_a_broken_ruleset_and_a_broken_scenario(hexside, tmp_path, monkeypatch):
    monkeypatch.setattr("game.files.finding.RULESETS", tmp_path)
    shutil.copytree(toy.FOLDER, tmp_path / "toy")
    (tmp_path / "toy" / "scenarios" / "drill.yaml").unlink()
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "ruleset.yaml").write_text("rules: [")
    run = hexside("list", "--json")
    (game,) = run.json
    assert (game["id"], game["title"]) == ("toy", "Toy Soldiers")
    assert [(each["id"], each["seats"], each["map"]) for each in game["scenarios"]] == [
        ("skirmish", ["red", "blue"], "toy.tmx")
    ]
    assert [(each["id"], each["type"], each["default"]) for each in game["options"][1:3]] == [
        ("bets", "flag", False),
        ("turn-limit", "number", 0),
    ]
    assert "broken is left out" in run.err and "drill is left out" in run.err
    assert "turn-limit=0" in hexside("list").out


def test_rules(hexside):
    fog = {"id": "4.1", "title": "Fog", "text": "The enemy's ranks are hidden.", "status": "ruling"}
    assert hexside("rules", TOY, "--json").json[3] == fog
    assert hexside("rules", TOY, "4.1").out.strip() == "4.1  Fog  [ruling]\n    The enemy's ranks are hidden."


def test_map(hexside):
    cell = hexside("map", toy.FOLDER / "toy.tmx", "--json").json["cells"]["0101"]
    assert (sorted(cell["neighbors"]), cell["terrain"]) == (["0102", "0201"], "grass")
    assert "toy: 6 cells" in hexside("map", toy.FOLDER / "toy.tmx").out


def test_new_takes_a_scenario_and_options_and_without_a_seed_differs_each_time(hexside, tmp_path):
    drill, seeds = toy.FOLDER / "scenarios" / "drill.yaml", set()
    for scenario in ("DRILL", drill):
        hexside("new", TOY, "--scenario", scenario, "--option", "fog", "--option", "turn-limit=5", "--out", "new")
        game = read_save(tmp_path / "new")
        assert (game.setup.scenario.id, game.setup.options["fog"], game.setup.turn_limit) == ("drill", True, 5)
        seeds.add(game.state.seed)
    assert len(seeds) == 2


def test_act_and_show(hexside, save):
    told = hexside("act", save, "march soldier-1 0201", "end", "fire soldier-3 soldier-1", "--dice", "2").out
    assert "A soldier fires. [given 2] Needs 1–2. Hit. (Rule 3.1)" in told
    view = hexside("show", save, "--json").json
    assert [view[key] for key in ("game", "scenario", "turn", "phase", "seat", "prompt", "result")] == [
        *("toy", "skirmish", 1, "Orders", "blue", "Give your orders.", None)
    ]
    assert view["tracks"] == {"Reds Score": 0, "Blues Score": 0}
    assert view["log"][0] == "A soldier marches to 0201. (Rule 2.1)"
    assert view["pieces"][0].items() >= {"id": "soldier-2", "type": "soldier", "seat": "red", "at": "0102"}.items()
    assert "march soldier-4 0202" in view["actions"]
    assert hexside("show", save, "--as", "RED", "--json").json["actions"] == ["concede", "shout Hurrah"]
    text = hexside("show", save, "--all").out
    assert "Fire table" in text and "march soldier-4 {" in text
    hexside("act", save, "concede", "--as", "red")
    over = hexside("show", save, "--json").json
    assert (over["seat"], over["actions"], over["result"]["winners"]) == (None, [], ["blue"])


def test_act_does_not_show_the_next_seats_secrets(hexside):
    hexside("new", TOY, "--option", "fog", "--out", "fog")
    view = hexside("act", "fog", "end", "--json").json
    assert {piece["seat"] for piece in view["pieces"] if piece["type"]} == {"red"}


def test_act_works_on_an_autosave(hexside):
    game = toy.start()
    autosave = Autosave(game)
    autosave.wait()
    game.act("end")
    autosave.close()
    hexside("act", autosave.path, "end")
    assert read_save(autosave.path).state.turn == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("act|SAVE|march soldier-1 0102", "That hex is taken. (Rule 2.1)"),
        ("act|SAVE|end|end|march soldier-3 0201|end", "Action 3, 'march soldier-3 0201': That is not one of your"),
        ("act|SAVE|march|soldier-1|0201", "Put quotes round"),
        ("act|SAVE|", "not offered"),
        ("act|SAVE|end|--dice|3", "No roll called for the dice 3"),
        ("act|SAVE|end|--dice|3,x", "whole numbers"),
        ("act|SAVE|end|--as|blue", "Reds to decide"),
        ("act|SAVE|end|--as|referee", "no seat called 'referee'"),
        ("show|SAVE|--as|green", "Choose from: red, blue"),
        ("show|missing", "missing: The file cannot be read"),
        ("show|TOY", "not a Hexside save"),
        ("new|chess|--out|SAVE", "no game or file called 'chess'"),
        ("new|TOY|--scenario|dril|--out|SAVE", "Did you mean 'drill'"),
        ("new|TOY|--option|fog=7|--out|SAVE", "neither true nor false"),
        ("new|TOY|--seed|x|--out|SAVE", "--seed"),
        ("new|TOY|--out|no/such/folder", "could not be written"),
        ("new|TOY", "--out"),
        ("rules|TOY|4.2", "no rule '4.2'"),
        ("map|atlantis", "no map or file called 'atlantis'"),
        ("render|SAVE|--size|0x0|--out|a.png", "from 640x360"),
        ("render|SAVE|--out|SAVE", "is the save itself"),
        ("render|SAVE|--size|1280x720|--out|no/such.png", "could not be written"),
        ("check|SAVE|missing", "no such file"),
        ("schema|chess|--out|new", "no game or file called 'chess'"),
        ("schema|TOY|--out|SAVE", "could not be written"),
        ("simulate|TOY|--games|0", "--games"),
        ("simulate|TOY|--bots|standard|--keep|kept", "no 'standard' bot"),
        ("simulate|TOY|--keep|SAVE", "could not be written"),
        ("play|SAVE|--seed|1", "for a new game"),
        ("play|missing.hexside", "cannot be read"),
        ("frobnicate", "No such command"),
    ],
)
def test_bad_input_ends_with_status_2_a_message_and_no_file_changed(hexside, save, words, cause):
    before = save.read_bytes()
    run = hexside(*({"SAVE": save, "TOY": TOY}.get(word, word) for word in words.split("|")), status=2)
    assert cause in run.err and not run.out
    assert save.read_bytes() == before and list(save.parent.iterdir()) == [save]


def test_a_bug_in_the_rules_is_told_in_a_line_and_keeps_the_save(hexside, tmp_path):
    hexside("new", TOY, "--option", "flaw=crash", "--out", "buggy")
    assert "a planted bug" in hexside("act", "buggy", "march soldier-1 0201", status=1).err
    assert not read_save(tmp_path / "buggy").history.entries


def test_no_text_can_drive_the_terminal(hexside, save):
    game = toy.start()
    game.history.opening = (Event("note", "\x1b[2Jgone\x9b\r", 1, 0),)
    write_save(game, save)
    assert r"\x1b[2Jgone\x9b\r" in hexside("show", save).out
    assert hexside("show", save, "--json").json["log"] == ["\x1b[2Jgone\x9b\r"]
    for words in (["show", "\x1b[2J"], ["act", save, "\x1b[2J"], ["list", "\x1b[2J"]):
        assert "\x1b" not in hexside(*words, status=2).err


def test_render_draws_the_size_asked_for(hexside, save, tmp_path):
    hexside("render", save, "--size", "1280x720", "--out", "a picture.png")
    assert struct.unpack(">II", (tmp_path / "a picture.png").read_bytes()[16:24]) == (1280, 720)


def test_play_hands_the_window_a_new_game_or_a_save(hexside, save, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.launch.run_window", lambda game, source: opened.append((game, source)))
    hexside()
    hexside("play", TOY, "--scenario", "drill", "--seed", 9)
    hexside("play", save)
    bare, (new, no_source), (continued, source) = opened
    assert bare == (None, None)
    assert (new.setup.scenario.id, new.state.seed, no_source) == ("drill", 9, None)
    assert (continued.state, source) == (read_save(save).state, save)


def test_simulate(hexside):
    figures = hexside("simulate", TOY, "--games", 6, "--seed", 3, "--jobs", 2, "--verify", "--json").json
    assert (figures["games"], figures["finished"], figures["faults"]) == (6, 6, 0)
    assert sum(figures["wins"].values()) + figures["draws"] == 6 and figures["seconds"] > 0
    assert f"{figures['decisions']} in" in hexside("simulate", TOY, "--games", 6, "--seed", 3, "--jobs", 1).out


def test_a_fault_ends_with_status_1_and_says_how_to_see_it(hexside):
    run = hexside("simulate", TOY, "--option", "flaw=crash", "--games", 1, "--json", status=1)
    (fault,) = run.json["fault_list"]
    assert run.json["faults"] == 1 and "hexside act" in run.err
    assert "a planted bug" in hexside("act", fault["save"], fault["action"], status=1).err


def test_ctrl_c_keeps_the_games_so_far(hexside, monkeypatch):
    def interrupted(setup, plan, seeds, jobs, play_batch=simulation.play_batch):
        yield from play_batch(setup, plan, seeds[:2], jobs)
        raise KeyboardInterrupt

    monkeypatch.setattr(simulation, "play_batch", interrupted)
    assert hexside("simulate", TOY, "--jobs", 1, "--json", status=130).json["finished"] == 2


def test_a_plain_terminal_needs_no_unicode_and_no_pygame(save):
    run = in_a_process("show", save, "--all", python=["-X", "importtime"], PYTHONIOENCODING="ascii")
    assert run.returncode == 0 and "Hits on" in run.stdout
    assert "pygame" not in run.stderr


def test_help_loads_no_library_but_click():
    run = in_a_process("--help", python=["-X", "importtime"])
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in run.stderr.splitlines()}
    assert "simulate" in run.stdout and "click" in loaded
    assert not loaded & {"msgspec", "pydantic", "pygame", "yaml"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_a_line_and_names_the_other_commands():
    run = in_a_process()
    assert run.returncode == 2 and not run.stdout
    (line,) = run.stderr.splitlines()
    assert "display" in line and "list, rules, map, new, show, act, render, check, schema, simulate" in line


@pytest.mark.parametrize("game", list(finding.shipped_games()))
def test_one_seed_gives_one_game_whatever_the_hash_seed(game, tmp_path):
    for hashing in "12":
        run = in_a_process("simulate", game, "--games", "1", "--keep", tmp_path / hashing, PYTHONHASHSEED=hashing)
        assert run.returncode == 0, run.stderr
    one, other = (read_save(path) for path in tmp_path.glob("[12]/*.hexside"))
    assert one.history.entries == other.history.entries
