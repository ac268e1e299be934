"""Reads rulesets, house rules and scenarios."""

import os
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.board import BadFile, BadInput, Board, Problem
from game.engine import Game, OptionValue, Reference, Rules, Ruleset, Scenario, Setup
from game.engine.naming import Naming
from game.engine.position import BadPosition, lay_out
from game.engine.state import AnyState
from game.files.boards import load_board
from game.files.finding import (
    all_games,
    choose,
    flattened,
    free_id,
    id_from,
    installed_games,
    lineage,
    listed_as,
    listed_file,
    own_name,
    shipped_games,
    with_users_files,
)
from game.files.locations import RULESETS, home
from game.files.names import Stray, explained, spelt, strays
from game.files.rehearsal import blaming, plain_failure, rehearse
from game.files.suppliers import rules_named
from game.files.validation import unknown_in
from game.files.yaml_reader import Document, M, read_yaml


@dataclass(frozen=True)
class GameBox:
    """A ruleset with all that comes in its folder."""

    document: Document
    rules: Rules[Any]
    ruleset: Ruleset
    reference: Reference
    names: Mapping[str, object]
    """What the ruleset's scenarios may refer to, by section."""
    family: Mapping[str, Path]
    """The id and folder of this ruleset and of each that it extends, the original last."""

    @property
    def path(self) -> Path:
        return self.document.path

    def scenario_path(self, name: str) -> Path:
        """Of a scenario that the ruleset lists."""
        paths = [folder / "scenarios" / f"{name}.yaml" for folder in self.family.values()]
        return next((path for path in paths if os.access(path, os.F_OK)), paths[-1])

    def scenario_files(self) -> dict[str, Path]:
        """The ruleset's scenarios, then the user's."""
        shipped = {name: self.scenario_path(name) for name in self.ruleset.scenarios}
        return with_users_files(shipped, [scenario_folder(game) for game in reversed(list(self.family))])

    def scenario_file(self, name: str | Path | None = None) -> Document:
        """By id or by path; the first, if none is named."""
        return read_yaml(choose(name or self.ruleset.scenarios[0], self.scenario_files(), "scenario"))

    def scenario_lineage(self, file: Document) -> list[Document]:
        return lineage(file, lambda name, folder: choose(name, self.scenario_files(), "scenario", folder))

    def scenario(self, name: str | Path | None = None) -> tuple[Scenario, Board]:
        return self.scenario_in(self.scenario_file(name))

    def scenario_in(self, file: Document) -> tuple[Scenario, Board]:
        setup = self._usual_setup(file)
        return setup.scenario, setup.board

    def strays(self, file: Document | None = None) -> list[Stray]:
        """The unknown names in the ruleset and a scenario, even those that the rules can do without."""
        if file is None:
            return strays(_namings(self.rules, self.family), {"ruleset": self.document}, None)
        document = self.whole_scenario(file)
        board = _board_of(document, self.family)
        return strays(_namings(self.rules, self.family), {"ruleset": self.document, "scenario": document}, board)

    def _usual_setup(self, file: Document) -> Setup:
        document = self.whole_scenario(file)
        board = _board_of(document, self.family)
        files = {"ruleset": self.document, "scenario": document}
        with _explaining(lambda: self.strays(file)):
            if not all(each.path.is_relative_to(RULESETS) for each in files.values()):
                files = spelt(self.rules.namings, files, board)
            box = self if files["ruleset"] is self.document else box_from(files["ruleset"], self.family)
            return box._tried_out(files["scenario"], board)

    def _tried_out(self, document: Document, board: Board) -> Setup:
        scenario = _validated(document, self.rules.scenario_type, {**self.names, "places": board.neighbors})
        problems = []
        for option, value in scenario.options.items():
            try:
                self.ruleset.options[option].parse(value)
            except ValueError as error:
                loc = ("options", option, *unknown_in(value, str(error)))
                problems.append(document.problem(loc, f"{option}: {error}"))
        if problems:
            raise BadFile(*problems)
        with blaming(document, self.document):
            setup = Setup(self.rules, self.ruleset, self.reference, scenario, board)
            if scenario.position:
                _check_position(setup, document)
        rehearse(setup, document, self.document)
        return setup

    def whole_scenario(self, file: Document) -> Document:
        """With all that it extends filled in."""
        if file.get("game") is not None and id_from(game := file.text_at("game")) not in map(id_from, self.family):
            raise BadFile(file.problem(("game",), f"This is a scenario for '{game}', not for '{self.ruleset.id}'."))
        listed = listed_as(file.path, self.scenario_files())
        if listed and listed not in self.ruleset.scenarios:
            file = file.with_keys(id=listed)
        if file.get("extends") is not None:
            name = own_name(file.path)
            defaults = {"id": listed or id_from(name), "title": name}
            file = file.with_keys(**{key: value for key, value in defaults.items() if file.get(key) is None})
        return flattened(self.scenario_lineage(file), whole=["position"]).with_keys(game=None)

    def setup(self, scenario: str | Path | None = None, options: Mapping[str, OptionValue] | None = None) -> Setup:
        return self.setup_in(self.scenario_file(scenario), options)

    def setup_in(self, file: Document, options: Mapping[str, OptionValue] | None = None) -> Setup:
        usual = self._usual_setup(file)
        setup = Setup(self.rules, usual.ruleset, self.reference, usual.scenario, usual.board, options)
        setup.files = (self.path.absolute(), file.path.absolute())
        return setup


