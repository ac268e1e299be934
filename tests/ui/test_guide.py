"""The guided first turns, followed by clicking wherever the pointer is."""

import pygame
import pytest

from game.board import BadFile
from game.engine import Pick
from game.files.catalog import open_box
from game.files.finding import shipped_games
from game.files.guides import read_guide
from game.ui.screens.dialogs import Entry, ListMenu, NumberEntry
from game.ui.table.guide import start_guide
from game.ui.table.picker import Menu, Picker
from game.ui.table.tutor import ASTRAY, HANDED_OVER, KEPT
from tests.support import box
from tests.ui.driver import Driver


def follow(d, each_click=lambda: None):
    """Knows nothing of the script: it reads only the pointer. Returns the number of clicks."""
    for clicks in range(400):
        if not (tutor := d.table.tutor):
            return clicks
        d.hover((1, 1))
        where = f"lesson {tutor.number + 1}, '{tutor.lesson.title}': {tutor.goal}"
        assert tutor.pointed or not (tutor.lesson.do or tutor.lesson.look), f"nothing is pointed at in {where}"
        each_click()
        if not tutor.lesson.do:
            d.press("guide next")
            continue
        words = tutor.goal.words
        d.hover(tutor.pointed.center)
        d.click_at(tutor.pointed.center)
        if isinstance(d.top, Entry | NumberEntry):
            d.type(words.removeprefix("Click and type "))
            d.key(pygame.K_RETURN)
        elif isinstance(d.top, ListMenu):
            d.press(next(key for key in d.keys if key.endswith(words.split("“")[1].split("”")[0])))
        assert d.top is d.table and not (d.notice and d.notice.text == ASTRAY), where
    raise AssertionError(f"stuck in {where}")


@pytest.mark.parametrize("game", shipped_games())
def test_following_the_pointer_plays_the_guides_turn(game):
    script = [action for lesson in read_guide(box(game)).lessons for action in (*lesson.before, *lesson.do)]
    with Driver() as d:
        start_guide(d.app, box(game))
        follow(d)
        assert d.play.session.length == len(script) and d.view.turn >= 2
        assert not d.play.session.curtain


def test_another_move_is_refused_until_the_guide_is_left():
    with Driver() as d:
        start_guide(d.app, box("air-eaters"))
        d.hover((1, 1))
        while not d.table.tutor.lesson.do:
            d.key(pygame.K_RETURN)
        before, wanted = d.play.session.length, d.table.tutor.lesson.do[0]
        other = next(action for action in d.view.actions() if str(action) != wanted)
        d.play.give_action(other)
        assert (d.notice.text, d.play.session.length) == (ASTRAY, before)
        d.press("guide next")
        assert d.play.session.copy_of_game().history.entries[before].action == wanted
        d.press("Leave the guide")
        assert d.table.tutor is None and d.play.vet is None


def at_lesson(d, game, title):
    start_guide(d.app, box(game))
    d.hover((1, 1))
    while d.table.tutor.lesson.title != title:
        d.table.tutor.go_on()
        d.table.tutor.keep_up()
    d.hover((1, 1))
    return d.table.tutor


def assert_leads_on(d, clicks):
    before, number = d.play.session.length, d.table.tutor.number
    for _ in range(clicks):
        d.hover((1, 1))
        assert d.table.tutor.pointed, d.table.tutor.goal
        d.hover(d.table.tutor.pointed.center)
        d.click_at(d.table.tutor.pointed.center)
        if d.play.session.length > before:
            return
    raise AssertionError(f"stuck in lesson {number + 1}: {d.table.tutor.goal}")


def other_seat(d):
    return next(seat for seat in d.view.setup.seats if seat != d.view.seat)


def choose_all(d):
    d.play.pick(d.play.picker.choosing(Pick.PIECE, [name for _, name in reversed(d.play.picker.ready)]))


def look_elsewhere(d):
    d.table.map_area.zoom(3)
    d.play.map.projection.centre_on("A-1")


STRAYS = {
    "history": lambda d: d.type(","),
    "desk": lambda d: d.play.visit_desk(other_seat(d)),
    "ruler": lambda d: d.key(pygame.K_r),
    "pan": look_elsewhere,
    "group": choose_all,
}


@pytest.mark.parametrize("stray", STRAYS)
def test_the_pointer_leads_back_from_wherever_he_wanders(stray):
    with Driver() as d:
        at_lesson(d, "starship-troopers", "Advance")
        STRAYS[stray](d)
        assert_leads_on(d, 4)
        STRAYS[stray](d)
        before = d.play.session.length
        d.press("guide next")
        assert d.play.session.length > before and d.play.session.past is None


def test_the_pointer_leads_back_from_a_wide_table_and_from_another_seats_offer():
    with Driver() as d:
        at_lesson(d, "supremacy", "Sell dear")
        d.table.side_panel.open_panel(next(panel.title for panel in d.view.panels if panel.wide))
        seat = other_seat(d)
        menu = Menu(d.view, seat)
        d.play.pick(Picker(menu, menu.offers[0]))
        for key in ("Cancel", "close sheet"):
            d.hover((1, 1))
            assert d.table.tutor.goal.key == key
            d.click_at(d.table.tutor.pointed.center)
        assert d.table.tutor.pointed and d.play.picker.menu.seat == d.view.seat


def test_undo_hint_what_if_and_a_bot_each_say_what_became_of_the_guide():
    with Driver() as d:
        tutor = at_lesson(d, "air-eaters", "Hide and raid")
        before = d.play.session.length
        d.press("Undo")
        assert (d.notice.text, d.play.session.length) == (KEPT, before)
        assert "Hint" not in d.keys
        d.table.commands.what_if.begin()
        assert d.table.tutor is None and "Line 1" in d.notice.text
        d.key(pygame.K_w)
        d.press("Go to Line 1")
        assert d.table.tutor.number == tutor.number
        assert_leads_on(d, 2)
        d.play.session.seat_bot("terrans", "pass")
        d.hover((1, 1))
        assert (d.table.tutor, d.notice.text) == (None, HANDED_OVER)


def test_a_guide_that_does_not_fit_is_refused_with_its_line(tmp_path):
    (tmp_path / "house.yaml").write_text("extends: air-eaters\n")
    (tmp_path / "guide.yaml").write_text(
        "seed: 1\nlessons:\n  - title: Fly\n    text: Go.\n    do:\n      - fly away\n"
    )
    with pytest.raises(BadFile, match=r"guide.yaml.*6.*'fly away'"):
        read_guide(open_box(tmp_path / "house.yaml"))
