"""The map's part of the screen: pointing, dragging, the ruler and the map's own buttons."""

import math
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.board import Point
from game.engine import Pick, Preview
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas, Drag, Spot
from game.ui.map import marks
from game.ui.map.globe import is_planet
from game.ui.map.map_view import Aim
from game.ui.map.minimap import Minimap
from game.ui.screens.dialogs import Switches
from game.ui.table.choices import Choice
from game.ui.table.picker import Order
from game.ui.table.play import MAP, Play

ZOOM_STEP = 1.2
PAN_STEP = 70
DIRECTIONS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class MapArea:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._minimap = Minimap(play.map.flat)
        self._is_planet = is_planet(play.view.setup.board)
        self._lean = 0.1
        self._band: pygame.Rect | None = None
        self._mouse: Point = (-1, -1)
        self._previewed: tuple[Order, Preview | None] | None = None
        self.boxing = False
        """The next drag draws a box round counters, as it does with Shift."""
        self.ruler: str | None = None
        """The place measured from; empty until one is clicked; None while the ruler is put away."""

    def aim(self, c: Canvas) -> Aim | None:
        """Asked before the frame is drawn, since the mouse is matched to the last one."""
        play = self._play
        if c.mouse != self._mouse:
            self._mouse, play.cursor = c.mouse, None
        spot = c.hovered
        if play.cursor or not spot:
            return play.cursor
        return play.map.aim_at(c.mouse) if spot.key == MAP else spot.data if isinstance(spot.data, Aim) else None

    def preview(self, aim: Aim | None, button: Spot | None) -> Preview | None:
        play = self._play
        if self.ruler is not None:
            far = aim.place if aim and play.map.projection.on_map(aim.place) else None
            return play.view.measure(self.ruler, far) if self.ruler and far else None
        order = button.data if button and isinstance(button.data, Order) else None
        # The button is the last frame's, which may have shown another moment, or another player.
        if order and order.offer not in play.picker.menu.offers:
            play.host.canvas.stale = True
            return None
        if aim and not order:
            thing = play.picker.subject_at(aim)
            order = next(iter(play.picker.orders_at(aim)), thing and play.picker.instant_order(thing))
        if not order:
            return None
        if not self._previewed or self._previewed[0] != order:
            self._previewed = (order, self._preview_of(order))
        return self._previewed[1]

    def _preview_of(self, order: Order) -> Preview | None:
        offer, subjects, target = order
        preview = offer.preview_together(subjects, target)
        if not preview or len(subjects) < 2 or offer.verb.target is not Pick.PLACE:
            return preview
        short = sum(target not in self._play.picker.menu.targets(offer, each) for each in subjects)
        lines = (f"{short} of the {len(subjects)} cannot get there.",) if short else ()
        return replace(preview, lines=(*preview.lines, *lines))

    def draw(self, c: Canvas, area: FRect, aim: Aim | None, preview: Preview | None) -> None:
        play = self._play
        view, projection, lighting = play.view, play.map.projection, play.picker.lighting
        projection.resize(c.pixels(area), c.scale)
        c.spot(Spot(MAP, projection.area.copy(), self._click, self._drag, self._wheel, tab_stop=False))
        with c.clipped(area):
            play.map.draw_ground(c.surface, view, lighting)
            if projection.on_map(view.prompt.at):
                marks.draw_outline(c.surface, projection, view.prompt.at, theme.BAD, 2.4)
            if aim and aim.place and projection.on_map(aim.place):
                self._draw_pointed(c, aim.place)
            for shown in filter(None, (view.prompt.preview, preview)):
                marks.draw_route(c.surface, projection, shown.path)
                for place in filter(projection.on_map, shown.marked):
                    marks.draw_outline(c.surface, projection, place, theme.BAD, 2.4)
            play.map.draw_counters(c.surface, view, lighting.emphasis)
            play.map.open_fan(c.mouse if self._may_fan(c, aim) else None, lighting.emphasis, adding=c.shift)
            if self._band:
                pygame.draw.rect(c.surface, theme.WHITE, self._band, max(1, c.px(1.2)))
        if projection is play.map.flat:
            self._minimap.draw(c, (area.left + 12, area.bottom - 12), play.map.counters, view.setup.ruleset.sides)

    def draw_fan(self, c: Canvas) -> None:
        """An open stack lies over the buttons and cards, or some of its counters could not be reached."""
        play = self._play
        if area := play.map.fan_area:
            c.spot(Spot(MAP, area.copy(), self._click, self._drag, self._wheel, tab_stop=False))
            play.map.draw_fan(c.surface, play.view, play.picker.lighting.emphasis)

    def _draw_pointed(self, c: Canvas, place: str) -> None:
        play = self._play
        projection = play.map.projection
        lit, board = (Pick.PLACE, place) in play.picker.lit, play.view.setup.board
        if board.regions and place in board.cells and not (lit or play.cursor):
            return
        marks.draw_outline(
            c.surface, projection, place, theme.LIT if lit else theme.WHITE, 3 if lit or play.cursor else 1.3
        )
        cell = board.cells.get(place)
        for neighbor in cell.far_neighbors if cell else ():
            marks.draw_outline(c.surface, projection, neighbor, "#8fdcff", 1.8)

    def _may_fan(self, c: Canvas, aim: Aim | None) -> bool:
        """Not while a click there would be a move: the fan would hide the hexes around."""
        play = self._play
        if not (aim and c.hovered and c.hovered.key == MAP) or play.carried or play.cursor or self._band:
            return False
        return not any(order.offer.verb.target is Pick.PLACE for order in play.picker.orders_at(aim)) or c.shift

    def anchor(self, c: Canvas, aim: Aim) -> FRect | None:
        """The part of the screen that a preview must leave clear."""
        projection = self._play.map.projection
        if not (aim.place and projection.on_map(aim.place)):
            return c.units(c.hovered.area) if c.hovered and not self._play.cursor else None
        near = projection.area.center if self._play.cursor else c.mouse
        point = min(projection.points(aim.place), key=partial(math.dist, near), default=near)
        across = projection.hex_size * projection.hexes_across
        area = pygame.Rect(0, 0, across * 1.15, across).move_to(center=point)
        area = area if self._play.cursor else area.union((*c.mouse, 8, 8))
        return c.units(area.union(self._play.map.fan_area or area))

    def involved(self, c: Canvas, preview: Preview) -> list[FRect]:
        """Where the chosen counters and their route are, which the preview's card should not hide."""
        play, projection = self._play, self._play.map.projection
        chosen = {each.at for each in play.map.counters if each.id in play.picker.chosen}
        places = {place for place in (*chosen, *preview.path) if place and projection.on_map(place)}
        spot = pygame.Rect(0, 0, projection.hex_size * 0.6, projection.hex_size * 0.6)
        return [c.units(spot.move_to(center=(x, y))) for _, x, y in projection.sightings(places, 0)]

    # The mouse

    def _click(self) -> None:
        self.click(self._play.map.aim_at(self._play.host.canvas.mouse))

    def click(self, aim: Aim) -> None:
        if self.ruler is None:
            self._play.click(aim)
        else:
            self.ruler = aim.place or ""

    def _wheel(self, turn: float) -> None:
        self._play.map.projection.zoom(ZOOM_STEP ** max(-5, min(5, turn)), self._play.host.canvas.mouse)

    def _drag(self, drag: Drag) -> None:
        play = self._play
        if self._band is not None or (drag.first and (play.host.canvas.shift or self.boxing)):
            self._band = pygame.Rect(shapes.bounds((drag.start, drag.at))).inflate(1, 1)
            if drag.dropped:
                names = play.picker.movable_together(play.map.counters_within(self._band))
                play.pick(play.picker.choosing(Pick.PIECE, names))
                self._band, self.boxing = None, False
        elif not play.carry(play.map.aim_at(drag.start), drag):
            play.map.projection.pan(drag.moved)
            play.map.keep_view()
            play.host.canvas.grabbed = not drag.dropped

    # The keyboard

    def arrow(self, key: int, shift: bool) -> None:
        """Steps the cursor while something is lit or Shift is down; otherwise pans."""
        play, (dx, dy) = self._play, DIRECTIONS[key]
        projection = play.map.projection
        if not (shift or play.picker.lit or self.ruler is not None):
            projection.pan((-dx * PAN_STEP * projection.ui_scale, -dy * PAN_STEP * projection.ui_scale))
            play.map.keep_view()
            return
        picker = play.picker
        start = play.cursor or (play.aim_for((picker.kind, picker.chosen[0])) if picker.chosen else None)
        place = start.place if start and projection.on_map(start.place) else None
        place = self._step(place, dx, dy) if place else projection.place_at(projection.area.center)
        if place := place or next(iter(play.view.setup.board.regions or play.view.setup.board.cells)):
            here = sorted((each for each in play.map.counters if each.at == place), key=picker.lighting.emphasis.rank)
            play.cursor = Aim(place, tuple(here))
            projection.reveal(place)

    def _step(self, place: str, dx: int, dy: int) -> str:
        projection, neighbors = self._play.map.projection, self._play.view.setup.board.neighbors
        projection.reveal(place)
        # Where two neighbours lie equally well, they take turns, so that a run of steps goes straight.
        self._lean = -self._lean
        wanted = pygame.Vector2(dx, dy) + pygame.Vector2(abs(dy), abs(dx)) * self._lean

        def alignment(neighbor: str) -> float:
            legs = projection.legs(place, neighbor)
            step = pygame.Vector2(legs[0][1]) - legs[0][0] if legs else pygame.Vector2()
            return step.normalize().dot(wanted) if step else -1

        best = max(neighbors[place], key=alignment, default=place)
        return best if best != place and alignment(best) > 0.3 else place

    def zoom(self, steps: int) -> None:
        projection = self._play.map.projection
        projection.zoom(ZOOM_STEP ** (2 * steps), projection.area.center)

    def toggle_globe(self) -> None:
        if self._is_planet:
            self._play.map.toggle_globe()

    def toggle_box(self) -> None:
        self.boxing = not self.boxing and self._play.picker.can_group
        if self.boxing:
            self._play.tell("Drag a box round the counters that are to act together.")

    def toggle_ruler(self) -> None:
        self.ruler = "" if self.ruler is None else None
        if self.ruler is not None:
            self._play.tell("Ruler: click where to measure from, then point at any place.")

    def next_layer(self) -> None:
        if layers := self._play.view.layers:
            now = layers.index(self._play.map.layer) if self._play.map.layer in layers else -1
            self._play.map.layer = layers[(now + 1) % len(layers)]

    def open_overlays(self) -> None:
        play = self._play
        switched = play.map.switched
        optional = {overlay.title: overlay.shown == "on" for overlay in play.view.overlays if overlay.shown != "always"}
        if optional:

            def is_on(title: str) -> bool:
                return optional[title] != (title in switched)

            play.host.open(
                Switches(
                    play.host,
                    "Overlays",
                    list(optional),
                    is_on,
                    lambda title: switched.symmetric_difference_update({title}),
                )
            )

    def draw_buttons(self, c: Canvas, area: FRect) -> None:
        play = self._play
        buttons = [
            Choice(
                layer,
                partial(setattr, play.map, "layer", layer),
                layer,
                "on" if layer == play.map.layer else "plain",
                "The map's levels (L)",
            )
            for layer in play.view.layers
        ]
        self.boxing &= play.picker.can_group
        if play.picker.can_group:
            hint = "Choose several counters by dragging a box round them (B, or Shift and drag)"
            buttons.insert(0, Choice("Box", self.toggle_box, "Box", "on" if self.boxing else "plain", hint))
        if any(overlay.shown != "always" for overlay in play.view.overlays):
            buttons.append(Choice("Overlays", self.open_overlays, "Overlays", hint="What is drawn over the map (O)"))
        buttons.append(
            Choice(
                "Ruler",
                self.toggle_ruler,
                "Ruler",
                "plain" if self.ruler is None else "on",
                "Distance and line of sight (R)",
            )
        )
        if self._is_planet:
            buttons.append(
                Choice(
                    "Globe" if play.map.projection is play.map.flat else "Flat map",
                    self.toggle_globe,
                    "Globe",
                    hint="The planet as a globe, or laid flat (G)",
                )
            )
        buttons += [
            Choice("Fit", play.map.projection.fit, "Fit", hint="Show the whole map (F)"),
            Choice("−", partial(self.zoom, -1), "zoom out", hint="Zoom out"),
            Choice("+", partial(self.zoom, 1), "zoom in", hint="Zoom in"),
        ]
        widths = [c.button_width(each.label) - (6 if len(each.label) == 1 else 0) for each in buttons]
        x = area.right - 12 - sum(widths) - 5 * (len(widths) - 1)
        for each, width in zip(buttons, widths, strict=True):
            button = FRect(x, area.bottom - 12 - BUTTON_HEIGHT, width, BUTTON_HEIGHT)
            c.button(button, each.label, each.click, each.kind, key=each.key, hint=each.hint)
            x += width + 5
