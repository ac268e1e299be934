"""JSON Schemas, so that a text editor can complete and check our YAML.

They describe a file as an ordinary YAML parser sees it. That takes `0505` for a number and `off` for a truth value,
where we read text, so any of these may stand for text.
"""

import ast
import inspect
import json
import re
import sys
from functools import cache
from itertools import pairwise
from typing import Any

import yaml
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema

from game.engine import Reference, Rules, Ruleset, Scenario
from game.files.guides import Guide

Json = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"
"""The one that editors know best."""

_TEXT = ["string", "number", "boolean"]
_YES_OR_NO = "^([Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$"
_CHANGES = ".changes"
_EXTENDS = {"type": "string", "description": "The id or path of the file that this one changes."}
_GAME = {"type": "string", "description": "The id of its ruleset."}


def general_schemas() -> dict[str, str]:
    """Each file's name and text. They let through any outermost key, since each game adds its own."""
    return {
        "ruleset.json": _written("A Hexside ruleset", _extensible(Ruleset, {"additionalProperties": True})),
        "scenario.json": _written(
            "A Hexside scenario", _extensible(Scenario, {"additionalProperties": True}, game=_GAME)
        ),
        "reference.json": _written("A Hexside rules reference", _whole(Reference)),
        "guide.json": _written("A Hexside guided first turn", _whole(Guide)),
    }


def game_schemas(name: str, rules: Rules[Any]) -> dict[str, str]:
    return {
        f"{name}.ruleset.json": _written(f"A ruleset for {name}", _extensible(rules.ruleset_type, {})),
        f"{name}.scenario.json": _written(f"A scenario for {name}", _extensible(rules.scenario_type, {}, game=_GAME)),
    }


def _whole(model: type[BaseModel]) -> Json:
    root, definitions = _generated(model)
    return _as_parsed(root, False) | {
        "definitions": {name: _as_parsed(each, False) for name, each in definitions.items()}
    }


def _extensible(model: type[BaseModel], outermost: Json, **keys: Json) -> Json:
    """A whole file, or with `extends` the changes to one."""
    root, generated = _generated(model)
    generated = {
        "File": root | outermost | {"properties": {"extends": _EXTENDS, **keys, **root["properties"]}},
        **generated,
    }
    definitions = {name: _as_parsed(each, False) for name, each in generated.items()}
    definitions |= {name + _CHANGES: _as_changes(each) for name, each in generated.items()}
    return {
        "type": "object",
        "if": {"required": ["extends"]},
        "then": {"$ref": f"#/definitions/File{_CHANGES}"},
        "else": {"$ref": "#/definitions/File"},
        "definitions": definitions,
    }


def _generated(model: type[BaseModel]) -> tuple[Json, dict[str, Json]]:
    root = model.model_json_schema(ref_template="#/definitions/{model}", schema_generator=_Described)
    return root, root.pop("$defs", {})


class _Described(GenerateJsonSchema):
    """Pydantic can read the fields' docstrings itself, but only by slowing every start of the app."""

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        generated = super().model_schema(schema)
        models = [kind for kind in schema["cls"].__mro__ if issubclass(kind, BaseModel) and kind is not BaseModel]
        for kind in reversed(models):
            for name, text in _field_docstrings(kind.__module__).get(kind.__name__, {}).items():
                if name in generated.get("properties", ()):
                    generated["properties"][name]["description"] = " ".join(text.split())
        return generated


@cache
def _field_docstrings(module: str) -> dict[str, dict[str, str]]:
    """By class and field."""
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except OSError:  # It was installed without its source.
        return {}
    found: dict[str, dict[str, str]] = {}
    for kind in (each for each in tree.body if isinstance(each, ast.ClassDef)):
        for pair in pairwise(kind.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found.setdefault(kind.name, {})[name] = text
    return found


def _as_parsed(schema: Json, changes: bool) -> Json:
    """Pydantic's schema for a value, made to fit what an editor's parser gives."""
    inner = _as_changes if changes else lambda each: _as_parsed(each, False)
    result = {key: value for key, value in schema.items() if key not in ("title", "discriminator")}
    if not result.get("default"):
        result.pop("default", None)
    for key in ("properties", "patternProperties"):
        if key in result:
            result[key] = {name: inner(each) for name, each in result[key].items()}
    if "patternProperties" in result:
        result.setdefault("additionalProperties", False)
    for key in ("additionalProperties", "items"):
        if isinstance(result.get(key), dict):
            result[key] = inner(result[key])
    if "prefixItems" in result:
        result["items"] = [inner(each) for each in result.pop("prefixItems")]
    if members := result.pop("anyOf", None) or result.pop("oneOf", None):
        result |= _any_of([inner(each) for each in members])
    if changes and "$ref" in result:
        result["$ref"] += _CHANGES
    if "const" in result:
        result["enum"] = [result.pop("const")]
    if "enum" in result:
        result.pop("type", None)
        result["enum"] = [*result["enum"], *(value for word in result["enum"] for value in _unquoted(word))]
    elif result.get("type") == "string":
        result["type"] = _TEXT
    elif result.get("type") == "boolean":
        result |= {"type": ["boolean", "string"], "pattern": _YES_OR_NO}
    return result


def _as_changes(schema: Json) -> Json:
    """Any key may be left out or left empty, and a list's items may be changed by their numbers."""
    result = _as_parsed(schema, True)
    for key in ("required", "minProperties", "default", "description"):
        result.pop(key, None)
    if result.get("type") == "array":
        item = result["items"] if isinstance(result.get("items"), dict) else {}
        result |= {"type": ["array", "object"], "propertyNames": {"pattern": "^[0-9]+$"}, "additionalProperties": item}
    return _or_empty(result)


def _or_empty(schema: Json) -> Json:
    if "enum" in schema and None not in schema["enum"]:
        return schema | {"enum": [*schema["enum"], None]}
    if "type" in schema:
        kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        return schema | {"type": [*(kind for kind in kinds if kind != "null"), "null"]}
    return schema


def _any_of(members: list[Json]) -> Json:
    others = [each for each in members if each.get("type") not in ("null", ["null"])]
    if len(others) == 1 and "$ref" not in others[0]:
        return _or_empty(others[0])
    return {"anyOf": members}


def _unquoted(word: object) -> list[object]:
    """What else a parser may take a word for."""
    if not (isinstance(word, str) and re.fullmatch(r"[A-Za-z]+|[-+]?[0-9]+([.:][0-9]+)?", word)):
        return []
    # YAML 1.1 reads 0505 as octal, and YAML 1.2 as decimal.
    readings = dict.fromkeys([yaml.safe_load(word), int(word) if word.isdecimal() else word])
    return [value for value in readings if isinstance(value, bool | int | float)]


def _written(title: str, schema: Json) -> str:
    """One definition to a line."""

    def line(key: str, value: object) -> str:
        return json.dumps({key: value}, separators=(",", ":"), ensure_ascii=False)[1:-1]

    head = [line(*item) for item in {"$schema": DRAFT, "title": title, **schema}.items() if item[0] != "definitions"]
    definitions = ",\n".join(line(*item) for item in schema["definitions"].items())
    return "{\n" + ",\n".join([*head, f'"definitions":{{\n{definitions}\n}}']) + "\n}\n"
