"""Whose move it is, what to do, and the buttons for it."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.engine import Pick
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas
from game.ui.map.map_view import MANY_TARGETS
from game.ui.table.choices import Choice
from game.ui.table.citing import cited
from game.ui.table.picker import Picker
from game.ui.table.play import Play

HEIGHT = 46
GAP = 7
PICTURE = 23

_SUBJECTS = {Pick.PIECE: "a counter ringed in yellow", Pick.PLACE: "a lit place"}


def choice_width(c: Canvas, choice: Choice) -> float:
    return c.button_width(choice.label) + (PICTURE if choice.sample else 0) + (22 if choice.kind == "primary" else 0)


def draw_choice(c: Canvas, play: Play, choice: Choice, area: FRect) -> None:
    sides = play.view.setup.ruleset.sides
    picture: pygame.Surface | None = None
    if choice.sample:
        picture = sprites.counter(choice.sample.face, sides[choice.sample.seat], c.px(PICTURE))
    side = sides.get(play.picker.menu.seat or "")
    color = side.color if side else theme.ACCENT
    c.button(
        area,
        choice.label,
        choice.click,
        choice.kind,
        key=choice.key,
        hint=choice.hint,
        color=color,
        picture=picture,
        data=choice.order,
    )


def draw(c: Canvas, play: Play, area: FRect, choices: Sequence[Choice]) -> None:
    session, view = play.session, play.view
    seat = session.actor or view.seat
    side = view.setup.ruleset.sides.get(seat or "") if session.past is None and not session.editing else None
    color = side.color if side else theme.MUTED
    c.box(area, theme.mix(theme.GROUND, color, 0.14))
    c.box(FRect(area.left, area.top, 6, area.height), color)
    x = right = area.right - 14 - sum(choice_width(c, choice) + GAP for choice in choices) + GAP
    if session.past is not None:
        latest = next(view.newest_events(), None)
        who, text = "History", "Step {} of {}".format(*session.stop) + (f": {latest.text}" if latest else "")
    elif session.bot_to_move and seat and not session.actor:
        who, text = session.name(seat), f"{view.phase}: the bot is playing."
    else:
        who, text = (
            session.name(seat) if side and seat else "Editor" if session.editing else "Game over",
            _sentence(play),
        )
    left = c.text(who, (18, area.centery), theme.HEADING, color, room=220).right + 13
    rule = play.rule_at_hand if session.past is None else ""
    room = right - left - 14 - (c.width(cited(rule), theme.SMALL) + 14 if rule else 0)
    style = theme.LARGE if c.width(text, theme.LARGE) <= room else theme.BODY
    lines = c.lines(text, room, style)
    lines = lines if len(lines) < 3 else (lines[0], " ".join(lines[1:]))
    ends = [
        c.text(line, (left, area.centery + (row - (len(lines) - 1) / 2) * 17), style, room=room).right
        for row, line in enumerate(lines)
    ]
    if rule:
        c.link(
            cited(rule),
            (max(ends, default=left) + 12, area.centery + 1),
            partial(play.show_rule, rule),
            key="prompt rule",
        )
    for choice in choices:
        width = choice_width(c, choice)
        draw_choice(c, play, choice, FRect(x, area.centery - BUTTON_HEIGHT / 2, width, BUTTON_HEIGHT))
        x += width + GAP


def _sentence(play: Play) -> str:
    """The rules' prompt, until the player has begun on something: then the next click."""
    picker = play.picker
    if picker.chosen and picker.aiming:
        by_kind: dict[Pick, list[str]] = {}
        for order in picker.aiming[:3]:
            by_kind.setdefault(order.offer.verb.target, []).append(order.offer.verb.label)
        steps = (f"{' / '.join(labels)}: click {_target(picker, kind)}." for kind, labels in by_kind.items())
        return f"{_chosen(picker)}{' '.join(steps)}"
    if picker.armed and not picker.chosen:
        verb = picker.armed.verb
        what = _target(picker, verb.target) if verb.subject is Pick.NOTHING else _SUBJECTS.get(verb.subject)
        return f"{verb.label}: {f'click {what}' if what else 'choose below'}."
    return play.view.prompt.text


def _chosen(picker: Picker) -> str:
    if picker.kind is not Pick.PIECE:
        return ""
    count = len(picker.chosen)
    return f"{picker.menu.counters[picker.chosen[0]].look.name if count == 1 else f'{count} counters'}. "


def _target(picker: Picker, kind: Pick) -> str:
    lighting, menu = picker.lighting, picker.menu
    if kind is Pick.PIECE:
        seats = {menu.counters[name].seat for name in lighting.emphasis.targets if name in menu.counters}
        return "a counter ringed in blue" if seats == {menu.seat} else "a counter in the sights"
    if kind is not Pick.PLACE:
        return ""
    if len(lighting.targets) >= 0.95 * len(menu.view.setup.board.regions or menu.view.setup.board.cells):
        return "the map"
    return "any place that is not darkened" if len(lighting.targets) > MANY_TARGETS else "a lit place"
