"""Everything that changes in a game of Supremacy. These names and fields are the save format."""

from msgspec import Struct, structs

from game.engine import Piece

BANK = "bank"
WARLORDS = "warlords"
PIRATES = "pirates"
NEUTRALS = (WARLORDS, PIRATES)
RESOURCES = ("grain", "oil", "mineral")
MISSILES = ("nuke", "neutron")
SATELLITES = ("l-star", "k-sat")
FIELDS = ("army", "navy", *MISSILES, *SATELLITES)

Goods = tuple[tuple[str, int], ...]
Leg = tuple[str, str, Goods]
"""Who gives, who takes, and what."""


class Unit(Piece, frozen=True):
    carrier: str = ""
    lurking: str = ""
    """Where a hidden Boomer really is. Its counter stays where it was last known to be."""
    docked: bool = False
    load: tuple[str, ...] = ()
    derelict: bool = False

    @property
    def zone(self) -> str:
        return self.at or ""

    @property
    def present(self) -> bool:
        """Whether it holds the zone where its counter stands."""
        return not (self.carrier or self.lurking or self.derelict)


class Arsenal(Struct):
    """What a power, or the Warlord or Pirate of one zone, has besides units."""

    weapons: dict[str, int] = {}
    tech: dict[str, int] = {}
    hand: list[str] = []


class Power(Arsenal):
    cash: int = 0
    stock: dict[str, int] = {}
    capacity: int = 0
    home: tuple[str, ...] = ()
    capital: str = ""
    loan: int = 0
    arrears: int = 0
    cubes: int = 0
    stages: int = 0
    blueprints: tuple[str, ...] = ()
    undeployed: dict[str, int] = {}
    """The price rolled for the next Tech Level of a field."""
    t3i: dict[str, int] = {}
    transferred: tuple[str, ...] = ()
    """Tech Levels used up by T3I, such as `army-2`."""
    done: tuple[str, ...] = ()
    """What has been done this turn, of the things that a turn limits. All of it is public."""
    paid: dict[str, int] = {}
    """Moves and builds already paid for in this stage."""
    marches_on: str = "grain"
    dossier: tuple[str, ...] = ()
    out: bool = False
    patrol_ends: int = 0
    """The last turn in which a fallen power still commands its Boomers."""


class Holding(Struct, frozen=True, omit_defaults=True):
    """A company that somebody runs."""

    owner: str
    closed: bool = False
    repair: int = 0
    """What it costs to put right; 0 while it works."""


class Condition(Struct, frozen=True, omit_defaults=True):
    """What has happened to a site."""

    destroyed: bool = False
    damaged: bool = False
    neutrons: int = 0
    silo: int = 0
    spaceport: int = 0


class Officer(Struct, frozen=True, omit_defaults=True):
    seat: str
    rank: str
    name: str
    rating: int
    post: str
    """A site, a sea or a Boomer. Empty for a prisoner."""
    hiding: bool = False
    captor: str = ""
    replaced: bool = False
    told: tuple[str, ...] = ()


class Bond(Struct, frozen=True):
    holder: str
    issuer: str
    """The Bank, a power, or a neutral zone."""
    percent: int
    turn: int
    """When it was issued."""


class Clause(Struct, frozen=True, omit_defaults=True):
    kind: str
    parties: tuple[str, ...]
    """Of a payment: the payer, then the payee."""
    treaty: int = 0
    against: str = ""
    zone: str = ""
    until: int = 0
    amount: int = 0
    secret: bool = False


