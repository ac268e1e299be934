"""Plays the same seeds in processes with different hash seeds: `python -m tests.engine.hashing`."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import click
from msgspec import json

from game.bots.roster import seat_bots
from game.engine import Game
from game.files.catalog import open_box
from game.files.finding import shipped_games

SEED = 1


def digest(setup, bot, turns):
    """Of every action, change and log line."""
    game, bots = Game.start(setup, SEED), seat_bots(setup, [bot], SEED)
    while game.seat and not (turns and game.state.turn > turns):
        game.act(bots[game.seat].choose(game.glance(game.seat)))
    played = json.encode([game.history.start, game.history.entries])
    return f"{len(game.history):,} decisions, {sha256(played).hexdigest()[:12]}"


def digests_under(hash_seed, *words):
    command = [sys.executable, "-m", "tests.engine.hashing", "--here", *words]
    settings = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    return subprocess.check_output(command, cwd=Path(__file__).parents[2], env=settings, text=True).splitlines()


@click.command()
@click.option("--turns", default=0, help="Play only so many turns, and only each game's first scenario.")
@click.option("--here", is_flag=True, help="Print this process's digests, and compare nothing.")
def main(turns, here):
    if not here:
        one, other = (digests_under(hash_seed, f"--turns={turns}") for hash_seed in (1, 2))
        for line, twin in zip(one, other, strict=True):
            print(line, "in both" if line == twin else f"DIFFERS FROM {twin}")
        sys.exit(one != other)
    for box in map(open_box, shipped_games()):
        for name in box.ruleset.scenarios[: 1 if turns else None]:
            setup = box.setup(name)
            for bot in ("random", "standard"):
                print(f"{box.ruleset.id}, {name}, {bot}: {digest(setup, bot, turns)}")


if __name__ == "__main__":
    main()
