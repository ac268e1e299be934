"""Bots, hints, what-if play and the editor, by mouse and keys."""

import secrets
import shutil
import time

import pygame
import pytest

from game.engine import REFEREE
from game.engine.editing import workbench
from game.files import disk
from game.files.catalog import open_box, start_game
from game.files.finding import shipped_games
from game.files.library import list_saves
from game.files.saves import read_save
from game.ui.launch import render_png
from game.ui.screens.dialogs import Message
from game.ui.screens.new_game import PLAYERS
from game.ui.table import editor
from game.ui.table.opponents import Opponents
from tests import support, toy
from tests.toy import rules
from tests.ui.driver import Driver, wait_for


def let_the_bot_play(d):
    wait_for(d, lambda: not d.play.session.bot_to_move)


def enter(d, text):
    d.type(text)
    d.key(pygame.K_RETURN)


def place_of(d, piece):
    return d.play.picker.menu.counters[piece].at


def test_a_scenario_is_edited_saved_played_against_the_bot_and_branched(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)
    with Driver(bot_pace=0) as d:
        for key in ("game air-eaters", "Edit scenario", "add", "add aliens:crawler-spare"):
            d.press(key)
        d.click_place("1620")
        d.key(pygame.K_ESCAPE)
        d.press("add")
        d.press("add aliens:converter-spare")
        d.click_place("2726")
        d.press("add")
        d.act("inspect converter-1")
        d.press("form set deployed true")
        d.press("records")
        d.press("form set atmosphere")
        enter(d, "12")
        d.press("game")
        d.press("form turn +")
        d.press("form turn +")
        d.press("form option oil true")
        assert d.table.commands.editor.problems == []
        d.press("save scenario")
        enter(d, "Amazon")
        d.press("Menu")
        d.press("Leave to the start screen")

        for key in ("game air-eaters", "scenario amazon", "player terrans", PLAYERS["standard"], "Start the game"):
            d.press(key)
        assert (d.view.turn, d.view.tracks[0].value, d.view.setup.options["oil"]) == (2, 11, True)
        assert place_of(d, "crawler-1") == "1620"
        let_the_bot_play(d)
        while d.view.turn < 3:
            d.act("end")
            let_the_bot_play(d)
        played = d.play.session.copy_of_game().history.entries
        assert {entry.seat for entry in played} == {"aliens", "terrans"}

        d.type("," * len(played))
        d.press("branch")
        let_the_bot_play(d)
        assert d.view.turn == 2
        assert d.play.session.length < len(played)
        d.act("end")
    assert len(played) in [len(read_save(save.path).history) for save in list_saves()]


def test_a_branch_leaves_the_first_line_to_come_back_to():
    game = toy.start()
    game.solo = True
    with Driver(game) as d:
        d.act("march soldier-1 0201")
        d.type(",")
        d.press("branch")
        d.act("march soldier-2 0202")
        assert (place_of(d, "soldier-1"), place_of(d, "soldier-2")) == ("0101", "0202")
        d.press("What-if")
        d.press("Go to Line 1")
        assert (place_of(d, "soldier-1"), place_of(d, "soldier-2")) == ("0201", "0102")
    assert len(list_saves()) == 2


def test_income_comes_once_on_a_branch_and_on_an_edited_position():
    game = support.jump(support.start("air-eaters", "advanced"), "oil", turn=2)
    game.solo, reserve = True, game.state.data.oil_reserve
    assert reserve == 45
    with Driver(game) as d:
        for choice in ("Branch from here", "Edit this position"):
            d.press("What-if")
            d.press(choice)
        d.press("play")
        assert not d.play.session.editing
        assert d.play.session.copy_of_game().state.data.oil_reserve == reserve


@pytest.mark.parametrize(("die", "survives"), [("1", False), ("6", True)])
def test_the_next_dice_can_be_set_and_the_log_says_so(die, survives):
    game = toy.start()
    game.act("march soldier-1 0201", "end")
    game.solo = True
    with Driver(game) as d:
        d.press("What-if")
        d.press("Set the next dice")
        enter(d, die)
        d.act("fire soldier-3 soldier-1")
        assert [(event.dice, event.given) for event in d.view.log if event.dice] == [((int(die),), True)]
    assert ("soldier-1" in game.state.pieces) == survives


def test_solo_play_has_no_curtain_and_can_see_everything():
    game = toy.start(fog=True)
    game.solo = True
    with Driver(game) as d:
        assert not d.play.session.curtain
        assert None in [counter.type for counter in d.view.counters]
        d.press("What-if")
        d.press("Look as the referee, who sees everything")
        assert d.view.viewer == REFEREE
        assert None not in [counter.type for counter in d.view.counters]


