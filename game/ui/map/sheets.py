"""The flat map's tiles. They are painted between frames, and until then a stretched picture stands in."""

import math
from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect

from game.ui.map.coloring import Coloring
from game.ui.map.ground import Ground
from game.ui.map.tiles import Tile

TILE = 224
AHEAD = 6
"""While the map moves, so many tiles are painted before they come into view."""
SPARE_TILES = 0.2
"""How many are kept out of view, as a share of those in it."""

Key = tuple[int, int]
Origin = tuple[int, int]
"""Where on the screen the map's corner is. A map that wraps may have several."""


class Sheet:
    """The map at one scale."""

    def __init__(self, ground: Ground, scale: float, ui_scale: float) -> None:
        self.scale, self.ui_scale = scale, ui_scale
        self.tiles: dict[Key, Tile] = {}
        self._ground = ground
        self._whole = Rect(0, 0, *(round(length * scale) for length in ground.board.data.size))

    def under(self, area: Rect, origins: Sequence[Origin], stretch: float = 1) -> list[tuple[Key, Origin]]:
        def between(start: int, end: int, length: int) -> range:
            return range(int(max(0, start / stretch) // TILE), math.ceil(min(end / stretch, length) / TILE))

        return [
            ((column, row), (left, top))
            for left, top in origins
            for row in between(area.top - top, area.bottom - top, self._whole.height)
            for column in between(area.left - left, area.right - left, self._whole.width)
        ]

    @staticmethod
    def area_of(key: Key, origin: Origin, stretch: float = 1) -> Rect:
        side = TILE * stretch
        return Rect(origin[0] + key[0] * side, origin[1] + key[1] * side, side, side).inflate(2, 2)

    def missing(self, area: Rect, origins: Sequence[Origin]) -> list[Key]:
        """From the middle outward."""

        def distance(found: tuple[Key, Origin]) -> float:
            (column, row), (left, top) = found
            return math.dist(area.center, (left + (column + 0.5) * TILE, top + (row + 0.5) * TILE))

        absent = (each for each in self.under(area, origins) if each[0] not in self.tiles)
        return list(dict.fromkeys(key for key, _ in sorted(absent, key=distance)))

    def painting(self, key: Key, coloring: Coloring) -> Iterator[None]:
        """In steps of a millisecond or so. The last puts the tile in place."""
        part = Rect(key[0] * TILE, key[1] * TILE, TILE, TILE).clip(self._whole)
        plain = pygame.Surface(part.size)
        yield from self._ground.painting(plain, part, self.scale, self.ui_scale)
        tile = Tile(self._ground, plain, part.topleft, self.scale, self.ui_scale)
        yield
        tile.prepare()
        yield
        tile.color(coloring)
        self.tiles[key] = tile


class Sheets:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._sheet: Sheet | None = None
        self._earlier: Sheet | None = None
        """What was in view before a zoom."""
        self._overview: Tile | None = None
        self._last: tuple[Origin, Coloring] | None = None
        self._shown: set[Key] = set()
        self._wanted: list[Key] = []
        self._painting: Iterator[None] | None = None

    def forget(self) -> None:
        """The next frame is painted whole, and nothing tells where the map had been looked at."""
        self._sheet = self._earlier = self._last = self._painting = None
        self._wanted = []

    @property
    def behind(self) -> bool:
        return bool(self._wanted or self._painting)

    def catch_up(self) -> None:
        """One step of painting what the last frame lacked, or the next may need."""
        if not self._painting and self._sheet and self._last:
            if (key := self._wanted.pop(0)) in self._sheet.tiles:
                return
            self._painting = self._sheet.painting(key, self._last[1])
        if self._painting and next(self._painting, self) is self:
            self._painting = None

    def draw(
        self, surface: pygame.Surface, origins: Sequence[Origin], scale: float, ui_scale: float, coloring: Coloring
    ) -> None:
        """Fills the surface's clip area."""
        area, sheet, last = surface.get_clip(), self._sheet, self._last
        if not sheet or (sheet.scale, sheet.ui_scale) != (scale, ui_scale):
            if sheet and sheet.tiles and not self._earlier:
                self._earlier, sheet.tiles = sheet, {key: sheet.tiles[key] for key in self._shown & sheet.tiles.keys()}
                for retiring in sheet.tiles.values():
                    retiring.retire()
            self._sheet = sheet = Sheet(self._ground, scale, ui_scale)
            self._painting = None
        if last and last[1] is not coloring:
            self._earlier = None
        self._last = (origins[0], coloring)
        shown, self._wanted = sheet.under(area, origins), sheet.missing(area, origins)
        while self.behind and not last:
            self.catch_up()
        if self._wanted:
            self._draw_stand_ins(surface, sheet, shown, origins, coloring)
        else:
            self._earlier = None
            if last and 0 < (travel := pygame.Vector2(last[0]) - origins[0]).length() < TILE:
                self._wanted = sheet.missing(area.move(travel.normalize() * TILE * 0.7), origins)[:AHEAD]
        for key, origin in shown:
            # Taken out and put back, so that those longest out of view come first.
            if tile := sheet.tiles.pop(key, None):
                sheet.tiles[key] = tile
                tile.draw(surface, origin, coloring)
        self._tidy(sheet, {key for key, _ in shown})

    def _tidy(self, sheet: Sheet, shown: set[Key]) -> None:
        for key in (self._shown - shown) & sheet.tiles.keys():
            sheet.tiles[key].put_away()
        self._shown = shown
        hidden = [key for key in sheet.tiles if key not in shown]
        for key in hidden[: max(0, len(hidden) - math.ceil(len(shown) * SPARE_TILES) - 4)]:
            del sheet.tiles[key]

    def _draw_stand_ins(
        self,
        surface: pygame.Surface,
        sheet: Sheet,
        shown: Sequence[tuple[Key, Origin]],
        origins: Sequence[Origin],
        coloring: Coloring,
    ) -> None:
        """The tiles from before a zoom, and the overview where there are none."""
        area, earlier, ground = surface.get_clip(), self._earlier, self._ground
        gaps = [sheet.area_of(*each).clip(area) for each in shown if each[0] not in sheet.tiles]
        old: list[tuple[Tile, Origin]] = []
        stretch, bare = 1.0, gaps
        if earlier:
            stretch, bare = sheet.scale / earlier.scale, []
            for key, origin in earlier.under(area, origins, stretch):
                if (extent := earlier.area_of(key, origin, stretch)).collidelist(gaps) < 0:
                    continue
                if key in earlier.tiles:
                    old.append((earlier.tiles[key], origin))
                else:
                    bare.append(extent)
        if bare:
            self._overview = self._overview or Tile(ground, ground.overview, (0, 0), ground.overview_scale, 0.5)
            for extent in filter(None, map(area.clip, bare)):
                surface.set_clip(extent)
                for origin in origins:
                    self._overview.draw(surface, origin, coloring, sheet.scale / ground.overview_scale)
            surface.set_clip(area)
        for tile, origin in old:
            tile.draw(surface, origin, coloring, stretch)
        if earlier and sheet.tiles:
            needed = {tile for tile, _ in old}
            earlier.tiles = {key: tile for key, tile in earlier.tiles.items() if tile in needed}
