"""Saves whose checksums are right and whose contents were made up."""

import sys
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from msgspec import json

from game.board import BadFile, BadInput
from game.engine import Game
from game.files import autosave, records, saves, soundness
from game.files.autosave import Autosave
from game.files.catalog import reloaded
from game.files.saves import decode_save, encode_save, read_save, write_save
from game.files.scenarios import write_scenario
from game.ui.pictures import whole_map
from tests import toy
from tests.files.forging import SOUND, resealed
from tests.support import start
from tests.toy.rules import RULES
from tests.ui.driver import Driver

_watchers = []
sys.addaudithook(lambda event, arguments: event == "open" and _watchers and _watchers[0].append(str(arguments[0])))


@contextmanager
def opened_files():
    _watchers.append([])
    try:
        yield _watchers[0]
    finally:
        _watchers.clear()


@pytest.mark.parametrize("way", ["absolute", "relative"])
def test_no_name_in_a_save_is_taken_as_a_path(way, tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bait = str(tmp_path / "bait") if way == "absolute" else "bait"
    Path(f"{bait}.svg").write_text("<svg/>")
    Path(f"{bait}.yaml").write_text("extends: air-eaters")

    draw = pygame.image.load_sized_svg  # It opens its file unheard by Python.
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda path, size: sys.audit("open", path) or draw(path, size))

    def point_outside(plain):
        setup = plain[b"setup"]
        setup["ruleset"].update(title=bait, scenarios=[bait])
        setup["scenario"].update(id=f"{bait}.yaml", title=bait, map=f"{bait}.yaml")
        setup["ruleset"]["id"] = "air-eaters" if own_ruleset else f"{bait}.yaml"
        for drawn in (*setup["map"]["cells"], *setup["ruleset"]["units"].values()):
            drawn["symbol"] = bait if way == "absolute" else "../" * 20 + str(tmp_path / "bait")

    for own_ruleset in (False, True):
        game = decode_save(resealed(point_outside, encode_save(start("air-eaters"))))
        with opened_files() as opened:
            if own_ruleset:
                with Driver(game):
                    whole_map(game.view(), "", ())
            Autosave(game).close()
            with pytest.raises(BadInput, match="is not among those installed"):
                reloaded(game.setup)
            with pytest.raises(BadInput, match="is not among those installed"):
                write_scenario(game.setup, bait)
        assert [name for name in opened if "bait" in name and not Path(name).is_relative_to(home)] == []
        assert not own_ruleset or any(name.endswith(".svg") for name in opened)
    assert {path.name for path in tmp_path.iterdir()} == {"bait.svg", "bait.yaml", home.name}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda setup: setup["map"]["cells"][0].update(color="red!"), "cannot be drawn"),
        (lambda setup: setup["map"]["cells"][0].update(outline=[]), "cannot be drawn"),
        (lambda setup: setup["map"].update(hex_size=[0, 0]), "cannot be drawn"),
        (lambda setup: setup["map"]["cells"][0].update(region="nowhere"), "joins places"),
        (lambda setup: setup["map"]["cells"].append(setup["map"]["cells"][0]), "one id"),
        (lambda setup: setup["scenario"]["soldiers"].update(red=["0909"]), "not among the places"),
        (lambda setup: setup["ruleset"]["sequence"]["turn"][0].update(step="nap"), "not among the steps"),
        (lambda setup: setup["scenario"].update(turn_limit=10**9), "at most 100,000"),
    ],
)
def test_a_set_up_is_held_to_all_that_its_files_were(change, cause):
    with pytest.raises(BadFile, match=cause):
        decode_save(resealed(lambda plain: change(plain[b"setup"])))


@pytest.mark.parametrize(
    ("module", "limit", "most"),
    [
        (records, "MOST_LINES", 5),
        (saves, "MOST_SETUP_VALUES", 99),
        (saves, "MOST_STATE_VALUES", 9),
        (soundness, "MOST_PLACES", 5),
        (soundness, "MOST_PIECES", 3),
    ],
)
def test_each_limit_is_named(module, limit, most, monkeypatch):
    monkeypatch.setattr(module, limit, most)
    saves.decode_setup.cache_clear()
    with pytest.raises(BadFile, match=f"limit of {most}"):
        decode_save(SOUND)


