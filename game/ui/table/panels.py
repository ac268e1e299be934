"""Draws the tables and forms that a game describes."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import Action, Amount, Button, Chart, Counter, Dice, Item, Meter, Panel, Pieces, Row, Sample, Text
from game.ui.kit import charts, sprites, theme
from game.ui.kit.canvas import Canvas, Spot
from game.ui.map import stacks
from game.ui.map.map_view import Aim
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
        stacks.draw_pile(c.surface, stacks.Pile(pile, spot, counted=True), play.view.setup.ruleset.sides, emphasis)
        key = f"counter {area.left:.0f} {min(each.id for each in pile)}"
        hint = " · ".join((pile[0].look.name, *pile[0].look.notes))
        click, carry = partial(play.click, aim), partial(play.carry, aim)
        c.spot(Spot(key, spot, click, carry, hint=hint, data=aim, tab_stop=emphasis.rank(pile[0]) != stacks.IDLE))
    return area.top + math.ceil(len(piles) / columns) * stride + 2


class PanelPainter:
    def __init__(self, c: Canvas, play: Play, panel: Panel, type_size: float = theme.BODY.size) -> None:
        self._type_size = type_size
        self._c, self._play, self._panel = c, play, panel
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

    @property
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
        columns = self._columns(room)
        return sum(self._row_height(row, self._cells(row, columns, room)) for row in self._rows)

    def _cells(self, row: Row, columns: list[float], room: float) -> list[float]:
        if len(row.items) == 1:
            return [room]
        # With one column flush left and the other flush right, each row can divide the room for itself.
        if len(columns) == len(row.items) == 2 and (first := self._width(row.items[0])) < columns[0]:
            return [first, room - first - GAP]
        if len(columns) == len(row.items) == 2 and (second := self._width(row.items[1])) < columns[1]:
            return [room - second - GAP, second]
        return columns

    def _row_height(self, row: Row, widths: Sequence[float]) -> float:
        return max((self._height(item, width) for item, width in zip(row.items, widths, strict=False)), default=4) + 4

    def draw(self, left: float, top: float, room: float) -> float:
        c, columns = self._c, self._columns(room)
        for number, row in enumerate(self._rows):
            widths = self._cells(row, columns, room)
            line = FRect(left, top, room, self._row_height(row, widths))
            top = line.bottom
            if row.hint or row.at or row.rule:
                click = partial(self._play.show_place, row.at) if row.at else partial(self._play.show_rule, row.rule)
                hint = (
                    " ".join(filter(None, (row.hint, row.rule and f"Click for rule {row.rule}.")))
                    if not row.at
                    else row.hint
                )
                key = f"row {self._panel.title} {number}"
                if c.spot(Spot(key, c.pixels(line), click if row.at or row.rule else None, hint=hint, tab_stop=False)):
                    c.box(line.inflate(8, 0), theme.RAISED, 4)
            x = left
            for column, (item, width) in enumerate(zip(row.items, widths, strict=False)):
                self._draw(item, FRect(x, line.top, width, line.height), flush_right=column == 1 and len(columns) == 2)
                x += width + GAP
        return top

    def _style(self, item: str | Text) -> theme.Style:
        strong = isinstance(item, Text) and (item.tone == "strong" or item.seat)
        return theme.Style(self._type_size, "SemiBold" if strong else "Regular")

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
        if not (c.shows(cell) or isinstance(item, Button | Amount | Pieces)):
            return
        area = FRect(0, 0, min(cell.width, self._width(item)), self._height(item, cell.width))
        area.midleft = (cell.right - area.width, cell.centery) if flush_right else cell.midleft
        match item:
            case str():
                self._draw(Text(item), cell, flush_right)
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
        refusal, offer = menu.why_not(action), menu.offer(action.verb)
        self._c.button(
            area,
            label,
            partial(play.give_action, action),
            "on" if kind == "on" else "closed" if refusal else "plain",
            key=key or f"form {action}",
            hint=refusal.reason if refusal and kind != "on" else "",
            data=Order(offer, (action.subject,), action.target) if offer and not refusal else None,
        )

    def _draw_amount(self, area: FRect, amount: Amount) -> None:
        c, play = self._c, self._play
        offer = play.picker.menu.offer(amount.verb)
        values = sorted(map(int, play.picker.menu.targets(offer, amount.subject))) if offer else []
        key = f"form {amount.verb} {amount.subject}".strip()
        for label, sign, left in (("−", -1, area.left), ("+", 1, area.right - CONTROL)):
            wanted = amount.value + sign * amount.stride
            onward = [value for value in values if sign * (value - amount.value) > 0]
            value = min(onward, key=lambda each: abs(each - wanted), default=amount.value + sign)
            action = Action(amount.verb, amount.subject, str(value))
            self._draw_button(FRect(left, area.top, CONTROL, CONTROL), label, action, "plain", f"{key} {label}")
        middle = area.inflate(-2 * CONTROL - 6, 0)
        typed = partial(play.ask_for_target, Order(offer, (amount.subject,))) if offer and values else None
        hovered = c.spot(Spot(key, c.pixels(middle), typed))
        c.box(middle, theme.GROUND, 5, theme.FAINT if hovered and typed else "")
        c.text(str(amount.value), middle.center, theme.STRONG, theme.TEXT if amount.value else theme.FAINT, "center")


def draw_bar(c: Canvas, area: FRect, share: float, color: str) -> None:
    c.box(area, theme.CONTROL, area.height / 2)
    if share > 0:
        c.box(FRect(area.topleft, (max(area.height, area.width * min(share, 1)), area.height)), color, area.height / 2)
