"""What happens when the app itself is at fault: the game is kept, and a report is written."""

import traceback
from contextlib import suppress
from datetime import datetime

from game.board import BadInput
from game.files.locations import home
from game.files.saves import write_save
from game.ui.app import App
from game.ui.screens.dialogs import Message
from game.ui.table.screen import TableScreen

APOLOGY = "Something went wrong"


def recover(app: App, fault: Exception) -> None:
    """An action that fails has already been rolled back. If the message itself cannot be shown, the table is left."""
    table = next((layer for layer in app.layers if isinstance(layer, TableScreen)), None)
    repeated = any(isinstance(layer, Message) and layer.title == APOLOGY for layer in app.layers)
    if repeated and not table:
        raise fault
    text = "This is a fault in Hexside. Your game is as it was before the last action, and is saved."
    folder = home() / "reports" / datetime.now().strftime("%Y-%m-%d %H.%M.%S")
    with suppress(OSError, BadInput):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "report.txt").write_text("".join(traceback.format_exception(fault)), encoding="utf-8")
        if table:
            write_save(table.play.session.copy_of_game(), folder / "game.hexside")
        text += f"\nA report is in {folder}"
    app.canvas.surface.set_clip(None)
    if repeated:
        app.show_start()
    elif table:
        while len(app.layers) > 1:
            app.layers.pop().close()
        with suppress(Exception):
            table.play.session.publish(table.play.session.length)
            table.play.refresh()
    app.open(Message(app, APOLOGY, text))
