"""Kills processes that are playing and saving, and sees what they left: `python -m tests.files.kills`."""

import ctypes
import itertools
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import click

from game.bots.random_bot import RandomBot
from game.files import autosave, disk, saves
from game.files.finding import shipped_games
from game.files.library import named_save_path
from game.files.saves import encode_setup, read_save, write_save
from tests.support import start

WRITES = ("appending to the autosave", "rewriting the autosave", "writing a named save")
MOST_ACTIONS = 40


class Progress(ctypes.Structure):
    """In memory that the player shares, so that it is exact at the moment of death."""

    _fields_ = (("actions", ctypes.c_int), ("over", ctypes.c_bool), ("writing", ctypes.c_bool * len(WRITES)))


class Kill(NamedTuple):
    lost: int
    """Actions that the autosave lacks."""
    during: list[str]
    left_half_a_file: bool


def course(name, seed):
    """Yields one game again and again: at its start, and after each action or undo."""
    game, bot, random = start(name, seed=seed), RandomBot(seed), Random(seed)
    yield game
    while game.seat:
        if game.can_undo and random.random() < 0.1:
            game.undo()
        else:
            game.act(bot.choose(game.glance(game.seat)))
        yield game


def kill(name, seed, home):
    """The player is forked, to spare it the start-up. The named save must open too."""
    random, forking = Random(seed), multiprocessing.get_context("fork")
    progress, wanted = forking.RawValue(Progress), random.randint(1, MOST_ACTIONS)
    encode_setup(start(name).setup)
    player = forking.Process(target=_play, args=(name, seed, home, progress))
    player.start()
    while progress.actions < wanted and not progress.over and player.is_alive():
        time.sleep(0.001)
    time.sleep(random.random() / 50)
    player.kill()
    player.join()
    assert player.exitcode < 0, "the player ended by itself"

    (automatic,), (named,) = (list((home / folder).glob("*.hexside")) for folder in ("autosaves", "saves"))
    moments = [_moment(game) for game in itertools.islice(course(name, seed), progress.actions + 1)]
    assert _moment(read_save(named)) in moments
    during = [what for what, flag in zip(WRITES, progress.writing, strict=True) if flag]
    half = any(home.glob(f"*/.*{disk.UNFINISHED}")) or not automatic.read_bytes().endswith(b"\n")
    return Kill(moments[::-1].index(_moment(read_save(automatic))), during, half)


def kill_during_play(name, seed, home):
    return kill(name, seed, home).lost


def _moment(game):
    return game.state.copy(), [entry.action for entry in game.history.entries]


def _play(name, seed, home, progress):
    """Like a person, it takes an action no sooner than the disk has taken the one before."""

    def flagged(write, index):
        def flagging(*arguments):
            progress.writing[index] = True
            write(*arguments)
            progress.writing[index] = False

        return flagging

    os.environ["HEXSIDE_HOME"] = str(home)
    for index, (module, write) in enumerate(((disk, "append"), (disk, "write_whole"), (saves, "write_whole"))):
        setattr(module, write, flagged(getattr(module, write), index))
    autosave.SLACK = 0  # So that the file is often written afresh.
    steps = course(name, seed)
    game = next(steps)
    keeper = autosave.Autosave(game)
    write_save(game, named_save_path("named"))
    keeper.wait()
    for _ in steps:
        progress.actions += 1
        keeper.sync()
        if progress.actions % 4 == 0:
            keeper.set_thumbnail(Random(progress.actions).randbytes(200_000))
            write_save(game, named_save_path("named"))
        keeper.wait()
    progress.over = True
    time.sleep(60)


@click.command()
@click.option("--kills", default=200, show_default=True, help="Shared among the games.")
@click.option("--seed", default=1, show_default=True)
def main(kills, seed):
    results = []
    for number, name in zip(range(kills), itertools.cycle(shipped_games())):
        with tempfile.TemporaryDirectory() as home:
            results.append(kill(name, seed + number, Path(home)))
    for lost, count in sorted(Counter(each.lost for each in results).items()):
        print(f"{count} of {kills} kills lost {lost} action{'s' * (lost != 1)}")
    for what, count in Counter(what for each in results for what in each.during or ["not writing"]).most_common():
        print(f"{count} fell while {what}")
    print(f"{sum(each.left_half_a_file for each in results)} left a temporary file or a torn last line")
    sys.exit(1 if any(each.lost > 1 for each in results) else 0)


if __name__ == "__main__":
    main()
