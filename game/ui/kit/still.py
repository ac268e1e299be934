"""Controls that lie still while the map moves under them, drawn once and then shown again."""

from collections.abc import Callable

import pygame

from game.ui.kit.canvas import Canvas, Spot


class Still:
    def __init__(self) -> None:
        self._last: object = None
        self._kept: tuple[pygame.Surface, list[Spot]] | None = None

    def draw(self, c: Canvas, cause: object, draw: Callable[[], None]) -> None:
        """`cause` is all that `draw` depends on, or None where that is not known. A second frame alike is kept."""
        cause = cause and (cause, c.surface.size, c.scale)
        if not cause or cause != self._last:
            self._kept = None
            draw()
        else:
            self._kept = self._kept or _recorded(c, draw)
            c.surface.blit(self._kept[0], (0, 0))
            c.spots += self._kept[1]
        self._last = None if c.stale else cause


def _recorded(c: Canvas, draw: Callable[[], None]) -> tuple[pygame.Surface, list[Spot]]:
    window, spots = c.surface, c.spots
    c.surface, c.spots = pygame.Surface(window.size, pygame.SRCALPHA), []
    try:
        draw()
        return c.surface, c.spots
    finally:
        c.surface, c.spots = window, spots
