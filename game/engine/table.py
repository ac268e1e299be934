"""What rules code works with: the fixed facts, the state, the dice and the log."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from msgspec import Struct, structs

from game.engine import dice
from game.engine.events import PUBLIC, REFEREE, Event, EventKind
from game.engine.lookups import Reading
from game.engine.schema import Ruleset, Scenario, Side
from game.engine.sequence import Slot
from game.engine.state import Piece, Result, State

if TYPE_CHECKING:
    from game.engine.setup import Setup
    from game.engine.steps import Step
    from game.engine.verbs import Verb

R = TypeVar("R", bound=Ruleset)
C = TypeVar("C", bound=Scenario)
P = TypeVar("P", bound=Piece)
D = TypeVar("D", bound=Struct)
V = TypeVar("V")

_ID = attrgetter("id")
_UNKNOWN: Any = object()


class Table(Generic[R, C, P, D]):
    """A game subclasses this with its ruleset, scenario, piece and data types, and adds its own small questions.

    `data` is changed in place; pieces only through `put`, `update` and `remove`. Nothing else may be kept here.
    """

    def __init__(self, setup: Setup, state: State[P, D, Any]) -> None:
        self.setup = setup
        self.ruleset: R = setup.ruleset  # type: ignore[assignment]
        self.scenario: C = setup.scenario  # type: ignore[assignment]
        self.board = setup.board
        self.options = setup.options
        self.seats = setup.seats
        self.state = state
        self.data = state.data
        self.pieces: Mapping[str, P] = state.pieces
        self.events: list[Event] = []
        self.committed = False
        self.given_dice: list[int] = []
        self.real_dice = False
        self._stacks: dict[str | None, tuple[P, ...]] | None = None
        self._derived: dict[Hashable, Any] = {}
        self._verbs: dict[tuple[object, str], tuple[Verb[Any], ...]] = {}
        self._lowest_free: dict[str, int] = {}

    @classmethod
    def imagined(cls, setup: Setup, pieces: Iterable[P], data: D, turn: int, phase: int) -> Self:
        """A table on which a bot lays out what it knows, to do the rules' own sums. It has no pending steps."""
        return cls(setup, State(0, {piece.id: piece for piece in pieces}, data, [], turn, phase))

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def phase(self) -> Slot:
        return self.setup.slots(self.state.turn)[self.state.phase]

    @property
    def pending(self) -> Any:
        """The step that comes next, which between actions is the decision being taken; None if there is none."""
        return self.state.steps[-1] if self.state.steps else None

    def side(self, seat: str) -> Side:
        return self.ruleset.sides[seat]

    def fixed(self, compute: Callable[[Any], V]) -> V:
        """`compute(self)`, worked out once: for what follows from the map, ruleset, scenario and options alone."""
        value: V = self.setup.memo.get(compute, _UNKNOWN)
        if value is _UNKNOWN:
            value = self.setup.memo[compute] = compute(self)
        return value

    def derived(self, key: Hashable, compute: Callable[[], V]) -> V:
        """`compute()`, kept until a piece changes or the running step or action ends."""
        value: V = self._derived.get(key, _UNKNOWN)
        if value is _UNKNOWN:
            value = self._derived[key] = compute()
        return value

    def forget_derived(self) -> None:
        self._derived.clear()

    def lasting(self, seat: str, make: Callable[[Self, str], Iterable[Verb[Any]]]) -> tuple[Verb[Any], ...]:
        """`make(self, seat)`, made once: for verbs that remember nothing, and so can serve at every moment."""
        verbs = self._verbs.get((make, seat))
        if verbs is None:
            verbs = self._verbs[make, seat] = tuple(make(self, seat))
        return verbs

    # Pieces

    def at(self, place: str | None) -> tuple[P, ...]:
        """The pieces in a place, ordered by id so that a reloaded game finds them in the same order."""
        if self._stacks is None:
            stacks: dict[str | None, list[P]] = {}
            for piece in sorted(self.pieces.values(), key=_ID):
                stacks.setdefault(piece.at, []).append(piece)
            self._stacks = {at: tuple(stack) for at, stack in stacks.items()}
        return self._stacks.get(place, ())

    def put(self, piece: P) -> P:
        """Add a piece, or replace the one with its id."""
        pieces, stacks, name = self.state.pieces, self._stacks, piece.id
        self._derived.clear()
        if stacks is not None:
            if (old := pieces.get(name)) and old.at != piece.at:
                stacks[old.at] = _without(stacks[old.at], name)
            stacks[piece.at] = _with(stack, piece) if (stack := stacks.get(piece.at)) else (piece,)
        pieces[name] = piece
        return piece

    def update(self, piece: P, **changes: Any) -> P:
        """Change fields of the piece as it stands now, even if `piece` is an older picture of it."""
        return self.put(structs.replace(self.pieces[piece.id], **changes))

    def remove(self, piece: P) -> None:
        old = self.state.pieces.pop(piece.id)
        self._derived.clear()
        self._lowest_free.clear()
        if self._stacks is not None:
            self._stacks[old.at] = _without(self._stacks[old.at], old.id)

    def free_id(self, stem: str) -> str:
        """The first of `stem-1`, `stem-2`… that no piece has."""
        number = self._lowest_free.get(stem, 1)
        while f"{stem}-{number}" in self.pieces:
            number += 1
        self._lowest_free[stem] = number
        return f"{stem}-{number}"

    def conceal(self, pieces: Iterable[P]) -> None:
        """Give pieces new aliases, in an order that tells nothing."""
        for piece in dice.shuffled(pieces, ~self.state.seed, self.state.aliases):
            self.state.aliases += 1
            self.update(piece, alias=f"unknown-{self.state.aliases}")

    def find(self, name: str) -> P | None:
        """The piece with this id or alias."""
        return self.pieces.get(name) or self.derived(Table._by_alias, self._by_alias).get(name)

    def _by_alias(self) -> dict[str, P]:
        return {piece.alias: piece for piece in self.pieces.values() if piece.alias}

    # The flow of play

    def push(self, *steps: Step[Any]) -> None:
        """These happen next, in the order given, before whatever was pending."""
        self.state.steps.extend(reversed(steps))

    def finish(self) -> None:
        """Close the pending decision. Call it before pushing what follows."""
        self.state.steps.pop()

    def amend(self, **changes: Any) -> None:
        """Change fields of the pending decision, such as a draft."""
        self.state.steps[-1] = structs.replace(self.state.steps[-1], **changes)

    def commit(self) -> None:
        """Make the running action one that cannot be undone. Rolls, shuffles and reveals do it themselves."""
        self.committed = True

    def end(self, winners: Iterable[str], title: str, text: str, rule: str) -> None:
        if self.state.result is None:
            self.state.result = Result(tuple(winners), title, text, rule)
            self.log(title, rule, kind="ended", detail=text)

    # Chance

    def roll(
        self,
        purpose: str,
        rule: str,
        *,
        needs: str = "",
        seat: str = "",
        at: str | None = None,
        sides: int = 6,
        seen_by: Sequence[str] | None = None,
    ) -> int:
        """Roll one die and log it. Follow with `outcome`."""
        return self.roll_dice(1, purpose, rule, needs=needs, seat=seat, at=at, sides=sides, seen_by=seen_by)[0]

    def roll_dice(
        self,
        count: int,
        purpose: str,
        rule: str,
        *,
        needs: str = "",
        seat: str = "",
        at: str | None = None,
        sides: int = 6,
        seen_by: Sequence[str] | None = None,
    ) -> tuple[int, ...]:
        # Real dice lie on the table for all to see, so a secret roll never uses them.
        seeded = self.real_dice and seen_by is not None
        given, faces = bool(self.given_dice) and not seeded, []
        for _ in range(count):
            face = 1 + self.draw(sides)
            if self.given_dice and not seeded:
                face = self.given_dice.pop(0)
                if not 1 <= face <= sides:
                    raise dice.BadDice(f"A {sides}-sided die cannot show {face} ({purpose}).")
            elif self.real_dice and not seeded:
                raise dice.RollNeeded(purpose, sides, needs)
            faces.append(face)
        detail = f"Needs {needs}." if needs else ""
        self.log(purpose, rule, kind="rolled", seat=seat, detail=detail, at=at, seen_by=seen_by)
        self.events[-1] = structs.replace(self.events[-1], dice=tuple(faces), sides=sides, given=given)
        return tuple(faces)

    def outcome(self, text: str, *readings: Reading) -> None:
        """Add to the last roll's log line what came of it, and where that was read in the game's tables."""
        last = -1
        while self.events[last].kind != "rolled":
            last -= 1
        roll = self.events[last]
        self.events[last] = structs.replace(
            roll, detail=f"{roll.detail} {text}".strip(), readings=roll.readings + readings
        )

    def draw(self, below: int) -> int:
        """An unlogged number from 0 to `below` - 1, for chance that is not a die: a random layout, a lot."""
        self.committed = True
        self.state.draws += 1
        return dice.draw(self.state.seed, self.state.draws, below)

    def shuffled(self, items: Iterable[V]) -> list[V]:
        self.committed = True
        self.state.draws += 1
        return dice.shuffled(items, self.state.seed, self.state.draws)

    # The log

    def log(
        self,
        text: str,
        rule: str,
        *,
        kind: EventKind = "note",
        seat: str = "",
        detail: str = "",
        piece: str = "",
        at: str | None = None,
        path: Sequence[str] = (),
        seen_by: Sequence[str] | None = None,
    ) -> None:
        """Tell what happened. For a thing that seats know differently, log it once for each audience."""
        if kind == "revealed":
            self.committed = True
        places = (at,) if at else tuple(path)
        audience = None if seen_by is None else tuple(seen_by)
        state = self.state
        self.events.append(
            Event(kind, text, state.turn, state.phase, rule, seat, detail, piece, places, seen_by=audience)
        )

    @staticmethod
    def knows(viewer: str, *seats: str) -> bool:
        """Whether a viewer may see a secret of these seats."""
        return viewer == REFEREE or viewer in seats

    def outsiders(self, seat: str) -> tuple[str, ...]:
        """The audience for what is told in place of a seat's secret."""
        return (*[other for other in self.seats if other != seat], PUBLIC)


AnyTable = Table[Any, Any, Any, Any]


def _with(stack: tuple[P, ...], piece: P) -> tuple[P, ...]:
    """In place of the one with its id, if that is there."""
    index = bisect_left(stack, piece.id, key=_ID)
    after = index + (index < len(stack) and stack[index].id == piece.id)
    return (*stack[:index], piece, *stack[after:])


def _without(stack: tuple[P, ...], name: str) -> tuple[P, ...]:
    if len(stack) == 1:
        return ()
    index = bisect_left(stack, name, key=_ID)
    return stack[:index] + stack[index + 1 :]
