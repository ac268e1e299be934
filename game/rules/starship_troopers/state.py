"""What changes during a game. These names are the save format."""

from typing import Literal

from msgspec import Struct

from game.engine import Piece

BurrowKind = Literal["tunnel", "brain", "master", "queen", "prison"]
Deed = Literal[
    "dropped",
    "ferried",
    "worked",
    "listened",
    "sensed",
    "emplaced",
    "loaded",
    "unloaded",
    "landed",
    "lifted",
    "hoisted",
    "climbed",
    "surfaced",
    "descended",
    "breached",
    "repaired",
    "dug",
    "irradiated",
    "obliged",
    "attacked",
    "fired",
    "nuked",
]


class Orders(Struct, frozen=True, omit_defaults=True):
    """When an Arachnid charge fires by itself."""

    count: int = 0
    """How many enemies it waits for; 0 holds fire."""
    radius: int = 0
    quarry: str = "any"
    timing: str = "step"
    friends: str = "spare"


class Unit(Piece, frozen=True, omit_defaults=True):
    force: str = ""
    group: str = ""
    """The letter of its squad, or of its Combat Brain."""
    label: str = ""
    below: bool = False
    face_down: bool = False
    inside: bool = False
    """In the strongpoint of its hex."""
    damage: Literal["", "HVY", "WIA", "KIA"] = ""
    stunned: int = 0
    """How many of its owner's segments must end before it recovers."""
    gear: tuple[str, ...] = ()
    carrier: str = ""
    helper: str = ""
    """The second bearer of a two-man carry."""
    fate: Literal["", "destroyed", "retrieved", "captured"] = ""
    unseen: bool = False
    """Lost underground, without the Terrans knowing."""
    owner: str = ""
    """Of a munition: who laid it."""
    laid_on: int = 0
    orders: Orders = Orders()


class Burrow(Struct, frozen=True, omit_defaults=True):
    """One hex of a complex or its tunnels."""

    kind: BurrowKind
    brain: str = ""
    links: tuple[str, ...] = ()
    primary: bool = False
    collapsed: bool = False


class Segment(Struct, frozen=True):
    brain: str
    hexes: tuple[str, ...]


class Sighting(Struct, frozen=True, omit_defaults=True):
    """What the Terrans last learned of a hex underground."""

    kind: BurrowKind | Literal["solid"]
    turn: int
    links: tuple[str, ...] = ()
    collapsed: bool = False


class Sounding(Struct, frozen=True, omit_defaults=True):
    """One answer of a listening device."""

    at: str
    turn: int
    distance: int | None = None
    digging: bool = False


class Flight(Struct, frozen=True):
    turn: int
    """Of its beacon."""
    at: str


class Record(Struct):
    complexes: dict[int, tuple[str, ...]] = {}
    """Each one's Queen, Master Brain and Combat Brain cells, in that order."""
    segments: list[Segment] = []
    prisons: dict[str, str] = {}
    """Each prisoner cell and the primary tunnel hex that leads to it."""
    opened_prisons: list[str] = []
    burrows: dict[str, Burrow] = {}
    breaches: dict[str, bool] = {}
    """True where the Terrans know of it."""
    chart: dict[str, Sighting] = {}
    soundings: list[Sounding] = []
    gas: list[str] = []
    shut_out: list[str] = []
    """The gas markers whose blast opened no tunnel. They do nothing, but the Terrans are not told."""
    radiation: list[str] = []
    fused: list[str] = []
    """Charges set to go off together with the next one fired."""
    perimeter: str = ""
    perimeter_points: dict[str, int] = {}
    flights: dict[str, Flight] = {}
    reinforced: bool = False

    deeds: dict[str, tuple[Deed, ...]] = {}
    """What each unit has done since its side's segment last began."""
    posted: dict[str, str] = {}
    """The troopers who began this segment on an installation, and where."""

    spent: dict[str, int] = {}
    """Movement points used in this phase."""
    movers: tuple[str, ...] = ()
    finished: list[str] = []
    paused: dict[str, str] = {}
    """Units that must still go on along a tunnel, and the hex each came from."""
    routes: dict[str, tuple[str, ...]] = {}
    """Moves that are declared, and wait for the watching Arachnid player."""
    engaged: list[str] = []
    """The units attacked, or hexes fired on, in this phase."""
