"""The table drawn with no window."""

import pygame

from game.engine import Game
from game.files.settings import Settings
from game.ui.app import App
from game.ui.table.screen import TableScreen
from game.ui.table.session import Session


def picture_of_table(game: Game, viewer: str, size: tuple[int, int], globe: bool = False) -> pygame.Surface:
    app = App(Settings(animation=False, sound=False))
    table = TableScreen(app, Session(game, viewer=viewer))
    table.commands.opponents.paused = True
    app.show(table)
    if globe:
        table.play.map.toggle_globe()
    surface = pygame.Surface(size)
    for _ in range(3):  # Panels learn their height, and the result opens, from the frame before.
        app.draw(surface)
    while table.behind or (table.play.map.projection.moving and not table.play.session.curtain):
        app.catch_up(all_of_it=True)
        app.draw(surface)
    return surface
