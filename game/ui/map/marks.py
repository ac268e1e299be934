"""What is drawn between the ground and the counters: overlays, region names and routes."""

import math
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import pairwise

import pygame
from pygame import Rect

from game.board import Board, Cell
from game.engine import Mark
from game.ui.kit import lettering, shapes, sprites, theme
from game.ui.kit.keeping import kept
from game.ui.map.projection import Projection, Sighting
from game.ui.map.stacks import Pile, Stacks, Sticker, centred, reach

_Name = tuple[pygame.Surface, list[tuple[Rect, Rect]]]
"""Its picture, and where it may go: each area with the part of it that must be free."""


class Marks:
    """Lines, then each place's badges and symbols, clear of its counters. Laid out once for each size."""

    def __init__(self, marks: Iterable[Mark], projection: Projection) -> None:
        self._projection = projection
        board = projection.board
        self._far_lines: list[Mark] = []
        self._steps: dict[str, list[Mark]] = {}
        self._in_cells: dict[str, list[Mark]] = {}
        self._in_regions: dict[str, list[Mark]] = {name: [] for name in board.regions}
        for mark in marks:
            cell = board.cells.get(mark.at)
            if mark.line_to and cell and projection.is_flat and _touch(board, cell, mark.line_to):
                self._steps.setdefault(mark.at, []).append(mark)
            elif mark.line_to:
                self._far_lines.append(mark)
            if mark.badge or mark.symbol:
                (self._in_cells if cell else self._in_regions).setdefault(mark.at, []).append(mark)
        self._lines_for = 0.0
        """Lines must meet, so they alone follow a zoom at once."""
        self._lines: dict[str, list[Sticker]] = {}
        self._rows: dict[str, list[Sticker]] = {}
        self._names: dict[str, _Name] = {}

    def resized(self) -> "Marks":
        """The same marks, not yet laid out."""
        marks = copy(self)
        marks._rows, marks._names = {}, {}
        return marks

    def laying_out(self, stacks: Stacks) -> Iterator[None]:
        """What is in view, a place at a time."""
        for place, _, _ in self._cells_in_view():
            self._lay_cell(place, stacks)
            yield
        for place, _, _ in self._regions_in_view():
            self._lay_region(place, stacks)
            yield

    def _cells_in_view(self) -> list[Sighting]:
        projection = self._projection
        return projection.sightings(self._in_cells, max(projection.hex_size, 40 * projection.ui_scale))

    def _regions_in_view(self) -> list[Sighting]:
        return self._projection.sightings(self._in_regions, reach(self._projection))

    def draw(self, surface: pygame.Surface, stacks: Stacks, piles: Sequence[Pile]) -> None:
        projection = self._projection
        if self._lines_for != projection.hex_size:
            self._lines_for, self._lines = projection.hex_size, {}
        for mark in self._far_lines:
            for start, end in projection.legs(mark.at, mark.line_to):
                shapes.line(surface, _line_color(mark), start, end, self._line_width)
        shown = []
        for place, x, y in projection.sightings(self._steps, 2 * projection.hex_size):
            shown += [(image, (x + dx, y + dy)) for image, dx, dy in self._lines.get(place) or self._lay_lines(place)]
        for place, x, y in self._cells_in_view():
            row = self._rows.get(place) or self._lay_cell(place, stacks)
            shown += [(image, (x + dx, y + dy)) for image, dx, dy in row]
        # A name is left out where it would run into something; those over counters have the first claim.
        taken = [pile.area for pile in piles]
        for place, x, y in sorted(self._regions_in_view(), key=lambda each: each[0] not in stacks):
            name, positions = self._names.get(place) or self._lay_region(place, stacks)
            for area, needed in positions:
                if needed.move(x, y).collidelist(taken) < 0:
                    taken.append(area.move(x, y))
                    shown.append((name, (x + area.left, y + area.top)))
                    break
            shown += [(image, (x + dx, y + dy)) for image, dx, dy in self._rows[place]]
        surface.fblits(shown)

    @property
    def _line_width(self) -> int:
        return max(2, round(self._projection.hex_size / 11))

    def _lay_lines(self, place: str) -> list[Sticker]:
        board, lines = self._projection.board, []
        scale, (x, y) = self._projection.hex_size / min(board.data.hex_size), board.cells[place].centre
        for mark in self._steps[place]:
            to_x, to_y = board.cells[mark.line_to].centre
            dx, dy = round(to_x * scale) - round(x * scale), round(to_y * scale) - round(y * scale)
            image = _line(dx, dy, self._line_width, _line_color(mark))
            lines.append((image, min(0, dx) - self._line_width, min(0, dy) - self._line_width))
        return self._lines.setdefault(place, lines)

    def _lay_cell(self, place: str, stacks: Stacks) -> list[Sticker]:
        (hex_size, unit), marks, counters = stacks.sizes, self._in_cells[place], stacks.extent(place)
        height = round(max(11, min(hex_size * 0.28, 22 * unit)))
        images = _images(marks, height, round(hex_size * (0.34 if counters else 0.62 if len(marks) == 1 else 0.45)))
        if not counters:
            row = _row(images, 0)
        elif counters.width > hex_size * 0.8 or len(images) > 1 or images[0].width > height * 1.3:
            row = _row(images, counters.bottom + height * 0.62)
        else:
            row = [centred(images[0], counters.left - 2 - images[0].width / 2, 0)]
        return self._rows.setdefault(place, row)

    def _lay_region(self, place: str, stacks: Stacks) -> _Name:
        """The marks go below the counters. The name goes above them, or failing that under the marks."""
        (hex_size, unit), marks, counters = stacks.sizes, self._in_regions[place], stacks.extent(place) or Rect()
        size = round(max(9 * unit, min(13 * unit, 6 * unit + hex_size * 0.18)))
        name = lettering.outlined(self._projection.board.regions[place].name, size, "SemiBold", theme.WHITE, "#1a2430")
        lift = size * 0.4 if counters else 0 if marks else -name.height / 2
        area = name.get_rect(midbottom=(0, math.floor(counters.top - lift)))
        self._rows[place] = _row(_images(marks, round(size * 1.3), round(size * 1.8)), counters.bottom + size * 0.85)
        below = [area.move_to(top=counters.bottom + size * (1.6 if marks else 0.4))] if counters else []
        return self._names.setdefault(place, (name, [(each, each.inflate(2, -size * 0.5)) for each in (area, *below)]))


