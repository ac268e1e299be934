"""Random play beside python-chess's, and the cost of a copy: `python -m tests.benchmarks.rules [GAME [SCENARIO]]`."""

from itertools import count
from random import Random
from statistics import median
from time import process_time

import chess
import click

from game.bots.random_bot import RandomBot
from game.engine import Game
from game.files.catalog import open_box
from game.files.finding import shipped_games
from game.lab.trial import Plan, play

WARM_UP = 0.25
"""The share of the measured time that is played first, on other seeds, to fill the caches."""
SHORTEST_CHESS = 0.02
COPIES = 100


def chess_moves(random):
    """One game, in which each decision lists the legal moves and takes one."""
    board = chess.Board()
    while not board.is_game_over():
        board.push(random.choice(list(board.legal_moves)))
    return len(board.move_stack)


def decisions(setup, seed):
    trial = play(setup, Plan(), seed)
    if trial.fault:
        raise click.ClickException(f"{setup.scenario.id}, seed {seed}: {trial.fault}")
    return trial.taken.total()


def rates(setup, seeds, seconds):
    """Decisions a second, ours and chess's. Whole games of each alternate, so that both meet the same load."""
    random = Random(1)
    ours = our_time = theirs = their_time = 0
    while our_time < seconds:
        began = process_time()
        ours += decisions(setup, next(seeds))
        our_time += process_time() - began
        while their_time < max(our_time / 4, SHORTEST_CHESS):
            began = process_time()
            theirs += chess_moves(random)
            their_time += process_time() - began
    return ours / our_time, theirs / their_time


def copy_seconds(setup):
    """The median over nine states from the middle third of one game."""
    game, bot, states = Game.start(setup, 1), RandomBot(1), []
    game.recording = False
    while game.seat:
        game.act(bot.choose(game.glance(game.seat)))
        states.append(game.state.copy())
    times = []
    for state in (states[len(states) * part // 24] for part in range(8, 17)):
        began = process_time()
        for _ in range(COPIES):
            state.copy()
        times.append((process_time() - began) / COPIES)
    return median(times)


@click.command()
@click.argument("game", required=False)
@click.argument("scenario", required=False)
@click.option("--seconds", default=1.5, show_default=True, help="Of play in each scenario; the last game is finished.")
def main(game, scenario, seconds):
    print("| Game | Scenario | Decisions a second | python-chess | Ratio | Copy, µs |\n|---|---|--:|--:|--:|--:|")
    for box in map(open_box, [game] if game else shipped_games()):
        for name in [scenario] if scenario else box.ruleset.scenarios:
            setup = box.setup(name)
            copy = copy_seconds(setup)
            rates(setup, count(1_000_000), seconds * WARM_UP)
            ours, theirs = rates(setup, count(1), seconds)
            figures = f"{ours:,.0f} | {theirs:,.0f} | {ours / theirs:.2f} | {copy * 1e6:.0f}"
            print(f"| {box.ruleset.id} | {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
