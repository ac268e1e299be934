"""What happens when the app itself is at fault: the game is kept, and a report is written."""

import platform
import shlex
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version

import pygame

from game.board import BadInput
from game.files.locations import home
from game.files.saves import write_save
from game.ui.app import App
from game.ui.screens.dialogs import Message
from game.ui.table.screen import TableScreen

APOLOGY = "Something went wrong"
SAVE = "game.hexside"


def recover(app: App, fault: Exception) -> None:
    """An action that fails has already been rolled back. If the message itself cannot be shown, the table is left."""
    table = next((layer for layer in app.layers if isinstance(layer, TableScreen)), None)
    repeated = any(isinstance(layer, Message) and layer.title == APOLOGY for layer in app.layers)
    if repeated and not table:
        raise fault
    text = "This is a fault in Hexside."
    text += " Your game is as it was before the last action, and is saved." if table else ""
    folder = home() / "reports" / datetime.now().strftime("%Y-%m-%d %H.%M.%S.%f")
    with suppress(OSError, BadInput):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "report.txt").write_text("\n".join(_report(app, table, fault)), encoding="utf-8")
        if table:
            write_save(table.play.session.copy_of_game(), folder / SAVE)
        text += f"\nA report is in {folder}"
    app.canvas.surface.set_clip(None)
    if repeated:
        app.show_start()
    elif table:
        while len(app.layers) > 1:
            app.layers.pop().close()
        # A bot or a guide that fails would fail again on every frame.
        table.commands.opponents.paused, table.play.session.failed = True, None
        table.play.session.past = None
        table.teach(None)
        with suppress(Exception):
            table.play.session.publish(table.play.session.length)
            table.play.refresh()
    app.open(Message(app, APOLOGY, text))


def _report(app: App, table: TableScreen | None, fault: Exception) -> Iterator[str]:
    size = "{}x{}".format(*app.canvas.surface.size)
    yield f"Hexside {version('hexside')}, pygame-ce {pygame.ver}"
    yield f"Python {platform.python_version()} on {platform.system()}"
    yield f"Window: {size} at scale {app.settings.ui_scale}"
    yield f"Open: {', '.join(type(each).__name__ for each in app.layers)}"
    if table:
        session, picker = table.play.session, table.play.picker
        if failed := session.failed:
            dice = ["--dice", ",".join(map(str, failed.dice))] if failed.dice else []
            command = ["act", SAVE, failed.action, "--as", failed.seat, *dice]
        else:
            command = ["render", SAVE, "--as", session.view.viewer, "--size", size, "--out", "window.png"]
        yield f"\nTo meet it again, in this folder:\n{shlex.join(['hexside', *command])}"
        if not failed:
            yield f"If that shows nothing wrong, run `hexside play {SAVE}` and repeat the last input."
            yield f"Chosen: {' '.join(picker.chosen)} {picker.armed.verb.name if picker.armed else ''}"
    yield "\nThe last input, oldest first:"
    yield from app.recent_input
    yield "\n" + "".join(traceback.format_exception(fault))
