"""The small questions that every chapter asks."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from game.rules.starship_troopers.indexes import IndexedTable
from game.rules.starship_troopers.schema import LAST_MODULE, Terms, Terrain, UnitType
from game.rules.starship_troopers.state import Burrow, Deed, Unit
from game.rules.starship_troopers.words import COMBATANTS, DOWN, TERRAN, VEHICLES


class Field(IndexedTable):
    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.figures = self.ruleset.figures
        self.weapons = self.ruleset.weapons
        self.kinds = self.fixed(_kinds)
        self.terms = self.fixed(_terms)
        self.alien = self.enemy(TERRAN)
        mined = self.terms.charges or self.terms.demolition_points
        self.demolitions = str(self.options["demolitions"]) if mined else ""
        """How Arachnid charges are fired in the Terran segment; empty where there are none."""
        self._module = LAST_MODULE if self.options["full"] else self.scenario.module
        self._terrains = self.fixed(_terrains)
        self._titles = self.fixed(_titles)

    # The scenario

    def teaches(self, module: int) -> bool:
        return self._module >= module

    def enemy(self, seat: str) -> str:
        return self.seats[self.seats[0] == seat]

    def terrain(self, place: str) -> Terrain:
        return self._terrains[place]

    @property
    def cities(self) -> tuple[str, ...]:
        return self.fixed(_cities)

    # Units

    def kind(self, unit: Unit) -> UnitType:
        return self.kinds[unit.type]

    def role(self, unit: Unit) -> str:
        return self.roles[unit.type]

    def race(self, unit: Unit) -> str:
        return self.kinds[unit.type].race

    def name(self, unit: Unit) -> str:
        return f"{self._titles[unit.type]} {unit.label}" if unit.label else self._titles[unit.type]

    def now(self, unit: Unit) -> Unit:
        return self.pieces[unit.id]

    def here(self, place: str | None, *roles: str) -> list[Unit]:
        """The pieces of these roles in a hex, on either level."""
        stack, role_of = self.at(place), self.roles
        return [unit for unit in stack if role_of[unit.type] in roles] if stack else []

    def living(self, place: str | None, below: bool = False, seat: str = "") -> list[Unit]:
        """The combat units on one level of a hex, less the dead."""
        return [
            unit
            for unit in self.at(place)
            if unit.below == below
            and self.roles[unit.type] in COMBATANTS
            and unit.damage != "KIA"
            and (not seat or unit.seat == seat)
        ]

    @staticmethod
    def is_functional(unit: Unit) -> bool:
        return not unit.stunned and unit.damage not in DOWN

    def holds(self, seat: str, place: str | None, below: bool = False) -> bool:
        """Whether a functional unit of the seat is there."""
        for unit in self.at(place):
            if (
                unit.seat == seat
                and unit.below == below
                and self.roles[unit.type] in COMBATANTS
                and self.is_functional(unit)
            ):
                return True
        return False

    def is_passenger(self, unit: Unit) -> bool:
        return bool(unit.carrier) and self.role(self.pieces[unit.carrier]) in VEHICLES

    def cargo(self, unit: Unit) -> list[Unit]:
        stack = self.at(unit.at)
        if len(stack) < 2:
            return []
        return [other for other in stack if other.carrier and unit.id in (other.carrier, other.helper)]

    def brain_of(self, letter: str) -> Unit:
        return self.pieces[f"brain-{letter}"]

    def boat_of(self, flight: str) -> Unit:
        """The counter that makes a flight: its namesake, unless they have changed round as boats landed."""
        boats = filter(None, map(self.pieces.get, self.terms.boats))
        return next(boat for boat in boats if (boat.owner or boat.id) == flight)

    def in_sight(self, unit: Unit) -> bool:
        """Whether the other side knows that a piece on the map is there."""
        if unit.seat == TERRAN or not unit.below or unit.carrier:
            return True
        return self.role(unit) != "charge" and bool(self.living(unit.at, True, TERRAN))

    def did(self, unit: Unit, *deeds: Deed) -> bool:
        for deed in self.data.deeds.get(unit.id, ()):  # noqa: SIM110
            if deed in deeds:
                return True
        return False

    def note(self, unit: Unit, deed: Deed) -> None:
        done = self.data.deeds.get(unit.id, ())
        if deed not in done:
            self.data.deeds[unit.id] = (*done, deed)

    def use_up(self, unit: Unit, item: str) -> None:
        gear = list(self.now(unit).gear)
        gear.remove(item)
        self.update(unit, gear=tuple(gear))

    def shift(self, units: Iterable[Unit], **changes: Any) -> None:
        """Change the place or level of units, and of whatever they carry."""
        moved: dict[str, Unit] = {}
        for unit in units:
            moved[unit.id] = unit = self.pieces[unit.id]
            for load in self.cargo(unit):
                moved[load.id] = load
        for unit in moved.values():
            self.put(structs.replace(unit, **changes))

    # Underground

    def intact(self, place: str | None) -> Burrow | None:
        burrow = self.data.burrows.get(place or "")
        return burrow if burrow and not burrow.collapsed else None

    def is_tunnel(self, place: str | None) -> bool:
        """Intact, and not a cell."""
        burrow = self.data.burrows.get(place or "")
        return burrow is not None and burrow.kind == "tunnel" and not burrow.collapsed

    def is_gassed(self, place: str) -> bool:
        return place in self.data.gas and place not in self.data.shut_out

    def rework(self, place: str, **changes: Any) -> None:
        self.data.burrows[place] = structs.replace(self.data.burrows[place], **changes)

    def cell_of(self, letter: str) -> str:
        for segment in self.data.segments:
            if segment.brain == letter:
                return segment.hexes[0]
        raise LookupError(f"Brain {letter.upper()} has no tunnel.")

    # The log

    def tell(self, unit: Unit, deed: str, rule: str, **details: Any) -> None:
        """Log what a unit does, to each viewer as he knows it."""
        text = f"{self.name(unit)} {deed}"
        if unit.face_down or not self.in_sight(unit):
            self.log(text, rule, seat=unit.seat, piece=unit.id, seen_by=(unit.seat,), **details)
            if self.in_sight(unit):
                audience = self.outsiders(unit.seat)
                self.log(f"A counter {deed}", rule, seat=unit.seat, piece=unit.alias, seen_by=audience, **details)
        else:
            self.log(text, rule, seat=unit.seat, piece=unit.id, **details)

    def whisper(self, seat: str, text: str, rule: str, at: str | None = None) -> None:
        self.log(text, rule, seat=seat, at=at, seen_by=(seat,))


def _kinds(t: Field) -> dict[str, UnitType]:
    return {**t.ruleset.units, **t.ruleset.weapons}


def _terms(t: Field) -> Terms:
    return t.scenario.basic.joined_by(t.scenario.addenda) if t.options["full"] else t.scenario.basic


def _terrains(t: Field) -> dict[str, Terrain]:
    return {place: t.ruleset.terrain[cell.terrain] for place, cell in t.board.cells.items()}


def _titles(t: Field) -> dict[str, str]:
    return {name: kind.title for name, kind in t.kinds.items()}


def _cities(t: Field) -> tuple[str, ...]:
    return tuple(place for place in t.board.cells if t.terrain(place).urban)
