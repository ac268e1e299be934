"""The table by mouse and keyboard, on the toy game and the Earth."""

import pygame
import pytest

from game.engine import Action, Button, Panel, Pick, Prompt, Row
from game.engine.editing.workbench import open_editor
from game.files.finding import shipped_games
from game.files.library import list_saves
from game.files.settings import load_settings
from game.ui.screens.dialogs import Confirm, Entry, NumberEntry
from game.ui.screens.help import KeysDialog
from game.ui.screens.reference import ReferenceDialog
from game.ui.table.summary import Summary
from tests import support, toy
from tests.toy import rules
from tests.ui import monkey
from tests.ui.driver import Driver
from tests.ui.freshness import assert_nothing_kept_is_stale


def where(game, piece):
    return game.state.pieces[piece].at


def terrans_moving():
    return support.jump(support.start("air-eaters"), "terran-movement", turn=2)


def armies_in(game, place):
    return [piece.id for piece in game.table.at(place) if piece.type == "army"]


def test_choosing_a_counter_lights_exactly_its_legal_targets():
    game = toy.start()
    with Driver(game) as d:
        d.click_piece("soldier-1")
        legal = {action.target for action in game.view().actions() if action[:2] == ("march", "soldier-1")}
        assert {name for kind, name in d.play.picker.lit if kind is Pick.PLACE} == legal != set()


@pytest.mark.parametrize("ui_scale", [1, 1.5, 2])
def test_a_counter_can_be_dragged_at_any_scale(ui_scale):
    game = toy.start()
    with Driver(game, size=(2200, 1240), ui_scale=ui_scale) as d:
        target = d.point_of_place("0201")
        d.drag(d.point_of_piece("soldier-1"), target)
    assert where(game, "soldier-1") == "0201"


def test_a_wrong_click_says_why_and_links_to_the_rule():
    game = toy.start()
    with Driver(game) as d:
        d.click_piece("soldier-1")
        d.click_place("0202")
        assert (d.notice.text, d.notice.rule) == ("That is too far.", "2.1")
        d.press("notice rule")
        assert isinstance(d.top, ReferenceDialog)
        assert d.top.current == "2.1"
    assert len(game.history) == 0


def test_a_move_can_be_made_and_undone_by_keys_alone():
    game = toy.start()
    with Driver(game) as d:
        for key in (pygame.K_n, pygame.K_RIGHT, pygame.K_SPACE):
            d.key(key)
        assert where(game, "soldier-1") == "0201"
        d.key(pygame.K_z, pygame.KMOD_LCTRL)
    assert where(game, "soldier-1") == "0101"


def test_tab_reaches_the_buttons():
    game = toy.start()
    with Driver(game, confirm_end=False) as d:
        for _ in range(20):
            if d.app.canvas.focus != "end":
                d.key(pygame.K_TAB)
        d.key(pygame.K_SPACE)
    assert game.seat == "blue"


def test_ending_a_phase_with_moves_left_asks_first():
    game = toy.start()
    with Driver(game) as d:
        d.press("end")
        assert isinstance(d.top, Confirm)
        d.key(pygame.K_ESCAPE)
        assert game.seat == "red"


def test_that_question_can_be_turned_off_from_itself():
    game = toy.start()
    with Driver(game) as d:
        d.press("end")
        d.press("Never ask")
        d.press("end")
        assert len(game.history) == 2 and not load_settings().confirm_end


def test_enter_held_down_does_not_answer_the_question_it_raised():
    game = toy.start()
    with Driver(game) as d:
        d.send(*[pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)] * 5)
        assert isinstance(d.top, Confirm)
        assert game.seat == "red"


def test_a_stack_moves_together_and_one_undo_takes_it_back():
    game = terrans_moving()
    stack = armies_in(game, "1311")
    with Driver(game) as d:
        point = d.point_of_piece(stack[0])
        d.click_at(point)
        d.click_at(point, double=True)
        d.click_place("1411")
        assert armies_in(game, "1411") == stack
        d.press("Undo")
    assert armies_in(game, "1311") == stack


