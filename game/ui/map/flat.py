"""The flat map: a camera over painted tiles, which repeat without a seam where the map wraps."""

import math
from collections.abc import Iterable, Iterator, Sequence

import pygame
from pygame import FRect, Rect

from game.board import Board, Point
from game.ui.kit import shapes, theme
from game.ui.map.coloring import Coloring
from game.ui.map.ground import ground_of
from game.ui.map.projection import LARGEST_HEX, Projection, Sighting
from game.ui.map.sheets import Sheets

SETTLE_MS = 140
"""While the wheel turns, the last picture is stretched; it is painted again after this pause."""
SLACK = 0.3
"""Lets a player pull any hex out from under the minimap or a form."""
BEYOND_THE_EDGE = 0.6
"""How much darker than the map's own background."""
COMFORTABLE_HEX = 50
"""A game opens with hexes at least this large, so that counters can be read."""
COMFORTABLE_REGION = 105
"""The same, across a middling region."""


class FlatMap(Projection):
    is_flat = True

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.ground = ground_of(board)
        self.size = board.data.size
        self.scale = 1.0
        self.centre: Point = (self.size[0] / 2, self.size[1] / 2)
        self.coloring = Coloring()
        """As last drawn."""
        self._sheets = Sheets(self.ground)
        self._centres = {name: cell.centre for name, cell in board.cells.items()}
        self._centres |= {name: region.centre for name, region in board.regions.items()}
        self._zoomed_at = -SETTLE_MS

    @property
    def hex_size(self) -> float:
        return min(self.board.data.hex_size) * self.scale

    @property
    def stance(self) -> tuple[float, ...]:
        return (*self._origin, self.scale, *self.area)

    @property
    def behind(self) -> bool:
        return self._sheets.behind

    def catch_up(self) -> bool:
        """While the wheel turns, nothing is painted: it would be thrown away."""
        if ready := self.behind and pygame.time.get_ticks() - self._zoomed_at >= SETTLE_MS:
            self._zoomed_at = -SETTLE_MS
            self._sheets.catch_up()
        return ready

    @property
    def shown(self) -> FRect:
        """The part of the map in view, in its own pixels."""
        return FRect(self.to_map(self.area.topleft), (self.area.width / self.scale, self.area.height / self.scale))

    @property
    def _origin(self) -> tuple[int, int]:
        x, y = self.centre
        return (self.area.centerx - round(x * self.scale), self.area.centery - round(y * self.scale))

    def to_map(self, point: Point) -> Point:
        left, top = self._origin
        return ((point[0] - left) / self.scale, (point[1] - top) / self.scale)

    # The camera

    def resize(self, area: Rect, ui_scale: float) -> None:
        if (area, ui_scale) != (self.area, self.ui_scale):
            growth = area.width / self.area.width
            super().resize(area, ui_scale)
            self._set_scale(self.scale * growth)

    def _fitting_scale(self) -> float:
        return min(self.area.width / self.size[0], self.area.height / self.size[1])

    def _set_scale(self, scale: float) -> None:
        largest = LARGEST_HEX * self.ui_scale / min(self.board.data.hex_size)
        scale = max(min(scale, largest), min(self._fitting_scale(), largest))
        # A whole number of pixels round the world, or the seam would show.
        self.scale = max(1, round(scale * self.size[0])) / self.size[0]
        self.move_to(self.centre)

    def move_to(self, centre: Point, slack: float = 0) -> None:
        """`slack` is the share of the view by which the map's edge may come in."""

        def kept(value: float, length: float, room: float) -> float:
            half = min(length / 2, room / 2 / self.scale) - room * slack / self.scale
            return max(half, min(value, length - half))

        x = centre[0] % self.size[0] if self.board.data.wraps else kept(centre[0], self.size[0], self.area.width)
        self.centre = (x, kept(centre[1], self.size[1], self.area.height))

    def pan(self, by: Point) -> None:
        self.move_to((self.centre[0] - by[0] / self.scale, self.centre[1] - by[1] / self.scale), slack=SLACK)

    def zoom(self, factor: float, at: Point) -> None:
        x, y = self.to_map(at)
        self._set_scale(self.scale * factor)
        self.move_to((x - (at[0] - self.area.centerx) / self.scale, y - (at[1] - self.area.centery) / self.scale))
        self._zoomed_at = pygame.time.get_ticks()

    def fit(self) -> None:
        self.centre = (self.size[0] / 2, self.size[1] / 2)
        self._set_scale(0)

    def frame(self, places: Sequence[str]) -> None:
        """The opening view: as much of the map as can be read, around these places."""
        self.forget()
        wanted = COMFORTABLE_REGION / self.hexes_across if self.board.regions else COMFORTABLE_HEX
        comfortable = wanted * self.ui_scale / min(self.board.data.hex_size)
        self._set_scale(max(comfortable, self.area.width / self.size[0] if self.board.data.wraps else 0))
        spread = shapes.bounds([self.centre_of(place) for place in places] or [(0, 0), self.size])
        room = (self.area.width / self.scale, self.area.height / self.scale)
        x, y = (
            length / 2 if length <= span + 1 else max(span / 2, min(middle, length - span / 2))
            for middle, length, span in zip(spread.center, self.size, room, strict=True)
        )
        self.move_to((x, y))

    def centre_on(self, place: str) -> None:
        self.move_to(self.centre_of(place))

    # Places

    def centre_of(self, place: str) -> Point:
        return self._centres[place]

    def _lefts(self, west: float, east: float) -> Iterator[int]:
        """The screen x of the map's west edge, for each copy of the map in which this span shows."""
        left, width = self._origin[0], round(self.size[0] * self.scale)
        if not self.board.data.wraps:
            yield left
            return
        margin = 2 * self.hex_size
        first = math.ceil((self.area.left - margin - left - east * self.scale) / width)
        last = math.floor((self.area.right + margin - left - west * self.scale) / width)
        yield from (left + copy * width for copy in range(first, last + 1))

    def _copies(self, points: Sequence[Point]) -> list[Sequence[Point]]:
        xs, top, scale = [x for x, _ in points], self._origin[1], self.scale
        return [[(left + x * scale, top + y * scale) for x, y in points] for left in self._lefts(min(xs), max(xs))]

    def points(self, place: str) -> list[Point]:
        x, y = self.centre_of(place)
        y = self._origin[1] + y * self.scale
        return [(left + x * self.scale, y) for left in self._lefts(x, x)]

    def sightings(self, places: Iterable[str], margin: float) -> list[Sighting]:
        near, scale, centres = self.area.inflate(2 * margin, 2 * margin), self.scale, self._centres
        top, west, east = self._origin[1], near.left, near.right
        north, south = (near.top - top) / scale, (near.bottom - top) / scale
        band = [(place, at[0] * scale, at[1]) for place in places if north <= (at := centres[place])[1] < south]
        return [
            (place, left + round(x), top + round(y * scale))
            for left in self._lefts(-margin / scale, self.size[0] + margin / scale)
            for place, x, y in band
            if west <= left + x < east
        ]

    def outlines(self, place: str) -> list[Sequence[Point]]:
        rings = (self.board.cells[place].outline,) if place in self.board.cells else self.board.regions[place].border
        return [copy for ring in rings for copy in self._copies(ring)]

    def legs(self, origin: str, destination: str) -> list[tuple[Point, Point]]:
        (x, y), (to_x, to_y) = self.centre_of(origin), self.centre_of(destination)
        if self.board.data.wraps:
            to_x += round((x - to_x) / self.size[0]) * self.size[0]
        return [(start, end) for start, end in self._copies(((x, y), (to_x, to_y)))]

    def cell_at(self, point: Point) -> str | None:
        x, y = self.to_map(point)
        x = x % self.size[0] if self.board.data.wraps else x
        near = self.ground.cells.within(FRect(x, y, 1, 1))
        return next((cell.id for cell, shift in near if shapes.contains(cell.outline, (x - shift, y))), None)

    # Drawing

    def forget(self) -> None:
        self._sheets.forget()
        self._zoomed_at = -SETTLE_MS

    def draw(self, surface: pygame.Surface, coloring: Coloring) -> None:
        self.coloring = coloring
        origins = [(left, self._origin[1]) for left in self._lefts(0, self.size[0])]
        covered = Rect(origins[0], (round(self.size[0] * self.scale) * len(origins), self.size[1] * self.scale))
        outer = surface.get_clip()
        surface.set_clip(self.area)
        try:
            if not covered.contains(self.area):
                surface.fill(theme.mix(self.board.data.background, theme.GROUND, BEYOND_THE_EDGE), self.area)
            self._sheets.draw(surface, origins, self.scale, self.ui_scale, coloring)
        finally:
            surface.set_clip(outer)
