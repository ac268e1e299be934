"""The table: lays out its parts, and keeps them in step with the game."""

import statistics
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.engine import PUBLIC, Pick, Privacy
from game.ui.kit.canvas import Canvas
from game.ui.kit.layers import Host, Layer
from game.ui.map.effects import TUMBLE_MS
from game.ui.map.map_view import MapView
from game.ui.pictures import thumbnail
from game.ui.screens.dialogs import ListMenu
from game.ui.screens.help import KeysDialog
from game.ui.table import cards, choices, menus, prompt_bar, side_panel, top_bar, tray
from game.ui.table.choices import Choice
from game.ui.table.map_area import DIRECTIONS, MapArea
from game.ui.table.picker import Picker
from game.ui.table.play import NOTICE_MS, Play
from game.ui.table.secrecy import MaskedAnswer, Recap, draw_curtain
from game.ui.table.session import Session

MAP_BUTTONS = 44
BUTTON_SHARE = 0.52
"""Buttons that would take more of the prompt bar than this go to the tray."""


class TableScreen(Layer):
    def __init__(self, host: Host, session: Session) -> None:
        self.host = host
        self.play = Play(host, session, self._follow_game)
        self.map_area = MapArea(self.play)
        self.side_panel = side_panel.SidePanel(self.play)
        self.masked: MaskedAnswer | None = None
        self._form_folded = False
        self._viewer = session.view.viewer
        self._shown: object = None
        self._cleared_for: object = None
        self._framed = False
        self._announced = False
        self._save_error: str | None = None
        self._buttons: tuple[Picker, list[Choice], list[Choice]] | None = None
        self._follow_game()

    def close(self) -> None:
        if autosave := self.play.session.autosave:
            autosave.set_thumbnail(thumbnail(self.play.session.public_view()))
        self.play.session.close()

    @property
    def moving(self) -> bool:
        play, now = self.play, pygame.time.get_ticks()
        if play.session.curtain:
            return False
        expired = play.notice is not None and now - play.notice.since > NOTICE_MS
        save_failed = bool(play.session.autosave and play.session.autosave.error != self._save_error)
        tumbling = now - play.rolled_at < TUMBLE_MS + 50
        return bool(play.map.effects) or play.map.projection.moving or expired or tumbling or save_failed

    def _follow_game(self) -> None:
        """The view has been replaced."""
        play = self.play
        view, session = play.view, play.session
        if view.viewer != self._viewer:
            # Where the last viewer was looking, and at what, is his secret too.
            if self._viewer != PUBLIC:
                self._framed, self.map_area.ruler, self.side_panel.sheet = False, None, ""
                play.map.effects.clear()
                self.side_panel.forget_cursor()
            self._viewer, play.map.layer = view.viewer, ""
        hidden = view.privacy is Privacy.MASKED and view.viewer == PUBLIC and session.past is None
        self.masked = MaskedAnswer(play) if hidden and not session.curtain else None
        shown = (
            view.turn,
            view.phase,
            view.seat,
            view.prompt.at,
            view.prompt.layer,
            view.prompt.form and view.prompt.form.title,
        )
        if shown != self._shown or play.map.layer not in view.layers:
            play.map.layer = view.prompt.layer or next(iter(view.layers), "")
        if shown != self._shown:
            self._shown, self._form_folded = shown, False
            self._show_the_action()
        self.host.canvas.scroll_of("log").offset = 0
        self._save_error = None

    def _show_the_action(self) -> None:
        """Moves the map only when little of what matters is in view."""
        play, view = self.play, self.play.view
        projection = play.map.projection
        places = [view.prompt.at] if view.prompt.at else [play.aim_for(each).place for each in play.picker.ready]
        if not places and view.setup.board.regions and view.privacy is not Privacy.MASKED:
            places = [each.at for each in view.counters if each.seat == view.seat]
        on_map = [place for place in places if place and projection.on_map(place)]
        if self._framed and sum(map(projection.in_view, on_map)) < len(on_map) / 4:
            projection.centre_on(statistics.mode(on_map))

    def _frame_map(self, c: Canvas, area: FRect) -> None:
        map_view: MapView = self.play.map
        for projection in (map_view.flat, map_view.projection):
            projection.resize(c.pixels(area), c.scale)
        places = [each.at for each in self.play.view.counters if each.at and map_view.flat.on_map(each.at)]
        map_view.flat.frame(places)
        if map_view.projection is not map_view.flat:
            map_view.projection.fit()
            map_view.projection.centre_on(
                map_view.flat.cell_at(map_view.flat.area.center) or next(iter(map_view.flat.board.cells))
            )
        self._framed = True
        self._show_the_action()

    def lift_curtain(self) -> None:
        self.play.session.lift_curtain()
        self.play.fresh_events = ()
        self.play.refresh()
        if (recap := self.play.view.recap) and self.play.session.length:
            self.host.open(Recap(self.play, recap))

    # Drawing

    def draw(self, c: Canvas) -> None:
        play, whole = self.play, c.area
        if seat := play.session.curtain:
            draw_curtain(c, play, seat, self.lift_curtain, partial(menus.open_main_menu, play))
            return
        self._mind_the_save()
        top = top_bar.HEIGHT + prompt_bar.HEIGHT
        side = FRect(whole.right - side_panel.WIDTH, top, side_panel.WIDTH, whole.height - top)
        board = FRect(0, top, side.left, side.height)
        if not self._framed:
            self._frame_map(c, board)
        aim = self.map_area.aim(c)
        button = c.hovered if not play.cursor else None
        preview = self.map_area.preview(aim, button)
        self.map_area.draw(c, board, aim, preview)
        in_bar, in_tray = self._choices(c)
        prompt_bar.draw(c, play, FRect(0, top_bar.HEIGHT, whole.width, prompt_bar.HEIGHT), in_bar)
        free = tray.draw(c, play, FRect(board.topleft, (board.width, board.height - MAP_BUTTONS)), in_tray)
        self._draw_cards(c, free, in_bar)
        tracks = top_bar.draw(c, play, FRect(0, 0, whole.width, top_bar.HEIGHT), partial(menus.open_main_menu, play))
        self.side_panel.draw(c, side, aim, tracks)
        self.map_area.draw_buttons(c, board)
        if play.notice and pygame.time.get_ticks() - play.notice.since > NOTICE_MS:
            play.notice = None
        if play.notice:
            cards.draw_notice(c, play, play.notice, free)
        if preview and aim:
            cards.draw_preview_beside(c, preview, self.map_area.anchor(c, aim) or FRect(board.midright, (0, 0)), board)
        elif preview and button:
            cards.draw_preview_under(c, preview, c.units(button.area), board)
        if play.carried:
            play.map.draw_carried(c.surface, play.view, play.carried, c.mouse)
        if play.view.result and not self._announced:
            self._announced, c.stale = True, True
            self.host.open(menus.GameOver(play))

    def _mind_the_save(self) -> None:
        autosave = self.play.session.autosave
        if autosave and autosave.error != self._save_error:
            self._save_error = autosave.error
            if autosave.error:
                self.play.tell(f"The autosave failed, and will be tried again after each action. {autosave.error}")

    def _draw_cards(self, c: Canvas, area: FRect, in_bar: list[Choice]) -> None:
        play, prompt = self.play, self.play.view.prompt
        sheet = next((each for each in play.view.panels if each.wide and each.title == self.side_panel.sheet), None)
        if prompt.preview and not self.masked:
            card = FRect((0, 0), cards.preview_size(c, prompt.preview)).move_to(
                topright=(area.right - 12, area.top + 12)
            )
            c.cover(card)
            cards.draw_preview(c, prompt.preview, card, play.show_rule)
        if sheet:
            close = Choice("Close", partial(setattr, self.side_panel, "sheet", ""), "close sheet")
            cards.draw_sheet(c, play, sheet, area, (), close, left=False)
        elif prompt.form and not self._form_folded:
            main = [replace(each, key=f"form {each.key}") for each in in_bar if each.kind == "primary"]
            needs_map = bool(play.picker.ready or play.picker.lit or prompt.at or prompt.preview or self.masked)
            card = cards.draw_sheet(
                c, play, prompt.form, area, main, Choice("Hide", self._fold_form, "hide form"), needs_map
            )
            if self._cleared_for != self._shown:
                self._cleared_for = self._shown
                self.map_area.bring_clear(c, prompt.at, card, area)
        if self.masked:
            self.masked.draw(c, area)

    def _fold_form(self) -> None:
        self._form_folded = not self._form_folded

    def _choices(self, c: Canvas) -> tuple[list[Choice], list[Choice]]:
        """The buttons of the prompt bar, and those of the tray."""
        play, session = self.play, self.play.session
        if session.past is not None:
            return [Choice("Back to the game", partial(play.look_back, None), "present", "primary")], []
        if play.view.result:
            return [Choice("Show the result", partial(self.host.open, menus.GameOver(play)), "result", "primary")], []
        if not self._buttons or self._buttons[0] is not play.picker:
            self._buttons = (
                play.picker,
                [] if self.masked else choices.for_decision(play),
                choices.for_selection(play),
            )
        _, decision, selection = self._buttons
        common = [Choice("Undo", play.undo, "Undo", "plain" if session.can_undo else "closed", "Ctrl+Z")]
        if play.picker.ready:
            common.append(Choice("Next unit", play.choose_next, "Next unit", hint="N"))
        common.append(Choice("More", self._open_more, "More", hint="What a side may do at any time (M)"))
        if play.view.prompt.form and self._form_folded:
            common.append(Choice("Show the form", self._fold_form, "show form", "on"))
        if session.desk:
            common.append(Choice("Leave the desk", partial(play.visit_desk, None), "leave desk", "on"))
        stays: Callable[[Choice], bool]
        for stays in (lambda each: not each.heading, lambda each: each.final):
            in_bar = common + [each for each in decision if stays(each)]
            if sum(prompt_bar.choice_width(c, each) + prompt_bar.GAP for each in in_bar) < c.area.width * BUTTON_SHARE:
                break
        return in_bar, [
            each for each in decision if each not in in_bar and play.picker.kind is not Pick.PIECE
        ] + selection

    def _open_more(self) -> None:
        if entries := menus.out_of_turn(self.play):
            self.host.open(ListMenu(self.host, "At any time", entries))
        else:
            self.play.tell("There is nothing to do out of turn just now.")

    # The keyboard

    def cancel(self) -> None:
        play = self.play
        if play.session.curtain:
            return
        if self.map_area.ruler is not None:
            self.map_area.ruler = None
        elif play.cancel():
            return
        elif self.side_panel.sheet:
            self.side_panel.sheet = ""
        elif play.session.past is not None:
            play.look_back(None)

    def type(self, letters: str) -> None:
        play, session = self.play, self.play.session
        if session.curtain:
            return
        if self.masked and letters.isdecimal():
            self.masked.field.type(letters)
        elif letters == "?":
            self.host.open(KeysDialog(self.host))
        elif letters in ("+", "=", "-"):
            self.map_area.zoom(-1 if letters == "-" else 1)
        elif letters in (",", "."):
            play.look_back((session.length if session.past is None else session.past) + (-1 if letters == "," else 1))

    def key(self, key: int, control: bool) -> None:
        play, shift = self.play, self.host.canvas.shift
        anywhere: dict[tuple[int, bool], Callable[[], object]] = {
            (pygame.K_F1, False): partial(play.show_rule, play.notice.rule if play.notice else play.view.prompt.rule),
            (pygame.K_F10, False): partial(menus.open_main_menu, play),
            (pygame.K_s, True): partial(menus.ask_to_save, play),
            (pygame.K_q, True): self.host.quit,
            (pygame.K_RETURN, False): self.lift_curtain if play.session.curtain else self._enter,
        }
        at_table: dict[tuple[int, bool], Callable[[], object]] = {
            (pygame.K_z, True): play.undo,
            (pygame.K_u, False): play.undo,
            (pygame.K_n, False): partial(play.choose_next, shift),
            (pygame.K_t, False): partial(play.aim_next, shift),
            (pygame.K_SPACE, False): self._space,
            (pygame.K_m, False): self._open_more,
            (pygame.K_f, False): play.map.projection.fit,
            (pygame.K_g, False): self.map_area.toggle_globe,
            (pygame.K_r, False): self.map_area.toggle_ruler,
            (pygame.K_l, False): self.map_area.next_layer,
            (pygame.K_o, False): self.map_area.open_overlays,
            **{(arrow, False): partial(self.map_area.arrow, arrow, shift) for arrow in DIRECTIONS},
        }
        if self.masked:
            self.masked.field.key(key)
        if command := anywhere.get((key, control)) or (not play.session.curtain and at_table.get((key, control))):
            command()

    def _space(self) -> None:
        play = self.play
        if play.cursor:
            self.map_area.click(play.cursor)
        else:
            for choice in choices.for_selection(play):
                if choice.kind == "primary":
                    choice.click()

    def _enter(self) -> None:
        if self.masked:
            self.masked.submit()
        elif self.play.cursor and self.play.picker.orders_at(self.play.cursor):
            self._space()
        else:
            in_bar, in_tray = self._choices(self.host.canvas)
            main = [each for each in (*in_tray, *in_bar) if each.kind == "primary"]
            for choice in (main or [each for each in in_bar if each.final])[:1]:
                choice.click()
