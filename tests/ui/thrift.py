"""Makes most frames cheap, so that a very long run of random input fits in minutes."""

import itertools
from contextlib import ExitStack, contextmanager
from unittest import mock

from game.ui.app import App
from game.ui.kit.canvas import Canvas
from game.ui.map import marks, stacks
from game.ui.map.flat import FlatMap
from game.ui.map.globe import Globe
from game.ui.table.screen import TableScreen
from game.ui.table.side_panel import SidePanel

PAINTERS = [
    (FlatMap, "draw"),
    (Globe, "draw"),
    (marks.Marks, "draw"),
    (marks, "draw_outline"),
    (stacks, "draw_pile"),
    (Canvas, "box"),
]


@contextmanager
def one_whole_frame_in(count):
    """The others leave out the map's pixels, a table under a dialog, and a side panel that nothing has touched."""
    frames, whole, kept = itertools.count(1), True, (None, [])
    draw_app, draw_table, draw_panel = App.draw, TableScreen.draw, SidePanel.draw

    def app(self, surface):
        nonlocal whole
        whole = next(frames) % count == 0
        draw_app(self, surface)

    def table(self, c):
        if whole or self.host.layers[-1] is self:
            draw_table(self, c)

    def side_panel(self, c, area, *rest):
        nonlocal kept
        cause, before = (self, self._play.view, self.sheet, c.surface.size, c.scale), len(c.spots)
        if whole or cause != kept[0] or c.pixels(area).collidepoint(c.mouse):
            draw_panel(self, c, area, *rest)
            kept = (cause, c.spots[before:])
        else:
            c.spots += kept[1]

    def now_and_then(paint):
        return lambda *arguments, **more: paint(*arguments, **more) if whole else None

    replacements = [(App, "draw", app), (TableScreen, "draw", table), (SidePanel, "draw", side_panel)]
    replacements += [(owner, name, now_and_then(getattr(owner, name))) for owner, name in PAINTERS]
    with ExitStack() as patches:
        for replacement in replacements:
            patches.enter_context(mock.patch.object(*replacement))
        yield
