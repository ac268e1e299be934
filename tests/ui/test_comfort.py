"""What the player sees stays where he saw it, and what he could not see is told to him."""

import itertools

import pygame
import pytest
from msgspec import structs

from game.bots.random_bot import RandomBot
from game.engine import Event, Pick
from game.ui.table import log, news
from game.ui.table.citing import cited
from game.ui.table.picker import Menu, Picker
from tests import support, toy
from tests.ui.driver import Driver, wait_for
from tests.ui.test_table import armies_in, terrans_moving


def area(d, key):
    return next(spot.area for spot in d.app.canvas.spots if spot.key == key)


@pytest.mark.parametrize("corner", ["center", "topleft", "bottomright"])
def test_a_click_on_a_stack_takes_the_counter_that_was_on_top(corner):
    game = terrans_moving()
    with Driver(game) as d:
        point = getattr(d.play.map.area_of(armies_in(game, "1311")[0]).inflate(-4, -4), corner)
        top = d.play.map.aim_at(point).counter.id
        d.hover(point)
        assert d.play.map.fan_area
        d.click_at(point)
        assert d.play.picker.chosen == (top,)


def test_a_fan_opens_away_from_the_other_side_in_its_hex():
    game = support.start("air-eaters")
    for piece in [piece for piece in game.table.pieces.values() if piece.seat == "aliens"][:2]:
        game.state.pieces[piece.id] = structs.replace(piece, at="1311")
    support.jump(game, "terran-movement", turn=2)
    with Driver(game) as d:
        tops = {piece.seat: piece.id for piece in game.table.at("1311")}
        piles = [d.play.map.area_of(tops[seat]) for seat in ("aliens", "terrans")]
        assert piles[0] != piles[1]
        for pointed, other in (piles, piles[::-1]):
            d.hover((1, 1))
            d.hover(pointed.center)
            assert not any(pile.area.collidepoint(other.center) for pile in d.play.map._fan.piles)


def test_a_fan_shuts_once_its_counter_is_chosen_and_left():
    game = terrans_moving()
    first, second = armies_in(game, "1311")
    with Driver(game) as d:
        d.click_piece(first)
        beside = d.play.map.area_of(second).center
        with d.shift():
            d.hover(beside)
            assert d.play.map.aim_at(beside).counter.id == second
        assert not d.play.map.fan_area
        assert d.play.map.aim_at(beside).place != "1311"


def test_after_a_bots_turn_the_map_is_where_it_was_left(monkeypatch):
    game = support.jump(support.start("air-eaters"), "terran-movement", turn=2)
    game.bots = {"terrans": "random"}
    monkeypatch.setattr("game.ui.table.camera.show_the_action", lambda *_, **__: None)
    monkeypatch.setattr(pygame.time, "get_ticks", itertools.count(0, 50).__next__)
    with Driver(game) as d:
        flat = d.play.map.flat
        d.play.map.keep_view()
        flat.zoom(4, flat.area.center)
        centres = [flat.centre]
        wait_for(d, lambda: centres.append(flat.centre) or not d.play.session.bot_to_move)
        assert len(set(centres)) > 1
        assert flat.centre == centres[0]


def test_rolls_that_have_left_the_log_are_shown_until_they_are_closed():
    with Driver(toy.start()) as d:
        roll, note = (Event(kind, kind, d.view.turn, d.play.session._game.state.phase) for kind in ("rolled", "note"))
        d.play.news = [roll, note]
        d.hover((1, 1))
        assert "close news" not in d.keys
        d.play.news = [roll, *[note] * news.STILL_IN_THE_LOG]
        d.hover((1, 1))
        assert news.headlines(d.play) == [roll]
        d.press("close news")
        assert "close news" not in d.keys


def test_among_many_rolls_the_losses_are_what_is_shown():
    with Driver(toy.start()) as d:
        roll, loss = (Event(kind, kind, 0, -1) for kind in ("rolled", "destroyed"))
        d.play.news = [*[roll] * news.MOST_ROLLS, loss]
        assert news.headlines(d.play) == [loss]


def test_a_form_keeps_its_place_when_the_tray_appears():
    game, bot = support.start("cerberus"), RandomBot(1)
    game.solo = True
    while not (game.view().prompt.form and Picker(Menu(game.view(), game.seat)).ready):
        game.act(bot.choose(game.glance(game.seat)))
    with Driver(game) as d:
        before = area(d, "hide form")
        d.key(pygame.K_n)
        assert "Cancel" in d.keys
        assert area(d, "hide form") == before


def test_one_click_on_its_count_takes_a_whole_kind():
    game = support.jump(support.start("sitrep"), "combat-move")
    kind = max(
        (
            [unit.id for unit in game.table.at(zone) if unit.type == "infantry" and unit.seat == game.seat]
            for zone in game.setup.board.regions
        ),
        key=len,
    )
    with Driver(game) as d:
        d.click_piece(kind[0])
        d.press("Infantry all")
        assert sorted(d.play.picker.chosen) == sorted(kind)
        assert len(kind) > 1 and d.play.picker.kind is Pick.PIECE


def test_the_log_gives_one_line_to_counters_that_move_to_one_place():
    moves = [
        Event("moved", f"{name} moves to 0202", 1, 0, path=(at, "0202")) for name, at in (("A", "0101"), ("B", "0102"))
    ]
    assert log._wording(moves[0]) == log._wording(moves[1])
    line, hint = log._as_one(moves)
    assert (line.text, hint) == ("A moves to 0202, with 1 more", "A moves to 0202\nB moves to 0202")


def test_the_logs_edge_can_be_dragged():
    with Driver(terrans_moving()) as d:
        before, edge = area(d, "scroll:log").height, area(d, "log edge").center
        d.drag(edge, (edge[0], edge[1] - 100))
        assert area(d, "scroll:log").height == pytest.approx(before + 100, abs=3)


def test_a_rule_is_cited_by_number_only_where_it_has_one():
    assert [cited(rule) for rule in ("10.1", "noncombat-move", "")] == ["Rule 10.1", "See the rule", ""]
