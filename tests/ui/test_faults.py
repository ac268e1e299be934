"""Bugs in the rules or the window: the game is kept, rolled back if need be, and the player is told the truth."""

import shlex
import tempfile

import pygame
import pytest

from game.cli import main
from game.files.finding import shipped_games
from game.files.library import list_saves, named_save_path
from game.files.saves import read_save, write_save
from game.ui.faults import APOLOGY, SAVE, recover
from game.ui.screens.start import StartScreen
from game.ui.table.screen import TableScreen
from tests import support, toy
from tests.toy import rules
from tests.ui.driver import Driver

MARCH = "march soldier-1 0201"


def carrying_on(d, do=lambda: None):
    """As the window's own loop does, for a few frames."""
    for step in (do, *[lambda: d.app.step([pygame.Event(pygame.USEREVENT)])] * 4):
        try:
            step()
        except Exception as fault:
            recover(d.app, fault)


def break_when(monkeypatch, game, hook, broken):
    kind = type(game.setup.rules)
    real = getattr(kind, hook)
    monkeypatch.setattr(kind, hook, lambda self, t, *more: 1 / 0 if broken(t) else real(self, t, *more))


def rerun(report, monkeypatch):
    """Runs the command that the report gives."""
    (command,) = [line for line in (report / "report.txt").read_text().splitlines() if line.startswith("hexside ")]
    monkeypatch.chdir(report)
    monkeypatch.setenv("HEXSIDE_DEBUG", "1")
    main(shlex.split(command)[1:])


def test_a_fault_in_the_rules_keeps_the_game_and_writes_a_report_that_reproduces_it(home, monkeypatch):
    game = toy.start(flaw="crash")
    with Driver(game) as d:
        with pytest.raises(ZeroDivisionError) as fault:
            d.act("march soldier-1 0201")
        recover(d.app, fault.value)
        d.hover((5, 5))
        assert d.top.title == APOLOGY
    assert game.state.pieces["soldier-1"].at == "0101"
    assert [save.problem for save in list_saves()] == [None]
    (report,) = (home / "reports").iterdir()
    with pytest.raises(ZeroDivisionError, match="a planted bug"):
        rerun(report, monkeypatch)


def test_a_fault_in_the_window_writes_a_report_that_reproduces_it(home, monkeypatch):
    with Driver(toy.start()) as d:
        d.act("march soldier-1 0201")
        monkeypatch.setattr(rules.ToyRules, "tracks", lambda *_: 1 / 0)
        d.play.show_actions(1)
        with pytest.raises(ZeroDivisionError) as fault:
            d.hover((5, 5))
        recover(d.app, fault.value)
    (report,) = (home / "reports").iterdir()
    assert "Click at" in (report / "report.txt").read_text()
    with pytest.raises(ZeroDivisionError):
        rerun(report, monkeypatch)


@pytest.mark.parametrize("hook", ["tracks", "look"])
def test_an_action_whose_result_cannot_be_shown_is_rolled_back(home, monkeypatch, hook):
    game = toy.start()
    break_when(monkeypatch, game, hook, lambda t: t.pieces["soldier-1"].at == "0201")
    with Driver(game) as d:
        carrying_on(d, lambda: d.act(MARCH))
        assert "gone back 1 action," in d.top.text and "It is saved" in d.top.text
        d.press("OK")
        d.act("end")
        assert d.play.session.length == 1
    newest, faulty = (read_save(save.path).history.entries[0].action for save in list_saves())
    assert (newest, faulty) == ("end", MARCH)
    assert len(list((home / "reports").iterdir())) == 1


@pytest.mark.parametrize("name", shipped_games())
def test_a_save_that_cannot_be_shown_opens_at_its_last_good_position(home, monkeypatch, name):
    game, path = toy.play(support.start(name), 12), named_save_path("bad")
    game.solo = True
    write_save(game, path)
    written = path.read_bytes()
    break_when(monkeypatch, game, "tracks", lambda t: t.state == game.state)
    with Driver() as d:
        carrying_on(d, lambda: d.press("Continue"))
        assert d.top.title == APOLOGY and d.play.session.length == 11
    assert path.read_bytes() == written
    with pytest.raises(ZeroDivisionError):
        rerun(*(home / "reports").iterdir(), monkeypatch)


@pytest.mark.parametrize("part", ["draw", "_follow_game"])
def test_a_table_that_can_never_be_shown_is_left_with_its_game_saved(monkeypatch, part):
    with Driver(toy.start()) as d:
        d.act(MARCH)
        d.app.show_start()
        d.hover((1, 1))
        monkeypatch.setattr(TableScreen, part, lambda *_: 1 / 0)
        carrying_on(d, lambda: d.press("Continue"))
        assert isinstance(d.app.layers[0], StartScreen) and "cannot be shown" in d.top.text
    assert [save.actions for save in list_saves()] == [1]


def test_a_fault_that_the_table_has_got_itself_into_ends_with_a_fresh_table():
    with Driver(toy.start()) as d:
        d.act(MARCH)
        d.table.draw = lambda _: 1 / 0
        carrying_on(d)
        d.press("OK")
        assert d.play.session.length == 1
    assert [save.actions for save in list_saves()] == [1]


def test_where_nothing_can_be_saved_the_message_says_so_and_the_report_keeps_the_game(tmp_path, monkeypatch):
    (blocked := tmp_path / "blocked").write_text("a file, where the folder should be")
    monkeypatch.setenv("HEXSIDE_HOME", str(blocked))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with Driver(toy.start()) as d:
        d.act(MARCH)
        recover(d.app, ZeroDivisionError())
        (copy,) = tmp_path.glob(f"*/{SAVE}")
        assert "It is not saved" in d.top.text and str(copy.parent) in d.top.text
    assert len(read_save(copy).history) == 1
