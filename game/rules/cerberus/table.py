"""The small questions that every chapter asks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.engine import Table
from game.rules.cerberus.planet import Planet
from game.rules.cerberus.schema import CETIAN, HUMAN, CerberusRuleset, CerberusScenario, Effects, Power, UnitType
from game.rules.cerberus.state import Data, Unit

BATTALIONS = ("infantry", "mobile")
TROOPS = (*BATTALIONS, "heavy-weapons", "transport")
DEPOTS = ("base", "spaceport")
INSTALLATIONS = (*DEPOTS, "e-field")


def enemy_of(seat: str) -> str:
    return CETIAN if seat == HUMAN else HUMAN


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def numbers(most: int, least: int = 0) -> list[str]:
    return [str(number) for number in range(least, most + 1)]


def in_force(steps: Mapping[int, int], turn: int, otherwise: int) -> int:
    """The figure from a table of changes that each apply after a turn."""
    begun = [after for after in steps if turn > after]
    return min(otherwise, steps[max(begun)]) if begun else otherwise


def _planet(t: "CerberusTable") -> Planet:
    return Planet(t.board, t.ruleset)


class CerberusTable(Table[CerberusRuleset, CerberusScenario, Unit, Data]):
    @property
    def planet(self) -> Planet:
        return self.fixed(_planet)

    @property
    def decision(self) -> Any:
        return self.state.steps[-1] if self.state.steps else None

    def kind(self, unit: Unit) -> UnitType:
        return self.ruleset.units[unit.type]

    def arm(self, unit: Unit) -> str:
        return self.ruleset.units[unit.type].arm

    def power(self, seat: str) -> Power:
        return self.ruleset.powers[seat]

    def name(self, unit: Unit) -> str:
        title = f"Reduced {self.ruleset.units[unit.reduced_from].title}" if unit.reduced_from else self.kind(unit).title
        return f"{title} {unit.name}".strip()

    def names(self, units: Iterable[Unit]) -> str:
        return ", ".join(map(self.name, units))

    def space_state(self, seat: str) -> int:
        return self.data.space if seat == HUMAN else -self.data.space

    def effects(self, seat: str) -> Effects:
        return self.ruleset.space.effects[self.space_state(seat)]

    def on_map(self, unit: Unit) -> bool:
        return unit.at in self.board.cells

    def ground(self, seat: str) -> Mapping[str, Sequence[Unit]]:
        """A side's stacks. They are in the order of their hexes, which tells nothing about face-down units."""
        return self.derived("ground", self._survey)[seat]

    def _survey(self) -> dict[str, dict[str, list[Unit]]]:
        cells = self.board.cells
        stacks: dict[str, dict[str, list[Unit]]] = {HUMAN: {}, CETIAN: {}}
        for unit in self.pieces.values():
            if unit.at in cells and unit.at and not unit.mission:
                stacks[unit.seat].setdefault(unit.at, []).append(unit)
        return {seat: dict(sorted(own.items())) for seat, own in stacks.items()}

    def stack(self, at: str | None, seat: str, arms: Sequence[str] = ()) -> list[Unit]:
        return [unit for unit in self.ground(seat).get(at or "", ()) if not arms or self.arm(unit) in arms]

    def units(self, seat: str, arms: Sequence[str] = ()) -> list[Unit]:
        """Those on the planet."""
        kinds = self.ruleset.units
        stacks = self.ground(seat).values()
        return [unit for stack in stacks for unit in stack if not arms or kinds[unit.type].arm in arms]

    def boxed(self, box: str) -> list[Unit]:
        """The units in a box, without the Special Forces, who have berths of their own."""
        return [unit for unit in self.at(box) if self.arm(unit) != "special-forces"]

    def fleet_room(self, seat: str) -> int:
        power = self.power(seat)
        return (power.fleet_holds if self.turn else power.fleet_starts_with) - len(self.boxed(power.fleet))

    def just_landed(self, unit: Unit) -> bool:
        return unit.landed == self.turn


def hex_of(unit: Unit) -> str:
    """Where a unit that is known to be in play stands."""
    assert unit.at is not None
    return unit.at


def ids(units: Iterable[Unit]) -> list[str]:
    return [unit.id for unit in units]
