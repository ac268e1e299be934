"""Every state a game has been in, kept as its first state and the changes since."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Self

from msgspec import Raw, Struct, ValidationError, json

from game.board import BadInput
from game.engine import patches
from game.engine.events import Event
from game.engine.state import AnyState

KEYFRAME_SPACING = 128
"""Whole states are kept this many actions apart, so that finding one never costs more as the game grows."""


class Entry(Struct, frozen=True, omit_defaults=True):
    """One action and all that followed from it."""

    seat: str
    action: str
    patch: Raw
    events: tuple[Event, ...] = ()
    final: bool = False
    """It cannot be undone."""
    joined: bool = False
    """It is undone together with the entry before it."""


class History:
    def __init__(self, start: AnyState, opening: Iterable[Event], entries: Iterable[Entry] = ()) -> None:
        self.start = start
        self.opening = tuple(opening)
        """What happened before the first decision."""
        self.entries = list(entries)
        """The list only ever grows, so that views can share it: `truncate` makes a new one."""
        self._stops: dict[tuple[str, str], list[int]] = {}
        self._keyframes = [json.encode(start)]

    def __len__(self) -> int:
        return len(self.entries)

    def truncate(self, length: int) -> None:
        if length < len(self.entries):
            self.entries = self.entries[:length]
            self._stops = {key: found[: bisect_right(found, length)] for key, found in self._stops.items()}
            del self._keyframes[length // KEYFRAME_SPACING + 1 :]

    def state_after(self, length: int, state_type: type[AnyState]) -> AnyState:
        """The state after so many entries. No rule is run."""
        keyframe = min(length // KEYFRAME_SPACING, len(self._keyframes) - 1)
        document = json.decode(self._keyframes[keyframe])
        for done in range(keyframe * KEYFRAME_SPACING + 1, length + 1):
            patches.apply(document, self.entries[done - 1].patch)
            if done == len(self._keyframes) * KEYFRAME_SPACING:
                self._keyframes.append(json.encode(document))
        try:
            return json.decode(json.encode(document), type=state_type)
        except ValidationError as error:
            raise BadInput(
                f"The game's history was altered, and has no position after action {length}: {error}."
            ) from None

    def copy(self) -> Self:
        twin = type(self)(self.start, self.opening, self.entries)
        twin._keyframes = self._keyframes.copy()
        return twin


class Past:
    """A history as far as some length. It costs nothing to make, and no later action or undo changes it."""

    __slots__ = ("_entries", "_length", "_stops", "opening")

    def __init__(self, history: History, length: int | None = None) -> None:
        self.opening, self._entries, self._stops = history.opening, history.entries, history._stops
        self._length = len(self._entries) if length is None else length

    def __len__(self) -> int:
        return self._length

    def newest_first(self) -> Iterator[Entry]:
        return (self._entries[index] for index in reversed(range(self._length)))

    def since(self, length: int) -> list[Entry]:
        return self._entries[length : self._length]

    def stops(self, viewer: str, knowledge: str) -> Sequence[int]:
        """0, and the length after each entry that is the viewer's own or that logs something within his knowledge."""
        found = self._stops.setdefault((viewer, knowledge), [0])
        for length, entry in enumerate(self.since(found[-1]), found[-1] + 1):
            if entry.seat == viewer or any(event.shown_to(knowledge) for event in entry.events):
                found.append(length)
        return _Prefix(found, bisect_right(found, self._length))


class _Prefix(Sequence[int]):
    def __init__(self, items: list[int], length: int) -> None:
        self._items, self._indexes = items, range(length)

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index] if isinstance(index, slice) else self._items[self._indexes[index]]
