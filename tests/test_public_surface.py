"""What scripts and third parties' games rely on. Add to these lists freely; never take from them or change them."""

import ast
import inspect
import json
import re
import subprocess
import sys
from operator import attrgetter
from random import Random

import pytest

import game
from game import sdk
from game.cli import main
from game.cli.commands import hexside
from tests import toy
from tests.example import DOCS, EXAMPLE
from tests.toy import FOLDER, TOY

COMMANDS = {
    "play": "GAME|SAVE --scenario --option --seed --bots --solo --replay --vary",
    "list": "--json",
    "rules": "GAME [RULE]... --json",
    "map": "MAP --json",
    "new": "GAME --scenario --option --seed --out --json",
    "show": "SAVE --as --all --json",
    "act": "SAVE ACTION... --as --dice --json",
    "render": "SAVE --as --size --globe --out --json",
    "check": "FILE... --game --json",
    "schema": "[GAME]... --out --json",
    "simulate": "GAME --scenario --option --games --seed --bots --jobs --verify --keep --report --csv --vary --json",
}
VIEW_KEYS = {"game", "scenario", "turn", "phase", "seat", "prompt", "actions", "pieces", "tracks", "log", "result"}
SIGNATURES = {
    game.new_game: "(game, scenario=None, *, options=None, seed=None)",
    game.open_save: "(path)",
    game.Game.view: "(self, seat=None)",
    game.Game.actions: "(self, seat=None)",
    game.Game.act: "(self, *actions, seat=None, dice=())",
    game.Game.copy: "(self)",
    game.Game.save: "(self, path)",
}
# Each name in `game.sdk`, with the parameters that a game may pass when it calls it.
SDK = """
    Action(verb, subject, target); Decision; End(t, seat, label, rule); Face(symbol, left, right, *, faded);
    Look(name, face); Mark(at, *, fill, symbol, color); Outcome(label, chance); Overlay(title, marks); Pick;
    Piece(id, type, seat, at); PlaceId; Preview(title, *, outcomes, rule); Prompt(text, rule); Refusal(reason, rule);
    Rules; Ruleset; Scenario; SideId; Strategy; Table; Track(name, value, *, seat, rule); Verb; View;
    reach(origin, budget, steps)"""
# The public members of those, and of what they lead to.
SDK_MEMBERS = {
    "rules": """table_type; ruleset_type; scenario_type; data_type; phases; strategy; set_up(t); look(t, piece, viewer);
        tracks(t, viewer); overlays(t, viewer); facts(t, viewer); at_turn_limit(t)""",
    "table": """ruleset; scenario; options; seats; side(seat); board; phase; data; pieces; at(place); put(piece);
        update(piece, **changes); remove(piece); free_id(stem); push(*steps); finish(); outcome(text);
        roll(purpose, rule, *, needs, seat, at); log(text, rule, *, kind, seat, piece, path);
        end(winners, title, text, rule)""",
    "side": "title; color",
    "phase": "seat",
    "decision": "seat; prompt(t); verbs(t)",
    "verb": """name; label; rule; subject; target; t; seat; subjects(); targets(subject); bar_subject(subject);
        bar_target(subject, target); preview(subject, target); do(subject, target)""",
    "sdk": "Pick.NOTHING; Pick.PIECE; Pick.PLACE",
    "strategy": "choose(view); seat; setup; random",
    "setup": "ruleset; scenario; board",
    "view": "actions(); facts",
    "board": "cells; neighbors; distance(origin, destination)",
    "cell": "terrain; properties",
    "reach": "cost; path(destination)",
}


def test_the_commands():
    def spelling(parameter):
        return parameter.opts[0] if parameter.param_type_name == "option" else parameter.human_readable_name

    assert {name: " ".join(map(spelling, command.params)) for name, command in hexside.commands.items()} == COMMANDS


def test_the_api():
    assert game.__all__ == ["BadFile", "BadInput", "Game", "Refused", "SaveFailed", "new_game", "open_save"]
    assert [name for name in dir(game.Game) if name[0] != "_"] == [
        "act",
        "actions",
        "copy",
        "result",
        "save",
        "seat",
        "view",
    ]
    assert all(issubclass(error, game.BadInput) for error in (game.BadFile, game.Refused, game.SaveFailed))
    for function, expected in SIGNATURES.items():
        bare = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
        assert str(inspect.Signature(bare)) == expected


