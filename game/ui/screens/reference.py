"""The game's rules and tables, searchable."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine import Lookup, Reading, Reference, Rule
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, ButtonKind, Canvas, Spot
from game.ui.kit.field import Field
from game.ui.kit.layers import Dialog, Host
from game.ui.screens.lookup import LookupPainter
from game.ui.table.citing import cited

INDEX_WIDTH = 290
INDEX_ROW = 24
TEXT = theme.Style(14)
STATUS = {"ruling": ("Our ruling", theme.WARN), "reconstructed": ("Reconstructed", theme.BAD)}


class _Block(NamedTuple):
    entry: Rule | Lookup
    text_height: float
    tables: list[LookupPainter]
    height: float


class ReferenceDialog(Dialog):
    """Each table stands under its rule, and on a page of tables alone."""

    def __init__(
        self,
        host: Host,
        reference: Reference,
        rule: str = "",
        tables: Iterable[Lookup] = (),
        marked: Sequence[Reading] = (),
        tables_only: bool = False,
    ) -> None:
        super().__init__(host)
        self._rules, self._tables = reference.rules, list(tables)
        self._search = Field(placeholder="Search the rules")
        self._blocks: dict[int, _Block] = {}
        self._measured_for = (0.0, 0.0)
        self.marked = marked
        self.tables_only = tables_only and bool(self._tables)
        self.current = marked[0][0] if marked and self.tables_only else rule
        """The id of a rule, or of a table on their page."""
        self._jump = True

    @property
    def found(self) -> list[Rule | Lookup]:
        words = self._search.text.casefold().split()
        entries: Sequence[Rule | Lookup] = self._tables if self.tables_only else self._rules
        return [each for each in entries if not words or all(word in self._words_of(each) for word in words)]

    def _words_of(self, entry: Rule | Lookup) -> str:
        if isinstance(entry, Rule):
            return " ".join((entry.id, entry.title, entry.text, *(t.title for t in self._under(entry)))).casefold()
        return " ".join((entry.title, entry.note, *entry.columns, *(row[0] for row in entry.rows))).casefold()

    def _under(self, entry: Rule | Lookup) -> list[Lookup]:
        return [table for table in self._tables if table.rule == entry.id] if isinstance(entry, Rule) else [entry]

    def _go_to(self, entry: str, tables_only: bool | None = None) -> None:
        self.current, self._jump = entry, True
        if tables_only is not None:
            self.tables_only, self._search.text = tables_only, ""
            self.host.canvas.scroll_of("rules").offset = 0

    def _turn_to(self, tables: bool) -> None:
        self._go_to(self.marked[0][0] if tables and self.marked else "", tables)

    def draw(self, c: Canvas) -> None:
        room, found = self.frame(c, "Rules and tables" if self._tables else "Rules", 1100, 660), self.found
        self._search.draw(c, FRect(room.topleft, (INDEX_WIDTH - 10, BUTTON_HEIGHT)))
        button = FRect(room.left + INDEX_WIDTH + 14, room.top - 45, 76, BUTTON_HEIGHT)
        for label, second in (("Rules", False), ("Tables", True)) if self._tables else ():
            kind: ButtonKind = "on" if second == self.tables_only else "plain"
            c.button(button.move(82 * second, 0), label, partial(self._turn_to, second), kind, hint="F2")
        c.button(button.move_to(right=room.right), "Close", self.cancel)
        self._draw_index(c, found, FRect(room.left, room.top + 38, INDEX_WIDTH, room.height - 38))
        page = FRect(room.left + INDEX_WIDTH + 14, room.top, room.width - INDEX_WIDTH - 2, room.height)
        width = page.width - 44
        with c.scrolled("rules", page) as scroll:
            scroll.bottom = scroll.top
            for entry, text, tables, height in self._page(c, found, width):
                area = FRect(page.left, scroll.bottom, page.width - 14, height)
                if self._jump and entry.id == self.current:
                    scroll.offset, c.stale = area.top - scroll.top, True
                if area.bottom > page.top and area.top < page.bottom:
                    self._draw_heading(c, entry, area, width)
                    for table in tables:
                        table.draw(area.left + 14, area.top + text, self.marked)
                        text += table.height
                scroll.bottom = area.bottom + 4
            if not found:
                c.text("Nothing has all of those words.", (page.left + 14, page.top + 15), TEXT, theme.MUTED)
        self._jump = False

    def _page(self, c: Canvas, found: list[Rule | Lookup], width: float) -> Iterator[_Block]:
        if self._measured_for != (width, c.scale):
            self._measured_for, self._blocks = (width, c.scale), {}
        for entry in found:
            if id(entry) not in self._blocks:
                text = c.height(entry.text, width, TEXT) + 40 if isinstance(entry, Rule) else 6
                tables = [LookupPainter(c, table, width) for table in self._under(entry)]
                self._blocks[id(entry)] = _Block(entry, text, tables, text + sum(each.height for each in tables) + 10)
            yield self._blocks[id(entry)]

    def _draw_index(self, c: Canvas, found: list[Rule | Lookup], area: FRect) -> None:
        numbers = [entry.id if isinstance(entry, Rule) else entry.rule for entry in found]
        longest = sorted(numbers, key=len)[-3:]
        indent = max((c.width(number, theme.SMALL) for number in longest), default=0) + 17
        room = area.width - indent - 16
        with c.scrolled("rule index", area) as scroll:
            y = scroll.top
            for number, entry in zip(numbers, found, strict=True):
                line = FRect(area.left, y, area.width - 10, max(INDEX_ROW, c.height(entry.title, room) + 6))
                if self._jump and entry.id == self.current and not area.contains(line):
                    scroll.offset, c.stale = y - scroll.top - area.height / 2, True
                if line.colliderect(area):
                    hovered = c.spot(
                        Spot(f"rule {entry.id}", c.pixels(line), partial(self._go_to, entry.id), tab_stop=False)
                    )
                    if hovered or entry.id == self.current:
                        c.box(line, theme.CONTROL if entry.id == self.current else theme.RAISED, 5)
                    c.text(number, (line.left + 7, y + INDEX_ROW / 2), theme.SMALL, theme.MUTED)
                    c.paragraph(entry.title, (line.left + indent, y + 3), room)
                y = line.bottom
            scroll.bottom = y

    def _draw_heading(self, c: Canvas, entry: Rule | Lookup, area: FRect, width: float) -> None:
        if entry.id == self.current:
            c.box(area, theme.RAISED, 8)
        if isinstance(entry, Lookup):
            at, click = (area.right - 14, area.top + 18), partial(self._go_to, entry.rule, False)
            c.link(cited(entry.rule), at, click, "midright", f"rule of {entry.id}")
            return
        number = c.text(entry.id, (area.left + 14, area.top + 21), theme.HEADING, theme.ACCENT)
        c.text(entry.title, (number.right + 9, number.centery), theme.HEADING, room=width - number.width - 110)
        if status := STATUS.get(entry.status):
            c.text(status[0].upper(), (area.right - 14, number.centery), theme.CAPTION, status[1], "midright")
        c.paragraph(entry.text, (area.left + 14, area.top + 37), width, TEXT)

    def type(self, letters: str) -> None:
        self._search.type(letters)
        self._searched()

    def _searched(self) -> None:
        if found := self.found:
            typed = self._search.text.strip().casefold()
            self._go_to(
                next((each.id for each in found if typed in (each.id.casefold(), each.title.casefold())), found[0].id)
            )

    def key(self, key: int, control: bool) -> None:
        ids = [entry.id for entry in self.found]
        if key == pygame.K_BACKSPACE:
            self._search.key(key)
            self._searched()
        elif key in (pygame.K_UP, pygame.K_DOWN) and ids:
            here = ids.index(self.current) if self.current in ids else 0
            self._go_to(ids[(here + (1 if key == pygame.K_DOWN else -1)) % len(ids)])
        elif key == pygame.K_F2 and self._tables:
            self._turn_to(not self.tables_only)
        elif key == pygame.K_F1:
            self.cancel()
