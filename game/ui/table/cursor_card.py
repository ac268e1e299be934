"""The place and the counter under the cursor."""

from pygame import FRect, Rect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.map import stacks
from game.ui.map.map_view import Aim
from game.ui.table.play import Play

HEIGHT = 96
MARGIN = 16
COUNTER = 38
NAME = theme.Style(12, "SemiBold")


def draw(c: Canvas, play: Play, aim: Aim, area: FRect, may_grow: bool) -> None:
    """With `may_grow` it covers what lies below for as long as it has more to say; the panel itself never shifts."""
    view, left, room = play.view, area.left + MARGIN, area.width - 2 * MARGIN
    if not aim.place:
        c.box(area, theme.PANEL)
        c.caption("Under the cursor", (left, area.top + 18))
        c.text("Point at the map to see what is there.", (left, area.top + 40), color=theme.FAINT)
        return
    counters = [each for each in play.map.counters if each.at == aim.place]
    kinds = stacks.alike(counters, stacks.Emphasis())
    shown = {each.id for each in aim.counters}
    # A pile of mixed kinds stands for the whole place.
    pointed = [kind for kind in kinds if any(each.id in shown for each in kind)]
    counter = next(each for each in pointed[0] if each.id in shown) if len(pointed) == 1 else None
    facts, notes = " · ".join(view.describe(aim.place)), " · ".join(counter.look.notes) if counter else ""
    top = area.top + 33 + c.height(facts, room, theme.SMALL)
    columns = int((room + 8) // (COUNTER + 8))
    below = (
        max(COUNTER, 14 + c.height(notes, room - COUNTER - 12, theme.SMALL))
        if counter
        else -(-len(kinds) // columns) * (COUNTER + 8) - 8
    )
    card = FRect(area.topleft, (area.width, max(area.height, top + below + 9 - area.top) if may_grow else area.height))
    c.box(card, theme.PANEL)
    c.rule_off(card.left, card.bottom, card.width)
    with c.clipped(card):
        c.text(view.setup.board.name(aim.place), (left, area.top + 17), theme.STRONG, room=room)
        c.paragraph(facts, (left, area.top + 26), room, theme.SMALL, theme.MUTED)
        for index, kind in enumerate([(counter,)] if counter else kinds):
            row, column = divmod(index, columns)
            spot = Rect(
                c.px(left + 1 + column * (COUNTER + 8)), c.px(top + row * (COUNTER + 8)), c.px(COUNTER), c.px(COUNTER)
            )
            if spot.bottom > c.px(card.bottom):
                return
            stacks.draw_pile(
                c.surface, stacks.Pile(kind, spot, counted=True), view.setup.ruleset.sides, stacks.Emphasis()
            )
        if counter:
            x = left + COUNTER + 12
            c.text(counter.look.name, (x, top + 5), NAME, room=left + room - x)
            c.paragraph(notes, (x, top + 13), left + room - x, theme.SMALL)
