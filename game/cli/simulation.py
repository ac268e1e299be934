"""Runs `simulate`, and puts its figures into words."""

import contextlib
import os
import shlex
import sys
import time
from collections.abc import Iterator

import click

from game.cli.terminal import columns, warn
from game.engine import Setup
from game.files.plain import Plain
from game.lab.batch import play_batch
from game.lab.tally import Tally
from game.lab.trial import Plan

FAULTS_SHOWN = 10
MOST_WINDOWS_JOBS = 61


def run_batch(setup: Setup, plan: Plan, seeds: range, jobs: int | None) -> Plain:
    """Ctrl-C ends it early, with the games so far."""
    jobs = jobs or (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WINDOWS_JOBS)
    tally, began = Tally(setup), time.perf_counter()
    with (
        contextlib.suppress(KeyboardInterrupt),
        contextlib.closing(play_batch(setup, plan, seeds, jobs)) as trials,
        click.progressbar(trials, len(seeds), show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar,
    ):
        for trial in bar:
            tally.add(trial)
    return tally.summary(time.perf_counter() - began)


def summary_lines(summary: Plain) -> Iterator[str]:
    finished, decisions, seconds = summary["finished"], summary["decisions"], summary["seconds"]
    yield (
        f"{summary['game']}, {summary['scenario']}: "
        f"{finished} of {summary['games']} games finished, {summary['faults']} with a fault"
    )
    rows = [["Decisions", f"{decisions:,} in {seconds:.1f} s ({decisions / max(seconds, 1e-4):,.0f} a second)"]]
    if finished:
        shares = {**summary["wins"], "draws": summary["draws"]}
        rows.append(["Wins", ", ".join(f"{who} {count} ({count / finished:.0%})" for who, count in shares.items())])
        rows.append(["Endings", _counts(summary["endings"])])
        for unit, spread in summary["lengths"].items():
            rows.append([f"Length in {unit}", "{least:,} to {most:,}, median {median:,}".format(**spread)])
    rows.append(["Actions", _counts(summary["verbs"])])
    rows.append(["Never taken", ", ".join(summary["unused_verbs"]) or "none"])
    yield from columns(rows)


def warn_of_faults(summary: Plain) -> None:
    for fault in summary["fault_list"][:FAULTS_SHOWN]:
        warn(f"Seed {fault['seed']}: {fault['text']}")
        if fault["save"]:
            words = ["act", fault["save"], fault["action"]] if fault["action"] else ["show", fault["save"]]
            warn(f"  See it with: hexside {shlex.join(words)}")
    if summary["faults"] > FAULTS_SHOWN:
        warn(f"And {summary['faults'] - FAULTS_SHOWN} more.")


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())