def test_a_stack_fans_out_so_that_its_lower_counter_can_be_chosen():
    game = terrans_moving()
    lower = armies_in(game, "1311")[1]
    with Driver(game) as d:
        d.click_piece(lower)
        assert d.play.picker.chosen == (lower,)


def test_a_stack_fans_out_over_the_minimap():
    game = terrans_moving()
    stack = armies_in(game, "1311")
    with Driver(game) as d:
        minimap = next(spot.area for spot in d.app.canvas.spots if spot.key == "minimap")
        d.wheel(d.point_of_place("1311"), 4)
        d.settle()
        assert not d.play.map.behind
        d.hover((1, 1))
        above = pygame.Vector2(minimap.left + 20, minimap.top - 4)
        d.play.map.flat.pan(above - d.play.map.area_of(stack[0]).center)
        d.hover((1, 1))
        d.hover(above)
        covered = d.play.map.area_of(stack[1]).move(0, 12).center
        assert minimap.collidepoint(covered)
        d.hover(covered)
        d.click_at(covered)
        assert d.play.picker.chosen == (stack[1],)


def test_a_box_drawn_with_shift_chooses_all_within_it():
    game = terrans_moving()
    with Driver(game) as d:
        corners = [d.play.map.area_of(armies_in(game, place)[0]).center for place in ("1312", "1412")]
        with d.shift():
            d.drag(*corners)
        assert {where(game, name) for name in d.play.picker.chosen} >= {"1312", "1412"}


def test_every_hex_is_found_under_its_own_centre_on_both_sides_of_the_seam():
    with Driver(terrans_moving()) as d:
        flat = d.play.map.flat
        flat.centre_on("1806")
        seen = {
            cell: point for cell in flat.board.cells for point in flat.points(cell) if flat.area.collidepoint(point)
        }
        assert {"1806", "0718"} <= seen.keys()
        assert all(flat.cell_at(point) == cell for cell, point in seen.items())
        assert all(pygame.Vector2(a).distance_to(b) < 1.1 * flat.hex_size for a, b in flat.legs("1806", "0718"))


@pytest.mark.parametrize("globe", [False, True])
def test_the_wheel_zooms_at_the_cursor(globe):
    with Driver(terrans_moving()) as d:
        if globe:
            d.key(pygame.K_g)
        point, projection = d.point_of_place("1413"), d.play.map.projection
        size = projection.hex_size
        d.wheel(point, 3)
        assert projection.hex_size > 1.5 * size
        assert projection.cell_at(point) == "1413"


def test_the_globe_can_be_played_on():
    game = terrans_moving()
    (army,) = armies_in(game, "1117")
    with Driver(game) as d:
        d.key(pygame.K_g)
        d.act(f"move {army} 1118")
        assert d.play.map.projection is not d.play.map.flat
    assert where(game, army) == "1118"


def test_the_history_shows_the_past_and_offers_nothing_there():
    game = toy.start()
    with Driver(game) as d:
        d.act("march soldier-1 0201")
        d.type(",")
        assert d.play.picker.menu.counters["soldier-1"].at == "0101"
        assert "end" not in d.keys
        d.press("present")
        assert d.play.picker.menu.counters["soldier-1"].at == "0201"


def test_real_dice_are_asked_for_and_used():
    game = toy.start()
    game.act("march soldier-1 0201", "end")
    with Driver(game, real_dice=True) as d:
        d.click_piece("soldier-3")
        d.click_piece("soldier-1")
        assert isinstance(d.top, NumberEntry)
        d.type("1")
        d.key(pygame.K_RETURN)
    assert "soldier-1" not in game.state.pieces


def test_conceding_out_of_turn_ends_on_the_game_over_screen():
    game = toy.start()
    with Driver(game) as d:
        d.press("More")
        d.press(f"{game.table.side('blue').title}: Concede")
        d.key(pygame.K_RETURN)
        assert isinstance(d.top, Summary)
    assert game.result.winners == ("red",)


