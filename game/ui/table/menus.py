"""The table's menus, and the end of the game."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.board import BadInput
from game.bots.roster import bot_names
from game.files.library import named_save_path
from game.files.saves import write_save
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas
from game.ui.kit.layers import Dialog
from game.ui.pictures import thumbnail
from game.ui.screens.dialogs import Confirm, Entry, ListMenu, Message
from game.ui.screens.help import KeysDialog, SettingsDialog
from game.ui.table.play import Play

Entries = list[tuple[str, Callable[[], object]]]


def open_main_menu(play: Play, what_if: Callable[[], None]) -> None:
    host, session = play.host, play.session
    entries: Entries = [
        ("Save as…", partial(ask_to_save, play)),
        ("Rules", play.show_rule),
        ("Keys", partial(host.open, KeysDialog(host))),
        ("Settings", partial(host.open, SettingsDialog(host))),
        (
            "Let the app roll the dice" if session.real_dice else "Roll real dice and type them in",
            partial(setattr, session, "real_dice", not session.real_dice),
        ),
        ("People and bots", partial(_open_seats, play)),
        ("What-if play and the editor", what_if),
        ("Leave to the start screen", partial(host.leave, host.show_start)),
        ("Quit", partial(host.leave, host.quit)),
    ]
    host.open(ListMenu(host, "Menu", entries, "The game is saved after every action."))


def _open_seats(play: Play) -> None:
    session, setup = play.session, play.view.setup

    def seat(name: str, bot: str | None) -> None:
        session.seat_bot(name, bot)
        play.refresh()

    entries: Entries = []
    for name in setup.seats:
        bot = None if name in session.bots else bot_names(setup.rules)[0]
        entries.append(
            (f"{session.name(name)}: hand over to {'a bot' if bot else 'a person'}", partial(seat, name, bot))
        )
    play.host.open(ListMenu(play.host, "People and bots", entries))


def out_of_turn(play: Play) -> Entries:
    """What any seat may do at any time: its standing offers, and a look at its own secrets."""
    view, session = play.view, play.session
    entries: Entries = []
    people = [seat for seat in view.setup.seats if seat not in session.bots]
    for seat in sorted(people, key=lambda each: each != session.actor):
        side = view.setup.ruleset.sides[seat].title
        for offer in view.offers(seat):
            if offer.standing and offer.open:
                entries.append((f"{side}: {offer.verb.label}", partial(play.use_standing, seat, offer.verb.name)))
        if view.has_secrets and seat != view.viewer and not (session.editing or session.looks_as):
            entries.append((f"{side}: open the private desk", partial(play.visit_desk, seat)))
    return entries


def ask_to_save(play: Play) -> None:
    host, view = play.host, play.view

    def write(name: str) -> None:
        try:
            write_save(play.session.copy_of_game(), named_save_path(name), thumbnail(play.session.public_view()))
        except BadInput as error:
            host.open(Message(host, "The game was not saved", str(error)))
        else:
            play.tell(f"Saved as “{name}”.")

    def save(name: str) -> None:
        if named_save_path(name).exists():
            host.open(
                Confirm(
                    host, "Replace that save?", f"There is a save called “{name}”.", "Replace", partial(write, name)
                )
            )
        else:
            write(name)

    host.open(Entry(host, "Save the game", "Name", f"{view.setup.ruleset.title}, turn {view.turn}", save, "Save"))


class GameOver(Dialog):
    def __init__(self, play: Play) -> None:
        super().__init__(play.host)
        self._play = play

    def draw(self, c: Canvas) -> None:
        play, view, width = self._play, self._play.view, 500
        if not (result := view.result):
            return
        sides = view.setup.ruleset.sides
        winners = " and ".join(map(play.session.name, result.winners)) or "Nobody wins"
        facts = [("Turns played", str(view.turn)), *((each.name, each.text or str(each.value)) for each in view.tracks)]
        text_height = c.height(winners, width, theme.BANNER) + c.height(result.text, width, theme.LARGE)
        room = self.frame(c, result.title, width, text_height + 22 * len(facts) + 100)
        color = sides[result.winners[0]].color if result.winners else theme.MUTED
        y = c.paragraph(winners, (room.left, room.top - 6), width, theme.BANNER, color)
        y = c.paragraph(result.text, (room.left, y + 4), width, theme.LARGE)
        if result.rule:
            c.link(f"Rule {result.rule}", (room.left, y + 12), partial(play.show_rule, result.rule))
        c.rule_off(room.left, y + 30, room.width)
        for row, (name, value) in enumerate(facts):
            line = FRect(room.left, y + 38 + 22 * row, room.width, 22)
            if line.bottom < room.bottom - BUTTON_HEIGHT:
                c.text(name, line.midleft, color=theme.MUTED)
                c.text(value, line.midright, theme.STRONG, anchor="midright")
        leave = partial(self.host.leave, self.host.show_start)
        self.buttons(c, room, [("Start screen", leave), ("Look at the board", self.cancel)])

    def key(self, key: int, control: bool) -> None:
        if key == pygame.K_RETURN:
            self.cancel()
