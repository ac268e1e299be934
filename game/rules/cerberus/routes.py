"""The cheapest ways across the planet, for movement (4.3), supply lines (12.4) and aircraft (15.72)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.cerberus.areas import Area, Grid


class Going:
    """What each hex costs to enter."""

    def __init__(self, grid: Grid, costs: Mapping[str, int]) -> None:
        self.grid, self.costs = grid, costs
        areas = dict.fromkeys(costs.values(), 0)
        for at, cost in costs.items():
            areas[cost] |= grid.bit[at]
        self.by_cost = sorted(areas.items())


class Gate(NamedTuple):
    """Lets a route that has halted in one area step on into another."""

    out_of: Area
    into: Area


class Routes:
    """Every hex within a budget. A route that comes into `halts` ends there, unless a gate lets it on.

    A hex costs the same from every side, so the first way found into it is the cheapest.
    """

    __slots__ = ("_gates", "_going", "_halts", "_rings", "_start", "reached")

    def __init__(self, going: Going, start: str, budget: int, halts: Area = 0, gates: Sequence[Gate] = ()) -> None:
        self._going, self._start, self._halts, self._gates = going, start, halts, gates
        around, seen, free = going.grid.around, going.grid.bit[start], ~halts
        self._rings = rings = [seen] + [0] * budget
        """The hexes that cost 0, 1, 2… to reach."""
        for spent in range(budget):
            fresh = around(rings[spent] & free) if spent or seen & halts else going.grid.beside[start]
            for out_of, into in gates:
                if halted := rings[spent] & out_of:
                    fresh |= around(halted) & into
            fresh &= ~seen
            seen |= fresh
            for cost, area in going.by_cost:
                if spent + cost <= budget:
                    rings[spent + cost] |= fresh & area
        self.reached: Area = sum(rings)

    def __contains__(self, at: str) -> bool:
        return bool(self.reached & self._going.grid.bit[at])

    def allow(self, beside: Area) -> None:
        """Adds hexes next to the start, whatever they cost."""
        self.reached |= beside

    def cost(self, at: str) -> int:
        """Of a hex that is reached."""
        bit = self._going.grid.bit[at]
        for spent, ring in enumerate(self._rings):
            if ring & bit:
                return spent
        return self._going.costs[at]

    def path(self, destination: str) -> tuple[str, ...]:
        """From the start to `destination`, both included. Of equal routes, it takes the lower hex numbers."""
        grid, places, spent = self._going.grid, [destination], self.cost(destination)
        while spent := spent - self._going.costs[at := places[-1]]:
            open_from = ~self._halts
            for out_of, into in self._gates:
                if into & grid.bit[at]:
                    open_from |= out_of
            places.append(grid.first(self._rings[spent] & grid.beside[at] & open_from))
        return (self._start, *reversed(places))
