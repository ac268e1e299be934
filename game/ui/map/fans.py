"""A pile spread out under the mouse. Its top counter stays where it was, so a click takes what the player saw."""

import math
from collections.abc import Sequence

from pygame import Rect, Vector2

from game.board import Point
from game.engine import Counter
from game.ui.map.projection import Projection
from game.ui.map.stacks import Emphasis, Pile, alike

COLUMNS = 6


class Fan:
    def __init__(self, pile: Pile, beside: Sequence[Pile], projection: Projection, emphasis: Emphasis) -> None:
        """It opens away from the piles `beside` it, which may be the next to be clicked."""
        self._projection, self._stance, self._centre = projection, projection.stance, pile.area.center
        self._by_kind = pile.counters[0].at in projection.board.regions
        self._size = max(pile.area.width, round(36 * projection.ui_scale))
        self._westward = any(other.area.left > pile.area.left for other in beside)
        top, *rest = pile.counters
        self._order = [top.id, *sorted((each.id for each in rest), key=lambda name: (len(name), name))]
        self._selected = emphasis.selected
        self._used = False
        self.piles: list[Pile] = []
        self.area = Rect()
        self.hold(pile, emphasis)

    def holds(self, pile: Pile) -> bool:
        return self.area.colliderect(pile.area) and pile.counters[0].id in self._order

    def hold(self, pile: Pile, emphasis: Emphasis) -> None:
        """The counters keep their places, however they are picked."""
        places = {name: place for place, name in enumerate(self._order)}
        counters = sorted(pile.counters, key=lambda each: places.get(each.id, len(places)))
        heaps: list[tuple[Counter, ...]] = alike(counters, emphasis) if self._by_kind else [(c,) for c in counters]
        gap, room = round(9 * self._projection.ui_scale), self._projection.area
        stride, columns = self._size + gap, max(COLUMNS, math.ceil(math.sqrt(len(heaps))))
        first = Rect(0, 0, self._size, self._size).move_to(center=self._centre)
        across, down = stride * (min(columns, len(heaps)) - 1) + gap, stride * ((len(heaps) - 1) // columns) + gap
        west = first.right + across > room.right or (self._westward and first.left - across >= room.left)
        dx, dy = -stride if west else stride, -stride if first.bottom + down > room.bottom else stride
        areas = [first.move(index % columns * dx, index // columns * dy) for index in range(len(heaps))]
        tray = first.unionall(areas).inflate(2 * gap, 2 * gap)
        shift = Vector2(tray.clamp(room.inflate(2 * gap, 2 * gap)).topleft) - tray.topleft
        self.area = tray.move(shift).clip(room)
        self.piles = [Pile(each, area.move(shift), self._by_kind) for each, area in zip(heaps, areas, strict=True)]

    def pile_at(self, point: Point) -> Pile:
        return min(self.piles, key=lambda each: math.dist(point, each.area.center))

    def stays_open(self, point: Point, emphasis: Emphasis, adding: bool) -> bool:
        """Once a counter on a hex is chosen, the fan shuts as the mouse leaves it: it hides the nearest hexes."""
        if self._stance != self._projection.stance or not self.area.collidepoint(point):
            return False
        self._used |= bool(emphasis.selected - self._selected) and not self._by_kind
        self._selected = emphasis.selected
        return adding or not self._used or self.pile_at(point).counters[0].id in emphasis.selected
