"""The small questions that every chapter asks."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import structs

from game.board.sight import Compass
from game.engine import PUBLIC, Table
from game.rules.starship_troopers.schema import Terms, Terrain, TroopersRuleset, TroopersScenario, UnitType
from game.rules.starship_troopers.state import Burrow, Deed, Record, Unit

TERRAN, HUMANOID, ARACHNID = "terran", "humanoid", "arachnid"
SURFACE, UNDERGROUND = "Surface", "Underground"

VEHICLES = ("air-car", "boat")
BROOD = ("warrior", "worker", "gun")
MOBILE = ("trooper", "combat-engineer", "air-car", "talent", "prisoner", *BROOD, "decoy")
COMBATANTS = frozenset((*MOBILE, "boat"))
DOWN = ("WIA", "KIA")


class Field(Table[TroopersRuleset, TroopersScenario, Unit, Record]):
    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.figures = self.ruleset.figures
        self.weapons = self.ruleset.weapons
        self.kinds = self.fixed(_kinds)
        self.roles = self.fixed(_roles)
        self.terms = self.fixed(_terms)
        self.compass = self.fixed(_compass)

    # The scenario

    def teaches(self, module: int) -> bool:
        return self.scenario.module >= module or bool(self.options["full"])

    @property
    def alien(self) -> str:
        return self.enemy(TERRAN)

    def enemy(self, seat: str) -> str:
        return self.seats[self.seats[0] == seat]

    @property
    def demolitions(self) -> str:
        """How Arachnid charges are fired in the Terran segment; empty where there are none."""
        return str(self.options["demolitions"]) if self.terms.charges or self.terms.demolition_points else ""

    def terrain(self, place: str) -> Terrain:
        return self.ruleset.terrain[self.board.cells[place].terrain]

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
        return f"{self.kinds[unit.type].title} {unit.label}".rstrip()

    def now(self, unit: Unit) -> Unit:
        return self.pieces[unit.id]

    def on_map(self, *roles: str, seat: str = "") -> list[Unit]:
        by_role = self.derived("roles", self._by_role)
        return [unit for role in roles for unit in by_role.get(role, ()) if not seat or unit.seat == seat]

    def _by_role(self) -> dict[str, list[Unit]]:
        by_role: dict[str, list[Unit]] = {role: [] for role in self.roles.values()}
        roles = self.roles
        for unit in self.pieces.values():
            if unit.at:
                by_role[roles[unit.type]].append(unit)
        return by_role

    def here(self, place: str | None, *roles: str) -> list[Unit]:
        """The pieces of these roles in a hex, on either level."""
        return [unit for unit in self.at(place) if self.roles[unit.type] in roles]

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
        return any(map(self.is_functional, self.living(place, below, seat)))

    def is_passenger(self, unit: Unit) -> bool:
        return bool(unit.carrier) and self.role(self.pieces[unit.carrier]) in VEHICLES

    def cargo(self, unit: Unit) -> list[Unit]:
        return [other for other in self.at(unit.at) if unit.id in (other.carrier, other.helper)]

    def brain_of(self, letter: str) -> Unit:
        return self.pieces[f"brain-{letter}"]

    def boat_of(self, flight: str) -> Unit:
        """The counter that makes a flight: its namesake, unless they have changed round as boats landed."""
        return next(boat for name in self.terms.boats if ((boat := self.pieces[name]).owner or name) == flight)

    def in_sight(self, unit: Unit) -> bool:
        """Whether the other side knows that a piece on the map is there."""
        if unit.seat == TERRAN or not unit.below or unit.carrier:
            return True
        return self.role(unit) != "charge" and bool(self.living(unit.at, True, TERRAN))

    def did(self, unit: Unit, *deeds: Deed) -> bool:
        done = self.data.deeds.get(unit.id)
        return done is not None and any(deed in done for deed in deeds)

    def note(self, unit: Unit, deed: Deed) -> None:
        if not self.did(unit, deed):
            self.data.deeds[unit.id] = (*self.data.deeds.get(unit.id, ()), deed)

    def use_up(self, unit: Unit, item: str) -> None:
        gear = list(self.now(unit).gear)
        gear.remove(item)
        self.update(unit, gear=tuple(gear))

    def shift(self, units: Iterable[Unit], **changes: Any) -> None:
        """Change the place or level of units, and of whatever they carry."""
        for moved in {each.id: each for unit in units for each in (unit, *self.cargo(self.now(unit)))}.values():
            self.update(moved, **changes)

    # Underground

    def intact(self, place: str | None) -> Burrow | None:
        burrow = self.data.burrows.get(place or "")
        return burrow if burrow and not burrow.collapsed else None

    def is_tunnel(self, place: str | None) -> bool:
        """Intact, and not a cell."""
        burrow = self.intact(place)
        return burrow is not None and burrow.kind == "tunnel"

    def is_gassed(self, place: str) -> bool:
        return place in self.data.gas and place not in self.data.shut_out

    def rework(self, place: str, **changes: Any) -> None:
        self.data.burrows[place] = structs.replace(self.data.burrows[place], **changes)

    def cell_of(self, letter: str) -> str:
        return next(segment.hexes[0] for segment in self.data.segments if segment.brain == letter)

    # The log

    def others(self, seat: str) -> Sequence[str]:
        return (self.enemy(seat), PUBLIC)

    def tell(self, unit: Unit, deed: str, rule: str, **details: Any) -> None:
        """Log what a unit does, to each viewer as he knows it."""
        text = f"{self.name(unit)} {deed}"
        if unit.face_down or not self.in_sight(unit):
            self.log(text, rule, seat=unit.seat, piece=unit.id, seen_by=(unit.seat,), **details)
            if self.in_sight(unit):
                audience = self.others(unit.seat)
                self.log(f"A counter {deed}", rule, seat=unit.seat, piece=unit.alias, seen_by=audience, **details)
        else:
            self.log(text, rule, seat=unit.seat, piece=unit.id, **details)

    def whisper(self, seat: str, text: str, rule: str, at: str | None = None) -> None:
        self.log(text, rule, seat=seat, at=at, seen_by=(seat,))


def spot(unit: Unit) -> str:
    """The hex of a unit that is known to be on the map."""
    assert unit.at is not None, unit.id
    return unit.at


def plural(count: int, word: str) -> str:
    return f"{count} {word}{'' if count == 1 else 'es' if word.endswith('x') else 's'}"


def _kinds(t: Field) -> dict[str, UnitType]:
    return {**t.ruleset.units, **t.ruleset.weapons}


def _roles(t: Field) -> dict[str, str]:
    return {name: kind.role for name, kind in t.kinds.items()}


def _terms(t: Field) -> Terms:
    return t.scenario.basic.joined_by(t.scenario.addenda) if t.options["full"] else t.scenario.basic


def _compass(t: Field) -> Compass:
    return Compass(t.board)


def _cities(t: Field) -> tuple[str, ...]:
    return tuple(place for place in t.board.cells if t.terrain(place).urban)
