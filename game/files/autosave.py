"""Keeps a running game on disk by appending each change, on a thread of its own."""

import contextlib
import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue

from msgspec import json

from game.engine import Entry, Game, History
from game.files import disk
from game.files.library import autosave_folder, describe, newest_first, safe_stem
from game.files.records import LARGEST_SAVE, SUFFIX, chain
from game.files.saves import Change, Status, check_size, recorded_history, status_of, whole_file

ALWAYS_KEPT = 20
"""The newest autosaves. Past these, one goes once its game is over, or if nothing was ever played in it."""
UNFINISHED_KEPT = 100
UNFINISHED_DAYS = 180
"""A game in progress goes only when it is both past that many newer ones and this old."""
SLACK = 4 * 2**20
"""The file is written afresh once it has both doubled and grown by this much, to shed old thumbnails and undos."""

_DAY = 24 * 60 * 60

_News = tuple[Change, History | None] | bytes
"""A change, with the history if the game has begun a new one; or a thumbnail."""


class Autosave:
    def __init__(self, game: Game, replaces: Path | None = None) -> None:
        """`replaces` is removed once the new file is written, provided that it is an autosave and unchanged."""
        self._game = game
        self._history: History | None = None
        self._entries: list[Entry] = []
        self._status: Status | None = None
        self._writer = _Writer(game, replaces)
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._last_write: Future[None] | None = None
        self._closed = False
        self.sync()

    @property
    def path(self) -> Path:
        return self._writer.path

    @property
    def error(self) -> str | None:
        """Why the last write failed. The next sync tries again."""
        return self._writer.error

    @property
    def pending(self) -> bool:
        return self._last_write is not None and not self._last_write.done()

    def sync(self) -> None:
        """Call after every action or undo. Returns at once."""
        history, status, known = recorded_history(self._game), status_of(self._game), self._entries
        begun = None if history is self._history else history
        if begun is not None:
            self._history, self._status = history, None
            known.clear()
        # Entries never change, so the last one that is still in its place vouches for all before it.
        keep = min(len(known), len(history))
        while keep and known[keep - 1] is not history.entries[keep - 1]:
            keep -= 1
        if keep == len(known) == len(history) and status == self._status and not self.error:
            return
        change = Change(keep, history.entries[keep:], status)
        known[keep:], self._status = change.entries, status
        self._send((change, begun))

    def set_thumbnail(self, png: bytes) -> None:
        self._send(png)

    def wait(self) -> None:
        """Until all that was synced is on disk, or has failed."""
        if self._last_write:
            self._last_write.result()

    def close(self) -> None:
        """Waits for the writes, with one more try if they failed."""
        self.wait()
        self.sync()
        self._closed = True
        self._thread.shutdown()

    def _send(self, news: _News) -> None:
        if not self._closed:
            self._writer.inbox.put(news)
            self._last_write = self._thread.submit(self._writer.write)


class _Writer:
    """The thread's side. It has its own copy of the entries, and never touches the game."""

    _begun: History
    _status: Status

    def __init__(self, game: Game, replaces: Path | None) -> None:
        self._setup = game.setup
        self.inbox: SimpleQueue[_News] = SimpleQueue()
        self.error: str | None = None
        self.path = self._new_path()
        self._entries: list[Entry] = []
        self._thumbnail = b""
        self._checksum = self._size = self._whole_size = 0
        self._as_left: tuple[int, ...] | None = None
        """How the file was after the last write; None if that failed, or there was none."""
        self._replaces = replaces
        self._replaced_as_read = _identity(replaces) if replaces else None
        self._tidied = False

    def _new_path(self) -> Path:
        stem = f"{self._setup.ruleset.id}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"
        return autosave_folder() / (safe_stem(stem) + SUFFIX)

    def write(self) -> None:
        values: list[Change | bytes] = []
        afresh = False
        while not self.inbox.empty():
            news = self.inbox.get()
            if isinstance(news, tuple):
                change, begun = news
                if begun is not None:
                    self._begun, afresh = begun, True
                self._entries[change.keep :], self._status = change.entries, change.status
                values.append(change)
            elif news != self._thumbnail:
                self._thumbnail = news
                values.append(news)
        if not values:
            return
        try:
            records = [(b"thumbnail" if isinstance(each, bytes) else b"change", json.encode(each)) for each in values]
            self._store(*chain(records, self._checksum), afresh)
        except Exception as error:  # On this thread, nobody else would hear of it.
            failure = error if isinstance(error, disk.SaveFailed) else disk.SaveFailed(self.path, error)
            self.error, self._as_left = str(failure), None
        else:
            self.error, self._as_left = None, _identity(self.path)
            if not self._tidied:
                self._tidied = True
                self._tidy()

    def _store(self, lines: bytes, checksum: int, afresh: bool) -> None:
        found = _identity(self.path)
        if found and self._as_left and found != self._as_left:
            self.path = self._new_path()  # Somebody else has written to it, and his game is kept too.
        intact = found is not None and found == self._as_left
        room = min(LARGEST_SAVE - len(lines), self._whole_size + max(SLACK, self._whole_size))
        if intact and not afresh and self._size <= room:
            disk.append(self.path, lines)
            self._size += len(lines)
        else:
            data, checksum = whole_file(self._setup, self._begun, self._entries, self._status, self._thumbnail, True)
            check_size(self.path, len(data))
            disk.write_whole(self.path, data)
            self._size = self._whole_size = len(data)
        self._checksum = checksum

    def _tidy(self) -> None:
        folder, earlier = autosave_folder(), self._replaces
        with contextlib.suppress(OSError):
            if earlier and earlier.parent.samefile(folder) and _identity(earlier) == self._replaced_as_read:
                earlier.unlink()
        with contextlib.suppress(OSError):
            _rotate(folder)


def _identity(path: Path) -> tuple[int, ...] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size


def _rotate(folder: Path) -> None:
    now, unfinished = time.time(), 0
    for path in newest_first(folder)[ALWAYS_KEPT:]:
        save = describe(path)
        if save.problem:
            continue
        spent = save.finished or not save.actions
        unfinished += not spent
        if spent or (unfinished > UNFINISHED_KEPT and now - save.modified > UNFINISHED_DAYS * _DAY):
            path.unlink(missing_ok=True)
    for part in folder.glob(f".*{disk.UNFINISHED}"):
        if now - part.stat().st_mtime > _DAY:
            part.unlink(missing_ok=True)
