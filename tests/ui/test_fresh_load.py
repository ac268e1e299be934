"""After undo or a jump in the history, the table shows what a fresh load of that moment shows."""

from random import Random

import pygame
import pytest

from game.bots.random_bot import RandomBot
from game.files.finding import shipped_games
from game.files.saves import decode_save, encode_save
from game.ui.table.picker import Menu, Picker
from tests import support, toy
from tests.ui.driver import Driver
from tests.ui.freshness import assert_nothing_kept_is_stale
from tests.ui.monkey import rampage, some_way_in


def highlights_and_odds(picker):
    """What is ringed, and for a few of those the lit targets and their previews."""
    shown = [picker.lighting, picker.menu.view.prompt, picker.menu.view.overlays]
    for kind, name in picker.ready[:3]:
        holding = picker.choosing(kind, [name])
        orders = [each[0] for each in holding.lit.values()][:3]
        shown += [holding.lighting, [each.offer.preview_together(each.subjects, each.target) for each in orders]]
    return shown


def freshly_loaded(save):
    game = decode_save(save)
    return highlights_and_odds(Picker(Menu(game.view(), game.seat)))


@pytest.mark.parametrize("game_id", shipped_games())
def test_undo_history_and_branching_leave_nothing_stale(game_id):
    game, bot = support.start(game_id), RandomBot(3)
    game.solo = True

    def one_more():
        game.act(bot.choose(game.glance(game.seat)))
        d.play.show_actions(len(game.history) - 1)
        highlights_and_odds(d.play.picker)

    with Driver(game) as d:
        for undone in range(3):
            toy.play(game, 12, seed=undone)
            for _ in range(40):
                length = len(game.history)
                one_more()
                if d.play.session.can_undo:
                    break
            save = encode_save(game.copy(length))
            d.key(pygame.K_z, pygame.KMOD_LCTRL)
            assert len(game.history) == length
            assert highlights_and_odds(d.play.picker) == freshly_loaded(save)
        for _ in range(5):
            one_more()
        d.play.look_back(0)
        d.key(pygame.K_ESCAPE)
        assert highlights_and_odds(d.play.picker) == freshly_loaded(encode_save(game))
        d.play.session.past = length
        d.table.commands.what_if.branch()
        assert highlights_and_odds(d.play.picker) == freshly_loaded(save)


@pytest.mark.parametrize("name", shipped_games())
def test_nothing_that_the_window_keeps_outlives_random_input(name):
    random = Random(name)

    def now_and_then(d):
        if d.top is d.table and not d.play.session.curtain and random.random() < 0.15:
            assert_nothing_kept_is_stale(d)

    rampage(some_way_in(name, 3), 50, 3, now_and_then)
