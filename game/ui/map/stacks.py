"""Where each counter lies on the screen: in piles on a hex, or as counted kinds in a region."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import FRect, Rect

from game.board import Point
from game.engine import Counter, Side
from game.ui.kit import shapes, sprites, theme
from game.ui.map.ground import Ground, ground_of
from game.ui.map.projection import Projection

LARGEST_COUNTER = 62
DEEPEST_DRAWN = 3
FAN_COLUMNS = 6
SELECTED, TARGET, READY, IDLE = range(4)

Sticker = tuple[pygame.Surface, int, int]
"""A picture, and how far its corner lies from some point."""


class Pile(NamedTuple):
    counters: tuple[Counter, ...]
    """The top one first."""
    area: Rect
    counted: bool = False
    """Its counters are all alike, so it never needs to fan out."""
    folded: bool = False
    """All of a side's kinds in a crowded region. It shows their number, as any one face would mislead."""
    stickers: Sequence[Sticker] = ()
    """How it looks, from the corner of its area, if that has been worked out."""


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

    def __init__(
        self, counters: Iterable[Counter], projection: Projection, sides: Mapping[str, Side], emphasis: Emphasis
    ) -> None:
        self._projection, self._sides, self._emphasis = projection, sides, emphasis
        self._sizes = (0.0, 0.0)
        self._laid_out: dict[str, list[Pile]] = {}
        self._by_side: dict[str, list[tuple[Counter, ...]]] = {}
        self._by_kind: dict[str, list[tuple[Counter, ...]]] = {}
        on_map = (each for each in counters if projection.on_map(each.at))
        self._by_place = {here[0].at or "": here for here in grouped(on_map, lambda each: each.at)}
        for place in self._by_place:
            self._sort(place)

    def emphasise(self, emphasis: Emphasis) -> None:
        """Only the places where that makes a difference are sorted again."""
        old, self._emphasis = self._emphasis, emphasis
        changed = (old.ready ^ emphasis.ready) | (old.selected ^ emphasis.selected) | (old.targets ^ emphasis.targets)
        for place, here in self._by_place.items():
            if any(each.id in changed for each in here):
                self._sort(place)

    def _sort(self, place: str) -> None:
        in_order = sorted(self._by_place[place], key=lambda each: each.seat, reverse=True)
        if place in self._projection.board.regions:
            self._by_kind[place] = alike(in_order, self._emphasis)
            in_order = [each for kind in sorted(self._by_kind[place], key=len, reverse=True) for each in kind]
        sides = grouped(in_order, lambda each: each.seat)
        self._by_side[place] = [tuple(sorted(side, key=self._emphasis.rank)) for side in sides]
        self._laid_out.pop(place, None)

    def __contains__(self, place: str) -> bool:
        return place in self._by_side

    def placed(self) -> list[Pile]:
        projection = self._projection
        if self._sizes != (sizes := (projection.hex_size, projection.ui_scale)):
            self._sizes, self._laid_out = sizes, {}
        return [
            Pile(counters, area.move(x, y), counted, folded, stickers)
            for place, x, y in projection.sightings(self._by_side, reach(projection))
            for counters, area, counted, folded, stickers in self._around(place)
        ]

    def extent(self, place: str) -> Rect | None:
        """Round a place's piles, measured from its centre. Call `placed` first in each frame."""
        if place not in self._by_side:
            return None
        first, *others = (pile.area for pile in self._around(place))
        return first.unionall(others)

    def _around(self, place: str) -> list[Pile]:
        if place not in self._laid_out:
            piles, size, columns = self._arranged(place)
            counted = piles is self._by_kind.get(place)
            mixed = not counted and place in self._by_kind
            self._laid_out[place] = []
            for counters, area in zip(piles, in_rows(len(piles), columns, size, _gap(size), (0, 0)), strict=True):
                folded = mixed and any(each.look.face != counters[0].look.face for each in counters)
                stickers = _stickers(Pile(counters, area, counted, folded), self._sides, self._emphasis)
                self._laid_out[place].append(Pile(counters, area, counted, folded, stickers))
        return self._laid_out[place]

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
            if columns := _columns_inside(ground_of(projection.board), place, len(self._by_kind[place]), round(stride)):
                return self._by_kind[place], size, columns
        # Too crowded at this zoom: one pile for each side, which fans out by kind.
        return sides, round(max(usual * 0.8, 21 * unit)), min(len(sides), 2)


