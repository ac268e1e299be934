"""The cheapest ways over the surface, as far as the mover's side can see (1.C, 5.B.4, 6.B.3)."""

from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush
from typing import NamedTuple

from game.board import Reach, reach
from game.rules.starship_troopers.movement_points import (
    boarding_hexes,
    ground_cost,
    is_barred_by_radiation,
    points_left,
)
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import MOBILE, TERRAN

_FINE = 64
"""Routes are priced in this many parts of a movement point, so that among equal ones the safest wins."""
_SEARCHES = 8
"""After so many searches for single hexes, one search for them all is cheaper."""


class _Going(NamedTuple):
    links: dict[str, tuple[tuple[str, int], ...]]
    """From each hex, every neighbour and its price."""
    cheapest: int
    easy_from: dict[str, list[str]]
    """The neighbours from which a hex is entered at the cheapest price, by name."""


def _going(t: Field, cost: Callable[[str, str], int]) -> _Going:
    links = {place: tuple((to, cost(place, to) * _FINE) for to in t.board.neighbors[place]) for place in t.board.cells}
    cheapest = min((price for steps in links.values() for _, price in steps), default=_FINE)
    easy_from: dict[str, list[str]] = {place: [] for place in links}
    for place in sorted(links):
        for to, price in links[place]:
            easy_from[to] += [place] * (price == cheapest)
    return _Going(links, cheapest, easy_from)


def _on_foot(t: Field) -> _Going:
    return _going(t, lambda origin, to: ground_cost(t, origin, to))


def _by_air(t: Field) -> _Going:
    return _going(t, lambda origin, to: t.figures.air_cost)


class Routes:
    """Where one unit can get to with the points that it has left. Good until the table changes."""

    def __init__(self, t: Field, unit: Unit) -> None:
        self._t, self._unit, self._origin = t, unit, unit.place
        self.points = points_left(t, unit)
        self._budget = (self.points + 1) * _FINE - 1
        self._links, self._cheapest, self._easy_from = t.fixed(_by_air if t.roles[unit.type] == "air-car" else _on_foot)
        self._closed = set(t.data.radiation) if t.data.radiation and is_barred_by_radiation(t, unit) else ()
        self._stops = boarding_hexes(t) if t.race(unit) == TERRAN else ()
        self._paths: dict[str, tuple[str, ...]] = {}
        self._all: Reach | None = None

    def everywhere(self) -> Reach:
        if self._all is None:
            self._all = reach(self._origin, self._budget, self._steps(), self._cheapest)
        return self._all

    def to(self, goal: str) -> tuple[str, ...]:
        """The very path that `everywhere` holds, both ends included; empty if there is none."""
        path = self._paths.get(goal)
        if path is None:
            if self._all is None and len(self._paths) < _SEARCHES:
                path = self._one_step(goal) or self._beeline(goal) or self._search(goal)
            else:
                path = self.everywhere().path(goal) if goal in self.everywhere() else ()
            self._paths[goal] = path
        return path

    def _wary(self) -> Collection[str | None]:
        """What Aliens go round if it costs them nothing."""
        if self._unit.seat == TERRAN:
            return ()
        perils, radiation = self._t.of_side(TERRAN, _perils), self._t.data.radiation
        return perils.union(radiation) if radiation else perils

    def _steps(self) -> Callable[[str], Iterable[tuple[str, int]]]:
        links, closed, stops, wary = self._links, self._closed, self._stops, self._wary()
        if not (closed or stops or wary):
            return links.__getitem__

        def steps(place: str) -> list[tuple[str, int]]:
            return (
                [] if place in stops else [(to, cost + (to in wary)) for to, cost in links[place] if to not in closed]
            )

        return steps

    def _one_step(self, goal: str) -> tuple[str, ...]:
        """To a neighbour, where no two steps could cost less."""
        for near, price in self._links[self._origin]:
            if near == goal and price <= min(2 * self._cheapest, self._budget):
                return () if goal in self._closed or self._origin in self._stops else (self._origin, goal)
        return ()

    def _beeline(self, goal: str) -> tuple[str, ...]:
        """Back from the goal, for as long as each step is as cheap as any can be and leads straight home."""
        origin, distance, wary = self._origin, self._t.compass.distance, self._wary()
        length, path = distance(origin, goal), [goal]
        if length * self._cheapest > self._budget:
            return ()
        for left in range(length - 1, -1, -1):
            if path[-1] in wary or path[-1] in self._closed:
                return ()
            for before in self._easy_from[path[-1]]:
                if distance(origin, before) == left and before not in self._stops:
                    path.append(before)
                    break
            else:
                return ()
        return tuple(reversed(path))

    def _search(self, goal: str) -> tuple[str, ...]:
        """A*. Of equal ways into a hex it keeps, as `reach` does, that from the cheapest hex with the first name."""
        steps, budget, cheapest, distance = self._steps(), self._budget, self._cheapest, self._t.compass.distance
        if not self._easy_from[goal] and cheapest * distance(self._origin, goal) + _FINE > budget:
            return ()
        found = Reach({self._origin: 0}, {})
        cost, previous, frontier = found.cost, found.previous, [(0, 0, self._origin)]
        while frontier:
            _, spent, place = heappop(frontier)
            if place == goal:
                return found.path(goal)
            if spent > cost[place]:
                continue
            for near, price in steps(place):
                total = spent + price
                if near not in cost or total < cost[near]:
                    if (least := total + cheapest * distance(near, goal)) <= budget:
                        cost[near], previous[near] = total, place
                        heappush(frontier, (least, total, near))
                elif total == cost[near] and (spent, place) < (cost[previous[near]], previous[near]):
                    previous[near] = place
        return ()


def _perils(t: Field, seat: str) -> set[str | None]:
    return {unit.at for unit in t.on_map(*MOBILE, "munition", seat=seat)}
