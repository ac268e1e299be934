"""Nobody is shut out: by a missing mouse or sound card, a keyboard layout, a UI scale or an odd name."""

import wave
from array import array
from random import Random

import pygame
import pytest

from game.bots.random_bot import RandomBot
from game.engine import Action
from game.files.finding import shipped_games
from game.files.library import list_saves
from game.files.locations import ASSETS
from game.ui.kit import sounds
from game.ui.kit.canvas import Canvas
from game.ui.screens.help import KeysDialog
from game.ui.table.summary import Summary
from tests import support, toy
from tests.inherited.sampling import some
from tests.ui import reach
from tests.ui.clipping import SCALES, clipped_labels
from tests.ui.driver import Driver, KeysOnly

# What SDL reports for the keys with these meanings: (key, scancode, typed text).
LAYOUTS = {
    "azerty": {
        "next": (pygame.K_n, pygame.KSCAN_N, "n"),
        "z": (pygame.K_z, pygame.KSCAN_W, ""),
        "back": (pygame.K_COMMA, pygame.KSCAN_M, ","),
        "keys": (pygame.K_COMMA, pygame.KSCAN_M, "?"),
    },
    "qwertz": {
        "next": (pygame.K_n, pygame.KSCAN_N, "n"),
        "z": (pygame.K_z, pygame.KSCAN_Y, ""),
        "back": (pygame.K_COMMA, pygame.KSCAN_COMMA, ","),
        "keys": (ord("ß"), pygame.KSCAN_MINUS, "?"),
    },
    "cyrillic": {
        "next": (ord("т"), pygame.KSCAN_N, "т"),
        "z": (ord("я"), pygame.KSCAN_Z, ""),
        "back": (pygame.K_PERIOD, pygame.KSCAN_SLASH, ","),
        "keys": (pygame.K_7, pygame.KSCAN_7, "?"),
    },
}


@pytest.mark.parametrize("game", shipped_games())
def test_actions_are_reached_by_keyboard_and_by_mouse_with_no_label_clipped(game):
    with reach.positions_met() as found:
        toy.play(support.start(game), 150)
    positions = some(list(found.values()), 3, Random(1))
    assert reach.unreached(positions, KeysOnly) == []
    assert reach.unreached(positions, Driver, *SCALES[1]) == []


@pytest.mark.parametrize(("size", "ui_scale"), SCALES)
def test_no_label_of_the_start_screen_or_a_dialog_is_clipped(size, ui_scale):
    with clipped_labels() as clipped, Driver(size=size, ui_scale=ui_scale) as d:
        d.sit_at(support.start("air-eaters"))
        for entry in ("Save as…", "Rules", "Tables", "Charts and dice statistics", "Keys", "Settings"):
            d.press("Menu")
            d.press(entry)
            d.key(pygame.K_ESCAPE)
    assert clipped == set()


def test_the_check_notices_clipped_labels():
    c = Canvas()
    c.begin(pygame.Surface((200, 100)), 1)
    with clipped_labels() as clipped:
        c.text("fits", (5, 20), room=50)
        c.text("far too long for its room", (5, 40), room=50)
        c.text("over the edge", (170, 60))
    assert clipped == {"far too long for its room", "over the edge"}


@pytest.mark.parametrize("ui_scale", [1, 1.5, 2])
def test_a_dragged_counter_stays_under_the_pointer(ui_scale):
    game = toy.start()
    face = pygame.Color(game.setup.ruleset.sides["red"].counter)
    with Driver(game, size=(2400, 1350), ui_scale=ui_scale) as d:
        d.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=d.point_of_piece("soldier-1"), button=1))
        for point in ((900, 1150), (1300, 1100)):
            d.hover(point)
            near = pygame.Rect(0, 0, 240, 240).move_to(center=point)
            drawn = pygame.mask.from_threshold(d.app.canvas.surface.subsurface(near), face, (9, 9, 9))
            first, *others = drawn.get_bounding_rects()
            assert pygame.Vector2(first.unionall(others).center).distance_to((120, 120)) < 3


def until_a_counter_can_step(game):
    """Plays at random, and returns that move."""
    bot, board = RandomBot(1), game.setup.board
    while True:
        offer = game.moment.offer(game.seat, "move")
        for name in offer.subjects() if offer else ():
            for place in offer.targets(name):
                if place in board.neighbors[game.state.pieces[name].at]:
                    return Action("move", name, place)
        game.act(bot.choose(game.glance(game.seat)))


