"""A planet's map as a globe that can be spun, zoomed and played on."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Self

import pygame

from game.board import Art, Board, Point
from game.ui.kit import lettering, shapes, sprites, theme
from game.ui.map import sphere
from game.ui.map.coloring import Coloring
from game.ui.map.flat import SETTLE_MS
from game.ui.map.projection import GRID, LARGEST_HEX, Projection, Sighting
from game.ui.map.sphere import Vector, Viewpoint

SPACE = "#0a0e15"
FITTING_ZOOM = 0.47
"""The radius as a share of the view's shorter side."""
RIM = 0.16
"""Places that face the eye less than this are too foreshortened to carry counters."""
BANDS = 5
"""A globe at rest is painted smooth in so many strips, which keeps both the pause and the memory small."""


def is_planet(board: Board) -> bool:
    return all(cell.globe_centre and cell.globe_outline for cell in board.data.cells)


class _Artwork(NamedTuple):
    art: Art
    points: list[Vector]
    extent: pygame.FRect
    """In degrees."""
    reach: float
    """How far any point lies from the first, so that what is wholly behind the globe can be skipped."""

    @classmethod
    def of(cls, art: Art) -> Self:
        points = sphere.bent(art.globe_points, art.kind == "area")
        return cls(art, points, shapes.bounds(art.globe_points), max(math.dist(points[0], each) for each in points))


