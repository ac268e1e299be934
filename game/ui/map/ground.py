"""Paints any part of the flat map at any scale."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from game.board import Board, Point, Ring
from game.ui.kit import lettering, shapes, sprites, theme
from game.ui.map.projection import GRID

T = TypeVar("T")

OVERSAMPLE = 2
NUMBERED_HEX = 70
"""Hexes this many pixels across have room for their numbers."""


class Layout(Generic[T]):
    """Things with an extent on the map, found again by area, on either side of a seam."""

    def __init__(self, board: Board, things: Sequence[T], extents: Sequence[FRect]) -> None:
        self._things, self._extents = things, list(extents)
        self._shifts = (0, -board.data.size[0], board.data.size[0]) if board.data.wraps else (0,)

    def within(self, area: FRect) -> Iterator[tuple[T, float]]:
        """Each thing that reaches into the area, in order, with how far east of its own place it does so."""
        hits = [
            (index, shift) for shift in self._shifts for index in area.move(-shift, 0).collidelistall(self._extents)
        ]
        return ((self._things[index], shift) for index, shift in sorted(hits))


class Ground:
    def __init__(self, board: Board) -> None:
        self.board = board
        data = board.data
        self.cells = Layout(board, data.cells, [shapes.bounds(cell.outline).inflate(2, 2) for cell in data.cells])
        extents = [
            shapes.bounds(art.points).inflate(art.size * (len(art.text) + 1) + 1, art.size * 2 + 1) for art in data.art
        ]
        self._art = Layout(board, data.art, extents)
        borders = [[point for ring in region.border for point in ring] for region in data.regions]
        self.regions = Layout(board, data.regions, [shapes.bounds(border).inflate(8, 8) for border in borders])

    def paint(self, part: pygame.Rect, scale: float, ui_scale: float = 1, grid: bool = True) -> pygame.Surface:
        """`part` is in pixels of the whole map drawn at `scale`."""
        area, zoom = FRect(*(value / scale for value in part)), scale * OVERSAMPLE
        image = pygame.Surface((part.width * OVERSAMPLE, part.height * OVERSAMPLE))
        image.fill(self.board.data.background)

        def placed(points: Ring, shift: float) -> list[Point]:
            left, top = area.left - shift, area.top
            return [((x - left) * zoom, (y - top) * zoom) for x, y in points]

        cells = [(cell, shift, placed(cell.outline, shift)) for cell, shift in self.cells.within(area)]
        for cell, _, outline in cells:
            if cell.color:
                pygame.draw.polygon(image, cell.color, outline)
        labels = []
        for art, shift in self._art.within(area):
            points = placed(art.points, shift)
            if art.kind == "label":
                labels.append((art, points[0]))
            elif art.kind == "area" and len(points) > 2:
                pygame.draw.polygon(image, art.color, points)
            elif len(points) > 1:
                shapes.stroke(image, art.color, points, art.size * zoom)
        if grid:
            lines = shapes.blank(image.size, GRID)
            faint = theme.fade(GRID, 0.06 if self.board.regions else 0.34)
            for *_, outline in cells:
                pygame.draw.lines(lines, faint, True, outline, max(2, round(1.7 * ui_scale)))
            borders = [placed(ring, shift) for region, shift in self.regions.within(area) for ring in region.border]
            # A light line in a dark one shows on both land and sea.
            for color, width in ((theme.fade(GRID, 0.5), 4.6), ("#dcebf566", 1.7)):
                for ring in borders:
                    shapes.stroke(lines, color, ring, width * ui_scale, closed=True)
            image.blit(lines, (0, 0))
        image = pygame.transform.smoothscale(image, part.size)
        hex_size = min(self.board.data.hex_size) * scale
        for cell, shift, _ in cells:
            x, y = (value / OVERSAMPLE for value in placed((cell.centre,), shift)[0])
            if cell.symbol:
                mark = sprites.symbol(cell.symbol, round(hex_size * 0.72))
                image.blit(mark, mark.get_rect(center=(x, y)))
            if grid and not cell.region and hex_size >= NUMBERED_HEX:
                # A double hex has a notch above its middle.
                rise = 0.385 if len(cell.outline) <= 6 else 0.16
                self._number(image, cell.id, (x, y - hex_size * rise), min(hex_size * 0.115, 12 * ui_scale))
        for art, (x, y) in labels:
            if grid and art.size * scale >= 6:
                name = lettering.render(art.text, round(art.size * scale), "SemiBold", art.color)
                image.blit(name, name.get_rect(center=(x / OVERSAMPLE, y / OVERSAMPLE)))
        return image

    @staticmethod
    def _number(image: pygame.Surface, number: str, at: Point, size: float) -> None:
        on_light = image.get_rect().collidepoint(at) and image.get_at(at).grayscale().r > 120
        letters = lettering.render(number, round(size), "Regular", "#55606a" if on_light else "#7898ae")
        image.blit(letters, letters.get_rect(center=at))
