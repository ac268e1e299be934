"""The shape of Supremacy's ruleset.yaml. Money is in millions."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from game.engine import DieFace, Id, OptionId, Ruleset, Scenario, Schema, SideId, one_of

Count = NonNegativeInt
Few = Annotated[int, Field(ge=0, le=12)]
Several = Annotated[int, Field(ge=1, le=12)]
Many = Annotated[int, Field(ge=1, le=100)]
"""Like `Few` and `Several`, for figures that the rules or the odds count through."""
Resource = Literal["grain", "oil", "mineral"]
WeaponKind = Literal["nuke", "neutron", "l-star", "k-sat"]


class Commodity(Schema):
    title: str
    color: str


class Homeland(Schema):
    capital: Id
    zones: tuple[Id, ...] = Field(min_length=1)


class Start(Schema):
    cash: Count
    sets: Count
    units_per_zone: Several
    capacity: Many
    league_cards: PositiveInt
    warlord_tank_on: DieFace


class Bids(Schema):
    cubes: Several
    stages: PositiveInt


class Economy(Schema):
    tribute: Count
    company_salary: Count
    company_opening: Count
    takeover: Count
    auction_step: PositiveInt
    loan_step: PositiveInt
    loan_limit: Count
    loan_percent: Count
    deal_step: PositiveInt
    card_draw: PositiveInt
    attempts: Several
    repair: PositiveInt
    demolition_repair: PositiveInt
    ransom_percent: Annotated[int, Field(ge=0, le=16)]
    new_capital: Count
    capital_flight: Count


class Market(Schema):
    prices: tuple[PositiveInt, ...] = Field(min_length=2)
    opening_dice: Several
    rounds: Several
    frozen_turns: Count
    neutrals_first_on: DieFace


class Bonds(Schema):
    face: PositiveInt
    bank_percent: Count
    neutral_percent: Count
    most_percent: Annotated[int, Field(ge=0, le=100)]


class Blockade(Schema):
    pirate_fee: Count
    lift_factor: Count
    overland: PositiveInt
    warlord_extra: Count
    outbid: Count
    tank_oil: Count


class UnitType(Schema):
    title: str
    plural: str
    symbol: str
    option: OptionId | None = None
    afloat: bool = False
    cash: Count
    sets: Count
    per_set: PositiveInt = 1
    """How many units those sets build."""
    salary: Count
    kill_points: PositiveInt
    edge: Count = 0
    berths: Count = 0
    holds: Count = 0


class Weapon(Schema):
    title: str
    option: OptionId | None = None
    cash: Count
    minerals: Count
    card: Annotated[str, one_of("special_cards")]
    base: Literal["silo", "spaceport"]
    after: WeaponKind | None = None
    screen: Count = 0
    champion: Count = 0
    duel_edge: Count = 0


class BattleDice(Schema):
    attack_dice: Several
    defend_dice: Several
    resist_dice: Several
    capital_dice: Few
    numbers_dice: Few
    l_star_dice: Few
    scorch_up_to: DieFace


class Strike(Schema):
    fails_on: DieFace
    reliable_level: Count
    champion_level: Count
    short_flight_edge: Count
    always_misses: DieFace
    neutrons_per_nuke: PositiveInt
    safe_wastes: Count


class Link(Schema):
    """A canal between two seas, or a crossing between two territories."""

    title: str
    ends: tuple[Id, Id]
    through: tuple[Id, ...] = Field(min_length=1)


class Movement(Schema):
    rates: dict[str, tuple[tuple[PositiveInt, Count], ...]]
    loading_oil: Count
    toll: Count
    canals: tuple[Link, ...]
    crossings: tuple[Link, ...]


class Technology(Schema):
    top: Several
    deployment: PositiveInt
    t3i: Count
    t3i_percent: Count


class Boomers(Schema):
    speed: Several
    tubes: Several
    detection: dict[str, int]
    scuttled_up_to: DieFace
    last_patrol: Count


class Officers(Schema):
    staff: dict[str, Few]
    top_rating: Several
    secrets_told: Count
    killed_up_to: DieFace
    captured_up_to: DieFace
    acts_of_god: dict[str, DieFace]
    names: tuple[Annotated[str, Field(pattern=r"^[A-Z0-9]{1,5}$")], ...] = Field(min_length=1)


class Services(Schema):
    first_turn: Count
    border_bonus: Count
    saboteur_survives: DieFace
    black_op_cost: Count
    black_op_needs: Count
    secrets: dict[str, int]
    sabotage: dict[str, int]


class Suit(Schema):
    title: str
    deck: Literal["services", "biowar", "chemwar", "envirowar"]
    points: tuple[PositiveInt, ...] = Field(max_length=12)
    antidotes: Few = 0
    tanks_immune_at: Count = 0
    at_sea: bool = False
    ruins: tuple[Resource, ...] = ()
    kills: tuple[Annotated[str, one_of("envirowar")], ...] = ()


class Bazaar(Schema):
    neutrals_pay: Count
    neutrals_ask: Count
    per_level: Count
    per_turn: Count
    agents: dict[str, tuple[Count, Count]]


class Worth(Schema):
    company: Count
    site: Count
    forces_percent: Count


class FortunaCard(Schema):
    resource: Resource
    rises: bool
    event: Literal["earthquake", "typhoon", "disease", "revolt", "raid", "windfall"]
    zone: Id
    agent: Annotated[str, one_of("suits")] | None = None


class Company(Schema):
    title: str
    zone: Id
    resource: Resource
    units: PositiveInt
    power: SideId | None = None


class SupremacyScenario(Scenario):
    extra_sets: dict[SideId, Count] = Field(default_factory=dict)
    """A head start, given only when the scenario is played by its own powers."""


ENTRIES = {
    "resources": ("grain", "oil", "mineral"),
    "units": ("army", "navy", "tank", "boomer"),
    "weapons": ("nuke", "neutron", "l-star", "k-sat"),
    "installations": ("silo", "spaceport"),
    "special_cards": ("nuke", "l-star", "supremacy"),
    "envirowar": ("company", "navy", "army", "tank", "spaceport", "l-star", "k-sat"),
    "movement.rates": ("army-march", "army-airlift", "tank-march", "tank-airlift", "navy-sail"),
    "boomers.detection": ("sea", "ocean"),
    "officers.staff": ("general", "admiral"),
    "officers.acts_of_god": ("earthquake", "disease", "typhoon", "revolt", "raid"),
    "services.secrets": ("officers", "cards", "boomer-loads", "treaties", "boomer-positions", "technology"),
    "services.sabotage": ("company", "port", "silo", "spaceport", "chunnel"),
    "bazaar.agents": ("biowar", "chemwar"),
}


class SupremacyRuleset(Ruleset):
    resources: dict[str, Commodity]
    homelands: dict[SideId, Homeland]
    mideast_homelands: dict[Id, tuple[Id, ...]]
    start: Start
    bids: Bids
    economy: Economy
    market: Market
    bonds: Bonds
    blockade: Blockade
    units: dict[str, UnitType]
    weapons: dict[str, Weapon]
    installations: dict[str, Count]
    battle: BattleDice
    strike: Strike
    movement: Movement
    chunnel_price: Count
    chunnels: dict[Id, tuple[Id, Id]]
    technology: Technology
    boomers: Boomers
    officers: Officers
    services: Services
    card_price: Count
    suits: dict[Id, Suit]
    envirowar: dict[str, PositiveInt]
    bazaar: Bazaar
    worth: Worth
    windfall: Count
    fortuna: tuple[FortunaCard, ...] = Field(min_length=1)
    special_cards: dict[str, Annotated[int, Field(ge=0, le=30)]]
    companies: dict[Id, Company]

    @model_validator(mode="after")
    def _tables_have_no_holes(self) -> Self:
        for name, keys in ENTRIES.items():
            section, _, inner = name.partition(".")
            table = getattr(getattr(self, section), inner) if inner else getattr(self, section)
            if set(table) != set(keys):
                raise ValueError(f"'{name}' must list exactly: {', '.join(keys)}.")
        for mode, rates in self.movement.rates.items():
            if len(rates) != self.technology.top + 1:
                raise ValueError(f"'{mode}' needs a rate for every Tech Level from 0 to {self.technology.top}.")
        return self
