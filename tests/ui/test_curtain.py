"""No frame shows a seat what it may not know."""

import pygame
from msgspec import Raw

from game.engine import PUBLIC, Entry
from game.files.library import list_saves
from game.ui.table.secrecy import Recap
from tests import support, toy
from tests.ui.driver import Driver


def with_blue_rank(rank):
    game = toy.start(fog=True)
    game.table.update(game.table.pieces["soldier-3"], rank=rank)
    return support.resume(game)


def test_a_game_without_secrets_has_no_curtain():
    with Driver(toy.start()) as d:
        d.act("end")
        assert not d.play.session.curtain


def test_a_game_with_secrets_opens_behind_the_curtain():
    with Driver(toy.start(fog=True)) as d:
        assert (d.play.session.curtain, d.view.viewer) == ("red", PUBLIC)
        assert set(d.keys) == {"Lift the curtain", "Menu"}


def test_blues_secret_shows_in_no_frame_until_blue_lifts_the_curtain():
    frames = []
    for rank in (1, 7):
        with Driver(with_blue_rank(rank)) as d:
            seen, draw = [d.pixels()], d.app.draw
            d.app.draw = lambda surface, d=d, draw=draw, seen=seen: (draw(surface), seen.append(d.pixels()))
            d.act("march soldier-1 0201")
            d.act("end")
            assert d.play.session.curtain == "blue"
            before = seen.copy()
            d.take_seat()
            frames.append((before, d.pixels()))
    assert frames[0][0] == frames[1][0]
    assert frames[0][1] != frames[1][1]


def test_a_thumbnail_is_the_same_whatever_the_secrets():
    for rank in (1, 7):
        game = with_blue_rank(rank)
        game.act("end")
        with Driver(game) as d:
            d.take_seat()
    first, second = list_saves()
    assert first.thumbnail == second.thumbnail != b""


def test_the_next_player_gets_a_recap_and_not_the_last_players_camera():
    with Driver(toy.start(fog=True)) as d:
        d.take_seat()
        opening = d.play.map.flat.stance
        d.wheel(d.point_of_place("0101"), -2)
        d.wheel(d.point_of_place("0101"), 1)
        d.drag((600, 400), (520, 330))
        assert d.play.map.flat.stance != opening
        d.act("march soldier-1 0201")
        d.act("end")
        d.key(pygame.K_RETURN)
        assert d.play.session.curtain == "blue"
        d.key(pygame.K_c)
        assert isinstance(d.top, Recap)
        assert [event.text for event in d.view.recap] == ["A soldier marches to 0201."]
        assert d.play.map.flat.stance == opening


def test_one_person_in_both_seats_needs_no_curtain():
    game = toy.start(fog=True)
    game.players = {"red": "Ann", "blue": "ann"}
    with Driver(game) as d:
        d.act("end")
        assert (d.play.session.curtain, d.view.viewer) == (None, "blue")


def test_a_private_desk_is_behind_the_curtain_both_ways():
    game = toy.start(fog=True)
    with Driver(game) as d:
        d.take_seat()
        d.press("More")
        d.press(f"{game.table.side('blue').title}: open the private desk")
        assert (d.play.session.curtain, d.view.viewer) == ("blue", PUBLIC)
        d.take_seat()
        assert d.view.viewer == "blue"
        d.press("leave desk")
        assert (d.play.session.curtain, d.view.viewer) == ("red", PUBLIC)


def test_a_masked_answer_looks_the_same_whatever_is_typed():
    frames = []
    for number in "12":
        game = support.jump(toy.start(bets=True), "bets")
        with Driver(game) as d:
            d.type(number)
            typed = d.pixels()
            d.key(pygame.K_RETURN)
            assert (game.seat, d.play.session.curtain) == ("blue", None)
            frames.append((typed, d.pixels()))
    assert frames[0] == frames[1]


def test_the_history_does_not_tell_how_many_secret_actions_were_taken():
    frames = []
    for unseen in (0, 3):
        game = toy.start(fog=True)
        game.act("march soldier-1 0201")
        game.history.entries += [Entry("red", "a secret order", Raw(b"[]"))] * unseen
        game.act("end", "march soldier-4 0202")
        with Driver(game) as d:
            d.take_seat()
            d.type(",")
            assert d.play.session.past is not None
            frames.append(d.pixels())
    assert frames[0] == frames[1]
