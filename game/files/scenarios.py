"""The user's own scenarios: short files that say how they differ from a shipped one."""

import contextlib
from pathlib import Path
from typing import Any

import yaml

from game.board import BadInput
from game.engine import OptionValue, Scenario, Setup
from game.engine.schema import Position
from game.files.catalog import GameBox, box_of, laid_out, scenario_folder
from game.files.disk import SaveFailed, write_whole
from game.files.finding import all_maps, free_id, id_from, listed_as, listed_file, own_name
from game.files.library import safe_stem
from game.files.yaml_reader import read_yaml

WIDTH = 110


def user_scenario_path(game_id: str, title: str) -> Path:
    return scenario_folder(game_id) / f"{safe_stem(id_from(title))}.yaml"


def scenario_titles(box: GameBox) -> dict[str, str]:
    """The shipped scenarios, then the user's. It reads no map; a faulty file tells its faults when it is chosen."""
    titles = {}
    for name, path in box.scenario_files().items():
        titles[name] = own_name(path)
        with contextlib.suppress(BadInput):
            titles[name] = read_yaml(path).text_at("title")
    return titles


def write_scenario(setup: Setup, title: str) -> Path:
    """Whole or not at all, and only if it reads back as the same position. Raises BadInput."""
    box, wanted = box_of(setup), laid_out(setup)
    title = " ".join("".join(letter if letter.isprintable() else " " for letter in title).split()) or "Untitled"
    path, listed = user_scenario_path(setup.ruleset.id, title), box.scenario_files()
    # Extending a shipped scenario, never another of the user's, lets each of his files be replaced or deleted alone.
    differences = {name: _differences(box.setup(name), setup) for name in _origins(box, setup)}
    origin = min(differences, key=lambda name: len(str(differences[name])))
    if "map" in differences[origin] and not _has_a_known_map(box, setup):
        raise SaveFailed(path, f"its map, '{setup.scenario.map}', is not among those installed")
    name = listed_as(path, listed) or free_id(path, listed)
    head = {"game": setup.ruleset.id, "extends": origin, "id": name, "title": title}
    text = _as_yaml(head | differences[origin], setup.scenario.position)
    again = box.setup_in(read_yaml(path, text))
    if laid_out(again) != wanted:
        raise SaveFailed(path, "the game's files have changed since it began; read them again first")
    write_whole(path, text.encode())
    return path


def _has_a_known_map(box: GameBox, setup: Setup) -> bool:
    """A path that only a save vouches for is never opened."""
    if setup.files or setup.scenario.map in all_maps():
        return True
    own = box.scenario_files().get(setup.scenario.id)
    return own is not None and box.whole_scenario(box.scenario_file(own)).get("map") == setup.scenario.map


def _origins(box: GameBox, setup: Setup) -> tuple[str, ...]:
    """The shipped scenario that it came from; all of them, if its file no longer tells."""
    shipped = {name: box.scenario_path(name) for name in box.ruleset.scenarios}
    with contextlib.suppress(BadInput):
        path = setup.files[1] if setup.files else listed_file(setup.scenario.id, box.scenario_files(), "scenario")
        for document in box.scenario_lineage(box.scenario_file(path)):
            if name := listed_as(document.path, shipped):
                return (name,)
    return box.ruleset.scenarios


def _differences(origin: Setup, setup: Setup) -> dict[str, Any]:
    changes = _patch(_facts(origin.scenario), _facts(setup.scenario))
    if options := {name: _written(value) for name, value in setup.options.items() if value != origin.options.get(name)}:
        changes["options"] = options
    if origin.scenario.position and not setup.scenario.position:
        changes["position"] = None
    return changes


def _facts(scenario: Scenario) -> dict[str, Any]:
    apart = {"id", "title", "options", "position"}
    return scenario.model_dump(mode="json", by_alias=True, round_trip=True, exclude_defaults=True, exclude=apart)


def _patch(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """What to lay over `old` to get `new`. None takes a key away."""
    changes: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            if inner := _patch(old[key], value):
                changes[key] = inner
        elif key not in old or value != old[key]:
            changes[key] = value
    return changes


def _written(value: OptionValue) -> object:
    return list(value) if isinstance(value, tuple) else value


class _Line(dict[str, Any]):
    """A group that is written on one line."""


class _Row(list[Any]):
    """A list that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(_Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True))
_Dumper.add_representer(_Row, lambda dumper, row: dumper.represent_sequence("tag:yaml.org,2002:seq", row, True))


def _as_yaml(head: dict[str, Any], position: Position | None) -> str:
    if position:
        fields = position.model_dump(mode="json", exclude_defaults=True)
        if position.pieces:
            fields["pieces"] = {name: _Line(piece) for name, piece in fields["pieces"].items()}
        if position.pending:
            fields["pending"] = [_Line(step) for step in fields["pending"]]
        head = head | {"position": fields}
    return str(yaml.dump(_folded(head), None, _Dumper, sort_keys=False, allow_unicode=True, width=2**20))


def _folded(value: Any, depth: int = 0) -> Any:
    """Lists of plain values, and small groups deep inside, take one line each."""
    if isinstance(value, _Line) or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        plain = not any(isinstance(each, dict | list) for each in value)
        return _Row(value) if plain else [_folded(each, depth + 1) for each in value]
    if depth > 2 and len(str(value)) < WIDTH:
        return _Line(value)
    return {key: _folded(each, depth + 1) for key, each in value.items()}
