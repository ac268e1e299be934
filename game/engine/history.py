"""Every state a game has been in, kept as its first state and the changes since."""

from collections.abc import Iterable
from typing import Self

from msgspec import Raw, Struct, json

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
        self._keyframes = [json.encode(start)]

    def __len__(self) -> int:
        return len(self.entries)

    def truncate(self, length: int) -> None:
        del self.entries[length:]
        del self._keyframes[length // KEYFRAME_SPACING + 1 :]

    def state_after(self, length: int, state_type: type[AnyState]) -> AnyState:
        """The state after so many entries. No rule is run."""
        keyframe = min(length // KEYFRAME_SPACING, len(self._keyframes) - 1)
        document = json.decode(self._keyframes[keyframe])
        for done in range(keyframe * KEYFRAME_SPACING + 1, length + 1):
            patches.apply(document, bytes(self.entries[done - 1].patch))
            if done == len(self._keyframes) * KEYFRAME_SPACING:
                self._keyframes.append(json.encode(document))
        return json.decode(json.encode(document), type=state_type)

    def copy(self) -> Self:
        twin = type(self)(self.start, self.opening, self.entries)
        twin._keyframes = self._keyframes.copy()
        return twin