def test_against_a_bot_the_screen_never_leaves_the_persons_view():
    game = toy.start(fog=True)
    game.bots = {"blue": "random"}
    with Driver(game, bot_pace=0) as d:
        d.act("end")
        viewers = set()
        wait_for(d, lambda: viewers.add((d.view.viewer, d.play.session.curtain)) or not d.play.session.bot_to_move)
    assert viewers == {("red", None)}
    assert "blue" in [entry.seat for entry in game.history.entries]


def test_what_bots_are_seen_to_do_is_already_on_the_disk(monkeypatch):
    append = disk.append
    monkeypatch.setattr(disk, "append", lambda *written: time.sleep(0.05) or append(*written))
    game = toy.start()
    game.bots = dict.fromkeys(("red", "blue"), "random")
    with Driver(game, bot_pace=0) as d:
        wait_for(d, lambda: d.play.session.length > 5)
        assert len(read_save(d.play.session.autosave.path).history) == d.play.session.length


def test_a_hint_names_a_legal_action_and_takes_it_only_when_asked():
    game = support.start("air-eaters")
    with Driver(game) as d:
        d.press("Hint")
        wait_for(d, lambda: d.notice)
        hinted = d.notice.order.action
        assert len(game.history) == 0
        d.key(pygame.K_SPACE)
    assert [entry.action for entry in game.history.entries] == [str(hinted)]


def test_the_editor_lists_problems_and_undoes_edits():
    with Driver() as d:
        for key in ("game air-eaters", "Edit scenario", "add", "add aliens:mothership-spare", "box orbit"):
            d.press(key)
        assert d.table.commands.editor.problems
        d.press("Undo")
        assert not d.table.commands.editor.problems


def test_edits_are_marked_in_the_log_of_the_game_played_from_them():
    game = toy.start()
    game.solo = True
    with Driver(game) as d:
        d.press("What-if")
        d.press("Edit this position")
        d.act("put soldier-3 0201")
        d.press("play")
        assert place_of(d, "soldier-3") == "0201"
        assert d.view.log[0].text.startswith("Edited: Soldier moved")


def test_the_test_button_plays_a_batch_in_the_background(monkeypatch):
    monkeypatch.setattr(editor, "TEST_GAMES", 2)
    with Driver() as d:
        for key in ("game air-eaters", "Edit scenario", "test"):
            d.press(key)
        wait_for(d, lambda: "Watch a game" in d.keys and d.top.batch.played == 2)
        d.press("Watch a game")
        assert d.view.result


def test_f5_reads_an_edited_ruleset_and_keeps_the_position(tmp_path):
    folder = shutil.copytree(shipped_games()["air-eaters"].parent, tmp_path / "mine")
    path = folder / "ruleset.yaml"
    game = support.jump(start_game(path, None, {}, 1), "terran-movement", turn=2)
    game.solo, text = True, path.read_text()
    with Driver(game) as d:
        d.act("move army-1 1118")
        path.write_text(text.replace("repair_cost: 10", "repair_cost: ten"))
        d.key(pygame.K_F5)
        assert isinstance(d.top, Message)
        assert "repair_cost" in d.top.text
        d.key(pygame.K_RETURN)
        path.write_text(text.replace("repair_cost: 10", "repair_cost: 7"))
        d.key(pygame.K_F5)
        assert d.view.setup.ruleset.repair_cost == open_box(path).ruleset.repair_cost == 7
        assert (d.view.phase, place_of(d, "army-1")) == ("Terran movement", "1118")


def test_the_editor_offers_no_move_of_the_game_and_leads_back_by_mouse():
    game = toy.start(fog=True)
    game.solo = True
    with Driver(game) as d:
        d.press("What-if")
        d.press("Edit this position")
        d.key(pygame.K_m)
        assert d.top is d.table
        assert not d.play.picker.menu.offer("concede")
        for key in ("Menu", "What-if play and the editor", "Go to Line 1"):
            d.press(key)
        assert not d.play.session.editing


def test_a_branch_of_a_game_against_a_bot_leads_back_to_it():
    game = toy.start()
    game.bots = {"blue": "random"}
    with Driver(game) as d:
        d.act("march soldier-1 0201")
        d.type(",")
        for key in ("branch", "What-if", "Go to Line 1"):
            d.press(key)
        assert (place_of(d, "soldier-1"), d.play.session.solo) == ("0201", False)


def test_a_picture_of_a_game_sets_no_bot_thinking(monkeypatch, tmp_path):
    game, planned = toy.start(), []
    game.bots = {"red": "random"}
    monkeypatch.setattr(Opponents, "_start", lambda *arguments, **_: planned.append(arguments))
    render_png(game, "blue", (1280, 720), False, tmp_path / "window.png")
    assert planned == []


def test_a_problem_told_in_words_is_not_followed_by_the_error_it_causes(monkeypatch):
    def faults(*_):
        yield "A soldier has no rank."
        raise KeyError("rank")

    monkeypatch.setattr(rules.ToyRules, "faults", faults)
    assert workbench.problems(workbench.open_editor(toy.start())) == ["A soldier has no rank."]
