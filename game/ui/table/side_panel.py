"""The place under the cursor, the boxes, the game's own tables, the log and the history."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.board import Box
from game.engine import Counter, Panel, Pick, Row, Text, Track, View
from game.ui.kit import theme
from game.ui.kit.canvas import ButtonKind, Canvas, Drag, Spot
from game.ui.kit.still import Still
from game.ui.map import stacks
from game.ui.map.map_view import Aim
from game.ui.table import cursor_card, log
from game.ui.table.panels import COUNTER, Painters, counters_in, draw_counters
from game.ui.table.play import Play

WIDTH = 326
MARGIN = 16
HISTORY_HEIGHT = 42
LOG_SHARE = 0.36
"""Of the room under the cursor's card, the log gets this much at least, until the player drags its edge."""
LEAST_PART = 70
FEW_BOXES = 3
PANEL_TYPE = 12
CHIP = theme.Style(11.5, "SemiBold")

_Contents = tuple[Box, list[tuple[Counter, ...]]]


class SidePanel:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._folded: set[str] = set()
        self._last_aim = Aim(None)
        self._content_height = 0.0
        self._log_share = LOG_SHARE
        self._phase: object = None
        self._full_boxes: set[str] = set()
        self._own_boxes: set[str] = set()
        self._counter_size = COUNTER if len(play.view.setup.board.boxes) <= FEW_BOXES else 33
        self._sorted_for: View | None = None
        self._contents: list[_Contents] = []
        self._counters: set[str] = set()
        """All that the boxes and panels show."""
        self._painters = Painters(play, PANEL_TYPE)
        self._still_panels, self._still_log = Still(), Still()
        self.sheet = ""
        """The title of the wide panel that is open over the map."""

    def draw(self, c: Canvas, area: FRect, aim: Aim | None, tracks: Sequence[Track]) -> None:
        play, picker = self._play, self._play.picker
        c.cover(area)
        if self._sorted_for is not play.view:
            self._sort_the_counters()
        self._last_aim = aim if aim and play.map.projection.on_map(aim.place) else self._last_aim
        top = area.top + cursor_card.HEIGHT
        room = area.bottom - HISTORY_HEIGHT - top
        middle = FRect(area.left, top, area.width, 1 + max(1, min(self._content_height, room * (1 - self._log_share))))
        places = ((Pick.PLACE, box) for box in play.view.setup.board.boxes)
        lit = [(each in picker.lit, each in picker.ready, play.cursor == Aim(each[1])) for each in places]
        cause = (
            picker.menu,
            picker.lighting.emphasis.among(self._counters),
            lit,
            tracks,
            self._folded.copy(),
            self.sheet,
        )
        self._still_panels.draw(c, middle, cause, partial(self._draw_panels, c, middle, tracks))
        rest = FRect(middle.bottomleft, (area.width, area.bottom - middle.bottom))
        self._still_log.draw(c, rest, (play.view, play.tumbling), partial(self._draw_log, c, rest))
        self._draw_grip(c, middle, room)
        card = FRect(area.topleft, (area.width, cursor_card.HEIGHT))
        cursor_card.draw(c, play, self._last_aim, card, may_grow=aim is self._last_aim)

    def _draw_grip(self, c: Canvas, above: FRect, room: float) -> None:
        def drag(motion: Drag) -> None:
            height = max(LEAST_PART, min(motion.at[1] / c.scale - above.top, room - LEAST_PART))
            self._log_share, c.grabbed = 1 - height / room, not motion.dropped

        edge = FRect(0, 0, 90, 12).move_to(center=above.midbottom)
        hovered = c.spot(Spot("log edge", c.pixels(edge), drag=drag, hint="Drag to resize the log", tab_stop=False))
        c.box(edge.inflate(-54, -8), theme.MUTED if hovered else theme.FAINT, 2)

    def _sort_the_counters(self) -> None:
        view = self._sorted_for = self._play.view
        boxes = view.setup.board.boxes
        in_boxes = [each for each in view.counters if each.at in boxes]
        contents = {here[0].at: here for here in stacks.grouped(in_boxes, lambda each: each.at)}
        self._contents = [(box, stacks.alike(contents.get(name, ()), stacks.Emphasis())) for name, box in boxes.items()]
        self._counters = {each.id for each in in_boxes}.union(*map(counters_in, view.panels))

    def _draw_panels(self, c: Canvas, area: FRect, tracks: Sequence[Track]) -> None:
        inner = area.inflate(-2 * MARGIN, 0)
        c.box(area, theme.PANEL)
        with c.scrolled("panels", FRect(area.left, area.top + 1, area.width, area.height - 1)) as scroll:
            y = self._draw_sheet_buttons(c, FRect(inner.left, scroll.top, inner.width, 0))
            own_boxes, other_boxes = self._boxes(inner.width)
            y = self._draw_boxes(c, own_boxes, FRect(inner.left, y, inner.width, 0))
            rows = tuple(
                Row((each.name, Text(each.text or str(each.value), "strong")), rule=each.rule) for each in tracks
            )
            for panel in (*([Panel("Tracks", rows)] if rows else []), *self._play.view.panels):
                if not panel.wide:
                    y = self._draw_panel(c, panel, FRect(inner.left, y, inner.width, 0))
            scroll.bottom = self._draw_boxes(c, other_boxes, FRect(inner.left, y, inner.width, 0))
        c.stale |= abs(self._content_height - (scroll.bottom - scroll.top)) > 0.5
        self._content_height = scroll.bottom - scroll.top
        c.rule_off(area.left, area.top, area.width)
        c.rule_off(area.left, area.bottom - 1, area.width)

    def _draw_log(self, c: Canvas, area: FRect) -> None:
        inner, bottom = area.inflate(-2 * MARGIN, 0), area.bottom - HISTORY_HEIGHT
        c.box(area, theme.PANEL)
        c.caption("Log", (inner.left, area.top + 16))
        rules = c.link("Rules", (inner.right, area.top + 16), self._play.show_rule, "midright", "open the rules")
        if self._play.view.setup.lookups:
            c.link("Tables", (rules.left - 12, rules.centery), self._play.show_tables, "midright", "open the tables")
        lines = FRect(area.left, area.top + 26, area.width, bottom - area.top - 26)
        with c.scrolled("log", lines) as scroll:
            events = self._play.view.newest_events()
            scroll.bottom = log.draw_events(c, self._play, events, lines.inflate(-2 * MARGIN, 0), scroll.top)
        c.rule_off(area.left, bottom, area.width)
        self._draw_history(c, FRect(inner.left, bottom, inner.width, HISTORY_HEIGHT))

    def open_panel(self, title: str) -> None:
        """Unfolds it, or lays it over the map in place of any other."""
        self._folded.discard(title)
        self.sheet = title if any(each.wide and each.title == title for each in self._play.view.panels) else ""

    def forget_cursor(self) -> None:
        self._last_aim = Aim(None)

    def _boxes(self, width: float) -> tuple[list[_Contents], list[_Contents]]:
        """Those to show above the game's panels, and below: where there are many, the deciding seat's come first."""
        view, boxes = self._play.view, self._contents
        # A box keeps its place until the phase ends, so that nothing jumps from under the mouse as it empties.
        if self._phase != (phase := (view.turn, view.phase, view.seat, view.viewer)):
            self._phase, self._full_boxes, self._own_boxes = phase, set(), set()
        self._full_boxes |= {box.id for box, piles in boxes if len(piles) * (self._counter_size + 9) > width / 2 + 6}
        for box, piles in boxes:
            lit = (Pick.PLACE, box.id) in self._play.picker.lit
            if len(boxes) <= FEW_BOXES or lit or any(pile[0].seat == view.seat for pile in piles):
                self._own_boxes.add(box.id)
        own = [each for each in boxes if each[0].id in self._own_boxes]
        return own, [each for each in boxes if each[0].id not in self._own_boxes]

    def _draw_boxes(self, c: Canvas, boxes: list[_Contents], area: FRect) -> float:
        """Two to a row, where both are small enough."""
        y, half, stride = area.top, area.width / 2 + 6, self._counter_size + 9
        c.rule_off(area.left - MARGIN, area.top - 1, area.width + 2 * MARGIN)
        while boxes:
            paired = len(boxes) > 1 and not any(box.id in self._full_boxes for box, _ in boxes[:2])
            row, boxes = boxes[: 1 + paired], boxes[1 + paired :]
            width = half - 9 if paired else area.width
            height = max(math.ceil(len(piles) / int((width + 6) // stride)) for _, piles in row) * stride
            for column, (box, piles) in enumerate(row):
                room = FRect(area.left + column * (half + 1), y + 4, width, 24 + height + 2 * bool(height))
                self._draw_box(c, box, [each for pile in piles for each in pile], room)
            y = room.bottom - 2
        return y + 7 if y > area.top else y

    def _draw_box(self, c: Canvas, box: Box, counters: Sequence[Counter], area: FRect) -> None:
        play, aim, thing = self._play, Aim(box.id), (Pick.PLACE, box.id)
        lit, frame = thing in play.picker.lit or thing in play.picker.ready, area.inflate(8, 0)
        hovered = c.spot(Spot(f"box {box.id}", c.pixels(frame), partial(play.click, aim), data=aim, tab_stop=lit))
        if lit:
            pointed = hovered or play.cursor == aim
            c.box(frame, theme.mix(theme.PANEL, theme.LIT, 0.24 if pointed else 0.12), 7, theme.LIT, 1.4)
        name = c.caption(box.name, (area.left + 2, area.top + 13), area.width)
        if not counters and name.right + 40 < area.right:
            c.text("empty", (name.right + 7, name.centery), theme.SMALL, theme.FAINT)
        draw_counters(c, play, counters, FRect(area.left, area.top + 21, area.width, 0), self._counter_size)

    def _draw_panel(self, c: Canvas, panel: Panel, area: FRect) -> float:
        c.rule_off(area.left - MARGIN, area.top - 1, area.width + 2 * MARGIN)
        header = FRect(area.left - 6, area.top + 5, area.width + 12, 22)
        shut = panel.title in self._folded
        toggle = partial(self._folded.symmetric_difference_update, {panel.title})
        painter = None if shut else self._painters.of(c, panel)
        whole = header.union((*header.bottomleft, 1, painter.height(area.width) if painter else 0))
        hovered = c.spot(
            Spot(f"panel {panel.title}", c.pixels(header), toggle, data=c.pixels(whole).clip(c.surface.get_clip()))
        )
        c.caption(panel.title, (area.left, header.centery), area.width - 40)
        if shut or hovered:
            c.text("Show" if shut else "Hide", (area.right, header.centery), CHIP, theme.ACCENT, "midright")
        return painter.draw(area.left, header.bottom, area.width) + 10 if painter else header.bottom + 6

    def _draw_sheet_buttons(self, c: Canvas, area: FRect) -> float:
        """One for each table that is too wide for this panel."""
        titles = [panel.title for panel in self._play.view.panels if panel.wide]
        chip = FRect(area.left - 5, area.top + 7, 0, 22)
        for title in titles:
            chip.left, chip.width = chip.right + 5, min(c.width(title, CHIP) + 18, area.width)
            if chip.right > area.right + 1:
                chip.topleft = (area.left, chip.bottom + 5)
            is_open = self.sheet == title
            click = partial(setattr, self, "sheet", "" if is_open else title)
            hovered = c.spot(Spot(f"panel {title}", c.pixels(chip), click), 11)
            c.box(chip, theme.ACCENT if is_open else theme.CONTROL_HOVER if hovered else theme.CONTROL, 11)
            c.text(title, chip.center, CHIP, theme.ON_BRIGHT if is_open else theme.TEXT, "center", chip.width - 12)
        if not titles:
            return area.top
        c.rule_off(area.left - MARGIN, chip.bottom + 7, area.width + 2 * MARGIN)
        return chip.bottom + 8

    def _draw_history(self, c: Canvas, area: FRect) -> None:
        play, session = self._play, self._play.session
        c.caption("History", (area.left, area.top + 12))
        track = FRect(area.left + 2, area.top + 25, area.width - 66, 4)

        def slide(x: float) -> None:
            shown, last = session.stop
            if (wanted := max(0, min(round((x / c.scale - track.left) / track.width * last), last))) != shown:
                play.look_back(wanted)

        def drag(motion: Drag) -> None:
            slide(motion.at[0])

        c.spot(Spot("history", c.pixels(track.inflate(12, 18)), lambda: slide(c.mouse[0]), drag, tab_stop=False))
        c.box(track, theme.FAINT, 2)
        # In the present the stops are not counted, as that takes longer the longer the game.
        shown, last = (1, 1) if session.past is None else session.stop
        c.box(
            FRect(0, 0, 12, 12).move_to(center=(track.left + track.width * shown / max(1, last), track.centery)),
            theme.TEXT,
            6,
        )
        for label, step, left, hint in (("‹", -1, 52, "One step back (,)"), ("›", 1, 24, "One step on (.)")):
            kind: ButtonKind = "plain" if 0 <= shown + step <= last else "closed"
            c.button(
                FRect(area.right - left, area.top + 10, 24, 24),
                label,
                partial(play.step_history, step),
                kind,
                hint=hint,
            )
