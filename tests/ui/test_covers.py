"""The start screen's cards: shown without any game's code or map, whoever made the game."""

import subprocess
import sys

import pygame
import pytest

from game.files.finding import shipped_games
from game.files.yaml_reader import read_yaml
from game.ui.screens.covers import COVER, painted, read_cover
from game.ui.screens.new_game import NewGame
from tests import support
from tests.ui.driver import Driver

FIRST_FRAME = """
import sys, pygame
from game.files.settings import Settings
from game.ui.app import App
app = App(Settings())
app.show_start()
for _ in range(2):
    app.draw(pygame.Surface((1280, 720)))
    slow = [name for name in sys.modules if name.startswith(("game.rules.", "game.board.tiled"))]
    print(*sorted({".".join(name.split(".")[1:3]) for name in slow}))
"""

NUMPY_LOADED = """
import sys
from game.files.catalog import open_box, start_game
from game.files.finding import shipped_games
from game.ui.screens.new_game import NewGame
for name in shipped_games():
    NewGame(None, open_box(name))
browsing = "numpy" in sys.modules
start_game("sitrep", None, {}, 1)
print(browsing, "numpy" in sys.modules)
"""


def test_numpy_is_left_out_of_browsing_but_is_ready_before_the_first_battle():
    printed = subprocess.run([sys.executable, "-c", NUMPY_LOADED], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == "False True"


def test_the_first_frame_needs_no_game_and_the_second_only_the_chosen_ones_code():
    printed = subprocess.run([sys.executable, "-c", FIRST_FRAME], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-2:] == ["", "rules.air_eaters"]


@pytest.mark.parametrize("name", shipped_games())
def test_a_shipped_cover_still_shows_its_map(name):
    path = shipped_games()[name]
    kept, fresh = read_cover(name, path).picture, painted([read_yaml(path)])
    alike = pygame.transform.threshold(None, kept, None, (12, 12, 12), None, 0, fresh)
    assert alike > 0.99 * kept.width * kept.height, "Run python -m maps.build.covers"


@pytest.mark.parametrize("name", shipped_games())
def test_the_options_offered_are_those_that_the_game_would_start_with(name):
    box = support.box(name)
    offered = NewGame(None, box)
    for scenario in box.ruleset.scenarios:
        offered._take(scenario)
        assert offered._options == support.start(name, scenario).setup.options


def house_rules(home, count):
    (home / "rulesets").mkdir(parents=True)
    for number in range(count):
        (home / "rulesets" / f"ours-{number}.yaml").write_text("extends: air-eaters\n")


def test_house_rules_take_the_cover_of_what_they_extend_if_their_own_is_damaged(home):
    folder = home / "rulesets" / "ours"
    folder.mkdir(parents=True)
    (folder / "ruleset.yaml").write_text("extends: sitrep\n")
    (folder / COVER).write_bytes(b"\x89PNG and no more")
    cover, original = read_cover("ours", folder / "ruleset.yaml"), read_cover("sitrep", shipped_games()["sitrep"])
    assert cover.title == "SITREP: ours"
    assert pygame.image.tobytes(cover.picture, "RGB") == pygame.image.tobytes(original.picture, "RGB")


@pytest.mark.parametrize(("more", "ui_scale"), [(1, 1), (5, 1), (20, 2)])
def test_the_last_of_many_games_can_be_started(home, more, ui_scale):
    house_rules(home, more)
    with Driver(ui_scale=ui_scale) as d:
        d.press(f"game ours-{more - 1}")
        d.press("Start the game")
        assert d.view.setup.ruleset.id == f"ours-{more - 1}"


def test_an_unreadable_game_cannot_be_started_and_hides_no_other(home):
    house_rules(home, 1)
    (home / "rulesets" / "ours-0.yaml").write_text("extends: [")
    with Driver() as d:
        d.press("game ours-0")
        assert "Start the game" not in d.keys
        d.press("game sitrep")
        d.press("Guided first turn")
        assert d.table.tutor
