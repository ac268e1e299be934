"""Turns mouse and key events into calls on the spots of the last frame."""

import math

import pygame

from game.board import Point
from game.ui.kit.canvas import Canvas, Drag, Spot

DRAG_THRESHOLD = 5
DOUBLE_CLICK_MS = 350


def shortcut(event: pygame.Event) -> int:
    """The key's Latin letter. Layouts that have none, such as Cyrillic, go by its place on the keyboard."""
    scancode = getattr(event, "scancode", 0)
    if not 0 < event.key < 128 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return int(pygame.K_a + scancode - pygame.KSCAN_A)
    return pygame.K_RETURN if event.key == pygame.K_KP_ENTER else int(event.key)


class Controls:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._pressed: Spot | None = None
        self._start: Point = (0, 0)
        self._dragging = False
        self._last_click: tuple[int, Point] = (-DOUBLE_CLICK_MS, self._start)

    def press(self, at: Point) -> None:
        canvas = self._canvas
        canvas.mouse, canvas.focus, canvas.grabbed = at, "", False
        self._pressed, self._start, self._dragging = canvas.spot_at(at), at, False

    def move(self, at: Point) -> None:
        canvas, spot = self._canvas, self._pressed
        last, canvas.mouse = canvas.mouse, at
        if spot and spot.drag and (self._dragging or math.dist(at, self._start) > DRAG_THRESHOLD * canvas.scale):
            last = last if self._dragging else self._start
            spot.drag(Drag(self._start, at, (at[0] - last[0], at[1] - last[1]), first=not self._dragging))
            self._dragging = True

    def release(self, at: Point) -> None:
        canvas, spot, self._pressed = self._canvas, self._pressed, None
        canvas.mouse = at
        if spot and spot.drag and self._dragging:
            spot.drag(Drag(self._start, at, (0, 0), dropped=True))
        # The frame may have changed since the press: only what is there now may be clicked.
        elif spot and (current := canvas.spot_at(at)) and current.key == spot.key and current.click:
            now, (then, there) = pygame.time.get_ticks(), self._last_click
            canvas.double_click = now - then < DOUBLE_CLICK_MS and math.dist(at, there) < DRAG_THRESHOLD
            self._last_click = (now, at)
            current.click()
            canvas.double_click = False

    def wheel(self, turn: float) -> None:
        for spot in reversed(self._canvas.spots):
            if spot.wheel and spot.area.collidepoint(self._canvas.mouse):
                spot.wheel(turn)
                return

    def key(self, key: int) -> bool:
        """Tab moves the focus; Enter and Space press what has it."""
        canvas = self._canvas
        stops = {spot.key: spot for spot in canvas.spots if spot.tab_stop and spot.click}
        if key == pygame.K_TAB and stops:
            keys = list(stops)
            here = keys.index(canvas.focus) if canvas.focus in stops else 0 if canvas.shift else -1
            canvas.move_focus(keys[(here + (-1 if canvas.shift else 1)) % len(keys)])
            return True
        if key in (pygame.K_RETURN, pygame.K_SPACE) and (spot := stops.get(canvas.focus)) and spot.click:
            spot.click()
            return True
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._page(stops.get(canvas.focus), 5 if key == pygame.K_PAGEUP else -5)
            return True
        if key not in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            canvas.focus = ""
        return False

    def _page(self, focused: Spot | None, turn: float) -> None:
        """Scrolls the list that has the focus, or else the widest that has more to show."""
        spots = {spot.key: spot for spot in self._canvas.spots}
        lists = [spots[key.replace("thumb:", "scroll:", 1)] for key in reversed(spots) if key.startswith("thumb:")]
        if lists:
            chosen = max(lists, key=lambda each: (bool(focused and each.area.contains(focused.area)), each.area.width))
            if chosen.wheel:
                chosen.wheel(turn)
