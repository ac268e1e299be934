"""Plays the batches of `simulate`, and writes their files."""

import contextlib
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click

from game.board import BadInput
from game.bots.roster import seating
from game.engine import Setup
from game.files.disk import check_writable
from game.files.plain import Plain
from game.lab.batch import play_batch, usable_cores
from game.lab.rows import Rows
from game.lab.tally import Tally
from game.lab.trial import Plan


@dataclass(frozen=True, slots=True)
class Outputs:
    report: Path | None = None
    csv: Path | None = None
    command: Sequence[str] = ()
    """For the report to quote."""


def run_variants(
    key: str, setups: Mapping[str, Setup], plan: Plan, seeds: range, jobs: int | None, outputs: Outputs
) -> Plain:
    """Plays the same seeds under each value of `key`. Ctrl-C ends it early, with the games so far."""
    _refuse_early(setups, plan, outputs)
    plan = replace(plan, observe=outputs.report is not None)
    total, tallies = Tally(next(iter(setups.values()))), {value: Tally(setup) for value, setup in setups.items()}
    seconds = dict.fromkeys(setups, 0.0)
    with contextlib.ExitStack() as stack:
        rows = Rows(stack.enter_context(tempfile.TemporaryFile())) if outputs.csv else None
        games, hidden = len(seeds) * len(setups), not sys.stderr.isatty()
        with (
            contextlib.suppress(KeyboardInterrupt),
            click.progressbar(length=games, label="Playing", show_pos=True, file=sys.stderr, hidden=hidden) as bar,
        ):
            for value, setup in setups.items():
                began = time.perf_counter()
                batch = play_batch(setup, replace(plan, label=value), seeds, jobs or usable_cores())
                with contextlib.closing(batch) as trials:
                    for trial in trials:
                        total.add(trial)
                        tallies[value].add(trial)
                        if rows:
                            rows.add(trial, value)
                        seconds[value] = time.perf_counter() - began
                        bar.update(1)
        if rows and outputs.csv:
            rows.write(outputs.csv)
    if outputs.report:
        from game.lab.report import Variant, write_report

        variants = [Variant(key and f"{key} = {value}", tally) for value, tally in tallies.items()]
        write_report(outputs.report, variants, plan, outputs.command)
    summary = total.summary(sum(seconds.values())) | {"bots": seating(total.setup, plan.bots)}
    if key:
        summary["vary"] = key
        summary["variants"] = [{"value": value, **tally.summary(seconds[value])} for value, tally in tallies.items()]
    return summary


def _refuse_early(setups: Mapping[str, Setup], plan: Plan, outputs: Outputs) -> None:
    """So that a long batch is not played in vain."""
    for setup in setups.values():
        seating(setup, plan.bots)
    paths = [path for path in (outputs.report, outputs.csv) if path]
    for path in paths:
        check_writable(path)
    if len({path.resolve() for path in paths}) < len(paths):
        raise BadInput("The report and the CSV each need a file of their own.")
