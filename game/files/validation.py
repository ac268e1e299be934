"""Puts pydantic's errors in the words of someone editing a file: one for each mistake."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum
from typing import Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.board import suggestion
from game.engine.spelling import Spelling
from game.files.model_paths import Loc, Trail, follow
from game.files.yaml_tree import MOST_PROBLEMS

_MAX_SHOWN = 40
_GROUP = "a group of 'key: value' lines"
# By pydantic's error type, or by its first word.
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite_number": "a number",
    "decimal": "a number",
    "fraction": "a number or a fraction",
    "bool": "yes or no",
    "string_type": "text",
    "string_too_short": "text of {min_length} or more characters",
    "string_too_long": "text of at most {max_length} characters",
    "string_pattern_mismatch": "text of the form {pattern}",
    "list_type": "a list",
    "tuple_type": "a list",
    "set_type": "a list",
    "frozen_set_type": "a list",
    "dict_type": _GROUP,
    "mapping_type": _GROUP,
    "model_type": _GROUP,
    "model_attributes_type": _GROUP,
    "dataclass_type": _GROUP,
    "literal_error": "{expected}",
    "enum": "{expected}",
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "multiple_of": "a multiple of {multiple_of}",
    "too_short": "a list of {min_length} or more",
    "too_long": "a list of at most {max_length}",
}


@dataclass(frozen=True, eq=False)
class _Fault:
    error: ErrorDetails
    trail: Trail

    @property
    def expected(self) -> str | None:
        """What should have been written, if the fault is simply the wrong sort of value."""
        kind = self.error["type"]
        wording = _EXPECTED.get(kind) or _EXPECTED.get(kind.partition("_")[0])
        return wording.format_map(defaultdict(str, self.error.get("ctx", {}))) if wording else None


def explain(error: ValidationError, model: type[BaseModel]) -> list[tuple[Loc, str]]:
    """Each mistake's place in the data, and a sentence about it."""
    errors = error.errors(include_url=False)
    faults = _likeliest_members([_Fault(each, follow(model, each["loc"])) for each in errors[:MOST_PROBLEMS]])
    parents = {fault.trail.path[:-1] for fault in faults if fault.trail.path}
    missing = {fault.trail.path for fault in faults if fault.error["type"] == "missing"}
    misspelt: set[Loc] = set()
    wrong_values: dict[tuple[Loc, bool], list[_Fault]] = defaultdict(list)
    mistakes = []
    for fault in faults:
        path, kind = fault.trail.path, fault.error["type"]
        if kind in ("extra_forbidden", "unexpected_keyword_argument"):
            keys = fault.trail.known_keys
            absent = [key for key in keys if (*path[:-1], key) in missing]
            hint = _hint(path[-1], keys) or (f" The keys here are: {', '.join(keys)}." if keys else "")
            misspelt.update((*path[:-1], key) for key in absent if hint == suggestion(key, [key]))
            mistakes.append((path, about(path[:-1], f"unknown key {_shown(path[-1])}.{hint}")))
        elif kind == "too_short" and path in parents:
            continue  # pydantic leaves faulty items out of its count
        elif fault.expected:
            wrong_values[path, fault.trail.is_key].append(fault)
        elif kind != "missing":
            mistakes.append(_other_mistake(fault))
    mistakes += [(path, about(path, _wrong_value(group))) for (path, _), group in wrong_values.items()]
    mistakes += [_missing(path) for path in sorted(missing - misspelt, key=str)]
    if len(errors) > MOST_PROBLEMS:
        mistakes.append(((), f"There are too many problems to list; these are the first {len(mistakes)}."))
    return list(dict.fromkeys(mistakes))


def in_other_case(error: ValidationError, model: type[BaseModel]) -> list[tuple[Trail, str]]:
    """Each fixed choice that is wrong only in its letter case, with the right spelling."""
    found = []
    for each in error.errors(include_url=False)[:MOST_PROBLEMS]:
        if each["type"] == "literal_error" and isinstance(each["input"], str):
            trail = follow(model, each["loc"])
            if choice := Spelling(_choices(trail.annotation)).of(each["input"]):
                found.append((trail, choice))
    return found


def _likeliest_members(faults: list[_Fault]) -> list[_Fault]:
    """Where a value fits no member of a union, keeps the faults of the member that it comes nearest to."""
    unions = {fork[:-1] for fault in faults for fork in fault.trail.forks}
    for union in sorted(unions, key=len, reverse=True):
        members: dict[Loc, list[_Fault]] = defaultdict(list)
        for fault in faults:
            for fork in fault.trail.forks:
                if fork[:-1] == union:
                    members[fork].append(fault)
        right_shape = [
            group
            for fork, group in members.items()
            if any(fault.error["loc"] != fork or not fault.expected for fault in group)
        ]
        if right_shape:
            nearest = min(right_shape, key=len)
            dropped = {fault for group in members.values() if group is not nearest for fault in group}
            faults = [fault for fault in faults if fault not in dropped]
    return faults


