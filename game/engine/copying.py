"""Fast copies of a game's data: its type says what can change, and everything else is shared."""

import copy
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, inspect

T = TypeVar("T", bound=Struct)
_Copier = Callable[[Any], Any]


def copy_of(value: T) -> T:
    copier = copier_for(type(value))
    return copier(value) if copier else value


@cache
def copier_for(kind: type) -> _Copier | None:
    """None where values never change. Raises TypeError for a type that could not be copied or saved faithfully."""
    return _copier(inspect.type_info(kind))


def _copier(kind: inspect.Type) -> _Copier | None:
    match kind:
        case inspect.StructType():
            return _struct_copier(kind)
        case inspect.DictType():
            value = _copier(kind.value_type)
            return (lambda entries: {key: value(old) for key, old in entries.items()}) if value else dict.copy
        case inspect.ListType():
            item = _copier(kind.item_type)
            return (lambda items: [item(old) for old in items]) if item else list.copy
        case inspect.UnionType():
            return copy.deepcopy if any(map(_copier, kind.types)) else None
        case inspect.TupleType() | inspect.VarTupleType():
            items = kind.item_types if isinstance(kind, inspect.TupleType) else (kind.item_type,)
            if any(map(_copier, items)):
                raise TypeError("A tuple in the state may hold only values that never change.")
        case inspect.SetType() | inspect.FrozenSetType() | inspect.AnyType():
            raise TypeError("The state may hold no sets, whose order differs between runs, and nothing untyped.")
    return None


def _struct_copier(kind: inspect.StructType) -> _Copier | None:
    changing = [(field.name, copier) for field in kind.fields if (copier := _copier(field.type))]
    config = kind.cls.__struct_config__
    if config.frozen:
        if changing:
            raise TypeError(f"{kind.cls.__name__} is frozen, so '{changing[0][0]}' must be a tuple or frozen too.")
        return None
    if config.omit_defaults or config.array_like:
        raise TypeError(f"{kind.cls.__name__} can change, so the history needs every field of it by name.")

    def copy_struct(original: Any) -> Any:
        twin = original.__copy__()
        for name, copier in changing:
            setattr(twin, name, copier(getattr(original, name)))
        return twin

    return copy_struct
