import os
from pathlib import PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files import saves
from game.files.autosave import Autosave
from game.files.library import list_saves, named_save_path, safe_stem
from game.files.saves import write_save
from tests import toy
from tests.ui.driver import Driver


@pytest.mark.parametrize("name", ["Été à 2", "../../out", "a/b\\c", "CON", "nul.txt", ".hidden", "=1+1 <b>😀", "5%2F."])
def test_a_name_comes_back_as_it_was_typed(name, home):
    path = named_save_path(name)
    write_save(toy.start(), path)
    assert path.parent == home / "saves"
    assert path.name.split(".")[0].upper() not in ("CON", "NUL", "")
    assert [(save.name, save.path) for save in list_saves()] == [(name, path)]


@given(st.text(st.characters(), max_size=400))
def test_any_text_makes_one_short_file_name(name):
    stem = safe_stem(name)
    assert 0 < len(stem.encode()) <= 180
    assert PureWindowsPath(stem).name == stem
    assert not set(stem) & set('<>:"/\\|?*\0\n\x1b')


def test_long_names_that_differ_at_the_end_stay_apart():
    assert named_save_path("é" * 300 + "1") != named_save_path("é" * 300 + "2")


def test_the_list_is_newest_first_marks_bad_files_and_loads_no_game(monkeypatch):
    assert list_saves() == []
    game = toy.start()
    write_save(game, named := named_save_path("Opening"), b"first picture")
    autosave = Autosave(game)
    autosave.wait()
    game.act("end", "end")
    autosave.set_thumbnail(b"second picture")
    autosave.close()
    (cut := named_save_path("Cut")).write_bytes(named.read_bytes()[:-40])
    (folder := named_save_path("Folder")).mkdir()
    for age, path in enumerate((cut, autosave.path, named, folder)):
        os.utime(path, (1000 - age, 1000 - age))
    monkeypatch.setattr(saves, "decode_setup", None)

    bad, auto, opening, no_file = list_saves()
    assert (bad.name, bad.modified) == ("Cut", 1000) and "cut off" in bad.problem
    assert (auto.autosave, auto.turn, auto.thumbnail, auto.problem) == (True, 2, b"second picture", None)
    assert (opening.game, opening.title, opening.scenario) == ("toy", "Toy Soldiers", "Skirmish")
    assert (opening.autosave, opening.turn, opening.phase, opening.finished) == (False, 1, "Orders", False)
    assert opening.thumbnail == b"first picture"
    assert no_file.problem == "This is a folder, not a file."


def test_the_list_notices_a_rewritten_file():
    game, path = toy.start(), named_save_path("game")
    write_save(game, path)
    assert not list_saves()[0].finished
    game.act("concede")
    write_save(game, path)
    assert list_saves()[0].finished


def test_among_bad_files_the_start_screen_offers_the_newest_good_autosave():
    paths = []
    for length in (1, 2, 3):
        autosave = Autosave(toy.play(toy.start(), length))
        autosave.close()
        os.utime(autosave.path, (length, length))
        paths.append(autosave.path)
    bad = {paths[2]: paths[2].read_bytes()[:900], paths[2].with_stem("empty"): b"", paths[2].with_stem("zip"): b"PK"}
    for path, data in bad.items():
        path.write_bytes(data)
    assert {save.path for save in list_saves() if save.problem} == set(bad)
    with Driver() as d:
        d.press("Continue")
        assert d.play.session.length == 2
    assert {path: path.read_bytes() for path in bad} == bad
