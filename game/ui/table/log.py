"""Log lines with their dice. Only the lines in view are measured and drawn."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from msgspec import structs
from pygame import FRect

from game.engine import Event, View
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.map.effects import tumbling
from game.ui.table.play import Play

DIE = 20
DICE_BESIDE = 2
HEADING = 24
SPACING = 8
LOOKAHEAD = 400
"""How far past the view the log is measured, so that there is always more to scroll to."""


def heading(view: View, event: Event) -> str:
    phase = view.phase_title(event.turn, event.phase)
    return f"Turn {event.turn} · {phase}" if event.turn else phase


def _wording(event: Event) -> object:
    """Lines in a row that say the same are shown once. Rolls are all shown."""
    return id(event) if event.dice else (event.text, event.detail, event.turn, event.phase, event.seat, event.path)


def draw_events(c: Canvas, play: Play, events: Iterable[Event], area: FRect, top: float) -> float:
    """Draws downward from `top`, and stops a little past the bottom of `area`. Returns where it stopped."""
    last_heading = ""
    for number, (_, run) in enumerate(groupby(events, key=_wording)):
        event, *repeats = run
        event = structs.replace(event, text=f"{event.text} (×{len(repeats) + 1})") if repeats else event
        if top > area.bottom + LOOKAHEAD:
            break
        if (title := heading(play.view, event)) != last_heading:
            last_heading = title
            c.text(title, (area.left, top + 10), theme.Style(12, "SemiBold"), theme.MUTED, room=area.width)
            top += HEADING
        top = (
            _draw_event(c, play, event, FRect(area.left, top, area.width, 0), f"log {area.left:.0f} {number}") + SPACING
        )
    return top


def _draw_event(c: Canvas, play: Play, event: Event, line: FRect, key: str) -> float:
    beside = len(event.dice) <= DICE_BESIDE
    room = line.width - 10 - (len(event.dice) * (DIE + 3) + 3 if beside and event.dice else 0)
    per_row = len(event.dice) if beside else int(room // (DIE + 3))
    detail = f"{event.detail} Dice given by hand.".strip() if event.given else event.detail
    text_height = c.height(event.text, room) + c.height(detail, room, theme.SMALL)
    line.height = max(text_height, DIE) if beside else text_height - (-len(event.dice) // per_row) * (DIE + 3) + 2
    if not c.shows(line):
        return line.bottom
    place = event.path[-1] if event.path and play.map.projection.on_map(event.path[-1]) else ""
    click = partial(play.show_place, place) if place else partial(play.show_rule, event.rule)
    if hovered := c.spot(Spot(key, c.pixels(line.inflate(6, 4)), click, tab_stop=False)):
        c.box(line.inflate(8, 6), theme.RAISED, 5)
    side = play.view.setup.ruleset.sides.get(event.seat)
    c.box(FRect(line.left, line.top + 1, 2.4, line.height - 2), side.color if side else theme.FAINT)
    below = c.paragraph(event.text, (line.left + 10, line.top + (line.height - text_height) / 2 * beside), room)
    below = c.paragraph(detail, (line.left + 10, below), room, theme.SMALL, theme.MUTED)
    origin = (line.right - len(event.dice) * (DIE + 3) + 3, line.top + 2) if beside else (line.left + 10, below + 2)
    fresh = any(event is each for each in play.fresh_events)
    for index, face in enumerate(event.dice):
        shown = tumbling(face, event.sides, play.rolled_at, index) if fresh else face
        at = (origin[0] + index % per_row * (DIE + 3), origin[1] + index // per_row * (DIE + 3))
        c.image(sprites.die(shown, event.sides, c.px(DIE)), at)
    if hovered or (c.hovered and c.hovered.key in (f"{key} rule", f"{key} table")):
        _draw_links(c, play, event, line, key)
    return line.bottom


def _draw_links(c: Canvas, play: Play, event: Event, line: FRect, key: str) -> None:
    links = [(f"Rule {event.rule}", partial(play.show_rule, event.rule), "rule")] if event.rule else []
    links += [("Table", partial(play.show_tables, event), "table")] if event.readings else []
    right = line.right
    for label, click, name in links:
        c.box(FRect(0, 0, c.width(label) + 10, 16).move_to(bottomright=(right + 2, line.bottom + 2)), theme.RAISED, 4)
        right = c.link(label, (right, line.bottom - 6), click, "midright", f"{key} {name}").left - 6
