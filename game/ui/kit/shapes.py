"""Smooth shapes. pygame fills with hard edges, so they are drawn large and scaled down."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.board import Point
from game.ui.kit.keeping import kept

OVERSAMPLE = 4
"""Scaling down by three would round every channel down a little, and let the map show through."""
LARGE_BOX = 16_000
"""In pixels. A larger box is quicker filled than blitted, and not worth keeping."""


def blank(size: Sequence[float], color: str = "#000000") -> pygame.Surface:
    """Transparent, but of this colour, so that scaled edges do not darken."""
    image = pygame.Surface((max(1, round(size[0])), max(1, round(size[1]))), pygame.SRCALPHA)
    image.fill(f"{color[:7]}00")
    return image


@kept(megabytes=3)
def rounded(width: int, height: int, radius: int, fill: str, outline: str = "", stroke: float = 1) -> pygame.Surface:
    """Only the corners are oversampled; the rest is stretched from the middle."""
    width, height = max(width, 1), max(height, 1)
    radius = min(radius, width // 2, height // 2)
    corner = max(radius, round(stroke) + 1) + 1
    small = (min(width, 2 * corner + 1), min(height, 2 * corner + 1))
    large = blank((small[0] * OVERSAMPLE, small[1] * OVERSAMPLE), outline or fill)
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), border_radius=radius * OVERSAMPLE)
    if outline:
        pygame.draw.rect(large, outline, large.get_rect(), max(1, round(stroke * OVERSAMPLE)), radius * OVERSAMPLE)
    image = pygame.transform.smoothscale(large, small)
    image = _widened(image, width, corner)
    return pygame.transform.rotate(_widened(pygame.transform.rotate(image, 90), height, corner), -90)


def draw_rounded(
    surface: pygame.Surface, area: pygame.Rect, radius: int, fill: str, outline: str = "", stroke: float = 1
) -> None:
    """Looks the same as `rounded`. A large box is put together from its rim and a plain middle."""
    corner = max(radius, round(stroke) + 1) + 1
    middle = area.inflate(-2 * corner, -2 * corner)
    if area.width * area.height < LARGE_BOX or min(middle.size) < 2:
        surface.blit(rounded(*area.size, radius, fill, outline, stroke), area)
        return
    across = rounded(area.width, 2 * corner + 1, radius, fill, outline, stroke)
    down = rounded(2 * corner + 1, area.height, radius, fill, outline, stroke)
    surface.blit(across, area, (0, 0, area.width, corner))
    surface.blit(across, (area.left, middle.bottom), (0, corner + 1, area.width, corner))
    surface.blit(down, (area.left, middle.top), (0, corner, corner, middle.height))
    surface.blit(down, (middle.right, middle.top), (corner + 1, corner, corner, middle.height))
    color, shown = across.get_at((corner, corner)), middle.clip(surface.get_clip())
    if color.a == 255:
        surface.fill(color, shown)
    elif color.a and shown:
        strip = pygame.Surface((shown.width, min(shown.height, 32)), pygame.SRCALPHA)
        strip.fill(color)
        for y in range(shown.top, shown.bottom, strip.height):
            surface.blit(strip, (shown.left, y), (0, 0, shown.width, shown.bottom - y))


def _widened(image: pygame.Surface, width: int, corner: int) -> pygame.Surface:
    if image.width == width:
        return image
    wide = pygame.transform.scale(image.subsurface(corner, 0, 1, image.height), (width, image.height))
    for source, target in ((0, 0), (corner + 1, width - corner)):
        wide.fill((0, 0, 0, 0), (target, 0, corner, image.height))
        wide.blit(image, (target, 0), (source, 0, corner, image.height), pygame.BLEND_RGBA_MAX)
    return wide


def disc(diameter: int, fill: str, outline: str = "", stroke: float = 1) -> pygame.Surface:
    return rounded(diameter, diameter, diameter // 2, fill, outline, stroke)


def stroke(surface: pygame.Surface, color: str, points: Sequence[Point], width: float, closed: bool = False) -> None:
    """A line of even width with round joints and hard edges."""
    if width < 2.5:
        pygame.draw.lines(surface, color, closed, points, max(1, round(width)))
        return
    ink, reach, polygon = pygame.Color(color), (width - 1) / 2, pygame.draw.polygon
    for (x, y), (to_x, to_y) in pairwise([*points, points[0]] if closed else points):
        if length := math.hypot(to_x - x, to_y - y):
            dx, dy = (y - to_y) * reach / length, (to_x - x) * reach / length
            polygon(surface, ink, ((x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy), (x - dx, y - dy)))
    for point in points:
        pygame.draw.circle(surface, ink, point, width / 2)


def line(surface: pygame.Surface, color: str, start: Point, end: Point, width: float) -> None:
    """A smooth line with round ends."""
    pygame.draw.aaline(surface, color, start, end, max(1, round(width)))
    if width >= 3:
        pygame.draw.aacircle(surface, color, start, width / 2 - 0.5)
        pygame.draw.aacircle(surface, color, end, width / 2 - 0.5)


def contains(ring: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside = False
    last_x, last_y = ring[-1]
    for next_x, next_y in ring:
        if (next_y > y) != (last_y > y) and x < (last_x - next_x) * (y - next_y) / (last_y - next_y) + next_x:
            inside = not inside
        last_x, last_y = next_x, next_y
    return inside


def bounds(points: Sequence[Point]) -> pygame.FRect:
    xs, ys = zip(*points, strict=True)
    return pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def around(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    """The rest of the whole."""
    if not hole:
        return [whole]
    rims = (
        pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return [rim for rim in rims if rim]
