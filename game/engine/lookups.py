"""A game's printed tables, as the rules reference shows them."""

from dataclasses import dataclass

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

    def has(self, row: str, column: str) -> bool:
        return column in self.columns and any(items[0] == row for items in self.rows)
