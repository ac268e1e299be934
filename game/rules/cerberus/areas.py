"""Sets of hexes as the bits of one number. Searching for routes was most of a game's time with ordinary sets."""

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import compress
from operator import getitem, or_

Area = int
"""A set of hexes: join with `|`, overlap with `&`, and take away with `& ~`."""

_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Grid:
    """Gives each hex its bit, in the order of the hex numbers."""

    def __init__(self, neighbors: Mapping[str, Iterable[str]]) -> None:
        self._hexes = sorted(neighbors)
        self.bit: Mapping[str, Area] = {at: 1 << index for index, at in enumerate(self._hexes)}
        self.beside: Mapping[str, Area] = {at: self.area(neighbors[at]) for at in self._hexes}
        # For each run of eight hexes, the neighbours of every choice among them.
        self._beside_byte: list[list[Area]] = []
        for first in range(0, len(self._hexes), 8):
            choices = [0]
            for at in self._hexes[first : first + 8]:
                choices += [others | self.beside[at] for others in choices]
            self._beside_byte.append(choices)

    def area(self, hexes: Iterable[str]) -> Area:
        return reduce(or_, map(self.bit.__getitem__, hexes), 0)

    def hexes(self, area: Area) -> list[str]:
        return list(compress(self._hexes, f"{area:b}".encode().translate(_DIGITS)[::-1]))

    def first(self, area: Area) -> str:
        return self._hexes[(area & -area).bit_length() - 1]

    def around(self, area: Area) -> Area:
        """Every hex that is next to one of these."""
        runs = area.to_bytes(len(self._beside_byte), "little")
        return reduce(or_, map(getitem, compress(self._beside_byte, runs), filter(None, runs)), 0)
