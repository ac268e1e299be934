"""Controls that lie still while the map moves under them, drawn once and then shown again."""

from collections.abc import Callable

import pygame

from game.ui.kit.canvas import Canvas, Spot


class Still:
    def __init__(self) -> None:
        self._last: object = None
        self._layer = pygame.Surface((0, 0))
        self._spots: list[Spot] | None = None
        """None while the layer is out of date."""

    def draw(self, c: Canvas, cause: object, draw: Callable[[], None]) -> None:
        """`cause` is all that `draw` depends on, or None where that is not known. A second frame alike is kept."""
        cause = cause and (cause, c.surface.size, c.scale)
        if not cause or cause != self._last:
            self._spots = None
            draw()
        else:
            self._spots = self._spots or self._record(c, draw)
            c.surface.blit(self._layer, (0, 0))
            c.spots += self._spots
        self._last = None if c.stale else cause

    def _record(self, c: Canvas, draw: Callable[[], None]) -> list[Spot]:
        window, spots = c.surface, c.spots
        if self._layer.size != window.size:
            self._layer = pygame.Surface(window.size, pygame.SRCALPHA)
        self._layer.fill((0, 0, 0, 0))
        c.surface, c.spots = self._layer, []
        try:
            draw()
            return c.spots
        finally:
            c.surface, c.spots = window, spots
