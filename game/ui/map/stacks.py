"""Where each counter lies on the screen: in piles on a hex, or as counted kinds in a region."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from copy import copy
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

import pygame
from pygame import FRect, Rect

from game.board import Point
from game.engine import Counter, Side
from game.ui.kit import shapes, sprites, theme
from game.ui.map.ground import Ground, ground_of
from game.ui.map.projection import Projection, Sighting

LARGEST_COUNTER = 62
DEEPEST_DRAWN = 3
SELECTED, TARGET, READY, IDLE = range(4)

Sticker = tuple[pygame.Surface, int, int]
"""A picture, and how far its corner lies from some point."""
_Heaps = list[tuple[Counter, ...]]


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
    seat: str | None = None
    """Who is choosing. His own counters, as targets, are ringed but not put in the sights."""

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

    def among(self, names: Set[str]) -> "Emphasis":
        return Emphasis(self.ready & names, self.selected & names, self.targets & names, self.seat)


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
    """The counters of one layer, laid out as piles of one size. A place is laid out again only when it changes."""

    def __init__(self, projection: Projection, sides: Mapping[str, Side]) -> None:
        self.sizes = projection.sizes
        self._projection, self._sides, self._emphasis = projection, sides, Emphasis()
        self._by_place: dict[str, tuple[Counter, ...]] = {}
        self._places: dict[str, str] = {}
        self._laid_out: dict[str, list[Pile]] = {}

    def resized(self) -> "Stacks":
        """The same counters, for the map's present zoom."""
        stacks = copy(self)
        stacks.sizes, stacks._laid_out = self._projection.sizes, {}
        return stacks

    def hold(self, counters: Iterable[Counter]) -> None:
        old, on_map = self._by_place, self._projection.on_map
        self._by_place = {at: here for here in grouped(counters, attrgetter("at")) if (at := here[0].at) and on_map(at)}
        self._places = {each.id: place for place, here in self._by_place.items() for each in here}
        self._laid_out = {at: piles for at, piles in self._laid_out.items() if self._by_place.get(at) == old[at]}

    def emphasise(self, emphasis: Emphasis) -> None:
        old, self._emphasis = self._emphasis, emphasis
        for name in emphasis.targets if old.seat != emphasis.seat else ():
            self._laid_out.pop(self._places.get(name, ""), None)
        for name in (
            (old.ready ^ emphasis.ready) | (old.selected ^ emphasis.selected) | (old.targets ^ emphasis.targets)
        ):
            self._laid_out.pop(self._places.get(name, ""), None)

    def __contains__(self, place: str) -> bool:
        return place in self._by_place

    def in_view(self) -> list[Sighting]:
        return self._projection.sightings(self._by_place, reach(self._projection))

    def placed(self) -> list[Pile]:
        return [
            Pile(counters, area.move(x, y), counted, folded, stickers)
            for place, x, y in self.in_view()
            for counters, area, counted, folded, stickers in self.around(place)
        ]

    def extent(self, place: str) -> Rect | None:
        """Round a place's piles, measured from its centre."""
        if place not in self._by_place:
            return None
        first, *others = (pile.area for pile in self.around(place))
        return first.unionall(others)

    def around(self, place: str) -> list[Pile]:
        """Measured from its centre."""
        if place not in self._laid_out:
            kinds, sides = self._sorted(place)
            piles, size, columns = self._arranged(place, kinds, sides)
            counted = piles is kinds
            self._laid_out[place] = []
            for counters, area in zip(piles, in_rows(len(piles), columns, size, _gap(size), (0, 0)), strict=True):
                folded = (
                    bool(kinds) and not counted and any(each.look.face != counters[0].look.face for each in counters)
                )
                stickers = _stickers(Pile(counters, area, counted, folded), self._sides, self._emphasis)
                self._laid_out[place].append(Pile(counters, area, counted, folded, stickers))
        return self._laid_out[place]

    def _sorted(self, place: str) -> tuple[_Heaps, _Heaps]:
        """Its counters by kind, in a region, and by side."""
        in_order, kinds = sorted(self._by_place[place], key=attrgetter("seat"), reverse=True), []
        if place in self._projection.board.regions:
            # Counters in a colour of their own, such as buildings, come after the side's units.
            kinds = sorted(alike(in_order, self._emphasis), key=lambda kind: bool(kind[0].look.face.color))
            in_order = [each for kind in sorted(kinds, key=len, reverse=True) for each in kind]
        return kinds, [tuple(sorted(side, key=self._emphasis.rank)) for side in grouped(in_order, attrgetter("seat"))]

    def _arranged(self, place: str, kinds: _Heaps, sides: _Heaps) -> tuple[_Heaps, int, int]:
        """The piles, their size, and how many stand side by side."""
        projection, (hex_size, unit) = self._projection, self.sizes
        if not kinds:
            share = {1: 0.64, 2: 0.5}.get(len(sides), 0.4)
            return sides, round(min(hex_size * share, LARGEST_COUNTER * unit)), min(len(sides), 2)
        usual = max(23 * unit, min(hex_size * projection.hexes_across * 0.24, 42 * unit))
        for size in (round(max(usual * share, 23 * unit)) for share in (1, 0.82, 0.68)):
            stride = (size + _gap(size)) * min(projection.board.data.hex_size) / hex_size
            if columns := _columns_inside(ground_of(projection.board), place, len(kinds), round(stride)):
                return kinds, size, columns
        # Too crowded at this zoom: one pile for each side, which fans out by kind.
        return sides, round(max(usual * 0.8, 21 * unit)), min(len(sides), 2)


def reach(projection: Projection) -> float:
    """How far from its centre a place's counters, name and marks may lie."""
    return max(projection.hex_size, 120 * projection.ui_scale if projection.board.regions else 30 * projection.ui_scale)


def _gap(size: int) -> int:
    return max(3, size // 6)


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
        corners = (area.inflate(-stride * 0.3, -stride * 0.3) for area in areas)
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


def draw_pile(surface: pygame.Surface, pile: Pile, sides: Mapping[str, Side], emphasis: Emphasis) -> None:
    left, top = pile.area.topleft
    surface.fblits([(image, (left + x, top + y)) for image, x, y in pile.stickers or _stickers(pile, sides, emphasis)])


def draw_piles(surface: pygame.Surface, piles: Iterable[Pile]) -> None:
    """Those whose stickers have been worked out."""
    surface.fblits(
        [(image, (area[0] + x, area[1] + y)) for _, area, _, _, stickers in piles for image, x, y in stickers]
    )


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
    if emphasis.rank(top) == TARGET and top.seat != emphasis.seat:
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
        # It juts out no further than the gap, or the next counter would cover it.
        badge = sprites.bubble(top.look.face.badge, height, theme.WARN)
        stickers.append(centred(badge, size + _gap(size) - badge.width / 2, size * 0.46))
    return stickers


def _ring_color(counters: Sequence[Counter], emphasis: Emphasis) -> str:
    rank = emphasis.rank(counters[0])
    if rank > TARGET and any(counter.look.chosen for counter in counters):
        return theme.GOOD
    if rank == TARGET and counters[0].seat == emphasis.seat:
        return theme.ACCENT
    return {SELECTED: theme.WHITE, TARGET: "#ff4636", READY: theme.LIT, IDLE: ""}[rank]
