"""The lists of units that the rules ask for again and again, kept up to date as pieces change."""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any, Self, TypeVar

from game.engine import Table
from game.rules.starship_troopers.compass import Compass
from game.rules.starship_troopers.ground import Ground
from game.rules.starship_troopers.roster import Roster
from game.rules.starship_troopers.schema import TroopersRuleset, TroopersScenario
from game.rules.starship_troopers.state import Record, Unit
from game.rules.starship_troopers.words import COMBATANTS, TERRAN

V = TypeVar("V")


class IndexedTable(Table[TroopersRuleset, TroopersScenario, Unit, Record]):
    # With more than thirty names in its dict, an object's every attribute is slower to reach.
    __slots__ = ("_by_side", "_carrying", "_fallen", "_grounds", "compass", "roles", "roster")

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.roles = self.fixed(_roles)
        self.compass = self.fixed(_compass)
        self.roster = Roster(self.pieces, self.roles)
        self._by_side: dict[str, dict[object, Any]] = {seat: {} for seat in self.ruleset.sides}
        self._carrying: dict[tuple[str, ...], list[str]] = {}
        self._fallen: list[str] | None = None
        self._grounds: dict[str, Ground] = {}

    def put(self, piece: Unit) -> Unit:
        old = self.pieces.get(piece.id)
        if (
            old is None
            or old.below != piece.below
            or (old.at is None) != (piece.at is None)
            or old.type != piece.type
            or old.seat != piece.seat
        ):
            self._restock(piece.id, old, piece)
        else:
            self._by_side[piece.seat].clear()
            if old.gear != piece.gear and set(old.gear) != set(piece.gear):
                self._carrying.clear()
            if (old.damage != piece.damage or old.stunned != piece.stunned) and piece.seat == TERRAN:
                self._fallen = None
            if self._grounds and (old.at != piece.at or old.damage != piece.damage):
                self._shift_ground(old, piece)
        return Table.put(self, piece)

    def remove(self, piece: Unit) -> None:
        self._restock(piece.id, self.pieces[piece.id], None)
        super().remove(piece)

    def _restock(self, name: str, old: Unit | None, new: Unit | None) -> None:
        self.roster.note(name, old, new)
        if self._grounds:
            self._shift_ground(old, new)
        for unit in (old, new):
            if unit:
                self._by_side[unit.seat].clear()
                if self.roles[unit.type] == "trooper":
                    self._carrying.clear()
                    self._fallen = None

    def of_side(self, seat: str, compute: Callable[[Self, str], V]) -> V:
        """`compute(self, seat)`, kept until one of that side's pieces changes. It may look at nothing else."""
        memo = self._by_side[seat]
        found: V | None = memo.get(compute)
        if found is None:
            found = memo[compute] = compute(self, seat)
        return found

    def carrying(self, *items: str) -> list[str]:
        """The names of the troopers on the map who carry any of these; with none named, anything."""
        if items not in self._carrying:
            pieces, lacks = self.pieces, set(items).isdisjoint
            if items:
                self._carrying[items] = [name for name in self.carrying() if not lacks(pieces[name].gear)]
            else:
                self._carrying[items] = [name for name in self.roster.names(("trooper",)) if pieces[name].gear]
        return self._carrying[items]

    def fallen(self) -> list[Unit]:
        """The troopers on the map who are stunned or wounded."""
        if self._fallen is None:
            down = [unit for unit in self.on_map("trooper") if unit.stunned or unit.damage == "WIA"]
            self._fallen = [unit.id for unit in down if unit.damage != "KIA"]
        return self.named(self._fallen)

    def named(self, names: Iterable[str]) -> list[Unit]:
        return list(map(self.pieces.__getitem__, names))

    def on_map(self, *roles: str, seat: str = "", below: bool | None = None) -> list[Unit]:
        names = self.roster.names(roles, seat, below)
        return list(itemgetter(*names)(self.pieces)) if len(names) > 1 else [self.pieces[names[0]]] if names else []

    def ground(self, seat: str) -> Ground:
        if not self._grounds:
            for side in self.ruleset.sides:
                standing = map(self._standing, self.on_map(*COMBATANTS, seat=side, below=False))
                self._grounds[side] = Ground(filter(None, standing), self.compass)
        return self._grounds[seat]

    def _standing(self, unit: Unit | None) -> str | None:
        """The hex of a living combat unit on the surface."""
        if not unit or unit.below or unit.damage == "KIA" or self.roles[unit.type] not in COMBATANTS:
            return None
        return unit.at

    def _shift_ground(self, old: Unit | None, new: Unit | None) -> None:
        if old and (left := self._standing(old)):
            self._grounds[old.seat].leave(left)
        if new and (entered := self._standing(new)):
            self._grounds[new.seat].enter(entered)


def _roles(t: IndexedTable) -> dict[str, str]:
    return {name: kind.role for name, kind in (t.ruleset.units | t.ruleset.weapons).items()}


def _compass(t: IndexedTable) -> Compass:
    return Compass(t.board)
