"""Tries one input, and says what came of it."""

import signal
import tempfile
import traceback
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.board import BadInput

LONGEST_SECONDS = 2
MOST_MEMORY = 2**30


class TooSlow(BaseException):
    """No reader's `except Exception` may swallow it."""


@dataclass(frozen=True)
class Outcome:
    verdict: str
    """`accepted`, `refused`, `guarded` (refused by a reader's last resort, which caught a crash) or `finding`."""
    kind: str = ""
    """The same for two inputs that fail in the same way."""
    details: str = ""


@contextmanager
def cpu_limit(seconds):
    def stop(*_):
        raise TooSlow(f"over {seconds} s of CPU")

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def write_files(case, folder):
    for name, data in case.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def judge(case, limit):
    """`limit` is a context manager round the use of the input."""
    with tempfile.TemporaryDirectory() as folder:
        write_files(case, Path(folder))
        try:
            with limit:
                case.use(Path(folder))
        except BadInput as error:
            if isinstance(error.__cause__, MemoryError) or not str(error).strip():
                return _failure("finding", error)
            crash = error.__cause__ and (error.__cause__.__cause__ or error.__cause__)
            return _failure("guarded", crash) if crash and _calls_in(crash, "rules") else Outcome("refused")
        except (Exception, TooSlow) as error:
            return _failure("finding", error)
    return Outcome("accepted")


def _calls_in(error, folder=""):
    calls = traceback.extract_tb(error.__traceback__)
    return [call for call in calls if not folder or folder in Path(call.filename).parts]


def _failure(verdict, error):
    calls = _calls_in(error, "rules") or _calls_in(error, "game") or _calls_in(error)
    # A slow input is stopped anywhere, so its outermost call in the rules tells more than its innermost.
    call = calls[0 if isinstance(error, TooSlow) else -1]
    place = ".".join((*Path(call.filename).with_suffix("").parts[-2:], call.name.strip("<>")))
    return Outcome(verdict, f"{type(error).__name__}-{place}", "".join(traceback.format_exception(error)))
