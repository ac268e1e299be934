"""What floats over the map: previews and notices."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.engine import Outcome, Preview
from game.engine.wording import percent
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.map.stacks import IDLE
from game.ui.table.citing import cited
from game.ui.table.panels import draw_bar
from game.ui.table.play import Notice, Play

PADDING = 14
DIE = 16
OUTCOME = 36


def chance_of(outcome: Outcome) -> str:
    low, high = percent(outcome.chance), percent(outcome.at_most or outcome.chance)
    return low if low == high else f"{low.removesuffix('%')}–{high}"


def _lines(preview: Preview) -> list[str]:
    runs = ((line, len(list(run))) for line, run in groupby(preview.lines))
    return [f"{line} (×{count})" if count > 1 else line for line, count in runs]


def preview_size(c: Canvas, preview: Preview) -> tuple[float, float]:
    rule = c.width(cited(preview.rule), theme.SMALL) + 16 if preview.rule else 0
    natural = [c.width(preview.title, theme.STRONG) + rule, *(c.width(line, theme.SMALL) for line in _lines(preview))]
    natural += [c.width(f"{chance_of(each)} {each.label}", theme.STRONG) + 8 for each in preview.outcomes]
    room = max(190 if preview.outcomes else 60, min(320, max(natural) + 2))
    height = c.height(preview.title, room - rule, theme.STRONG) + OUTCOME * len(preview.outcomes)
    height += sum(c.height(line, room, theme.SMALL) for line in _lines(preview)) + (DIE + 7 if preview.dice else 0)
    return room + 2 * PADDING, height + 2 * PADDING - 4 + (4 if preview.lines or preview.outcomes else 0)


def draw_preview(c: Canvas, preview: Preview, card: FRect, show_rule: Callable[[str], None] | None = None) -> None:
    c.card(card)
    left, room, rule = card.left + PADDING, card.width - 2 * PADDING, cited(preview.rule)
    at = (card.right - PADDING, card.top + PADDING + 7)
    if show_rule and rule:
        c.link(rule, at, partial(show_rule, preview.rule), "midright", "preview rule")
    else:
        c.text(rule, at, theme.SMALL, theme.ACCENT, "midright")
    title_room = room - (c.width(rule, theme.SMALL) + 16 if rule else 0)
    y = c.paragraph(preview.title, (left, card.top + PADDING - 2), title_room, theme.STRONG) + 3
    for line in _lines(preview):
        y = c.paragraph(line, (left, y), room, theme.SMALL, theme.MUTED)
    if preview.dice:
        x = c.text("Succeeds on", (left, y + DIE / 2 + 4), theme.SMALL, theme.MUTED).right + 6
        for face in preview.dice:
            x = c.image(sprites.die(face, 6, c.px(DIE)), (x, y + 4)).right + 3
        y += DIE + 7
    for outcome in preview.outcomes:
        bar = FRect(left, y + 25, room, 5)
        draw_bar(c, bar, float(outcome.chance), theme.WARN)
        figure = c.text(chance_of(outcome), (left + room, y + 14), theme.STRONG, theme.WARN, "midright")
        c.text(
            outcome.label[:1].upper() + outcome.label[1:], (left, y + 14), theme.STRONG, room=room - figure.width - 8
        )
        y += OUTCOME


def draw_preview_beside(c: Canvas, preview: Preview, anchor: FRect, within: FRect, spared: Sequence[FRect]) -> None:
    """On whichever side of the anchor hides least of what is to be `spared`."""
    card, around = FRect((0, 0), preview_size(c, preview)), anchor.inflate(28, 28)
    sides = (
        card.move_to(midleft=around.midright),
        card.move_to(midright=around.midleft),
        card.move_to(midtop=around.midbottom),
        card.move_to(midbottom=around.midtop),
    )

    def hidden(card: FRect) -> tuple[bool, int]:
        return card.colliderect(anchor), len(card.collidelistall(spared))

    draw_preview(c, preview, min((side.clamp(within.inflate(-12, -12)) for side in sides), key=hidden))


def draw_standing(
    c: Canvas, play: Play, preview: Preview, within: FRect, folded: bool, fold: Callable[[], None]
) -> FRect:
    """The card that stays in a corner, clear of what can act. A click folds it to one line."""
    if folded:
        first = f": {chance_of(preview.outcomes[0])} {preview.outcomes[0].label}" if preview.outcomes else ""
        preview = Preview(preview.title + first)
    width, height = preview_size(c, preview)
    card = FRect(0, 0, width, height + 16).move_to(topright=(within.right - 12, within.top + 12))
    card = min((card, card.move_to(bottom=within.bottom - 4)), key=lambda each: _able_under(c, play, each))
    c.cover(card)
    c.spot(Spot("corner card", c.pixels(card), fold))
    draw_preview(c, preview, card, play.show_rule)
    at = (card.right - PADDING, card.bottom - 14)
    c.text("Show more" if folded else "Fold away", at, theme.Style(11.5, "SemiBold"), theme.ACCENT, "midright")
    return card


def _able_under(c: Canvas, play: Play, card: FRect) -> bool:
    emphasis = play.picker.lighting.emphasis
    return any(emphasis.rank(each) != IDLE for each in play.map.counters_within(c.pixels(card)))


def draw_preview_under(c: Canvas, preview: Preview, button: FRect, within: FRect) -> None:
    """Clear of the buttons on either side."""
    card = FRect((0, 0), preview_size(c, preview)).move_to(midtop=(button.centerx, button.bottom + 14))
    if card.bottom > within.bottom - 6:
        card.bottom = button.top - 14
    draw_preview(c, preview, card.clamp(within.inflate(-12, -12)))


def draw_notice(c: Canvas, play: Play, notice: Notice, within: FRect) -> None:
    link = "Do it" if notice.order else cited(notice.rule)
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