class Terms(Struct, frozen=True, omit_defaults=True):
    """A deal: what the proposer gives his partner and asks of him, and what passes between any other two parties."""

    proposer: str
    partner: str
    gives: Goods = ()
    asks: Goods = ()
    percent: int = 0
    """The interest on any new bonds."""
    seller_ships: bool = False
    clauses: tuple[Clause, ...] = ()
    secret: bool = False
    guests: tuple[str, ...] = ()
    others: tuple[Leg, ...] = ()

    @property
    def parties(self) -> tuple[str, ...]:
        return (self.proposer, self.partner, *self.guests)

    @property
    def legs(self) -> list[Leg]:
        legs = [(self.proposer, self.partner, self.gives), (self.partner, self.proposer, self.asks), *self.others]
        return [leg for leg in legs if leg[2]]

    @property
    def items(self) -> list[str]:
        return [item for _, _, goods in self.legs for item, _ in goods]

    def passing(self, giver: str, taker: str) -> dict[str, int]:
        return next((dict(leg[2]) for leg in self.legs if leg[:2] == (giver, taker)), {})

    def with_leg(self, giver: str, taker: str, goods: Goods) -> "Terms":
        if (giver, taker) == (self.proposer, self.partner):
            return structs.replace(self, gives=goods)
        if (giver, taker) == (self.partner, self.proposer):
            return structs.replace(self, asks=goods)
        rest = (leg for leg in self.others if leg[:2] != (giver, taker))
        return structs.replace(self, others=(*rest, (giver, taker, goods)))


class Battle(Struct, frozen=True, omit_defaults=True):
    attacker: str
    defender: str
    zone: str
    units: tuple[str, ...]
    attacker_aim: str
    airborne: tuple[str, ...] = ()
    defender_aim: str = ""
    dry: tuple[str, ...] = ()
    """The sides in the zone whose Tanks had no Oil when the battle began."""
    supplied: bool = False
    tactics: tuple[str, ...] = ()
    refuge: str = ""
    """Where the defender's Capital has secretly fled."""
    cards: tuple[tuple[str, str], ...] = ()
    """Each committed agent, with its side."""


class Missile(Struct, frozen=True):
    kind: str
    source: str
    """A site with a silo, a Boomer, or a neutral zone."""
    targets: tuple[str, ...]
    """One for each warhead, the Primary Target first: a site, a sea, or `space:SEAT`."""


class Records(Struct):
    powers: dict[str, Power] = {}
    arsenals: dict[str, Arsenal] = {}
    owners: dict[str, str] = {}
    sites: dict[str, Condition] = {}
    wastes: tuple[str, ...] = ()
    companies: dict[str, Holding] = {}
    ruined: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    decks: dict[str, tuple[str, ...]] = {}
    fortuna: tuple[int, ...] = ()
    market: dict[str, int] = {}
    prices: tuple[tuple[int, ...], ...] = ()
    """The three prices after every change."""
    bank: int = 0
    """Less all the money that the powers and the escrow hold."""
    world: dict[str, int] = {}
    """Less all the resources that the powers hold."""
    escrow: int = 0
    serial: int = 0
    officers: dict[str, Officer] = {}
    bonds: dict[str, Bond] = {}
    clauses: tuple[Clause, ...] = ()
    contracts: tuple[Terms, ...] = ()
    chunnels: tuple[str, ...] = ()
    chunnel_prices: dict[str, int] = {}
    blockades: dict[str, tuple[tuple[str, str], ...]] = {}
    """For each blockaded territory, its seas and who closes them."""
    battle: Battle | None = None

    # These last a turn.
    threats: tuple[tuple[str, str], ...] = ()
    """Blockades announced and not yet settled: who, and where."""
    bloodied: tuple[str, ...] = ()
    demolished: tuple[str, ...] = ()
    arms_deals: tuple[str, ...] = ()
    played: tuple[str, ...] = ()

    # These last a stage.
    order: tuple[str, ...] = ()
    permits: tuple[tuple[str, str], ...] = ()
    beachheads: tuple[tuple[str, str], ...] = ()
    turncoats: tuple[str, ...] = ()
    cruised: dict[str, int] = {}
    spent: tuple[str, ...] = ()
    """The units, silos and satellites that have attacked in this Round, and each attacker with his zone."""
