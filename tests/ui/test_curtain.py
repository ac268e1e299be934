"""No frame shows a seat what it may not know."""

import pygame
from msgspec import Raw

from game.engine import PUBLIC, End, Entry, Preview
from game.files.library import list_saves
from game.ui.screens.dialogs import Confirm
from game.ui.table.secrecy import Recap
from tests import support, toy
from tests.toy import rules
from tests.ui.driver import Driver, wait_for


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
        open_desk(d, "Blues")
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


def open_desk(d, side):
    d.press("More")
    d.press(f"{side}: open the private desk")


def test_the_curtain_shows_nothing_of_what_was_done_at_a_desk(monkeypatch):
    monkeypatch.setattr(rules.Shout, "do", lambda self, _, words: self.t.log(words, "1.1", seen_by=[self.seat]))
    frames = []
    for words in ("attack", "retreat"):
        with Driver(toy.start(fog=True)) as d:
            d.take_seat()
            open_desk(d, "Blues")
            d.act(f"shout {words}")
            d.press("leave desk")
            assert d.play.session.curtain == "red"
            frames.append(d.pixels())
    assert frames[0] == frames[1]


def test_a_desk_closes_once_its_owner_has_made_his_decision():
    game = support.jump(toy.start(bets=True), "bets")
    with Driver(game) as d:
        d.press("Choose with the mouse, behind the curtain")
        d.act("choose heads")
        assert (game.seat, d.view.viewer) == ("blue", PUBLIC)
        assert d.table.masked


def test_giving_ones_seat_to_a_bot_does_not_show_the_other_players_view():
    with Driver(toy.start(fog=True), bot_pace=0) as d:
        d.take_seat()
        for key in ("Menu", "People and bots", "Reds: hand over to a bot"):
            d.press(key)
        assert (d.play.session.curtain, d.view.viewer) == ("blue", PUBLIC)
        d.take_seat()
        assert d.view.viewer == "blue"


def test_a_player_who_sees_no_counter_does_not_inherit_the_last_camera():
    with Driver(support.start("air-eaters")) as d:
        flat, stances = d.play.map.flat, set()
        for place in ("1312", "2726"):
            flat.centre_on(place)
            flat.frame([])
            stances.add(flat.stance)
    assert len(stances) == 1


def test_the_first_shared_frame_keeps_nothing_of_the_private_one(monkeypatch):
    game = toy.start(fog=True, bets=True)
    game.act("end")
    monkeypatch.setattr(End, "preview", lambda *_: Preview("Blue's own business"))
    with Driver(game, confirm_end=False) as d:
        d.take_seat()
        d.hover(d.spot("end"))
        button, counter = d.app.canvas.hovered, d.play.map.area_of("soldier-3").center
        assert d.table.map_area.preview(None, button)
        button.click()
        assert (d.view.viewer, d.play.session.curtain) == (PUBLIC, None)
        assert d.table.map_area.preview(None, button) is None
        assert not d.play.map.aim_at(counter).counters


def test_a_hint_that_comes_late_is_not_shown_to_the_next_viewer(monkeypatch):
    monkeypatch.setattr("game.ui.table.opponents.HINT_BOT", "random")
    with Driver(toy.start(fog=True)) as d:
        d.take_seat()
        opponents = d.table.commands.opponents
        opponents.ask_for_hint()
        d.play.visit_desk("blue")
        d.play.session.lift_curtain()
        d.play.refresh()
        wait_for(d, lambda: not opponents.busy)
        assert d.notice is None


def test_what_if_asks_first_while_masked_answers_are_pending():
    game = support.jump(toy.start(bets=True), "bets")
    game.act("choose heads")
    with Driver(game) as d:
        d.press("Menu")
        d.press("What-if play and the editor")
        assert isinstance(d.top, Confirm)
