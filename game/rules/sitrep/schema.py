"""The facts of SITREP that live in YAML."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from game.engine import Id, PlaceId, RuleId, Ruleset, Scenario, Schema, SideId, listed, one_of

UnitId = Annotated[str, one_of("units")]
Value = Annotated[int, Field(ge=0, le=12)]
"""What a die needs, or adds to that."""
Zones = Annotated[int, Field(ge=0, le=30)]
Count = Annotated[int, Field(ge=0, le=100)]
"""Of units, planes on deck, trips or points of damage."""
Domain = Literal["land", "air", "sea", "mine", "structure"]
GunTarget = Literal["vehicles", "aircraft"]


class Hold(Schema):
    """Room for so many riders of these types."""

    types: tuple[UnitId, ...]
    room: Annotated[int, Field(ge=1, le=100)] = 1


class UnitType(Schema):
    """A unit or a structure. Combat values are for six-sided dice."""

    title: str
    symbol: str
    rule: RuleId
    domain: Domain
    cost: PositiveInt | dict[Id, PositiveInt]
    """One figure, or one for each team."""
    text: str = ""
    attack: Value = 0
    defence: Value = 0
    move: Zones = 0
    hits: Literal["one", "two"] = "one"
    limit: PositiveInt | None = None
    """How many one power may have."""

    captures: bool = False
    supported_attack: Value = 0
    supports: bool = False
    drop_attack: Value = 0
    strike_attack: Value = 0
    opening_fire: bool = False
    gun_target: GunTarget | None = None
    blitz: Literal["alone", "escorted"] | None = None
    air_support_bonus: Value = 0
    gives_air_support: bool = False
    air_defence: bool = False
    """Of a unit: it is an antiaircraft gun. Of a structure: it has its own."""
    antiaircraft_target: bool = False
    noncombat_only: bool = False
    missile_range: Zones = 0
    launches: bool = False
    trips: Count = 0
    """Above 0 for a hovercraft."""
    raids: bool = False
    submerges: bool = False
    hunts_submarines: bool = False
    deck: Count = 0
    lands_on_deck: bool = False
    holds: tuple[Hold, ...] = ()
    carries_friends: bool = False
    carrying_rule: RuleId | None = None

    output: Count = 0
    least_value: NonNegativeInt = 0
    disabled_at: PositiveInt = 1
    most_damage: Count = 0
    extends: Literal["air", "sea"] | None = None
    """What leaves this base goes farther."""
    absorbs_hit: bool = False

    @property
    def fights(self) -> bool:
        """Whether it takes part in the rounds of a battle, and can be lost in them."""
        return self.defence > 0 and not self.air_defence

    @property
    def torpedoes(self) -> bool:
        """They cannot hit aircraft, so aircraft that fired them would fight each other for ever."""
        return self.submerges and self.domain != "air"

    @model_validator(mode="after")
    def _battles_can_end(self) -> Self:
        if (self.domain in ("air", "sea") and not self.defence) or (self.domain == "air" and not self.attack):
            raise ValueError("Ships need a defence, and aircraft an attack and a defence, or a battle might never end.")
        return self

    @model_validator(mode="after")
    def _carrying_has_a_rule(self) -> Self:
        if self.holds and not self.carrying_rule:
            raise ValueError("A unit with 'holds' needs a 'carrying_rule'.")
        return self


class Figures(Schema):
    """What a die must show, on six sides, unless the name says otherwise."""

    opening_fire: PositiveInt
    single_burst: PositiveInt
    air_defence: PositiveInt
    aimed_drop: PositiveInt
    mine: PositiveInt
    d12_factor: PositiveInt
    base_bonus: Zones
    repair_cost: NonNegativeInt
    ditching_range: Zones


class SitrepRuleset(Ruleset):
    units: dict[Id, UnitType] = Field(min_length=1)
    figures: Figures

    @model_validator(mode="after")
    def _every_team_has_its_costs(self) -> Self:
        teams = {side.team for side in self.sides.values()}
        if len(teams) != 2 or "" in teams:
            raise ValueError("Every side needs a 'team', and there must be two teams.")
        for name, kind in self.units.items():
            if isinstance(kind.cost, dict) and kind.cost.keys() != teams:
                raise ValueError(f"The cost of '{name}' needs one figure each for {listed(sorted(teams))}.")
        return self


class Territory(Schema):
    value: NonNegativeInt
    owner: SideId | None = None
    capital: bool = False
    objective: bool = False


class SitrepScenario(Scenario):
    territories: dict[PlaceId, Territory] = Field(min_length=1)
    """Every other region of the map is a sea zone."""
    objectives_to_win: PositiveInt
    forces: dict[SideId, dict[PlaceId, dict[UnitId, Annotated[int, Field(ge=1, le=200)]]]]

    @model_validator(mode="after")
    def _powers_are_seated_and_at_home(self) -> Self:
        owners = [territory.owner for territory in self.territories.values() if territory.owner]
        if strangers := sorted({*owners, *self.forces} - {*self.seats}):
            raise ValueError(f"'{strangers[0]}' has land or forces but is not among the seats.")
        for seat in self.seats:
            if sum(each.capital and each.owner == seat for each in self.territories.values()) != 1:
                raise ValueError(f"'{seat}' needs exactly one capital.")
        if self.objectives_to_win > sum(territory.objective for territory in self.territories.values()):
            raise ValueError("'objectives_to_win' is more than there are objectives.")
        return self
