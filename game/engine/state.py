"""Everything that changes during a game, as plain typed data."""

from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from game.engine.copying import copy_of


class Piece(Struct, frozen=True, omit_defaults=True):
    """A counter. A game adds its own fields, each with a default, in a frozen subclass."""

    id: str
    type: str
    seat: str
    at: str | None
    """A cell, region or box; None while it is out of play."""
    alias: str = ""
    """What those who cannot see its face call it."""

    @property
    def place(self) -> str:
        """`at`, for a piece that is known to be in play."""
        assert self.at is not None, f"{self.id} is out of play"
        return self.at


class Result(Struct, frozen=True):
    winners: tuple[str, ...]
    """Empty for a draw."""
    title: str
    """The kind of ending, such as `Alien victory`."""
    text: str
    rule: str


P = TypeVar("P", bound=Piece)
D = TypeVar("D", bound=Struct)
S = TypeVar("S")


class State(Struct, Generic[P, D, S]):
    seed: int
    pieces: dict[str, P]
    data: D
    """The game's own tracks, cards and records."""
    steps: list[S]
    """What is still to be done in this phase; the last comes first."""
    turn: int = 0
    """0 during set-up."""
    phase: int = -1
    draws: int = 0
    """How far along the dice stream the game is."""
    aliases: int = 0
    result: Result | None = None

    def copy(self) -> Self:
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.pieces, twin.steps, twin.data = self.pieces.copy(), self.steps.copy(), copy_of(self.data)
        return twin  # type: ignore[no-any-return]


AnyState = State[Any, Any, Any]
