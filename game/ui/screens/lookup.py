"""Draws one of a game's tables."""

from collections.abc import Collection

from pygame import FRect

from game.engine import Lookup, Reading
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

PAD = 6
HEAD = theme.Style(11.5, "SemiBold")
ITEM = theme.Style(12)


class LookupPainter:
    def __init__(self, c: Canvas, table: Lookup, room: float) -> None:
        self._c, self._table, self._room = c, table, room
        self._lines = (table.columns, *table.rows)
        self._widths = self._share_out()
        self._heights = [
            max(
                c.height(text or " ", width - 2 * PAD, _style(row, column))
                for column, (text, width) in enumerate(zip(line, self._widths, strict=True))
            )
            + 8
            for row, line in enumerate(self._lines)
        ]
        self.height = 28 + sum(self._heights) + c.height(table.note, room, theme.SMALL) + 12

    def _share_out(self) -> list[float]:
        """Every column keeps room for its longest word; what is left goes to those that would wrap most."""
        c, columns = self._c, list(zip(*self._lines, strict=True))
        whole = [
            max(c.width(text, _style(row, number)) for row, text in enumerate(column)) + 2 * PAD + 2
            for number, column in enumerate(columns)
        ]
        if sum(whole) <= self._room:
            extra = min(26, (self._room - sum(whole)) / len(whole))
            return [width + extra for width in whole]
        least = [
            max(c.width(word, _style(row, number)) for row, text in enumerate(column) for word in text.split(" "))
            + 2 * PAD
            + 2
            for number, column in enumerate(columns)
        ]
        if sum(least) >= self._room:
            return [width * self._room / sum(least) for width in least]
        share = (self._room - sum(least)) / (sum(whole) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, whole, strict=True)]

    def draw(self, left: float, top: float, marked: Collection[Reading]) -> None:
        c, table = self._c, self._table
        title = c.text(table.title, (left, top + 12), theme.STRONG)
        hits = {(row, column) for name, row, column in marked if name == table.id}
        if hits:
            c.text("The roll is marked", (title.right + 12, title.centery), theme.SMALL, theme.LIT)
        y = top + 26
        for row, (line, height) in enumerate(zip(self._lines, self._heights, strict=True)):
            band = FRect(left, y, sum(self._widths), height)
            if c.shows(band):
                c.box(band, theme.CONTROL_HOVER if not row else theme.CONTROL if row % 2 == 0 else theme.GROUND)
                self._draw_line(row, line, band, hits)
            y += height
        c.paragraph(table.note, (left, y + 5), self._room, theme.SMALL, theme.MUTED)

    def _draw_line(self, row: int, line: tuple[str, ...], band: FRect, hits: set[tuple[str, str]]) -> None:
        c, x = self._c, band.left
        for column, (text, width, heading) in enumerate(zip(line, self._widths, self._table.columns, strict=True)):
            cell, style, color = FRect(x, band.top, width, band.height), _style(row, column), theme.TEXT
            if row and (line[0], heading) in hits:
                c.box(cell, theme.LIT, 4)
                color = theme.ON_BRIGHT
            elif any((name == line[0] and row and not column) or (over == heading and not row) for name, over in hits):
                color = theme.LIT
            room = width - 2 * PAD
            c.paragraph(text, (x + PAD, cell.centery - c.height(text, room, style) / 2), room, style, color)
            x += width


def _style(row: int, column: int) -> theme.Style:
    return ITEM if row and column else HEAD
