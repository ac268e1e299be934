"""A form or a wide table, laid over the map."""

from collections.abc import Sequence

from pygame import FRect

from game.engine import Panel
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas
from game.ui.kit.still import Still
from game.ui.table.choices import Choice
from game.ui.table.panels import Painters
from game.ui.table.play import Play
from game.ui.table.prompt_bar import choice_width, draw_choice

MARGIN = 20


class Sheet:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._painters = Painters(play)
        self._still = Still()

    def draw(
        self, c: Canvas, panel: Panel, within: FRect, buttons: Sequence[Choice], close: Choice, left: bool
    ) -> FRect:
        """With `left`, it keeps to the edge to leave the map in view. Returns its area."""
        play, painter = self._play, self._painters.of(c, panel)
        buttons_width = sum(choice_width(c, each) + 8 for each in buttons)
        least = max(300, c.width(panel.title, theme.HEADING) + 90, buttons_width)
        room = min(max(least, painter.natural_width), within.width - 2 * MARGIN - 24)
        footer = BUTTON_HEIGHT + 24 if buttons else 14
        card = FRect(0, 0, room + 2 * MARGIN, min(painter.height(room) + 48 + footer, within.height - 20))
        card.midtop = (within.centerx, within.top + 10)
        card.left = within.left + 12 if left else card.left
        body = FRect(card.left + 2, card.top + 46, card.width - 4, card.height - 46 - footer + 2)
        c.cover(card)
        c.card(card, but_for=body)
        c.text(panel.title, (card.left + MARGIN, card.top + 25), theme.HEADING, room=room - 60)
        c.link(close.label, (card.right - MARGIN, card.top + 25), close.click, "midright", close.key)

        def draw_body() -> None:
            c.box(body, theme.PANEL)
            with c.scrolled(f"sheet {panel.title}", body) as scroll:
                scroll.bottom = painter.draw(card.left + MARGIN, scroll.top, room)

        cause = (painter, play.picker.menu, play.picker.lighting.emphasis.among(set(painter.counters)))
        self._still.draw(c, body, cause, draw_body)
        x = card.right - MARGIN - buttons_width + 8
        for choice in buttons:
            area = FRect(x, card.bottom - BUTTON_HEIGHT - 14, choice_width(c, choice), BUTTON_HEIGHT)
            draw_choice(c, play, choice, area)
            x = area.right + 8
        return card
