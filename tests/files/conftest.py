import errno
import io
import os
from pathlib import Path

import pytest


def _disk_full(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class _HalfWriter(io.FileIO):
    def write(self, data):
        super().write(data[: len(data) // 2])
        _disk_full()


class _NoFlush(io.FileIO):
    def flush(self):
        _disk_full()

    def close(self):
        with pytest.raises(OSError):
            super().close()

    def __del__(self):
        pass


@pytest.fixture
def break_disk():
    """Call it with the stage of writing that is to fail from now on, or with None to mend the disk."""
    real_open = Path.open

    def opener(make):
        def open_file(path, mode="r", *others, **named):
            return make(path, mode) if mode in ("xb", "r+b") else real_open(path, mode, *others, **named)

        return Path, "open", open_file

    faults = {
        "open": opener(_disk_full),
        "write": opener(_HalfWriter),
        "flush": opener(_NoFlush),
        "fsync": (os, "fsync", _disk_full),
        "rename": (Path, "replace", _disk_full),
    }
    with pytest.MonkeyPatch.context() as patch:
        yield lambda stage: patch.setattr(*faults[stage]) if stage else patch.undo()
