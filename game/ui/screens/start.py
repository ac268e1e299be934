"""The first screen: carry on, load, or choose a game."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.board import Point
from game.files.catalog import open_box
from game.files.finding import all_games
from game.files.guides import guide_path
from game.files.library import autosave_folder, describe, newest_first
from game.files.locations import home
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas, Spot
from game.ui.kit.layers import Host, Layer
from game.ui.screens.covers import read_cover
from game.ui.screens.help import KeysDialog, SettingsDialog
from game.ui.screens.load import progress, resume
from game.ui.screens.new_game import NewGame, cause_of
from game.ui.table.guide import start_guide

WIDEST = 1320
CARD_GAP = 14
NARROWEST_CARD = 185
SLIM_CARD = 52
SLIM_GAP = 8
MOST_SLIM_ROWS = 2.5
"""Half a row shows that there are more to scroll to."""
CARD_TITLE = theme.Style(14, "Bold")


class StartScreen(Layer):
    """The first frame needs only the covers. The chosen game's code, and any missing picture, follow one to a frame."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._covers = {name: read_cover(name, path) for name, path in all_games().items()}
        self._games: dict[str, NewGame | None] = {}
        self._guided: set[str] = set()
        self._shown = False
        saves = map(describe, newest_first(home() / "saves", autosave_folder()))
        self._latest = next((save for save in saves if not (save.problem or save.finished)), None)
        played = self._latest and self._latest.game
        self._chosen = played if played in self._covers and played else next(iter(self._covers))

    @property
    def moving(self) -> bool:
        return self._chosen not in self._games or any(cover.wants_painting for cover in self._covers.values())

    def _catch_up(self) -> None:
        if self._chosen not in self._games:
            self._game(self._chosen)
        elif cover := next((each for each in self._covers.values() if each.wants_painting), None):
            cover.paint()

    def _game(self, name: str) -> NewGame | None:
        if name not in self._games:
            try:
                box = open_box(name)
                self._games[name] = NewGame(self._host, box)
                self._guided |= {name} if guide_path(box).exists() else set()
            except Exception as error:
                self._games[name], self._covers[name].problem = None, cause_of(error)
        return self._games[name]

    @property
    def _new_game(self) -> NewGame | None:
        return self._game(self._chosen)

    def _choose(self, name: str) -> None:
        self._chosen = name
        self._host.canvas.scroll_to(f"game {name}")

    def draw(self, c: Canvas) -> None:
        if self._shown:
            self._catch_up()
        self._shown = True
        c.box(c.area, theme.GROUND)
        page = FRect(0, 0, min(WIDEST, c.area.width - 64), min(c.area.height - 24, 860)).move_to(center=c.area.center)
        self._draw_header(c, FRect(page.topleft, (page.width, 76)))
        top = self._draw_cards(c, FRect(page.left, page.top + 84, page.width, page.height - 84)) + CARD_GAP
        self._draw_sheet(c, FRect(page.left, top, page.width, page.bottom - 26 - top))
        note = "Unofficial implementations with their own art and wording. Made with Natural Earth."
        c.text(note, (page.centerx, page.bottom - 8), theme.SMALL, theme.FAINT, "center")

    def _draw_header(self, c: Canvas, area: FRect) -> None:
        host = self._host
        name = c.text("Hexside", (area.left, area.centery - 4), theme.BANNER)
        c.text("A referee for classic wargames", (area.left + 2, name.bottom + 5), color=theme.MUTED)
        buttons = [
            ("Load", host.show_saves),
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

    def _draw_sheet(self, c: Canvas, area: FRect) -> None:
        c.box(area, theme.PANEL, 10)
        cover, game, inner = self._covers[self._chosen], self._games.get(self._chosen), area.inflate(-44, -36)
        title = c.text(cover.title, (inner.left, inner.top + 12), theme.TITLE, room=inner.width - 320)
        with c.clipped(inner):
            words, color = (cover.problem, theme.BAD) if cover.problem else (cover.summary, theme.MUTED)
            top = c.paragraph(words, (inner.left, inner.top + 32), inner.width, color=color) + 14
        if not game:
            return
        c.link("Read the rules", (title.right + 16, title.centery + 3), game.show_rules)
        if self._chosen in self._guided:
            c.button(
                FRect(inner.right - 170, inner.top - 5, 170, BUTTON_HEIGHT + 4),
                "Guided first turn",
                partial(start_guide, self._host, game.box),
                "primary",
                hint="New to this game? Learn it by playing a turn, step by step",
                color=theme.GOOD,
            )
        top = min(top, inner.centery)
        game.draw(c, FRect(inner.left, top, inner.width, inner.bottom - top))

    def _draw_cards(self, c: Canvas, area: FRect) -> float:
        """One row of pictures where they fit, or else rows of slim cards. Returns the y below them."""
        columns, count = max(1, int((area.width + CARD_GAP) // (NARROWEST_CARD + CARD_GAP))), len(self._covers)
        if count <= columns:
            width = (area.width + CARD_GAP) / max(4, count) - CARD_GAP
            height = max(40, min(width * 0.6, (area.height - 320) * 0.38)) + 58
            for column, name in enumerate(self._covers):
                card = FRect(area.left + column * (width + CARD_GAP), area.top, width, height)
                picture = FRect(card.left + 7, card.top + 7, width - 14, height - 59)
                self._draw_card(c, name, card, picture, (card.left + 12, picture.bottom + 17))
            return area.top + height
        rows = math.ceil(count / (columns - 1 or 1))
        columns = math.ceil(count / rows)
        width, stride = (area.width + SLIM_GAP) / columns - SLIM_GAP, SLIM_CARD + SLIM_GAP
        height = min(rows, MOST_SLIM_ROWS) * stride - SLIM_GAP
        with c.scrolled("games", FRect(area.left - 4, area.top - 4, area.width + 18, height + 8)) as scroll:
            for index, name in enumerate(self._covers):
                row, column = divmod(index, columns)
                card = FRect(area.left + column * (width + SLIM_GAP), scroll.top + 4 + row * stride, width, SLIM_CARD)
                picture = FRect(card.left + 7, card.top + 7, 54, SLIM_CARD - 14)
                self._draw_card(c, name, card, picture, (picture.right + 9, card.top + 17))
            scroll.bottom = scroll.top + rows * stride
        return area.top + height

    def _draw_card(self, c: Canvas, name: str, area: FRect, picture: FRect, at: Point) -> None:
        cover, chosen = self._covers[name], name == self._chosen
        hovered = c.spot(Spot(f"game {name}", c.pixels(area), partial(self._choose, name)), 10)
        c.box(area, theme.RAISED if chosen or hovered else theme.PANEL, 10, theme.ACCENT if chosen else "", 2)
        if image := cover.filling(c.pixels(picture).size):
            c.image(image, picture.topleft)
        else:
            c.box(picture, theme.GROUND, 4)
        room = area.right - 10 - at[0]
        c.text(cover.title, at, CARD_TITLE, room=room)
        words, color = ("Cannot be read", theme.BAD) if cover.problem else (cover.publisher, theme.MUTED)
        c.text(words, (at[0], at[1] + 19), theme.SMALL, color, room=room)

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
            names = list(self._covers)
            self._choose(names[(names.index(self._chosen) + step) % len(names)])
        elif game and key == pygame.K_RETURN:
            game.start()
        elif game and key == pygame.K_F1:
            game.show_rules()
        elif key == pygame.K_q and control:
            self._host.quit()
