"""An opaque part of the window, drawn once and shown again for as long as nothing changes it."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit.canvas import Canvas, Spot


class Still:
    def __init__(self) -> None:
        self._cause: object = None
        self._picture = pygame.Surface((0, 0))
        self._spots: list[Spot] = []
        self._keys: set[str] = set()

    def draw(self, c: Canvas, area: FRect, cause: object, draw: Callable[[], object]) -> None:
        """`draw` must cover the area and keep inside it. `cause` is all that it depends on, apart from the canvas."""
        pixels = c.pixels(area).clip(c.surface.get_clip())
        if self._cause == self._in_full(c, pixels, cause):
            c.surface.blit(self._picture, pixels)
            c.spots += self._spots
            return
        first, was_stale, c.stale, self._cause = len(c.spots), c.stale, False, None
        with c.clipped(area):
            draw()
        self._spots = c.spots[first:]
        self._keys = {spot.key for spot in self._spots}
        if not c.stale:
            self._cause = self._in_full(c, pixels, cause)
            if self._picture.size != pixels.size:
                self._picture = pygame.Surface(pixels.size)
            self._picture.blit(c.surface, (0, 0), pixels)
        c.stale |= was_stale

    def _in_full(self, c: Canvas, pixels: pygame.Rect, cause: object) -> object:
        marked = [key if key in self._keys else None for key in (c.hovered and c.hovered.key, c.focus, c.sought)]
        return (cause, pixels, c.scale, marked, c.scrolling)
