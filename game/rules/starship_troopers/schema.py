"""The facts that the ruleset and its scenarios hold."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from game.engine import DieFace, Id, PlaceId, RuleId, Ruleset, Scenario, Schema, SideId, one_of

UnitId = Annotated[str, one_of("units")]
WeaponId = Annotated[str, one_of("weapons")]
TerrainId = Annotated[str, one_of("terrain")]
Hexes = Annotated[int, Field(ge=0, le=60)]
"""A range, radius or allowance. The rules search all the hexes within it."""
Length = Annotated[int, Field(ge=1, le=30)]
Turn = Annotated[int, Field(ge=1, le=200)]
Odds = Annotated[str, Field(pattern=r"^[1-9]\d*-[1-9]\d*$")]
Level = Literal["surface", "below"]
Effect = Literal["none", "DISR", "ELIM", "STUN", "LGHT", "HVY", "WIA", "KIA"]
Entry = Literal["placed", "edge", "drop", "boat"]
UnitRole = Literal[
    "trooper",
    "combat-engineer",
    "air-car",
    "talent",
    "boat",
    "beacon",
    "prisoner",
    "warrior",
    "worker",
    "gun",
    "decoy",
    "strongpoint",
    "installation",
    "engineer",
    "brain",
    "royal",
    "munition",
    "charge",
]
LAST_MODULE = 7
MOST_SQUADS = 26
"""Each goes by a letter."""
NAMED_UNITS = ("boat", "beacon", "prisoner", "shaft", "brain", "master", "queen", "engineer")
NAMED_WEAPONS = ("he-launcher", "nuc-launcher", "dap", "dar", "gas", "listener", "he-demo", "nuc-demo")
"""The rules have procedures for these, so a ruleset must list them."""


class UnitType(Schema):
    title: str
    race: SideId
    role: UnitRole
    symbol: str
    attack: NonNegativeInt = 0
    defence: NonNegativeInt = 0
    move: Hexes = 0
    range: Hexes = 0
    ignores: tuple[Effect, ...] = ()
    fatal: tuple[Effect, ...] = ()
    """The results that remove it."""


class Weapon(UnitType):
    """Carried equipment, or an Arachnid charge. `attack` is its strength in the hex where it goes off."""

    short: str
    carrier: Literal["trooper", "combat-engineer"] | None = None
    load: int = Field(default=0, ge=0, le=20)
    cost: NonNegativeInt = 0
    nuclear: bool = False
    destroys: tuple[Level, ...] = ()
    rings: tuple[PositiveInt, ...] = Field(default=(), max_length=10)
    """Its strength one, two, three hexes away."""
    ring_level: Level = "surface"
    radiation: int | None = Field(default=None, ge=0, le=10)
    """The radius of the area it leaves."""
    spares_friends: bool = False


class Terrain(Schema):
    cost: PositiveInt
    by_road: PositiveInt
    modifier: int = 0
    blocks: bool = False
    urban: bool = False


class Platoon(Schema):
    leader: UnitId
    squad: dict[UnitId, PositiveInt]
    posts: tuple[str, ...] = Field(min_length=1)
    """The titles of the leaders who go with the first squad, the second, and so on."""
    squads_in_section: PositiveInt


class Hive(Schema):
    brood: dict[UnitId, PositiveInt]
    primary: Length
    secondaries: tuple[Annotated[int, Field(ge=1, le=15)], ...] = Field(max_length=10)
    longest_dig: Length
    prison_clearance: Hexes


class Figures(Schema):
    stacking: dict[SideId, PositiveInt]
    strongpoint_capacity: PositiveInt
    tunnel_stacking: PositiveInt
    tunnel_cost: PositiveInt
    prisoner_tunnel_cost: PositiveInt
    air_cost: PositiveInt
    talent_radius: Length
    radiation_odds: Odds
    disorientation: int
    abandoned_factor: PositiveInt
    equipment_loss: dict[Effect, DieFace]
    """The lowest roll that loses a trooper's equipment."""
    multiple_damage: dict[Literal["HVY", "WIA"], dict[Literal["HVY", "WIA"], Effect]]
    drift: tuple[int, int, int, int, int, int]
    """For each face of the die, the sixths of a turn clockwise from the direction of launch."""


class TroopersRuleset(Ruleset):
    units: dict[Id, UnitType]
    weapons: dict[Id, Weapon]
    terrain: dict[Id, Terrain]
    tables: dict[Literal["terran", "alien"], dict[Odds, tuple[Effect, Effect, Effect, Effect, Effect, Effect]]]
    platoon: Platoon
    hive: Hive
    figures: Figures

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        missing = [name for name in NAMED_UNITS if name not in self.units]
        missing += [name for name in NAMED_WEAPONS if name not in self.weapons]
        if missing:
            raise ValueError(f"The rules need these units or weapons: {', '.join(missing)}.")
        if len(self.tables) != 2 or list(self.tables["terran"]) != list(self.tables["alien"]):
            raise ValueError("The 'terran' and 'alien' tables need the same columns.")
        ratios = [int(one) / int(other) for one, other in (column.split("-") for column in self.tables["terran"])]
        if ratios != sorted(ratios) or self.figures.radiation_odds not in self.tables["terran"]:
            raise ValueError("The columns must run from worst odds to best, and include 'radiation_odds'.")
        return self


