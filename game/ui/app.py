"""The window's loop: it waits for input, passes it to the topmost layer, and draws only when something changed."""

import dataclasses
import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.board import BadInput, Point
from game.files.settings import Settings, save_settings
from game.ui.kit import keeping, sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls, shortcut
from game.ui.kit.layers import Layer
from game.ui.memory import change_of_scene, tidy_up
from game.ui.screens.dialogs import Confirm, Message
from game.ui.screens.load import LoadDialog
from game.ui.screens.start import StartScreen

DESIGN_SIZE = (1456, 819)
"""The layout in its own units, which a 16:9 window shows at a UI scale of 1."""
LEAST_ROOM = (1080, 600)
"""The scale never grows past the point where fewer units than this would fit."""
LEAST_SCALE = 0.94
FRAME_MS = 16
WORK_MS = 12
"""Work that is left for between frames stops this long after a frame began. A larger window is allowed more."""
LEAST_WORK_MS = 1
SHARPEN_MS = 100
"""While there is only such work, its progress is shown this often."""
IDLE_MS = 500
DROWSY_MS = 12
HINT_WIDTH = 300
NOT_SAVED = "This game is not saved"
NEVER_REPEATED = (pygame.K_RETURN, pygame.K_SPACE)
"""Held down, these would run through phases, questions and the curtain."""


def scale_for(size: Sequence[int], ui_scale: float) -> float:
    natural = max(LEAST_SCALE, min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1]))
    return min(natural * ui_scale, size[0] / LEAST_ROOM[0], size[1] / LEAST_ROOM[1])


