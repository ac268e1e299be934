"""How long the window takes to draw and to answer: `python -m tests.benchmarks.window [GAME...] [--wall]`."""

import argparse
import math
import os
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from unittest import mock

import pygame

from game.bots.random_bot import RandomBot
from game.files.catalog import shipped_games
from game.ui.app import FRAME_MS
from game.ui.map.globe import is_planet
from game.ui.memory import change_of_scene
from game.ui.table.picker import Order
from game.ui.table.play import MAP
from tests import support
from tests.ui.driver import Driver

SIZE = (1920, 1080)
FRAMES = 200
PAN_SPEED = 15
"""Pixels a frame."""
NOTCHES = (4, -3, -4, 5, -2)
"""Turns of the wheel, each followed by a rest until the map is sharp."""
COLUMNS = ("Panning", "Zooming", "Spinning the globe", "Click to lit targets", "Action to next prompt")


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


class Player:
    """Works the table as a hand would, at 60 frames a second by the window's clock, and times each frame."""

    def __init__(self, driver, clock=time.thread_time):
        self.driver, self.clock, self.times, self.ticks = driver, clock, defaultdict(list), 0

    @contextmanager
    def playing(self):
        change_of_scene()
        with mock.patch("pygame.time.get_ticks", lambda: self.ticks):
            yield self

    @contextmanager
    def timed(self, column):
        start = self.clock()
        yield
        self.times[column].append(1000 * (self.clock() - start))

    def frame(self, column, *events, doing=None):
        app = self.driver.app
        self.ticks += FRAME_MS
        with self.timed(column):
            for event in events:
                app._handle(event)
            if doing:
                doing()
            app.draw(app.canvas.surface)

    def rest(self, column):
        while self.driver.play.map.projection.moving or self.driver.app.canvas.stale:
            self.frame(column)

    def bare_point(self):
        """The nearest to the view's middle with no counter or card on it."""
        view, canvas = self.driver.play.map, self.driver.app.canvas
        area = view.projection.area.inflate(-200, -200)
        grid = [(x, y) for x in range(area.left, area.right, 40) for y in range(area.top, area.bottom, 40)]
        grid.sort(key=lambda point: math.dist(point, area.center))
        return next(point for point in grid if canvas.spot_at(point).key == MAP and not view.aim_at(point).counters)

    def drag(self, column):
        """Strokes that go east twice as often as any other way, so that new ground keeps coming into view."""
        for stroke in range(FRAMES // 25):
            at, heading = pygame.Vector2(self.bare_point()), (180, 150, 300, 200, 60, 170, 0, 250)[stroke % 8]
            self.frame(column, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(at), button=1))
            for _ in range(23):
                at += pygame.Vector2(PAN_SPEED, 0).rotate(heading)
                self.frame(column, pygame.Event(pygame.MOUSEMOTION, pos=tuple(at)))
            self.frame(column, pygame.Event(pygame.MOUSEBUTTONUP, pos=tuple(at), button=1))
        self.rest(column)

    def zoom(self, column):
        for notches in NOTCHES:
            self.frame(column, pygame.Event(pygame.MOUSEMOTION, pos=self.bare_point()))
            for _ in range(abs(notches)):
                self.frame(column, pygame.Event(pygame.MOUSEWHEEL, y=math.copysign(1, notches)))
                self.frame(column)
            self.rest(column)

    def look_around(self):
        self.drag(COLUMNS[0])
        self.zoom(COLUMNS[1])
        view = self.driver.play.map
        if is_planet(view.flat.board):
            self.frame(None, doing=view.toggle_globe)
            self.drag(COLUMNS[2])
            self.frame(None, doing=view.toggle_globe)

    def play(self, game, actions):
        """Each answer is timed with its frame. The autosave's writing goes on in a thread of its own."""
        bot, play = RandomBot(2), self.driver.play
        self.frame(None, pygame.Event(pygame.WINDOWLEAVE))
        for _ in range(actions):
            if not game.seat:
                return
            action = bot.choose(game.glance(game.seat))
            offer = play.picker.menu.offer(action.verb)
            if (thing := (offer.verb.subject, action.subject)) in play.picker.ready:
                self.frame(COLUMNS[3], doing=lambda thing=thing: play.pick(play.picker.choosing(thing[0], thing[1:])))
            order = Order(offer, (action.subject,), action.target)
            self.frame(COLUMNS[4], doing=lambda order=order: play._carry_out(order))
            self.rest(None)


def plain_blits(screen, clock):
    """The reference: a cached map and 300 sprites."""
    ground, sprite, times = screen.copy(), pygame.Surface((48, 48), pygame.SRCALPHA), []
    sprite.fill((200, 100, 50, 250))
    for _ in range(40):
        start = clock()
        screen.blit(ground, (0, 0))
        screen.blits([(sprite, (index * 37 % 1800, index * 53 % 1000)) for index in range(300)])
        times.append(1000 * (clock() - start))
    return statistics.median(times)


def summary(times):
    if len(times) < 2:
        return "–"
    return f"{statistics.median(times):.1f} / {statistics.quantiles(times, n=100, method='inclusive')[-1]:.1f}"


def measure(name, clock=time.thread_time):
    game = fullest_game(name)
    with Driver(game, SIZE) as driver, Player(driver, clock).playing() as player:
        plain = plain_blits(driver.app.canvas.surface, clock)
        player.look_around()
        player.play(game, FRAMES)
    ratio = statistics.median(player.times[COLUMNS[0]]) / plain
    return [f"{name} `{game.setup.scenario.id}`", f"{plain:.1f}", f"{ratio:.1f}×"] + [
        summary(player.times[column]) for column in COLUMNS
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(shipped_games()))
    parser.add_argument("--wall", action="store_true", help="time by the clock, not by the window thread's CPU")
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(f"Milliseconds of {'wall' if arguments.wall else 'CPU'} time at 1920×1080, median / 99th percentile.\n")
    print(f"| Scenario | Plain blit | Panning over plain blit | {' | '.join(COLUMNS)} |\n{'|---' * 8}|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXSIDE_HOME"] = folder
        for name in arguments.games:
            print(
                f"| {' | '.join(measure(name, time.perf_counter if arguments.wall else time.thread_time))} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
