"""The game's rules, searchable."""

from functools import partial

import pygame
from pygame import FRect

from game.engine import Reference, Rule
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas, Spot
from game.ui.kit.field import Field
from game.ui.kit.layers import Dialog, Host

INDEX_WIDTH = 270
INDEX_ROW = 24
TEXT = theme.Style(14)
STATUS = {"ruling": ("Our ruling", theme.WARN), "reconstructed": ("Reconstructed", theme.BAD)}


class ReferenceDialog(Dialog):
    def __init__(self, host: Host, reference: Reference, rule: str = "") -> None:
        super().__init__(host)
        self._rules = reference.rules
        self._search = Field(placeholder="Search the rules")
        self.current = rule or self._rules[0].id if self._rules else ""
        self._jump = True

    @property
    def found(self) -> list[Rule]:
        words = self._search.text.casefold().split()
        return [
            rule for rule in self._rules if all(w in f"{rule.id} {rule.title} {rule.text}".casefold() for w in words)
        ]

    def _go_to(self, rule: str) -> None:
        self.current, self._jump = rule, True

    def draw(self, c: Canvas) -> None:
        room, found = self.frame(c, "Rules", 940, 640), self.found
        self._search.draw(c, FRect(room.topleft, (INDEX_WIDTH - 10, BUTTON_HEIGHT)))
        c.button(FRect(room.right - 76, room.top - 45, 76, BUTTON_HEIGHT), "Close", self.cancel)
        self._draw_index(c, found, FRect(room.left, room.top + 38, INDEX_WIDTH, room.height - 38))
        page = FRect(room.left + INDEX_WIDTH + 14, room.top, room.width - INDEX_WIDTH - 2, room.height)
        width = page.width - 44
        with c.scrolled("rules", page) as scroll:
            y = scroll.top
            for rule in found:
                entry = FRect(page.left, y, page.width - 14, c.height(rule.text, width, TEXT) + 50)
                if self._jump and rule.id == self.current:
                    scroll.offset, c.stale = y - scroll.top, True
                if c.shows(entry):
                    self._draw_rule(c, rule, entry, width)
                y = entry.bottom + 4
            scroll.bottom = y
            if not found:
                c.text("No rule has all of those words.", (page.left + 14, page.top + 15), TEXT, theme.MUTED)
        self._jump = False

    def _draw_index(self, c: Canvas, found: list[Rule], area: FRect) -> None:
        id_width = min(70, max((c.width(rule.id, theme.SMALL) for rule in found), default=0) + 8)
        with c.scrolled("rule index", area) as scroll:
            for row, rule in enumerate(found):
                line = FRect(area.left, scroll.top + row * INDEX_ROW, area.width - 10, INDEX_ROW)
                if self._jump and rule.id == self.current and not area.contains(line):
                    scroll.offset, c.stale = row * INDEX_ROW - area.height / 2, True
                if c.shows(line):
                    hovered = c.spot(
                        Spot(f"rule {rule.id}", c.pixels(line), partial(self._go_to, rule.id), tab_stop=False)
                    )
                    if hovered or rule.id == self.current:
                        c.box(line, theme.CONTROL if rule.id == self.current else theme.RAISED, 5)
                    c.text(rule.id, (line.left + 7, line.centery), theme.SMALL, theme.MUTED, room=id_width - 4)
                    c.text(rule.title, (line.left + 7 + id_width, line.centery), room=line.width - id_width - 12)
            scroll.bottom = scroll.top + len(found) * INDEX_ROW

    def _draw_rule(self, c: Canvas, rule: Rule, area: FRect, width: float) -> None:
        if rule.id == self.current:
            c.box(area, theme.RAISED, 8)
        number = c.text(rule.id, (area.left + 14, area.top + 21), theme.HEADING, theme.ACCENT)
        c.text(rule.title, (number.right + 9, number.centery), theme.HEADING, room=width - number.width - 110)
        if status := STATUS.get(rule.status):
            c.text(status[0].upper(), (area.right - 14, number.centery), theme.CAPTION, status[1], "midright")
        c.paragraph(rule.text, (area.left + 14, area.top + 37), width, TEXT)

    def type(self, letters: str) -> None:
        self._search.type(letters)
        self._searched()

    def _searched(self) -> None:
        if found := self.found:
            typed = self._search.text.strip().casefold()
            self._go_to(
                next((rule.id for rule in found if typed in (rule.id.casefold(), rule.title.casefold())), found[0].id)
            )

    def key(self, key: int, control: bool) -> None:
        ids = [rule.id for rule in self.found]
        if key == pygame.K_BACKSPACE:
            self._search.key(key)
            self._searched()
        elif key in (pygame.K_UP, pygame.K_DOWN) and self.current in ids:
            self._go_to(ids[(ids.index(self.current) + (1 if key == pygame.K_DOWN else -1)) % len(ids)])
        elif key == pygame.K_F1:
            self.cancel()
