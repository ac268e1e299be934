"""Reads and writes any value inside a piece or a game's records, as a line of text."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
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
        whole = not isinstance(value, dict) or _is_flat(value.values())
        if path and whole and len(as_text(value)) <= LONGEST_TEXT:
            yield path, value
        for key, inner in value.items() if isinstance(value, dict) else ():
            yield from walk(inner, (*path, key))

    return {"_".join(".".join(path).split()): (path, value) for path, value in walk(_document(record), ())}


def _is_flat(values: Iterable[object]) -> bool:
    return not any(isinstance(value, dict | list | tuple) or "," in str(value) for value in values)


def as_text(value: object) -> str:
    """Flat lists and tables read `a, b` and `a: 1, b: 2`; anything deeper is JSON."""
    if value in (None, "", [], (), {}):
        return NOTHING
    if isinstance(value, list | tuple) and _is_flat(value):
        return ", ".join(map(as_text, value))
    if isinstance(value, dict) and _is_flat(value.values()):
        return ", ".join(f"{key}: {as_text(inner)}" for key, inner in value.items())
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _readings(text: str) -> Iterator[object]:
    """Everything that the text might mean, likeliest first."""
    if text.casefold() == NOTHING:
        yield from (None, "", [], {})
    with suppress(msgspec.DecodeError, RecursionError):
        yield msgspec.json.decode(text)
    items = [item.strip() for item in text.split(",")]
    yield from (text, items, {key.strip(): value.strip() for key, _, value in (item.rpartition(":") for item in items)})


def with_value(record: S, path: Path, text: str) -> S | None:
    """A copy with one value changed; None if the text is no value of that field's type."""
    for reading in _readings(text):
        document = parent = _document(record)
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1]] = reading
        try:
            return msgspec.convert(document, type(record), strict=False, str_keys=True)
        except msgspec.ValidationError:
            continue
    return None


def label(path: Path) -> str:
    return " · ".join(part.replace("_", " ") for part in path).capitalize()
