"""Counters, symbols and dice, drawn from vectors at the size asked for."""

import math
from contextlib import suppress

import pygame

from game.engine import Face, Side
from game.files.installed import pictures
from game.files.locations import ASSETS
from game.ui.kit import lettering, shapes, theme
from game.ui.kit.keeping import kept

SMALLEST_LETTERED = 24
"""Below this many pixels a counter shows its symbol alone."""
LIKE_COLORS = 110
"""A ring this near to its counter's colour stands off from it."""

_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@kept(megabytes=1.5)
def symbol(name: str, width: int, color: str = "") -> pygame.Surface:
    """A counter symbol tinted with `color`, or a terrain mark in its own colours."""
    size, terrain = (max(width, 2),) * 2, None if name in pictures("symbols") else pictures("terrain").get(name)
    image = None
    if path := terrain or pictures("symbols").get(name):
        with suppress(pygame.error, OSError):
            image = pygame.image.load_sized_svg(path, size)
    image = image or pygame.image.load_sized_svg(ASSETS / "symbols" / "unknown.svg", size)
    if color and not terrain:
        image.fill(color[:7], special_flags=pygame.BLEND_RGB_MULT)
    return image


def counter(face: Face, side: Side, size: int) -> pygame.Surface:
    return _counter(face, face.color or side.counter, side.ink, side.shape, max(size, 6))


@kept(megabytes=4)
def _counter(face: Face, fill: str, ink: str, shape: str, size: int) -> pygame.Surface:
    image = _card(theme.mix(fill, theme.WHITE, 0.45) if face.faded else fill, ink, shape, size, face.faded).copy()
    lettered = size >= SMALLEST_LETTERED
    has_bottom, has_top = lettered and bool(face.left or face.right), lettered and bool(face.top)
    picture = symbol(face.symbol, round(size * (0.56 if has_bottom and has_top else 0.66 if has_bottom else 0.8)), ink)
    middle = 0.5 + 0.08 * has_top - 0.12 * has_bottom
    image.blit(picture, picture.get_rect(center=(size / 2, size * middle)))
    margin = size * (0.1 if shape == "square" else 0.15)
    if has_bottom:
        height = _fitted(f"{face.left} {face.right}".strip(), size * 0.245, size - 2 * margin)
        left, right = (lettering.render(text, height, "Bold", ink) for text in (face.left, face.right))
        if face.right:
            image.blit(left, left.get_rect(midleft=(margin, size * 0.8)))
            image.blit(right, right.get_rect(midright=(size - margin, size * 0.8)))
        else:
            image.blit(left, left.get_rect(center=(size / 2, size * 0.8)))
    if has_top:
        top = lettering.render(face.top, _fitted(face.top, size * 0.2, size - 2 * margin), "Bold", ink)
        image.blit(top, top.get_rect(midright=(size - margin, size * 0.16)))
    return image


def tally(count: int, side: Side, size: int) -> pygame.Surface:
    """A blank counter with a number on it."""
    return _tally(count, side.counter, side.ink, side.shape, size)


@kept(megabytes=1)
def _tally(count: int, fill: str, ink: str, shape: str, size: int) -> pygame.Surface:
    image = _card(fill, ink, shape, size, False).copy()
    number = lettering.render(str(count), _fitted(str(count), size * 0.58, size * 0.8), "Bold", ink)
    image.blit(number, number.get_rect(center=(size / 2, size / 2)))
    return image


def _fitted(text: str, height: float, room: float) -> int:
    size = round(height)
    while size > 5 and lettering.width(text, size, "Bold") > room:
        size -= 1
    return size


