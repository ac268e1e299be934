"""Orders to several pieces at once, and real dice."""

import pygame
import pytest

from game.engine import Pick, Preview
from game.ui.kit.canvas import Canvas
from game.ui.screens.dialogs import Confirm, DieEntry
from game.ui.table import cards
from tests import support, toy
from tests.toy import rules
from tests.ui.driver import Driver

BOTH = ["soldier-1", "soldier-2"]


@pytest.fixture(autouse=True)
def _soldiers_act_together(monkeypatch):
    monkeypatch.setattr(rules.Order, "together", True)


def choose_both(d):
    d.take_seat()
    with d.shift():
        for name in BOTH:
            d.click_piece(name)
    assert list(d.play.picker.chosen) == BOTH


def use_real_dice(d):
    d.press("Menu")
    d.press("Settings")
    d.press("Roll real dice, and type them in")
    d.press("Close")


def throw(d, face):
    assert isinstance(d.top, DieEntry)
    d.type(face)
    d.key(pygame.K_RETURN)


def face_to_face(**options):
    """Both Red soldiers touch Blue's soldier-3."""
    game = toy.start(**options)
    game.table.update(game.table.pieces["soldier-3"], at="0201")
    return support.resume(game)


def test_a_piece_that_can_get_no_nearer_stays_where_it_is():
    game = toy.start()
    with Driver(game) as d:
        choose_both(d)
        d.click_place("0201")
        assert d.notice.text == "1 of the 2 could not follow. That hex is taken."
    assert [game.state.pieces[name].at for name in BOTH] == ["0201", "0102"]


def test_an_order_aimed_at_a_hex_is_never_turned_on_another(monkeypatch):
    monkeypatch.setattr(rules.March, "do", lambda self, subject, _: self.t.data.ordered.append(subject))
    game = toy.start()
    with Driver(game) as d:
        choose_both(d)
        d.click_place("0202")
    assert [entry.action for entry in game.history.entries] == ["march soldier-2 0202"]


def test_a_warning_about_any_piece_of_the_group_is_given(monkeypatch):
    monkeypatch.setattr(rules.March, "warning", lambda _, subject, __: "Sure?" if subject == "soldier-2" else None)
    with Driver(toy.start()) as d:
        choose_both(d)
        d.click_place("0201")
        assert isinstance(d.top, Confirm)


def test_a_chosen_piece_that_is_destroyed_leaves_the_choice(monkeypatch):
    def backfire(self, subject, _):
        if subject == "soldier-1":
            self.t.remove(self.t.pieces[subject])

    monkeypatch.setattr(rules.Fire, "do", backfire)
    with Driver(face_to_face()) as d:
        choose_both(d)
        d.click_piece("soldier-3")
        assert (d.play.picker.kind, d.play.picker.chosen) == (Pick.PIECE, ("soldier-2",))


def test_real_dice_are_asked_for_each_piece_of_a_group():
    game = face_to_face()
    with Driver(game) as d:
        use_real_dice(d)
        choose_both(d)
        d.click_piece("soldier-3")
        throw(d, "6")
        throw(d, "2")
    assert [event.dice for event in game.view().log if event.dice] == [(6,), (2,)]


@pytest.mark.parametrize("fog", [False, True])
def test_a_real_roll_can_be_called_off_only_where_it_tells_no_secret(fog):
    game = face_to_face(fog=fog)
    with Driver(game) as d:
        d.take_seat()
        use_real_dice(d)
        d.click_piece("soldier-1")
        d.click_piece(game.table.known_as(game.state.pieces["soldier-3"], "red"))
        d.key(pygame.K_RETURN)
        d.key(pygame.K_ESCAPE)
        assert isinstance(d.top, DieEntry) == fog
    assert len(game.history) == 0


def test_a_warning_that_ends_in_a_question_has_it_for_a_title(monkeypatch):
    monkeypatch.setattr(rules.March, "warning", lambda *_: "It is muddy. Go anyway?")
    with Driver(toy.start()) as d:
        d.click_piece("soldier-1")
        d.click_place("0201")
        assert (d.top.title, d.top.text) == ("Go anyway?", "It is muddy.")


@pytest.mark.parametrize("side", [-1, 1])
def test_a_preview_stands_clear_of_the_chosen_counters(monkeypatch, side):
    drawn, c = [], Canvas()
    c.begin(pygame.Surface((1000, 600)), 1)
    monkeypatch.setattr(cards, "draw_preview", lambda _, __, card: drawn.append(card))
    target = pygame.FRect(480, 280, 40, 40)
    chosen = target.move(70 * side, 0)
    cards.draw_preview_beside(c, Preview("Attack"), target, c.area, [chosen])
    assert drawn[0].collidelist([target, chosen]) < 0
