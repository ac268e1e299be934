"""The game that `play` puts on the table, and the set-ups that `simulate` compares."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path

from game.board import BadInput
from game.bots.roster import HUMAN, seating
from game.cli.arguments import Varied
from game.engine import Game, Setup
from game.files.catalog import open_box
from game.files.finding import all_games
from game.files.records import SUFFIX
from game.files.varying import varied
from game.lab.trial import Plan, replay


def is_save(name: str) -> bool:
    path = Path(name)
    if name.casefold() in all_games() or path.suffix.casefold() in (".yaml", ".yml"):
        return False
    return path.suffix == SUFFIX or os.path.isfile(path)  # noqa: PTH113 (Path.is_file can raise)


def setups(name: str, scenario: str | None, options: Mapping[str, str], vary: Varied | None) -> dict[str, Setup]:
    """One for each value that is varied."""
    box = open_box(name)
    if not vary:
        return {"": box.setup(scenario, options)}
    return {value: varied(box, scenario, options, vary.key, value) for value in vary.values}


def new_game(choices: Mapping[str, Setup], seed: int | None, bots: tuple[str, ...], played_out: bool) -> Game:
    setup, *others = choices.values()
    if others:
        raise BadInput("One game has one value: give --vary KEY=VALUE.")
    if not played_out:
        return Game.start(setup, secrets.randbits(63) if seed is None else seed)
    if seed is None:
        raise BadInput("--replay needs the --seed of the game.")
    if HUMAN in map(str.casefold, bots):
        raise BadInput("--replay needs a bot in every seat.")
    game = replay(setup, Plan(bots) if bots else Plan(), seed)
    game.solo = True
    return game


def take_seats(game: Game, bots: tuple[str, ...], solo: bool) -> Game:
    if bots:
        game.bots = seating(game.setup, bots, people=True)
    game.solo |= solo
    return game
