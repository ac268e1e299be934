"""The printed ids of a regularly numbered map."""

import re

from game.board.tiled.grid import Grid, Hex
from game.board.tiled.nodes import quoted
from game.board.tiled.source import Item

_FIELD = re.compile(r"\{(column|row)(?::0(\d))?\}|\{(column|row):A\}")


class Numbering:
    def __init__(self, whole: Item, grid: Grid) -> None:
        digits = max(2, len(str(max(grid.columns, grid.rows))))
        self._format = whole.text("id_format", f"{{column:0{digits}}}{{row:0{digits}}}")
        self._first = {axis: int(whole.number(f"first_{axis}", 0, 9999, default=1)) for axis in ("column", "row")}
        axes = {found[1] or found[3] for found in _FIELD.finditer(self._format)}
        if len(axes) < 2 or len(self._format) > 60 or {"{", "}"} & set(_FIELD.sub("", self._format)):
            whole.fail(
                f"The map's id_format, {quoted(self._format)}, must be short and name the column and the row, "
                "as {column:02}{row:02} (for 0505) and {column:A}-{row} (for V-17) do."
            )

    def id(self, spot: Hex) -> str:
        numbers = {"column": spot[0] + self._first["column"], "row": spot[1] + self._first["row"]}

        def fill(found: re.Match[str]) -> str:
            return _letters(numbers[found[3]]) if found[3] else str(numbers[found[1]]).zfill(int(found[2] or 0))

        return _FIELD.sub(fill, self._format)


def _letters(number: int) -> str:
    """A to Z, then AA, BB and so on, as wargame maps are lettered."""
    repeats, letter = divmod(number - 1, 26)
    return chr(ord("A") + letter) * (repeats + 1)