@kept(megabytes=1)
def _card(fill: str, ink: str, shape: str, size: int, hatched: bool) -> pygame.Surface:
    large, edge = size * shapes.OVERSAMPLE, theme.mix(fill, ink, 0.75)
    image = shapes.blank((large, large), edge)
    rim = max(shapes.OVERSAMPLE, large // 44)
    _silhouette(image, edge, shape, 0)
    _silhouette(image, fill, shape, rim)
    if hatched:
        stripes = shapes.blank((large, large))
        stripes.fill(theme.WHITE)
        for x in range(0, 2 * large, large // 5):
            pygame.draw.line(stripes, "#d2d2d2", (x, 0), (x - large, large), large // 11)
        image.blit(stripes, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(image, (size, size))


def _silhouette(image: pygame.Surface, color: str, shape: str, inset: int) -> None:
    area = image.get_rect().inflate(-2 * inset, -2 * inset)
    if shape == "cut":
        cut, low, high = area.width * 0.17, area.left, area.right - 1
        top = [(low, low + cut), (low + cut, low), (high - cut, low), (high, low + cut)]
        pygame.draw.polygon(image, color, [*top, *((low + high - x, low + high - y) for x, y in top)])
    else:
        pygame.draw.rect(image, color, area, border_radius=round(area.width * (0.28 if shape == "round" else 0.08)))


@kept(megabytes=1)
def shadow(shape: str, size: int) -> pygame.Surface:
    image = shapes.blank((size * 2, size * 2))
    _silhouette(image, "#00000060", shape, 0)
    return pygame.transform.smoothscale(image, (size, size))


@kept(megabytes=1)
def sights(size: int) -> pygame.Surface:
    """Ticks round a counter of this size. A target differs by shape too, as a red ring is lost on a red counter."""
    image, long, thin = shapes.blank((2 * size + 8, 2 * size + 8)), max(6, size // 4), max(2, size // 14)
    for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        centre = pygame.Vector2(dx, dy) * size * 0.57 + image.get_rect().center
        tick = pygame.Rect((0, 0), (long, thin) if dx else (thin, long)).move_to(center=centre)
        pygame.draw.rect(image, theme.ON_BRIGHT, tick.inflate(2, 2))
        pygame.draw.rect(image, theme.WHITE, tick)
    return image


def ring(side: Side, size: int, color: str, width: float) -> pygame.Surface:
    """A rim round a counter of this size, edged in black so that it shows on any ground and any counter."""
    lost = math.dist(pygame.Color(color), pygame.Color(side.counter)) < LIKE_COLORS
    gap = 1 if lost else 0
    return _ring(side.shape, size + 2 * round(width + gap), color, width, gap)


@kept(megabytes=1)
def _ring(shape: str, size: int, color: str, width: float, gap: int) -> pygame.Surface:
    radius = round(size * {"square": 0.13, "round": 0.32, "cut": 0.26}[shape])
    image = shapes.rounded(size + 2, size + 2, radius + 1, "", "#10151cd8", width + 2.4 + gap).copy()
    image.blit(shapes.rounded(size, size, radius, "", color, width), (1, 1))
    return image


@kept(megabytes=1)
def bubble(text: str, height: int, fill: str = theme.PANEL, picture: str = "") -> pygame.Surface:
    """A few characters on a disc, or on a pill when they or a symbol before them need the room."""
    ink = theme.ON_BRIGHT if pygame.Color(fill).grayscale().r > 140 else theme.WHITE
    letters = lettering.render(text, round(height * 0.64), "Bold", ink)
    lead = round(height * 0.72) if picture else 0
    width = max(height, letters.width + round(height * 0.45) + lead)
    image = shapes.rounded(width, height, height // 2, fill).copy()
    image.blit(letters, letters.get_rect(center=((width + lead) / 2, height / 2)))
    if picture:
        mark = symbol(picture, round(height * 0.9), ink)
        image.blit(mark, mark.get_rect(center=(height * 0.54, height / 2)))
    return image


@kept(megabytes=1)
def die(face: int, sides: int, size: int) -> pygame.Surface:
    image = shapes.rounded(size, size, round(size * (0.2 if sides == 6 else 0.4)), "#f4f1e8").copy()
    if sides == 6 and face in _PIPS:
        pip = shapes.disc(max(3, round(size * 0.19)), theme.ON_BRIGHT)
        for spot in _PIPS[face]:
            centre = (size * (0.26 + 0.24 * (spot % 3)), size * (0.26 + 0.24 * (spot // 3)))
            image.blit(pip, (round(centre[0] - pip.width / 2), round(centre[1] - pip.height / 2)))
    else:
        number = lettering.render(str(face), round(size * 0.6), "Bold", theme.ON_BRIGHT)
        image.blit(number, number.get_rect(center=(size / 2, size / 2)))
    return image
