"""Brief animation of what just happened. The game is already past it, so nobody waits."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import pygame

from game.board import Point
from game.engine import Event
from game.ui.kit import sprites, theme
from game.ui.map.projection import Projection

SLIDE_MS = 260
TUMBLE_MS = 300
DICE_MS = 1900
BURST_MS = 650
MOST_EFFECTS = 60
LONGEST_VERDICT = 60


@dataclass(frozen=True, slots=True)
class _Effect:
    event: Event
    start: int
    length: int

    @property
    def progress(self) -> float:
        return min(1, (pygame.time.get_ticks() - self.start) / self.length)


def tumbling(face: int, sides: int, since: int, salt: int = 0) -> int:
    """The face to show now for a die thrown at `since`."""
    age = pygame.time.get_ticks() - since
    return face if age >= TUMBLE_MS else 1 + (face + salt + 5 * (age // 60)) % sides


class Effects:
    def __init__(self) -> None:
        self._running: list[_Effect] = []

    def __bool__(self) -> bool:
        return bool(self._running)

    def clear(self) -> None:
        self._running.clear()

    def start(self, events: Iterable[Event]) -> None:
        lengths = {"moved": SLIDE_MS, "rolled": DICE_MS, "destroyed": BURST_MS}
        for event in events:
            if event.kind == "rolled":
                # A new roll in a place replaces the one still showing there.
                self._running = [
                    old for old in self._running if (old.event.kind, old.event.path) != ("rolled", event.path)
                ]
            if event.kind in lengths:
                self._running.append(_Effect(event, pygame.time.get_ticks(), lengths[event.kind]))
        del self._running[:-MOST_EFFECTS]

    def sliding(self, projection: Projection) -> dict[str, Point]:
        """For each counter on its way, how far it still is from where it now lies."""
        offsets = {}
        for effect in self._running:
            path = effect.event.path
            if effect.event.kind == "moved" and len(path) > 1 and all(map(projection.on_map, path)):
                left = (1 - effect.progress) ** 2 * (len(path) - 1)
                offset = pygame.Vector2()
                for back in range(math.ceil(left)):
                    if legs := projection.legs(path[-2 - back], path[-1 - back]):
                        start, end = (
                            legs[0][0],
                            legs[-1][1] if legs[0][1] == legs[min(1, len(legs) - 1)][0] else legs[0][1],
                        )
                        offset += (pygame.Vector2(start) - end) * min(1, left - back)
                offsets[effect.event.piece] = (offset.x, offset.y)
        return offsets

    def draw(self, surface: pygame.Surface, projection: Projection) -> None:
        self._running = [effect for effect in self._running if effect.progress < 1]
        for effect in self._running:
            event = effect.event
            for point in projection.points(event.path[-1]) if event.path and projection.on_map(event.path[-1]) else ():
                if event.kind == "destroyed":
                    _draw_burst(surface, point, max(projection.hex_size * 0.7, 24), effect.progress)
                elif event.kind == "rolled":
                    _draw_dice(surface, (point[0], point[1] - projection.hex_size * 0.45), effect, projection.ui_scale)


def _draw_burst(surface: pygame.Surface, centre: Point, radius: float, progress: float) -> None:
    color = theme.mix(theme.WARN, "#e2432f", progress)
    for ray in range(10):
        direction = pygame.Vector2(radius, 0).rotate(36 * ray)
        inner, outer = progress**2, progress**0.5
        pygame.draw.aaline(
            surface, color, direction * inner + centre, direction * outer + centre, max(2, round(radius / 14))
        )


def _draw_dice(surface: pygame.Surface, above: Point, effect: _Effect, ui_scale: float) -> None:
    faces, size = effect.event.dice[:8], round(28 * ui_scale)
    for index, face in enumerate(faces):
        die = sprites.die(tumbling(face, effect.event.sides, effect.start, index), effect.event.sides, size)
        area = die.get_rect(midbottom=(above[0] + (index - (len(faces) - 1) / 2) * (size + 3), above[1]))
        surface.blit(sprites.shadow("round", size), area.move(2, 2))
        surface.blit(die, area)
    if effect.event.detail and pygame.time.get_ticks() - effect.start > TUMBLE_MS:
        verdict = effect.event.detail.rstrip(".").rpartition(". ")[2]
        label = sprites.bubble(verdict[:LONGEST_VERDICT], round(20 * ui_scale))
        surface.blit(label, label.get_rect(midbottom=(above[0], above[1] - size - 4)))
