"""Finds all that is wrong with a ruleset, scenario, reference, guide, map or save."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.board import BadFile, BadInput, Problem
from game.engine import PUBLIC, Game, Reference
from game.files.boards import load_board
from game.files.catalog import GameBox, collecting, open_box
from game.files.finding import all_games, installed_games
from game.files.guides import guide_path, read_guide
from game.files.names import explained
from game.files.records import MAGIC
from game.files.saves import read_save
from game.files.yaml_reader import Document, read_yaml
from game.lab import audit


@dataclass(slots=True)
class Verdict:
    path: Path
    kind: str = "file"
    problems: list[Problem] = field(default_factory=list)


def check_file(path: Path, game: str | None = None) -> Verdict:
    """`game` says whose scenario a file is, where its folder and its seats do not."""
    verdict = Verdict(path / "ruleset.yaml" if path.is_dir() else path)
    with _noting(verdict, verdict.path):
        if path.suffix.casefold() == ".tmx":
            verdict.kind = "map"
            load_board(path)
        elif verdict.path.suffix.casefold() in (".yaml", ".yml") and not _begins_like_a_save(path):
            _check_yaml(verdict, read_yaml(verdict.path), game)
        else:
            verdict.kind = "save"
            _check_position(verdict, read_save(path), path)
    return verdict


@contextmanager
def _noting(verdict: Verdict, path: Path) -> Iterator[None]:
    try:
        with collecting(verdict.problems):
            yield
    except BadInput as error:
        verdict.problems.append(Problem(path, None, str(error)))
    except Exception as error:
        verdict.problems.append(Problem(path, None, f"The rules fail on it: {audit.crash_report(error)}"))


def _begins_like_a_save(path: Path) -> bool:
    with suppress(OSError):  # The file's reader tells of it.
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(MAGIC)) == MAGIC
    return False


def _check_yaml(verdict: Verdict, document: Document, game: str | None) -> None:
    keys, name = document.data if isinstance(document.data, dict) else {}, document.path.stem.casefold()
    if name == "reference" or isinstance(keys.get("rules"), list):
        verdict.kind = "reference"
        document.validate(Reference)
    elif document.path.name == "guide.yaml" and "lessons" in keys:
        verdict.kind = "guide"
        read_guide(open_box(document.path.parent))
    elif name == "ruleset" or ("rules" in keys and "seats" not in keys) or (not game and _is_house_rules(document)):
        verdict.kind = "ruleset"
        box = open_box(document.path)
        paths = [box.scenario_path(scenario) for scenario in box.ruleset.scenarios]
        for scenario, path in zip(box.ruleset.scenarios, paths, strict=True):
            _check_scenario(verdict, box, path, scenario)
        _check_names(verdict, box, paths)
        # House rules that merely lie beside a guide do not own it.
        if name == "ruleset" and guide_path(box).exists():
            with _noting(verdict, guide_path(box)):
                read_guide(box)
    else:
        verdict.kind = "scenario"
        box = open_box(game) if game else _box_of(document, keys.get("seats"), keys.get("map"))
        _check_scenario(verdict, box, document.path)
        _check_names(verdict, box, [document.path])


def _is_house_rules(document: Document) -> bool:
    """A scenario that extends another is told apart by its `game`, or by its folder."""
    folders = [folder.name for folder in document.path.absolute().parents[:2]]
    return document.get("extends") is not None and document.get("game") is None and "scenarios" not in folders


def _box_of(scenario: Document, seats: object, map_name: object) -> GameBox:
    parents = scenario.path.resolve().parents
    for folder in parents[:2]:
        if (folder / "ruleset.yaml").is_file():
            return open_box(folder)
    if scenario.get("game") is not None:
        try:
            return open_box(scenario.text_at("game"))
        except BadFile:
            raise
        except BadInput as error:
            raise BadFile(scenario.problem(("game",), str(error))) from None
    if parents[0].name in all_games():
        return open_box(parents[0].name)
    named = {str(seat).casefold() for seat in seats} if isinstance(seats, list) else set()
    fits = []
    for name, path in installed_games().items():
        with suppress(Exception):  # A broken game is told of when it is itself checked.
            box = open_box(path)
            shared = len(named & {side.casefold() for side in box.ruleset.sides})
            fits.append((shared + str(map_name).startswith(name), name, box))
    if not fits or not max(fits)[0]:
        cause = "Its 'seats' are those of no installed game. If it is a scenario, name its game with --game."
        raise BadFile(Problem(scenario.path, scenario.line_of(("seats",)), cause))
    return max(fits)[2]


def _check_scenario(verdict: Verdict, box: GameBox, path: Path, listed_as: str | None = None) -> None:
    with _noting(verdict, path):
        setup = box.setup(path)
        scenario = setup.scenario
        if listed_as not in (None, scenario.id):
            verdict.problems.append(
                Problem(path, None, f"Its id is '{scenario.id}', but it is listed as '{listed_as}'.")
            )
        _check_position(verdict, Game.start(setup, 1), path)


def _check_names(verdict: Verdict, box: GameBox, scenarios: list[Path]) -> None:
    """Also those that a game opens with, and then passes over."""
    found = box.strays()
    for path in scenarios:
        with suppress(BadInput):  # Told of already.
            found += box.strays(read_yaml(path))
    found = [stray for stray in found if not stray.may_be_new]
    verdict.problems = list(dict.fromkeys([*explained(verdict.problems, found), *(each.problem for each in found)]))


def _check_position(verdict: Verdict, game: Game, path: Path) -> None:
    faults = list(audit.action_faults(game, game.history.opening))
    for viewer in (*game.setup.seats, PUBLIC):
        faults += audit.view_faults(game.glance(viewer))
    faults += audit.reload_faults(game)
    verdict.problems += [Problem(path, None, fault) for fault in dict.fromkeys(faults)]
