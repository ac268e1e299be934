"""Sets each kind of figure in a saved position to an absurd value: `python -m tests.fuzz.figures [GAME...]`.

Random spoiling seldom hits the one count that a rule loops over, so this goes through them all.
"""

import os
import resource
import sys
import tempfile
from collections import Counter, defaultdict
from functools import partial
from random import Random

import click
from msgspec import Struct, ValidationError, structs

from game.bots.random_bot import RandomBot
from game.engine import Game, History
from game.files.finding import shipped_games
from game.files.saves import encode_save, read_save
from tests.fuzz.judging import LONGEST_SECONDS, MOST_MEMORY, cpu_limit, judge
from tests.fuzz.readers import Case, play_on
from tests.support import box

ABSURD = (10**12, -(10**12))
LONGEST_GAME = 700
VERDICTS = ("accepted", "finding", "refused", "guarded")
ENGINES_OWN = {"State.seed", "State.draws", "State.aliases"}


def changed(value, change, kind=""):
    """A copy with `change(kind, figure)` in place of each whole number. A kind is a class and its field."""
    if isinstance(value, Struct):
        name, fields = type(value).__name__, structs.asdict(value).items()
        return structs.replace(value, **{key: changed(each, change, f"{name}.{key}") for key, each in fields})
    if isinstance(value, dict):
        return {key: changed(each, change, kind) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(changed(each, change, kind) for each in value)
    return change(kind, value) if type(value) is int else value


def kinds_in(state):
    found = set()
    changed(state, lambda kind, figure: found.add(kind) or figure)
    return found - ENGINES_OWN


def positions(name, seed):
    """For each kind of figure, the positions of some random games that hold one. Every switch is on."""
    ruleset, found = box(name).ruleset, defaultdict(list)
    options = {key: True for key, option in ruleset.options.items() if option.default is False}
    for scenario in ruleset.scenarios:
        game, bot = Game.start(box(name).setup(scenario, options), seed), RandomBot(seed)
        while game.seat and len(game.history) < LONGEST_GAME:
            state = game.state.copy()
            for kind in kinds_in(state if len(game.history) % 10 == 0 else state.steps):
                found[kind].append((game.setup, state))
            game.act(bot.choose(game.glance(game.seat)))
    return found


def open_and_play(folder, seed):
    play_on(read_save(folder / "it.hexside"), Random(seed))


def case(setup, state, kind, value, seed):
    spoilt = changed(state, lambda its_kind, figure: value if its_kind == kind else figure)
    try:
        saved = encode_save(Game(setup, History(spoilt, ())))
    except (IndexError, ValidationError):  # No save can be written of a phase or a figure that cannot exist.
        return None
    change = f"{setup.scenario.id}, at {type(state.steps[-1]).__name__}: {kind} = {value}"
    return Case(change, {"it.hexside": saved}, partial(open_and_play, seed=seed))


def verdict_apart(name, spoilt, in_full):
    """In a process of its own, since a rule that fills its caches would starve the next case."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return VERDICTS[status] if status in range(len(VERDICTS)) else "finding"
    verdict, what = "finding", "MemoryError"
    try:
        outcome = judge(spoilt, cpu_limit(LONGEST_SECONDS))
        verdict, what = outcome.verdict, f"{outcome.kind} {outcome.details * in_full}"
    finally:
        try:
            if verdict == "finding":
                print(f"{name} {spoilt.change}: {what}", flush=True)
        finally:
            os._exit(VERDICTS.index(verdict))


@click.command()
@click.argument("games", nargs=-1)
@click.option("--seed", default=1, show_default=True)
@click.option("--tries", default=3, show_default=True, help="Positions for each kind of figure.")
@click.option("--kind", "only", help="Try just this kind, such as State.turn, and print each traceback.")
def main(games, seed, tries, only):
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    verdicts = Counter()
    for name in games or shipped_games():
        for kind, found in sorted(positions(name, seed).items()):
            chosen = Random(f"{seed} {kind}").sample(found, min(tries, len(found))) if only in (None, kind) else ()
            for spoilt in filter(None, (case(*each, kind, value, seed) for each in chosen for value in ABSURD)):
                verdicts[verdict_apart(name, spoilt, bool(only))] += 1
    print(f"{verdicts.total():,} saves tried, {verdicts['accepted']:,} played on, {verdicts['finding']} findings")
    sys.exit(1 if verdicts["finding"] else 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXSIDE_HOME"] = home
        main(prog_name="python -m tests.fuzz.figures")
