"""Which hexes each side stands in, kept up to date move by move."""

from collections.abc import Iterable

from game.rules.starship_troopers.compass import Compass


class Ground:
    """The hexes in which one side has a living unit on the surface."""

    def __init__(self, places: Iterable[str], compass: Compass) -> None:
        self._compass = compass
        self.held: dict[str, int] = {}
        """With the number of units in each. Its order means nothing."""
        self._near: dict[tuple[str, int], list[str]] = {}
        for place in places:
            self.enter(place)

    def enter(self, place: str) -> None:
        if place in self.held:
            self.held[place] += 1
        else:
            self.held[place] = 1
            self._near.clear()

    def leave(self, place: str) -> None:
        if self.held[place] > 1:
            self.held[place] -= 1
        else:
            del self.held[place]
            self._near.clear()

    def near(self, origin: str, radius: int) -> list[str]:
        """Those at most so far from a hex, by name."""
        found = self._near.get((origin, radius))
        if found is None:
            found = self._near[origin, radius] = sorted(self._compass.among(origin, radius, self.held))
        return found
