"""Follows the location of a pydantic error through a model's types.

A location mixes the file's keys with pydantic's labels for the members of unions; only the types tell them apart.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, is_dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel, RootModel

Loc = tuple[str | int, ...]

_KEY_MARKER = "[key]"


@dataclass(frozen=True, slots=True)
class Trail:
    path: Loc = ()
    """The keys and list indexes, as the file has them."""
    forks: tuple[Loc, ...] = ()
    """For each union on the way, the location up to the label of the member tried."""
    known_keys: tuple[str, ...] = ()
    """The keys allowed beside the last one."""
    annotation: Any = None
    """The type wanted at the end."""
    is_key: bool = False
    """The fault is in the last key itself, not in its value."""


def follow(model: type[BaseModel], loc: Loc) -> Trail:
    return _follow(model, loc, 0, Trail()) or Trail(path=tuple(step for step in loc if step != _KEY_MARKER))


def _follow(annotation: Any, loc: Loc, at: int, trail: Trail) -> Trail | None:
    members = _members(annotation)
    if at == len(loc):
        return replace(trail, annotation=members[0] if len(members) == 1 else None)
    step = loc[at]
    if len(members) > 1:
        forked = replace(trail, forks=(*trail.forks, loc[: at + 1]))
        likeliest = sorted(members, key=lambda member: not _has_label(member, step))
        return next(filter(None, (_follow(member, loc, at + 1, forked) for member in likeliest)), None)

    kind, arguments = get_origin(members[0]) or members[0], get_args(members[0])
    trail = replace(trail, path=(*trail.path, step), known_keys=())
    if (fields := _fields(kind)) is not None:
        return _follow(fields.get(str(step)), loc, at + 1, replace(trail, known_keys=tuple(fields)))
    if not isinstance(kind, type) or not arguments:
        return None
    if issubclass(kind, Mapping):
        if loc[at + 1 : at + 2] == (_KEY_MARKER,):
            return _follow(arguments[0], loc, at + 2, replace(trail, is_key=True))
        return _follow(arguments[-1], loc, at + 1, trail)
    if issubclass(kind, Iterable) and isinstance(step, int):
        by_position = kind is tuple and Ellipsis not in arguments and step < len(arguments)
        return _follow(arguments[step if by_position else 0], loc, at + 1, trail)
    return None


def _members(annotation: Any) -> list[Any]:
    """The types that a value may have, other than None, without the wrappers that add no step to a location."""
    origin = get_origin(annotation)
    if origin is Annotated:
        return _members(get_args(annotation)[0])
    if origin in (Union, UnionType):
        members = [member for member in get_args(annotation) if member is not NoneType]
        return members if len(members) > 1 else _members(members[0])
    if isinstance(annotation, type) and issubclass(annotation, RootModel):
        return _members(annotation.model_fields["root"].annotation)
    return [annotation]


def _fields(kind: Any) -> dict[str, Any] | None:
    """The types of a record's fields, by the keys that a file uses."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return {
            field.validation_alias if isinstance(field.validation_alias, str) else name: field.annotation
            for name, field in kind.model_fields.items()
        }
    if is_dataclass(kind) or is_typeddict(kind):
        try:
            return get_type_hints(kind)
        except NameError:
            return dict.fromkeys(kind.__annotations__)
    return None


def _has_label(member: Any, label: str | int) -> bool:
    """Pydantic labels a member with its tag, or with a text that has its class name in it."""
    kind = _members(member)[0]
    fields = _fields(kind)
    if fields is None:
        return get_origin(kind) is Literal and str(label).startswith("literal[")
    tags = [tag for field in fields.values() if get_origin(field) is Literal for tag in get_args(field)]
    return label in tags or label == kind.__name__ or f" {kind.__name__}]" in str(label)
