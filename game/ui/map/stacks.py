"""Where each counter lies on the screen: in piles on a hex, or as counted kinds in a region."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect

from game.board import Board, Point
from game.engine import Counter, Side
from game.ui.kit import shapes, sprites, theme
from game.ui.map.projection import Projection

LARGEST_COUNTER = 62
DEEPEST_DRAWN = 3
FAN_COLUMNS = 6
SELECTED, TARGET, READY, IDLE = range(4)


@dataclass(frozen=True, slots=True)
class Pile:
    counters: tuple[Counter, ...]
    """The top one first."""
    area: Rect
    counted: bool = False
    """Its counters are all alike, so it never needs to fan out."""
    folded: bool = False
    """All of a side's kinds in a crowded region. It shows their number, as any one face would mislead."""


@dataclass(frozen=True)
class Emphasis:
    """Which counters stand out, by id."""

    ready: frozenset[str] = frozenset()
    selected: frozenset[str] = frozenset()
    targets: frozenset[str] = frozenset()

    def rank(self, counter: Counter) -> int:
        name = counter.id
        return (
            SELECTED
            if name in self.selected
            else TARGET
            if name in self.targets
            else READY
            if name in self.ready
            else IDLE
        )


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
        self._by_side: dict[str, list[tuple[Counter, ...]]] = {}
        self._by_kind: dict[str, list[tuple[Counter, ...]]] = {}
        for here in grouped((each for each in counters if projection.on_map(each.at)), lambda each: each.at):
            place, in_order = here[0].at or "", sorted(here, key=lambda each: each.seat, reverse=True)
            if place in projection.board.regions:
                self._by_kind[place] = alike(in_order, emphasis)
                in_order = [each for kind in sorted(self._by_kind[place], key=len, reverse=True) for each in kind]
            sides = grouped(in_order, lambda each: each.seat)
            self._by_side[place] = [tuple(sorted(side, key=emphasis.rank)) for side in sides]

    def placed(self) -> list[Pile]:
        projection, placed = self._projection, []
        near = projection.area.inflate(4 * projection.hex_size, 4 * projection.hex_size)
        for place in self._by_side:
            for point in filter(near.collidepoint, projection.points(place)):
                piles, size, columns = self._arranged(place)
                areas = in_rows(len(piles), columns, size, _gap(size), point)
                counted = piles is self._by_kind.get(place)
                mixed = not counted and place in self._by_kind
                for pile, area in zip(piles, areas, strict=True):
                    folded = mixed and any(each.look.face != pile[0].look.face for each in pile)
                    placed.append(Pile(pile, area, counted, folded))
        return placed

    def _arranged(self, place: str) -> tuple[list[tuple[Counter, ...]], int, int]:
        """The piles, their size, and how many stand side by side."""
        projection, sides = self._projection, self._by_side[place]
        hex_size, unit = projection.hex_size, projection.ui_scale
        if place not in self._by_kind:
            share = {1: 0.64, 2: 0.5}.get(len(sides), 0.4)
            return sides, round(min(hex_size * share, LARGEST_COUNTER * unit)), min(len(sides), 2)
        usual = max(23 * unit, min(hex_size * projection.hexes_across * 0.26, 44 * unit))
        for size in (round(usual), round(max(usual * 0.8, 23 * unit))):
            stride = (size + _gap(size)) * min(projection.board.data.hex_size) / hex_size
            if columns := _columns_inside(projection.board, place, len(self._by_kind[place]), round(stride)):
                return self._by_kind[place], size, columns
        # Too crowded at this zoom: one pile for each side, which fans out by kind.
        return sides, round(max(usual * 0.8, 21 * unit)), min(len(sides), 2)


