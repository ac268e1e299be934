"""The long runs: verified games of every scenario, bot results, kills, reloads, random input and fuzzing."""

import subprocess
import sys
from random import Random

import click

from game.cli.summary import summary_lines, warn_of_faults
from game.cli.terminal import say
from game.files.catalog import open_box
from game.files.finding import shipped_games
from tests.bot_tables import tables, verified_batch

GAMES_A_RUN = {"air-eaters": 500, "cerberus": 200, "sitrep": 200}
USUAL_GAMES_A_RUN = 100
MIXED_GAMES, GAMES_A_MIX = 100, 5
RANDOM_GAMES_A_STANDARD_ONE = 25
PARTS = ("games", "bots", "kills", "reloads", "window", "fuzz")
READERS = ("ruleset", "scenario", "map", "save", "action")


def open_options(box, scenario):
    hidden = box.scenario(scenario)[0].hidden_options
    return {name: option for name, option in box.ruleset.options.items() if name not in hidden}


def all_on(box, scenario):
    """Every flag on, and every choice other than its default."""
    usual, chosen = box.setup(scenario).options, {}
    for name, option in open_options(box, scenario).items():
        if option.type == "flag" and not usual[name]:
            chosen[name] = "true"
        elif option.type == "choice":
            chosen[name] = next((choice for choice in option.choices if choice != usual[name]), usual[name])
    return chosen


def mixed(box, scenario, random):
    chosen = {}
    for name, option in open_options(box, scenario).items():
        if option.type == "flag":
            chosen[name] = random.choice(["true", "false"])
        elif option.type == "choice":
            chosen[name] = random.choice(list(option.choices))
        elif option.type != "number":
            count = random.randint(option.least, min(option.most, len(option.choices)))
            chosen[name] = ",".join(random.sample(list(option.choices), count))
    return chosen


def runs(box, games, random):
    """(scenario, options, bot, number of games). The `bots` part has standard games with the usual options."""
    for scenario in box.ruleset.scenarios:
        yield scenario, {}, "random", games
        if options := all_on(box, scenario):
            yield scenario, options, "random", games
            yield scenario, options, "standard", -(-games // RANDOM_GAMES_A_STANDARD_ONE)
    for _ in range(-(-min(games, MIXED_GAMES) // GAMES_A_MIX)):
        scenario = random.choice(box.ruleset.scenarios)
        if options := mixed(box, scenario, random):
            yield scenario, options, "random", min(games, GAMES_A_MIX)


def soak(game, games, seed, jobs):
    """Returns the number of faults."""
    box, summaries = open_box(game), []
    for scenario, options, bot, count in runs(box, games, Random(seed)):
        summary = verified_batch(box.setup(scenario, options), [bot], range(seed, seed + count), jobs)
        if count == games or summary["faults"]:
            words = "".join(f" --option {name}={value}" for name, value in options.items())
            words += f" --bots {bot} --games {count} --seed {seed} --verify"
            say([f"\nhexside simulate {game} --scenario {scenario}{words}"])
            say(summary_lines(summary))
            warn_of_faults(summary)
        summaries.append(summary)
        seed += count
    played, faults, seconds = (sum(each[key] for each in summaries) for key in ("games", "faults", "seconds"))
    unused = {verb for each in summaries for verb in each["unused_verbs"]}
    unused -= {verb for each in summaries for verb in each["verbs"]}
    say([f"\n== {game}: {played} games, mixed options included, in {seconds:.0f} s, with {faults} faults"])
    say([f"== Never taken: {', '.join(sorted(unused)) or 'none'}"])
    return faults


def run_module(*words):
    """Returns 1 if it found a fault."""
    return int(subprocess.run([sys.executable, "-m", *words], check=False).returncode != 0)


@click.command()
@click.argument("names", metavar="[GAME]...", nargs=-1, type=click.Choice(list(shipped_games())))
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Default: every part, for some four CPU-hours.")
@click.option("--games", type=click.IntRange(1), help="In each run. Default: from 100 to 500, by game.")
@click.option("--seed", default=1, show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Default: one for each core.")
def main(names, only, games, seed, jobs):
    names, parts, faults = names or list(shipped_games()), only or PARTS, 0
    if "games" in parts:
        faults += sum(soak(name, games or GAMES_A_RUN.get(name, USUAL_GAMES_A_RUN), seed, jobs) for name in names)
    if "bots" in parts:
        faults += tables([open_box(name) for name in names], games, seed, jobs)
    if "kills" in parts:
        faults += run_module("tests.files.kills")
    if "reloads" in parts:
        faults += sum(run_module("tests.engine.reloading", name) for name in names)
    if "window" in parts:
        faults += run_module("tests.ui.reach", *names)
        faults += sum(run_module("tests.ui.monkey", name, "100000") for name in names)
    if "fuzz" in parts:
        faults += sum(run_module("tests.fuzz", reader, "--minutes", "10") for reader in READERS)
        faults += run_module("tests.fuzz.figures", *names) + run_module("tests.fuzz.abilities", *names)
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main(prog_name=".ci/soak")
