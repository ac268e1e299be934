"""Holds a ruleset and a scenario to their game's `namings`. It reads them as written, so a faulty file will do."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.board import Board, Problem
from game.engine.naming import KEYS, Naming
from game.engine.spelling import Spelling
from game.files.locations import RULESETS
from game.files.model_paths import Loc
from game.files.validation import about, clipped
from game.files.yaml_reader import Document
from game.files.yaml_tree import MOST_PROBLEMS, Data


@dataclass(frozen=True, slots=True)
class Stray:
    """A name that names nothing."""

    word: str
    problem: Problem
    has_suggestion: bool
    may_be_new: bool


def spelt(namings: Iterable[Naming], files: Mapping[str, Document], board: Board | None) -> dict[str, Document]:
    """The same files, by `ruleset` and `scenario`, with each name in its own letter case."""
    return _read(namings, files, board, None)


def strays(namings: Iterable[Naming], files: Mapping[str, Document], board: Board | None) -> list[Stray]:
    found: dict[tuple[str, Loc], Stray] = {}
    _read(namings, files, board, found)
    return list(found.values())[:MOST_PROBLEMS]


def explained(problems: Sequence[Problem], found: Iterable[Stray]) -> list[Problem]:
    """A user's unknown names, in place of what only follows from them."""
    own = [stray for stray in found if not is_shipped(stray.problem)]
    if not own:
        return list(problems)
    # A name that is like no other may be right, and the map or the list wrong: then both sides are told.
    misspelt = {stray.word for stray in own if stray.has_suggestion}
    others = [each for each in problems if not is_shipped(each) and not _follows(each, misspelt)]
    return sorted(dict.fromkeys([*(stray.problem for stray in own), *others]), key=_place)


def is_shipped(problem: Problem) -> bool:
    return not isinstance(problem.file, str) and problem.file.is_relative_to(RULESETS)


def _follows(problem: Problem, misspelt: set[str]) -> bool:
    """The same word may be wrong in another field, too."""
    return not misspelt.isdisjoint(re.findall(r"[\w-]+", problem.cause)) and " is not among the " not in problem.cause


def _place(problem: Problem) -> tuple[str, bool, int]:
    return str(problem.file), problem.line is None, problem.line or 0


def _read(
    namings: Iterable[Naming],
    given: Mapping[str, Document],
    board: Board | None,
    found: dict[tuple[str, Loc], Stray] | None,
) -> dict[str, Document]:
    files = dict(given)
    for naming in namings:
        part = naming.path.partition(".")[0]
        if (naming.on_map and not board) or not (words := dict(_words(files, naming.path))):
            continue
        names = dict.fromkeys(_known(naming, files, board))
        if not (names or naming.on_map):
            continue  # The section that lists them is at fault.
        known, changes = Spelling(names), {}
        meant = {known.of(word) for word in words.values()}
        near = Spelling([name for name in names if name not in meant]) if naming.may_be_new else known
        what = f"{naming.what} of the map '{board.data.name}'" if naming.on_map and board else naming.what
        for loc, word in words.items():
            if name := known.of(word):
                if name != word:
                    changes[loc] = name
            elif found is not None and ((hint := near.suggestion(word)) or not naming.may_be_new):
                cause = about(loc, f"'{clipped(word)}' is not among the {what}.{hint}")
                found.setdefault(
                    (part, loc), Stray(word, files[part].problem(loc, cause), bool(hint), naming.may_be_new)
                )
        if changes:
            files[part] = files[part].respelt(changes, keys=naming.path.endswith(KEYS))
    return files


def _known(naming: Naming, files: Mapping[str, Document], board: Board | None) -> Iterator[str]:
    if naming.on_map and board:
        yield from naming.on_map(board)
    for path in naming.listed_at:
        yield from (word for _, word in _words(files, path))
    yield from naming.fixed


def _words(files: Mapping[str, Document], path: str) -> Iterable[tuple[Loc, str]]:
    part, *steps = path.split(".")
    return _below(files[part].data, steps, ()) if part in files else ()


def _below(data: Data, steps: Sequence[str], loc: Loc) -> Iterator[tuple[Loc, str]]:
    if not steps:
        if isinstance(data, str) and data:
            yield loc, data
    elif isinstance(data, list):
        for index, item in enumerate(data if steps[0] == "*" else ()):
            yield from _below(item, steps[1:], (*loc, index))
    elif isinstance(data, dict):
        for key in data if steps[0] in ("*", KEYS) else steps[:1]:
            yield from _below(key if steps[0] == KEYS else data.get(key), steps[1:], (*loc, key))