class Force(Schema):
    title: str = ""
    entry: Entry | None = None
    squads: int = Field(default=0, ge=0, le=MOST_SQUADS)
    wounded: NonNegativeInt = 0
    units: dict[UnitId, PositiveInt] = Field(default={})
    gear: dict[WeaponId, PositiveInt] = Field(default={})
    rolls_to_enter: bool = False
    drop_on: TerrainId | None = None
    drop_west_of: PlaceId | None = None

    def joined_by(self, more: "Force") -> "Force":
        def summed(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
            return {name: one.get(name, 0) + other.get(name, 0) for name in one | other}

        sums = {"units": summed(self.units, more.units), "gear": summed(self.gear, more.gear)}
        return self.model_copy(update={"entry": more.entry or self.entry, **sums})


class Boat(Schema):
    """One flight. Its turns are those on which its beacon may fall."""

    title: str
    first: Turn
    last: Turn
    suggested: Turn
    lands: Id | None = None
    """The force that it may bring; None for a retrieval."""
    may_withhold: bool = False
    on_call: bool = False

    @model_validator(mode="after")
    def _turns_are_in_order(self) -> Self:
        if not self.first <= self.suggested <= self.last:
            raise ValueError("'suggested' must lie from 'first' to 'last'.")
        return self


class Worth(Schema):
    """Victory points for one unit. The first three go to its enemy, the others to its owner."""

    hvy: int = 0
    wia: int = 0
    dead: int = 0
    surviving: int = 0
    in_city: int = 0
    retrieved: int = 0


class Terms(Schema):
    """What the addenda can change."""

    forces: dict[Id, Force] = Field(default={})
    boats: dict[Id, Boat] = Field(default={})
    charges: dict[WeaponId, PositiveInt] = Field(default={})
    demolition_points: NonNegativeInt = 0
    worth: dict[UnitId, Worth] = Field(default={})
    must_retrieve: bool = False
    must_raze: bool = False
    """The Terrans cannot win while an installation stands."""

    def joined_by(self, more: "Terms") -> "Terms":
        forces = {name: force.joined_by(more.forces.get(name, Force())) for name, force in self.forces.items()}
        return Terms.model_construct(
            forces={**forces, **{name: force for name, force in more.forces.items() if name not in forces}},
            boats=self.boats | more.boats,
            charges={} if more.demolition_points else self.charges | more.charges,
            demolition_points=more.demolition_points or self.demolition_points,
            worth=self.worth | more.worth,
            must_retrieve=self.must_retrieve or more.must_retrieve,
            must_raze=self.must_raze or more.must_raze,
        )


class Perimeter(Schema):
    radius: Length
    off_centre: Hexes
    clear: int = 0
    """Terran points for a turn that ends with no Arachnid inside."""
    breached: int = 0
    wounded_spacing: Hexes = 0


class Reinforcement(Schema):
    from_turn: PositiveInt
    needs: DieFace


class Goals(Schema):
    """Any one of these wins for the Terrans. With none, points decide."""

    installations: bool = False
    cities: bool = False
    brains_lifted: NonNegativeInt = 0
    cells_destroyed: NonNegativeInt = 0
    prisoners_lifted: NonNegativeInt = 0
    all_neutralised: bool = False


class Victory(Schema):
    rule: RuleId
    text: str
    ties: SideId | None = None
    goals: Goals | None = None
    casualty_limit: NonNegativeInt = 0
    points_limit: NonNegativeInt = 0
    tunnel_hex: int = 0


class TroopersScenario(Scenario):
    turn_limit: int = Field(ge=1)
    module: int = Field(ge=1, le=LAST_MODULE)
    """The last chapter of the rules that it uses."""
    new: str
    centre: PlaceId
    basic: Terms
    addenda: Terms = Terms()
    victory: Victory
    complexes: int = Field(default=0, ge=0, le=2)
    queen_spacing: Hexes = 0
    prisons: NonNegativeInt = 0
    charge_clearance: Hexes = 0
    """No charge lies this near a city."""
    set_up_range: Hexes = 0
    """Above 0, Humanoids set up this near a city."""
    no_installations_in: tuple[TerrainId, ...] = ()
    perimeter: Perimeter | None = None
    reinforcement: Reinforcement | None = None

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if len(self.seats) != 2 or "terran" not in self.seats:
            raise ValueError("'seats' must be the terran side and one other.")
        if bool(self.complexes) != ("arachnid" in self.seats) or self.prisons > 5 * self.complexes:
            raise ValueError("The Arachnids, and only they, need 'complexes', with a Combat Brain for each prison.")
        for terms in (self.basic, self.basic.joined_by(self.addenda)):
            if sum(force.squads for force in terms.forces.values()) > MOST_SQUADS:
                raise ValueError(f"The forces may have at most {MOST_SQUADS} squads in all.")
            for name, force in terms.forces.items():
                if not (force.title and force.entry):
                    raise ValueError(f"The force '{name}' needs a 'title' and an 'entry'.")
                if (force.entry == "boat") != any(boat.lands == name for boat in terms.boats.values()):
                    raise ValueError(f"The force '{name}' needs a boat that 'lands' it exactly if it enters by boat.")
                if force.entry == "drop" and force.units:
                    raise ValueError(f"Only squads can drop, but the force '{name}' has other units.")
                if force.rolls_to_enter and not self.reinforcement:
                    raise ValueError(f"The force '{name}' rolls to enter, so the scenario needs 'reinforcement'.")
        return self
