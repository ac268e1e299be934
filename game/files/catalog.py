"""Finds and reads rulesets, scenarios and maps."""

import os
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from game.board import BadFile, BadInput, Board, Problem, suggestion
from game.engine import Game, OptionValue, Reference, Rules, Ruleset, Scenario, Setup
from game.files.locations import MAPS, RULESETS
from game.files.yaml_reader import Document, read_yaml

ENTRY_POINTS = "hexside.rules"


@cache
def rules_named(name: str) -> Rules[Any]:
    """The code for a ruleset's `rules:` key. Only an installed entry point can supply it."""
    installed = entry_points(group=ENTRY_POINTS)
    if name not in installed.names:
        raise BadInput(f"No installed game supplies the rules '{name}'.{suggestion(name, installed.names)}")
    try:
        rules = installed[name].load()
    except Exception as error:  # One broken game must not take the others with it.
        if os.environ.get("HEXSIDE_DEBUG"):
            raise
        raise BadInput(f"The code of the rules '{name}' fails to load: {type(error).__name__}: {error}") from error
    if not isinstance(rules, Rules):
        raise BadInput(f"What is installed as '{name}' is not a game's rules.")
    return rules


@dataclass(frozen=True)
class GameBox:
    """A ruleset with all that comes in its folder."""

    path: Path
    rules: Rules[Any]
    ruleset: Ruleset
    reference: Reference
    names: Mapping[str, object]
    """What the ruleset's scenarios may refer to, by section."""

    def scenario(self, name: str | Path | None = None) -> tuple[Scenario, Board]:
        """By id or by path; the first, if none is named."""
        listed = {known: self.scenario_path(known) for known in self.ruleset.scenarios}
        document = read_yaml(_choose(name or self.ruleset.scenarios[0], listed, "scenario"))
        board = self._board_of(document)
        scenario = document.validate(self.rules.scenario_type, {**self.names, "places": board.neighbors})
        problems = []
        for option, value in scenario.options.items():
            try:
                self.ruleset.options[option].parse(value)
            except ValueError as error:
                problems.append(Problem(document.path, document.line_of(("options", option)), f"{option}: {error}"))
        if problems:
            raise BadFile(*problems)
        return scenario, board

    def scenario_path(self, name: str) -> Path:
        return self.path.parent / "scenarios" / f"{name}.yaml"

    def setup(self, scenario: str | Path | None = None, options: Mapping[str, OptionValue] | None = None) -> Setup:
        return Setup(self.rules, self.ruleset, self.reference, *self.scenario(scenario), options)

    def _board_of(self, scenario: Document) -> Board:
        name = _text_at(scenario, "map")
        beside = [folder / name for folder in (scenario.path.parent, self.path.parent) if (folder / name).is_file()]
        try:
            return load_board(beside[0] if beside else name)
        except BadFile:
            raise
        except BadInput as error:
            raise BadFile(Problem(scenario.path, scenario.line_of(("map",)), str(error))) from None


def shipped_games() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(RULESETS.glob("*/ruleset.yaml"))}


def open_box(game: str | Path) -> GameBox:
    """By a shipped ruleset's id, or the path of a `ruleset.yaml`."""
    path = _choose(game, shipped_games(), "game")
    document = read_yaml(path / "ruleset.yaml" if path.is_dir() else path)
    name = _text_at(document, "rules")
    try:
        rules = rules_named(name)
    except BadInput as error:
        raise BadFile(Problem(document.path, document.line_of(("rules",)), str(error))) from None
    sections = document.data if isinstance(document.data, dict) else {}
    names: dict[str, object] = {
        "options": (),
        **{key: list(section) for key, section in sections.items() if isinstance(section, dict)},
        "rules": None,
        "steps": list(rules.phases),
    }
    problems: list[Problem] = []
    with collecting(problems):
        reference = read_yaml(document.path.with_name("reference.yaml")).validate(Reference)
        names["rules"] = [rule.id for rule in reference.rules]
    with collecting(problems):
        ruleset = document.validate(rules.ruleset_type, names)
    if problems:
        raise BadFile(*problems)
    return GameBox(document.path, rules, ruleset, reference, names)


def start_game(
    game: str | Path, scenario: str | Path | None, options: Mapping[str, OptionValue], seed: int | None
) -> Game:
    """With no seed, nobody can foresee the dice."""
    return Game.start(open_box(game).setup(scenario, options), secrets.randbits(63) if seed is None else seed)


@contextmanager
def collecting(problems: list[Problem]) -> Iterator[None]:
    """Notes what is wrong with a file and carries on, so that all can be reported at once."""
    try:
        yield
    except BadFile as error:
        problems.extend(problem for problem in error.problems if problem not in problems)


def load_board(name: str | Path) -> Board:
    """By a shipped map's name, or the path of a `.tmx`."""
    path = _choose(name, {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}, "map")
    return _read_board(path.resolve(), path.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _read_board(path: Path, _modified: int) -> Board:
    from game.board.tiled import read_map  # Saves carry their map, so most commands never need the reader.

    return Board(read_map(path))


def _choose(name: str | Path, known: Mapping[str, Path], what: str) -> Path:
    if isinstance(name, str):
        for candidate, path in known.items():
            if candidate.casefold() == name.casefold():
                return path
    if _exists(Path(name)):
        return Path(name)
    raise BadInput(f"There is no {what} or file called '{name}'.{_choices(str(name), known)}")


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False


def _choices(name: str, known: Iterable[str]) -> str:
    return suggestion(name, known) or f" Choose from: {', '.join(known)}."


def _text_at(document: Document, key: str) -> str:
    """A value that is needed before the file can be checked as a whole."""
    value = document.data.get(key) if isinstance(document.data, dict) else None
    if not isinstance(value, str):
        raise BadFile(Problem(document.path, document.line_of((key,)), f"'{key}' is missing, or is not a name."))
    return value
