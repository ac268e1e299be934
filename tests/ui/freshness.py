"""Compares the window as it is drawn from what it has kept with the same window drawn from nothing."""

from unittest import mock

import pygame

from game.ui.kit.still import Still
from game.ui.table.panels import PanelPainter


def _frame(d):
    c = d.app.canvas
    for _ in range(4):
        d.app.draw(c.surface)
    return d.pixels(), [(spot.key, tuple(spot.area), spot.hint, spot.data) for spot in c.spots]


def assert_nothing_kept_is_stale(d):
    with mock.patch("pygame.time.get_ticks", return_value=pygame.time.get_ticks() + 60_000):
        d.settle()
        pixels, spots = _frame(d)
        d.play.map.projection.forget()
        d.play.map._scene = d.play.map._stacked_for = None
        with (
            mock.patch.object(Still, "_in_full", lambda *_: object()),
            mock.patch.object(PanelPainter, "suits", lambda *_: False),
        ):
            fresh_pixels, fresh_spots = _frame(d)
    assert spots == fresh_spots
    same = pixels == fresh_pixels  # Apart, or pytest would list every difference.
    assert same
