"""The difference between two states, as JSON that can be applied without any rules."""

from itertools import compress
from operator import is_not
from typing import Any

from msgspec import Raw, Struct, json, to_builtins
from msgspec.structs import astuple

Patch = list[list[Any]]
"""Each change is `[path, value]` to set a value, or `[path]` to delete it."""


def difference(old: Any, new: Any) -> Patch:
    patch: Patch = []
    _compare(old, new, [], patch)
    return patch


def _compare(old: Any, new: Any, path: list[str], patch: Patch) -> None:
    """A copy shares all that has not changed, so only values that are not the same object are looked into."""
    if isinstance(new, dict) and isinstance(old, dict):
        if list(old) == list(new):
            for key in compress(new, map(is_not, old.values(), new.values())):
                _compare(old[key], new[key], [*path, _key(key)], patch)
        else:
            _compare_keys(old, new, path, patch)
    elif isinstance(new, Struct) and type(old) is type(new) and not new.__struct_config__.frozen:
        for name in compress(new.__struct_fields__, map(is_not, astuple(old), astuple(new))):
            before, after = getattr(old, name), getattr(new, name)
            if before or after or before != after:
                _compare(before, after, [*path, name], patch)
    elif old != new:
        patch.append([path, to_builtins(new, str_keys=True)])


def _compare_keys(old: dict[Any, Any], new: dict[Any, Any], path: list[str], patch: Patch) -> None:
    kept = [key for key in old if key in new]
    # Rules walk dicts in order, so a reloaded one must come back in the same order.
    if kept != list(new)[: len(kept)]:
        patch.append([path, to_builtins(new, str_keys=True)])
        return
    if len(kept) < len(old):
        patch.extend([[[*path, _key(key)]] for key in old if key not in new])
    for key, after in new.items():
        if key not in old:
            patch.append([[*path, _key(key)], to_builtins(after, str_keys=True)])
        elif old[key] is not after:
            _compare(old[key], after, [*path, _key(key)], patch)


def _key(key: object) -> str:
    return key if type(key) is str else str(to_builtins(key))


def apply(document: dict[str, Any], encoded_patch: bytes | Raw) -> None:
    """Takes the patch encoded, so that the document never shares a value with it."""
    for path, *value in json.decode(encoded_patch):
        parent = document
        for key in path[:-1]:
            parent = parent.setdefault(key, {})
        if value:
            parent[path[-1]] = value[0]
        else:
            del parent[path[-1]]
