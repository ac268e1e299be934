"""Where each counter lies on the screen: in piles on a hex, or as counted kinds in a region."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.board import Point
from game.engine import Counter, Side
from game.ui.kit import sprites, theme
from game.ui.map.projection import Projection

LARGEST_COUNTER = 62
DEEPEST_DRAWN = 3
FAN_COLUMNS = 6


@dataclass(frozen=True, slots=True)
class Pile:
    counters: tuple[Counter, ...]
    """The top one first."""
    area: Rect
    counted: bool = False
    """Its counters are all alike, so it never needs to fan out."""


@dataclass(frozen=True)
class Emphasis:
    """Which counters stand out, by id."""

    ready: frozenset[str] = frozenset()
    selected: frozenset[str] = frozenset()
    targets: frozenset[str] = frozenset()

    def rank(self, counter: Counter) -> int:
        name = counter.id
        return 0 if name in self.selected else 1 if name in self.targets else 2 if name in self.ready else 3


def grouped(counters: Iterable[Counter], key: Callable[[Counter], Hashable]) -> list[tuple[Counter, ...]]:
    groups: dict[Hashable, list[Counter]] = {}
    for counter in counters:
        groups.setdefault(key(counter), []).append(counter)
    return [tuple(group) for group in groups.values()]


def alike(counters: Iterable[Counter], emphasis: Emphasis) -> list[tuple[Counter, ...]]:
    """Counters that a player cannot tell apart, each kind with those that can act on top."""
    kinds = grouped(counters, lambda counter: (counter.seat, counter.look.name, counter.look.face, counter.look.chosen))
    return [tuple(sorted(kind, key=emphasis.rank)) for kind in kinds]


class Stacks:
    """The counters of one layer of one view, sorted into piles once and placed for each frame."""

    def __init__(self, counters: Iterable[Counter], projection: Projection, emphasis: Emphasis) -> None:
        self._projection = projection
        self._piles: dict[str, list[tuple[Counter, ...]]] = {}
        for here in grouped((each for each in counters if projection.on_map(each.at)), lambda each: each.at):
            place, by_side = here[0].at or "", sorted(here, key=lambda each: each.seat, reverse=True)
            if place in projection.board.regions:
                self._piles[place] = alike(by_side, emphasis)
            else:
                sides = grouped(by_side, lambda each: each.seat)
                self._piles[place] = [tuple(sorted(side, key=emphasis.rank)) for side in sides]

    def __contains__(self, place: str) -> bool:
        return place in self._piles

    def placed(self) -> list[Pile]:
        projection, placed = self._projection, []
        near = projection.area.inflate(4 * projection.hex_size, 4 * projection.hex_size)
        for place, piles in self._piles.items():
            for point in filter(near.collidepoint, projection.points(place)):
                size, columns = self.grid(place)
                counted = place in projection.board.regions
                areas = in_rows(len(piles), columns, size, max(2, size // 9), point)
                placed += [Pile(pile, area, counted) for pile, area in zip(piles, areas, strict=True)]
        return placed

    def grid(self, place: str) -> tuple[int, int]:
        """The counters' size in a place, and how many piles stand side by side."""
        projection, count = self._projection, len(self._piles.get(place, ())) or 1
        hex_size, unit = projection.hex_size, projection.ui_scale
        if region := projection.board.regions.get(place):
            room = hex_size * math.sqrt(len(region.cells) * 0.42 / count)
            size = max(17 * unit, min(room, 24 * unit + hex_size * 0.3, 44 * unit))
            return 2 * round(size / 2), math.ceil(math.sqrt(count * 1.5)) if count > 3 else count
        share = 0.64 if count == 1 else 0.5 if count == 2 else 0.4
        return round(min(hex_size * share, LARGEST_COUNTER * unit)), min(count, 2)


def in_rows(count: int, columns: int, size: int, gap: int, centre: Point) -> list[Rect]:
    rows, stride, areas = math.ceil(count / columns), size + gap, []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x, y = centre[0] + (column - (in_row - 1) / 2) * stride, centre[1] + (row - (rows - 1) / 2) * stride
        areas.append(Rect(round(x - size / 2), round(y - size / 2), size, size))
    return areas


def fanned(pile: Pile, within: Rect, ui_scale: float) -> tuple[Rect, list[Pile]]:
    """A tray over a pile with its counters side by side, in an order that does not shift as they are picked."""
    counters = sorted(pile.counters, key=lambda counter: (len(counter.id), counter.id))
    size, gap = max(pile.area.width, round(36 * ui_scale)), round(8 * ui_scale)
    areas = in_rows(len(counters), max(FAN_COLUMNS, math.ceil(math.sqrt(len(counters)))), size, gap, pile.area.center)
    tray = areas[0].unionall(areas).inflate(2 * gap, 2 * gap)
    shift = pygame.Vector2(tray.clamp(within).topleft) - tray.topleft
    return tray.move(shift), [Pile((each,), area.move(shift)) for each, area in zip(counters, areas, strict=True)]


def draw_pile(surface: pygame.Surface, pile: Pile, sides: Mapping[str, Side], emphasis: Emphasis) -> None:
    counters, area = pile.counters, pile.area
    top, size = counters[0], area.width
    side, step = sides[top.seat], max(1, round(size * 0.065))
    surface.blit(sprites.shadow(side.shape, size), area.move(step, step))
    for depth in range(min(len(counters), 2 if pile.counted else DEEPEST_DRAWN) - 1, -1, -1):
        surface.blit(sprites.counter(counters[depth].look.face, side, size), area.move(depth * step, -depth * step))
    if color := _ring_color(counters, emphasis):
        ring = sprites.ring(side, size, color, max(2, size / (13 if top.id in emphasis.selected else 17)))
        surface.blit(ring, ring.get_rect(center=area.center))
    height = max(11, round(size * 0.36))
    if len(counters) > (1 if pile.counted else DEEPEST_DRAWN - 1) and size > 13:
        picked = sum(counter.id in emphasis.selected for counter in counters)
        text = f"{picked}/{len(counters)}" if 0 < picked < len(counters) else str(len(counters))
        count = sprites.bubble(text, max(height, round(min(size * 0.58, 15))) if pile.counted else height)
        surface.blit(count, count.get_rect(center=(area.left + size * 0.08, area.top + size * 0.06)))
    if top.look.face.badge and size >= 18:
        badge = sprites.bubble(top.look.face.badge, height, theme.TEXT)
        surface.blit(badge, badge.get_rect(center=(area.right, area.centery - size * 0.04)))


def _ring_color(counters: Sequence[Counter], emphasis: Emphasis) -> str:
    rank = emphasis.rank(counters[0])
    if rank < 2:
        return (theme.WHITE, "#ff5a4d")[rank]
    return theme.GOOD if any(counter.look.chosen for counter in counters) else theme.LIT if rank == 2 else ""
