"""What scripts rely on. Add to these lists freely; never take from them or change them."""

import inspect
import json
import subprocess
import sys

import pytest

import game
from game.cli import main
from game.cli.commands import hexside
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
