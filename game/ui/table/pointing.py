"""Works out the next click toward an action, and draws a pointer to it."""

from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine import Action, Offer, Pick, Role
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.map import marks
from game.ui.map.map_view import Aim
from game.ui.table import prompt_bar, top_bar
from game.ui.table.picker import ON_MAP, Picker, Thing
from game.ui.table.play import Play

POINTER = "#ff8be0"
"""Used for nothing else in the window."""


class Goal(NamedTuple):
    """A control by its key, or else a piece or place."""

    words: str
    key: str = ""
    thing: Thing | None = None


LET_GO = Goal("Let go of that first", "Cancel")


def next_click(play: Play, offer: Offer, action: Action, keys: set[str]) -> Goal:
    """`keys` are those of the controls on the screen."""
    picker, verb = play.picker, offer.verb
    bare = f"{verb.name} {action.subject}".strip()
    if f"form {action}" in keys:
        return Goal("Click here", f"form {action}")
    if f"form {bare}" in keys:
        return Goal(f"Click and type {action.target}", f"form {bare}")
    if verb.role is Role.FORM:
        return Goal("Click here", "show form")
    if (verb.subject, verb.target) == (Pick.NOTHING, Pick.NOTHING) and verb.name in keys:
        return Goal("Click here", verb.name)
    held = _holding(picker, verb.subject, action.subject)
    if (picker.chosen and not held) or picker.armed not in (None, offer):
        return LET_GO
    if offer.standing and not picker.armed:
        return Goal(f"Choose “{verb.label}” here", "More")
    if verb.role in (Role.EXTRA, Role.ASIDE) and not (picker.armed or held):
        return Goal("Click here", verb.name)
    if verb.subject is not Pick.NOTHING and not held:
        return _on_map(verb.subject, action.subject) if verb.subject in ON_MAP else Goal("Click here", bare)
    bare = f"{verb.name} {held}".strip()
    if verb.target in ON_MAP:
        lit = any(order.offer is offer for order in picker.aiming)
        return (
            _on_map(verb.target, action.target, "Then c" if held else "C")
            if lit
            else Goal("Click here", f"aim {verb.name}")
        )
    if f"{bare} …" in keys:
        return Goal(f"Click and type {action.target}", f"{bare} …")
    return Goal("Click here", f"{bare} {action.target}".strip())


def _on_map(kind: Pick, name: str, beginning: str = "C") -> Goal:
    return Goal(f"{beginning}lick {'this counter' if kind is Pick.PIECE else 'here'}", thing=(kind, name))


def _holding(picker: Picker, kind: Pick, wanted: str) -> str:
    """The chosen subject that will do for the wanted one, if any."""
    return next((each for each in picker.chosen if picker.kind is kind and alike(picker, kind, each, wanted)), "")


def alike(picker: Picker, kind: Pick, one: str, other: str) -> bool:
    """The window shows counters that look the same in one place as one pile, so either will do."""
    counters = picker.menu.counters
    if kind is Pick.PIECE and one in counters and other in counters:
        first, second = counters[one], counters[other]
        return (first.at, first.seat, first.type, first.look.face) == (
            second.at,
            second.seat,
            second.type,
            second.look.face,
        )
    return one == other


def spot_of(c: Canvas, goal: Goal) -> Spot | None:
    """Its control, or its counter or box in a panel."""
    key = f"box {goal.thing[1]}" if goal.thing and goal.thing[0] is Pick.PLACE else goal.key
    piece = goal.thing[1] if goal.thing and goal.thing[0] is Pick.PIECE else None
    for spot in c.spots:
        if (key and spot.key == key) or (
            isinstance(spot.data, Aim) and any(each.id == piece for each in spot.data.counters)
        ):
            return spot
    return None


def area_on_map(play: Play, thing: Thing) -> pygame.Rect | None:
    kind, name = thing
    if kind is Pick.PIECE:
        return play.map.area_of(name)
    projection = play.map.projection
    middle, across = pygame.Vector2(projection.area.center), projection.hex_size * 1.05
    points = sorted(projection.points(name), key=middle.distance_to) if projection.on_map(name) else ()
    return pygame.Rect(0, 0, across, across).move_to(center=points[0]) if points else None


def ring_place(c: Canvas, play: Play, place: str) -> None:
    projection = play.map.projection
    with c.clipped(c.units(projection.area)):
        marks.draw_outline(c.surface, projection, place, theme.ON_BRIGHT, 6)
        marks.draw_outline(c.surface, projection, place, POINTER, 3)


def draw_pointer(c: Canvas, target: FRect, words: str, ringed: bool = True) -> None:
    ring = target.inflate(10, 10) if ringed else target
    if ringed:
        c.box(ring.inflate(3, 3), "", 11, theme.ON_BRIGHT, 6)
        c.box(ring, "", 10, POINTER, 3)
    # In the prompt bar, a label would hide the tracks above or the guide's own buttons below.
    if not words or target.bottom <= top_bar.HEIGHT + prompt_bar.HEIGHT:
        return
    label = FRect(0, 0, c.width(words, theme.STRONG) + 20, 25).move_to(midtop=(ring.centerx, ring.bottom + 9))
    below = label.bottom < c.area.bottom - 4
    label = (label if below else label.move_to(bottom=ring.top - 9)).clamp(c.area.inflate(-8, -8))
    base, tip = (label.top + 1, ring.bottom) if below else (label.bottom - 1, ring.top)
    arrow = ((ring.centerx - 7, base), (ring.centerx + 7, base), (ring.centerx, tip))
    c.box(label, POINTER, 7, theme.ON_BRIGHT)
    pygame.draw.polygon(c.surface, POINTER, [(c.px(x), c.px(y)) for x, y in arrow])
    c.text(words, label.center, theme.STRONG, theme.ON_BRIGHT, "center")
