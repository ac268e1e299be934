"""The shape of the game's ruleset and scenario files."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from game.engine import FACES, Color, DieFace, Id, PlaceId, RuleId, Ruleset, Scenario, Schema, SideId, one_of

ALIENS, TERRANS = "aliens", "terrans"
MOTHERSHIP, ESCORT, LANDER, CRAWLER, BASE, CONVERTER = "mothership", "escort", "lander", "crawler", "base", "converter"
ARMY = "army"
RECONVERSION, REPAIR = "reconversion", "repair"

Ability = Literal["deploy", "beam", "crawl", "fly", "land", "transport", "march", "sail", "launch"]
TERRAN_ABILITIES = ("transport", "march", "sail", "launch")
Environment = Literal["land", "underwater", "orbital"]
Roll = DieFace
"""The highest die roll that succeeds."""
CERTAIN: Roll = FACES[-1]
Counters = Annotated[int, Field(ge=1, le=200)]
UnitId = Annotated[str, one_of("units")]
FeatId = Annotated[str, one_of("feats")]
AreaId = Annotated[str, one_of("areas")]
BlocId = Annotated[str, one_of("blocs")]


class UnitType(Schema):
    title: str
    use: str
    """A few words for newcomers."""
    side: SideId
    abbreviation: str
    symbol: str
    movement: Literal["0", "1", "U"]
    """As printed on the counter. How the unit moves is in `can`."""
    counters: Counters
    cost: NonNegativeInt = 0
    can: tuple[Ability, ...]


class AlienProduction(Schema):
    mothership: Roll
    underwater: Roll
    land: Roll
    antarctica: Roll


class Devastation(Schema):
    industry: Roll
    oil: Roll


class Armies(Schema):
    transported: NonNegativeInt
    firing_per_hex: PositiveInt


class Atmosphere(Schema):
    full: PositiveInt
    reconversion_cost: PositiveInt
    politics_end_at: NonNegativeInt
    poisoned_at: NonNegativeInt


class Nuclear(Schema):
    destroys_on: Roll
    fallout: PositiveInt
    most_for_full_victory: NonNegativeInt


class QuietTurns(Schema):
    to_win: PositiveInt
    from_turn: PositiveInt


class Research(Schema):
    cost: PositiveInt
    succeeds_on: Roll
    with_bonus: Roll


class Feat(Schema):
    """A kind of attack. What it leaves out may be anything."""

    title: str
    environment: Environment | None = None
    firer: UnitId | None = None
    targets: tuple[UnitId, ...] = ()
    destroyed: bool = False


class Project(Schema):
    after: tuple[Annotated[str, one_of("projects")], ...] = ()
    needs: FeatId | None = None
    bonus: FeatId


class Bloc(Schema):
    title: str
    color: Color
    transported: NonNegativeInt = 0
    shuns: tuple[BlocId, ...] = ()


class Nation(Schema):
    abbreviation: str
    bloc: BlocId
    counters: Counters
    home: AreaId
    stays_home: bool = False
    stays_in: tuple[Id, ...] = ()


class Reservation(Schema):
    rule: RuleId
    bloc: BlocId
    industry_in: tuple[AreaId, ...] = ()
    industry_outside: tuple[AreaId, ...] = ()
    hexes: tuple[Id, ...] = ()


class AirEatersRuleset(Ruleset):
    units: dict[Id, UnitType]
    alien_production: AlienProduction
    combat: dict[Environment, dict[UnitId, dict[UnitId, Roll]]]
    devastation: Devastation
    air_strike: Roll
    armies: Armies
    atmosphere: Atmosphere
    repair_cost: PositiveInt
    nuclear: Nuclear
    quiet_turns: QuietTurns
    research: Research
    feats: dict[Id, Feat]
    projects: dict[Id, Project]
    areas: dict[Id, str]
    blocs: dict[Id, Bloc]
    nations: dict[Id, Nation]
    reserved: tuple[Reservation, ...]

    @model_validator(mode="after")
    def _has_what_the_rules_name(self) -> Self:
        for name in (MOTHERSHIP, ESCORT, LANDER, CRAWLER, BASE, CONVERTER, ARMY):
            if name not in self.units:
                raise ValueError(f"The rules need a unit called '{name}'.")
        for name, unit in self.units.items():
            if unit.side == TERRANS and not unit.cost:
                raise ValueError(f"The Terran unit '{name}' needs a cost.")
        for name in self.projects:
            if name != RECONVERSION and not (name in self.units and self.units[name].side == TERRANS):
                raise ValueError(f"The project '{name}' is neither a Terran unit nor '{RECONVERSION}'.")
        if sum(nation.counters for nation in self.nations.values()) < self.units[ARMY].counters:
            raise ValueError("The nations have fewer counters between them than there are Armies.")
        return self

    @model_validator(mode="after")
    def _combat_has_no_holes(self) -> Self:
        for environment in ("land", "underwater", "orbital"):
            if not (rows := self.combat.get(environment)):
                raise ValueError(f"The {environment} combat table is missing.")
            for firer, row in rows.items():
                # Whatever fires here, or is fired at by a friend, is a target; Armies never are.
                side = self.units[firer].side
                targets = {name for other, cells in rows.items() for name in (other, *cells)} - {ARMY}
                if holes := sorted(name for name in targets - row.keys() if self.units[name].side != side):
                    raise ValueError(f"The {environment} combat table lacks '{firer}' against {', '.join(holes)}.")
        return self


class Placement(Schema):
    unit: UnitId
    at: PlaceId
    nation: Annotated[str, one_of("nations")] | None = None

    @model_validator(mode="after")
    def _only_armies_have_nations(self) -> Self:
        if (self.unit == ARMY) != (self.nation is not None):
            raise ValueError("Every Army needs a 'nation', and no other unit has one.")
        return self


class AirEatersScenario(Scenario):
    terrans: tuple[Placement, ...]
    alien_units: int = Field(ge=0, le=200)
    suggested_force: dict[UnitId, PositiveInt]