def reach(projection: Projection) -> float:
    """How far from its centre a place's counters, name and marks may lie."""
    return max(projection.hex_size, 120 * projection.ui_scale if projection.board.regions else 30 * projection.ui_scale)


def _gap(size: int) -> int:
    return max(3, size // 7)


def _columns_inside(ground: Ground, place: str, count: int, stride: int) -> int:
    """The squarest grid of so many piles that stays inside a region; 0 if none does. `stride` is in map pixels."""
    if count == 1:
        return 1
    if (key := (place, count, stride)) not in ground.grids:
        ground.grids[key] = _try_grids(ground, place, count, stride)
    return ground.grids[key]


def _try_grids(ground: Ground, place: str, count: int, stride: int) -> int:
    board = ground.board
    region, width = board.regions[place], board.data.size[0]
    outlines = ground.outlines_of(region)

    def inside(x: float, y: float) -> bool:
        shifts = (0, width, -width) if board.data.wraps else (0,)
        spots = [FRect(x + shift - 1, y - 1, 2, 2) for shift in shifts]
        return any(sum(shapes.contains(each.filling(spot), spot.center) for each in outlines) % 2 for spot in spots)

    for columns in sorted(range(1, count + 1), key=lambda each: abs(each - math.sqrt(count * 1.6))):
        areas = in_rows(count, columns, stride, 0, region.centre)
        corners = (area.inflate(-stride * 0.4, -stride * 0.4) for area in areas)
        if all(inside(*area.topleft) and inside(*area.bottomright) for area in corners):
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
    left, top = pile.area.topleft
    surface.fblits([(image, (left + x, top + y)) for image, x, y in pile.stickers or _stickers(pile, sides, emphasis)])


def centred(image: pygame.Surface, x: float, y: float) -> Sticker:
    return (image, math.floor(x) - image.width // 2, math.floor(y) - image.height // 2)


def _stickers(pile: Pile, sides: Mapping[str, Side], emphasis: Emphasis) -> list[Sticker]:
    counters, size = pile.counters, pile.area.width
    top = counters[0]
    side, step = sides[top.seat], max(1, round(size * 0.065))
    stickers = [(sprites.shadow(side.shape, size), step, step)]
    for depth in range(min(len(counters), 2 if pile.counted else DEEPEST_DRAWN) - 1, -1, -1):
        face = (
            sprites.tally(len(counters), side, size)
            if pile.folded
            else sprites.counter(counters[depth].look.face, side, size)
        )
        stickers.append((face, depth * step, -depth * step))
    if color := _ring_color(counters, emphasis):
        ring = sprites.ring(side, size, color, max(2, size / (13 if top.id in emphasis.selected else 17)))
        stickers.append(centred(ring, size / 2, size / 2))
    if emphasis.rank(top) == TARGET:
        stickers.append(centred(sprites.sights(size), size / 2, size / 2))
    if pile.folded:
        return stickers
    height = max(11, round(size * 0.36))
    if len(counters) > 1 and size > 13:
        picked = sum(counter.id in emphasis.selected for counter in counters)
        text = f"{picked}/{len(counters)}" if 0 < picked < len(counters) else str(len(counters))
        count = sprites.bubble(text, max(height, round(min(size * 0.5, 17))), theme.TEXT)
        stickers.append(centred(count, size * 0.08, size * 0.06))
    if top.look.face.badge and size >= 18:
        stickers.append(centred(sprites.bubble(top.look.face.badge, height, theme.WARN), size, size * 0.46))
    return stickers


def _ring_color(counters: Sequence[Counter], emphasis: Emphasis) -> str:
    rank = emphasis.rank(counters[0])
    if rank > TARGET and any(counter.look.chosen for counter in counters):
        return theme.GOOD
    return {SELECTED: theme.WHITE, TARGET: "#ff4636", READY: theme.LIT, IDLE: ""}[rank]
