"""Draws the tables and forms that a game describes."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import accumulate

from pygame import FRect

from game.engine import Action, Amount, Button, Chart, Counter, Dice, Item, Meter, Panel, Pieces, Row, Sample, Text
from game.ui.kit import charts, sprites, theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.map import stacks
from game.ui.map.map_view import Aim
from game.ui.table.citing import click_for
from game.ui.table.picker import Order
from game.ui.table.play import Play

GAP = 12
COUNTER = 38
SAMPLE = 30
DIE = 19
CONTROL = 25
AMOUNT_WIDTH = 98
CHART_SIZE = (270, 100)
LEAST_TEXT = 70
METER_GIVE = 54
MOST_KEPT = 24
_CONTROLS = (Button, Amount, Pieces)

_Line = tuple[Row, list[float], float]
"""With the widths of its cells, and its height."""


def draw_counters(c: Canvas, play: Play, counters: Sequence[Counter], area: FRect, size: float = COUNTER) -> float:
    """Rows of counted piles that can be picked as on the map. Returns the y below them."""
    emphasis, stride = play.picker.lighting.emphasis, size + 9
    piles = stacks.alike(counters, emphasis)
    columns = max(1, int((area.width + 6) // stride))
    for index, pile in enumerate(piles):
        row, column = divmod(index, columns)
        spot = c.pixels(FRect(area.left + 2 + column * stride, area.top + 5 + row * stride, size, size))
        spot.size = (c.px(size), c.px(size))
        aim = Aim(pile[0].at, pile)
        if spot.inflate(0, spot.height).colliderect(c.surface.get_clip()):
            stacks.draw_pile(c.surface, stacks.Pile(pile, spot, counted=True), play.view.setup.ruleset.sides, emphasis)
        key = f"counter {area.left:.0f} {min(each.id for each in pile)}"
        hint = " · ".join((pile[0].look.name, *pile[0].look.notes))
        click, carry = partial(play.click, aim), partial(play.carry, aim)
        c.spot(Spot(key, spot, click, carry, hint=hint, data=aim, tab_stop=emphasis.rank(pile[0]) != stacks.IDLE))
    return area.top + math.ceil(len(piles) / columns) * stride + 2


def counters_in(panel: Panel) -> list[str]:
    return [name for row in panel.rows for item in row.items if isinstance(item, Pieces) for name in item.ids]


class Painters:
    """Keeps each panel's layout for as long as it holds, which for most is through many actions."""

    def __init__(self, play: Play, type_size: float = theme.BODY.size) -> None:
        self._play, self._type_size = play, type_size
        self._kept: dict[str, PanelPainter] = {}

    def of(self, c: Canvas, panel: Panel) -> "PanelPainter":
        painter = self._kept.pop(panel.title, None)
        if not (painter and painter.suits(c, panel)):
            painter = PanelPainter(c, self._play, panel, self._type_size)
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        self._kept[panel.title] = painter
        return painter


