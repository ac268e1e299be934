"""The published JSON Schemas, tried on files as a text editor's parser reads them."""

import json
import re
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from game.engine import Game
from game.engine.editing.workbench import edited_setup, open_editor
from game.files.finding import shipped_games
from game.files.scenarios import write_scenario
from tests import support, toy
from tests.example import DOCS

PUBLISHED = DOCS / "schemas"
FILES = [(game, path) for game, ruleset in shipped_games().items() for path in sorted(ruleset.parent.rglob("*.yaml"))]

Yaml11 = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Yaml12(Yaml11):
    """The core schema, which most editors use: `0808` is a number, but `3:1` and `yes` are text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012


for _tag, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?[0-9]+",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
    "merge": "<<",
}.items():
    Yaml12.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)
Yaml12.add_constructor("tag:yaml.org,2002:int", lambda _, node: int(node.value))


@cache
def validator(name):
    return Draft7Validator(json.loads((PUBLISHED / f"{name}.json").read_text("utf-8")))


def complaints(text, schema):
    # Going through JSON turns keys into text, as editors do.
    readings = {json.dumps(yaml.load(text, loader)) for loader in (Yaml11, Yaml12)}
    errors = (error for reading in sorted(readings) for error in validator(schema).iter_errors(json.loads(reading)))
    return [f"{error.json_path}: {error.message[:200]}" for error in errors]


def test_the_published_schemas_are_current(hexside, tmp_path):
    paths = hexside("schema", *shipped_games(), "--out", "schemas", "--json").json
    written = {path: (tmp_path / path).read_text("utf-8") for path in paths}
    published = {str(path.relative_to(DOCS)): path.read_text("utf-8") for path in PUBLISHED.iterdir()}
    stale = [path for path in written | published if written.get(path) != published.get(path)]
    assert not stale, "Run `hexside schema --out docs/schemas`."
    Draft7Validator.check_schema(json.loads(written[max(written, key=lambda path: len(written[path]))]))


@pytest.mark.parametrize(("game", "path"), FILES, ids=[f"{game}-{path.stem}" for game, path in FILES])
def test_every_shipped_file_is_valid(game, path):
    kind = "scenario" if path.parent.name == "scenarios" else path.stem
    for schema in (kind, f"{game}.{kind}") if kind in ("ruleset", "scenario") else (kind,):
        assert complaints(path.read_text("utf-8"), schema) == [], schema


@pytest.mark.parametrize("game", shipped_games())
def test_what_the_editor_writes_is_valid(game):
    played = toy.play(Game.start(support.box(game).setup(), 1), 30)
    path = write_scenario(edited_setup(open_editor(played)), "Kept")
    assert complaints(path.read_text("utf-8"), f"{game}.scenario") == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("ruleset", "extends: air-eaters\ntitle: 1984\nunits: {army: {cost: 20}}"),
        ("ruleset", "extends: air-eaters\ntitle: 3:1\npublisher:\nsides: {terrans: {title: off, article: no}}"),
        ("ruleset", "extends: air-eaters\nsequence: {turn: {2: {title: 0505}}}"),
        ("scenario", "game: air-eaters\nextends: basic\noptions: {oil: yes}\nterrans: {1: {at: 1118}}\nposition:"),
    ],
)
def test_changes_that_hexside_takes_are_valid(hexside, tmp_path, kind, text):
    (tmp_path / "mine.yaml").write_text(text)
    assert hexside("check", "mine.yaml", "--json").json[0]["kind"] == kind
    assert complaints(text, kind) == complaints(text, f"air-eaters.{kind}") == []


@pytest.mark.parametrize(
    ("schema", "text", "cause"),
    [
        ("air-eaters.ruleset", "extends: air-eaters\nunits: {army: {cots: 20}}", "'cots' was unexpected"),
        ("air-eaters.ruleset", "extends: air-eaters\nunits: {army: {cost: dear}}", "'dear' is not of type"),
        ("air-eaters.ruleset", "extends: air-eaters\nsequence: {turn: {second: {title: A}}}", "'second' does not"),
        ("air-eaters.scenario", "extends: basic\nterrans: {1: {att: 1118}}", "'att' was unexpected"),
        ("air-eaters.scenario", "title: Alone", "'map' is a required"),
        ("ruleset", "extends: cerberus\nsides: {human: {shape: oval}}", "'oval' is not one of"),
        ("ruleset", "sides:\n  red:\n    color: #ff0000", "None is not of type"),
        ("scenario", "extends: basic\nsequence: {turn: [{each_seat: perhaps}]}", "is not valid"),
        ("reference", "rules: [{id: 1.1, title: A, txet: B}]", "'txet' was unexpected"),
        ("guide", "seed: 1\nlessons: [{title: A, text: B, doo: [end]}]", "'doo' was unexpected"),
    ],
)
def test_a_mistake_is_not_valid(schema, text, cause):
    assert cause in " ".join(complaints(text, schema))


@pytest.mark.parametrize("game", shipped_games())
def test_a_misspelt_key_is_not_valid_in_any_game(game):
    box = support.box(game)
    for kind, path in (("ruleset", box.path), ("scenario", box.scenario_path(box.ruleset.scenarios[0]))):
        assert "'sumary' was unexpected" in complaints(path.read_text("utf-8") + "\nsumary: A", f"{game}.{kind}")[0]
