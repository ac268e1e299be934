"""Where a ruleset, scenario or map is, by its id or its path, and the files that it extends."""

import contextlib
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from urllib.parse import unquote

from game.board import BadFile, BadInput, suggestion
from game.files.installed import game_folders
from game.files.locations import MAPS, RULESETS, home
from game.files.yaml_reader import Document, read_yaml

LONGEST_ID = 40
MOST_EXTENDED = 20
_YAML_IN_ANY_CASE = ("*.[yY][aA][mM][lL]", "*.[yY][mM][lL]")


def id_from(name: str) -> str:
    """Any title or file name as one word that is easy to type."""
    return "-".join(re.findall(r"\w+", name.casefold()))[:LONGEST_ID].rstrip("-") or "untitled"


def own_name(path: Path) -> str:
    """What a user's ruleset or scenario is called, if it does not say."""
    name = path.absolute().parent.name if path.name == "ruleset.yaml" else path.stem
    return unquote(name.encode(errors="replace"))


def free_id(path: Path, taken: Collection[str]) -> str:
    """A user's file goes by its name, unless that would hide another."""
    return _unless_taken(id_from(own_name(path)), taken)


def _unless_taken(name: str, taken: Collection[str]) -> str:
    folded = {each.casefold() for each in taken}
    while name in folded:
        name = f"my-{name}"
    return name


def with_users_files(shipped: Mapping[str, Path], folders: Iterable[Path], *patterns: str) -> dict[str, Path]:
    listed = dict(shipped)
    for folder in folders:
        with contextlib.suppress(OSError):
            for path in sorted(path for pattern in (*_YAML_IN_ANY_CASE, *patterns) for path in folder.glob(pattern)):
                if not path.name.startswith("."):
                    listed[free_id(path, listed)] = path
    return listed


def shipped_games() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(RULESETS.glob("*/ruleset.yaml"))}


def installed_games() -> dict[str, Path]:
    """The shipped rulesets, then those of other packages."""
    games = shipped_games()
    for name, folder in game_folders():
        games[_unless_taken(id_from(name), games)] = folder / "ruleset.yaml"
    return games


def all_games() -> dict[str, Path]:
    """The installed rulesets, then the user's house rules."""
    return with_users_files(installed_games(), [home() / "rulesets"], "*/ruleset.yaml")


def all_maps() -> dict[str, Path]:
    maps: dict[str, Path] = {}
    for folder in (MAPS, *(folder for _, folder in game_folders())):
        for path in sorted(folder.glob("*.tmx")):
            maps.setdefault(path.stem, path)
    return maps


def listed_as(path: Path, listed: Mapping[str, Path]) -> str | None:
    wanted = path.resolve()
    return next((name for name, each in listed.items() if each.resolve() == wanted), None)


def listed_file(name: str, known: Mapping[str, Path], what: str) -> Path:
    """For an id that comes from a save, which must never be taken as a path."""
    if name not in known:
        raise BadInput(f"This game's {what}, '{name}', is not among those installed or in your own folder.")
    return known[name]


def choose(name: str | Path, known: Mapping[str, Path], what: str, folder: Path = Path()) -> Path:
    """A path that is not absolute starts from `folder`."""
    if isinstance(name, str):
        for candidate, path in known.items():
            if candidate.casefold() == name.casefold():
                return path
    with contextlib.suppress(OSError, ValueError):
        if (folder / name).exists():
            return folder / name
    choices = suggestion(str(name), known) or f" Choose from: {', '.join(known)}."
    raise BadInput(f"There is no {what} or file called '{name}'.{choices}")


def lineage(document: Document, find: Callable[[str, Path], Path]) -> list[Document]:
    """The file, then what it extends, and so on. `find` takes a name, and the folder of the file that gives it."""
    chain = [document]
    while (last := chain[-1]).get("extends") is not None:
        name = last.text_at("extends")
        try:
            path = find(name, last.path.parent)
        except BadInput as error:
            raise BadFile(last.problem(("extends",), str(error))) from None
        if any(path.resolve() == each.path.resolve() for each in chain):
            circle = " extends ".join(each.name for each in (*(each.path for each in chain), path))
            raise BadFile(last.problem(("extends",), f"A file cannot extend itself: {circle}."))
        if len(chain) > MOST_EXTENDED:
            raise BadFile(last.problem(("extends",), f"At most {MOST_EXTENDED} files may extend one another."))
        chain.append(read_yaml(path))
    return chain


def flattened(chain: list[Document], whole: Collection[str] = ()) -> Document:
    """A lineage as one document, in which each value remembers its file and line."""
    document = chain[-1]
    for changes in reversed(chain[:-1]):
        document = changes.over(document, whole)
    return document.with_keys(extends=None) if len(chain) > 1 else document
