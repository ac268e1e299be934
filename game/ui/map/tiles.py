"""The flat map in painted squares, each kept with the last few ways it was coloured in."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

import pygame
from pygame import FRect, Rect

from game.board import Point, Ring
from game.ui.kit import shapes, theme
from game.ui.map.ground import Ground
from game.ui.map.projection import Wash

Washes = Mapping[str, tuple[Wash, ...]]

COLORINGS_KEPT = 2
"""So that letting go of a choice finds the plain picture still there."""


def by_place(washes: Iterable[Wash]) -> Washes:
    found: dict[str, tuple[Wash, ...]] = {}
    for wash in washes:
        found[wash.place] = (*found.get(wash.place, ()), wash)
    return found


class Tile:
    def __init__(self, ground: Ground, part: Rect, scale: float, ui_scale: float) -> None:
        """`part` is in pixels of the whole map drawn at `scale`."""
        self._scale, self._ui_scale = scale, ui_scale
        self._area = FRect(*(value / scale for value in part))
        self._plain = ground.paint(part, scale, ui_scale)
        self._cells = list(ground.cells.within(self._area))
        self._regions = list(ground.regions.within(self._area))
        self._places = {place.id for place, _ in self._cells} | {place.id for place, _ in self._regions}
        self._colorings: list[tuple[Washes, pygame.Surface]] = []
        self._last: tuple[Washes, pygame.Surface] | None = None

    def washed(self, washes: Washes) -> pygame.Surface:
        if not self._last or self._last[0] is not washes:
            own = {place: washes[place] for place in self._places if place in washes}
            known = next((each for each in self._colorings if each[0] == own), None) or (own, self._colored(own))
            self._colorings = [known, *(each for each in self._colorings if each is not known)][:COLORINGS_KEPT]
            self._last = (washes, known[1])
        return self._last[1]

    def _colored(self, washes: Washes) -> pygame.Surface:
        if not washes:
            return self._plain
        image, scale, (left, top) = self._plain.copy(), self._scale, self._area.topleft
        glaze = shapes.blank(image.size) if self._regions else None
        for region, shift in self._regions:
            if glaze and (fill := _blend(tuple(wash.fill for wash in washes.get(region.id, ()) if wash.fill))):
                # One closed line through all its rings: the joins cancel out, and holes stay empty.
                points = [point for ring in region.border for point in (*ring, ring[0], region.border[0][0])]
                pygame.draw.polygon(glaze, fill, [((x + shift - left) * scale, (y - top) * scale) for x, y in points])
        if glaze:
            image.blit(glaze, (0, 0))
        for cell, shift in self._cells:
            for wash in washes.get(cell.id, ()):
                stamp = _stamp(_shape(cell.outline, cell.centre), scale, wash.fill, wash.outline, self._ui_scale)
                x, y = (cell.centre[0] + shift - left) * scale, (cell.centre[1] - top) * scale
                image.blit(stamp, (round(x - stamp.width / 2), round(y - stamp.height / 2)))
        return image


@lru_cache(maxsize=128)
def _blend(fills: tuple[str, ...]) -> tuple[int, ...]:
    """One colour that looks like these laid one over another; empty for none."""
    pixel = shapes.blank((1, 1))
    for fill in fills:
        layer = shapes.blank((1, 1))
        layer.fill(fill)
        pixel.blit(layer, (0, 0))
    return tuple(pixel.get_at((0, 0))) if fills else ()


@lru_cache(maxsize=4096)
def _shape(outline: Ring, centre: Point) -> Ring:
    """The same for all plain hexes, so that they share their stamps."""
    return tuple((round(x - centre[0], 1), round(y - centre[1], 1)) for x, y in outline)


@lru_cache(maxsize=64)
def _stamp(shape: Ring, scale: float, fill: str, outline: str, ui_scale: float) -> pygame.Surface:
    """A cell's shape in a colour, with the cell's centre in the middle."""
    size = [2 * math.ceil(max(abs(point[axis]) for point in shape) * scale) + 4 for axis in (0, 1)]
    large = shapes.blank([side * 2 for side in size], fill or outline or theme.GROUND)
    if fill:
        points = [(size[0] + x * scale * 2, size[1] + y * scale * 2) for x, y in shape]
        pygame.draw.polygon(large, fill, points)
        # Stamps land on whole pixels. Under a fill that hides the map, a gap between two would glare.
        if pygame.Color(fill).a > 160:
            pygame.draw.lines(large, fill, True, points, 3)
    if outline:
        width = min(2 * ui_scale, size[1] / 22)
        inset = 1 - 1.4 * width / size[1]
        points = [(size[0] + x * scale * 2 * inset, size[1] + y * scale * 2 * inset) for x, y in shape]
        shapes.stroke(large, outline, points, 2 * width, closed=True)
    return pygame.transform.smoothscale(large, size)
