"""The two ways in: a real window, or a picture of one."""

import os
import sys
from functools import partial
from pathlib import Path

import pygame

from game.board import BadInput
from game.engine import PUBLIC, Game
from game.files.settings import Settings, load_settings
from game.ui.app import App, open_window
from game.ui.faults import recover
from game.ui.map.globe import is_planet
from game.ui.offscreen import picture_of_table
from game.ui.pictures import png_of
from game.ui.screens.load import TableFault, sit_down

_UNSEEN_DRIVERS = ("dummy", "offscreen")


def run_window(game: Game | None = None, source: Path | None = None) -> None:
    """`source` is the file that `game` came from."""
    if not getattr(pygame, "IS_CE", False):
        raise BadInput("Hexside needs pygame-ce, but pygame is installed over it. Use a fresh environment.")
    try:
        # Asked for a display that is not there, SDL's libraries print complaints of their own.
        if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
            raise pygame.error
        pygame.display.init()
        # SDL falls back to a driver that shows nothing, and the game would then run unseen.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error
        settings = load_settings()
        window = open_window(_window_size(settings))
    except pygame.error:
        raise BadInput("There is no display to open a window on.") from None
    app = App(settings, window)
    if game:
        try:
            sit_down(app, game, source)
        except TableFault as fault:
            recover(app, fault)
    else:
        app.show_start()
    app.run(partial(recover, app))
    if window.size != app.settings.window:
        app.change_settings(window=window.size)
    pygame.quit()


def _window_size(settings: Settings) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    wanted = settings.window or (max(1280, round(width * 0.86)), max(720, round(height * 0.86)))
    return (min(wanted[0], width), min(wanted[1], height))


def render_png(game: Game, viewer: str | None, size: tuple[int, int], globe: bool, out: Path) -> None:
    """The window as the viewer would see it. It needs no display."""
    if globe and not is_planet(game.setup.board):
        raise BadInput(f"The map '{game.setup.board.data.name}' is not a planet, so it has no globe.")
    surface = picture_of_table(game, viewer or game.seat or PUBLIC, size, globe)
    try:
        out.write_bytes(png_of(surface))
    except OSError as error:
        raise BadInput(f"{out}: {error.strerror}.") from None
