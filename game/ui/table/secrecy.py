"""The curtain, the recap after it, and answers that are typed unseen."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.engine import Event, Pick, Refusal
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas
from game.ui.kit.field import Field
from game.ui.kit.layers import Dialog
from game.ui.table import log
from game.ui.table.picker import Order
from game.ui.table.play import Play

LAST_NEWS = 4


def draw_curtain(c: Canvas, play: Play, seat: str, lift: Callable[[], None], open_menu: Callable[[], None]) -> None:
    """Behind it the session holds the public view, so nothing here can show a secret."""
    view, area = play.view, c.area
    side = view.setup.ruleset.sides[seat]
    c.box(area, theme.mix(theme.GROUND, side.color, 0.07))
    c.box(FRect(0, 0, area.width, 6), side.color)
    x, y = area.centerx, area.height * 0.3
    turn = f"Turn {view.turn} · " if view.turn else ""
    c.text(f"{view.setup.ruleset.title} · {turn}{view.phase}", (x, y - 52), theme.LARGE, theme.MUTED, "center")
    c.text(play.session.name(seat), (x, y), theme.BANNER, side.color, "center", area.width - 60)
    c.text("Take the screen. Everybody else, look away.", (x, y + 46), theme.LARGE, anchor="center")
    c.button(
        FRect(x - 110, y + 80, 220, 40),
        "Lift the curtain  (C)",
        lift,
        "primary",
        key="Lift the curtain",
        color=side.color,
    )
    if play.session.desk:
        c.link("Go back", (x, y + 140), partial(play.visit_desk, None), "center")
    elif news := play.fresh_events[-LAST_NEWS:]:
        lines = FRect(x - 190, y + 160, 380, area.bottom - y - 170)
        c.caption("Just now, in the open", (lines.left, lines.top))
        with c.clipped(lines):
            log.draw_events(c, play, news, lines, lines.top + 10)
    c.button(FRect(area.right - 76, 18, 62, BUTTON_HEIGHT), "Menu", open_menu)


class Recap(Dialog):
    def __init__(self, play: Play, events: Sequence[Event]) -> None:
        super().__init__(play.host)
        self._play, self._events = play, events
        play.host.canvas.scroll_of("recap").offset = 0

    def draw(self, c: Canvas) -> None:
        room = self.frame(c, "Since your last move", 480, min(460, 90 + 46 * len(self._events)))
        lines = FRect(room.left - 8, room.top, room.width + 20, room.height - BUTTON_HEIGHT - 12)
        with c.scrolled("recap", lines) as scroll:
            scroll.bottom = log.draw_events(c, self._play, self._events, lines.inflate(-24, 0), scroll.top)
        self.buttons(c, room, [("Play on", self.cancel)])

    def key(self, key: int, control: bool) -> None:
        if key in (pygame.K_RETURN, pygame.K_SPACE):
            self.cancel()


class MaskedAnswer:
    """The choices are numbered for all to see; the number typed is not shown."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self.field = Field(placeholder="Type the number", longest=7, masked=True)
        menu = play.picker.menu
        orders = [
            Order(offer, (action.subject,), action.target)
            for offer in menu.offers
            if not offer.standing
            for action in offer.actions()
        ]
        amounts = all(order.offer.verb.target is Pick.NUMBER or order.target.isdecimal() for order in orders)
        by_amount = amounts and len({order.target for order in orders}) == len(orders)
        self._orders = {order.target if by_amount else str(number): order for number, order in enumerate(orders, 1)}

    def submit(self) -> None:
        order, self.field.text = self._orders.get(self.field.text.strip()), ""
        if order:
            self._play.give(order)
        else:
            self._play.refuse(Refusal("Type one of the numbers shown, then press Enter.", self._play.view.prompt.rule))

    def _titles(self) -> list[tuple[str, str]]:
        titles = []
        for number, (offer, (subject,), target) in self._orders.items():
            words = [offer.title(word) for word in (subject, target) if word]
            titles.append((number, " ".join(words) or offer.verb.label))
        if len(titles) > 6 and all(number == title for number, title in titles):
            return [("", f"Any listed amount from {titles[0][0]} to {titles[-1][0]}")]
        return titles

    def draw(self, c: Canvas, within: FRect) -> None:
        play, titles = self._play, self._titles()
        columns = 1 + (len(titles) - 1) // 12
        rows, width = -(-len(titles) // columns), max(330, 190 * columns)
        card = FRect(0, 0, width + 40, 150 + 23 * rows).move_to(topright=(within.right - 12, within.top + 12))
        c.cover(card)
        c.card(card)
        left = card.left + 20
        c.text("A secret choice", (left, card.top + 25), theme.HEADING)
        for index, (number, title) in enumerate(titles):
            x, y = left + index // rows * width / columns, card.top + 54 + 23 * (index % rows)
            c.text(number, (x, y), theme.STRONG, theme.WARN)
            c.text(title, (x + (28 if number else 0), y), room=width / columns - 32)
        y = card.bottom - 92
        self.field.draw(c, FRect(left, y, width - 92, BUTTON_HEIGHT))
        c.button(FRect(left + width - 84, y, 84, BUTTON_HEIGHT), "Enter", self.submit, "primary")
        c.text("What you type is not shown.", (left, y + 45), theme.SMALL, theme.MUTED)
        c.link("Choose with the mouse, behind the curtain", (left, y + 67), partial(play.visit_desk, play.view.seat))
