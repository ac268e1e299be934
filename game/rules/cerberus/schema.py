"""The facts that `ruleset.yaml` and the scenarios hold."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from game.engine import FACES, Id, Ruleset, Scenario, Schema, SideId, one_of

HUMAN, CETIAN = "human", "cetian"
ON_PLANET, AT_SPACEPORT = "planet", "spaceport"
"""Where a force may start, besides a box."""

Arm = Literal["infantry", "mobile", "heavy-weapons", "transport", "base", "spaceport", "e-field", "special-forces"]
TypeId = Annotated[str, one_of("units")]
Few = Annotated[int, Field(ge=0, le=50)]
Many = Annotated[int, Field(ge=0, le=500)]
"""Bounds for the figures that the rules count through."""
Odds = Annotated[str, Field(pattern=r"^[1-9][0-9]*-[1-9][0-9]*$")]
CombatResult = Annotated[str, Field(pattern=r"^[-1-9]/[-1-9]$")]
RaidResult = Annotated[str, Field(pattern=r"^(-|D|D?[1-9])$")]


def _need_rows(table: Mapping[int, object], wanted: Iterable[int], name: str) -> None:
    if missing := [str(row) for row in wanted if row not in table]:
        raise ValueError(f"'{name}' has no row for {', '.join(missing)}.")


class UnitType(Schema):
    title: str
    side: SideId
    arm: Arm
    symbol: str
    count: PositiveInt
    attack: Few = 0
    defense: PositiveInt = 1
    movement: Few = 0
    paratroop: bool = False
    capacity: Many = 0
    """The supply factors it can hold."""
    lands_with: Many = 0
    air: Few = 0
    missiles: Few = 0
    landing_discount: NonNegativeInt = 0
    bulk: PositiveInt = 1
    """Multiplies what it costs to land and to rebuild."""
    losses: int = Field(default=1, ge=1, le=10)
    """How many combat losses its elimination pays."""
    reduced_to: TypeId | None = None
    kill_points: NonNegativeInt = 0
    map_points: NonNegativeInt = 0
    irreplaceable: bool = False

    def fare(self, from_box: int) -> int:
        """What it costs to land in open country, where most units cost `from_box`."""
        return max(from_box * self.bulk - self.landing_discount, 0)

    @model_validator(mode="after")
    def _can_take_one_loss(self) -> Self:
        if self.losses > 1 and not self.reduced_to:
            raise ValueError("A unit that takes several losses needs 'reduced_to'.")
        return self


class Force(Schema):
    type: TypeId
    names: tuple[str, ...] = Field(min_length=1)
    """One designation for each counter."""
    at: Id
    turn: NonNegativeInt = 0
    """When it arrives; 0 is the set-up."""


class Power(Schema):
    route: tuple[Id, ...] = Field(min_length=2)
    """Its boxes, from the home planet to the Fleet."""
    fleet_holds: PositiveInt
    fleet_starts_with: PositiveInt
    leave_home: PositiveInt
    first_effort: PositiveInt
    suborbital_flights: NonNegativeInt = 0
    insertion_turn: NonNegativeInt = 0
    starting_supplies: Many = 0
    ready_made_fleet: tuple[TypeId, ...] = ()

    @property
    def home(self) -> str:
        return self.route[0]

    @property
    def fleet(self) -> str:
        return self.route[-1]


class Terrain(Schema):
    title: str
    cost: PositiveInt = 1
    shift: int = 0
    land: bool = True
    storm_change: int | None = None
    """What it does to a tropical storm, on whatever continent."""


class Stacking(Schema):
    units: PositiveInt
    spaceports: PositiveInt
    fighters: PositiveInt
    extra_heavy_weapons: NonNegativeInt
    extra_transports: NonNegativeInt


class Combat(Schema):
    columns: tuple[Odds, ...] = Field(min_length=1)
    results: dict[int, tuple[CombatResult, ...]]
    air_range: Few
    suppression_block: PositiveInt

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        _need_rows(self.results, FACES, "results")
        if short := [str(die) for die, row in self.results.items() if len(row) != len(self.columns)]:
            raise ValueError(f"Row {', '.join(short)} of 'results' needs {len(self.columns)} cells.")
        return self


class SupplyRaid(Schema):
    supplies: NonNegativeInt = 0
    lost: bool = False


class SpecialForces(Schema):
    disruption: dict[int, tuple[RaidResult, ...]]
    supplies: dict[int, SupplyRaid]
    team: PositiveInt
    shift: int
    lost_on: NonNegativeInt
    return_after: PositiveInt
    arrivals_a_turn: PositiveInt
    usable_after_turn: dict[int, NonNegativeInt]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        _need_rows(self.disruption, FACES, "disruption")
        _need_rows(self.supplies, FACES, "supplies")
        if len({len(row) for row in self.disruption.values()}) != 1 or not self.disruption[1]:
            raise ValueError("Every row of 'disruption' needs the same number of cells, and at least one.")
        return self


class Transportation(Schema):
    landing: dict[Id, NonNegativeInt]
    port_discount: NonNegativeInt
    evacuation: NonNegativeInt
    shuttle: NonNegativeInt
    blockade_state: int
    blockade_evacuations: NonNegativeInt
    suborbital_supplies: PositiveInt


class Supply(Schema):
    production: NonNegativeInt
    direct_from_state: int
    polar_from: PositiveInt
    """Rows from the equator."""


class Effects(Schema):
    transport: NonNegativeInt
    special_forces: NonNegativeInt
    supply: Many
    fire: Many


class Efforts(Schema):
    allowed: NonNegativeInt
    shift: PositiveInt
    wait: PositiveInt
    later_shift: PositiveInt
    later_wait: PositiveInt
    earned_from: PositiveInt
    earned_every: PositiveInt


class Space(Schema):
    start: int
    most: int = Field(ge=1, le=50)
    most_after_turn: dict[int, NonNegativeInt]
    deterioration: dict[int, NonNegativeInt]
    resolution: dict[int, int]
    effects: dict[int, Effects]
    efforts: Efforts

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        _need_rows(self.deterioration, range(self.most + 1), "deterioration")
        _need_rows(self.resolution, range(2, 13), "resolution")
        _need_rows(self.effects, range(-self.most, self.most + 1), "effects")
        if max(abs(self.start), *self.deterioration.values(), *self.most_after_turn.values()) > self.most:
            raise ValueError(f"A Space State lies beyond the end of the track, {self.most}.")
        return self


class Garrison(Schema):
    spaceports: NonNegativeInt = 0
    bases: NonNegativeInt = 0
    battalions: NonNegativeInt


class Continent(Schema):
    title: str
    points: NonNegativeInt


class Level(Schema):
    title: str
    ratio: NonNegativeFloat
    """The least Human points for each Cetian point."""
    winner: SideId | None = None


class Victory(Schema):
    garrison_after_turn: NonNegativeInt
    garrison_reprieve: PositiveInt
    garrisons: tuple[Garrison, ...] = Field(min_length=1)
    continents: dict[Id, Continent]
    resource: NonNegativeInt
    developed_resource: NonNegativeInt
    levels: tuple[Level, ...]

    @model_validator(mode="after")
    def _covers_every_ratio(self) -> Self:
        ratios = [level.ratio for level in self.levels]
        if ratios != sorted(ratios, reverse=True) or 0 not in ratios:
            raise ValueError("'levels' must run from the highest ratio down to 0.")
        return self


class StormMove(Schema):
    to: Literal["stay", "west", "ahead-west", "ahead-east", "east"]
    varies: bool = False


class Season(Schema):
    front: PositiveInt
    tropical: PositiveInt
    opposite: Annotated[str, one_of("seasons")]


class Weather(Schema):
    markers: Few
    most: PositiveInt
    forms_on: NonNegativeInt
    clearance: NonNegativeInt
    front_hexes: tuple[int, ...]
    front_wing: Few
    front_rear: Few
    front_ends_within: NonNegativeInt
    tropical_ends_beyond: NonNegativeInt
    eye: NonNegativeInt
    shift: int
    over_continent: int
    over_sea: int
    front_moves: dict[int, StormMove]
    tropical_moves: dict[int, StormMove]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        _need_rows(self.front_moves, FACES, "front_moves")
        _need_rows(self.tropical_moves, FACES, "tropical_moves")
        return self


class CerberusRuleset(Ruleset):
    units: dict[Id, UnitType]
    forces: tuple[Force, ...]
    powers: dict[SideId, Power]
    terrain: dict[Id, Terrain]
    equator: int
    stacking: Stacking
    combat: Combat
    special_forces: SpecialForces
    transportation: Transportation
    supply: Supply
    space: Space
    victory: Victory
    seasons: dict[Id, Season]
    weather: Weather
    replacements: dict[int, dict[Id, NonNegativeFloat]]
    """From each turn on, what every box earns a turn."""

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not set(self.sides) == set(self.powers) == {HUMAN, CETIAN}:
            raise ValueError(f"'sides' and 'powers' must each list exactly '{HUMAN}' and '{CETIAN}'.")
        for power in self.powers.values():
            if unpriced := [box for box in power.route if box not in self.transportation.landing]:
                raise ValueError(f"'transportation' gives no cost of landing from '{unpriced[0]}'.")
        if missing := [name for name in ("weather", "season", "face-down", "hidden-boxes") if name not in self.options]:
            raise ValueError(f"'options' lacks '{missing[0]}'.")
        if set(self.options["season"].choices) != set(self.seasons):
            raise ValueError("The choices of the option 'season' must be those in 'seasons'.")
        if fault := self.misfit(self.forces):
            raise ValueError(fault)
        return self

    def misfit(self, forces: Iterable[Force]) -> str:
        """Why these forces cannot be played with this counter mix and these boxes, if they cannot."""
        used: Counter[str] = Counter()
        for force in forces:
            kind = self.units[force.type]
            used[force.type] += len(force.names)
            if used[force.type] > kind.count:
                return f"The forces use more '{force.type}' counters than the {kind.count} there are."
            places = (*self.powers[kind.side].route, AT_SPACEPORT if force.turn else ON_PLANET)
            if force.at not in places:
                return f"'{force.type}' cannot start at '{force.at}'. Choose from: {', '.join(places)}."
        return ""


class CerberusScenario(Scenario):
    forces: tuple[Force, ...] | None = None
    """Replaces the ruleset's order of battle."""
