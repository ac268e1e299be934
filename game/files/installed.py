"""What installed packages supply: games and their pictures. Nothing here imports a game's code."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import EntryPoint, distributions
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from game.files.locations import ASSETS

RULES_GROUP = "hexside.rules"
GAMES_GROUP = "hexside.games"


def declared(group: str) -> list[EntryPoint]:
    return [entry for entry in _entry_points(tuple(sys.path)) if entry.group == group]


@lru_cache(maxsize=1)
def _entry_points(search_path: tuple[str, ...]) -> list[EntryPoint]:
    found: dict[tuple[str, str, str], EntryPoint] = {}
    for package in distributions(path=list(search_path)):
        with suppress(Exception):  # The standard `entry_points` gives up on all when one package's are garbled.
            for entry in package.entry_points:
                if entry.group in (RULES_GROUP, GAMES_GROUP):
                    found.setdefault((entry.group, entry.name, entry.value), entry)
    return [found[key] for key in sorted(found)]


def game_folders() -> list[tuple[str, Path]]:
    """Each third party's game by its declared name, whether or not its folder is there."""
    return [(entry.name, _folder_of(entry.value.partition(":")[0].strip())) for entry in declared(GAMES_GROUP)]


def _folder_of(package: str) -> Path:
    # Asked about a dotted name, `find_spec` would import the outer packages.
    outermost, *inner = package.split(".")
    with suppress(ImportError, ValueError):
        spec = find_spec(outermost)
        for root in (spec and spec.submodule_search_locations) or ():
            if (folder := Path(root, *inner)).is_dir():
                return folder
    return Path(sys.prefix, f"<missing package {package}>")


def pictures(kind: Literal["symbols", "terrain"]) -> Mapping[str, Path]:
    """Counter symbols or terrain marks, by name. A game adds to Hexside's own, and replaces none."""
    return _pictures(kind, tuple(sys.path))


@lru_cache(maxsize=2)
def _pictures(kind: str, _search_path: tuple[str, ...]) -> dict[str, Path]:
    folders = [ASSETS, *(folder for _, folder in game_folders())]
    return {path.stem: path for folder in reversed(folders) for path in (folder / kind).glob("*.svg")}
