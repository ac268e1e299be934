"""How long the window takes to draw and to answer: `python -m tests.benchmarks.window [GAME...]`."""

import os
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager

import pygame

from game.bots.random_bot import RandomBot
from game.files.catalog import shipped_games
from game.ui.map.globe import is_planet
from game.ui.table.picker import Order
from tests import support
from tests.ui.driver import Driver

SIZE = (1920, 1080)
FRAMES = 200


@contextmanager
def timed(times):
    start = time.thread_time()
    yield
    times.append(1000 * (time.thread_time() - start))


def summary(times):
    return f"{statistics.median(times):.1f} / {statistics.quantiles(times, n=100)[-1]:.1f}" if len(times) > 1 else "–"


def fullest_game(name):
    """The scenario with the most counters on the table, in its second turn."""
    games = []
    for scenario in support.box(name).ruleset.scenarios:
        game, bot = support.start(name, scenario), RandomBot(1)
        while game.seat and game.state.turn < 2:
            game.act(bot.choose(game.glance(game.seat)))
        game.solo = True
        games.append(game)
    return max(games, key=lambda game: (bool(game.seat), sum(bool(piece.at) for piece in game.state.pieces.values())))


def plain_blits():
    screen, ground = pygame.Surface(SIZE), pygame.Surface(SIZE)
    sprite, times = pygame.Surface((48, 48), pygame.SRCALPHA), []
    sprite.fill((200, 100, 50, 250))
    for _ in range(FRAMES):
        with timed(times):
            screen.blit(ground, (0, 0))
            screen.blits([(sprite, (index * 37 % 1800, index * 53 % 1000)) for index in range(300)])
    return times


def frames(driver, before_each):
    times, surface = [], driver.app.canvas.surface
    for frame in range(FRAMES):
        with timed(times):
            before_each(frame)
            driver.app.draw(surface)
    return times


def answers(driver, game):
    """From a click on a counter to its lit targets, and from an action to the next prompt; each with its frame."""
    lit, acted, bot, play = [], [], RandomBot(2), driver.play
    while game.seat and len(acted) < FRAMES:
        action = bot.choose(game.glance(game.seat))
        offer = play.picker.menu.offer(action.verb)
        if (thing := (offer.verb.subject, action.subject)) in play.picker.ready:
            with timed(lit):
                play.pick(play.picker.choosing(thing[0], [thing[1]]))
                driver.app.draw(driver.app.canvas.surface)
        with timed(acted):
            play._carry_out(Order(offer, (action.subject,), action.target))
            driver.app.draw(driver.app.canvas.surface)
    return lit, acted


def measure(name):
    game = fullest_game(name)
    with Driver(game, SIZE) as driver:
        view = driver.play.map

        def pan(frame):
            view.projection.pan((14 if frame // 50 % 2 else -14, 5 if frame // 25 % 2 else -5))

        def zoom(frame):
            view.projection.zoom(1.06 if frame // 10 % 2 == 0 else 1 / 1.06, view.projection.area.center)

        columns = [frames(driver, pan), frames(driver, zoom), []]
        if is_planet(game.setup.board):
            view.toggle_globe()
            columns[2] = frames(driver, pan)
            view.toggle_globe()
        pygame.time.wait(200)
        frames(driver, lambda _: None)
        return [f"{name} `{game.setup.scenario.id}`", *map(summary, (*columns, *answers(driver, game)))]


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(f"Milliseconds, median / 99th percentile. A plain blit of a map and 300 sprites: {summary(plain_blits())}\n")
    print("| Scenario | Panning | Zooming | Spinning the globe | Click to lit targets | Action to next prompt |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXSIDE_HOME"] = folder
        for name in sys.argv[1:] or shipped_games():
            print(f"| {' | '.join(measure(name))} |", flush=True)


if __name__ == "__main__":
    main()
