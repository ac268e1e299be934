"""The whole map in a corner, with the part in view framed."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import FRect

from game.board import Point
from game.engine import Counter, Side
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.map.coloring import Coloring, Washes
from game.ui.map.flat import FlatMap
from game.ui.map.tiles import Tile

ROOM = (190, 118)
BESIDE_THE_MINIMAP = 222
"""From the left of the map's area."""


class Minimap:
    def __init__(self, flat: FlatMap) -> None:
        self._flat = flat
        self._ground: Tile | None = None
        self._picture = pygame.Surface((0, 0))
        self._pictured: tuple[object, object] = (None, None)

    @property
    def _washes(self) -> Washes:
        """Who holds a region shows even at this size. Of a hex map's overlays only its levels do."""
        coloring = self._flat.coloring
        return coloring.overlays if self._flat.board.regions else coloring.of_layer

    def draw(self, c: Canvas, corner: Point, counters: Sequence[Counter], sides: Mapping[str, Side]) -> None:
        flat = self._flat
        scale = min(room / length for room, length in zip(ROOM, flat.size, strict=True)) * c.scale
        area = pygame.Rect(0, 0, flat.size[0] * scale, flat.size[1] * scale)
        layer = self._washes
        if self._picture.size != area.size or self._pictured[0] is not counters or self._pictured[1] is not layer:
            self._pictured = (counters, layer)
            self._paint(area.size, scale, max(2, c.px(2.4)), counters, sides)
        area.bottomleft = (c.px(corner[0] + 5), c.px(corner[1] - 5))
        c.box(c.units(area).inflate(10, 10), theme.PANEL, 7)
        c.surface.blit(self._picture, area)

        def look_at(point: Point) -> None:
            flat.move_to(((point[0] - area.left) / scale, (point[1] - area.top) / scale))

        c.spot(Spot("minimap", area, lambda: look_at(c.mouse), lambda drag: look_at(drag.at), tab_stop=False))
        with c.clipped(c.units(area)):
            shown = FRect(*(value * scale for value in flat.shown)).move(area.topleft)
            whole_width = shown.width >= area.width - 1
            shown = FRect(area.left, shown.top, area.width, shown.height) if whole_width else shown
            for shift in (-area.width, 0, area.width) if flat.board.data.wraps else (0,):
                pygame.draw.rect(c.surface, theme.WHITE, shown.move(shift, 0), max(1, c.px(1)))

    def _paint(
        self, size: tuple[int, int], scale: float, dot: int, counters: Sequence[Counter], sides: Mapping[str, Side]
    ) -> None:
        flat = self._flat
        if not self._ground or self._ground.part.size != size:
            self._ground = Tile(flat.ground, pygame.transform.smoothscale(flat.ground.overview, size), (0, 0), scale, 0)
        self._picture = pygame.Surface(size)
        self._ground.draw(self._picture, (0, 0), Coloring(self._washes))
        for place, seat in dict.fromkeys((each.at, each.seat) for each in counters):
            if place and flat.on_map(place):
                x, y = flat.centre_of(place)
                spot = pygame.Rect(x * scale - dot / 2, y * scale - dot / 2, dot, dot)
                pygame.draw.rect(self._picture, theme.ON_BRIGHT, spot.inflate(2, 2))
                pygame.draw.rect(self._picture, sides[seat].counter, spot)
