"""Log lines with their dice. Only the lines in view are measured and drawn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from msgspec import structs
from pygame import FRect

from game.engine import Event, View
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.map.effects import tumbling
from game.ui.table.citing import cited
from game.ui.table.play import Play

DIE = 20
DICE_BESIDE = 2
HEADING = 24
SPACING = 8
MOST_LISTED = 12
LOOKAHEAD = 400
"""How far past the view the log is measured, so that there is always more to scroll to."""


def heading(view: View, event: Event) -> str:
    """It names the side whose phase it is, where the phase's own title does not."""
    phase, sides = view.phase_title(event.turn, event.phase), view.setup.ruleset.sides
    slot = view.setup.slots(event.turn)[event.phase] if event.phase >= 0 else None
    side = sides.get(slot.seat or slot.player_turn) if slot else None
    whose = side.title if side and side.title[:4].casefold() not in phase.casefold() else ""
    return " · ".join(filter(None, (f"Turn {event.turn}" if event.turn else "", whose, phase)))


def _wording(event: Event) -> object:
    """Lines in a row that say the same, or move counters to one place, are shown once. Rolls are all shown."""
    if event.dice:
        return id(event)
    what = event.path[-1] if event.kind == "moved" and event.path else (event.text, event.detail, event.path)
    return (what, event.turn, event.phase, event.seat)


def _as_one(run: Sequence[Event]) -> tuple[Event, str]:
    """With a hint that lists what the line leaves out."""
    event, texts = run[0], Counter(each.text for each in run)
    if len(run) == 1:
        return event, ""
    if len(texts) == 1:
        return structs.replace(event, text=f"{event.text} (×{len(run)})"), ""
    listed = [f"{text} (×{count})" if count > 1 else text for text, count in texts.most_common(MOST_LISTED)]
    return structs.replace(event, text=f"{event.text}, with {len(run) - 1} more"), "\n".join(listed)


def draw_events(c: Canvas, play: Play, events: Iterable[Event], area: FRect, top: float) -> float:
    """Draws downward from `top`, and stops a little past the bottom of `area`. Returns where it stopped."""
    last_heading, pointed = "", None
    for number, (_, run) in enumerate(groupby(events, key=_wording)):
        event, hint = _as_one(list(run))
        if top > area.bottom + LOOKAHEAD:
            break
        if (title := heading(play.view, event)) != last_heading:
            last_heading = title
            c.text(title, (area.left, top + 10), theme.Style(12, "SemiBold"), theme.MUTED, room=area.width)
            top += HEADING
        line, key = FRect(area.left, top, area.width, 0), f"log {area.left:.0f} {number}"
        top = _draw_event(c, play, event, line, key, hint) + SPACING
        if c.hovered and c.hovered.key in (key, f"{key} rule", f"{key} table"):
            pointed = (event, line, key)
    if pointed:
        _draw_links(c, play, *pointed)
    return top


def _draw_event(c: Canvas, play: Play, event: Event, line: FRect, key: str, hint: str) -> float:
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
    if c.spot(Spot(key, c.pixels(line.inflate(6, 4)), click, hint=hint, tab_stop=False)):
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
    return line.bottom


def _draw_links(c: Canvas, play: Play, event: Event, line: FRect, key: str) -> None:
    """They hang from the line's lower edge, so as to leave its words and dice clear."""
    links = [(cited(event.rule), partial(play.show_rule, event.rule), "rule")] if event.rule else []
    links += [("Table", partial(play.show_tables, event), "table")] if event.readings else []
    right, y = line.right - 4, min(line.bottom + 7, c.surface.get_clip().bottom / c.scale - 10)
    for label, click, name in links:
        tab = FRect(0, 0, c.width(label) + 8, 19).move_to(midright=(right + 8, y))
        c.box(tab, theme.RAISED, 5)
        right = c.link(label, (right, y), click, "midright", f"{key} {name}").left - 10
