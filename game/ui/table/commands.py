"""Which buttons the table has just now, and which of them fit in the prompt bar."""

from collections.abc import Callable
from functools import partial

from game.engine import Pick
from game.ui.kit.canvas import Canvas
from game.ui.screens.dialogs import ListMenu
from game.ui.screens.help import SettingsDialog
from game.ui.table import choices, menus, prompt_bar
from game.ui.table.choices import Choice
from game.ui.table.editor import Editor
from game.ui.table.opponents import Opponents
from game.ui.table.picker import Picker
from game.ui.table.play import Play
from game.ui.table.summary import Summary
from game.ui.table.what_if import Switch, WhatIf

BUTTON_SHARE = 0.54
"""Buttons that would take more of the prompt bar than this go to the tray."""
EDITOR_SHARE = 0.7


class Commands:
    def __init__(self, play: Play, switch: Switch) -> None:
        self._play = play
        self.opponents = Opponents(play)
        self.what_if = WhatIf(play, switch)
        self.editor = Editor(play, switch) if play.session.editing else None
        self.form_folded = False
        self._offered: tuple[Picker, list[Choice], list[Choice]] | None = None

    def fold_form(self) -> None:
        self.form_folded = not self.form_folded

    @property
    def _can_hint(self) -> bool:
        session = self._play.session
        to_move = session.past is None and session.actor is not None and session.actor == session.view.seat
        barred = session.masked or self.editor or self._play.vet
        return to_move and not barred and session.view.setup.rules.strategy is not None

    def hint(self) -> None:
        if self._can_hint:
            self.opponents.ask_for_hint()

    def open_menu(self) -> None:
        menus.open_main_menu(self._play, self.what_if.open_menu)

    def open_more(self) -> None:
        play = self._play
        if entries := menus.out_of_turn(play):
            play.host.open(ListMenu(play.host, "At any time", entries))
        else:
            play.tell("There is nothing to do out of turn just now.")

    def arranged(self, c: Canvas) -> tuple[list[Choice], list[Choice]]:
        """The buttons of the prompt bar, and those of the tray."""
        play = self._play
        if watching := self._while_watching():
            return watching, []
        if not self._offered or self._offered[0] is not play.picker:
            decision = [] if play.session.masked else choices.for_decision(play)
            self._offered = (play.picker, decision, choices.for_selection(play))
        _, decision, selection = self._offered
        decision = [*decision, *self.editor.choices()] if self.editor else decision
        room = c.area.width * (EDITOR_SHARE if self.editor else BUTTON_SHARE)
        stays: Callable[[Choice], bool]
        for stays in (lambda each: not each.heading, lambda each: each.final):
            in_bar = self._while_deciding() + [each for each in decision if stays(each)]
            if sum(prompt_bar.choice_width(c, each) + prompt_bar.GAP for each in in_bar) < room:
                break
        overflow = [] if play.picker.kind is Pick.PIECE else [each for each in decision if each not in in_bar]
        return in_bar, overflow + selection

    def _what_if(self) -> list[Choice]:
        shown = self._play.session.solo and not self.editor
        return [Choice("What-if", self.what_if.open_menu, "What-if", hint="W")] if shown else []

    def _while_watching(self) -> list[Choice]:
        """In the past, at the end, or while a bot plays; otherwise none."""
        play, session, buttons = self._play, self._play.session, self._what_if()
        if session.past is not None:
            if not session.guarded:
                buttons.append(Choice("Branch from here", self.what_if.branch, "branch"))
            return [*buttons, Choice("Back to the game", partial(play.look_back, None), "present", "primary")]
        if play.view.result:
            return [*buttons, Choice("Show the result", lambda: play.host.open(Summary(play)), "result", "primary")]
        if session.bot_to_move and not session.actor:
            paused = self.opponents.paused
            pause = partial(setattr, self.opponents, "paused", not paused)
            buttons.append(Choice("Pace", partial(play.host.open, SettingsDialog(play.host)), "Pace"))
            return [*buttons, Choice("Go on" if paused else "Pause", pause, "pause", "primary")]
        return []

    def _while_deciding(self) -> list[Choice]:
        play, session = self._play, self._play.session
        buttons = [Choice("Undo", play.undo, "Undo", "plain" if session.can_undo else "closed", "Ctrl+Z")]
        if play.picker.ready and not self.editor:
            buttons.append(Choice("Next unit", play.choose_next, "Next unit", hint="N"))
        if self._can_hint:
            buttons.append(Choice("Hint", self.hint, "Hint", hint="What the bot would do (H)"))
        buttons += self._what_if()
        if not self.editor:
            buttons.append(Choice("More", self.open_more, "More", hint="What a side may do at any time (M)"))
        if play.view.prompt.form and self.form_folded:
            buttons.append(Choice("Show the form", self.fold_form, "show form", "on"))
        if session.desk:
            buttons.append(Choice("Leave the desk", partial(play.visit_desk, None), "leave desk", "on"))
        return buttons
