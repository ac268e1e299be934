"""What happened, and who may know. The log, animation and sound are made from these."""

from typing import Literal

from msgspec import Struct

from game.engine.lookups import Reading

PUBLIC = "public"
"""The viewer who knows no seat's secrets."""
REFEREE = "referee"
"""The viewer who knows them all."""

EventKind = Literal["note", "moved", "placed", "rolled", "destroyed", "revealed", "ended"]


class Event(Struct, frozen=True, omit_defaults=True):
    kind: EventKind
    text: str
    turn: int
    phase: int
    rule: str = ""
    seat: str = ""
    """Whose doing it was."""
    detail: str = ""
    piece: str = ""
    path: tuple[str, ...] = ()
    """Where it happened; for a move, every place from start to finish."""
    dice: tuple[int, ...] = ()
    sides: int = 6
    given: bool = False
    """Whether the dice came from outside."""
    readings: tuple[Reading, ...] = ()
    """Where the roll was read in the game's tables."""
    seen_by: tuple[str, ...] | None = None
    """None for everybody. Listing PUBLIC adds the shared screen."""

    def shown_to(self, viewer: str) -> bool:
        return self.seen_by is None or viewer == REFEREE or viewer in self.seen_by
