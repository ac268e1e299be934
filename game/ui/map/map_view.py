"""The map with everything on it, and what lies under any point of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame

from game.board import Board, Point
from game.engine import Counter, View
from game.ui.kit import shapes, sprites, theme
from game.ui.map import stacks
from game.ui.map.coloring import Coloring, Wash, Washes
from game.ui.map.effects import Effects
from game.ui.map.fans import Fan
from game.ui.map.flat import SLACK, FlatMap
from game.ui.map.globe import Globe
from game.ui.map.marks import Marks
from game.ui.map.projection import Projection, Sizes
from game.ui.map.stacks import Emphasis, Pile, Stacks

MANY_TARGETS = 60
"""With more places lit than this, the shade on the others is enough."""
LIGHT_SHADE = "#b7babe"
DEEP_SHADE = "#8a8e94"
MOST_LAG = 1.8
"""After a zoom of less than this, counters keep their size for the moment that it takes to draw them anew."""


class Aim(NamedTuple):
    """What the player is pointing at."""

    place: str | None
    counters: tuple[Counter, ...] = ()
    """The pile there, top first."""

    @property
    def counter(self) -> Counter | None:
        return self.counters[0] if self.counters else None


@dataclass(frozen=True)
class Lighting:
    emphasis: Emphasis = field(default_factory=Emphasis)
    targets: tuple[str, ...] = ()
    ready: tuple[str, ...] = ()
    selected: tuple[str, ...] = ()


class MapView:
    def __init__(self, board: Board) -> None:
        self.flat = FlatMap(board)
        self.projection: Projection = self.flat
        self.effects = Effects()
        self.layer = ""
        self.switched: set[str] = set()
        """Overlays that the player has switched from how they start."""
        self.counters: list[Counter] = []
        self._globe: Globe | None = None
        self._scene: object = None
        self._lighting: Lighting | None = None
        self._marks = Marks((), self.flat)
        self._coloring = Coloring()
        self._stacks = Stacks(self.flat, {})
        self._stacked_for: object = None
        self._resizing: tuple[Sizes, Iterator[None]] | None = None
        self._piles: list[Pile] = []
        self._fan: Fan | None = None
        self._home: tuple[Point, float] | None = None

    def toggle_globe(self) -> None:
        old = self.projection
        self._globe = self._globe or Globe(self.flat.board)
        self.projection = self._globe if old is self.flat else self.flat
        old.forget()
        self.projection.resize(old.area, old.ui_scale)
        if middle := old.cell_at(old.area.center):
            self.projection.centre_on(middle)

    def remember_view(self) -> None:
        """Before the map is moved for the player, and only for a while."""
        self._home = self._home or (self.flat.centre, self.flat.scale)

    def restore_view(self) -> None:
        if self._home and self._home[1] == self.flat.scale:
            self.flat.move_to(self._home[0], slack=SLACK)
        self._home = None

    def keep_view(self) -> None:
        """He has moved it himself."""
        self._home = None

    def forget_counters(self) -> None:
        """Until the next frame, the mouse finds none of those last drawn."""
        self._piles, self._fan = [], None
        self.effects.clear()

    @property
    def fan_area(self) -> pygame.Rect | None:
        return self._fan.area if self._fan else None

    def aim_at(self, point: Point) -> Aim:
        if self._fan and self._fan.area.collidepoint(point):
            pile = self._fan.pile_at(point)
            return Aim(pile.counters[0].at, pile.counters)
        for pile in reversed(self._piles):
            if pile.area.collidepoint(point):
                return Aim(pile.counters[0].at, pile.counters)
        return Aim(self.projection.place_at(point))

    def area_of(self, counter_id: str) -> pygame.Rect | None:
        """Where a counter, or the pile it is in, shows nearest the middle of the view."""
        middle = pygame.Vector2(self.projection.area.center)
        for piles in (self._fan.piles if self._fan else (), self._piles):
            if areas := [pile.area for pile in piles if any(counter.id == counter_id for counter in pile.counters)]:
                return min(areas, key=lambda area: middle.distance_to(area.center))
        return None

    def counters_within(self, area: pygame.Rect) -> list[Counter]:
        return [counter for pile in self._piles if area.colliderect(pile.area) for counter in pile.counters]

    @property
    def behind(self) -> bool:
        return bool(self._resizing) or self.projection.behind

    def catch_up(self) -> bool:
        """One short step of the work left for between frames. Says whether any could be taken just now."""
        if not self._resizing:
            return self.projection.catch_up()
        next(self._resizing[1], None)
        return True

    def draw_ground(self, surface: pygame.Surface, view: View, lighting: Lighting) -> None:
        projection = self.projection
        if (scene := (view, self.layer, frozenset(self.switched), projection)) != self._scene:
            self._scene, self._lighting = scene, None
            self._arrange(view)
            if self._stacked_for != (stacked_for := (projection, view.setup)):
                self._stacked_for, self._stacks = stacked_for, Stacks(projection, view.setup.ruleset.sides)
            self._stacks.hold(self.counters)
        changed = lighting is not self._lighting and lighting != self._lighting
        if changed:
            self._lighting = lighting
            self._stacks.emphasise(lighting.emphasis)
            self._light(lighting)
        self._follow_the_zoom(at_once=changed)
        projection.draw(surface, self._coloring)
        self._piles = self._stacks.placed()

    def _follow_the_zoom(self, at_once: bool) -> None:
        old, new = self._stacks.sizes, self.projection.sizes
        if old == new:
            self._resizing = None
        elif at_once or old.ui_scale != new.ui_scale or not 1 / MOST_LAG < new.hex_size / old.hex_size < MOST_LAG:
            self._stacks, self._marks, self._resizing = self._stacks.resized(), self._marks.resized(), None
        elif not self._resizing or self._resizing[0] != new:
            self._resizing = (new, self._resize(self._stacks.resized(), self._marks.resized()))

    def _resize(self, stacks: Stacks, marks: Marks) -> Iterator[None]:
        for place, _, _ in stacks.in_view():
            stacks.around(place)
            yield
        yield from marks.laying_out(stacks)
        self._stacks, self._marks, self._resizing, self._fan = stacks, marks, None, None

    def _arrange(self, view: View) -> None:
        self.counters = [each for each in view.counters if each.look.layer in ("", self.layer)]
        on_map, old = self.projection.on_map, self._coloring
        marks = [
            (mark, overlay.layer)
            for overlay in view.overlays
            if overlay.layer in ("", self.layer) and (overlay.shown != "off") != (overlay.title in self.switched)
            for mark in overlay.marks
            if on_map(mark.at)
        ]
        self._marks = Marks((mark for mark, _ in marks if mark.line_to or mark.badge or mark.symbol), self.projection)
        washes = [(Wash(mark.at, mark.fill, mark.outline), layer) for mark, layer in marks if mark.fill or mark.outline]
        self._coloring = Coloring(
            old.overlays.changed_to(wash for wash, _ in washes),
            of_layer=old.of_layer.changed_to(wash for wash, layer in washes if layer and wash.fill),
        )

    def _light(self, lighting: Lighting) -> None:
        on_map = self.projection.on_map
        lit = {*lighting.targets, *lighting.ready}.difference(self.flat.board.boxes)
        own = {each.at or "" for each in self.counters if each.id in lighting.emphasis.selected}
        few = sorted(lit) if len(lit) <= MANY_TARGETS else ()
        lights = [Wash(place, theme.fade(theme.LIT, 0.16), theme.LIT) for place in few]
        lights += [Wash(place, "#ffffff30", theme.WHITE) for place in lighting.selected if on_map(place)]
        # Shading the rest makes the lit places stand out on ground of any colour.
        shade = LIGHT_SHADE if few else DEEP_SHADE if lit else ""
        spared = frozenset(lit | own if lit else ())
        self._coloring = self._coloring._replace(shade=shade, spared=spared, lights=Washes(lights))

    def draw_counters(self, surface: pygame.Surface, view: View, emphasis: Emphasis) -> None:
        """With the names and marks that lie between them."""
        self._marks.draw(surface, self._stacks, self._piles)
        sides, sliding = view.setup.ruleset.sides, self.effects.sliding(self.projection)
        if not sliding:
            stacks.draw_piles(surface, self._piles)
        travellers = []
        for pile in self._piles if sliding else ():
            if any(each.id in sliding for each in pile.counters):
                travellers += [
                    Pile((each,), pile.area.move(sliding[each.id])) for each in pile.counters if each.id in sliding
                ]
                pile = pile._replace(
                    counters=tuple(each for each in pile.counters if each.id not in sliding), stickers=()
                )
            if pile.counters:
                stacks.draw_pile(surface, pile, sides, emphasis)
        for pile in travellers:
            stacks.draw_pile(surface, pile, sides, Emphasis())
        self.effects.draw(surface, self.projection)

    def draw_fan(self, surface: pygame.Surface, view: View, emphasis: Emphasis) -> None:
        if self._fan:
            tray, piles = self._fan.area, self._fan.piles
            surface.blit(
                shapes.rounded(*tray.size, round(9 * self.projection.ui_scale), "#141a22ee", theme.FAINT), tray
            )
            for pile in piles:
                stacks.draw_pile(surface, pile, view.setup.ruleset.sides, emphasis)

    def open_fan(self, point: Point | None, emphasis: Emphasis, adding: bool) -> None:
        """Of the pile there. `adding` is for a player who is choosing several."""
        fan, self._fan = self._fan, None
        deep = [pile for pile in self._piles if len(pile.counters) > 1 and not pile.counted] if point else []
        if point and fan and fan.stays_open(point, emphasis, adding):
            for pile in filter(fan.holds, deep):
                fan.hold(pile, emphasis)
                self._fan = fan
        elif point and (under := next((each for each in reversed(deep) if each.area.collidepoint(point)), None)):
            near = under.area.inflate(under.area.size)
            beside = [each for each in self._piles if each is not under and near.colliderect(each.area)]
            self._fan = Fan(under, beside, self.projection, emphasis)

    def draw_carried(self, surface: pygame.Surface, view: View, counter: Counter, at: Point) -> None:
        side = view.setup.ruleset.sides[counter.seat]
        image = sprites.counter(counter.look.face, side, round(38 * self.projection.ui_scale))
        surface.blit(sprites.shadow(side.shape, image.width), image.get_rect(center=(at[0] + 4, at[1] + 5)))
        surface.blit(image, image.get_rect(center=at))
