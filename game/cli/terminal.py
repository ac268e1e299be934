"""All that the commands print goes through here, so that no text from a file can drive the terminal."""

import io
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence

FAULT = 1
BAD_INPUT = 2
INTERRUPTED = 130

WIDTH = 100
"""Where long lines are wrapped."""

# Control characters but for tab and newline, and the marks that reverse the direction of writing.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(lines: Iterable[str]) -> None:
    print(_harmless("\n".join(lines)), flush=True)


def say_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def warn(text: str) -> None:
    print(_harmless(text), file=sys.stderr, flush=True)


def columns(rows: Iterable[Sequence[str]], indent: str = "  ") -> Iterator[str]:
    """Lines the rows up. The last cell of a row runs on as far as it likes."""
    table = list(rows)
    widths: dict[int, int] = {}
    for row in table:
        for index, cell in enumerate(row[:-1]):
            widths[index] = max(widths.get(index, 0), len(cell))
    for row in table:
        yield (indent + "  ".join(cell.ljust(widths.get(index, 0)) for index, cell in enumerate(row))).rstrip()


def _harmless(text: str) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)
