"""A game's printed tables, as the rules reference shows them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from game.engine.wording import DASH

Reading = tuple[str, str, str]
"""A table's id, the first item of a row, and the heading of a column."""


@dataclass(frozen=True, slots=True)
class Lookup:
    id: str
    title: str
    rule: str
    """It is shown under this rule."""
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """Each has an item for every column, and its first names it."""
    note: str = ""
    """How to read it, in a sentence or two."""

    @classmethod
    def of(
        cls, name: str, title: str, rule: str, columns: Iterable[str], rows: Iterable[Iterable[object]], note: str = ""
    ) -> Self:
        """From rows of any values. None and empty text become a dash; 0 is a figure."""
        cells = tuple(tuple(DASH if item in (None, "") else str(item) for item in row) for row in rows)
        return cls(name, title, rule, tuple(columns), cells, note)

    def has(self, row: str, column: str) -> bool:
        return column in self.columns and any(items[0] == row for items in self.rows)
