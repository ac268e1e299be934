"""What a game's package gives the engine."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from operator import or_
from typing import Any, Generic

from msgspec import Struct

from game.engine.copying import copier_for
from game.engine.display import Look, Overlay, Panel, Preview, Track
from game.engine.editing.step import Editing
from game.engine.lookups import Lookup
from game.engine.naming import Naming
from game.engine.schema import Ruleset, Scenario
from game.engine.state import AnyState, Piece, State
from game.engine.steps import Step
from game.engine.strategy import Strategy
from game.engine.verbs import T, Verb


class Rules(Generic[T]):
    """One instance of a subclass is a `hexside.rules` entry point.

    Every method that takes a `viewer` (a seat, PUBLIC or REFEREE) builds its answer from what that viewer may know.
    """

    table_type: type[T]
    ruleset_type: type[Ruleset] = Ruleset
    scenario_type: type[Scenario] = Scenario
    piece_type: type[Piece] = Piece
    data_type: type[Struct]
    """Every field has a default. It holds dicts, lists, tuples, plain values and structs of those."""
    phases: Mapping[str, Callable[[T], None]]
    """What each `step` of the sequence of play does as its phase begins: work of its own, and steps to push."""

    namings: Sequence[Naming] = ()
    """In order: one that lists names comes before those that use them."""

    strategy: type[Strategy] | None = None
    """The `standard` bot."""

    def set_up(self, t: T) -> None:
        """Lay out the scenario, before the first set-up phase."""
        raise NotImplementedError

    def look(self, t: T, piece: Any, viewer: str) -> Look | None:
        """None where the viewer does not know that the piece is there."""
        raise NotImplementedError

    def at_turn_limit(self, t: T) -> None:
        """End the game, after the last phase of the scenario's last turn."""
        t.end((), "Draw", "The last turn has been played.", "")

    def standing(self, t: T, seat: str) -> Sequence[Verb[T]]:
        """What a seat may do at any time, whoever is deciding."""
        return ()

    def has_secrets(self, t: T) -> bool:
        """Whether the seats' views may differ, so that the window needs its curtain. This itself is public."""
        return False

    def faults(self, t: T) -> Iterable[str]:
        """Every invariant that the state breaks."""
        return ()

    def facts(self, t: T, viewer: str) -> object:
        """For the game's own bot: what the viewer knows beyond his counters, as typed data that compares equal."""
        return None

    def spares(self, t: T) -> Iterable[Piece]:
        """One fresh piece of every kind that the editor may add, each with an id of its own."""
        return {(piece.seat, piece.type): piece for piece in t.pieces.values()}.values()

    def reconcile(self, t: T) -> None:
        """After a scenario's `position` is laid out: bring in line any records that only follow from others."""

    def lookups(self, t: T) -> Iterable[Lookup]:
        """The game's tables, from the ruleset, the scenario and the options alone."""
        return ()

    def tracks(self, t: T, viewer: str) -> Iterable[Track]:
        return ()

    def panels(self, t: T, viewer: str) -> Iterable[Panel]:
        return ()

    def overlays(self, t: T, viewer: str) -> Iterable[Overlay]:
        return ()

    def layers(self, t: T, viewer: str) -> Sequence[str]:
        """The titles of the map's levels, where it has several. Looks and overlays with no layer show on all."""
        return ()

    def describe(self, t: T, place: str, viewer: str) -> Iterable[str]:
        """A few words each about the place under the cursor."""
        return (t.board.cells[place].terrain,) if place in t.board.cells else ()

    def measure(self, t: T, origin: str, destination: str, viewer: str) -> Preview:
        """What the ruler shows between two places."""
        steps = t.board.distances(origin).get(destination)
        return Preview("No route" if steps is None else f"Distance {steps}", path=(origin, destination))

    @cached_property
    def state_type(self) -> type[AnyState]:
        """The state with this game's pieces, data and steps. Its steps are those defined in its package."""
        steps = own_subclasses(self, Step)
        kinds: list[Any] = [self.piece_type, *steps]
        for shared in kinds:
            if copier_for(shared):
                raise TypeError(f"{shared.__name__} must be frozen.")
        generic: Any = State
        return generic[self.piece_type, self.data_type, reduce(or_, [*steps, Editing])]  # type: ignore[no-any-return]


def own_subclasses(rules: Rules[Any], base: type[Any]) -> list[type[Any]]:
    """Those defined in the game's package."""
    module = sys.modules[type(rules).__module__]
    package = module.__package__ or module.__name__
    return [kind for kind in dict.fromkeys(_descendants(base)) if f"{kind.__module__}.".startswith(f"{package}.")]


def _descendants(kind: type[Any]) -> Iterator[type[Any]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
