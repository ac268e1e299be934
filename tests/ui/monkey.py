"""Random clicks, drags, keys and resizes. `python -m tests.ui.monkey GAME EVENTS [FIRST_SEED]` is the long run."""

import os
import sys
import tempfile
import traceback
from random import Random

import pygame

from game.bots.random_bot import RandomBot
from game.ui.screens.dialogs import DieEntry
from game.ui.screens.reference import ReferenceDialog
from tests import support
from tests.inherited.sampling import some
from tests.ui.driver import Driver
from tests.ui.thrift import one_whole_frame_in

LEAVING = ("Quit", "Leave to the start screen", "Start screen", "Concede")
KEYS = [
    *(pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_F1),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEDOWN, pygame.K_F10),
    *(pygame.K_F2, pygame.K_F3, pygame.K_PAGEUP),
    *b"bwcnnnttuhmfgrlo,.+-?012",
]
EVENTS_A_TABLE = 1000
SIZES = [(1280, 720), (960, 540), (1000, 900), (1500, 640)]


def rampage(game, count, seed, check=lambda driver: None):
    """Returns how many actions the noise took. Afterwards the screen must still lead back to the game."""
    random, before = Random(seed), len(game.history)
    with Driver(game, animation=True) as driver:
        while count > 0:
            count -= _some_input(driver, random)
            while isinstance(driver.top, DieEntry):
                driver.type(str(random.randint(1, 6)))
                driver.key(pygame.K_RETURN)
            check(driver)
        for _ in range(8):
            driver.key(pygame.K_ESCAPE)
        session = driver.play.session
        assert driver.top is driver.table
        assert session.past is None
        waiting = session.view.result or session.curtain or session.bot_to_move or session.actor != session.view.seat
        assert waiting or any(offer.open for offer in driver.play.picker.menu.offers)
    return len(game.history) - before


def _some_input(driver, random):
    """Returns how many clicks, drags, keys and resizes it made."""
    canvas = driver.app.canvas

    def point():
        area, kind = canvas.surface.get_rect(), random.randrange(3)
        if kind == 1:
            area = random.choice([spot for spot in canvas.spots if spot.area and spot.click]).area
        elif kind == 2:
            ready = [name for _, name in (*driver.play.picker.ready, *driver.play.picker.lit)]
            names = random.sample(ready, min(2, len(ready))) + [
                each.id for each in some(driver.play.map.counters, 2, random)
            ]
            area = next(filter(None, map(driver.play.map.area_of, names)), area)
        return (random.randrange(area.left, area.right), random.randrange(area.top, area.bottom))

    def safe(key):
        return key != "test" and not any(word in key for word in LEAVING)

    kind, at = random.random(), point()
    # Left alone, the noise would spend nearly all its time in dialogs and the history.
    astray = (
        driver.top is not driver.table
        or driver.play.session.past is not None
        or driver.table.map_area.ruler is not None
    )
    impatience = 0.6 if isinstance(driver.top, ReferenceDialog) else 0.3
    if (
        not safe(getattr(canvas.spot_at(at), "key", ""))
        or not safe(canvas.focus)
        or (astray and random.random() < impatience)
    ):
        driver.key(pygame.K_ESCAPE)
    elif kind < 0.1 and not astray:
        for key in (pygame.K_n, pygame.K_t, pygame.K_RETURN):
            driver.key(key)
        return 3
    elif kind < 0.5:
        driver.click_at(at, random.choice((1, 1, 1, 1, 3)), double=kind < 0.15)
    elif kind < 0.58:
        _drag(driver, at, point())
    elif kind < 0.6:
        with driver.shift():
            _drag(driver, at, point())
    elif kind < 0.62:
        driver.wheel(at, random.choice((-3, -1, 1, 2)))
        return 0
    elif kind < 0.66:
        driver.hover(at)
        return 0
    elif kind < 0.664:
        driver.app.window.size = random.choice(SIZES)
        driver.send(pygame.Event(pygame.WINDOWSIZECHANGED))
    else:
        key = random.choice(KEYS)
        driver.key(key, random.choice((0, 0, 0, pygame.KMOD_LSHIFT)), chr(key) if 32 <= key < 127 else "")
    return 1


def _drag(driver, start, end):
    driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1), pygame.Event(pygame.MOUSEMOTION, pos=end))
    driver.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1))


def some_way_in(game_id, seed):
    """A game of any of its scenarios, at any point of its first turns."""
    random = Random(seed)
    game = support.start(game_id, random.choice(support.box(game_id).ruleset.scenarios), seed=seed)
    bot = RandomBot(seed)
    for _ in range(random.randrange(300)):
        if game.seat:
            game.act(bot.choose(game.glance(game.seat)))
    return game


def main(name, events, first_seed=0):
    taken = failures = 0
    for seed in range(first_seed, first_seed + events // EVENTS_A_TABLE):
        try:
            with one_whole_frame_in(100):
                taken += rampage(some_way_in(name, seed), EVENTS_A_TABLE, seed)
        except Exception:
            failures += 1
            print(f"Seed {seed}: {traceback.format_exc()}", flush=True)
    print(f"{name}: {events:,} random events took {taken:,} actions, with {failures} crashes or stuck screens")
    return bool(failures)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXSIDE_HOME"] = folder
        sys.exit(main(sys.argv[1], *map(int, sys.argv[2:])))