def test_the_rules_can_be_searched_and_the_keys_listed():
    with Driver(terrans_moving()) as d:
        d.key(pygame.K_F1)
        d.type("fallout")
        assert "20.3" in [rule.id for rule in d.top.found]
        assert "4.2" not in [rule.id for rule in d.top.found]
        d.key(pygame.K_ESCAPE)
        d.type("?")
        assert isinstance(d.top, KeysDialog)


def test_a_failing_autosave_is_told_and_play_goes_on(home):
    home.write_text("a file where the folder should be")
    game = toy.start()
    with Driver(game) as d:
        d.act("march soldier-1 0201")
        d.play.session.autosave.wait()
        d.hover((5, 5))
        assert "autosave failed" in d.notice.text
        d.act("march soldier-2 0202")


def test_the_top_bar_tells_of_a_mended_autosave_while_the_mouse_rests_on_the_map(home):
    home.write_text("a file where the folder should be")
    with Driver(toy.start()) as d:
        autosave = d.play.session.autosave
        autosave.wait()
        for _ in range(3):
            d.hover(d.play.map.projection.area.center)
        home.unlink()
        autosave.sync()
        autosave.wait()
        assert not autosave.error
        assert_nothing_kept_is_stale(d)


def test_a_list_follows_its_scrollbar_when_the_drag_strays_onto_the_map():
    with Driver(terrans_moving(), size=(960, 540)) as d:
        x, y = d.spot("thumb:panels")
        d.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
        for down in (1, 1, 1, 4):
            d.hover((d.play.map.projection.area.centerx, y + down))
        assert d.app.canvas.spot_at(d.app.canvas.mouse).key == "map" and d.app.canvas.scroll_of("panels").offset
        assert_nothing_kept_is_stale(d)


def test_closing_the_window_asks_first_for_as_long_as_the_game_cannot_be_saved(home):
    home.write_text("a file where the folder should be")
    closing = (pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    with Driver(toy.start()) as d:
        d.act("march soldier-1 0201")
        d.send(*closing)
        d.press("Go back")
        assert (d.app.running, d.top) == (True, d.table)
        home.unlink()
        d.send(*closing)
        assert not d.app.running
    assert [save.actions for save in list_saves()] == [1]


def test_a_long_form_scrolls_by_the_page_keys(monkeypatch):
    form = Panel("Long", tuple(Row((f"Line {number}",)) for number in range(80)))
    monkeypatch.setattr(rules.Orders, "prompt", lambda *_: Prompt("Read.", "1.1", form))
    with Driver(toy.start()) as d:
        d.key(pygame.K_PAGEDOWN)
        assert d.app.canvas.scroll_of("sheet Long").offset > 0


def test_a_row_of_buttons_too_wide_for_the_window_runs_on_below(monkeypatch):
    buttons = [Button(f"Button {number}", Action("march", str(number))) for number in range(25)]
    form = Panel("Wide", (Row(("Pick one", *buttons)),))
    monkeypatch.setattr(rules.Orders, "prompt", lambda *_: Prompt("Read.", "1.1", form))
    with Driver(toy.start()) as d:
        areas = [spot.area for spot in d.app.canvas.spots if spot.key.startswith("form march")]
    assert len(areas) == 25 and all(area.width > 50 and len(area.collidelistall(areas)) == 1 for area in areas)


def test_an_amount_can_be_typed_by_keys_alone():
    with Driver(open_editor(toy.start())) as d:
        d.press("game")
        for _ in range(40):
            if d.app.canvas.focus != "form turn":
                d.key(pygame.K_TAB)
        d.key(pygame.K_RETURN)
        d.type("7")
        d.key(pygame.K_RETURN)
        assert d.view.turn == 7


def test_adding_to_a_long_text_does_not_cut_it_short():
    entered = []
    with Driver(toy.start()) as d:
        d.app.open(Entry(d.app, "New value", "", "a" * 150, entered.append))
        d.key(pygame.K_END)
        d.type("b")
        d.key(pygame.K_RETURN)
    assert entered == ["a" * 150 + "b"]


@pytest.mark.parametrize("game_id", shipped_games())
def test_random_input_neither_crashes_nor_strands(game_id):
    monkey.rampage(monkey.some_way_in(game_id, 1), 120, seed=1)
