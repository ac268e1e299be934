"""Pictures of a map and of a game, for use away from the table."""

import io
from collections.abc import Iterable
from functools import lru_cache

import pygame

from game.board import Board
from game.engine import View
from game.ui.map.ground import Ground, ground_of
from game.ui.map.map_view import Lighting, MapView

THUMBNAIL_SIZE = (240, 135)
EXPORTED_HEX = 80
"""In pixels: room for a hex's number and a counter's factors."""
EXPORTED_REGION = 200
LARGEST_EXPORT = 4096
EXPORTED_UI_SCALE = 1.4


def whole_map(view: View, layer: str = "", switched: Iterable[str] = ()) -> pygame.Surface:
    """All of one layer as the table shows it. `switched` names the overlays switched from how they start."""
    table = MapView(view.setup.board)
    table.layer, table.switched = layer or next(iter(view.layers), ""), set(switched)
    flat, data = table.flat, view.setup.board.data
    hex_size = EXPORTED_REGION / flat.hexes_across if data.regions else EXPORTED_HEX
    scale = min(hex_size / min(data.hex_size), LARGEST_EXPORT / max(data.size))
    image = pygame.Surface([max(1, round(length * scale)) for length in data.size])
    flat.resize(image.get_rect(), EXPORTED_UI_SCALE)
    flat.fit()
    lighting = Lighting()
    table.draw_ground(image, view, lighting)
    table.draw_counters(image, view, lighting.emphasis)
    return image


def png_of(image: pygame.Surface) -> bytes:
    png = io.BytesIO()
    pygame.image.save(image, png, "picture.png")
    return png.getvalue()


def _crop(board: Board, size: tuple[int, int]) -> tuple[pygame.Rect, float]:
    """The part of the map that fills the size, and the scale at which it does."""
    width, height = board.data.size
    scale = max(size[0] / width, size[1] / height)
    part = pygame.Rect((0, 0), size).move_to(center=(width * scale / 2, height * scale * 0.42))
    return part.clamp((0, 0, width * scale, height * scale)), scale


def map_picture(board: Board, size: tuple[int, int]) -> pygame.Surface:
    """The map, cropped to fill the size."""
    return Ground(board).paint(*_crop(board, size), grid=False)


def thumbnail(view: View) -> bytes:
    """A PNG of the map with a dot for each counter. Give it the public view: anybody may see a load list."""
    board = view.setup.board
    (part, scale), ground = _crop(board, THUMBNAIL_SIZE), ground_of(board)
    source = pygame.Rect(*(value * ground.overview_scale / scale for value in part))
    image = pygame.transform.smoothscale(ground.overview.subsurface(source.clip(ground.overview.get_rect())), part.size)
    for counter in view.counters:
        if place := board.cells.get(counter.at or "") or board.regions.get(counter.at or ""):
            dot = pygame.Rect(0, 0, 6, 6).move_to(center=pygame.Vector2(place.centre) * scale - part.topleft)
            pygame.draw.rect(image, "#10151c", dot)
            pygame.draw.rect(image, view.setup.ruleset.sides[counter.seat].counter, dot.inflate(-2, -2))
    return png_of(image)


@lru_cache(maxsize=24)
def read_thumbnail(png: bytes, size: tuple[int, int]) -> pygame.Surface | None:
    # The size is checked in the header first: a doctored save must not make us unpack a huge picture.
    if png[:4] != b"\x89PNG" or png[16:24] != b"".join(side.to_bytes(4, "big") for side in THUMBNAIL_SIZE):
        return None
    try:
        return pygame.transform.smoothscale(pygame.image.load(io.BytesIO(png), "thumbnail.png"), size)
    except (pygame.error, ValueError):
        return None
