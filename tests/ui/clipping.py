"""Notes every label that is drawn cut short, or that runs over the side of the window or of its list."""

from contextlib import contextmanager
from unittest import mock

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

SCALES = [((1280, 720), 1), ((1920, 1080), 1.5), ((2400, 1350), 2)]
"""For each UI scale, a window that leaves it the least room."""


@contextmanager
def clipped_labels():
    clipped, draw = set(), Canvas.text

    def text(c, words, at, style=theme.BODY, color=theme.TEXT, anchor="midleft", room=None):
        drawn = draw(c, words, at, style, color, anchor, room)
        area, clip = c.pixels(drawn), c.surface.get_clip()
        in_view = clip.top < area.centery < clip.bottom
        overhangs = area.left < clip.left - 1 or area.right > clip.right + 1
        if words.strip() and in_view and (overhangs or drawn.right > c.area.right or _cut(c, words, style, room)):
            clipped.add(words)
        return drawn

    with mock.patch.object(Canvas, "text", text):
        yield clipped


def _cut(c, words, style, room):
    return room is not None and c.fitted(words, style, room)[0] != words
