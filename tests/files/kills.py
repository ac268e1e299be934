"""Kills a process that is playing and saving, and sees what it left."""

import itertools
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from game.bots.random_bot import RandomBot
from game.engine import Game
from game.files.autosave import Autosave
from game.files.library import named_save_path
from game.files.saves import read_save, write_save
from tests.support import box

ROOT = Path(__file__).parents[2]


def course(name, seed):
    """Yields one game again and again: at its start, and after each action or undo."""
    game, bot, random = Game.start(box(name).setup(), seed), RandomBot(seed), Random(seed)
    yield game
    while game.seat:
        if game.can_undo and random.random() < 0.1:
            game.undo()
        else:
            game.act(bot.choose(game.glance(game.seat)))
        yield game


def kill_during_play(name, seed, home):
    """Returns how many actions the autosave lost. The named save must open too."""
    random = Random(seed)
    environment = {**os.environ, "HEXSIDE_HOME": str(home), "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-m", __name__, name, str(seed)]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as player:
        told = list(itertools.islice(player.stdout, random.randint(1, 12)))
        time.sleep(random.random() / 50)
        player.kill()
        told += player.stdout.readlines()
    assert told, "the player never started"
    (autosave,), (named,) = (list((home / folder).glob("*.hexside")) for folder in ("autosaves", "saves"))
    states = [game.state.copy() for game in itertools.islice(course(name, seed), len(told) + 1)]
    assert read_save(named).state in states
    return states[::-1].index(read_save(autosave).state)


def _play(name, seed):
    """Like a person, it takes an action no sooner than the disk has taken the one before."""
    steps = course(name, seed)
    game = next(steps)
    autosave = Autosave(game)
    write_save(game, named_save_path("named"))
    autosave.wait()
    for count, _ in enumerate(steps, 1):
        print(count, flush=True)
        autosave.sync()
        if count % 4 == 0:
            autosave.set_thumbnail(Random(count).randbytes(500_000))
            write_save(game, named_save_path("named"))
        autosave.wait()


if __name__ == "__main__":
    _play(sys.argv[1], int(sys.argv[2]))
