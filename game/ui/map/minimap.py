"""The whole map in a corner, with the part in view framed."""

from collections.abc import Iterable, Mapping

import pygame
from pygame import FRect

from game.board import Point
from game.engine import Counter, Side
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.map.flat import FlatMap

ROOM = (190, 118)


class Minimap:
    def __init__(self, flat: FlatMap) -> None:
        self._flat = flat
        self._picture: pygame.Surface | None = None

    def draw(self, c: Canvas, corner: Point, counters: Iterable[Counter], sides: Mapping[str, Side]) -> None:
        flat = self._flat
        scale = min(room / length for room, length in zip(ROOM, flat.size, strict=True)) * c.scale
        area = pygame.Rect(0, 0, flat.size[0] * scale, flat.size[1] * scale)
        if self._picture is None or self._picture.size != area.size:
            self._picture = flat.ground.paint(area, scale, grid=False)
        area.bottomleft = (c.px(corner[0] + 5), c.px(corner[1] - 5))
        c.box(c.units(area).inflate(10, 10), theme.PANEL, 7)
        c.surface.blit(self._picture, area)

        def look_at(point: Point) -> None:
            flat.move_to(((point[0] - area.left) / scale, (point[1] - area.top) / scale))

        c.spot(Spot("minimap", area, lambda: look_at(c.mouse), lambda drag: look_at(drag.at), tab_stop=False))
        with c.clipped(c.units(area)):
            dot = max(2, c.px(2.4))
            for place, seat in dict.fromkeys((each.at, each.seat) for each in counters):
                if place and flat.on_map(place):
                    x, y = flat.centre_of(place)
                    spot = pygame.Rect(area.left + x * scale - dot / 2, area.top + y * scale - dot / 2, dot, dot)
                    pygame.draw.rect(c.surface, sides[seat].counter, spot)
            shown = FRect(*(value * scale for value in flat.shown)).move(area.topleft)
            for shift in (-area.width, 0, area.width) if flat.board.data.wraps else (0,):
                pygame.draw.rect(c.surface, theme.WHITE, shown.move(shift, 0), max(1, c.px(1)))