def _gap(size: int) -> int:
    return max(3, size // 7)


@lru_cache(maxsize=2048)
def _columns_inside(board: Board, place: str, count: int, stride: int) -> int:
    """The squarest grid of so many piles that stays inside a region; 0 if none does. `stride` is in map pixels."""
    region, width = board.regions[place], board.data.size[0]

    def inside(x: float, y: float) -> bool:
        shifts = (0, width, -width) if board.data.wraps else (0,)
        return any(sum(shapes.contains(ring, (x + shift, y)) for ring in region.border) % 2 for shift in shifts)

    for columns in sorted(range(1, count + 1), key=lambda each: abs(each - math.sqrt(count * 1.6))):
        areas = in_rows(count, columns, stride, 0, region.centre)
        corners = (area.inflate(-stride * 0.4, -stride * 0.4) for area in areas)
        if count == 1 or all(inside(*area.topleft) and inside(*area.bottomright) for area in corners):
            return columns
    return 0


def in_rows(count: int, columns: int, size: int, gap: int, centre: Point) -> list[Rect]:
    rows, stride, areas = math.ceil(count / columns), size + gap, []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x, y = centre[0] + (column - (in_row - 1) / 2) * stride, centre[1] + (row - (rows - 1) / 2) * stride
        areas.append(Rect(round(x - size / 2), round(y - size / 2), size, size))
    return areas


def fanned(pile: Pile, projection: Projection, emphasis: Emphasis) -> tuple[Rect, list[Pile]]:
    """A tray over a pile with its counters side by side, in an order that does not shift as they are picked."""
    counters = sorted(pile.counters, key=lambda counter: (len(counter.id), counter.id))
    by_kind = counters[0].at in projection.board.regions
    piles = alike(counters, emphasis) if by_kind else [(each,) for each in counters]
    size, gap = max(pile.area.width, round(36 * projection.ui_scale)), round(9 * projection.ui_scale)
    areas = in_rows(len(piles), max(FAN_COLUMNS, math.ceil(math.sqrt(len(piles)))), size, gap, pile.area.center)
    tray = areas[0].unionall(areas).inflate(2 * gap, 2 * gap)
    shift = pygame.Vector2(tray.clamp(projection.area).topleft) - tray.topleft
    return tray.move(shift), [Pile(each, area.move(shift), by_kind) for each, area in zip(piles, areas, strict=True)]


def draw_pile(surface: pygame.Surface, pile: Pile, sides: Mapping[str, Side], emphasis: Emphasis) -> None:
    counters, area = pile.counters, pile.area
    top, size = counters[0], area.width
    side, step = sides[top.seat], max(1, round(size * 0.065))
    surface.blit(sprites.shadow(side.shape, size), area.move(step, step))
    for depth in range(min(len(counters), 2 if pile.counted else DEEPEST_DRAWN) - 1, -1, -1):
        face = (
            sprites.tally(len(counters), side, size)
            if pile.folded
            else sprites.counter(counters[depth].look.face, side, size)
        )
        surface.blit(face, area.move(depth * step, -depth * step))
    if color := _ring_color(counters, emphasis):
        ring = sprites.ring(side, size, color, max(2, size / (13 if top.id in emphasis.selected else 17)))
        surface.blit(ring, ring.get_rect(center=area.center))
    if emphasis.rank(top) == TARGET:
        _draw_sights(surface, area)
    if pile.folded:
        return
    height = max(11, round(size * 0.36))
    if len(counters) > 1 and size > 13:
        picked = sum(counter.id in emphasis.selected for counter in counters)
        text = f"{picked}/{len(counters)}" if 0 < picked < len(counters) else str(len(counters))
        count = sprites.bubble(text, max(height, round(min(size * 0.5, 17))), theme.TEXT)
        surface.blit(count, count.get_rect(center=(area.left + size * 0.08, area.top + size * 0.06)))
    if top.look.face.badge and size >= 18:
        badge = sprites.bubble(top.look.face.badge, height, theme.WARN)
        surface.blit(badge, badge.get_rect(center=(area.right, area.centery - size * 0.04)))


def _draw_sights(surface: pygame.Surface, area: Rect) -> None:
    """A target differs from the rest by shape too, as a red ring is lost on a red counter."""
    long, thin = max(6, area.width // 4), max(2, area.width // 14)
    for point, size in (
        *((point, (thin, long)) for point in (area.midtop, area.midbottom)),
        *((point, (long, thin)) for point in (area.midleft, area.midright)),
    ):
        outward = (pygame.Vector2(point) - area.center) * 0.14
        tick = Rect((0, 0), size).move_to(center=outward + point)
        pygame.draw.rect(surface, theme.ON_BRIGHT, tick.inflate(2, 2))
        pygame.draw.rect(surface, theme.WHITE, tick)


def _ring_color(counters: Sequence[Counter], emphasis: Emphasis) -> str:
    rank = emphasis.rank(counters[0])
    if rank > TARGET and any(counter.look.chosen for counter in counters):
        return theme.GOOD
    return {SELECTED: theme.WHITE, TARGET: "#ff4636", READY: theme.LIT, IDLE: ""}[rank]
