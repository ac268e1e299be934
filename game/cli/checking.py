"""What `check` finds, and how it puts it."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.board import BadInput
from game.cli.terminal import say, warn
from game.engine import counted
from game.files.catalog import open_box
from game.files.finding import all_games
from game.files.plain import Plain
from game.lab.checking import Verdict, check_file


def checked_files(names: Sequence[str], game: str | None) -> list[Verdict]:
    """A file that is missing is bad input, not a fault that the check found."""
    games = all_games()
    paths = [games.get(name.casefold(), Path(name)) for name in names]
    if missing := [f"{path}: There is no such file." for path in paths if not os.access(path, os.F_OK)]:
        raise BadInput("\n".join(missing))
    if game:
        open_box(game)
    return [check_file(path, game) for path in paths]


def plain_verdict(verdict: Verdict) -> Plain:
    problems = [{"file": str(each.file), "line": each.line, "cause": each.cause} for each in verdict.problems]
    return {"file": str(verdict.path), "kind": verdict.kind, "ok": not problems, "problems": problems}


def report_verdicts(verdicts: Sequence[Verdict]) -> None:
    for verdict in verdicts:
        for problem in verdict.problems:
            warn(str(problem))
        count = len(verdict.problems)
        finding = counted(count, "problem") if count else f"a sound {verdict.kind}"
        say([f"{verdict.path}: {finding}"])
