"""One line of typed text."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Spot


class Field:
    """It starts out selected, so that typing replaces what it holds."""

    def __init__(self, text: str = "", placeholder: str = "", longest: int = 60, masked: bool = False) -> None:
        self.text, self.placeholder, self.longest, self.masked = text, placeholder, longest, masked
        self._selected = bool(text)

    def type(self, letters: str) -> None:
        self.text = (("" if self._selected else self.text) + "".join(filter(str.isprintable, letters)))[: self.longest]
        self._selected = False

    def key(self, key: int) -> None:
        if key == pygame.K_BACKSPACE:
            self.text = "" if self._selected else self.text[:-1]
        if key in (pygame.K_BACKSPACE, pygame.K_RIGHT, pygame.K_END):
            self._selected = False

    def draw(
        self, c: Canvas, area: FRect, active: bool = True, click: Callable[[], object] | None = None, key: str = "field"
    ) -> None:
        c.spot(Spot(key, c.pixels(area), click))
        c.box(area, theme.GROUND, 6, theme.ACCENT if active else theme.LINE)
        # One dot whatever was typed: the length could tell.
        shown = "•" if self.masked and self.text else self.text
        width = c.width(shown)
        left = area.left + 9 - max(0, width + 20 - area.width)
        with c.clipped(area.inflate(-6, 0)):
            if active and self._selected:
                c.box(
                    FRect(left - 1, area.top + 5, width + 2, area.height - 10),
                    theme.mix(theme.GROUND, theme.ACCENT, 0.4),
                )
            c.text(shown or self.placeholder, (left, area.centery), color=theme.TEXT if shown else theme.FAINT)
            if active:
                c.box(FRect(left + width + (1 if shown else -2), area.top + 7, 1.2, area.height - 14), theme.TEXT)