@pytest.mark.parametrize("name", shipped_games())
def test_in_every_game_a_counter_is_dragged_the_summary_opens_and_both_exports_are_written(name, home):
    game = support.start(name)
    game.solo, move = True, until_a_counter_can_step(game)
    with clipped_labels() as clipped, Driver(game, SCALES[1][0], ui_scale=SCALES[1][1]) as d:
        d.point_of_piece(move.subject)
        end, before = d.point_of_place(move.target), len(game.history)
        d.drag(d.point_of_piece(move.subject), end)
        assert game.history.entries[before].action.split()[::2] == ["move", move.target]
        for entry in ("Export the map as a picture", "Export the log as text", "Tables", "Charts and dice statistics"):
            while d.top is not d.table:
                d.key(pygame.K_ESCAPE)
            d.press("Menu")
            d.press(entry)
        assert isinstance(d.top, Summary)
    assert clipped == set() and sorted(path.suffix for path in (home / "exports").iterdir()) == [".png", ".txt"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_shortcuts_work_on_other_layouts(layout):
    game = toy.start()

    def press(meaning, mod=0):
        key, scancode, text = LAYOUTS[layout][meaning]
        typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
        down = pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        d.send(down, *typed, pygame.Event(pygame.KEYUP, key=key, mod=0))

    with Driver(game) as d:
        d.act("march soldier-1 0201")
        press("back")
        assert d.play.session.past == 0
        d.key(pygame.K_ESCAPE)
        press("z", pygame.KMOD_LCTRL)
        assert len(game.history) == 0
        press("next")
        assert d.play.picker.chosen == ("soldier-1",)
        press("keys", pygame.KMOD_LSHIFT)
        assert isinstance(d.top, KeysDialog)


def test_every_shortcut_has_a_button():
    earth = support.jump(support.start("air-eaters"), "terran-movement", turn=2)
    earth.solo, buttons = True, set()
    with Driver(earth) as d:
        d.press("Next unit")
        buttons.update(d.keys)
        for menu in ("Menu", "What-if"):
            d.press(menu)
            buttons.update(d.keys)
            d.press("Close")
        for game, scenario in (("cerberus", None), ("starship-troopers", "2")):
            d.sit_at(support.start(game, scenario))
            d.take_seat()
            buttons.update(d.keys)
        shortcuts = d.table.shortcuts.all()
    assert {each.button for each in shortcuts} - buttons == set()


def test_an_order_makes_a_sound_unless_sound_is_off(monkeypatch):
    monkeypatch.setattr(sounds, "play", (played := []).append)
    for sound in (False, True):
        with Driver(toy.start(), sound=sound) as d:
            d.act("march soldier-1 0201")
        assert played == ["move"] * sound


@pytest.mark.parametrize("name", ["dice", "hit", "move", "refuse", "turn"])
def test_sounds_are_short_and_quiet(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        samples = array("h", file.readframes(file.getnframes()))
        assert len(samples) < file.getframerate() and 0.01 < max(map(abs, samples)) / 2**15 < 0.4


def test_no_sound_device_means_silence(monkeypatch):
    pygame.mixer.quit()
    sounds._sound.cache_clear()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    game = toy.start()
    with Driver(game, sound=True) as d:
        d.act("march soldier-1 0201")
    assert len(game.history) == 1 and not pygame.mixer.get_init()
    sounds._sound.cache_clear()


@pytest.mark.parametrize("name", ["<b>Ann</b> &amp;", "=1+1", "../a/b\\c", "🎲 {0} %s"])
def test_odd_names_stay_plain_text(name, home, monkeypatch):
    game, drawn, draw = toy.start(), [], Canvas.text
    game.players = {"red": name}
    monkeypatch.setattr(
        Canvas, "text", lambda c, text, *args, **more: drawn.append(text) or draw(c, text, *args, **more)
    )
    with Driver(game) as d:
        d.key(pygame.K_s, pygame.KMOD_LCTRL)
        d.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=0), pygame.Event(pygame.TEXTINPUT, text=name))
        d.key(pygame.K_RETURN)
    assert f"Reds ({name})" in drawn
    (save,) = [each for each in list_saves() if not each.autosave]
    assert (save.name, save.path.parent) == (name, home / "saves")