def _board_of(scenario: Document, family: Mapping[str, Path]) -> Board:
    name = scenario.text_at("map")
    folders = (scenario.file_of(("map",)).parent, *family.values())
    beside = [folder / name for folder in folders if os.path.isfile(folder / name)]  # noqa: PTH113 (never raises)
    try:
        return load_board(beside[0] if beside else name)
    except BadFile:
        raise
    except BadInput as error:
        raise BadFile(scenario.problem(("map",), str(error))) from None


def _namings(rules: Rules[Any], family: Mapping[str, Path]) -> Sequence[Naming]:
    return (Naming("ruleset.scenarios.*", "scenarios", fixed=tuple(_scenarios_beside(family))), *rules.namings)


def _scenarios_beside(family: Mapping[str, Path]) -> dict[str, Path]:
    paths = (path for folder in reversed(list(family.values())) for path in sorted(folder.glob("scenarios/*.yaml")))
    return {path.stem: path for path in paths}


def _ruleset_strays(rules: Rules[Any], document: Document, family: Mapping[str, Path]) -> list[Stray]:
    """Of a ruleset that does not open, by its first scenario's map if that can be had."""
    board, listed = None, document.get("scenarios")
    with suppress(BadInput):
        if isinstance(listed, list) and listed and (path := _scenarios_beside(family).get(str(listed[0]))):
            board = _board_of(read_yaml(path), family)
    return strays(_namings(rules, family), {"ruleset": document}, board)


@contextmanager
def _explaining(find: Callable[[], list[Stray]]) -> Iterator[None]:
    """Unknown names are looked for only once a file has failed, so they never refuse one that can be played."""
    try:
        yield
    except BadFile as error:
        raise BadFile(*explained(error.problems, find())) from error.__cause__


def scenario_folder(game_id: str) -> Path:
    return home() / "scenarios" / id_from(game_id)


def laid_out(setup: Setup) -> AnyState:
    """The scenario's position before any phase has run. Raises BadPosition."""
    table = setup.bare_table()
    lay_out(table)
    return table.state


def _check_position(setup: Setup, scenario: Document) -> None:
    try:
        laid_out(setup)
    except BadPosition as error:
        told = zip(error.problems, str(error).splitlines(), strict=False)
        raise BadFile(*(scenario.problem(("position", *where), sentence) for (where, _), sentence in told)) from None