def _wrong_value(faults: list[_Fault]) -> str:
    expected = " or ".join(dict.fromkeys(str(fault.expected) for fault in faults))
    found = faults[0].error["input"]
    if found is None and "text" in expected:
        hint = " Put quotes round text that starts with '#'."
    elif isinstance(found, dict) and "text" in expected:
        hint = " Put quotes round text that has ': ' in it."
    elif isinstance(found, str):
        hint = _hint(found, [choice for fault in faults for choice in _choices(fault.trail.annotation)])
    else:
        hint = ""
    return f"expected {expected}{' as the key' if faults[0].trail.is_key else ''}, but found {_shown(found)}.{hint}"


def _missing(path: Loc) -> tuple[Loc, str]:
    what = f"item {path[-1] + 1}" if isinstance(path[-1], int) else f"the key {path[-1]!r}"
    return path, about(path[:-1], f"{what} is missing.")


def _other_mistake(fault: _Fault) -> tuple[Loc, str]:
    path, kind, details = fault.trail.path, fault.error["type"], fault.error.get("ctx", {})
    if kind.startswith("union_tag") and (tag_keys := _quoted(details["discriminator"])):
        path = (*path, tag_keys[-1])
        if kind == "union_tag_not_found":
            return _missing(path)
        tag, tags = details["tag"], details["expected_tags"]
        hint = _hint(tag, _quoted(tags))
        return path, about(path, f"expected one of {tags}, but found {_shown(tag)}.{hint}")
    message = str(details["error"]) if kind in ("value_error", "assertion_error") else fault.error["msg"]
    given = fault.error["input"]
    place = (*path, *(unknown_in(given, message) or _most_named(given, message)[1]))
    return place, f"{_dotted(path)}: {message}" if path else message


def unknown_in(data: object, message: str) -> Loc:
    """The way to the value that a message begins by calling unknown."""
    for step, inner in (
        data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list | tuple) else ()
    ):
        if isinstance(inner, str) and message.startswith(f"'{inner}' is not among "):
            return (step,)
        if below := unknown_in(inner, message):
            return (step, *below)
    return ()


def _most_named(data: object, message: str, outermost: bool = True) -> tuple[int, Loc]:
    """A check of a whole table names the row in its message: the keys that it names best, and how well."""
    named = []
    for key, inner in data.items() if isinstance(data, dict) else ():
        stem = str(key).removesuffix("s")
        quotes = re.findall(rf"('?)(?<![\w-]){re.escape(stem)}s?(?![\w-])", message) if stem in message else []
        own = 2 if any(quotes) else bool(quotes and isinstance(inner, dict | list))
        if own or outermost:  # A message may leave out the section.
            score, below = _most_named(inner, message, False)
            if own or score > 1:
                named.append((own + score, (key, *below)))
    best = [each for each in named if each[0] == max(score for score, _ in named)]
    return best[0] if len(best) == 1 else (0, ())


def _quoted(text: str) -> list[str]:
    return re.findall(r"'([^']*)'", text)


def _choices(annotation: object) -> list[str]:
    if get_origin(annotation) is Literal:
        return [str(choice) for choice in get_args(annotation)]
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return [str(member.value) for member in annotation]
    return []


def _hint(word: str | int, known: Iterable[str]) -> str:
    """Like `suggestion`, but letter case does not hide a match."""
    folded = {each.casefold(): each for each in known}
    nearest = get_close_matches(str(word)[: 2 * _MAX_SHOWN].casefold(), folded, n=1)
    return suggestion(folded[nearest[0]], folded.values()) if nearest else ""


def _shown(value: object) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, dict):
        return _GROUP
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    return repr(clipped(str(value)))


def clipped(text: str) -> str:
    return text if len(text) <= _MAX_SHOWN else text[:_MAX_SHOWN] + "…"


def _dotted(path: Loc) -> str:
    """Such as `units.tank.steps[2]`; items count from 1, as a reader counts them."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{clipped(step)}" for step in path)
    return "".join(steps).removeprefix(".")


def about(path: Loc, sentence: str) -> str:
    return f"{_dotted(path)}: {sentence}" if path else sentence[0].upper() + sentence[1:]
