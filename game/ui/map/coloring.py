"""The colours laid over the ground, whether it is flat or a globe."""

from collections.abc import Iterable
from typing import NamedTuple


class Wash(NamedTuple):
    """Colour laid over a cell or a region."""

    place: str
    fill: str = ""
    outline: str = ""


class Washes:
    def __init__(self, washes: Iterable[Wash] = ()) -> None:
        self.all = tuple(washes)
        self.by_place: dict[str, tuple[Wash, ...]] = {}
        for wash in self.all:
            self.by_place[wash.place] = (*self.by_place.get(wash.place, ()), wash)

    def changed_to(self, washes: Iterable[Wash]) -> "Washes":
        """The same object if nothing differs, so that what was painted from it still holds."""
        washes = tuple(washes)
        return self if washes == self.all else Washes(washes)


class Coloring(NamedTuple):
    """From the bottom up."""

    overlays: Washes = Washes()
    shade: str = ""
    """Multiplies the colour of every place but those `spared`."""
    spared: frozenset[str] = frozenset()
    lights: Washes = Washes()
    of_layer: Washes = Washes()
    """The fills of those overlays that belong to this layer alone, by which the minimap tells it from the others."""
