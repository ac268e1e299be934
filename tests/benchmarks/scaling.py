"""Ten times the cells, counters or history, and opening a long game: `python -m tests.benchmarks.scaling`."""

import gc
import os
import sys
import tempfile
import tracemalloc
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median
from time import process_time

import click

from game.board import Board
from game.board.tiled import read_map
from game.engine import Game
from game.files.autosave import Autosave
from game.files.catalog import open_box
from game.files.saves import decode_save, decode_setup, encode_save, read_save, write_save
from game.lab.trial import Plan, replay
from tests import toy
from tests.board.drawing import tmx

SMALL_MAPS, LARGE_MAPS = ((20, 20), (20, 24), (20, 30)), ((50, 80), (60, 80), (75, 80))
"""Three of each, because a dict grows by doubling: one pair of sizes would show 8 or 16 times, by luck."""
FIELD = (30, 40)
COUNTERS = 100
ACTIONS = 1_000
LINEAR, CONSTANT = 12, 1.1
"""The most that a ratio may be. A tenth is allowed for noise in what should not grow at all."""
ROUNDS = 7
SHORTEST_ROUND = 0.03
SMALLEST_RESULT = 20_000
"""Bytes. What is kept of work is not compared below this."""
LOG_LINES = 50
LONG_GAMES = (("cerberus", "extended"), ("supremacy", "full"))


class Field:
    """A game of toy soldiers with hidden ranks, and each piece of work that is timed on it."""

    def __init__(self, folder, size, counters, actions):
        self.map = folder / f"{size[0]}x{size[1]}.tmx"
        self.map.write_text(tmx(width=size[0], height=size[1]))
        self.data = read_map(self.map)
        places = [cell.id for cell in self.data.cells if cell.id != "0101"]
        red, blue = ["0102", *places[-counters // 2 : -1]], places[-counters - 1 : -counters // 2 - 1]
        self.scenario = folder / f"{self.map.stem}-{counters}.yaml"
        self.scenario.write_text(
            f"{{id: field, title: Field, map: {self.map.name}, seats: [red, blue], turn_limit: 100000,"
            f" options: {{fog: true}}, soldiers: {{red: {red}, blue: {blue}}}}}"
        )
        self.game = Game.start(open_box(toy.TOY).setup(self.scenario), 1)
        self._script = cycle(["march soldier-1 0101", "end", "end", "march soldier-1 0102", "end", "end"])
        self.game.act(*islice(self._script, actions))
        self.saved = encode_save(self.game)
        self._playing = self.game.copy()
        self.autosave = Autosave(self._playing)

    def read_the_map(self):
        return read_map(self.map)

    def build_the_board(self):
        board = Board(self.data)
        return board, board.distances("0101")

    def lay_out_the_scenario(self):
        return Game.start(self.game.setup, 1)

    def build_a_view(self):
        return shown(self.game)

    def six_actions_with_view_and_autosave(self):
        """A whole round of the script, so that every timing covers the same actions."""
        for action in islice(self._script, 6):
            self._playing.act(action)
            shown(self._playing)
            self.autosave.sync()
            self.autosave.wait()

    def look_back(self):
        return self.game.view("red", after=100).counters

    def save(self):
        self.game.setup.memo.clear()
        return encode_save(self.game)

    def open(self):
        decode_setup.cache_clear()
        return decode_save(self.saved)


def shown(game):
    """What the window asks of a view."""
    view = game.view()
    subjects = [offer.subjects() for offer in view.offers()]
    log = list(islice(view.newest_events(), LOG_LINES))
    return view.prompt, view.counters, view.tracks, view.panels, view.overlays, len(view.stops), subjects, log


def seconds(work, at_least=SHORTEST_ROUND):
    gc.collect()
    began, runs = process_time(), 0
    while (spent := process_time() - began) < at_least or not runs:
        work()
        runs += 1
    return spent / runs


def memory(work):
    """Bytes still held with its result, and at the peak."""
    gc.collect()
    tracemalloc.start()
    result = work()
    gc.collect()
    held_and_peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return held_and_peak


def on_each(fields, work):
    return lambda: [getattr(field, work)() for field in fields]


def compare(what, small, large, limits):
    """The two take turns of like length, to meet the same load. Of the memory's two ratios the worse is given."""
    for work, limit in limits.items():
        pair = (on_each(small, work), on_each(large, work))
        length = max(SHORTEST_ROUND, 0.8 * seconds(pair[1]) / len(large))
        # One map at a time, as in play: going round three large ones would time the processor's cache.
        rounds = [
            [mean(seconds(getattr(field, work), length) for field in fields) for fields in (small, large)]
            for _ in range(ROUNDS)
        ]
        before, after = map(median, zip(*rounds, strict=True))
        (held, peak), (more_held, higher_peak) = map(memory, pair)
        growth = max(higher_peak / peak, more_held / held if held > SMALLEST_RESULT else 0)
        verdict = "yes" if after / before <= limit and growth <= LINEAR else "NO"
        figures = f"{before * 1000:.2f} | {after * 1000:.2f} | {after / before:.2f} | {growth:.1f}"
        print(f"| {what} | {work.replace('_', ' ')} | {figures} | {verdict} |", flush=True)


def ten_times(folder):
    def cells(factor):
        return [Field(folder, size, 10, 0) for size in (SMALL_MAPS if factor == 1 else LARGE_MAPS)]

    def counters(factor):
        return [Field(folder, FIELD, COUNTERS * factor, 0)]

    def history(factor):
        return [Field(folder, SMALL_MAPS[0], 10, ACTIONS * factor)]

    print("| Ten times the | Work | ms | ms at ten times | Time ratio | Memory ratio | Met |")
    print("|---|---|--:|--:|--:|--:|---|")
    usual = dict.fromkeys(("build_a_view", "six_actions_with_view_and_autosave", "save", "open"), LINEAR)
    steady = dict.fromkeys(("build_a_view", "six_actions_with_view_and_autosave", "look_back"), CONSTANT)
    for what, fields, limits in (
        ("cells, from 400 to 600", cells, {"read_the_map": LINEAR, "build_the_board": LINEAR, **usual}),
        (f"counters, from {COUNTERS}", counters, {"lay_out_the_scenario": LINEAR, **usual}),
        (f"history, from {ACTIONS:,}", history, usual | steady),
    ):
        small, large = fields(1), fields(10)
        compare(what, small, large, limits)
        for field in (*small, *large):
            field.autosave.close()


def long_games(folder):
    print("\n| A whole game of standard bots | Actions | MB | Seconds to open and view |\n|---|--:|--:|--:|")
    for name, scenario in LONG_GAMES:
        game, path = replay(open_box(name).setup(scenario), Plan(("standard",)), 1), folder / "long.hexside"
        write_save(game, path)
        decode_setup.cache_clear()
        began = process_time()
        shown(read_save(path))
        figures = f"{len(game.history):,} | {path.stat().st_size / 2**20:.1f} | {process_time() - began:.2f}"
        print(f"| {name}, {scenario} | {figures} |", flush=True)


@click.command()
@click.argument("part", type=click.Choice(["ten-times", "long-games"]), required=False)
def main(part):
    sys.path.append(str(toy.FOLDER / "installed"))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXSIDE_HOME"] = folder
        if part != "long-games":
            ten_times(Path(folder))
        if part != "ten-times":
            long_games(Path(folder))


if __name__ == "__main__":
    main()
