"""Finding units quickly: the types that share a trait, and each power's units of those types."""

from bisect import insort
from collections.abc import Callable, Mapping, Sequence

from game.rules.sitrep.schema import UnitType
from game.rules.sitrep.state import Unit

Types = frozenset[str]


def types_where(types: Mapping[str, UnitType], test: Callable[[UnitType], object]) -> Types:
    return frozenset(name for name, kind in types.items() if test(kind))


class Traits:
    def __init__(self, types: Mapping[str, UnitType]) -> None:
        self.any = frozenset(types)
        self.fighting = types_where(types, lambda kind: kind.fights)
        self.land = types_where(types, lambda kind: kind.domain == "land")
        self.air = types_where(types, lambda kind: kind.domain == "air")
        self.ships = types_where(types, lambda kind: kind.domain == "sea")
        self.surface_ships = types_where(types, lambda kind: kind.domain == "sea" and not kind.submerges)
        self.deck_planes = types_where(types, lambda kind: kind.lands_on_deck)
        self.transports = types_where(types, lambda kind: kind.holds)
        self.carriers_of = {
            rider: frozenset(name for name, kind in types.items() if any(rider in hold.types for hold in kind.holds))
            for rider in types
        }
        self.ferries = types_where(
            types, lambda kind: kind.holds and (kind.trips or (kind.domain == "sea" and not kind.submerges))
        )
        self.hovercraft = types_where(types, lambda kind: kind.trips)
        self.mines = types_where(types, lambda kind: kind.domain == "mine")
        self.structures = types_where(types, lambda kind: kind.domain == "structure")
        self.complexes = self.structures & types_where(types, lambda kind: kind.output)


class Roster:
    """The ids of units on the map, in order. A list is never changed once it has been handed out."""

    def __init__(self, pieces: Mapping[str, Unit]) -> None:
        self._pieces = pieces
        self._lists: dict[str, dict[Types, list[str]]] = {}

    def ids(self, seat: str, types: Types) -> Sequence[str]:
        lists = self._lists.setdefault(seat, {})
        if types not in lists:
            units = self._pieces.values()
            lists[types] = sorted([unit.id for unit in units if unit.seat == seat and unit.at and unit.type in types])
        return lists[types]

    def add(self, unit: Unit) -> None:
        for ids in self._fresh_lists(unit):
            insort(ids, unit.id)

    def drop(self, unit: Unit) -> None:
        for ids in self._fresh_lists(unit):
            ids.remove(unit.id)

    def _fresh_lists(self, unit: Unit) -> list[list[str]]:
        lists = self._lists.get(unit.seat)
        if not (lists and unit.at):
            return []
        fresh = {types: ids.copy() for types, ids in lists.items() if unit.type in types}
        lists.update(fresh)
        return list(fresh.values())