def test_importing_the_package_needs_no_library():
    subprocess.run([sys.executable, "-S", "-c", "import game, game.start"], cwd=FOLDER.parents[1], check=True)


def test_the_api_plays_copies_and_saves_and_views_as_show_does(tmp_path, capsys):
    played = game.new_game(FOLDER / "ruleset.yaml", "skirmish", options={"turn-limit": 1, "fog": False}, seed=1)
    twin = played.copy()
    played.act("march soldier-1 0201", "end", "fire soldier-3 soldier-1", dice=[1])
    assert (played.seat, twin.seat, played.actions("red")) == ("blue", "red", ["concede", "shout Hurrah"])
    played.save(tmp_path / "game")
    assert main(["show", str(tmp_path / "game"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == played.view() == game.open_save(str(tmp_path / "game")).view()
    assert played.view().keys() >= VIEW_KEYS
    assert played.result is None
    played.act("end")
    assert (played.seat, played.result["winners"], played.result["text"]) == (None, [], "Night falls.")


def test_the_api_raises_its_own_errors(tmp_path):
    played = game.new_game(TOY)
    for error, attempt in [
        (game.Refused, lambda: played.act("end", "fly")),
        (game.BadInput, lambda: played.act(["end"])),
        (game.BadInput, lambda: played.act("end", dice=[1])),
        (game.BadInput, lambda: played.view("green")),
        (game.BadInput, lambda: game.new_game(TOY, options={"fog": 7})),
        (game.BadInput, lambda: game.new_game(TOY, seed="one")),
        (game.BadFile, lambda: game.open_save(tmp_path / "missing")),
        (game.SaveFailed, lambda: played.save(tmp_path)),
    ]:
        with pytest.raises(error):
            attempt()
    assert played.seat == "red"


def spellings(text):
    return [spelling.strip() for spelling in text.split(";")]


def assert_as_spelt(owner, spelling):
    name, called, parameters = spelling.removesuffix(")").partition("(")
    member = attrgetter(name)(owner)
    if called:
        in_order, _, by_keyword = (re.findall(r"\w+", part) for part in parameters.partition("*,"))
        signature = inspect.signature(member)
        assert list(signature.parameters)[: len(in_order)] == in_order, spelling
        signature.bind(*(each for each in in_order if f"**{each}" not in parameters), **dict.fromkeys(by_keyword))


def sdk_samples():
    played = toy.start()
    t, board = played.table, played.setup.board
    return {
        "rules": played.setup.rules,
        "table": t,
        "side": t.side("red"),
        "phase": t.phase,
        "decision": sdk.Decision("red"),
        "verb": sdk.End(t, "red", "End", "1.1"),
        "sdk": sdk,
        "strategy": sdk.Strategy(played.setup, "red", Random(0)),
        "setup": played.setup,
        "view": played.view(),
        "board": board,
        "cell": board.cells["0101"],
        "reach": sdk.reach("0101", 1, lambda place: ()),
    }


def test_the_sdk():
    assert sdk.__all__ == [spelling.partition("(")[0] for spelling in spellings(SDK)]
    samples = sdk_samples()
    for owner, members in [("sdk", SDK), *SDK_MEMBERS.items()]:
        for spelling in spellings(members):
            assert_as_spelt(samples[owner], spelling)


def test_all_of_the_sdk_is_documented():
    page = (DOCS / "sdk.md").read_text("utf-8")
    told = {*re.findall(r"`([^`]+)`", page), *", ".join(re.findall(r"^### (.*)", page, re.MULTILINE)).split(", ")}
    assert [each for text in (SDK, *SDK_MEMBERS.values()) for each in spellings(text) if each not in told] == []


def test_the_example_game_uses_nothing_private():
    nodes = list(ast.walk(ast.parse((EXAMPLE / "truffle_hunt" / "__init__.py").read_text("utf-8"))))
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports == ["from msgspec import Struct", "from game import sdk"]
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    used |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    ours = {name for sample in sdk_samples().values() for name in dir(sample)}
    public = set(re.findall(r"\w+", " ".join([SDK, *SDK_MEMBERS.values()])))
    assert used & ours <= public
