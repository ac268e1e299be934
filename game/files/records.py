"""The outer form of a save: lines of `kind JSON checksum`, each checksum covering the whole file before it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from io import BytesIO
from itertools import islice
from pathlib import Path
from zlib import crc32

from msgspec import MsgspecError, Struct, json
from pydantic import ValidationError

from game.board import BadFile, BadInput, Problem
from game.files import migrations
from game.files.disk import read_whole

SUFFIX = ".hexside"
MAGIC = b"hexside-save"
LARGEST_SAVE = 64 * 2**20
MOST_LINES = 400_000
"""No autosave within the size limit has as many."""

_CHECKSUM = len(b"00000000")

Record = tuple[bytes, bytes]
"""A line's kind and its JSON."""


class Header(Struct, frozen=True):
    """The first line. Every format must keep `format` and `app`, so that any version can name any other."""

    format: int
    app: str
    growing: bool = False
    """Changes may follow the `end` line, and the last of them may be torn."""


@cache
def app_version() -> str:
    return version("hexside")


def header(growing: bool) -> Record:
    return MAGIC, json.encode(Header(migrations.present_format(), app_version(), growing))


def chain(records: Iterable[Record], checksum: int = 0) -> tuple[bytes, int]:
    """The records as lines that follow bytes with this checksum, and the checksum to carry on from."""
    pieces = []
    for kind, value in records:
        body = b"%b %b " % (kind, value)
        checksum = crc32(body, checksum)
        ending = b"%08x\n" % checksum
        checksum = crc32(ending, checksum)
        pieces += [body, ending]
    return b"".join(pieces), checksum


def read_records(path: Path) -> list[Record]:
    return unchain(read_whole(path, LARGEST_SAVE), path)


def unchain(data: bytes, name: Path | str) -> list[Record]:
    """Every record after the header, checked and in the present format."""
    first = _header_of(data, name)
    length = finished_length(data) if first.growing else len(data)
    if not data.endswith(b"\n", 0, length):
        raise _cut_off(name)
    if data.count(b"\n") > MOST_LINES:
        raise BadFile(Problem(name, None, f"The save has more lines than the limit of {MOST_LINES:,}."))
    summed = length - _CHECKSUM - 1
    if data[summed : length - 1] != b"%08x" % crc32(memoryview(data)[:summed]):
        cause = "The save is damaged or was altered: its checksum does not match."
        raise BadFile(Problem(name, _first_bad_line(data), cause))
    lines = islice(BytesIO(data), 1, data.count(b"\n", 0, length))
    records = [(kind, value) for kind, _, value in (line[: -_CHECKSUM - 2].partition(b" ") for line in lines)]
    if first.format < migrations.present_format():
        with understanding(name):
            plain = migrations.upgrade([(kind.decode(), json.decode(value)) for kind, value in records], first.format)
            records = [(kind.encode(), json.encode(value)) for kind, value in plain]
    if not any(kind == b"end" for kind, _ in records):
        raise _cut_off(name)
    return records


@contextmanager
def understanding(name: Path | str) -> Iterator[None]:
    """Refuses the file for whatever goes wrong inside: right checksums do not make the contents right."""
    try:
        yield
    except BadInput as error:
        raise BadFile(Problem(name, None, str(error))) from None
    except Exception as error:
        cause = " ".join(str(error).split())[:300] or type(error).__name__
        if isinstance(error, ValidationError):
            first = error.errors()[0]
            cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise BadFile(Problem(name, None, f"The save holds something this version cannot use: {cause}")) from error


def _header_of(data: bytes, name: Path | str) -> Header:
    if not data:
        raise BadFile(Problem(name, None, "The file is empty."))
    line, newline, _ = data[:1000].partition(b"\n")
    if not (MAGIC + b" ").startswith(line[: len(MAGIC) + 1]):
        raise BadFile(Problem(name, None, "This is not a Hexside save."))
    if not newline:
        raise _cut_off(name)
    try:
        first = json.decode(line[len(MAGIC) : line.rfind(b"}") + 1], type=Header)
    except (MsgspecError, ValueError, RecursionError):
        first = None
    if not first or first.format < 1:
        raise BadFile(Problem(name, 1, "The save is damaged or was altered: its first line cannot be read."))
    # A newer version may add fields within a format, and this one would drop them unseen.
    if first.format > migrations.present_format() or _release(first.app) > _release(app_version()):
        cause = (
            f"The save was made by Hexside {first.app}, in format {first.format}. This is Hexside {app_version()}, "
            f"which reads formats up to {migrations.present_format()}. Install the newer version to open it."
        )
        raise BadFile(Problem(name, None, cause))
    return first


def _release(app: str) -> list[int]:
    numbers = re.match(r"[0-9]+(\.[0-9]+)*", app)
    return [int(number) for number in numbers[0].split(".")] if numbers else []


def finished_length(data: bytes) -> int:
    """Leaves out an append that never finished: it lacks its newline or, after a power cut, has a hole of zeros."""
    length = data.rfind(b"\n") + 1
    last = data.rfind(b"\n", 0, length - 1) + 1
    return last if b"\0" * _CHECKSUM in data[last:length] else length


def _first_bad_line(data: bytes) -> int | None:
    checksum = 0
    for number, line in enumerate(data.split(b"\n"), 1):
        checksum = crc32(line[:-_CHECKSUM], checksum)
        if line[-_CHECKSUM:] != b"%08x" % checksum:
            return number
        checksum = crc32(line[-_CHECKSUM:] + b"\n", checksum)
    return None


def _cut_off(name: Path | str) -> BadFile:
    return BadFile(Problem(name, None, "The save is cut off: its end is missing."))