class App:
    """With no `window`, it can still draw itself on any surface."""

    def __init__(self, settings: Settings, window: pygame.Window | None = None) -> None:
        self.settings = settings
        self.window = window
        self.canvas = Canvas()
        self.layers: list[Layer] = []
        self.running = True
        self._controls = Controls(self.canvas)
        self._changed = True
        self._unshown = False
        """Work has been done since the last frame."""
        self._began_at = self._drawn_at = time.perf_counter()
        self._key_was_used = False
        self._held = 0
        self.recent_input: deque[str] = deque(maxlen=12)
        """For the report of a fault."""

    def show(self, screen: Layer) -> None:
        self._close_layers()
        self.layers = [screen]

    def show_start(self) -> None:
        self._close_layers()
        self.show(StartScreen(self))

    def show_saves(self, but: Path | None = None) -> None:
        self.open(LoadDialog(self, but))

    def open(self, dialog: Layer) -> None:
        self.layers.append(dialog)
        self.canvas.focus = ""

    def dismiss(self, dialog: Layer) -> None:
        if dialog in self.layers:
            self.layers.remove(dialog)
        self.canvas.focus = ""

    def change_settings(self, **changes: Any) -> None:
        self.settings = dataclasses.replace(self.settings, **changes)
        try:
            save_settings(self.settings)
        except BadInput as error:
            self.open(Message(self, "The settings were not saved", str(error)))

    def leave(self, go: Callable[[], None]) -> None:
        """Asks first if a game would be lost, and only once: closing the window sends two events."""
        if not (cause := self.layers[0].unsaved()):
            go()
        elif not (isinstance(top := self.layers[-1], Confirm) and top.title == NOT_SAVED):
            text = f"{cause}\nWhat you have played since it was last saved will be lost."
            self.open(Confirm(self, NOT_SAVED, text, "Leave anyway", go))

    def quit(self) -> None:
        self.running = False
        self._close_layers()

    def _close_layers(self) -> None:
        while self.layers:
            self.layers.pop().close()
        self.canvas.focus = ""

    def run(self, on_fault: Callable[[Exception], None]) -> None:
        screen = None
        try:
            while self.running:
                try:
                    self.step(self._wait())
                except Exception as fault:
                    on_fault(fault)
                if self.layers and self.layers[0] is not screen:
                    screen = self.layers[0]
                    change_of_scene()
        finally:
            self._close_layers()

    def _wait(self) -> list[pygame.Event]:
        self._changed |= any(layer.moving for layer in self.layers)
        if not (self._changed or self.layers[0].behind):
            tidy_up()
            return _next_events(drowsy=_since(self._drawn_at) > IDLE_MS)
        self.catch_up()
        pygame.time.wait(max(0, round(FRAME_MS - _since(self._began_at))))
        return pygame.event.get()

    def catch_up(self, all_of_it: bool = False) -> None:
        """Uses what is left of a frame's time for the screen's unfinished work."""
        screen, surface, start = self.layers[0], self.canvas.surface, time.perf_counter()
        size = max(1, surface.width * surface.height / keeping.FULL_HD)
        allowed = max(WORK_MS * size - _since(self._began_at), LEAST_WORK_MS * size**2)
        while screen.catch_up():
            self._unshown = True
            if _since(start) > allowed and not all_of_it:
                self._changed |= _since(self._drawn_at) > SHARPEN_MS or not screen.behind
                return
        self._changed |= self._unshown

    def step(self, events: Sequence[pygame.Event]) -> None:
        """Handles the events and shows the result."""
        self._began_at = time.perf_counter()
        outdated = False
        for event in events:
            # Input is matched to the last frame, so what was queued must not meet one that the game has left behind.
            if outdated and event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
                self._present()
            if event.type != pygame.NOEVENT and self.running:
                self._handle(event)
                self._changed = True
                outdated |= event.type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
        if self._changed:
            self._present()

    def _present(self) -> None:
        if self.window and self.running:
            self._drawn_at, self._unshown = time.perf_counter(), False
            self.draw(self.window.get_surface())
            self.window.flip()
            self._changed = self.canvas.stale or any(layer.moving for layer in self.layers)

    def draw(self, surface: pygame.Surface) -> None:
        c = self.canvas
        c.begin(surface, scale_for(surface.size, self.settings.ui_scale))
        for layer in self.layers.copy():
            layer.draw(c)
        under_mouse = c.under_mouse
        c.stale |= (under_mouse and under_mouse.key) != (c.hovered and c.hovered.key)
        focused = next((spot for spot in c.spots if c.focus and spot.key == c.focus), None)
        if (spot := focused or under_mouse) and spot.hint:
            self._draw_hint(spot.hint, c.units(spot.area))

    def _draw_hint(self, hint: str, beside: FRect) -> None:
        c = self.canvas
        width = max(c.width(line, theme.SMALL) for line in c.lines(hint, HINT_WIDTH, theme.SMALL))
        area = FRect(0, 0, width + 18, c.height(hint, HINT_WIDTH, theme.SMALL) + 12)
        area.midtop = (beside.centerx, beside.bottom + 6)
        if area.bottom > c.area.bottom:
            area.bottom = beside.top - 6
        area = area.clamp(c.area.inflate(-8, -8))
        c.box(area, theme.GROUND, 6, theme.CONTROL_HOVER)
        c.paragraph(hint, (area.left + 9, area.top + 6), HINT_WIDTH, theme.SMALL)

    def _handle(self, event: pygame.Event) -> None:
        controls, top = self._controls, self.layers[-1]
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.canvas.shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.leave(self.quit)
        elif event.type == pygame.MOUSEMOTION:
            controls.move(self._in_pixels(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            controls.press(self._in_pixels(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            spot = self.canvas.spot_at(at := self._in_pixels(event.pos))
            self.recent_input.append(f"Click at {at[0]:.0f}, {at[1]:.0f} on '{spot.key if spot else ''}'")
            controls.release(at)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT:
            top.cancel()
        elif event.type == pygame.MOUSEWHEEL:
            controls.wheel(getattr(event, "precise_y", event.y))
        elif event.type == pygame.WINDOWLEAVE:
            self.canvas.mouse = (-1, -1)
        elif event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._held = 0
        elif event.type == pygame.KEYDOWN and (key := shortcut(event)) != self._held:
            self._held = key if key in NEVER_REPEATED else 0
            self._press_key(key, bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)))
        elif event.type == pygame.TEXTINPUT and not self._key_was_used:
            top.type(event.text)

    def _press_key(self, key: int, control: bool) -> None:
        top = self.layers[-1]
        self.recent_input.append(f"Key {'Ctrl+' * control}{pygame.key.name(key)}")
        used = self._controls.key(key)
        if key == pygame.K_ESCAPE:
            top.cancel()
        elif not used:
            top.key(key, control)
        # The letter that opened a dialog must not also be typed into it.
        self._key_was_used = used or not self.layers or self.layers[-1] is not top

    def _in_pixels(self, at: Point) -> Point:
        """On a HiDPI screen the window has more pixels than its size says."""
        density = self.canvas.surface.width / self.window.size[0] if self.window else 1
        return (at[0] * density, at[1] * density)


def _next_events(drowsy: bool) -> list[pygame.Event]:
    """pygame's own wait wakes every millisecond, which is too costly for a window that nobody is using."""
    if not drowsy:
        return [pygame.event.wait(IDLE_MS), *pygame.event.get()]
    for _ in range(IDLE_MS // DROWSY_MS):
        if events := pygame.event.get():
            return events
        pygame.time.wait(DROWSY_MS)
    return []


def _since(moment: float) -> float:
    return 1000 * (time.perf_counter() - moment)


def open_window(size: tuple[int, int]) -> pygame.Window:
    if pygame.display.get_driver() == "x11":
        # SDL would pass each frame through OpenGL, whose libraries alone can take 100 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    window = pygame.Window("Hexside", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = (960, 540)
    window.get_surface()
    window.set_icon(sprites.die(5, 6, 64))
    pygame.key.set_repeat(350, 45)
    pygame.key.start_text_input()
    return window