class Globe(Projection):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        cells = board.data.cells
        self.over: Point = (0, 20)
        self._zoom = FITTING_ZOOM
        self._spots = {cell.id: cell.globe_centre or (0, 0) for cell in cells}
        for region in board.regions.values():
            middle = min(region.cells, key=lambda cell: math.dist(board.cells[cell].centre, region.centre))
            self._spots[region.id] = self._spots[middle]
        self._centres = {place: sphere.vector(spot) for place, spot in self._spots.items()}
        self._rings = {cell.id: sphere.bent(cell.globe_outline, closed=True) for cell in cells}
        self._art = [_Artwork.of(art) for art in board.data.art if art.globe_points]
        self._picture: pygame.Surface | None = None
        self._pictured: object = None
        self._turned_at = -SETTLE_MS
        self._rough_bands = 0
        self._reaches = {
            cell: max(math.dist(self._centres[cell], each) for each in ring) for cell, ring in self._rings.items()
        }

    @property
    def _radius(self) -> float:
        return self._zoom * min(self.area.size)

    @property
    def _eye(self) -> Viewpoint:
        return _viewpoint(self.over, self.area.center, self._radius)

    @property
    def hex_size(self) -> float:
        return self._radius * math.sqrt(4 * math.pi / len(self._rings))

    @property
    def stance(self) -> tuple[float, ...]:
        return (*self.over, self._zoom, *self.area)

    @property
    def moving(self) -> bool:
        return self._rough_bands > 0

    def pan(self, by: Point) -> None:
        east, north = (math.degrees(length / self._radius) for length in by)
        self.over = ((self.over[0] - east + 180) % 360 - 180, max(-90, min(90, self.over[1] + north)))
        self._turned_at = pygame.time.get_ticks()

    def zoom(self, factor: float, at: Point) -> None:
        held = self._eye.ray(at)
        self._zoom = max(FITTING_ZOOM * 0.8, self._zoom * min(factor, LARGEST_HEX * self.ui_scale / self.hex_size))
        x, y = self._eye.project([held])[0][:2] if held else at
        self.pan((at[0] - x, at[1] - y))

    def fit(self) -> None:
        self._zoom = FITTING_ZOOM

    def centre_on(self, place: str) -> None:
        self.over = self._spots[place]

    def in_view(self, place: str) -> bool:
        return self._eye.facing(self._centres[place]) > 0.45 and super().in_view(place)

    def points(self, place: str) -> list[Point]:
        return [(x, y) for x, y, facing in self._eye.project([self._centres[place]]) if facing > RIM]

    def sightings(self, places: Iterable[str], margin: float) -> list[Sighting]:
        near, places = self.area.inflate(2 * margin, 2 * margin), list(places)
        spots = zip(places, self._eye.project([self._centres[place] for place in places]), strict=True)
        return [(place, round(x), round(y)) for place, (x, y, z) in spots if z > RIM and near.collidepoint(x, y)]

    def _cells_of(self, place: str) -> Sequence[str]:
        return self.board.regions[place].cells if place in self.board.regions else (place,)

    def outlines(self, place: str) -> list[Sequence[Point]]:
        return [outline for cell in self._cells_of(place) if len(outline := self._eye.area(self._rings[cell])) > 2]

    def legs(self, origin: str, destination: str) -> list[tuple[Point, Point]]:
        start, end = self._centres[origin], self._centres[destination]
        parts = max(1, round(math.dist(start, end) * 8))
        arc = []
        for part in range(parts + 1):
            x, y, z = (a + (b - a) * part / parts for a, b in zip(start, end, strict=True))
            length = math.hypot(x, y, z) or 1
            arc.append((x / length, y / length, z / length))
        return [leg for run in self._eye.runs(arc) for leg in pairwise(run)]

    def cell_at(self, point: Point) -> str | None:
        if not (ray := self._eye.ray(point)):
            return None
        nearest = sorted(self._rings, key=lambda cell: math.dist(self._centres[cell], ray))[:30]
        return next(
            (cell for cell in nearest if any(shapes.contains(ring, point) for ring in self.outlines(cell))), None
        )

    def forget(self) -> None:
        self._picture = self._pictured = None

    def draw(self, surface: pygame.Surface, coloring: Coloring) -> None:
        turning = pygame.time.get_ticks() - self._turned_at < SETTLE_MS
        if self._picture is None or self._picture.size != self.area.size:
            self._picture, self._pictured = pygame.Surface(self.area.size), None
        bands: Iterable[int] = ()
        if self._pictured != (self.stance, coloring):
            self._pictured, self._rough_bands = (self.stance, coloring), BANDS * turning
            if turning:
                self._paint(self._picture, self._picture.get_rect(), coloring, 1)
            else:
                bands = range(BANDS)
        elif self._rough_bands and not turning:
            bands, self._rough_bands = [BANDS - self._rough_bands], self._rough_bands - 1
        height = math.ceil(self.area.height / BANDS)
        for band in bands:
            if part := pygame.Rect(0, band * height, self.area.width, height).clip(self._picture.get_rect()):
                self._paint(self._picture.subsurface(part), part, coloring, 2)
        surface.blit(self._picture, self.area)

    def _paint(self, target: pygame.Surface, part: pygame.Rect, coloring: Coloring, oversample: int) -> None:
        """`target` shows this part of the view."""
        image = pygame.Surface([side * oversample for side in part.size]) if oversample > 1 else target
        centre = (self.area.width // 2 - part.left, self.area.height // 2 - part.top)
        eye = Viewpoint(self.over, (centre[0] * oversample, centre[1] * oversample), self._radius * oversample)
        image.fill(SPACE)
        for reach, glow in ((1.022, 0.1), (1.014, 0.2), (1.007, 0.38)):
            pygame.draw.circle(image, theme.mix(SPACE, theme.ACCENT, glow), eye.centre, eye.radius * reach)
        pygame.draw.circle(image, self.board.data.background, eye.centre, eye.radius)
        whole = image.get_rect()
        near_side = [
            cell
            for (cell, reach), (x, y, facing) in zip(
                self._reaches.items(), eye.project([self._centres[cell] for cell in self._reaches]), strict=True
            )
            if facing > -reach
            and whole.inflate(2 * reach * eye.radius + 4, 2 * reach * eye.radius + 4).collidepoint(x, y)
        ]
        outlines = {cell: outline for cell in near_side if len(outline := eye.area(self._rings[cell])) > 2}
        for cell, outline in outlines.items():
            if color := self.board.cells[cell].color:
                pygame.draw.polygon(image, color, outline)
        per_map_pixel = self.hex_size * oversample / min(self.board.data.hex_size)
        for artwork in self._art:
            if eye.facing(artwork.points[0]) > -artwork.reach:
                self._paint_art(image, eye, artwork, per_map_pixel)
        disc = pygame.Rect(0, 0, eye.radius * 2, eye.radius * 2).move_to(center=eye.centre).clip(whole)
        if disc:
            self._glaze(image, disc, outlines, coloring, oversample)
        if oversample > 1:
            pygame.transform.smoothscale(image, part.size, target)
        self._letter(target, Viewpoint(self.over, centre, self._radius), near_side, per_map_pixel / oversample)

    def _glaze(
        self,
        image: pygame.Surface,
        disc: pygame.Rect,
        outlines: dict[str, list[Point]],
        coloring: Coloring,
        oversample: int,
    ) -> None:
        """The colouring and the grid."""
        glaze = pygame.Surface(disc.bottomright, pygame.SRCALPHA)
        fills = {cell: wash.fill for wash in coloring.overlays.all if wash.fill for cell in self._cells_of(wash.place)}
        if coloring.shade:
            spared = {cell for place in coloring.spared if self.on_map(place) for cell in self._cells_of(place)}
            dark = theme.fade(SPACE, 1 - pygame.Color(coloring.shade).g / 255)
            fills |= {cell: dark for cell in outlines if cell not in spared}
        fills |= {cell: wash.fill for wash in coloring.lights.all for cell in self._cells_of(wash.place)}
        for cell, outline in outlines.items():
            if cell in fills:
                pygame.draw.polygon(glaze, fills[cell], outline)
        grid, width = pygame.Color(theme.fade(GRID, 0.34)), round(1.6 * self.ui_scale * oversample)
        for outline in outlines.values():
            pygame.draw.lines(glaze, grid, True, outline, oversample)
        for wash in (*coloring.overlays.all, *coloring.lights.all):
            if wash.outline and wash.place in outlines:
                pygame.draw.lines(glaze, wash.outline, True, outlines[wash.place], width)
        image.blit(glaze, disc, disc)

    def _paint_art(self, image: pygame.Surface, eye: Viewpoint, artwork: _Artwork, scale: float) -> None:
        art, points, extent, _ = artwork
        if art.kind == "line":
            for run in eye.runs(points):
                pygame.draw.lines(image, art.color, False, run, max(1, round(art.size * scale)))
        elif art.kind == "area":
            longitude, latitude = self.over[0] + 180, max(-89.9, min(89.9, -self.over[1]))
            backs = [(longitude + turn, latitude) for turn in (0, -360)]
            behind = any(extent.collidepoint(back) and shapes.contains(art.globe_points, back) for back in backs)
            if len(outline := eye.area(points, behind)) > 2:
                pygame.draw.polygon(image, art.color, outline)

    def _letter(self, image: pygame.Surface, eye: Viewpoint, cells: Sequence[str], scale: float) -> None:
        """Terrain marks and names stand upright, and shrink toward the rim."""
        for cell in cells:
            if name := self.board.cells[cell].symbol:
                ((x, y, facing),) = eye.project([self._centres[cell]])
                if facing > RIM:
                    mark = sprites.symbol(name, 4 * round(self.hex_size * 0.72 * math.sqrt(facing) / 4))
                    image.blit(mark, mark.get_rect(center=(x // 1, y // 1)))
        for art, points, *_ in self._art:
            if art.kind == "label" and eye.facing(points[0]) > 0.4:
                x, y, _ = eye.project(points[:1])[0]
                label = lettering.render(art.text, round(art.size * scale), "SemiBold", art.color)
                image.blit(label, label.get_rect(center=(x // 1, y // 1)))


_viewpoint = lru_cache(maxsize=1)(Viewpoint)
