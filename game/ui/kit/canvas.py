"""Draws in scaled units, and notes what was drawn where, so that the next click can be matched to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import FRect, Rect

from game.board import Point
from game.ui.kit import keeping, lettering, shapes, theme
from game.ui.kit.theme import Style

LEADING = 1.36
BUTTON_HEIGHT = 29
WHEEL_STRIDE = 48
LEAST_TYPE = 9.5
MOST_SHRINKING = 0.78

ButtonKind = Literal["plain", "primary", "on", "closed"]


@dataclass(frozen=True, slots=True)
class Drag:
    """In pixels."""

    start: Point
    at: Point
    moved: Point
    first: bool = False
    dropped: bool = False


@dataclass(slots=True)
class Spot:
    """A part of the last frame that answers to the mouse or the keyboard."""

    key: str
    area: Rect
    """The part that shows, in pixels."""
    click: Callable[[], object] | None = None
    drag: Callable[[Drag], object] | None = None
    wheel: Callable[[float], object] | None = None
    hint: str = ""
    data: object = None
    tab_stop: bool = True


@dataclass(slots=True)
class Scroll:
    """Draw from `top` down, and leave `bottom` at the end of what was drawn."""

    offset: float = 0
    top: float = 0
    bottom: float = 0


class Canvas:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.scale = 1.0
        self.spots: list[Spot] = []
        self.mouse: Point = (-1, -1)
        self.hovered: Spot | None = None
        self.focus = ""
        """The key of the spot that Enter would press."""
        self.stale = False
        """Set while drawing, when another frame should follow."""
        self.grabbed = False
        """While something is being slid, the mouse points at nothing that it passes over."""
        self.shift = False
        self.double_click = False
        self._scrolls: dict[str, Scroll] = {}
        self._forgotten = 0
        self.sought: str | None = None
        """The key of the spot that this frame scrolls into view."""
        self._sought_next: str | None = None
        self._sought_area: FRect | None = None

    def begin(self, surface: pygame.Surface, scale: float) -> None:
        keeping.allow_for(surface.size)
        self.hovered = self.under_mouse
        self.surface, self.scale, self.spots, self.stale = surface, scale, [], False
        self.sought, self._sought_next = self._sought_next, None

    @property
    def area(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, area: FRect) -> Rect:
        scale = self.scale
        left, top = round(area.left * scale), round(area.top * scale)
        return Rect(left, top, round(area.right * scale) - left, round(area.bottom * scale) - top)

    def units(self, area: Rect) -> FRect:
        scale = self.scale
        return FRect(area.x / scale, area.y / scale, area.w / scale, area.h / scale)

    def shows(self, area: FRect) -> bool:
        """Whether it has not been scrolled out of view."""
        clip, scale = self.surface.get_clip(), self.scale
        return bool(clip) and clip.top < area.bottom * scale and area.top * scale < clip.bottom

    # Answering the player

    def spot(self, spot: Spot, radius: float = 6) -> bool:
        """Registers the spot, rings it if it has the focus, and says whether the mouse is on it."""
        if spot.key == self.focus:
            self.box(self.units(spot.area).inflate(5, 5), "", radius + 2, theme.WHITE, 1.6)
        if spot.key == self.sought:
            self._sought_area = self.units(spot.area)
        spot.area = spot.area.clip(self.surface.get_clip())
        self.spots.append(spot)
        return self.hovered is not None and self.hovered.key == spot.key

    def spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.area.collidepoint(point)), None)

    @property
    def under_mouse(self) -> Spot | None:
        return None if self.grabbed else self.spot_at(self.mouse)

    def cover(self, area: FRect) -> None:
        """Keeps the mouse from whatever was drawn under this area."""
        self.spots.append(Spot("", self.pixels(area), wheel=lambda _: None, tab_stop=False))

    def block(self) -> None:
        """Nothing drawn so far answers any more."""
        self.spots.clear()

    # Drawing

    def box(self, area: FRect, fill: str, radius: float = 0, outline: str = "", stroke: float = 1) -> None:
        target = self.pixels(area)
        if not (radius or outline) and len(fill) == len("#rrggbb"):
            self.surface.fill(fill, target.clip(self.surface.get_clip()))
        elif target.width > 0 and target.height > 0:
            shapes.draw_rounded(self.surface, target, self.px(radius), fill, outline, stroke * self.scale)

    def dim(self) -> None:
        self.surface.fill((96, 96, 104), special_flags=pygame.BLEND_RGB_MULT)

    def card(self, area: FRect, but_for: FRect | None = None) -> None:
        """A panel that floats over the map. `but_for` is a band across it that the caller will cover."""
        self.box(area.move(2, 4), "", 10, "#00000050", 6)
        outer = self.surface.get_clip()
        for part in shapes.around(self.pixels(but_for).clip(outer), outer) if but_for else (outer,):
            self.surface.set_clip(part)
            self.box(area, theme.PANEL, 9, theme.LINE)
        self.surface.set_clip(outer)

    def rule_off(self, left: float, y: float, width: float) -> None:
        line = Rect(self.px(left), self.px(y), self.px(width), max(1, int(self.scale)))
        self.surface.fill(theme.LINE, line.clip(self.surface.get_clip()))

    def image(self, image: pygame.Surface, at: Point, anchor: str = "topleft") -> FRect:
        target = image.get_rect()
        setattr(target, anchor, (round(at[0] * self.scale), round(at[1] * self.scale)))
        self.surface.blit(image, target)
        return self.units(target)

    def width(self, text: str, style: Style = theme.BODY) -> float:
        return lettering.width(text, round(style.size * self.scale), style.weight) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        color: str = theme.TEXT,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> FRect:
        text, size = (text, self.px(style.size)) if room is None else self.fitted(text, style, room)
        return self.image(lettering.render(text, size, style.weight, color), at, anchor)

    def fitted(self, text: str, style: Style, room: float) -> tuple[str, int]:
        """The text and its size in pixels: a little smaller where that makes it fit, and only then cut short."""
        size, most = round(style.size * self.scale), round(room * self.scale) + 1
        if lettering.width(text, size, style.weight) <= most:
            return text, size
        least = min(size, self.px(max(LEAST_TYPE, style.size * MOST_SHRINKING)))
        while size > least and lettering.width(text, size, style.weight) > most:
            size -= 1
        return lettering.shortened(text, size, style.weight, most), size

    def lines(self, text: str, room: float, style: Style = theme.BODY) -> tuple[str, ...]:
        scale = self.scale
        return lettering.wrapped(text, round(style.size * scale), style.weight, round(room * scale) + 1) if text else ()

    def height(self, text: str, room: float, style: Style = theme.BODY) -> float:
        return len(self.lines(text, room, style)) * style.size * LEADING

    def paragraph(
        self,
        text: str,
        at: Point,
        room: float,
        style: Style = theme.BODY,
        color: str = theme.TEXT,
        flush_right: bool = False,
    ) -> float:
        """Returns the y below it."""
        x, y = at
        for line in self.lines(text, room, style):
            self.text(
                line,
                (x + room * flush_right, y + style.size * LEADING / 2),
                style,
                color,
                "midright" if flush_right else "midleft",
            )
            y += style.size * LEADING
        return y

    def caption(self, text: str, at: Point, room: float | None = None) -> FRect:
        return self.text(text.upper(), at, theme.CAPTION, theme.MUTED, room=room)

    # Controls

    def button_width(self, label: str) -> float:
        return max(BUTTON_HEIGHT, self.width(label, theme.STRONG) + 28)

    def button(
        self,
        area: FRect,
        label: str,
        click: Callable[[], object] | None,
        kind: ButtonKind = "plain",
        *,
        key: str = "",
        hint: str = "",
        color: str = theme.ACCENT,
        picture: pygame.Surface | None = None,
        data: object = None,
    ) -> None:
        """A `closed` button is greyed, but may still explain itself when clicked."""
        hovered = self.spot(Spot(key or label, self.pixels(area), click, hint=hint, data=data))
        if not self.shows(area):
            return
        fill, ink = {
            "plain": (theme.CONTROL, theme.TEXT),
            "primary": (color, theme.ON_BRIGHT),
            "on": (theme.mix(theme.CONTROL, color, 0.28), theme.TEXT),
            "closed": (theme.RAISED, theme.FAINT),
        }[kind]
        if hovered and kind != "closed":
            fill = theme.mix(fill, theme.WHITE, 0.12)
        self.box(area, fill, 6, color if kind == "on" else "")
        if picture:
            left = self.image(picture, (area.left + 5, area.centery), "midleft").right
            area = FRect(left, area.top, area.right - left, area.height)
        self.text(label, area.center, theme.STRONG, ink, "center", area.width - 6)

    def link(self, label: str, at: Point, click: Callable[[], object], anchor: str = "midleft", key: str = "") -> FRect:
        area = self.text(label, at, Style(11.5, "SemiBold"), theme.ACCENT, anchor)
        if self.spot(Spot(key or label, self.pixels(area.inflate(6, 6)), click), 3):
            self.box(FRect(area.left, area.bottom - 1, area.width, 1), theme.ACCENT)
        return area

    def switch(self, area: FRect, label: str, on: bool, click: Callable[[], object], hint: str = "") -> None:
        hovered = self.spot(Spot(label, self.pixels(area), click, hint=hint))
        track = FRect(area.left + 2, area.centery - 8, 28, 16)
        self.box(track, theme.ACCENT if on else theme.FAINT if hovered else theme.CONTROL_HOVER, 8)
        self.box(FRect(track.right - 14 if on else track.left + 2, track.top + 2, 12, 12), theme.TEXT, 6)
        self.text(label, (track.right + 9, area.centery), room=area.width - 40)

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(self.pixels(area).clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def scroll_of(self, key: str) -> Scroll:
        return self._scrolls.setdefault(key, Scroll())

    def scroll_to(self, key: str) -> None:
        """In the next frame, whatever list holds this spot brings it into view."""
        self._sought_next = key

    def move_focus(self, key: str) -> None:
        self.focus = key
        self.scroll_to(key)

    def forget_scrolls(self) -> None:
        self._scrolls.clear()
        self._forgotten += 1

    @property
    def scrolling(self) -> object:
        """Differs whenever any list has moved."""
        return (self._forgotten, [(key, scroll.offset) for key, scroll in self._scrolls.items() if scroll.offset])

    @contextmanager
    def scrolled(self, key: str, area: FRect) -> Iterator[Scroll]:
        scroll = self.scroll_of(key)

        def wheel(turn: float) -> None:
            scroll.offset = max(0, min(scroll.offset - turn * WHEEL_STRIDE, scroll.bottom - scroll.top - area.height))

        self.spots.append(Spot(f"scroll:{key}", self.pixels(area), wheel=wheel, tab_stop=False))
        scroll.top = scroll.bottom = area.top - scroll.offset
        self._sought_area = None
        with self.clipped(area):
            yield scroll
        content, offset = scroll.bottom - scroll.top, scroll.offset
        if sought := self._sought_area:
            scroll.offset += min(0, sought.top - 6 - area.top) + max(0, sought.bottom + 6 - area.bottom)
        wheel(0)
        self.stale |= scroll.offset != offset
        if content > area.height + 1:
            self._scrollbar(key, area, content, wheel)

    def _scrollbar(self, key: str, area: FRect, content: float, wheel: Callable[[float], None]) -> None:
        length = max(24, area.height * area.height / content)
        top = area.top + (area.height - length) * self.scroll_of(key).offset / (content - area.height)
        thumb = FRect(area.right - 7, top, 4, length)

        def drag(motion: Drag) -> None:
            self.grabbed = not motion.dropped
            wheel(-motion.moved[1] / self.scale * content / area.height / WHEEL_STRIDE)

        hovered = self.spot(Spot(f"thumb:{key}", self.pixels(thumb.inflate(8, 0)), drag=drag, tab_stop=False))
        self.box(thumb, theme.MUTED if hovered else theme.FAINT, 2)
