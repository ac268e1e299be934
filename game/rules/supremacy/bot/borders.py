"""Where one power's territories meet those that it could attack."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.supremacy.atlas import Atlas


class Borders(NamedTuple):
    lands: tuple[str, ...]
    targets: tuple[str, ...]
    fronts: dict[str, list[str]]
    """For each target on its borders, the territories from which it can be attacked."""
    frontier: dict[str, int]
    """How many targets each of its border territories faces."""


@lru_cache(maxsize=16)
def borders(atlas: Atlas, held: frozenset[str], shunned: frozenset[str], blockaded: frozenset[str]) -> Borders:
    targets = tuple([zone for zone in atlas.territories if zone not in held and zone not in shunned])
    supplied = held - blockaded
    fronts: dict[str, list[str]] = {}
    frontier: dict[str, int] = {}
    for target in targets:
        for base in atlas.open_borders[target]:
            if base in supplied:
                fronts.setdefault(target, []).append(base)
                frontier[base] = frontier.get(base, 0) + 1
    return Borders(tuple([zone for zone in atlas.territories if zone in held]), targets, fronts, frontier)
