import itertools
import os
import resource
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from tests.fuzz.judging import LONGEST_SECONDS, MOST_MEMORY, cpu_limit, judge, write_files
from tests.fuzz.readers import READERS, make_case


@click.command()
@click.argument("reader", type=click.Choice(list(READERS)))
@click.option("--minutes", default=1.0, show_default=True, help="Of CPU time.")
@click.option("--seed", default=1, show_default=True)
@click.option("--only", type=int, multiple=True, help="Try just the input with this number, and print what happens.")
@click.option("--findings", type=click.Path(path_type=Path), default=Path(tempfile.gettempdir(), "fuzz-findings"))
def main(reader, minutes, seed, only, findings):
    """A finding is anything but success or a clean refusal within 2 s of CPU. The first of each kind is kept."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    verdicts, kinds = Counter(), Counter()

    def tell():
        print(
            f"{reader}, seed {seed}, {time.process_time() / 60:.1f} CPU minutes: {verdicts.total():,} inputs tried, "
            f"{verdicts['accepted']:,} accepted, {verdicts['refused'] + verdicts['guarded']:,} refused "
            f"({verdicts['guarded']:,} of them by the last-resort guard), {verdicts['finding']:,} findings "
            f"of {sum(verdict == 'finding' for verdict, _ in kinds)} kinds",
            flush=True,
        )

    told = 0
    for number in only or itertools.takewhile(lambda _: time.process_time() < minutes * 60, itertools.count()):
        case = make_case(reader, seed, number)
        outcome = judge(case, cpu_limit(LONGEST_SECONDS))
        verdicts[outcome.verdict] += 1
        if outcome.kind:
            kinds[outcome.verdict, outcome.kind] += 1
        if only:
            print(f"{number} {outcome.verdict}: {case.change}\n{outcome.details}")
        elif kinds[outcome.verdict, outcome.kind] == 1:
            print(f"{outcome.verdict} {number} {outcome.kind}: {case.change[:300]}", flush=True)
            if outcome.verdict == "finding":
                (folder := findings / f"{reader}-{outcome.kind}").mkdir(parents=True, exist_ok=True)
                write_files(case, folder)
                again = f"python -m tests.fuzz {reader} --seed {seed} --only {number}"
                (folder / "finding.txt").write_text(f"{again}\n{case.change}\n\n{outcome.details}", "utf-8")
        if time.process_time() // 60 > told:
            told += 1
            tell()
    tell()
    sys.exit(1 if verdicts["finding"] else 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXSIDE_HOME"] = home
        os.environ.pop("HEXSIDE_DEBUG", None)
        main(prog_name="python -m tests.fuzz")
