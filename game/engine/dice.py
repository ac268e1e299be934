"""A seeded stream of chance that is just two numbers, so that it copies and saves with the state."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from game.board import BadInput

T = TypeVar("T")

FACES = range(1, 7)
"""Of an ordinary die."""

_MASK = 2**64 - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


class BadDice(BadInput):
    """Dice given from outside that could not have been rolled, or were not needed."""


class RollNeeded(Exception):
    """With real dice on the table: the action wants this roll. Nothing has changed; act again with it."""

    def __init__(self, purpose: str, sides: int, needs: str) -> None:
        super().__init__(purpose)
        self.purpose, self.sides, self.needs = purpose, sides, needs


def _mix(value: int) -> int:
    """The SplitMix64 finaliser. Saves depend on it: it must never change."""
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & _MASK
    return value ^ (value >> 31)


@lru_cache(maxsize=16)
def _start_of(seed: int) -> int:
    return _mix(seed & _MASK)


def draw(seed: int, position: int, below: int) -> int:
    """The stream's number at `position`, from 0 up to but not including `below`."""
    return _mix((_start_of(seed) + (position + 1) * _GOLDEN_GAMMA) & _MASK) * below >> 64


def shuffled(items: Iterable[T], seed: int, position: int) -> list[T]:
    """Uses one position of the stream, however many items there are."""
    order = list(items)
    if len(order) < 2:
        return order
    own_seed = draw(seed, position, 2**64)
    for last in range(len(order) - 1, 0, -1):
        other = draw(own_seed, last, last + 1)
        order[last], order[other] = order[other], order[last]
    return order


def span(highest: int, lowest: int = 1) -> str:
    """The faces that succeed, as the log writes them: `1`, `1–3`."""
    return str(lowest) if highest == lowest else f"{lowest}–{highest}"
