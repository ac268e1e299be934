"""The difference between two states, as JSON that can be applied without any rules."""

from typing import Any

from msgspec import Struct, json, to_builtins

Patch = list[list[Any]]
"""Each change is `[path, value]` to set a value, or `[path]` to delete it."""


def difference(old: Any, new: Any) -> Patch:
    patch: Patch = []
    _compare(old, new, [], patch)
    return patch


def _compare(old: Any, new: Any, path: list[str], patch: Patch) -> None:
    if isinstance(new, Struct) and type(old) is type(new) and not new.__struct_config__.frozen:
        for name in new.__struct_fields__:
            if (before := getattr(old, name)) is not (after := getattr(new, name)):
                _compare(before, after, [*path, name], patch)
    elif isinstance(new, dict) and isinstance(old, dict) and _keeps_order(old, new):
        patch.extend([[*path, _key(key)]] for key in old if key not in new)
        for key, after in new.items():
            if key not in old:
                patch.append([[*path, _key(key)], to_builtins(after, str_keys=True)])
            elif old[key] is not after:
                _compare(old[key], after, [*path, _key(key)], patch)
    elif old != new or isinstance(new, dict):
        patch.append([path, to_builtins(new, str_keys=True)])


def _key(key: object) -> str:
    return str(to_builtins(key))


def _keeps_order(old: dict[Any, Any], new: dict[Any, Any]) -> bool:
    """Rules walk dicts in order, so a reloaded one must come back in the same order."""
    before, after = list(old), list(new)
    return before == after or after == [key for key in before if key in new] + [key for key in after if key not in old]


def apply(document: dict[str, Any], encoded_patch: bytes) -> None:
    """Takes the patch encoded, so that the document never shares a value with it."""
    for path, *value in json.decode(encoded_patch):
        parent = document
        for key in path[:-1]:
            parent = parent.setdefault(key, {})
        if value:
            parent[path[-1]] = value[0]
        else:
            del parent[path[-1]]
