"""The units on the map."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from game.engine import Setup
from game.rules.supremacy.state import NEUTRALS, Unit
from game.rules.supremacy.table.zones import Zones


class Forces(Zones):
    def __init__(self, setup: Setup, state: Any) -> None:
        super().__init__(setup, state)
        # Each entry lasts until a unit of that zone or side changes.
        self._sides_in: dict[str | None, tuple[str, ...]] = {}
        self._garrisons: dict[str | None, dict[str, tuple[Unit, ...]]] = {}
        self._forces: dict[str, list[Unit]] = {}
        self._boomers: dict[str, list[Unit]] = {}

    def put(self, piece: Unit) -> Unit:
        if old := self.pieces.get(piece.id):
            self._forget(old)
        self._forget(piece)
        return super().put(piece)

    def remove(self, piece: Unit) -> None:
        self._forget(self.pieces[piece.id])
        super().remove(piece)

    def _forget(self, unit: Unit) -> None:
        self._sides_in.pop(unit.at, None)
        self._garrisons.pop(unit.at, None)
        self._forces.pop(unit.seat, None)
        if unit.type == "boomer":
            self._boomers.pop(unit.seat, None)

    def units(self, zone: str, side: str | None = None) -> list[Unit]:
        return [unit for unit in self.at(zone) if (side is None or unit.seat == side) and unit.present]

    def sides_in(self, zone: str) -> tuple[str, ...]:
        """Those whose units hold a zone."""
        sides = self._sides_in.get(zone)
        if sides is None:
            sides = self._sides_in[zone] = tuple({unit.seat: 0 for unit in self.at(zone) if unit.present})
        return sides

    def garrisons(self, zone: str) -> Mapping[str, tuple[Unit, ...]]:
        """By side, the units that hold a zone, without the Boomers."""
        if zone not in self._garrisons:
            units = [unit for unit in self.at(zone) if not unit.carrier and unit.type != "boomer"]
            sides = {unit.seat: 0 for unit in units}
            self._garrisons[zone] = {side: tuple([unit for unit in units if unit.seat == side]) for side in sides}
        return self._garrisons[zone]

    def strangers(self, zone: str, side: str) -> Sequence[str]:
        """The other sides whose units are in a zone."""
        sides = self.sides_in(zone)
        return [other for other in sides if other != side] if side in sides else sides

    def forces(self, side: str) -> Sequence[Unit]:
        """Passengers and hidden Boomers included."""
        if side not in self._forces:
            own = [unit for unit in self.pieces.values() if unit.seat == side and not unit.derelict]
            self._forces[side] = sorted(own, key=attrgetter("id"))
        return self._forces[side]

    def boomers(self, side: str) -> Sequence[Unit]:
        if side not in self._boomers:
            self._boomers[side] = [unit for unit in self.forces(side) if unit.type == "boomer"]
        return self._boomers[side]

    def surviving(self, names: Iterable[str]) -> list[Unit]:
        return [self.pieces[name] for name in names if name in self.pieces]

    def cargo(self, navy: Unit) -> list[Unit]:
        return [unit for unit in self.at(navy.at) if unit.carrier == navy.id] if self.afloat(navy) else []

    def afloat(self, unit: Unit) -> bool:
        return self.ruleset.units[unit.type].afloat

    def raise_units(self, side: str, kind: str, zone: str, count: int = 1) -> list[Unit]:
        units: list[Unit] = []
        while len(units) < count:
            # A scenario may have placed pieces under any id.
            if (name := f"{kind}-{self.next_serial()}") not in self.pieces:
                units.append(self.put(Unit(name, kind, side, zone)))
        return units

    def fuelled(self, side: str, zone: str) -> bool:
        """Whether a side's Tanks in a zone have Oil."""
        if side in NEUTRALS:
            return True
        return self.did(side, f"fuelled:{zone}") if self.blockaded(zone) else self.powers[side].stock["oil"] > 0
