"""The place and the counter under the cursor."""

from pygame import FRect, Rect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.map import stacks
from game.ui.map.map_view import Aim
from game.ui.table.play import Play

HEIGHT = 103
MARGIN = 16
COUNTER, SMALL_COUNTER = 38, 29
NAME = theme.Style(12, "SemiBold")


def draw(c: Canvas, play: Play, aim: Aim, area: FRect, may_grow: bool) -> None:
    """With `may_grow` it covers what lies below for as long as it has more to say; the panel itself never shifts."""
    view, left, room = play.view, area.left + MARGIN, area.width - 2 * MARGIN
    if not aim.place:
        c.box(area, theme.PANEL)
        c.caption("Under the cursor", (left, area.top + 18))
        c.text("Point at the map to see what is there.", (left, area.top + 40), color=theme.FAINT)
        return
    counters = sorted((each for each in play.map.counters if each.at == aim.place), key=lambda each: each.seat)
    kinds = stacks.alike(counters, stacks.Emphasis())
    shown = {each.id for each in aim.counters}
    # A pile of mixed kinds stands for the whole place.
    pointed = [kind for kind in kinds if any(each.id in shown for each in kind)]
    counter = next(each for each in pointed[0] if each.id in shown) if len(pointed) == 1 else None
    facts, notes = " · ".join(view.describe(aim.place)), " · ".join(counter.look.notes) if counter else ""
    title, board = view.setup.board.name(aim.place), view.setup.board
    if board.regions and aim.place == title and aim.place in board.cells and facts:
        title, facts = facts[0].upper() + facts[1:], ""
    top = area.top + 33 + c.height(facts, room, theme.SMALL)
    size = COUNTER if counter or len(kinds) <= int((room + 8) // (COUNTER + 8)) else SMALL_COUNTER
    columns = int((room + 8) // (size + 8))
    below = (
        max(size, 14 + c.height(notes, room - size - 12, theme.SMALL))
        if counter
        else -(-len(kinds) // columns) * (size + 8) - 8
    )
    card = FRect(area.topleft, (area.width, max(area.height, top + below + 9 - area.top) if may_grow else area.height))
    if card.height > area.height:
        c.box(FRect(card.bottomleft, (card.width, 7)), "#00000070")
    c.box(card, theme.RAISED if card.height > area.height else theme.PANEL)
    c.rule_off(card.left, card.bottom, card.width)
    with c.clipped(card):
        c.text(title, (left, area.top + 17), theme.STRONG, room=room)
        c.paragraph(facts, (left, area.top + 26), room, theme.SMALL, theme.MUTED)
        for index, kind in enumerate(pointed if counter else kinds):
            row, column = divmod(index, columns)
            spot = Rect(c.px(left + 1 + column * (size + 8)), c.px(top + row * (size + 8)), c.px(size), c.px(size))
            if spot.bottom > c.px(card.bottom):
                return
            stacks.draw_pile(c.surface, stacks.Pile(kind, spot, True), view.setup.ruleset.sides, stacks.Emphasis())
        if counter:
            x = left + size + 12
            c.text(counter.look.name, (x, top + 5), NAME, room=left + room - x)
            c.paragraph(notes, (x, top + 13), left + room - x, theme.SMALL)
