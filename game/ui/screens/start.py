"""The first screen: carry on, load, or choose a game."""

from functools import partial

import pygame
from pygame import FRect

from game.board import BadInput
from game.files.catalog import all_games, open_box
from game.files.library import list_saves
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas, Spot
from game.ui.kit.layers import Host, Layer
from game.ui.pictures import map_picture
from game.ui.screens.dialogs import Message
from game.ui.screens.help import KeysDialog, SettingsDialog
from game.ui.screens.load import LoadDialog, progress, resume
from game.ui.screens.new_game import NewGame
from game.ui.screens.reference import ReferenceDialog

WIDEST = 1320
CARD_GAP = 14


class StartScreen(Layer):
    """The games are read one to a frame, so that the screen is there at once."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._names = list(all_games())
        self._games: dict[str, NewGame | BadInput] = {}
        self._chosen = self._names[0]
        self._latest = next((save for save in list_saves() if not (save.problem or save.finished)), None)

    @property
    def moving(self) -> bool:
        return len(self._games) < len(self._names)

    def _game(self, name: str) -> NewGame | BadInput:
        if name not in self._games:
            try:
                self._games[name] = NewGame(self._host, open_box(name))
            except BadInput as error:
                self._games[name] = error
        return self._games[name]

    @property
    def _new_game(self) -> NewGame | None:
        game = self._game(self._chosen)
        return game if isinstance(game, NewGame) else None

    def _choose(self, name: str) -> None:
        if isinstance(error := self._game(name), BadInput):
            self._host.open(Message(self._host, "That game cannot be read", str(error)))
        else:
            self._chosen = name

    def draw(self, c: Canvas) -> None:
        if self.moving:
            self._game(next(name for name in self._names if name not in self._games))
        c.box(c.area, theme.GROUND)
        page = FRect(0, 0, min(WIDEST, c.area.width - 64), min(c.area.height - 24, 860)).move_to(center=c.area.center)
        self._draw_header(c, FRect(page.topleft, (page.width, 76)))
        width = (page.width - CARD_GAP * (len(self._names) - 1)) / max(4, len(self._names))
        height = min(width * 0.6, page.height * 0.2) + 58
        for column, name in enumerate(self._names):
            self._draw_card(c, name, FRect(page.left + column * (width + CARD_GAP), page.top + 84, width, height))
        sheet = FRect(page.left, page.top + 84 + height + CARD_GAP, page.width, 0)
        sheet.height = page.bottom - 26 - sheet.top
        c.box(sheet, theme.PANEL, 10)
        if game := self._new_game:
            ruleset, inner = game.box.ruleset, sheet.inflate(-44, -36)
            title = c.text(ruleset.title, (inner.left, inner.top + 12), theme.TITLE)
            rules = ReferenceDialog(self._host, game.box.reference)
            c.link("Read the rules", (title.right + 16, title.centery + 3), partial(self._host.open, rules))
            top = c.paragraph(ruleset.summary, (inner.left, inner.top + 30), inner.width, color=theme.MUTED) + 14
            game.draw(c, FRect(inner.left, top, inner.width, inner.bottom - top))
        note = "Unofficial implementations with their own art and wording. Made with Natural Earth."
        c.text(note, (page.centerx, page.bottom - 8), theme.SMALL, theme.FAINT, "center")

    def _draw_header(self, c: Canvas, area: FRect) -> None:
        host = self._host
        name = c.text("Hexside", (area.left, area.centery - 4), theme.BANNER)
        c.text("A referee for classic wargames", (area.left + 2, name.bottom + 5), color=theme.MUTED)
        buttons = [
            ("Load", lambda: host.open(LoadDialog(host))),
            ("Settings", lambda: host.open(SettingsDialog(host))),
            ("Quit", host.quit),
        ]
        x = area.right - sum(max(76, c.button_width(label)) + 8 for label, _ in buttons) + 8
        y = area.centery - BUTTON_HEIGHT / 2
        if save := self._latest:
            button = FRect(x - 136, y - 4, 120, BUTTON_HEIGHT + 8)
            c.button(button, "Continue", partial(resume, host, save), "primary")
            c.text(save.title, (button.left - 12, area.centery - 9), theme.STRONG, anchor="midright", room=320)
            c.text(progress(save), (button.left - 12, area.centery + 9), theme.SMALL, theme.MUTED, "midright", 320)
        for label, click in buttons:
            c.button(FRect(x, y, max(76, c.button_width(label)), BUTTON_HEIGHT), label, click)
            x += max(76, c.button_width(label)) + 8

    def _draw_card(self, c: Canvas, name: str, area: FRect) -> None:
        game, chosen = self._games.get(name), name == self._chosen
        hovered = c.spot(Spot(f"game {name}", c.pixels(area), partial(self._choose, name)), 10)
        c.box(area, theme.RAISED if chosen or hovered else theme.PANEL, 10, theme.ACCENT if chosen else "", 2)
        picture = FRect(area.left + 7, area.top + 7, area.width - 14, area.height - 59)
        at, room = (area.left + 12, picture.bottom + 17), area.width - 24
        if isinstance(game, NewGame):
            c.image(map_picture(game.board, c.pixels(picture).size), picture.topleft)
            c.text(game.box.ruleset.title, at, theme.Style(14, "Bold"), room=room)
            c.text(game.box.ruleset.publisher, (at[0], at[1] + 19), theme.SMALL, theme.MUTED, room=room)
        elif game:
            c.text(f"{name} cannot be read", at, color=theme.BAD, room=room)

    def type(self, letters: str) -> None:
        if (game := self._new_game) and game.typing:
            game.typing.type(letters)
        elif letters == "?":
            self._host.open(KeysDialog(self._host))

    def cancel(self) -> None:
        if game := self._new_game:
            game.typing = None

    def key(self, key: int, control: bool) -> None:
        game = self._new_game
        if game and game.typing:
            game.typing.key(key)
            game.typing = None if key == pygame.K_RETURN else game.typing
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            step = 1 if key == pygame.K_RIGHT else -1
            self._choose(self._names[(self._names.index(self._chosen) + step) % len(self._names)])
        elif game and key == pygame.K_RETURN:
            game.start()
        elif game and key == pygame.K_F1:
            self._host.open(ReferenceDialog(self._host, game.box.reference))
        elif key == pygame.K_q and control:
            self._host.quit()
