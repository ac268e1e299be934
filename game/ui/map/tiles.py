"""The flat map in painted squares, each kept as it was last coloured in."""

import math
from functools import lru_cache

import pygame
from pygame import FRect, Rect

from game.board import Point, Region, Ring
from game.ui.kit import shapes, theme
from game.ui.kit.keeping import kept
from game.ui.map.coloring import Coloring, Wash, Washes
from game.ui.map.ground import Ground

_ByPlace = dict[str, tuple[Wash, ...]]


class Tile:
    def __init__(self, ground: Ground, plain: pygame.Surface, corner: Point, scale: float, ui_scale: float) -> None:
        """`corner` is in pixels of the whole map drawn at `scale`."""
        self.part = Rect(corner, plain.size)
        self._ground, self._scale, self._ui_scale = ground, scale, ui_scale
        self._area = FRect(*(value / scale for value in self.part))
        self._regions = list(ground.regions.within(self._area))
        self._places = {cell.id for cell, _ in ground.cells.within(self._area)}
        self._places.update(region.id for region, _ in self._regions)
        self._plain = self._tinted = self._shown = plain
        self._tints: _ByPlace = {}
        self._lighting: object = None
        self._coloring = Coloring()
        self._shade = ""
        """Still to be applied: a tile that is shaded all over keeps no picture of that."""

    def draw(self, surface: pygame.Surface, origin: Point, coloring: Coloring, stretch: float = 1) -> None:
        """`origin` is where the whole map's corner goes."""
        if coloring is not self._coloring:
            self._color(coloring)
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

    def _own(self, washes: Washes) -> _ByPlace:
        return {place: washes.by_place[place] for place in self._places & washes.by_place.keys()}

    def _color(self, coloring: Coloring) -> None:
        if coloring.overlays is not self._coloring.overlays and (tints := self._own(coloring.overlays)) != self._tints:
            self._tints, self._lighting = tints, None
            self._tinted = self._washed(self._plain.copy(), tints) if tints else self._plain
        self._coloring = coloring
        spared, lights = self._places & coloring.spared, self._own(coloring.lights)
        if self._lighting == (lighting := (coloring.shade, spared, lights)):
            return
        self._lighting = lighting
        if spared or lights:
            self._shown, self._shade = self._washed(self._shaded(coloring.shade, spared), lights), ""
        else:
            self._shown, self._shade = self._tinted, coloring.shade

    def _shaded(self, shade: str, spared: set[str]) -> pygame.Surface:
        if not shade:
            return self._tinted.copy()
        image = pygame.Surface(self.part.size)
        image.fill(shade)
        for region, shift in self._regions:
            if region.id in spared:
                pygame.draw.polygon(image, theme.WHITE, self._filling(region, shift))
        for cell in sorted(spared & self._ground.board.cells.keys()):
            self._stamp_on(image, cell, theme.WHITE, "")
        image.blit(self._tinted, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return image

    def _washed(self, image: pygame.Surface, washes: _ByPlace) -> pygame.Surface:
        regions = [(region, shift, washes[region.id]) for region, shift in self._regions if region.id in washes]
        if regions:
            glaze, glazed = pygame.Surface(image.size, pygame.SRCALPHA), []
            for region, shift, here in regions:
                if fill := _blend(tuple(wash.fill for wash in here if wash.fill)):
                    glazed.append(pygame.draw.polygon(glaze, fill, self._filling(region, shift)))
            if glazed:
                image.blit(glaze, extent := glazed[0].unionall(glazed), extent)
        for cell in sorted(washes.keys() & self._ground.board.cells.keys()):
            for wash in washes[cell]:
                self._stamp_on(image, cell, wash.fill, wash.outline)
        for region, shift, here in regions:
            if color := next((wash.outline for wash in reversed(here) if wash.outline), ""):
                for outline in self._ground.outlines_of(region):
                    for line in outline.lines_in(self._near(shift)):
                        points = self._placed(line, shift)
                        pygame.draw.lines(image, color, False, points, round(2 * self._ui_scale))
                        pygame.draw.aalines(image, color, False, points)
        return image

    def _near(self, shift: float) -> FRect:
        margin = 6 * self._ui_scale / self._scale
        return self._area.move(-shift, 0).inflate(margin, margin)

    def _placed(self, points: Ring | list[Point], shift: float) -> list[Point]:
        scale, left, top = self._scale, self._area.left - shift, self._area.top
        return [((x - left) * scale, (y - top) * scale) for x, y in points]

    def _filling(self, region: Region, shift: float) -> list[Point]:
        """One closed line through all its rings: the joins cancel out, and holes stay empty."""
        rings = [outline.filling(self._near(shift)) for outline in self._ground.outlines_of(region)]
        return self._placed([point for ring in rings for point in (*ring, rings[0][0])], shift)

    def _stamp_on(self, image: pygame.Surface, cell: str, fill: str, outline: str) -> None:
        scale, (x, y) = self._scale, self._ground.board.cells[cell].centre
        stamp = _stamp(self._ground.shape_of(cell), scale, fill, outline, self._ui_scale)
        top = round(y * scale - stamp.height / 2) - self.part.top
        for shift in self._ground.cells.shifts:
            image.blit(stamp, (round((x + shift) * scale - stamp.width / 2) - self.part.left, top))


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


@lru_cache(maxsize=128)
def _blend(fills: tuple[str, ...]) -> tuple[int, ...]:
    """One colour that looks like these laid one over another; empty for none."""
    pixel = shapes.blank((1, 1))
    for fill in fills:
        layer = shapes.blank((1, 1))
        layer.fill(fill)
        pixel.blit(layer, (0, 0))
    return tuple(pixel.get_at((0, 0))) if fills else ()


@kept(megabytes=4)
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
    if outline and ui_scale:
        width = min(2 * ui_scale, size[1] / 22)
        inset = 1 - 1.4 * width / size[1]
        points = [(size[0] + x * scale * 2 * inset, size[1] + y * scale * 2 * inset) for x, y in shape]
        shapes.stroke(large, outline, points, 2 * width, closed=True)
    return pygame.transform.smoothscale(large, size)
