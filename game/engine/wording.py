"""Counts, lists and ids, as sentences and tables need them."""

from collections.abc import Iterable
from fractions import Fraction

DASH = "–"
"""Stands in a table where there is no figure."""


def counted(number: int, one: str, several: str = "") -> str:
    """`1 hit`, `0 hits`, `2 hexes`. Any other plural is given as `several`."""
    if number == 1:
        return f"1 {one}"
    return f"{number} {several or one + ('es' if one.endswith('x') else 's')}"


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`; empty for no words."""
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def titled(name: str) -> str:
    """An id as a label: `army-march` reads `Army march`."""
    return name.replace("-", " ").capitalize()


def percent(chance: Fraction | float) -> str:
    """`17%`. What may fail is never rounded to `100%`, nor what may happen to `0%`."""
    whole = round(chance * 100)
    return "<1%" if chance > 0 and whole == 0 else ">99%" if chance < 1 and whole == 100 else f"{whole}%"
