"""Cheapest routes over the board."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Steps = Callable[[str], Iterable[tuple[str, int]]]
"""From a place, each place one may step to and what the step costs."""


@dataclass(frozen=True, slots=True)
class Reach:
    """Every place within a budget, with the cheapest way there. The origin is in it, at no cost."""

    cost: dict[str, int]
    previous: dict[str, str]

    def __contains__(self, place: str) -> bool:
        return place in self.cost

    def path(self, destination: str) -> tuple[str, ...]:
        """From the origin to `destination`, both included."""
        places = [destination]
        while places[-1] in self.previous:
            places.append(self.previous[places[-1]])
        return tuple(reversed(places))


def reach(origin: str, budget: int, steps: Steps) -> Reach:
    """Search outward from `origin`. Among routes of equal cost, the one found first is kept."""
    cost = {origin: 0}
    previous: dict[str, str] = {}
    frontier = [(0, origin)]
    while frontier:
        spent, place = heapq.heappop(frontier)
        if spent > cost[place]:
            continue
        for neighbor, price in steps(place):
            total = spent + price
            if total < cost.get(neighbor, budget + 1):
                cost[neighbor] = total
                previous[neighbor] = place
                heapq.heappush(frontier, (total, neighbor))
    return Reach(cost, previous)
