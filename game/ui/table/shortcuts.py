"""The table's keys. `screens/help.py` lists them for the player."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.ui.screens.help import KeysDialog
from game.ui.table import menus
from game.ui.table.commands import Commands
from game.ui.table.map_area import DIRECTIONS, MapArea
from game.ui.table.play import Play
from game.ui.table.summary import Summary


class Shortcut(NamedTuple):
    button: str
    """The key of the button that does the same."""
    do: Callable[[], object]
    key: int = 0
    control: bool = False
    signs: str = ""
    """Signs go by what was typed, as layouts put them on different keys."""
    behind_curtain: bool = False


class Shortcuts:
    def __init__(self, play: Play, commands: Commands, map_area: MapArea) -> None:
        self._play, self._commands, self._map_area = play, commands, map_area

    def all(self) -> list[Shortcut]:
        play, commands, map_area, host = self._play, self._commands, self._map_area, self._play.host
        rule, shift = play.notice.rule if play.notice else play.rule_at_hand, host.canvas.shift
        anywhere = [
            Shortcut("Rules", partial(play.show_rule, rule), pygame.K_F1),
            Shortcut("Tables", play.show_tables, pygame.K_F2),
            Shortcut("Charts and dice statistics", lambda: host.open(Summary(play)), pygame.K_F3),
            Shortcut("Menu", commands.open_menu, pygame.K_F10),
            Shortcut("Save as…", partial(menus.ask_to_save, play), pygame.K_s, control=True),
            Shortcut("Quit", partial(host.leave, host.quit), pygame.K_q, control=True),
            Shortcut("Keys", partial(host.open, KeysDialog(host)), signs="?"),
        ]
        return [
            *(each._replace(behind_curtain=True) for each in anywhere),
            Shortcut("Undo", play.undo, pygame.K_z, control=True),
            Shortcut("Undo", play.undo, pygame.K_u),
            Shortcut("Next unit", partial(play.choose_next, shift), pygame.K_n),
            Shortcut("Next target", partial(play.aim_next, shift), pygame.K_t),
            Shortcut("More", commands.open_more, pygame.K_m),
            Shortcut("Hint", commands.hint, pygame.K_h),
            Shortcut("What-if", commands.what_if.open_menu if play.session.solo else commands.open_menu, pygame.K_w),
            Shortcut("Read the ruleset, scenario and map again", commands.what_if.reload, pygame.K_F5),
            Shortcut("Fit", play.map.projection.fit, pygame.K_f),
            Shortcut("Globe", map_area.toggle_globe, pygame.K_g),
            Shortcut("Box", map_area.toggle_box, pygame.K_b),
            Shortcut("Ruler", map_area.toggle_ruler, pygame.K_r),
            Shortcut(next(iter(play.view.layers), ""), map_area.next_layer, pygame.K_l),
            Shortcut("Overlays", map_area.open_overlays, pygame.K_o),
            Shortcut("zoom in", partial(map_area.zoom, 1), signs="+="),
            Shortcut("zoom out", partial(map_area.zoom, -1), signs="-"),
            Shortcut("‹", partial(play.step_history, -1), signs=","),
            Shortcut("›", partial(play.step_history, 1), signs="."),
        ]

    def type(self, letters: str) -> None:
        if letters.isdecimal() and not self._play.session.curtain:
            self._number(letters)
        else:
            self._run(lambda each: letters in list(each.signs))

    def _number(self, digit: str) -> None:
        """Presses the button with that number, unless it could be the start of a longer one."""
        in_bar, in_tray = self._commands.arranged(self._play.host.canvas)
        numbered = [each for each in (*in_bar, *in_tray) if each.order and each.order.target.startswith(digit)]
        if len(numbered) == 1 and numbered[0].order and numbered[0].order.target == digit:
            numbered[0].click()

    def key(self, key: int, control: bool) -> None:
        if self._run(lambda each: bool(key) and (each.key, each.control) == (key, control)):
            return
        if control or self._play.session.curtain:
            return
        if key in DIRECTIONS:
            self._map_area.arrow(key, self._play.host.canvas.shift)
        elif key == pygame.K_RETURN:
            self._enter()
        elif key == pygame.K_SPACE:
            self._space()

    def _run(self, matches: Callable[[Shortcut], bool]) -> bool:
        for each in self.all():
            if matches(each) and (each.behind_curtain or not self._play.session.curtain):
                each.do()
                return True
        return False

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
