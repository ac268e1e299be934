"""The table's keys. `screens/help.py` lists them for the player."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ui.screens.help import KeysDialog
from game.ui.table import menus
from game.ui.table.commands import Commands
from game.ui.table.map_area import DIRECTIONS, MapArea
from game.ui.table.play import Play
from game.ui.table.summary import Summary


class Shortcuts:
    def __init__(self, play: Play, commands: Commands, map_area: MapArea) -> None:
        self._play, self._commands, self._map_area = play, commands, map_area

    def type(self, letters: str) -> None:
        """Signs go by what was typed, as layouts put them on different keys."""
        play = self._play
        if letters == "?":
            play.host.open(KeysDialog(play.host))
        elif letters in ("+", "=", "-"):
            self._map_area.zoom(-1 if letters == "-" else 1)
        elif letters in (",", "."):
            play.step_history(-1 if letters == "," else 1)

    def key(self, key: int, control: bool) -> None:
        play, commands, map_area, shift = self._play, self._commands, self._map_area, self._play.host.canvas.shift
        anywhere: dict[tuple[int, bool], Callable[[], object]] = {
            (pygame.K_F1, False): partial(play.show_rule, play.notice.rule if play.notice else play.view.prompt.rule),
            (pygame.K_F2, False): play.show_tables,
            (pygame.K_F3, False): lambda: play.host.open(Summary(play)),
            (pygame.K_F10, False): commands.open_menu,
            (pygame.K_s, True): partial(menus.ask_to_save, play),
            (pygame.K_q, True): partial(play.host.leave, play.host.quit),
        }
        in_the_open: dict[tuple[int, bool], Callable[[], object]] = {
            (pygame.K_RETURN, False): self._enter,
            (pygame.K_SPACE, False): self._space,
            (pygame.K_z, True): play.undo,
            (pygame.K_u, False): play.undo,
            (pygame.K_n, False): partial(play.choose_next, shift),
            (pygame.K_t, False): partial(play.aim_next, shift),
            (pygame.K_m, False): commands.open_more,
            (pygame.K_h, False): commands.hint,
            (pygame.K_w, False): commands.what_if.open_menu if play.session.solo else commands.open_menu,
            (pygame.K_F5, False): commands.what_if.reload,
            (pygame.K_f, False): play.map.projection.fit,
            (pygame.K_g, False): map_area.toggle_globe,
            (pygame.K_b, False): map_area.toggle_box,
            (pygame.K_r, False): map_area.toggle_ruler,
            (pygame.K_l, False): map_area.next_layer,
            (pygame.K_o, False): map_area.open_overlays,
            **{(arrow, False): partial(map_area.arrow, arrow, shift) for arrow in DIRECTIONS},
        }
        if command := (anywhere if play.session.curtain else anywhere | in_the_open).get((key, control)):
            command()

    def _space(self) -> None:
        play = self._play
        if play.notice and play.notice.order:
            play.give(play.notice.order)
        elif play.cursor:
            self._map_area.click(play.cursor)
        else:
            _, in_tray = self._commands.arranged(play.host.canvas)
            for choice in [each for each in in_tray if each.kind == "primary"][:1]:
                choice.click()

    def _enter(self) -> None:
        play = self._play
        if play.cursor and play.picker.orders_at(play.cursor):
            self._map_area.click(play.cursor)
            return
        in_bar, in_tray = self._commands.arranged(play.host.canvas)
        main = [each for each in (*in_tray, *in_bar) if each.kind == "primary"]
        for choice in (main or [each for each in in_bar if each.final])[:1]:
            choice.click()