def test_pieces_are_counted_along_a_long_history():
    def heap_and_clear(plain):
        pieces = {f"p{n}": {"id": f"p{n}", "type": "soldier", "seat": "red", "at": None} for n in range(12_000)}
        plain[b"history"][0]["patch"] += [[["pieces", name], piece] for name, piece in pieces.items()]
        plain[b"history"][1]["patch"] += [[["pieces", name]] for name in pieces]

    with pytest.raises(BadFile, match="limit of 10,000"):
        decode_save(resealed(heap_and_clear))


def test_a_position_that_cannot_be_shown_is_refused_unless_the_rules_led_to_it(tmp_path, monkeypatch):
    game = toy.start()
    game.act("march soldier-1 0201", "end", "fire soldier-3 soldier-1", dice=[6])
    write_save(game, played := tmp_path / "played.hexside")
    forged = tmp_path / "forged.hexside"
    forged.write_bytes(resealed(lambda plain: plain[b"start"]["state"].update(aliases=9), played.read_bytes()))
    assert read_save(forged).state.aliases == 9
    monkeypatch.setattr(type(RULES), "tracks", lambda *_: {}["morale"], raising=False)
    assert json.encode(read_save(played).state) == json.encode(game.state)
    with pytest.raises(BadFile, match=r"forged\.hexside: .*neither lead to its position nor can show it.*'morale'"):
        read_save(forged)


def test_a_decision_to_come_for_a_side_with_no_seat_is_refused(tmp_path):
    def add_a_stranger(plain):
        steps = plain[b"start"]["state"]["steps"]
        steps.insert(0, steps[-1] | {"seat": "green"})

    (path := tmp_path / "forged.hexside").write_bytes(resealed(add_a_stranger, encode_save(toy.start())))
    with pytest.raises(BadFile, match="'green'"):
        read_save(path)


def test_an_autosave_never_outgrows_what_can_be_opened(monkeypatch):
    game = Game.start(toy.start().setup, 1)
    keeper = Autosave(game)
    keeper.wait()
    for module in (autosave, saves):
        monkeypatch.setattr(module, "LARGEST_SAVE", keeper.path.stat().st_size + 10)
    game.act("end")
    keeper.close()
    assert "outgrown the limit" in keeper.error
    assert len(read_save(keeper.path).history) == 0


def test_a_first_state_that_later_changes_cover_up_is_refused():
    def lose_the_phase(plain):
        plain[b"start"]["state"]["phase"] = 99

    with pytest.raises(BadFile, match="no such phase"):
        decode_save(resealed(lose_the_phase))


def test_options_that_call_for_boats_with_no_counters_still_play():
    def turn_on_every_rule(plain):
        plain[b"setup"]["options"]["full"] = True

    game = decode_save(resealed(turn_on_every_rule, encode_save(start("starship-troopers", "4"))))
    assert toy.play(game, 150).state.turn >= 1


def test_a_decision_outside_any_phase_is_refused():
    with pytest.raises(BadFile, match="between two turns"):
        decode_save(resealed(lambda plain: plain[b"start"]["state"].update(turn=1, phase=-1)))


def test_a_made_up_position_in_the_middle_of_a_history_is_refused_when_it_is_looked_at():
    def spoil_and_mend(plain):
        for entry, seed in zip(plain[b"history"][3:5], ("none", plain[b"start"]["state"]["seed"]), strict=True):
            entry["patch"].append([["seed"], seed])

    game = decode_save(resealed(spoil_and_mend))
    with pytest.raises(BadInput, match="no position after action 4"):
        game.view("red", after=4)


def test_a_space_track_past_its_end_plays_on():
    def overshoot(plain):
        plain[b"start"]["state"]["data"]["space"] = 10**6

    assert toy.play(decode_save(resealed(overshoot, encode_save(start("cerberus")))), 150).state.turn >= 1
