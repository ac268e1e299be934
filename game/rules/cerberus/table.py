"""The small questions that every chapter asks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.engine import Setup, Table
from game.rules.cerberus.army import Army
from game.rules.cerberus.planet import Planet
from game.rules.cerberus.schema import CETIAN, HUMAN, CerberusRuleset, CerberusScenario, Effects, Power, UnitType
from game.rules.cerberus.state import Data, Unit

BATTALIONS = ("infantry", "mobile")
TROOPS = (*BATTALIONS, "heavy-weapons", "transport")
DEPOTS = ("base", "spaceport")
INSTALLATIONS = (*DEPOTS, "e-field")


def enemy_of(seat: str) -> str:
    return CETIAN if seat == HUMAN else HUMAN


def in_force(steps: Mapping[int, int], turn: int, otherwise: int) -> int:
    """The figure from a table of changes that each apply after a turn."""
    begun = [after for after in steps if turn > after]
    return min(otherwise, steps[max(begun)]) if begun else otherwise


def unspent(allowance: int, spent: int) -> int:
    """From 0 to the allowance, whatever an edited position says was spent: the rules count through the answer."""
    return allowance if spent <= 0 else allowance - spent if spent < allowance else 0


def _planet(t: "CerberusTable") -> Planet:
    return Planet(t.board, t.ruleset)


def _arms(t: "CerberusTable") -> dict[str, str]:
    return {name: kind.arm for name, kind in t.ruleset.units.items()}


class CerberusTable(Table[CerberusRuleset, CerberusScenario, Unit, Data]):
    def __init__(self, setup: Setup, state: Any) -> None:
        super().__init__(setup, state)
        self.planet = self.fixed(_planet)
        self.kinds = self.ruleset.units
        self.arms = self.fixed(_arms)
        """By type of unit, as are the kinds."""
        self._armies: dict[str, Army] = {}
        self._rank: Mapping[str, int] = {}

    def kind(self, unit: Unit) -> UnitType:
        return self.kinds[unit.type]

    def arm(self, unit: Unit) -> str:
        return self.arms[unit.type]

    def power(self, seat: str) -> Power:
        return self.ruleset.powers[seat]

    def name(self, unit: Unit) -> str:
        title = f"Reduced {self.kinds[unit.reduced_from].title}" if unit.reduced_from else self.kinds[unit.type].title
        return f"{title} {unit.name}".strip()

    def name_and_hex(self, unit: Unit) -> str:
        return f"{self.name(unit)} ({unit.at})" if unit.at else self.name(unit)

    def name_and_side(self, unit: Unit) -> str:
        """Both sides have a Base 1, and a Mobile 1/3."""
        return f"{self.name(unit)} ({self.side(unit.seat).title})"

    def names(self, units: Iterable[Unit]) -> str:
        return ", ".join(map(self.name, units))

    def space_state(self, seat: str) -> int:
        """An edited position may stand beyond the track's end."""
        most = self.ruleset.space.most
        return max(-most, min(self.data.space if seat == HUMAN else -self.data.space, most))

    def effects(self, seat: str) -> Effects:
        return self.ruleset.space.effects[self.space_state(seat)]

    def on_map(self, unit: Unit) -> bool:
        return unit.at in self.board.cells

    def army(self, seat: str) -> Army:
        return (self._armies or self._survey())[seat]

    def _survey(self) -> dict[str, Army]:
        stacks: dict[str, dict[str, tuple[Unit, ...]]] = {HUMAN: {}, CETIAN: {}}
        cells = self.board.cells
        for unit in self.pieces.values():
            if unit.at in cells and unit.at and not unit.mission:
                own = stacks[unit.seat]
                own[unit.at] = (*own.get(unit.at, ()), unit)
        self._rank = {name: index for index, name in enumerate(self.pieces)}
        self._armies = {
            seat: Army(dict(sorted(own.items())), self.planet.grid.area(own), {}) for seat, own in stacks.items()
        }
        return self._armies

    def put(self, piece: Unit) -> Unit:
        old, cells = self.pieces.get(piece.id), self.board.cells
        if not self._armies or not old or old.seat != piece.seat:
            self._armies = {}
        else:
            leaving = old if old.at in cells and not old.mission else None
            joining = piece if piece.at in cells and not piece.mission else None
            if leaving or joining:
                army = self._armies[piece.seat]
                self._armies[piece.seat] = army.changed(leaving, joining, self._rank, self.planet.grid)
        return Table.put(self, piece)

    def remove(self, piece: Unit) -> None:
        self._armies = {}
        super().remove(piece)

    def ground(self, seat: str) -> Mapping[str, Sequence[Unit]]:
        """A side's stacks, by hex."""
        return (self._armies or self._survey())[seat].stacks

    def stack(self, at: str | None, seat: str, arms: Sequence[str] = ()) -> list[Unit]:
        stack = (self._armies or self._survey())[seat].stacks.get(at or "", ())
        if not stack or not arms:
            return list(stack)
        return [unit for unit in stack if self.arms[unit.type] in arms]

    def units(self, seat: str, arms: tuple[str, ...] = ()) -> list[Unit]:
        """Those on the planet."""
        army = (self._armies or self._survey())[seat]
        if (known := army.memo.get(arms)) is None:
            known = army.memo[arms] = tuple(
                [unit for stack in army.stacks.values() for unit in stack if not arms or self.arms[unit.type] in arms]
            )
        return list(known)

    def roster(self, seat: str, arms: tuple[str, ...] = ()) -> Sequence[str]:
        """The ids of those on the planet."""
        rosters = (self._armies or self._survey())[seat].lasting
        if (known := rosters.get(arms)) is None:
            known = rosters[arms] = tuple(sorted(ids(self.units(seat, arms))))
        return known

    def boxed(self, box: str) -> list[Unit]:
        """The units in a box, without the Special Forces, who have berths of their own."""
        return [unit for unit in self.at(box) if self.arms[unit.type] != "special-forces"]

    def fleet_limit(self, seat: str) -> int:
        """The first load may stay aboard until turn 1 ends (14.13)."""
        power = self.power(seat)
        return power.fleet_holds if self.turn > 1 else power.fleet_starts_with

    def fleet_room(self, seat: str) -> int:
        """For more units to come aboard: once play has begun, only up to the usual limit."""
        power = self.power(seat)
        return (power.fleet_holds if self.turn else power.fleet_starts_with) - len(self.boxed(power.fleet))

    def just_landed(self, unit: Unit) -> bool:
        return unit.landed == self.state.turn


def ids(units: Iterable[Unit]) -> list[str]:
    return [unit.id for unit in units]
