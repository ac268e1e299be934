"""How every reader reports a file it cannot use. It lives in the lowest layer so that all can raise it."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Problem:
    file: Path | str
    line: int | None
    cause: str

    def __str__(self) -> str:
        where = f"{self.file}, line {self.line}" if self.line else str(self.file)
        return f"{where}: {self.cause}"


class BadInput(Exception):
    """Input that cannot be used. The message is complete and fit to show to a player."""


class BadFile(BadInput):
    """Everything found wrong in some files, one problem a line."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence, with a space before it, that names the nearest known word; or nothing."""
    nearest = difflib.get_close_matches(word, list(known), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
