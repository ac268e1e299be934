"""The state of an invasion, and the small questions and changes that every chapter uses."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, get_args

from msgspec import Struct

from game.engine import Piece, Setup, Table, span
from game.rules.air_eaters.earth import ABOARD, ORBIT, Earth
from game.rules.air_eaters.schema import (
    ALIENS,
    ARMY,
    ESCORT,
    LANDER,
    MOTHERSHIP,
    TERRAN_ABILITIES,
    TERRANS,
    Ability,
    AirEatersRuleset,
    AirEatersScenario,
    UnitType,
)


class Unit(Piece, frozen=True):
    at: str
    nation: str = ""
    deployed: bool = False
    built_on: int = 0
    """A turn, as are the next two."""
    moved_on: int = 0
    waded_on: int = 0
    waded_into: str = ""
    """The hex that a Crawler last crawled into through a sea hexside."""


class Attack(Struct, frozen=True):
    """One attack that counts for research."""

    environment: str
    firer: str
    target: str
    destroyed: bool
    aboard: bool = False
    """The target was not fired at: it was lost with the Mothership."""


class Ledger(Struct):
    atmosphere: int = 0
    lost_industry: dict[str, int] = {}
    lost_oil: dict[str, int] = {}
    oil_reserve: int = 0
    part_paid: dict[str, int] = {}
    researched: tuple[str, ...] = ()
    lost_armies: tuple[str, ...] = ()
    """The nation of each Army that the Mothership crushed."""
    nuclear_attacks: int = 0
    politics_ended: bool = False
    quiet_turns: int = 0

    # The rest is cleared as each turn ends.
    disturbed: bool = False
    attacks: tuple[Attack, ...] = ()
    funded: tuple[str, ...] = ()


class Invasion(Table[AirEatersRuleset, AirEatersScenario, Unit, Ledger]):
    def __init__(self, setup: Setup, state: Any) -> None:
        super().__init__(setup, state)
        self.earth = setup.fixed(Earth)
        self._types_that = self.fixed(_types_by_ability)
        self._titles = self.fixed(_titles)
        self.can = self.fixed(_abilities)
        self._rosters: dict[Collection[str], Sequence[str]] = {}

    def put(self, piece: Unit) -> Unit:
        if (old := self.pieces.get(piece.id)) is None:
            for types, ids in self._rosters.items():
                if piece.type in types:
                    self._rosters[types] = (*ids, piece.id)
        elif old.type != piece.type:
            self._rosters = {}
        return Table.put(self, piece)

    def remove(self, piece: Unit) -> None:
        kind = self.pieces[piece.id].type
        for types in [types for types in self._rosters if kind in types]:
            self._rosters[types] = [name for name in self._rosters[types] if name != piece.id]
        Table.remove(self, piece)

    def is_surprised(self, step: str) -> bool:
        """Whether the first turn's surprise skips this phase."""
        return any(slot.step == step and self.turn < slot.from_turn for slot in self.setup.slots(max(self.turn, 1)))

    @property
    def air_is_poisoned(self) -> bool:
        return bool(self.options["poisoned-air"]) and self.data.atmosphere <= self.ruleset.atmosphere.poisoned_at

    # Units

    def kind(self, unit: Unit) -> UnitType:
        return self.ruleset.units[unit.type]

    def name(self, unit: Unit) -> str:
        return self._titles[unit.type, unit.nation]

    def title(self, kind: str, nation: str) -> str:
        return self._titles[kind, nation]

    def types_that(self, ability: Ability | Literal["move"]) -> frozenset[str]:
        """To move is to march, sail or launch."""
        return self._types_that[ability]

    def roster(self, types: tuple[str, ...] | frozenset[str]) -> Sequence[str]:
        """The ids of the units of these types."""
        if (ids := self._rosters.get(types)) is None:
            ids = self._rosters[types] = [unit.id for unit in self.pieces.values() if unit.type in types]
        return ids

    def units(self, kind: str) -> list[Unit]:
        return [*map(self.pieces.__getitem__, self.roster((kind,)))]

    def deployed(self, kind: str) -> list[Unit]:
        return [unit for unit in self.units(kind) if unit.deployed]

    @property
    def mothership(self) -> Unit | None:
        ships = self.roster((MOTHERSHIP,))
        return self.pieces[ships[0]] if ships else None

    def names_at(self, place: str, seat: str) -> str:
        return ", ".join(dict.fromkeys(self.name(unit) for unit in self.at(place) if unit.seat == seat))

    def counter_mix(self, kind: str) -> int:
        if kind != ARMY:
            return self.ruleset.units[kind].counters
        armies = self.fixed(_armies_of_all_nations) if self.options["politics"] else self.ruleset.units[ARMY].counters
        return armies - len(self.data.lost_armies)

    def spare(self, kind: str) -> int:
        """Counters of this type that are not in play."""
        return self.counter_mix(kind) - len(self.roster((kind,)))

    def add(self, kind: str, at: str, *, nation: str = "", deployed: bool = False) -> Unit:
        name = kind if kind == MOTHERSHIP else self.free_id(kind)
        side = self.ruleset.units[kind].side
        return self.put(Unit(name, kind, side, at, nation=nation, deployed=deployed, built_on=self.turn))

    def build(self, kind: str, at: str, rule: str, nation: str = "") -> None:
        unit = self.add(kind, at, nation=nation)
        text = f"New {self.name(unit)} {'aboard' if at == ABOARD else 'in'} {self.earth.names[at]}"
        self.log(text, rule, kind="placed", seat=unit.seat, piece=unit.id, at=at)

    def move(self, unit: Unit, place: str, how: str, rule: str) -> None:
        self.update(unit, at=place, moved_on=self.state.turn)
        text = f"{self.name(unit)} {how} {self.earth.names[place]}"
        self.log(text, rule, kind="moved", seat=unit.seat, piece=unit.id, path=(unit.at, place))

    def destroy(self, unit: Unit, rule: str, fate: str = "destroyed") -> None:
        self.remove(unit)
        self.log(f"{self.name(unit)} {fate}", rule, kind="destroyed", seat=unit.seat, piece=unit.id, at=unit.at)
        if unit.seat == TERRANS:
            self.data.disturbed = True
        if unit.type == ARMY:
            self.data.lost_armies += (unit.nation,)
        if unit.type == MOTHERSHIP:
            for passenger in self.at(ABOARD):
                self.destroy(passenger, "10.6", "lost with the Mothership")

    # Industry and oil

    @property
    def industry(self) -> int:
        return self.earth.total_industry - sum(self.data.lost_industry.values())

    def industry_in(self, place: str) -> int:
        return self.earth.industry.get(place, 0) - self.data.lost_industry.get(place, 0)

    def oil_in(self, place: str) -> int:
        return self.earth.oil.get(place, 0) - self.data.lost_oil.get(place, 0) if self.options["oil"] else 0

    def devastate(self, losses: dict[str, int], place: str, units: int = 1) -> None:
        """`losses` is the ledger's `lost_industry` or `lost_oil`."""
        if units:
            losses[place] = losses.get(place, 0) + units
            self.data.disturbed = True

    # Dice

    def succeeds(self, purpose: str, rule: str, highest: int, seat: str, at: str | None = None, why: str = "") -> bool:
        needs = f"{span(highest)} ({why})" if why else span(highest)
        return self.roll(purpose, rule, needs=needs, seat=seat, at=at) <= highest

    def hit_or_miss(self, hit: bool, place: str) -> str:
        return f"A {'hit' if hit else 'miss'} in {self.earth.names[place]}."


def space_box(kind: str) -> str:
    """Where an Alien unit waits when it is off the Earth."""
    return ORBIT if kind in (MOTHERSHIP, ESCORT, LANDER) else ABOARD


def _abilities(t: Invasion) -> dict[str, tuple[Ability, ...]]:
    return {kind: unit.can for kind, unit in t.ruleset.units.items()}


def _titles(t: Invasion) -> dict[tuple[str, str], str]:
    endings = {"": "", **{name: f" ({nation.abbreviation})" for name, nation in t.ruleset.nations.items()}}
    units = t.ruleset.units.items()
    return {(kind, nation): unit.title + ending for kind, unit in units for nation, ending in endings.items()}


def _armies_of_all_nations(t: Invasion) -> int:
    return sum(nation.counters for nation in t.ruleset.nations.values())


def _types_by_ability(t: Invasion) -> dict[str, frozenset[str]]:
    """Each ability has its subphase, in which only one side's units take orders."""
    units, types = t.ruleset.units.items(), {}
    for can in get_args(Ability):
        side = TERRANS if can in TERRAN_ABILITIES else ALIENS
        types[can] = frozenset(name for name, unit in units if can in unit.can and unit.side == side)
    return {**types, "move": types["march"] | types["sail"] | types["launch"]}
