"""Rolls and losses that the player had no chance to see: a bot's, or those that his own last click swept away."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import Dice, Event
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.still import Still
from game.ui.table import log
from game.ui.table.play import Play
from game.ui.table.secrecy import Recap

WIDTH = 300
TALLEST = 290
NOTABLE = ("rolled", "destroyed", "revealed")
STILL_IN_THE_LOG = 4
MOST_ROLLS = 8
"""Among more, only the losses are shown, if there are any."""


def headlines(play: Play) -> list[Event]:
    view, news = play.view, play.news
    notable = [event for event in news if event.kind in NOTABLE]
    rows = view.prompt.form.rows if view.prompt.form else ()
    if not notable or view.result or any(isinstance(item, Dice) for row in rows for item in row.items):
        return []
    same_phase = notable[0].turn == view.turn and view.phase_title(view.turn, notable[0].phase) == view.phase
    if same_phase and len(news) - news.index(notable[0]) <= STILL_IN_THE_LOG:
        return []
    losses = [event for event in notable if event.kind == "destroyed"]
    return losses if losses and len(notable) > MOST_ROLLS else notable


class NewsCard:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._news: Sequence[Event] = ()
        self._headlines: list[Event] = []
        self._height = 0.0
        self._still = Still()

    def draw(self, c: Canvas, within: FRect) -> None:
        """It gives way as soon as the player takes anything up."""
        play, picker = self._play, self._play.picker
        if not play.news or play.session.bot_to_move or picker.chosen or picker.armed or within.width < WIDTH + 24:
            return
        if self._news is not play.news:
            self._news, self._headlines = play.news, headlines(play)
            c.scroll_of("news").offset = 0
            with c.clipped(FRect()):
                self._height = log.draw_events(c, play, self._headlines, FRect(0, 0, WIDTH - 28, TALLEST), 0)
        if not self._headlines:
            return
        card = FRect(0, 0, WIDTH, min(self._height, TALLEST, within.height - 70) + 46)
        card.topright = (within.right - 12, within.top + 12)
        body = FRect(card.left + 2, card.top + 36, card.width - 4, card.height - 44)
        c.cover(card)
        c.card(card, but_for=body)
        c.text("Just now", (card.left + 14, card.top + 20), theme.STRONG)
        close = c.link("Close", (card.right - 14, card.top + 20), play.drop_news, "midright", "close news")
        c.link(
            "All of it", (close.left - 14, close.centery), lambda: play.host.open(Recap(play, play.news)), "midright"
        )
        self._still.draw(c, body, (self._headlines, play.tumbling), partial(self._draw_lines, c, body))

    def _draw_lines(self, c: Canvas, body: FRect) -> None:
        c.box(body, theme.PANEL)
        with c.scrolled("news", body) as scroll:
            scroll.bottom = log.draw_events(c, self._play, self._headlines, body.inflate(-24, 0), scroll.top)