class PanelPainter:
    def __init__(self, c: Canvas, play: Play, panel: Panel, type_size: float) -> None:
        self._plain, self._strong = theme.Style(type_size), theme.Style(type_size, "SemiBold")
        self._c, self._play, self._panel = c, play, panel
        self.counters = counters_in(panel)
        self._laid_out_for = (c.scale, self.counters and play.picker.menu)
        self._lines: tuple[float, list[_Line]] = (-1, [])
        self._rows = list(panel.rows)
        if panel.columns:
            first = next((index for index, row in enumerate(self._rows) if len(row.items) > 1), 0)
            self._rows.insert(first, Row(tuple(Text(name, "muted") for name in panel.columns)))
        self._natural: list[float] = []
        self._least: list[float] = []
        for row in self._rows:
            for column, item in enumerate(row.items if len(row.items) > 1 else ()):
                if column == len(self._natural):
                    self._natural.append(0)
                    self._least.append(0)
                width = self._width(item)
                least = min(width, LEAST_TEXT) if isinstance(item, str | Text | Pieces | Dice) else width
                least -= METER_GIVE if isinstance(item, Meter) else 0
                self._natural[column] = max(self._natural[column], width)
                self._least[column] = max(self._least[column], least)

    def suits(self, c: Canvas, panel: Panel) -> bool:
        same_counters = self._laid_out_for == (c.scale, self.counters and self._play.picker.menu)
        if fits := c is self._c and same_counters and (panel is self._panel or panel == self._panel):
            self._panel = panel
        return fits

    @cached_property
    def natural_width(self) -> float:
        spanning = [min(self._width(row.items[0]), 440) for row in self._rows if len(row.items) == 1]
        return max([sum(self._natural) + GAP * (len(self._natural) - 1), *spanning])

    def _columns(self, room: float) -> list[float]:
        widths = self._natural.copy()
        spare = room - sum(widths) - GAP * (len(widths) - 1)
        if spare < 0:
            # The widest columns give way first, so that short ones stay on one line.
            low, high = 0.0, max(widths)
            for _ in range(12):
                cap = (low + high) / 2
                capped = [max(least, min(width, cap)) for width, least in zip(widths, self._least, strict=True)]
                low, high = (low, cap) if sum(capped) > sum(widths) + spare else (cap, high)
            return [max(least, min(width, low)) for width, least in zip(widths, self._least, strict=True)]
        if len(widths) == 2:
            return [widths[0], widths[1] + spare]
        return [width + spare * width / (sum(widths) or 1) for width in widths]

    def height(self, room: float) -> float:
        return sum(height for _, _, height in self._laid_out(room))

    def _laid_out(self, room: float) -> list[_Line]:
        if self._lines[0] != room:
            columns = self._columns(room)
            cells = [line for row in self._rows for line in self._folded(row, self._cells(row, columns, room), room)]
            self._lines = (room, [(row, widths, self._row_height(row, widths)) for row, widths in cells])
        return self._lines[1]

    def _cells(self, row: Row, columns: list[float], room: float) -> list[float]:
        if len(row.items) == 1:
            return [room]
        # With one column flush left and the other flush right, each row can divide the room for itself.
        if len(columns) == len(row.items) == 2 and (first := self._width(row.items[0])) < columns[0]:
            return [first, room - first - GAP]
        if len(columns) == len(row.items) == 2 and (second := self._width(row.items[1])) < columns[1]:
            return [room - second - GAP, second]
        return columns

    def _folded(self, row: Row, widths: list[float], room: float) -> Iterator[tuple[Row, list[float]]]:
        """Controls cannot narrow, so a row with too many runs on under its second column."""
        items, widths = row.items, widths[: len(row.items)]
        while len(items) > 2 and sum(widths) + GAP * (len(items) - 1) > room + 1:
            ends = accumulate(width + GAP for width in widths)
            fit = max(2, sum(end <= room + GAP + 1 for end in ends))
            yield replace(row, items=items[:fit]), widths[:fit]
            items, widths = ("", *items[fit:]), [widths[0], *widths[fit:]]
        yield replace(row, items=items), widths

    def _row_height(self, row: Row, widths: Sequence[float]) -> float:
        return max((self._height(item, width) for item, width in zip(row.items, widths, strict=False)), default=4) + 4

    def draw(self, left: float, top: float, room: float) -> float:
        c, two_columns = self._c, len(self._natural) == 2
        for number, (row, widths, height) in enumerate(self._laid_out(room)):
            line = FRect(left, top, room, height)
            top = line.bottom
            if row.hint or row.at or row.rule:
                click = partial(self._play.show_place, row.at) if row.at else partial(self._play.show_rule, row.rule)
                hint = " ".join(filter(None, (row.hint, click_for(row.rule)))) if not row.at else row.hint
                key = f"row {self._panel.title} {number}"
                if c.spot(Spot(key, c.pixels(line), click if row.at or row.rule else None, hint=hint, tab_stop=False)):
                    c.box(line.inflate(8, 0), theme.RAISED, 4)
            x, in_view = left, c.shows(line)
            for column, (item, width) in enumerate(zip(row.items, widths, strict=False)):
                # Tab must still find the controls that are out of view.
                if item and (in_view or isinstance(item, _CONTROLS)):
                    self._draw(item, FRect(x, line.top, width, height), flush_right=column == 1 and two_columns)
                x += width + GAP
        return top

    def _style(self, item: str | Text) -> theme.Style:
        strong = isinstance(item, Text) and (item.tone == "strong" or item.seat)
        return self._strong if strong else self._plain

    def _counters(self, item: Pieces) -> list[Counter]:
        known = self._play.picker.menu.counters
        return [known[name] for name in item.ids if name in known]

    def _pile_count(self, item: Pieces) -> int:
        return len(stacks.alike(self._counters(item), stacks.Emphasis()))

    def _width(self, item: Item) -> float:
        match item:
            case str() | Text():
                return self._c.width(item if isinstance(item, str) else item.text, self._style(item)) + 1
            case Pieces():
                return self._pile_count(item) * (SAMPLE + 9)
            case Dice():
                return len(item.faces) * (DIE + 3)
            case Button():
                return self._c.button_width(item.label) - 6
            case Meter():
                return 90 + self._c.width(item.text) + 8
            case Sample():
                return SAMPLE
            case Amount():
                return AMOUNT_WIDTH
            case Chart():
                return CHART_SIZE[0]

    def _height(self, item: Item, room: float) -> float:
        match item:
            case str() | Text():
                return self._c.height(item if isinstance(item, str) else item.text, room, self._style(item))
            case Pieces():
                return math.ceil(self._pile_count(item) / max(1, (room + 6) // (SAMPLE + 9))) * (SAMPLE + 9)
            case Dice():
                return math.ceil(len(item.faces) / max(1, (room + 1) // (DIE + 3))) * (DIE + 3)
            case Button() | Amount():
                return CONTROL
            case Meter():
                return 18
            case Sample():
                return SAMPLE
            case Chart():
                return CHART_SIZE[1] + 20

    def _draw(self, item: Item, cell: FRect, flush_right: bool) -> None:
        c, sides = self._c, self._play.view.setup.ruleset.sides
        area = FRect(0, 0, min(cell.width, self._width(item)), self._height(item, cell.width))
        area.midleft = (cell.right - area.width, cell.centery) if flush_right else cell.midleft
        match item:
            case str():
                c.paragraph(item, (cell.left, area.top), cell.width, self._plain, theme.TEXT, flush_right)
            case Text():
                color = sides[item.seat].color if item.seat else theme.TONES[item.tone]
                c.paragraph(item.text, (cell.left, area.top), cell.width, self._style(item), color, flush_right)
            case Pieces():
                draw_counters(c, self._play, self._counters(item), area, SAMPLE)
            case Sample():
                c.image(sprites.counter(item.face, sides[item.seat], c.px(SAMPLE)), area.topleft)
            case Dice():
                columns = max(1, int((cell.width + 1) // (DIE + 3)))
                for index, face in enumerate(item.faces):
                    at = (area.left + index % columns * (DIE + 3), area.top + 1 + index // columns * (DIE + 3))
                    c.image(sprites.die(face, item.sides, c.px(DIE)), at)
            case Meter():
                label = c.text(item.text, cell.midright, anchor="midright")
                bar = FRect(cell.left, cell.centery - 4, label.left - 8 - cell.left, 8)
                draw_bar(c, bar, item.value / item.most if item.most else 0, theme.ACCENT)
            case Chart():
                charts.draw_lines(c, item, FRect(cell.left, area.top, cell.width, area.height))
            case Button():
                self._draw_button(area, item.label, item.action, "on" if item.on else "plain")
            case Amount():
                self._draw_amount(area, item)

    def _draw_button(self, area: FRect, label: str, action: Action, kind: str, key: str = "") -> None:
        play = self._play
        menu = play.picker.menu
        if not self._c.shows(area):
            self._c.spot(Spot(key or f"form {action}", self._c.pixels(area), partial(play.give_action, action)))
            return
        refusal, offer = menu.why_not(action), menu.offer(action.verb)
        self._c.button(
            area,
            label,
            partial(play.give_action, action),
            "on" if kind == "on" else "closed" if refusal else "plain",
            key=key or f"form {action}",
            hint=refusal.reason if refusal and kind != "on" and not key else "",
            data=Order(offer, (action.subject,), action.target) if offer and not refusal else None,
        )

    def _draw_amount(self, area: FRect, amount: Amount) -> None:
        c, play = self._c, self._play
        offer = play.picker.menu.offer(amount.verb)
        values = sorted(map(int, play.picker.menu.targets(offer, amount.subject))) if offer else []
        key = f"form {amount.verb} {amount.subject}".strip()
        for label, sign, left in (("−", -1, area.left), ("+", 1, area.right - CONTROL)):
            action = Action(amount.verb, amount.subject, str(_stepped(values, amount, sign)))
            self._draw_button(FRect(left, area.top, CONTROL, CONTROL), label, action, "plain", f"{key} {label}")
        middle = area.inflate(-2 * CONTROL - 6, 0)
        typed = partial(play.ask_for_target, Order(offer, (amount.subject,))) if offer and values else None
        hovered = c.spot(Spot(key, c.pixels(middle), typed))
        if not c.shows(middle):
            return
        c.box(middle, theme.GROUND, 5, theme.FAINT if hovered and typed else "")
        c.text(str(amount.value), middle.center, theme.STRONG, theme.TEXT if amount.value else theme.FAINT, "center")


def _stepped(values: Sequence[int], amount: Amount, sign: int) -> int:
    """Of the sorted values on that side of the present one, the nearest to a stride away."""
    wanted = amount.value + sign * amount.stride
    onward = values[bisect_right(values, amount.value) :] if sign > 0 else values[: bisect_left(values, amount.value)]
    near = bisect_left(onward, wanted)
    return min(onward[max(0, near - 1) : near + 1], key=lambda each: abs(each - wanted), default=amount.value + sign)


def draw_bar(c: Canvas, area: FRect, share: float, color: str) -> None:
    c.box(area, theme.CONTROL, area.height / 2)
    if share > 0:
        c.box(FRect(area.topleft, (max(area.height, area.width * min(share, 1)), area.height)), color, area.height / 2)
