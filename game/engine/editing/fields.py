"""Reads and writes any value inside a piece or a game's records, as a line of text."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.engine.offers import LONGEST_TEXT

S = TypeVar("S", bound=Struct)
Path = tuple[str, ...]

NOTHING = "none"


def _document(record: Struct) -> dict[str, Any]:
    """With every field, those left at their defaults included."""
    return {name: _opened(getattr(record, name)) for name in record.__struct_fields__}


def _opened(value: object) -> Any:
    if isinstance(value, Struct):
        return _document(value)
    if isinstance(value, dict):
        return {str(msgspec.to_builtins(key)): _opened(inner) for key, inner in value.items()}
    return msgspec.to_builtins(value, str_keys=True)


def leaves(record: Struct) -> dict[str, tuple[Path, Any]]:
    """Each value that fits on a line, by a name with no spaces."""

    def walk(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
        if isinstance(value, dict) and value:
            for key, inner in value.items():
                yield from walk(inner, (*path, key))
        elif len(as_text(value)) <= LONGEST_TEXT:
            yield path, value

    return {"_".join(".".join(path).split()): (path, value) for path, value in walk(_document(record), ())}


def as_text(value: object) -> str:
    if value is None or value == "":
        return NOTHING
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def with_value(record: S, path: Path, text: str) -> S | None:
    """A copy with one value changed; None if the text is no value of that field's type."""
    readings: list[object] = [None, ""] if text.casefold() == NOTHING else []
    try:
        readings.append(msgspec.json.decode(text))
    except (msgspec.DecodeError, RecursionError):
        readings.append(text)
    for reading in (*readings, text):
        document = parent = _document(record)
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1]] = reading
        try:
            return msgspec.convert(document, type(record), str_keys=True)
        except msgspec.ValidationError:
            continue
    return None


def label(path: Path) -> str:
    return " · ".join(part.replace("_", " ") for part in path).capitalize()
