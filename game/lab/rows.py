"""One row of CSV for each game. The rows wait on disk, so that a long batch takes no more memory."""

import csv
import io
import re
from pathlib import Path
from typing import IO

from game.files.disk import write_whole
from game.lab.trial import Trial

COLUMNS = ("seed", "value", "winners", "ending", "turns", "decisions", "fault")


class Rows:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._append(COLUMNS)

    def add(self, trial: Trial, value: str) -> None:
        """`value` is that of whatever is varied."""
        result = None if trial.fault else trial.result
        outcome = (" ".join(result.winners), result.title) if result else ("", "")
        self._append((trial.seed, value, *outcome, trial.turns, trial.taken.total(), trial.fault or ""))

    def write(self, path: Path) -> None:
        """Raises SaveFailed."""
        self._scratch.seek(0)
        write_whole(path, self._scratch)

    def _append(self, cells: tuple[object, ...]) -> None:
        line = io.StringIO()
        csv.writer(line).writerow(_inert(str(cell)) for cell in cells)
        self._scratch.write(line.getvalue().encode(errors="replace"))


def _inert(text: str) -> str:
    """A spreadsheet would run text that begins like a formula."""
    is_number = re.fullmatch(r"[-+]?[0-9]+(\.[0-9]+)?", text)
    return f"'{text}" if re.match(r"\s*[-=+@]|[\t\r]", text) and not is_number else text
