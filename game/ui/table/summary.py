"""The game in figures: who won and why, how the tracks moved, and how the dice fell."""

from functools import partial

import pygame
from pygame import FRect

from game.engine import Result
from game.lab.statistics import DiceRecord, charts_over, dice_records
from game.ui.kit import charts, theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas
from game.ui.kit.layers import Dialog
from game.ui.table import exports
from game.ui.table.citing import cited
from game.ui.table.play import Play

WIDTH = 900
COLUMNS = 3
GAP = 24
CHART = 156
DICE = 150
FEW_ROLLS = 10
"""Below this, the normal approximation is too rough to judge by."""


class Summary(Dialog):
    """At the end it is the game-over screen; until then it shows the game so far."""

    def __init__(self, play: Play) -> None:
        super().__init__(play.host)
        self._play = play
        views = play.session.turn_by_turn()
        self._view = views[-1]
        self.charts = charts_over(views)
        self.dice = dice_records(self._view.log)
        self._ends = (f"Turn {max(1, views[0].turn)}", "End" if self._view.result else "Now")
        self._height = 600.0
        play.host.canvas.scroll_of("summary").offset = 0

    def draw(self, c: Canvas) -> None:
        result = self._view.result
        room = self.frame(c, result.title if result else "The game so far", WIDTH, self._height + BUTTON_HEIGHT + 14)
        with c.scrolled("summary", FRect(room.topleft, (room.width + 14, room.height - BUTTON_HEIGHT - 12))) as scroll:
            y = self._draw_result(c, result, room.move_to(top=scroll.top)) if result else scroll.top
            for cell, (title, chart) in zip(_grid(room, y, len(self.charts), CHART), self.charts.items(), strict=True):
                c.text(title, (cell.left, cell.top + 8), theme.STRONG)
                charts.draw_lines(c, chart, FRect(cell.left, cell.top + 20, cell.width, CHART - 32), self._ends)
                y = cell.bottom
            scroll.bottom = self._draw_dice(c, room.move_to(top=y))
        c.stale |= abs(self._height - (scroll.bottom - scroll.top)) > 1
        self._height = scroll.bottom - scroll.top
        buttons = [("Export the log", partial(exports.export_log, self._play))]
        if result:
            buttons.append(("Start screen", partial(self.host.leave, self.host.show_start)))
        self.buttons(c, room, [*buttons, ("Look at the board" if result else "Close", self.cancel)])

    def _draw_result(self, c: Canvas, result: Result, room: FRect) -> float:
        play, view = self._play, self._view
        winners = " and ".join(map(play.session.name, result.winners)) or "Nobody wins"
        color = view.setup.ruleset.sides[result.winners[0]].color if result.winners else theme.MUTED
        y = c.paragraph(winners, (room.left, room.top - 4), room.width, theme.BANNER, color)
        y = c.paragraph(result.text, (room.left, y + 2), room.width, theme.LARGE)
        facts = [f"Turns played {view.turn}", *(f"{each.name} {each.text or each.value}" for each in view.tracks)]
        y = c.paragraph("  ·  ".join(facts), (room.left, y + 4), room.width - 90, color=theme.MUTED)
        if result.rule:
            c.link(cited(result.rule), (room.right, y - 9), partial(play.show_rule, result.rule), "midright")
        c.rule_off(room.left, y + 10, room.width)
        return y + 20

    def _draw_dice(self, c: Canvas, room: FRect) -> float:
        c.rule_off(room.left, room.top, room.width)
        title = c.text("The dice", (room.left, room.top + 20), theme.HEADING)
        note = "How often each face came up. The white line is what fair dice tend to." if self.dice else "None yet."
        c.text(note, (title.right + 12, title.centery + 1), color=theme.MUTED)
        bottom = room.top + 38
        for cell, record in zip(_grid(room, bottom, len(self.dice), DICE), self.dice, strict=True):
            side = self._view.setup.ruleset.sides.get(record.seat)
            color = side.color if side else theme.MUTED
            c.text(side.title if side else "Nobody's", (cell.left, cell.top + 8), theme.STRONG, color)
            c.text(
                f"{record.rolls:,} d{len(record.counts)}", (cell.right, cell.top + 8), theme.SMALL, anchor="midright"
            )
            bars = FRect(cell.left, cell.top + 22, cell.width, DICE - 70)
            charts.draw_histogram(c, record.counts, record.rolls / len(record.counts), color, bars)
            c.paragraph(verdict(record), (cell.left, bars.bottom + 3), cell.width, theme.SMALL, theme.MUTED)
            bottom = cell.bottom
        return bottom

    def key(self, key: int, control: bool) -> None:
        if key == pygame.K_RETURN:
            self.cancel()


def verdict(record: DiceRecord) -> str:
    average = f"Average {record.mean:.2f}, against {record.fair_mean:g}."
    if record.rolls < FEW_ROLLS:
        return f"{average} Too few to judge."
    share = "under 1%" if record.rarity < 0.01 else f"{record.rarity:.0%}"
    return f"{average} Fair dice stray this far in {share} of games."


def _grid(room: FRect, top: float, count: int, height: float) -> list[FRect]:
    columns = 2 if count in (1, 2, 4) else COLUMNS
    width = (room.width - GAP * (columns - 1)) / columns
    return [
        FRect(room.left + index % columns * (width + GAP), top + index // columns * height, width, height)
        for index in range(count)
    ]
