"""Saves and reopens whole games at every decision: `python -m tests.engine.reloading [GAME [SCENARIO]]`."""

import click
from msgspec import json

from game.bots.roster import seat_bots
from game.engine import Game
from game.files.catalog import open_box
from game.files.finding import shipped_games
from game.files.saves import decode_save, encode_save
from game.lab.trial import Plan, replay


def check_reloading(setup, bots, seed, is_reloaded=lambda decision, decisions: True):
    """The same bots play one game straight through, and again from reopened saves. Returns the number of reloads."""
    unbroken = replay(setup, Plan(bots), seed)
    game, players, reloads = Game.start(setup, seed), seat_bots(setup, bots, seed), 0
    for number, entry in enumerate(unbroken.history.entries):
        if is_reloaded(number, len(unbroken.history)):
            game, reloads = decode_save(encode_save(game)), reloads + 1
        game.act(players[game.seat].choose(game.glance(game.seat)))
        assert game.history.entries[-1] == entry, f"decision {number}, '{entry.action}', goes otherwise after a reload"
    assert game.result and json.encode(game.state) == json.encode(unbroken.state), "the game ends otherwise"
    return reloads


@click.command()
@click.argument("game", required=False)
@click.argument("scenario", required=False)
@click.option("--bots", default="random", show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(game, scenario, bots, seed):
    for box in map(open_box, [game] if game else shipped_games()):
        for name in [scenario] if scenario else box.ruleset.scenarios:
            reloads = check_reloading(box.setup(name), tuple(bots.split(",")), seed)
            print(f"{box.ruleset.id}, {name}: the same game, with {reloads:,} reloads", flush=True)


if __name__ == "__main__":
    main()
