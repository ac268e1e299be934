"""The parts of a form, and the amounts that can be entered in one."""

from collections.abc import Iterable
from functools import lru_cache

from game.engine import (
    Action,
    Button,
    Item,
    Panel,
    Row,
)
from game.rules.supremacy.limits import MOST_AMOUNTS


@lru_cache(maxsize=64)
def _run_of(first: int, stride: int, length: int) -> tuple[str, ...]:
    return tuple(map(str, range(first, first + length * stride, stride)))


def sums(least: int, most: int, stride: int) -> tuple[str, ...]:
    """Like `numbers`, but bounded, and cut from a few kept runs: long lists of sums seldom end alike."""
    most = min(most, least + (MOST_AMOUNTS - 1) * stride)
    if not 0 <= least <= MOST_AMOUNTS * stride:
        return tuple(map(str, range(least, most + 1, stride)))
    skipped, first = divmod(least, stride)
    length = max(0, (most - first) // stride + 1)
    return _run_of(first, stride, 1 << length.bit_length())[skipped:length]


def row(*items: Item, hint: str = "", at: str = "") -> Row:
    return Row(items, hint=hint, at=at)


def button(label: str, verb: str, subject: str = "", target: str = "", on: bool = False) -> Button:
    return Button(label, Action(verb, subject, target), on)


def form(title: str, rows: Iterable[Row], *columns: str) -> Panel:
    return Panel(title, tuple(rows), columns)
