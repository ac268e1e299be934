"""Reading and writing the user's files, so that a failure at any moment costs nothing that was there."""

import contextlib
import os
import secrets
import shutil
import stat
from pathlib import Path
from typing import IO

from game.board import BadFile, BadInput, Problem
from game.files.locations import home

UNFINISHED = ".hexside-part"
"""The suffix of a file that is still being written."""


class SaveFailed(BadInput):
    """A file could not be written. Whatever it held before is intact."""

    def __init__(self, path: Path, cause: Exception | str) -> None:
        super().__init__(path, cause)

    def __str__(self) -> str:
        path, cause = self.args
        return f"{path} could not be written: {plain_cause(cause)}."


def plain_cause(error: Exception | str) -> str:
    return str(getattr(error, "strerror", None) or error)


def read_whole(path: Path, largest: int) -> bytes:
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            cause = "This is a folder, not a file." if stat.S_ISDIR(found.st_mode) else "This is not a file."
        elif found.st_size > largest:
            cause = f"The file is larger than the limit of {largest / 2**20:g} MB."
        else:
            return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        cause = "The file cannot be read: there is no such file."
    except OSError as error:
        cause = f"The file cannot be read: {plain_cause(error)}."
    raise BadFile(Problem(path, None, cause))


def stamp(path: Path) -> tuple[int, ...]:
    """Changes whenever the file does. The time of its last change comes first."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return (0,)
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


def check_writable(path: Path) -> None:
    """Raises SaveFailed where `write_whole` plainly would."""
    folder = Path(os.path.realpath(path)).parent
    if os.access(path, os.F_OK) and not path.is_file():
        raise SaveFailed(path, "it is not a file")
    if not (os.access(f"{folder}/.", os.W_OK) or path.is_relative_to(home())):
        raise SaveFailed(path, "its folder is missing or closed to you")


def write_whole(path: Path, data: bytes | IO[bytes]) -> None:
    """All of `data` or nothing. Only folders of the app's own are made as needed."""
    try:
        if path.is_relative_to(home()):
            path.parent.mkdir(parents=True, exist_ok=True)
        _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise SaveFailed(path, error) from None


def append(path: Path, data: bytes) -> None:
    try:
        with path.open("r+b") as file:
            file.seek(0, os.SEEK_END)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise SaveFailed(path, error) from None


def _replace(path: Path, data: bytes | IO[bytes]) -> None:
    if path.exists() and not path.is_file():
        raise ValueError("it is not a file")
    part = path.with_name(f".{secrets.token_hex(6)}{UNFINISHED}")
    try:
        with part.open("xb") as file:
            file.write(data) if isinstance(data, bytes) else shutil.copyfileobj(data, file)
            file.flush()
            os.fsync(file.fileno())
        # Not every file system has permissions to carry over.
        with contextlib.suppress(OSError):
            part.chmod(stat.S_IMODE(path.stat().st_mode))
        part.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            part.unlink()
        raise
    # This makes the new name survive a power cut. Windows neither needs nor allows it.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
