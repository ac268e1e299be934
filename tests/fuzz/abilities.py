"""Gives each unit type, in turn, every ability and role that its schema allows, and plays on."""

import json
import os
import sys
import tempfile
from collections import Counter
from functools import partial
from random import Random
from typing import Literal, get_args, get_origin

import click

from game.engine import Game
from game.files.catalog import open_box
from game.files.finding import shipped_games
from tests.fuzz.judging import cpu_limit, judge
from tests.fuzz.readers import Case, play_on
from tests.support import box

ROUNDS = 16
"""Of `play_on`."""
SECONDS = 20


def choices(annotation):
    if annotation is bool:
        return [False, True]
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for part in get_args(annotation) for choice in choices(part)]


def changes(name):
    """House rules' `units` sections, each with one switch thrown."""
    for kind, unit in box(name).ruleset.units.items():
        for key, field in type(unit).model_fields.items():
            now = getattr(unit, key)
            for choice in choices(field.annotation):
                value = sorted({*now} ^ {choice}) if isinstance(now, tuple) else choice
                if value != now:
                    yield {kind: {field.alias or key: value}}


def play(scenario, random, folder):
    game = Game.start(open_box(folder).setup(scenario), random.randrange(2**32))
    for _ in range(ROUNDS):
        play_on(game, random)


def case(name, units, seed):
    random = Random(f"{seed} {units}")
    scenario = random.choice(box(name).ruleset.scenarios[-2:])
    text = json.dumps({"extends": name, "units": units}).encode()
    return Case(f"{name} {scenario}: {units}", {"ruleset.yaml": text}, partial(play, scenario, random))


@click.command()
@click.argument("games", nargs=-1)
@click.option("--seed", default=1, show_default=True)
def main(games, seed):
    verdicts = Counter()
    for name in games or shipped_games():
        for units in changes(name):
            outcome = judge(tried := case(name, units, seed), cpu_limit(SECONDS))
            verdicts[outcome.verdict] += 1
            if outcome.verdict == "finding":
                print(f"{outcome.kind} {tried.change}", flush=True)
    print(f"{verdicts.total():,} house rules tried, {verdicts['accepted']:,} played on, {verdicts['finding']} findings")
    sys.exit(1 if verdicts["finding"] else 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXSIDE_HOME"] = home
        main(prog_name="python -m tests.fuzz.abilities")
