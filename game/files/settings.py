"""The player's preferences."""

import contextlib
import itertools
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, MsgspecError, json

from game.board import BadFile
from game.files.disk import read_whole, write_whole
from game.files.locations import home

LARGEST_FILE = 2**20

_Pixels = Annotated[int, Meta(ge=1, le=32_768)]


@dataclass(frozen=True, slots=True)
class Settings:
    """Give every new field a default. Fields that a later version wrote are ignored."""

    ui_scale: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    animation: bool = True
    sound: bool = True
    confirm_end: bool = True
    real_dice: bool = False
    bot_pace: Annotated[float, Meta(ge=0, le=60)] = 0.4
    """Seconds for each action that a bot is seen to take."""
    window: tuple[_Pixels, _Pixels] | None = None


def load_settings() -> Settings:
    """Never raises. A file that cannot be used gives the defaults, and is kept as `settings.bad-1.json`."""
    path = _path()
    try:
        return json.decode(read_whole(path, LARGEST_FILE).decode("utf-8-sig"), type=Settings)
    except (BadFile, MsgspecError, ValueError, RecursionError):
        with contextlib.suppress(OSError):
            names = (path.with_suffix(f".bad-{number}.json") for number in itertools.count(1))
            path.rename(next(name for name in names if not name.exists()))
        return Settings()


def save_settings(settings: Settings) -> None:
    """Raises SaveFailed."""
    write_whole(_path(), json.format(json.encode(settings)) + b"\n")


def _path() -> Path:
    return home() / "settings.json"
