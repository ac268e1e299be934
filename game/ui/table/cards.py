"""What floats over the map: previews and notices."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine import Outcome, Preview
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.table.panels import draw_bar
from game.ui.table.play import Notice, Play

PADDING = 14
DIE = 16
OUTCOME = 33


def percent(outcome: Outcome) -> str:
    def share(chance: float) -> str:
        whole = round(chance * 100)
        return "<1" if chance > 0 and whole == 0 else ">99" if chance < 1 and whole == 100 else str(whole)

    low, high = share(float(outcome.chance)), share(float(outcome.at_most or outcome.chance))
    return f"{low}%" if low == high else f"{low}–{high}%"


def preview_size(c: Canvas, preview: Preview) -> tuple[float, float]:
    rule = c.width(f"Rule {preview.rule}", theme.SMALL) + 16 if preview.rule else 0
    natural = [c.width(preview.title, theme.STRONG) + rule, *(c.width(line, theme.SMALL) for line in preview.lines)]
    natural += [c.width(f"{percent(each)} {each.label}", theme.STRONG) for each in preview.outcomes]
    room = max(190 if preview.outcomes else 60, min(320, max(natural) + 2))
    height = c.height(preview.title, room - rule, theme.STRONG) + OUTCOME * len(preview.outcomes)
    height += sum(c.height(line, room, theme.SMALL) for line in preview.lines) + (DIE + 7 if preview.dice else 0)
    return room + 2 * PADDING, height + 2 * PADDING - 4 + (4 if preview.lines or preview.outcomes else 0)


def draw_preview(c: Canvas, preview: Preview, card: FRect, show_rule: Callable[[str], None] | None = None) -> None:
    c.card(card)
    left, room, rule = card.left + PADDING, card.width - 2 * PADDING, f"Rule {preview.rule}" if preview.rule else ""
    at = (card.right - PADDING, card.top + PADDING + 7)
    if show_rule and rule:
        c.link(rule, at, partial(show_rule, preview.rule), "midright", "preview rule")
    else:
        c.text(rule, at, theme.SMALL, theme.ACCENT, "midright")
    title_room = room - (c.width(rule, theme.SMALL) + 16 if rule else 0)
    y = c.paragraph(preview.title, (left, card.top + PADDING - 2), title_room, theme.STRONG) + 3
    for line in preview.lines:
        y = c.paragraph(line, (left, y), room, theme.SMALL, theme.MUTED)
    if preview.dice:
        x = c.text("Succeeds on", (left, y + DIE / 2 + 4), theme.SMALL, theme.MUTED).right + 6
        for face in preview.dice:
            x = c.image(sprites.die(face, 6, c.px(DIE)), (x, y + 4)).right + 3
        y += DIE + 7
    for outcome in preview.outcomes:
        bar = FRect(left, y + 6, room, 6)
        draw_bar(c, bar, float(outcome.chance), theme.WARN)
        figure = c.text(percent(outcome), (left, y + 23), theme.STRONG, theme.WARN)
        c.text(outcome.label, (figure.right + 5, y + 23), theme.STRONG, room=room - figure.width - 5)
        y += OUTCOME


def draw_preview_beside(c: Canvas, preview: Preview, anchor: FRect, within: FRect, left: bool) -> None:
    """On the side asked for, if there is room."""
    east = FRect((0, 0), preview_size(c, preview)).move_to(midleft=(anchor.right + 14, anchor.centery))
    west = east.move_to(right=anchor.left - 14)
    card = west if east.right > within.right - 6 or (left and west.left > within.left + 6) else east
    draw_preview(c, preview, card.clamp(within.inflate(-12, -12)))


def draw_standing(
    c: Canvas, play: Play, preview: Preview, within: FRect, folded: bool, fold: Callable[[], None]
) -> FRect:
    """The card that stays in the corner. A click folds it to one line, to get at what lies under it."""
    if folded:
        first = f": {percent(preview.outcomes[0])} {preview.outcomes[0].label}" if preview.outcomes else ""
        preview = Preview(preview.title + first)
    card = FRect((0, 0), preview_size(c, preview)).move_to(topright=(within.right - 12, within.top + 12))
    c.cover(card)
    c.spot(Spot("corner card", c.pixels(card), fold, hint=f"Click to {'open' if folded else 'fold'} it"))
    draw_preview(c, preview, card, play.show_rule)
    return card


def draw_preview_under(c: Canvas, preview: Preview, button: FRect, within: FRect) -> None:
    """Clear of the buttons on either side."""
    card = FRect((0, 0), preview_size(c, preview)).move_to(midtop=(button.centerx, button.bottom + 14))
    if card.bottom > within.bottom - 6:
        card.bottom = button.top - 14
    draw_preview(c, preview, card.clamp(within.inflate(-12, -12)))


def draw_notice(c: Canvas, play: Play, notice: Notice, within: FRect) -> None:
    link = "Do it" if notice.order else f"Rule {notice.rule}" if notice.rule else ""
    follow = partial(play.give, notice.order) if notice.order else partial(play.show_rule, notice.rule)
    extra = 40 + (c.width(link, theme.SMALL) + 26 if link else 0)
    room = min(c.width(notice.text) + 2, within.width - extra - 40, 560)
    card = FRect(0, 0, room + extra, c.height(notice.text, room) + 20).move_to(
        midbottom=(within.centerx, within.bottom - 10)
    )
    c.box(card, theme.PANEL, 19, theme.FAINT)
    c.paragraph(notice.text, (card.left + 20, card.top + 10), room)
    if link:
        c.link(link, (card.right - 20, card.centery), follow, "midright", "notice rule")
