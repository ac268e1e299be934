"""Makes most frames cheap, so that a very long run of random input fits in minutes."""

import itertools
from contextlib import ExitStack, contextmanager
from unittest import mock

from pygame import FRect

from game.ui.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BODY
from game.ui.map import marks, stacks
from game.ui.map.flat import FlatMap
from game.ui.map.globe import Globe
from game.ui.screens.lookup import LookupPainter
from game.ui.table.screen import TableScreen

PAINTERS = [
    (FlatMap, "draw"),
    (Globe, "draw"),
    (marks.Marks, "draw"),
    (marks, "draw_outline"),
    (stacks, "draw_pile"),
    (stacks, "draw_piles"),
    (Canvas, "box"),
    (Canvas, "dim"),
    (LookupPainter, "draw"),
]


@contextmanager
def one_whole_frame_in(count):
    """The others are laid out but not painted. They leave out a table under a dialog."""
    frames, whole = itertools.count(1), True
    draw_app, draw_table, draw_text = App.draw, TableScreen.draw, Canvas.text

    def app(self, surface):
        nonlocal whole
        whole = next(frames) % count == 0
        draw_app(self, surface)

    def table(self, c):
        if whole or self.host.layers[-1] is self:
            draw_table(self, c)

    def text(c, words, at, style=BODY, color="#ffffff", anchor="midleft", room=None):
        if whole:
            return draw_text(c, words, at, style, color, anchor, room)
        return FRect(0, 0, min(c.width(words, style), room or 1e9), style.size * 1.2).move_to(**{anchor: at})

    def now_and_then(paint):
        return lambda *arguments, **more: paint(*arguments, **more) if whole else None

    replacements = [
        (App, "draw", app),
        (TableScreen, "draw", table),
        (Canvas, "text", text),
        *((owner, name, now_and_then(getattr(owner, name))) for owner, name in PAINTERS),
    ]
    with ExitStack() as patches:
        for replacement in replacements:
            patches.enter_context(mock.patch.object(*replacement))
        yield
