"""Random clicks, drags, keys and resizes. `python -m tests.ui.monkey GAME EVENTS` is the long run."""

import os
import sys
import tempfile
from random import Random

import pygame

from game.bots.random_bot import RandomBot
from game.ui.screens.dialogs import DieEntry
from tests import support
from tests.ui.driver import Driver

LEAVING = ("Quit", "Leave to the start screen", "Start screen", "Concede")
KEYS = [
    *(pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_F1),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEDOWN, pygame.K_F10),
    *b"cnnnttuhmfgrlo,.+-?012",
]
SIZES = [(1280, 720), (960, 540), (1000, 900), (1500, 640)]


def rampage(game, count, seed):
    """Returns how many actions the noise took. Afterwards the screen must still lead back to the game."""
    random, before = Random(seed), len(game.history)
    with Driver(game, animation=True) as driver:
        for _ in range(count):
            _one_event(driver, random)
            while isinstance(driver.top, DieEntry):
                driver.type(str(random.randint(1, 6)))
                driver.key(pygame.K_RETURN)
        for _ in range(8):
            driver.key(pygame.K_ESCAPE)
        session = driver.play.session
        assert driver.top is driver.table
        assert session.past is None
        assert game.result or session.curtain or any(offer.open for offer in driver.play.picker.menu.offers)
    return len(game.history) - before


def _one_event(driver, random):
    canvas = driver.app.canvas

    def point():
        spots = [spot for spot in canvas.spots if spot.area and spot.click]
        counters = [area for each in driver.play.map.counters if (area := driver.play.map.area_of(each.id))]
        area = random.choice(
            [canvas.surface.get_rect(), random.choice(spots).area, random.choice(counters or [spots[0].area])]
        )
        return (random.randrange(area.left, area.right), random.randrange(area.top, area.bottom))

    def safe(key):
        return not any(word in key for word in LEAVING)

    kind, at = random.random(), point()
    # Left alone, the noise would spend nearly all its time in dialogs and the history.
    astray = (
        driver.top is not driver.table
        or driver.play.session.past is not None
        or driver.table.map_area.ruler is not None
    )
    if not safe(getattr(canvas.spot_at(at), "key", "")) or not safe(canvas.focus) or (astray and random.random() < 0.3):
        driver.key(pygame.K_ESCAPE)
    elif kind < 0.1 and not astray:
        for key in (pygame.K_n, pygame.K_t, pygame.K_RETURN):
            driver.key(key)
    elif kind < 0.5:
        driver.click_at(at, random.choice((1, 1, 1, 1, 3)), double=kind < 0.15)
    elif kind < 0.58:
        driver.drag(at, point())
    elif kind < 0.6:
        with driver.shift():
            driver.drag(at, point())
    elif kind < 0.64:
        driver.wheel(at, random.choice((-3, -1, 1, 2)))
    elif kind < 0.72:
        driver.hover(at)
    elif kind < 0.725:
        driver.app.window.size = random.choice(SIZES)
        driver.send(pygame.Event(pygame.WINDOWSIZECHANGED))
    else:
        key = random.choice(KEYS)
        driver.key(key, random.choice((0, 0, 0, pygame.KMOD_LSHIFT)), chr(key) if 32 <= key < 127 else "")


def some_way_in(game_id, seed):
    """A game of any of its scenarios, at any point of its first turns."""
    random = Random(seed)
    game = support.start(game_id, random.choice(support.box(game_id).ruleset.scenarios), seed=seed)
    bot = RandomBot(seed)
    for _ in range(random.randrange(150)):
        if game.seat:
            game.act(bot.choose(game.glance(game.seat)))
    return game


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXSIDE_HOME"] = folder
        name, events = sys.argv[1], int(sys.argv[2])
        taken = sum(rampage(some_way_in(name, seed), 250, seed) for seed in range(events // 250))
        print(f"{name}: {events} random events took {taken} actions, with no crash and no stuck screen")
