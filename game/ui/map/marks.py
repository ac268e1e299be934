"""What is drawn between the ground and the counters: overlays, region names and routes."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect

from game.board import Point
from game.engine import Mark
from game.ui.kit import lettering, shapes, sprites, theme
from game.ui.map.projection import Projection
from game.ui.map.stacks import Pile


def draw_marks(surface: pygame.Surface, projection: Projection, marks: Sequence[Mark], piles: Sequence[Pile]) -> None:
    """Lines, then each place's badges and symbols, clear of its counters."""
    hex_size = projection.hex_size
    beside: dict[str, list[Mark]] = {}
    for mark in marks:
        if mark.line_to:
            for start, end in projection.legs(mark.at, mark.line_to):
                shapes.line(surface, (mark.color or theme.TEXT)[:7], start, end, max(2, hex_size / 11))
        if mark.badge or mark.symbol:
            beside.setdefault(mark.at, []).append(mark)
    occupied: dict[str | None, list[Pile]] = {}
    for pile in piles:
        occupied.setdefault(pile.counters[0].at, []).append(pile)
    for place, here in beside.items():
        if place in projection.board.cells:
            for point in projection.points(place):
                _draw_in_cell(surface, projection, here, point, occupied.get(place, ()))
    taken = [pile.area for pile in piles]
    for region in sorted(projection.board.regions.values(), key=lambda each: each.id not in occupied):
        for point in projection.points(region.id):
            extent = _extent(occupied.get(region.id, ()), point, projection.area.width / 4)
            _draw_in_region(
                surface, projection, region.name, beside.get(region.id, ()), extent or Rect(point, (0, 0)), taken
            )


def _images(marks: Iterable[Mark], badge_height: int, symbol_width: int) -> list[pygame.Surface]:
    images = []
    for mark in marks:
        if mark.badge:
            images.append(sprites.bubble(mark.badge, badge_height, mark.color or theme.PANEL, mark.symbol))
        else:
            images.append(sprites.symbol(mark.symbol, symbol_width, mark.color or theme.WHITE))
    return images


def _extent(piles: Sequence[Pile], point: Point, reach: float) -> Rect | None:
    """Around the piles of this copy of a place."""
    areas = [pile.area for pile in piles if abs(pile.area.centerx - point[0]) < reach]
    return areas[0].unionall(areas) if areas else None


def _draw_in_cell(
    surface: pygame.Surface, projection: Projection, marks: list[Mark], point: Point, piles: Sequence[Pile]
) -> None:
    hex_size = projection.hex_size
    height = round(max(11, min(hex_size * 0.28, 22 * projection.ui_scale)))
    extent = _extent(piles, point, hex_size)
    images = _images(marks, height, round(hex_size * (0.34 if extent else 0.62 if len(marks) == 1 else 0.45)))
    if not extent:
        _draw_row(surface, images, point)
    elif extent.width > hex_size * 0.8 or len(images) > 1 or images[0].width > height * 1.3:
        _draw_row(surface, images, (point[0], extent.bottom + height * 0.62))
    else:
        surface.blit(images[0], images[0].get_rect(midright=(extent.left - 2, point[1])))


def _draw_in_region(
    surface: pygame.Surface, projection: Projection, name: str, marks: Sequence[Mark], counters: Rect, taken: list[Rect]
) -> None:
    """The name goes above the counters, or is left out where it would run into something `taken`."""
    unit = projection.ui_scale
    size = round(max(9 * unit, min(13 * unit, 6 * unit + projection.hex_size * 0.18)))
    label = lettering.outlined(name, size, "SemiBold", theme.WHITE, "#1a2430")
    lift = size * 0.4 if counters else 0 if marks else -label.height / 2
    area = label.get_rect(midbottom=(counters.centerx, counters.top - lift))
    if area.inflate(2, -size * 0.5).collidelist(taken) < 0:
        taken.append(surface.blit(label, area))
    images = _images(marks, round(size * 1.3), round(size * 1.8))
    _draw_row(surface, images, (counters.centerx, counters.bottom + size * 0.85))


def _draw_row(surface: pygame.Surface, images: Sequence[pygame.Surface], centre: Point) -> None:
    x = centre[0] - sum(image.width + 1 for image in images) / 2
    for image in images:
        surface.blit(image, image.get_rect(midleft=(x, centre[1])))
        x += image.width + 1


def draw_route(surface: pygame.Surface, projection: Projection, path: Sequence[str]) -> None:
    """A step between cells that touch by rule alone is dotted."""
    width = max(2.5, min(projection.hex_size / 16, 4 * projection.ui_scale))
    places = [place for place in path if projection.on_map(place)]
    for origin, destination in pairwise(places):
        cell = projection.board.cells.get(origin)
        legs = projection.legs(origin, destination)
        for color, stroke in ((theme.GROUND, width + 2.5), (theme.WHITE, width)):
            for start, end in legs:
                if cell and destination in cell.far_neighbors:
                    dots = max(2, round(math.dist(start, end) / (width * 3.2)))
                    for dot in range(dots + 1):
                        pygame.draw.aacircle(surface, color, pygame.Vector2(start).lerp(end, dot / dots), stroke / 2)
                else:
                    shapes.line(surface, color, start, end, stroke)
    for place in places[1:]:
        for point in projection.points(place):
            pygame.draw.aacircle(surface, theme.GROUND, point, width * 1.5 + 1)
            pygame.draw.aacircle(surface, theme.WHITE, point, width * 1.5)


def draw_outline(surface: pygame.Surface, projection: Projection, place: str, color: str, width: float) -> None:
    for ring in projection.outlines(place):
        for start, end in pairwise((*ring, ring[0])):
            shapes.line(surface, color, start, end, width * projection.ui_scale)
