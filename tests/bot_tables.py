"""How each game's standard bot fares, and how fair each scenario is to it, as Markdown tables."""

import click

from game.cli.simulation import Outputs, run_variants
from game.cli.summary import warn_of_faults
from game.cli.terminal import say
from game.lab.trial import Plan

LOPSIDED = 0.75
"""With two sides; with more, three times an even share."""
FIRST_SCENARIO_GAMES, LATER_GAMES = 200, 12
"""Against the weak bots. Only a game's first scenario has a target to meet."""


def verified_batch(setup, bots, seeds, jobs):
    """Its summary. Ctrl-C ends the whole run."""
    summary = run_variants("", {"": setup}, Plan(tuple(bots), verify=True), seeds, jobs, Outputs())
    if summary["games"] < len(seeds):
        raise click.Abort
    return summary


def tables(boxes, games, seed, jobs):
    """Prints each row as it is found. Returns the number of faults."""
    faults = played = 0

    def batch(setup, bots, seeds):
        nonlocal faults, played
        summary = verified_batch(setup, bots, seeds, jobs)
        warn_of_faults(summary)
        faults += summary["faults"]
        played += summary["games"]
        return summary

    setups = [box.setup(name) for box in boxes if box.rules.strategy for name in box.ruleset.scenarios]
    say(_heading("Game", "Scenario", "Standard beats random", "Standard beats pass"))
    for setup in setups:
        count = games or (FIRST_SCENARIO_GAMES if setup.scenario.id == setup.ruleset.scenarios[0] else LATER_GAMES)
        cells = [_against(setup, other, range(seed, seed + count), batch) for other in ("random", "pass")]
        say([_row(setup.ruleset.title, setup.scenario.title, *cells)])
    say(["", *_heading("Game", "Scenario", "Games", "Wins", "Draws", "Median turns", "Seconds a game", "Lopsided")])
    for setup in setups:
        summary = batch(setup, ["standard"], range(seed, seed + (games or 100)))
        say([_row(setup.ruleset.title, setup.scenario.title, *_balance(setup, summary))])
    say([f"\n== {played} verified games, with {faults} faults"])
    return faults


def _teams(setup):
    teams = {}
    for seat in setup.seats:
        teams.setdefault(setup.ruleset.sides[seat].team or seat, []).append(seat)
    return list(teams.values())


def _against(setup, other, seeds, batch):
    """The standard bot takes each team in turn, for an equal share of the seeds."""
    teams, won, parts = _teams(setup), 0, []
    for index, team in enumerate(teams):
        if share := seeds[index :: len(teams)]:
            wins = batch(setup, ["standard" if seat in team else other for seat in setup.seats], share)["wins"]
            best = max(wins[seat] for seat in team)
            won += best
            parts.append(f"{setup.ruleset.sides[team[0]].title} {best}/{len(share)}")
    return f"{won / len(seeds):.1%} ({', '.join(parts)})"


def _balance(setup, summary):
    finished, teams, sides = max(summary["finished"], 1), len(_teams(setup)), setup.ruleset.sides
    shares = {sides[seat].title: wins / finished for seat, wins in summary["wins"].items()}
    limit = LOPSIDED if teams <= 2 else 3 / teams
    return (
        summary["finished"],
        ", ".join(f"{title} {share:.0%}" for title, share in shares.items()),
        f"{summary['draws'] / finished:.0%}",
        (summary["lengths"]["turns"] or {}).get("median", ""),
        f"{summary['seconds'] / summary['games']:.1f}",
        ", ".join(title for title, share in shares.items() if share > limit) or "no",
    )


def _heading(*titles):
    return [_row(*titles), "|---" * len(titles) + "|"]


def _row(*cells):
    return f"| {' | '.join(map(str, cells))} |"
