"""Keeps pictures that have been drawn, within a limit on their memory."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import pygame

P = ParamSpec("P")
Painter = Callable[P, pygame.Surface]

OVERHEAD = 600
"""Bytes for a surface and its key, besides the pixels."""
FULL_HD = 1920 * 1080

_allowance = 1.0


def allow_for(window: tuple[int, int]) -> None:
    """The limits are for 1920 by 1080. A larger window has larger pictures."""
    global _allowance
    _allowance = max(1, window[0] * window[1] / FULL_HD)


def kept(megabytes: float) -> Callable[[Painter[P]], Painter[P]]:
    """Like `lru_cache`, but by size: when half the room is full, what was not used since the last time goes."""

    def decorate(paint: Painter[P]) -> Painter[P]:
        recent: dict[object, pygame.Surface] = {}
        older: dict[object, pygame.Surface] = {}
        used = 0

        @wraps(paint)
        def painted(*args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
            nonlocal recent, older, used
            key = (args, *kwargs.items()) if kwargs else args
            if (image := recent.get(key)) is None:
                image = older.pop(key, None) or paint(*args, **kwargs)
                if used > megabytes * _allowance * 2**19:
                    recent, older, used = {}, recent, 0
                recent[key] = image
                used += 4 * image.width * image.height + OVERHEAD
            return image

        return painted

    return decorate
