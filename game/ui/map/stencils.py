"""Colours the regions in one tile. Their shapes are filled once, as palette pictures; each colouring is a palette."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Rect

from game.board import Point
from game.ui.kit import shapes
from game.ui.map.ground import Ground

PALETTE = 255
"""Regions to a picture. Its first colour is for what lies outside them."""

_Channels = tuple[int, ...]


class Glaze(NamedTuple):
    """Multiplies each channel of what lies under it, as a share of 255, and then adds to it."""

    times: _Channels = (255, 255, 255)
    plus: _Channels = (0, 0, 0)

    @staticmethod
    def shading(color: str) -> "Glaze":
        return _shading(color)

    def under(self, fills: tuple[str, ...]) -> "Glaze":
        """With translucent colours laid over it."""
        return _under(self, fills)


_CLEAR = Glaze()


@lru_cache(maxsize=8)
def _shading(color: str) -> Glaze:
    return Glaze(tuple(pygame.Color(color))[:3])


@lru_cache(maxsize=256)
def _under(glaze: Glaze, fills: tuple[str, ...]) -> Glaze:
    for color in map(pygame.Color, fills):
        cover = color.a / 255
        times = tuple(round(each * (1 - cover)) for each in glaze.times)
        plus = tuple(round(old + (new - old) * cover) for old, new in zip(glaze.plus, color, strict=False))
        glaze = Glaze(times, plus)
    return glaze


class Stencils:
    def __init__(self, ground: Ground, part: Rect, scale: float, ui_scale: float) -> None:
        self._ground, self._part, self._scale, self._ui_scale = ground, part, scale, ui_scale
        self._area = FRect(*(value / scale for value in part))
        self.names: dict[str, list[float]] = {}
        """Each region here, with how far east of its own place it shows."""
        for region, shift in ground.regions.within(self._area):
            self.names.setdefault(region.id, []).append(shift)
        self._pictures: list[tuple[pygame.Surface, dict[str, Rect]]] | None = None
        self._borders: dict[str, list[list[Point]]] = {}

    def prepare(self) -> list[tuple[pygame.Surface, dict[str, Rect]]]:
        """Each picture, with the extent of each region that it holds."""
        if self._pictures is None:
            names = list(self.names)
            self._pictures = [self._picture(names[at : at + PALETTE]) for at in range(0, len(names), PALETTE)]
            for picture, _ in self._pictures[1:]:
                picture.set_colorkey(0)
        return self._pictures

    def forget(self) -> None:
        self._pictures, self._borders = None, {}

    def _picture(self, names: Sequence[str]) -> tuple[pygame.Surface, dict[str, Rect]]:
        picture, extents = pygame.Surface(self._part.size, depth=8), {}
        for index, name in enumerate(names, 1):
            outlines = self._ground.outlines_of(self._ground.board.regions[name])
            filled = []
            for shift in self.names[name]:
                # One closed line through all its rings: the joins cancel out, and holes stay empty.
                rings = [outline.filling(self._near(shift)) for outline in outlines]
                points = self._placed([point for ring in rings for point in (*ring, rings[0][0])], shift)
                filled.append(pygame.draw.polygon(picture, index, points))
            filled = [each for each in filled if each] or [Rect()]
            extents[name] = filled[0].unionall(filled)
        return picture, extents

    def glaze(self, image: pygame.Surface, glazes: Mapping[str, Glaze], elsewhere: Glaze) -> None:
        """`elsewhere` is for all that `glazes` does not name."""
        special = {name for name, glaze in glazes.items() if glaze != elsewhere}
        pictures = self.prepare() if special else []
        extents = [area for _, held in pictures for name, area in held.items() if area and name in special]
        area = extents[0].unionall(extents) if extents else Rect()
        if elsewhere != _CLEAR:
            for rim in shapes.around(area, image.get_rect()):
                image.fill(elsewhere.times, rim, pygame.BLEND_RGB_MULT)
        if not area:
            return
        layer = pygame.Surface(area.size)
        for part, blend in enumerate((pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD)):
            palettes = [
                [elsewhere[part], *(glazes.get(name, elsewhere)[part] for name in held)] for _, held in pictures
            ]
            if any(color != _CLEAR[part] for palette in palettes for color in palette):
                for (picture, _), palette in zip(pictures, palettes, strict=True):
                    picture.set_palette(palette)
                    layer.blit(picture, (0, 0), area)
                image.blit(layer, area, special_flags=blend)

    def outline(self, image: pygame.Surface, name: str, color: str) -> None:
        if name not in self._borders:
            self._borders[name] = [
                self._placed(line, shift)
                for outline in self._ground.outlines_of(self._ground.board.regions[name])
                for shift in self.names[name]
                for line in outline.lines_in(self._near(shift))
            ]
        ink, width = pygame.Color(color), max(1, round(2 * self._ui_scale))
        for points in self._borders[name]:
            for start, end in pairwise(points):
                pygame.draw.aaline(image, ink, start, end, width)

    def _near(self, shift: float) -> FRect:
        margin = 6 * self._ui_scale / self._scale
        return self._area.move(-shift, 0).inflate(margin, margin)

    def _placed(self, points: Sequence[Point], shift: float) -> list[Point]:
        scale, left, top = self._scale, self._area.left - shift, self._area.top
        return [((x - left) * scale, (y - top) * scale) for x, y in points]
