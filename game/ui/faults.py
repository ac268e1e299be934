"""What happens when the app itself is at fault: the game is kept, and a report is written."""

import platform
import shlex
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import gettempdir

import pygame

from game.board import BadInput
from game.engine import PUBLIC, Game
from game.engine.wording import counted
from game.files.locations import home
from game.files.saves import write_save
from game.ui.app import LEAST_ROOM, App
from game.ui.offscreen import picture_of_table
from game.ui.screens.dialogs import Message
from game.ui.screens.load import TableFault, sit_down
from game.ui.table.screen import TableScreen

APOLOGY = "Something went wrong"
SAVE = "game.hexside"
STEPS_BACK = (0, 1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 128, 256)
"""How many actions back a position that can be shown is looked for, and last of all at the start."""


class Apology(Message):
    def __init__(self, app: App, text: str, report: str, tries: int) -> None:
        super().__init__(app, APOLOGY, f"This is a fault in Hexside. {text}\n{report}")
        self.report, self.tries = report, tries


def recover(app: App, fault: Exception) -> None:
    """An action that fails has already been rolled back. A position that cannot be shown is rolled back here.

    If the fault comes again under the message, the table is laid out afresh, and after that it is left.
    """
    table = next((layer for layer in app.layers if isinstance(layer, TableScreen)), None)
    earlier = next((layer for layer in app.layers if isinstance(layer, Apology)), None)
    if earlier and not table:
        raise fault
    game = table.play.session.copy_of_game() if table else None
    if isinstance(fault, TableFault):
        game, table = fault.game, None
    report, tries = (earlier.report, earlier.tries + 1) if earlier else (_file_report(app, table, game, fault), 1)
    app.canvas.surface.set_clip(None)
    app.open(Apology(app, _carry_on(app, table, game, tries) if game else "", report, tries))


def _carry_on(app: App, table: TableScreen | None, game: Game, tries: int) -> str:
    """Returns what became of the game."""
    good, cause = _last_showable(game) if tries < 3 else None, None
    with suppress(Exception):
        cause = table.unsaved() if table else None
    if table and good is game and tries == 1:
        _calm(app, table)
        return f"The game goes on from its last good position. {_whether_saved(cause)}"
    autosave = table.play.session.autosave if table else None
    app.show_start()
    if good:
        with suppress(TableFault):
            table = sit_down(app, good, autosave.path if autosave and good is game else None)
            table.commands.opponents.paused = True
            back = len(game.history) - len(good.history)
            went = f"has gone back {counted(back, 'action')}, to" if back else "goes on from"
            return f"The game {went} its last good position. {_whether_saved(table.unsaved())}"
    return f"The game cannot be shown. {_whether_saved(cause)}"


def _whether_saved(cause: str | None) -> str:
    return f"It is not saved. {cause}" if cause else "It is saved."


def _last_showable(game: Game) -> Game | None:
    length = len(game.history)
    for back in (*(each for each in STEPS_BACK if each < length), length):
        with suppress(Exception):
            earlier = game.copy(length - back) if back else game
            for viewer in {PUBLIC, earlier.seat or PUBLIC}:
                picture_of_table(earlier, viewer, LEAST_ROOM)
            return earlier
    return None


def _calm(app: App, table: TableScreen) -> None:
    while len(app.layers) > 1:
        app.layers.pop().close()
    # A bot or a guide that fails would fail again on every frame.
    table.commands.opponents.paused, table.play.session.failed = True, None
    table.play.session.past = None
    table.teach(None)
    with suppress(Exception):
        table.play.session.publish(table.play.session.length)
        table.play.refresh()


def _file_report(app: App, table: TableScreen | None, game: Game | None, fault: Exception) -> str:
    """Returns where it is. If the user's folder cannot be written, this may be the game's only copy."""
    name = datetime.now().strftime("%Y-%m-%d %H.%M.%S.%f")
    for folder in (home() / "reports" / name, Path(gettempdir(), f"Hexside report {name}")):
        with suppress(OSError, BadInput):
            folder.mkdir(mode=0o700, parents=True)
            (folder / "report.txt").write_text("\n".join(_report(app, table, fault)), encoding="utf-8")
            if game:
                write_save(game, folder / SAVE)
            return f"A report{', with the game,' if game else ''} is in {folder}"
    return "No report could be written."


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
    elif isinstance(fault, TableFault):
        yield f"\nTo meet it again, in this folder:\nhexside render {SAVE} --out window.png"
    yield "\nThe last input, oldest first:"
    yield from app.recent_input
    yield "\n" + "".join(traceback.format_exception(fault))
