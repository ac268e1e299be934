"""What changes during a game. These names and fields are the save format."""

from typing import Literal

from msgspec import Struct, field

from game.engine import Piece


class Unit(Piece, frozen=True):
    name: str = ""
    """Its historical designation."""
    stock: int = 0
    unsupplied: bool = False
    ferrying: bool = False
    disrupted: bool = False
    face_down: bool = False
    reduced_from: str = ""
    """The type it had before a loss turned it into a Base."""
    carrier: str = ""
    landed: int = 0
    """The last turn in which it came down from space."""
    due: int = 0
    """Above 0, it is a reinforcement that arrives at `bound_for` from this turn on."""
    bound_for: str = ""
    destroyed: bool = False
    mission: Literal["", "disrupt", "raid", "support"] = ""
    objective: str = ""
    """The counter that a Special Forces unit is sent against, by the name its owner knows."""


class Progress(Struct, frozen=True):
    origin: str
    spent: int = 0
    carried: bool = False
    engaged: bool = False
    """It entered a hex with enemy units."""


class Storm(Struct, frozen=True):
    kind: Literal["front", "tropical"]
    at: str
    heading: int
    """The change of row that its arrow points to."""
    intensity: int
    new: bool = False


class CombatRecord(Struct):
    """What has been used in this Ground Combat Segment."""

    attackers: list[str] = []
    hexes: list[str] = []
    fleet_fire: int = 0
    missiles: dict[str, int] = {}
    sorties: dict[str, int] = {}
    suppression: dict[str, int] = {}


class LiftRecord(Struct):
    """What has been used in this Transportation Segment."""

    points: int = 0
    bases: list[str] = []
    evacuations: int = 0
    flights: int = 0


class Data(Struct):
    space: int = 0
    """The Human Space State."""
    efforts: dict[str, list[int]] = {}
    """The turns in which each side made a Major Effort."""
    roll_cancelled: bool = False
    raiders: int = 0
    """Special Forces units used in this Player Phase."""
    moved: dict[str, Progress] = {}
    mover: str = ""
    combat: CombatRecord = field(default_factory=CombatRecord)
    lift: LiftRecord = field(default_factory=LiftRecord)
    losses: dict[str, list[str]] = {}
    """The type of every unit that each side has lost, rebuilt or not."""
    garrison_waived_until: int = 0
    replacements: dict[str, float] = {}
    storms: list[Storm] = []
