"""Whether the lab's memory stays flat, and what a second core gives: `python -m tests.benchmarks.lab_scaling`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click


def simulate(game, games, jobs, *words):
    """The seconds of play, the seconds in all, and the most memory that any of its processes took, in MB."""
    command = [sys.executable, "-m", "game", "simulate", game, "--games", str(games), "--jobs", str(jobs), "--json"]
    began = time.perf_counter()
    with subprocess.Popen([*command, *map(str, words)], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException("The simulation failed.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return json.loads(output)["seconds"], time.perf_counter() - began, megabytes


@click.command()
@click.argument("game", default="air-eaters")
@click.option("--games", default=200, show_default=True, help="For the speed-up; a tenth and five times it for memory.")
@click.option("--bots", default="standard", show_default=True)
def main(game, games, bots):
    one, two = (simulate(game, games, jobs, "--bots", bots) for jobs in (1, 2))
    print(f"{games} games: {one[0]:.1f} s on one core, {two[0]:.1f} s on two: {one[0] / two[0]:.2f} times as fast")
    print(f"With starting up: {one[1] / two[1]:.2f} times as fast")
    with tempfile.TemporaryDirectory() as folder:
        outputs = ("--report", Path(folder, "report.html"), "--csv", Path(folder, "games.csv"))
        for count in (max(games // 10, 2), games, games * 5):
            seconds, _, megabytes = simulate(game, count, 2, "--bots", bots, *outputs)
            print(f"{count} games with a report and a CSV: {seconds:.1f} s, at most {megabytes:.1f} MB a process")


if __name__ == "__main__":
    main()
