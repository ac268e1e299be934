"""The table: lays out its parts, and keeps them in step with the game."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.engine import PUBLIC, Game, Preview
from game.files.autosave import Autosave
from game.files.guides import Lesson, Pointer
from game.ui.kit.canvas import Canvas
from game.ui.kit.layers import Host, Layer
from game.ui.map.effects import TUMBLE_MS
from game.ui.map.map_view import Aim, MapView
from game.ui.pictures import thumbnail
from game.ui.table import camera, cards, prompt_bar, side_panel, top_bar, tray
from game.ui.table.choices import Choice
from game.ui.table.commands import Commands
from game.ui.table.map_area import MapArea
from game.ui.table.news import NewsCard
from game.ui.table.picker import ON_MAP
from game.ui.table.play import NOTICE_MS, Play
from game.ui.table.secrecy import MaskedAnswer, Recap, draw_curtain
from game.ui.table.session import Session
from game.ui.table.sheet import Sheet
from game.ui.table.shortcuts import Shortcuts
from game.ui.table.summary import Summary
from game.ui.table.tutor import Tutor

MAP_BUTTONS = 44
LEAST_NOTICE = 330
"""Where a form leaves more room than this, notices keep clear of it."""


class TableScreen(Layer):
    def __init__(self, host: Host, session: Session, map_view: MapView | None = None) -> None:
        """A `map_view` from the line of play before keeps the camera where it was."""
        self.host = host
        self.play = Play(host, session, self._follow_game, map_view)
        self.commands = Commands(self.play, self.switch_to)
        self.map_area = MapArea(self.play)
        self.side_panel = side_panel.SidePanel(self.play)
        self.masked: MaskedAnswer | None = None
        self.tutor: Tutor | None = None
        self.shortcuts = Shortcuts(self.play, self.commands, self.map_area)
        self._viewer = session.view.viewer
        self._decision: object = None
        self._cleared_for: object = None
        self._pictured_turn = -1
        self._framed = map_view is not None
        self._announced = False
        self._odds_folded = False
        self._top_bar = top_bar.TopBar(self.play, self.commands.open_menu)
        self._sheet, self._tray, self._news = Sheet(self.play), tray.Tray(self.play), NewsCard(self.play)
        self._armed: object = None
        self._free = FRect()
        """The part of the map that the tray leaves."""
        self._save_error: str | None = None
        self._follow_game()

    def close(self) -> None:
        # A game that cannot be pictured must still be saved and left.
        with suppress(Exception):
            self._take_thumbnail()
        self.play.session.close()
        self.commands.opponents.close()

    def unsaved(self) -> str | None:
        if not (autosave := self.play.session.autosave):
            return None
        autosave.wait()
        autosave.sync()
        autosave.wait()
        return autosave.error

    def _take_thumbnail(self) -> None:
        if autosave := self.play.session.autosave:
            autosave.set_thumbnail(thumbnail(self.play.session.public_view()))

    def teach(self, lessons: Sequence[Lesson] | None, number: int = 0) -> None:
        """None ends the guide, and the game goes on as any other."""
        leave = partial(self.teach, None)
        self.tutor = Tutor(self.play, self.map_area, lessons, number, self._clear_the_way, leave) if lessons else None
        self.play.vet = self.tutor.vet if self.tutor else None

    def _clear_the_way(self, look: Pointer) -> None:
        self.side_panel.open_panel(look.panel)
        self.commands.form_folded = bool(look.place or look.piece)

    def switch_to(self, game: Game, why: str) -> None:
        """Puts another line of play on the table. This one stays in its own autosave."""
        play, lines = self.play, self.play.session.lines
        line, left = lines.of(game, why), play.session.line
        left.guide = (self.tutor.lessons, self.tutor.number) if self.tutor else None
        session = Session(game, Autosave(game, replaces=line.autosave), lines=lines)
        play.map.effects.clear()
        table = TableScreen(self.host, session, play.map if game.setup.board is play.view.setup.board else None)
        self.host.show(table)
        if line.guide:
            table.teach(*line.guide)
        elif left.guide:
            table.play.tell(f"The guide waits in {left.name}. The What-if menu leads back to it.")
        elif not game.editing:
            table.play.tell(f"{line.name}. The What-if menu leads back to the others.")

    @property
    def moving(self) -> bool:
        play, now = self.play, pygame.time.get_ticks()
        if play.session.curtain:
            return False
        expired = play.notice is not None and now - play.notice.since > NOTICE_MS and not play.notice.order
        save_failed = bool(play.session.autosave and play.session.autosave.error != self._save_error)
        animating = bool(play.map.effects) or play.map.projection.moving or now - play.rolled_at < TUMBLE_MS + 50
        return animating or expired or save_failed or (self.commands.opponents.busy and self.host.layers[-1] is self)

    @property
    def behind(self) -> bool:
        return self.play.map.behind and not self.play.session.curtain

    def catch_up(self) -> bool:
        return self.behind and self.play.map.catch_up()

    def _follow_game(self) -> None:
        """The view has been replaced."""
        play = self.play
        view, prompt, session = play.view, play.view.prompt, play.session
        if view.viewer != self._viewer:
            # Where the last viewer was looking, and at what, is his secret too.
            if self._viewer != PUBLIC and (session.guarded or session.curtain):
                self._framed, self.map_area.ruler, self.side_panel.sheet = False, None, ""
                play.map.forget_counters()
                self.side_panel.forget_cursor()
                self.host.canvas.forget_scrolls()
            self._viewer, play.map.layer, play.fresh_events = view.viewer, "", ()
        self.masked = MaskedAnswer(play) if session.masked else None
        decision = (view.turn, view.phase, view.seat, prompt.at, prompt.layer, prompt.form and prompt.form.title)
        if decision != self._decision or play.map.layer not in view.layers:
            play.map.layer = prompt.layer or next(iter(view.layers), "")
        if decision != self._decision:
            self._decision, self.commands.form_folded = decision, False
            self.side_panel.forget_cursor()
            if self._framed and session.past is None and not session.bot_to_move:
                if not play.map.projection.on_map(prompt.at):
                    play.map.restore_view()
                camera.show_the_action(play)
        # Once a turn, so that a game that was never closed has a picture too.
        if view.turn > self._pictured_turn:
            self._pictured_turn = view.turn
            self._take_thumbnail()
        self.host.canvas.scroll_of("log").offset = 0
        self._save_error = None

    def lift_curtain(self) -> None:
        if self.host.canvas.double_click:
            return
        self.play.session.lift_curtain()
        self.play.refresh()
        if (recap := self.play.view.recap) and self.play.session.length and not self.play.session.desk:
            self.host.open(Recap(self.play, recap))

    # Drawing

    def draw(self, c: Canvas) -> None:
        play, whole = self.play, c.area
        if self.host.layers[-1] is self:
            self.commands.opponents.step()
        if self.tutor:
            self.tutor.keep_up()
        if seat := play.session.curtain:
            draw_curtain(c, play, seat, self.lift_curtain, self.commands.open_menu)
            return
        self._mind_the_notice()
        top: float = top_bar.HEIGHT + prompt_bar.HEIGHT
        band = FRect(0, top, whole.width, self.tutor.height(c) if self.tutor else 0)
        top = band.bottom
        board = FRect(0, top, whole.width - side_panel.WIDTH, whole.height - top)
        if not self._framed:
            camera.frame(c, play, board)
            self._framed = True
        if (armed := play.picker.armed and (play.picker.armed.verb.name, play.picker.chosen[:1])) != self._armed:
            self._armed = armed
            if armed and play.picker.kind not in ON_MAP:
                camera.show_the_action(play, enough=0.6)
        aim, button = self.map_area.aim(c), None if play.cursor else c.hovered
        preview = self.map_area.preview(aim, button)
        self.map_area.draw(c, board, aim, preview)
        self._draw_controls(c, board, band, aim, preview)
        self.map_area.draw_fan(c)
        if play.notice:
            cards.draw_notice(c, play, play.notice, self._free)
        if preview and aim:
            anchor = self.map_area.anchor(c, aim) or FRect(board.midright, (0, 0))
            spared = [*self.map_area.involved(c, preview), *filter(None, [self._tray.card])]
            cards.draw_preview_beside(c, preview, anchor, board, spared)
        elif preview and button:
            cards.draw_preview_under(c, preview, c.units(button.area), board)
        if self.tutor and self.host.layers[-1] is self:
            self.tutor.point(c)
        if play.carried:
            play.map.draw_carried(c.surface, play.view, play.carried, c.mouse)
        if play.view.result and not self._announced:
            self._announced, c.stale = True, True
            self.host.open(Summary(play))

    def _draw_controls(self, c: Canvas, board: FRect, band: FRect, aim: Aim | None, preview: Preview | None) -> None:
        play, width = self.play, c.area.width
        in_bar, in_tray = self.commands.arranged(c)
        prompt_bar.draw(c, play, FRect(0, top_bar.HEIGHT, width, prompt_bar.HEIGHT), in_bar)
        over_the_map = FRect(board.topleft, (board.width, board.height - MAP_BUTTONS))
        self._free = self._tray.draw(c, over_the_map, in_tray, under_a_form=self._shows_form)
        self._draw_cards(c, self._free, in_bar, odds_in_hand=bool(preview and preview.outcomes and aim))
        if self.tutor:
            self.tutor.draw(c, band)
        self._top_bar.draw(c, FRect(0, 0, width, top_bar.HEIGHT))
        self.side_panel.draw(c, FRect(board.topright, (side_panel.WIDTH, board.height)), aim, self._top_bar.overflow)
        self.map_area.draw_buttons(c, board)

    def _mind_the_notice(self) -> None:
        play, autosave = self.play, self.play.session.autosave
        if play.notice and not play.notice.order and pygame.time.get_ticks() - play.notice.since > NOTICE_MS:
            play.notice = None
        if autosave and autosave.error != self._save_error:
            self._save_error = autosave.error
            if autosave.error:
                play.tell(f"The autosave failed, and will be tried again after each action. {autosave.error}")

    @property
    def _shows_form(self) -> bool:
        return bool(self.play.view.prompt.form) and not (self.commands.form_folded or self.play.session.bot_to_move)

    def _draw_cards(self, c: Canvas, area: FRect, in_bar: list[Choice], odds_in_hand: bool) -> None:
        play, prompt, commands = self.play, self.play.view.prompt, self.commands
        sheet = next((each for each in play.view.panels if each.wide and each.title == self.side_panel.sheet), None)
        standing = commands.editor.card if commands.editor else prompt.preview
        covering, beside = [], area.copy()
        # The odds under the cursor already include what this card says.
        if standing and not self.masked and not odds_in_hand:
            covering.append(cards.draw_standing(c, play, standing, area, self._odds_folded, self._fold_odds))
        if sheet:
            close = Choice("Close", partial(setattr, self.side_panel, "sheet", ""), "close sheet")
            self._sheet.draw(c, sheet, area, (), close, left=False)
        elif prompt.form and self._shows_form:
            main = [replace(each, key=f"form {each.key}") for each in in_bar if each.kind == "primary"]
            hide = Choice("Hide", commands.fold_form, "hide form")
            covering.append(form := self._sheet.draw(c, prompt.form, area, [] if commands.editor else main, hide, True))
            beside = FRect(form.right, area.top, area.right - form.right, area.height)
            self._free = beside if beside.width > LEAST_NOTICE else area
        if not (standing or sheet or self.masked or odds_in_hand):
            self._news.draw(c, beside)
        if covering and self._cleared_for != self._decision:
            self._cleared_for = self._decision
            camera.bring_clear(c, play, covering, area)
        if self.masked:
            self.masked.draw(c, area)

    def _fold_odds(self) -> None:
        self._odds_folded = not self._odds_folded

    # The keyboard

    def cancel(self) -> None:
        play = self.play
        if self.map_area.ruler is not None or self.map_area.boxing:
            self.map_area.ruler, self.map_area.boxing = None, False
        elif play.cancel():
            return
        elif self.side_panel.sheet:
            self.side_panel.sheet = ""
        elif play.session.past is not None:
            play.look_back(None)

    def type(self, letters: str) -> None:
        if self.masked and letters.isdecimal():
            self.masked.field.type(letters)
        else:
            self.shortcuts.type(letters)

    def key(self, key: int, control: bool) -> None:
        # Not Enter: one press too many, after ending a phase, would show the next player's secrets.
        if key == pygame.K_c and self.play.session.curtain:
            self.lift_curtain()
        elif key == pygame.K_RETURN and self.tutor and not self.tutor.lesson.do:
            self.tutor.go_on()
        elif key == pygame.K_RETURN and self.masked:
            self.masked.submit()
        elif key == pygame.K_BACKSPACE and self.masked:
            self.masked.field.key(key)
        else:
            self.shortcuts.key(key, control)
