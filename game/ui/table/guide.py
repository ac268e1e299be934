"""Sits a learner down at a game's guided first turn."""

from game.board import BadInput
from game.files.autosave import Autosave
from game.files.catalog import GameBox
from game.files.guides import read_guide
from game.ui.kit.layers import Host
from game.ui.screens.dialogs import Message
from game.ui.table.screen import TableScreen
from game.ui.table.session import Session

LEARNER = "you"


def start_guide(host: Host, box: GameBox) -> None:
    try:
        guide = read_guide(box)
    except BadInput as error:
        host.open(Message(host, "The guide cannot be used", str(error)))
        return
    game = guide.start(box)
    # One person in every seat needs no curtain.
    game.players = dict.fromkeys(game.setup.seats, LEARNER)
    table = TableScreen(host, Session(game, Autosave(game)))
    table.teach(guide.lessons)
    host.show(table)
