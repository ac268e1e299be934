"""How long the window takes to draw and to answer: `python -m tests.benchmarks.window [GAME...] [--wall]`."""

import argparse
import math
import os
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager

import pygame

from game.bots.random_bot import RandomBot
from game.files.finding import shipped_games
from game.files.settings import Settings
from game.ui.app import FRAME_MS, App, open_window
from game.ui.map.globe import is_planet
from game.ui.memory import change_of_scene, tidy_up
from game.ui.screens.load import sit_down
from game.ui.table.picker import Order
from game.ui.table.play import MAP

SIZE = (1920, 1080)
FRAMES = 150
ACTIONS = 150
LEAST_CLICKS = 20
PAN_SPEED = 15
"""Pixels a frame."""
NOTCHES = (4, -3, -4, 5, -2)
"""Turns of the wheel, each followed by a rest until the map is sharp."""
COLUMNS = ("Panning", "Zooming", "Spinning the globe", "Click to lit targets", "Action to next prompt")
WITH_WORK_BETWEEN = COLUMNS[:3]
"""These count the painting that follows a frame too. An answer is timed until it shows."""


def fullest_game(name):
    """The scenario with the most seats and then the most counters on the table, in its second turn."""
    from tests import support  # It brings pytest, which must not count in the memory of play.

    games = []
    for scenario in support.box(name).ruleset.scenarios:
        game, bot = support.start(name, scenario), RandomBot(1)
        while game.seat and game.state.turn < 2:
            game.act(bot.choose(game.glance(game.seat)))
        game.solo = True
        games.append(game)
    return max(
        games,
        key=lambda game: (bool(game.seat), len(game.setup.seats), sum(bool(p.at) for p in game.state.pieces.values())),
    )


class Player:
    """Works the table as a hand would, at 60 frames a second by the window's clock, and times each frame."""

    def __init__(self, game, app, clock=time.thread_time):
        sit_down(app, game)
        self.game, self.app, self.table = game, app, app.layers[0]
        self.clock, self.times, self.ticks = clock, defaultdict(list), 0
        app._changed = True

    @contextmanager
    def playing(self):
        real, pygame.time.get_ticks = pygame.time.get_ticks, lambda: self.ticks
        try:
            self.frame(None)
            self.rest(None)
            change_of_scene()
            yield self
        finally:
            pygame.time.get_ticks = real

    @contextmanager
    def timed(self, column):
        start = self.clock()
        yield
        self.times[column].append(1000 * (self.clock() - start))

    def frame(self, column, *events, doing=None):
        app = self.app
        self.ticks += FRAME_MS
        with self.timed(column):
            app._began_at = time.perf_counter()
            for event in events:
                app._handle(event)
            if doing:
                doing()
            if events or doing or app._changed or self.table.moving:
                app._present()
            if column in WITH_WORK_BETWEEN:
                app.catch_up()
        if column not in WITH_WORK_BETWEEN:
            app.catch_up()

    def rest(self, column):
        while self.table.behind or self.table.play.map.projection.moving or self.app._changed:
            self.frame(column)
        tidy_up()

    def bare_point(self):
        """The nearest to the view's middle with no counter or card on it. A form that leaves none is hidden."""
        view, canvas = self.table.play.map, self.app.canvas
        area = view.projection.area.inflate(-200, -200)
        grid = [(x, y) for x in range(area.left, area.right, 40) for y in range(area.top, area.bottom, 40)]
        for point in sorted(grid, key=lambda point: math.dist(point, area.center)):
            if (spot := canvas.spot_at(point)) and spot.key == MAP and not view.aim_at(point).counters:
                return point
        self.frame(None, doing=next(spot.click for spot in canvas.spots if spot.key == "hide form"))
        return self.bare_point()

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
        view = self.table.play.map
        if is_planet(view.flat.board):
            self.frame(None, doing=view.toggle_globe)
            self.drag(COLUMNS[2])
            self.frame(None, doing=view.toggle_globe)

    def play(self, actions, seed=2):
        """Each answer is timed with its frame. The autosave's writing goes on in a thread of its own."""
        game, bot, play = self.game, RandomBot(seed), self.table.play
        self.frame(None, pygame.Event(pygame.WINDOWLEAVE))
        for _ in range(actions):
            if not game.seat:
                return
            action = bot.choose(game.glance(game.seat))
            offer = play.picker.menu.offer(action.verb)
            if ready := play.picker.ready:
                thing = wanted if (wanted := (offer.verb.subject, action.subject)) in ready else ready[0]
                self.frame(COLUMNS[3], doing=lambda thing=thing: play.pick(play.picker.choosing(thing[0], thing[1:])))
            order = Order(offer, (action.subject,), action.target)
            self.frame(COLUMNS[4], doing=lambda order=order: play._carry_out(order))
            self.rest(None)


def open_app():
    pygame.display.init()
    return App(Settings(animation=False, sound=False), open_window(SIZE))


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
    game, app = fullest_game(name), open_app()
    opening = game.copy()
    with Player(game, app, clock).playing() as player:
        plain = plain_blits(app.canvas.surface, clock)
        player.look_around()
        player.play(ACTIONS)
    # Where random play ends soon, or seldom chooses on the map, further games make up the clicks.
    for seed in range(3, 9):
        if len(player.times[COLUMNS[3]]) < LEAST_CLICKS:
            again = opening.copy()
            again.solo = True
            with Player(again, app, clock).playing() as further:
                further.times = player.times
                further.play(ACTIONS, seed)
    app.quit()
    app.window.destroy()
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