def _touch(board: Board, cell: Cell, other: str) -> bool:
    """On the sheet itself, and not across a seam."""
    return other in board.cells and math.dist(cell.centre, board.cells[other].centre) < 1.5 * min(board.data.hex_size)


def _line_color(mark: Mark) -> str:
    return (mark.color or theme.TEXT)[:7]


@kept(megabytes=1.5)
def _line(dx: int, dy: int, width: int, color: str) -> pygame.Surface:
    """With a margin as wide as itself."""
    large = shapes.blank((2 * (abs(dx) + 2 * width), 2 * (abs(dy) + 2 * width)), color)
    x, y = 2 * (width - min(0, dx)), 2 * (width - min(0, dy))
    shapes.stroke(large, color, ((x, y), (x + 2 * dx, y + 2 * dy)), 2 * width)
    return pygame.transform.smoothscale_by(large, 0.5)


def _images(marks: Iterable[Mark], badge_height: int, symbol_width: int) -> list[pygame.Surface]:
    images = []
    for mark in marks:
        if mark.badge:
            images.append(sprites.bubble(mark.badge, badge_height, mark.color or theme.PANEL, mark.symbol))
        else:
            images.append(sprites.symbol(mark.symbol, symbol_width, mark.color or theme.WHITE))
    return images


def _row(images: Sequence[pygame.Surface], y: float) -> list[Sticker]:
    x, row = -sum(image.width + 1 for image in images) / 2, []
    for image in images:
        row.append(centred(image, x + image.width / 2, y))
        x += image.width + 1
    return row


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
