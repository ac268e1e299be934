"""The table's menus."""

from collections.abc import Callable
from functools import partial

from game.board import BadInput
from game.bots.roster import bot_names
from game.files.library import named_save_path
from game.files.saves import write_save
from game.ui.pictures import thumbnail
from game.ui.screens.dialogs import Confirm, Entry, ListMenu, Message
from game.ui.screens.help import KeysDialog, SettingsDialog
from game.ui.table import exports
from game.ui.table.play import Play
from game.ui.table.summary import Summary

Entries = list[tuple[str, Callable[[], object]]]


def open_main_menu(play: Play, what_if: Callable[[], None]) -> None:
    host, autosave = play.host, play.session.autosave
    entries: Entries = [
        ("Save as…", partial(ask_to_save, play)),
        ("Load a game", partial(host.leave, partial(host.show_saves, autosave.path if autosave else None))),
        ("Rules", play.show_rule),
        ("Tables", play.show_tables),
        ("Charts and dice statistics", lambda: host.open(Summary(play))),
        ("Export the map as a picture", partial(exports.export_map, play)),
        ("Export the log as text", partial(exports.export_log, play)),
        ("Keys", partial(host.open, KeysDialog(host))),
        ("Settings", partial(host.open, SettingsDialog(host))),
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
