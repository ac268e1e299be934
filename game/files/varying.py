"""A game with one figure or option changed, for `--vary`. No file is written."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from game.board import BadFile, BadInput, suggestion
from game.engine import OptionValue, Setup
from game.files.catalog import GameBox, box_from
from game.files.yaml_reader import Document, read_yaml

Steps = tuple[Any, ...]


def varied(box: GameBox, scenario: str | None, options: Mapping[str, OptionValue], key: str, value: str) -> Setup:
    """`key` is an option's id, or the dotted path of a figure in the scenario or else the ruleset.

    It may begin with `options.`, `scenario.` or `ruleset.`. Items of a list count from 1.
    """
    file = box.scenario_file(scenario)
    usual = box.setup_in(file, options)
    facts = {
        "options": dict.fromkeys(usual.options, ""),
        "scenario": usual.scenario.model_dump(mode="json", by_alias=True, round_trip=True, exclude={"options"}),
        "ruleset": usual.ruleset.model_dump(mode="json", by_alias=True, round_trip=True),
    }
    part, *steps = _find(key, facts)
    try:
        if part == "options":
            others = {name: each for name, each in options.items() if name.casefold() != steps[0].casefold()}
            return box.setup_in(file, {**others, steps[0]: value.replace("+", ",")})
        if part == "scenario":
            return box.setup_in(_changed(box.whole_scenario(file), facts[part], steps, value), options)
        return box_from(_changed(box.document, facts[part], steps, value), box.family).setup_in(file, options)
    except BadInput as error:
        causes = [each.cause for each in error.problems] if isinstance(error, BadFile) else [str(error)]
        raise BadInput(f"--vary {key}={value}: {' '.join(causes)}") from None


def _find(key: str, facts: Mapping[str, object]) -> Steps:
    figures: dict[str, Steps] = {}
    for words, steps in _figures(facts, (), ()):
        figures[".".join(words)] = steps
        figures.setdefault(".".join(words[1:]), steps)
    for name, steps in figures.items():
        if name == key or (key not in figures and name.casefold() == key.casefold()):
            return steps
    if inside := [name for name in figures if name.startswith(f"{key}.")]:
        raise BadInput(f"--vary: '{key}' holds several figures. Name one, such as {', '.join(inside[:5])}.")
    raise BadInput(f"--vary: there is no option or figure '{key}'.{suggestion(key, figures)}")


def _figures(value: object, name: tuple[str, ...], steps: Steps) -> Iterator[tuple[tuple[str, ...], Steps]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _figures(inner, (*name, key), (*steps, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _figures(inner, (*name, str(index + 1)), (*steps, index))
    else:
        yield name, steps


def _changed(document: Document, facts: Any, steps: list[Any], value: str) -> Document:
    """The figure's whole section is replaced, since the file may leave it to a default or write it in short."""
    parent = facts
    for step in steps[:-1]:
        parent = parent[step]
    parent[steps[-1]] = value
    section = json.dumps({steps[0]: facts[steps[0]]}, ensure_ascii=False, indent=1)
    return read_yaml(document.path, section).over(document, whole=steps[:1])
