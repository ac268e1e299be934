"""Paints any part of the flat map at any scale."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from game.board import Art, Board, Cell, Point, Region, Ring
from game.ui.kit import lettering, shapes, sprites, theme
from game.ui.map.outlines import STRETCH, Outline, each_edge_once, stretches
from game.ui.map.projection import GRID

T = TypeVar("T")

OVERSAMPLE = 2
OVERVIEW = 800
"""In pixels, along the map's longer side."""
NUMBERED_HEX = 60
"""Hexes this many pixels across have room for their numbers."""


class Layout(Generic[T]):
    """Things with an extent on the map, found again by area, on either side of a seam."""

    def __init__(self, board: Board, things: Sequence[T], extents: Sequence[FRect]) -> None:
        self._things, self._extents = things, list(extents)
        self.shifts = (0, -board.data.size[0], board.data.size[0]) if board.data.wraps else (0,)

    def within(self, area: FRect) -> Iterator[tuple[T, float]]:
        """Each thing that reaches into the area, in order, with how far east of its own place it does so."""
        hits = [(index, shift) for shift in self.shifts for index in area.move(-shift, 0).collidelistall(self._extents)]
        return ((self._things[index], shift) for index, shift in sorted(hits))


class Ground:
    def __init__(self, board: Board) -> None:
        self.board = board
        data = board.data
        self.cells = Layout(board, data.cells, [shapes.bounds(cell.outline).inflate(2, 2) for cell in data.cells])
        pieces = [(each, piece) for each in data.art for piece in _pieces(each)]
        extents = [
            shapes.bounds(piece).inflate(each.size * (len(each.text) + 1) + 1, each.size * 2 + 1)
            for each, piece in pieces
        ]
        self._art = Layout(board, [(*piece, _outline(*piece)) for piece in pieces], extents)
        self._outlines: dict[str, list[Outline]] = {}
        self.grids: dict[tuple[str, int, int], int] = {}
        """How many piles fit side by side in a region, as far as that has been tried."""
        self.shapes: list[Ring] = []
        """Cells' corners round their centres. All plain hexes have one shape, so that they can share a picture."""
        self._shape_numbers: dict[str | Ring, int] = {}
        self._reaches: list[Point] = []
        self.overview_scale = OVERVIEW / max(data.size)
        borders = [[point for ring in region.border for point in ring] for region in data.regions]
        self.regions = Layout(board, data.regions, [shapes.bounds(border).inflate(8, 8) for border in borders])

    @cached_property
    def _borders(self) -> Layout[Ring]:
        rings = (ring for region in self.board.data.regions for ring in region.border)
        pieces = [piece for line in each_edge_once(rings) for piece in stretches(line)]
        return Layout(self.board, pieces, [shapes.bounds(piece).inflate(1, 1) for piece in pieces])

    @cached_property
    def overview(self) -> pygame.Surface:
        """The whole map, small and rough: enough to scale down, or to stand in for a moment."""
        size = [max(1, round(length * self.overview_scale)) for length in self.board.data.size]
        return self.paint(pygame.Rect((0, 0), size), self.overview_scale, grid=False, oversample=1)

    def outlines_of(self, region: Region) -> list[Outline]:
        if region.id not in self._outlines:
            self._outlines[region.id] = [Outline(ring) for ring in region.border]
        return self._outlines[region.id]

    def shape_of(self, name: str) -> int:
        """Where in `shapes` a cell's is."""
        numbers = self._shape_numbers
        if name not in numbers:
            cell = self.board.cells[name]
            left, top = cell.centre
            shape = tuple([(round((x - left) * 5) / 5, round((y - top) * 5) / 5) for x, y in cell.outline])
            if shape not in numbers:
                numbers[shape] = len(self.shapes)
                self.shapes.append(shape)
                self._reaches.append((max(abs(x) for x, _ in shape), max(abs(y) for _, y in shape)))
            numbers[name] = numbers[shape]
        return numbers[name]

    def stamp_size(self, shape: int, scale: float) -> tuple[int, int]:
        """Of a picture that holds the shape, with its centre in the middle."""
        x, y = self._reaches[shape]
        return (2 * math.ceil(x * scale) + 4, 2 * math.ceil(y * scale) + 4)

    def paint(
        self, part: pygame.Rect, scale: float, ui_scale: float = 1, grid: bool = True, oversample: int = OVERSAMPLE
    ) -> pygame.Surface:
        """`part` is in pixels of the whole map drawn at `scale`."""
        picture = pygame.Surface(part.size)
        for _ in self.painting(picture, part, scale, ui_scale, grid, oversample):
            pass
        return picture

    def painting(
        self,
        picture: pygame.Surface,
        part: pygame.Rect,
        scale: float,
        ui_scale: float,
        grid: bool = True,
        oversample: int = OVERSAMPLE,
    ) -> Iterator[None]:
        """The same, in steps."""
        area, zoom = FRect(*(value / scale for value in part)), scale * oversample
        image = pygame.Surface((part.width * oversample, part.height * oversample)) if oversample > 1 else picture
        image.fill(self.board.data.background)

        def placed(points: Sequence[Point], shift: float) -> list[Point]:
            left, top = area.left - shift, area.top
            return [((x - left) * zoom, (y - top) * zoom) for x, y in points]

        cells = [(cell, shift, placed(cell.outline, shift)) for cell, shift in self.cells.within(area)]
        for cell, _, outline in cells:
            if cell.color:
                pygame.draw.polygon(image, cell.color, outline)
        yield
        labels = []
        near = area.inflate(8 * ui_scale / scale, 8 * ui_scale / scale)
        for (art, stretch, long), shift in self._art.within(area):
            points = placed(long.filling(near.move(-shift, 0)) if long else stretch, shift)
            if art.kind == "label":
                labels.append((art, points[0]))
            elif art.kind == "area" and len(points) > 2:
                pygame.draw.polygon(image, art.color, points)
            elif len(points) > 1:
                shapes.stroke(image, art.color, points, art.size * zoom)
            yield
        if grid:
            lines = shapes.blank(image.size, GRID)
            faint = pygame.Color(theme.fade(GRID, 0.06 if self.board.regions else 0.34))
            for *_, outline in cells:
                pygame.draw.lines(lines, faint, True, outline, max(2, round(1.7 * ui_scale)))
            yield
            borders = [placed(piece, shift) for piece, shift in self._borders.within(near)]
            # A light line in a dark one shows on both land and sea.
            for color, width in ((theme.fade(GRID, 0.66), 5.4), ("#dcebf590", 1.7)):
                for border in borders:
                    shapes.stroke(lines, color, border, width * ui_scale)
                yield
            image.blit(lines, (0, 0))
        if oversample > 1:
            image = pygame.transform.smoothscale(image, part.size, picture)
        yield
        hex_size = min(self.board.data.hex_size) * scale
        for cell, shift, _ in cells:
            x, y = (cell.centre[0] + shift) * scale - part.left, cell.centre[1] * scale - part.top
            if cell.symbol:
                mark = sprites.symbol(cell.symbol, round(hex_size * 0.72))
                image.blit(mark, mark.get_rect(center=(x // 1, y // 1)))
            if grid:
                self.number(image, cell, (x, y), scale, ui_scale)
        for art, (x, y) in labels:
            if grid and art.size * scale >= 6 * ui_scale:
                name = lettering.render(art.text, round(art.size * scale), "SemiBold", art.color)
                image.blit(name, name.get_rect(center=(x // oversample, y // oversample)))

    def number(
        self, image: pygame.Surface, cell: Cell, centre: Point, scale: float, ui_scale: float, darkened: bool = False
    ) -> None:
        """Prints a hex's number, where there is room for it."""
        hex_size = min(self.board.data.hex_size) * scale
        if hex_size >= NUMBERED_HEX and not self.board.regions:
            ink = "#48525b" if self._light(cell) and not darkened else "#86a5ba"
            letters = lettering.render(cell.id, round(min(hex_size * 0.135, 12 * ui_scale)), "Regular", ink)
            image.blit(letters, letters.get_rect(center=(centre[0] // 1, (centre[1] - hex_size * _rise(cell)) // 1)))

    def _light(self, cell: Cell) -> bool:
        """Under its number. Asked of the overview, so that a number across two tiles has one colour."""
        x, y = cell.centre[0], cell.centre[1] - min(self.board.data.hex_size) * _rise(cell)
        pixel = pygame.Rect(x % self.board.data.size[0] * self.overview_scale, y * self.overview_scale, 1, 1)
        return self.overview.get_at(pixel.clamp(self.overview.get_rect()).topleft).grayscale().r > 120


@lru_cache(maxsize=1)
def ground_of(board: Board) -> Ground:
    return Ground(board)


def _rise(cell: Cell) -> float:
    """Of its number above its centre, in hexes. A double hex has a notch above its middle."""
    return 0.395 if len(cell.outline) <= 6 else 0.16


def _pieces(art: Art) -> list[Ring]:
    return stretches(art.points) if art.kind == "line" else [art.points]


def _outline(art: Art, points: Ring) -> Outline | None:
    return Outline(points) if art.kind == "area" and len(points) > 3 * STRETCH else None
