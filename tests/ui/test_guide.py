"""The guided first turns, followed by clicking wherever the pointer is."""

import pygame
import pytest

from game.board import BadFile
from game.files.catalog import open_box, shipped_games
from game.files.guides import read_guide
from game.ui.screens.dialogs import Entry, ListMenu, NumberEntry
from game.ui.table.guide import start_guide
from game.ui.table.tutor import ASTRAY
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


def test_a_guide_that_does_not_fit_is_refused_with_its_line(tmp_path):
    (tmp_path / "house.yaml").write_text("extends: air-eaters\n")
    (tmp_path / "guide.yaml").write_text(
        "seed: 1\nlessons:\n  - title: Fly\n    text: Go.\n    do:\n      - fly away\n"
    )
    with pytest.raises(BadFile, match=r"guide.yaml.*6.*'fly away'"):
        read_guide(open_box(tmp_path / "house.yaml"))