def open_box(game: str | Path) -> GameBox:
    """By the id of an installed ruleset or of the user's house rules, or the path of either."""
    chain = _ruleset_lineage(game)
    family = {_game_id(each): each.path.parent for each in chain}
    if len(chain) > 1:
        title = chain[0].get("title") or f"{chain[-1].get('title')}: {own_name(chain[0].path)}"
        chain[0] = chain[0].with_keys(id=_game_id(chain[0]), **{"title": title} if isinstance(title, str) else {})
    elif chain[0].get("id") is not None and (name := _game_id(chain[0])) != str(chain[0].get("id")):
        chain[0] = chain[0].with_keys(id=name)
    return box_from(flattened(chain), family)


def rules_key(game: str | Path) -> str:
    """Whose code plays a ruleset, which may be unfinished."""
    return flattened(_ruleset_lineage(game)).text_at("rules")


def _ruleset_lineage(game: str | Path) -> list[Document]:
    return lineage(read_yaml(_ruleset_file(game, Path())), _ruleset_file)


def _ruleset_file(name: str | Path, folder: Path) -> Path:
    path = choose(name, all_games(), "game", folder)
    return path / "ruleset.yaml" if path.is_dir() else path


def _game_id(file: Document) -> str:
    """A save finds its game's files again by this, so an added game goes by the name that it is listed under."""
    listed = listed_as(file.path, all_games())
    if file.get("extends") is not None:
        return listed or free_id(file.path, installed_games())
    return listed if listed and listed not in shipped_games() else str(file.get("id"))


def box_from(document: Document, family: Mapping[str, Path]) -> GameBox:
    name = document.text_at("rules")
    try:
        rules = rules_named(name)
    except BadInput as error:
        raise BadFile(document.problem(("rules",), str(error))) from None
    namings = rules.namings if document.path.is_relative_to(RULESETS) else _namings(rules, family)
    document = spelt(namings, {"ruleset": document}, None)["ruleset"]
    sections = document.data if isinstance(document.data, dict) else {}
    names: dict[str, object] = {
        "options": (),
        **{key: list(section) for key, section in sections.items() if isinstance(section, dict)},
        "rules": None,
        "steps": list(rules.phases),
    }
    problems: list[Problem] = []
    with collecting(problems):
        reference = read_yaml(list(family.values())[-1] / "reference.yaml").validate(Reference)
        names["rules"] = [rule.id for rule in reference.rules]
    with collecting(problems), _explaining(lambda: _ruleset_strays(rules, document, family)):
        ruleset = _validated(document, rules.ruleset_type, names)
    if problems:
        raise BadFile(*problems)
    return GameBox(document, rules, ruleset, reference, names, family)


def _validated(document: Document, model: type[M], names: Mapping[str, object]) -> M:
    """A game's schema is code too, and may be broken."""
    try:
        return document.validate(model, names)
    except Exception as error:
        if isinstance(error, BadFile) or os.environ.get("HEXSIDE_DEBUG"):
            raise
        raise BadFile(Problem(document.path, None, f"The rules cannot read this: {plain_failure(error)}.")) from error


def box_of(setup: Setup) -> GameBox:
    """Its ruleset as the files have it now."""
    return open_box(setup.files[0] if setup.files else listed_file(setup.ruleset.id, all_games(), "game"))


def reloaded(setup: Setup) -> Setup:
    """From the files as they are now. The options that the players changed stay as they chose them."""
    usual = Setup(setup.rules, setup.ruleset, setup.reference, setup.filed_scenario, setup.board).options
    chosen = {name: value for name, value in setup.options.items() if value != usual[name]}
    box = box_of(setup)
    file = setup.files[1] if setup.files else listed_file(setup.scenario.id, box.scenario_files(), "scenario")
    return box.setup(file, chosen)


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
