"""What changes in a game of SITREP."""

from typing import Literal

from msgspec import Struct

from game.engine import Piece

Mission = Literal["", "assault", "drop", "strike", "lift", "raid", "launch", "hunt"]
"""`lift` is that of a transport that brings a Paratrooper or Special Force, and so stays out of the fighting."""


class Unit(Piece, frozen=True):
    """A unit, mine or structure. One that is bought but not yet placed is at None."""

    aboard: str = ""
    """Its transport, which is always in the same zone."""
    damage: int = 0

    # The rest lasts for one power's turn.
    route: tuple[str, ...] = ()
    """The zones it has moved through, from where it began; empty until it moves."""
    trips: int = 0
    offloads: int = 0
    """How often a Hovercraft has put cargo ashore."""
    done: bool = False
    """It can move no more. Of a structure: it is newly built."""
    carried: bool = False
    """It has boarded something, which is all the move it gets."""
    landed: bool = False
    """It came ashore in an assault."""
    retreated: bool = False
    used: bool = False
    """A Tank has escorted, or a launcher has fired."""
    mission: Mission = ""
    target: str = ""
    """The piece that its mission is against, which something else may destroy first."""
    beach: str = ""
    """The territory that it will assault. Of a ship: the one where it unloads."""

    @property
    def moves_made(self) -> int:
        return len(self.route) - 1 if self.route else 0


class Volley(Struct, frozen=True):
    """Dice rolled together by like units."""

    attacking: bool
    label: str
    needs: int
    faces: tuple[int, ...]


class Battle(Struct, frozen=True):
    zone: str
    attacker: str
    defender: str
    """The power that chooses for all the defenders."""
    entered_from: tuple[str, ...] = ()
    """The zones from which land units or ships came."""
    shielded: bool = False
    """A bunker has yet to cancel its hit."""
    rounds: int = 0
    left: tuple[str, ...] = ()
    """Units still in the zone that have submerged or broken off."""
    automatic: tuple[str, ...] = ()
    """The seats that take every suggested choice from now on."""
    volleys: tuple[Volley, ...] = ()
    """The latest dice."""
    lost: tuple[tuple[bool, str], ...] = ()
    """Whether it was attacking, and the type, of each unit lost."""


class Ledger(Struct):
    owners: dict[str, str] = {}
    """By territory. An unowned one is absent."""
    cash: dict[str, int] = {}
    order: dict[str, int] = {}
    """What the moving power is about to buy."""
    taken: list[str] = []
    """Territories that have changed hands in this power's turn."""
    built: dict[str, int] = {}
    """Units placed in this power's turn, by the territory of their complex."""
    battle: Battle | None = None
