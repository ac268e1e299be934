"""Distances and cheapest routes over the board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush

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


def reach(origin: str, budget: int, steps: Steps, cheapest: int = 0) -> Reach:
    """Search outward from `origin`. Among routes of equal cost, the one found first is kept.

    Saying that no step costs less than `cheapest` spares it the places from which none could be paid for.
    """
    cost = {origin: 0}
    previous: dict[str, str] = {}
    frontier, last_start = [(0, origin)], budget - cheapest
    while frontier:
        spent, place = heappop(frontier)
        if spent > cost[place]:
            continue
        for neighbor, price in steps(place):
            total = spent + price
            if total <= budget and (neighbor not in cost or total < cost[neighbor]):
                cost[neighbor] = total
                previous[neighbor] = place
                if total <= last_start:
                    heappush(frontier, (total, neighbor))
    return Reach(cost, previous)


def steps_from(
    origins: Iterable[str], beside: Callable[[str], Iterable[str]], most: int | None = None
) -> dict[str, int]:
    """How many steps each place is from the nearest origin, nearest first, up to `most`."""
    steps = dict.fromkeys(origins, 0)
    ring, distance = list(steps), 0
    while ring and distance != most:
        inner, ring, distance = ring, [], distance + 1
        for place in inner:
            for neighbor in beside(place):
                if neighbor not in steps:
                    steps[neighbor] = distance
                    ring.append(neighbor)
    return steps
