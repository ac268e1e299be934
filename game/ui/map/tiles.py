"""The flat map in painted squares, each kept as it was last coloured in."""

import math
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

import pygame
from pygame import FRect, Rect

from game.board import Point, Ring
from game.ui.kit import shapes, theme
from game.ui.kit.keeping import kept
from game.ui.map.coloring import Coloring, Wash, Washes
from game.ui.map.ground import Ground
from game.ui.map.stencils import Glaze, Stencils

_ByPlace = dict[str, tuple[Wash, ...]]
_Imprint = tuple[int, int, int]
"""A cell's shape, by its number, and where the corner of its stamp goes."""
_IN_PLACE = (0,)
OPAQUE = 160
"""Above this alpha, a fill hides the map."""


class Tile:
    def __init__(self, ground: Ground, plain: pygame.Surface, corner: Point, scale: float, ui_scale: float) -> None:
        """`corner` is in pixels of the whole map drawn at `scale`."""
        self.part = Rect(corner, plain.size)
        self._ground, self._scale, self._ui_scale = ground, scale, ui_scale
        area = FRect(*(value / scale for value in self.part))
        self._regions = Stencils(ground, self.part, scale, ui_scale)
        self._cells: dict[str, tuple[float, ...]] = {}
        """How far east of its own place each shows."""
        for cell, shift in ground.cells.within(area):
            self._cells[cell.id] = self._cells.get(cell.id, ()) + ((shift,) if shift else _IN_PLACE)
        self._imprints: dict[str, list[_Imprint]] = {}
        self._places = self._cells.keys() | self._regions.names
        self._plain = self._tinted = self._shown = plain
        self._tints: _ByPlace = {}
        self._lighting: object = None
        self._coloring = Coloring()
        self._shade = ""
        """Still to be applied: a tile that is shaded all over keeps no picture of that."""

    def prepare(self) -> None:
        """Works out beforehand what lighting it up will need."""
        self._regions.prepare()
        for cell in () if self._regions.names else self._cells:
            self._imprints_of(cell)

    def draw(self, surface: pygame.Surface, origin: Point, coloring: Coloring, stretch: float = 1) -> None:
        """`origin` is where the whole map's corner goes."""
        if coloring is not self._coloring:
            self.color(coloring)
        if stretch == 1:
            area = surface.blit(self._shown, self.part.move(origin))
        else:
            area = _blit_stretched(surface, self._shown, pygame.Vector2(self.part.topleft) * stretch + origin, stretch)
        if self._shade and area:
            surface.fill(self._shade, area, pygame.BLEND_RGB_MULT)

    def put_away(self) -> None:
        """Out of view, it lets go of all but its plain picture."""
        self._tinted = self._shown = self._plain
        self._tints, self._lighting, self._coloring, self._shade = {}, None, Coloring(), ""

    def retire(self) -> None:
        """Keeps only the picture last shown, so it can never be coloured in again."""
        self._plain = self._tinted = self._shown
        self._regions.forget()

    def _own(self, washes: Washes) -> _ByPlace:
        return {place: washes.by_place[place] for place in self._places & washes.by_place.keys()}

    def color(self, coloring: Coloring) -> None:
        if coloring.overlays is not self._coloring.overlays and (tints := self._own(coloring.overlays)) != self._tints:
            self._tints, self._lighting = tints, None
            self._tinted = self._washed(self._plain.copy(), tints) if tints else self._plain
            self._renumber(tints)
        self._coloring = coloring
        spared, lights = self._places & coloring.spared, self._own(coloring.lights)
        if self._lighting == (lighting := (coloring.shade, spared, lights)):
            return
        self._lighting, self._shade = lighting, ""
        if not (spared or lights):
            self._shown, self._shade = self._tinted, coloring.shade
        elif not lights and self._inland and self._cells.keys() <= spared:
            self._shown = self._tinted
        elif coloring.shade and not spared.isdisjoint(self._cells):
            self._shown = self._washed(self._shaded(coloring.shade, spared), lights)
        else:
            self._shown = self._washed(self._tinted.copy(), lights, coloring.shade, spared)

    def _renumber(self, tints: _ByPlace) -> None:
        """A dark fill that hides the map would hide the hex's number too."""
        for name in tints.keys() & self._cells.keys():
            if any(_blacks_out(wash.fill) for wash in tints[name]):
                cell, scale = self._ground.board.cells[name], self._scale
                for shift in self._cells[name]:
                    centre = ((cell.centre[0] + shift) * scale - self.part.left, cell.centre[1] * scale - self.part.top)
                    self._ground.number(self._tinted, cell, centre, scale, self._ui_scale, darkened=True)

    @cached_property
    def _inland(self) -> bool:
        """Whether cells cover all of it."""
        cells = [self._ground.board.cells[name] for name in self._cells]
        return bool(cells) and all(len(cell.neighbors) - len(cell.far_neighbors) >= 6 for cell in cells)

    def _shaded(self, shade: str, spared: set[str]) -> pygame.Surface:
        image, cells, regions = pygame.Surface(self.part.size), spared & self._cells.keys(), spared - self._cells.keys()
        image.fill(theme.WHITE)
        if not regions and 2 * len(cells) > len(self._cells) and self._inland:
            self._stamp(image, ((cell, shade, "") for cell in self._cells if cell not in cells))
        else:
            self._regions.glaze(image, dict.fromkeys(regions, Glaze()), Glaze.shading(shade))
            self._stamp(image, ((cell, theme.WHITE, "") for cell in self._cells if cell in cells))
        image.blit(self._tinted, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return image

    def _washed(
        self, image: pygame.Surface, washes: Mapping[str, tuple[Wash, ...]], shade: str = "", spared: Iterable[str] = ()
    ) -> pygame.Surface:
        """`shade` first falls on all but the `spared` regions."""
        regions = {name: washes[name] for name in self._regions.names if name in washes}
        elsewhere = Glaze.shading(shade) if shade else Glaze()
        glazes = dict.fromkeys(spared, Glaze())
        for name, here in regions.items():
            glazes[name] = glazes.get(name, elsewhere).under(tuple(wash.fill for wash in here if wash.fill))
        self._regions.glaze(image, glazes, elsewhere)
        cells = sorted(washes.keys() & self._cells.keys())
        self._stamp(image, (wash for cell in cells for wash in washes[cell]))
        for name, here in regions.items():
            if self._ui_scale and (color := next((wash.outline for wash in reversed(here) if wash.outline), "")):
                self._regions.outline(image, name, color)
        return image

    def _imprints_of(self, cell: str) -> list[_Imprint]:
        scale, (x, y), shape = self._scale, self._ground.board.cells[cell].centre, self._ground.shape_of(cell)
        width, height = self._ground.stamp_size(shape, scale)
        top = round(y * scale - height / 2) - self.part.top
        self._imprints[cell] = imprints = [
            (shape, round((x + shift) * scale - width / 2) - self.part.left, top) for shift in self._cells[cell]
        ]
        return imprints

    def _stamp(self, image: pygame.Surface, washes: Iterable[tuple[str, str, str]]) -> None:
        stamps: dict[tuple[int, str, str], pygame.Surface] = {}
        blits = []
        for cell, fill, outline in washes:
            for shape, x, y in self._imprints.get(cell) or self._imprints_of(cell):
                if (stamp := stamps.get((shape, fill, outline))) is None:
                    ring, size = self._ground.shapes[shape], self._ground.stamp_size(shape, self._scale)
                    stamp = stamps[shape, fill, outline] = _stamp(
                        ring, size, self._scale, fill, outline, self._ui_scale
                    )
                blits.append((stamp, (x, y)))
        image.fblits(blits)


@cache
def _blacks_out(fill: str) -> bool:
    return bool(fill) and pygame.Color(fill).a > OPAQUE and pygame.Color(fill).grayscale().r < 120


def _blit_stretched(surface: pygame.Surface, image: pygame.Surface, at: pygame.Vector2, stretch: float) -> Rect:
    """Only as much as shows is scaled, however far it is enlarged."""
    clip = surface.get_clip()
    shown = Rect((clip.topleft - at) / stretch, pygame.Vector2(clip.size) / stretch).inflate(4, 4)
    if not (source := shown.clip(image.get_rect())):
        return source
    left, top = map(math.floor, at + pygame.Vector2(source.topleft) * stretch + (1e-6, 1e-6))
    right, bottom = map(math.floor, at + pygame.Vector2(source.bottomright) * stretch + (1e-6, 1e-6))
    target = Rect(left, top, right - left, bottom - top)
    if target and clip.contains(target) and image.get_masks() == surface.get_masks():
        pygame.transform.scale(image.subsurface(source), target.size, surface.subsurface(target))
        return target
    return surface.blit(pygame.transform.scale(image.subsurface(source), target.size), target)


@kept(megabytes=4)
def _stamp(
    shape: Ring, size: tuple[int, int], scale: float, fill: str, outline: str, ui_scale: float
) -> pygame.Surface:
    """A cell's shape in a colour, with the cell's centre in the middle."""
    large = shapes.blank([side * 2 for side in size], fill or outline or theme.GROUND)
    if fill:
        points = [(size[0] + x * scale * 2, size[1] + y * scale * 2) for x, y in shape]
        pygame.draw.polygon(large, fill, points)
        # Stamps land on whole pixels. Under a fill that hides the map, a gap between two would glare.
        if pygame.Color(fill).a > OPAQUE:
            pygame.draw.lines(large, fill, True, points, 3)
    if outline and ui_scale:
        width = min(2 * ui_scale, size[1] / 22)
        inset = 1 - 1.4 * width / size[1]
        points = [(size[0] + x * scale * 2 * inset, size[1] + y * scale * 2 * inset) for x, y in shape]
        shapes.stroke(large, outline, points, 2 * width, closed=True)
    return pygame.transform.smoothscale(large, size)
