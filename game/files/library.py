"""The user's saves: where they go, and what the load list shows of them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote
from zlib import crc32

from msgspec import json

from game.board import BadFile
from game.files.disk import read_whole, stamp
from game.files.locations import home
from game.files.records import LARGEST_SAVE, SUFFIX, finished_length, unchain, understanding
from game.files.saves import Change, Status

LONGEST_STEM = 180
"""In bytes; file systems allow 255 with the suffix."""

# What some file system forbids or treats specially, and the escape character itself.
_UNSAFE = re.compile(r'[<>:"/\\|?*%]|^[.-]|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class SaveInfo:
    path: Path
    name: str
    autosave: bool
    game: str = ""
    """The ruleset's id."""
    title: str = ""
    scenario: str = ""
    turn: int = 0
    phase: str = ""
    finished: bool = False
    modified: float = 0
    thumbnail: bytes = b""
    problem: str | None = None
    """Why the file cannot be opened."""
    actions: int = 0
    torn: bool = False
    """An autosave whose last change is not whole."""


def autosave_folder() -> Path:
    return home() / "autosaves"


def safe_stem(name: str) -> str:
    """Any text as a file name that every system takes. Escapes keep different names apart."""
    plain = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs", "Cn") else letter for letter in name)
    plain = unicodedata.normalize("NFC", " ".join(plain.split())) or "Untitled"
    stem = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", plain).encode()
    if len(stem) > LONGEST_STEM:
        stem = b"%b~%08x" % (stem[: LONGEST_STEM - 9], crc32(stem))
    return stem.decode(errors="ignore")


def named_save_path(name: str) -> Path:
    return home() / "saves" / (safe_stem(name) + SUFFIX)


def list_saves() -> list[SaveInfo]:
    """Named saves and autosaves, newest first. A file that cannot be opened is listed with its problem."""
    return [describe(path) for path in newest_first(home() / "saves", autosave_folder())]


def newest_first(*folders: Path) -> list[Path]:
    try:
        paths = [path for folder in folders for path in folder.glob(f"*{SUFFIX}")]
    except OSError:
        return []
    return sorted(paths, key=lambda path: (stamp(path), path), reverse=True)


def describe(path: Path) -> SaveInfo:
    """Checks the file's checksum, but decodes only its last status and thumbnail."""
    changed, autosave = stamp(path), path.parent == autosave_folder()
    name = "Autosave" if autosave else unquote(path.stem.encode(errors="replace"))
    bare = SaveInfo(path, name, autosave, modified=changed[0] / 1e9)
    try:
        return _filled_in(bare, changed)
    except BadFile as error:
        return replace(bare, problem=error.problems[0].cause)


@lru_cache(maxsize=512)
def _filled_in(bare: SaveInfo, _stamp: tuple[int, ...]) -> SaveInfo:
    data = read_whole(bare.path, LARGEST_SAVE)
    last = dict(unchain(data, bare.path))
    with understanding(bare.path):
        if b"change" in last:
            status = json.decode(last[b"change"], type=Change).status
        else:
            status = json.decode(last[b"end"], type=Status)
        return replace(
            bare,
            game=status.game,
            title=status.title,
            scenario=status.scenario,
            turn=status.turn,
            phase=status.phase,
            finished=status.finished,
            actions=status.actions,
            torn=finished_length(data) < len(data),
            thumbnail=json.decode(last[b"thumbnail"], type=bytes),
        )
