"""Text in pixels: measured, shortened, wrapped and rendered once. It is never markup."""

from functools import lru_cache

import pygame

from game.files.locations import ASSETS
from game.ui.kit.keeping import kept


@lru_cache(maxsize=22)
def font(size: int, weight: str) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / f"Inter-{weight}.otf", max(size, 4))


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=8192)
def width(text: str, size: int, weight: str) -> int:
    return font(size, weight).size(_printable(text))[0]


@kept(megabytes=6)
def render(text: str, size: int, weight: str, color: str) -> pygame.Surface:
    # SDL refuses text with no width, such as a lone combining mark.
    return font(size, weight).render(_printable(text) if width(text, size, weight) else " ", True, color)


@kept(megabytes=2.5)
def outlined(text: str, size: int, weight: str, color: str, edge: str) -> pygame.Surface:
    """Readable on any ground."""
    letters, rim = render(text, size, weight, color), render(text, size, weight, edge)
    reach = max(1, round(size / 14))
    image = pygame.Surface((letters.width + 2 * reach, letters.height + 2 * reach), pygame.SRCALPHA)
    around = range(-reach, reach + 1)
    image.blits(
        [(rim, (reach + x, reach + y)) for x in around for y in around if 0 < x * x + y * y <= reach * reach + 1]
    )
    image.blit(letters, (reach, reach))
    return image


@lru_cache(maxsize=2048)
def shortened(text: str, size: int, weight: str, room: int) -> str:
    if width(text, size, weight) <= room:
        return text
    return text[: _fitting(text, size, weight, room - width("…", size, weight))].rstrip() + "…"


def _fitting(text: str, size: int, weight: str, room: int) -> int:
    """How many of the first letters fit."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if font(size, weight).size(_printable(text[:middle]))[0] <= room else (low, middle - 1)
        )
    return low


@lru_cache(maxsize=2296)
def wrapped(text: str, size: int, weight: str, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.strip().split("\n"):
        rest = paragraph
        while len(rest) > 1 and width(rest, size, weight) > room:
            end = max(1, _fitting(rest, size, weight, room))
            space = rest.rfind(" ", 1, end + 1)
            end = space if space > 0 else end
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)
