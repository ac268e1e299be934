"""The start screen, named saves and the load list."""

import pygame

from game.files.library import list_saves, named_save_path
from game.files.saves import write_save
from game.files.settings import load_settings
from game.ui.screens.dialogs import Confirm, Message
from game.ui.screens.load import progress
from tests import support
from tests.ui.driver import Driver


def test_scenario_options_and_names_reach_the_game():
    with Driver() as d:
        assert "Continue" not in d.keys
        for key in ("game air-eaters", "scenario advanced", "Oil", "name terrans"):
            d.press(key)
        d.type("<b>Zoë</b>")
        d.press("Start the game")
        setup = d.view.setup
        assert (setup.scenario.id, setup.options["oil"], setup.options["politics"]) == ("advanced", False, True)
        assert d.play.session.name("terrans") == "Terrans (<b>Zoë</b>)"


def test_a_named_save_is_listed_with_a_picture_and_loads_as_it_was():
    game = support.start("air-eaters")
    with Driver(game) as d:
        d.key(pygame.K_RETURN)
        saved_at = d.play.session.length
        for again in (False, True):
            d.key(pygame.K_s, pygame.KMOD_LCTRL)
            d.type("first")
            d.key(pygame.K_RETURN)
            assert isinstance(d.top, Confirm) == again
        d.key(pygame.K_ESCAPE)
        d.press("Menu")
        d.press("Leave to the start screen")
        assert all(save.thumbnail for save in list_saves())
        d.press("Load")
        d.press("save first")
        assert d.play.session.length == saved_at > 0
        assert d.view.counters == game.view().counters


def test_the_menu_loads_any_save_but_that_of_the_game_in_play():
    write_save(support.start("sitrep"), named_save_path("other"))
    with Driver(support.start("air-eaters")) as d:
        d.play.session.autosave.wait()
        d.press("Menu")
        d.press("Load a game")
        assert [key for key in d.keys if key.startswith("save ")] == ["save other"]
        d.press("save other")
        assert d.view.setup.ruleset.id == "sitrep"
    assert "air-eaters" in [save.game for save in list_saves()]


def test_a_torn_autosave_is_marked_told_and_kept():
    with Driver(support.start("air-eaters")) as d:
        for action in ("take lander 3", "take escort 1"):
            d.act(action)
            d.play.session.autosave.wait()
    (path,) = [save.path for save in list_saves()]
    path.write_bytes(torn := path.read_bytes().rpartition(b"take escort")[0])
    assert "its end is missing" in progress(list_saves()[0])
    with Driver() as d:
        d.press("Continue")
        assert path.name in d.top.text and d.play.session.length == 1
    assert path.read_bytes() == torn and [save.torn for save in list_saves()] == [False, True]


def test_a_damaged_save_is_listed_refused_and_left_alone():
    path = named_save_path("broken")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"not a save")
    with Driver() as d:
        assert "Continue" not in d.keys
        d.press("Load")
        d.press("save broken")
        assert isinstance(d.top, Message)
        assert "broken.hexside" in d.top.text
    assert path.read_bytes() == b"not a save"


def test_settings_take_effect_and_are_remembered():
    with Driver(size=(1920, 1080)) as d:
        scale = d.app.canvas.scale
        for key in ("Settings", "125%", "Play sounds"):
            d.press(key)
        assert d.app.canvas.scale == 1.25 * scale
    assert (load_settings().ui_scale, load_settings().sound) == (1.25, True)
