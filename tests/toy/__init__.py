"""A tiny game for testing all that is not a game. `installed/` registers it as a third party's package would."""

from pathlib import Path

from game.bots.random_bot import RandomBot
from tests import support

FOLDER = Path(__file__).parent
TOY = str(FOLDER / "ruleset.yaml")


def start(scenario=None, **options):
    """Red's soldier-1 and soldier-2 are in 0101 and 0102; Blue's soldier-3 and soldier-4 in 0301 and 0302."""
    return support.start(TOY, scenario, **options)


def play(game, count, seed=0):
    """Takes so many random actions, or fewer if the game ends."""
    bot = RandomBot(seed)
    for _ in range(count):
        if game.seat:
            game.act(bot.choose(game.glance(game.seat)))
    return game
