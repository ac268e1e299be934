"""The list of saved games."""

from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game.board import BadInput
from game.engine import Game
from game.files.autosave import Autosave
from game.files.library import SaveInfo, describe, list_saves
from game.files.saves import read_save
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas, Spot
from game.ui.kit.layers import Dialog, Host
from game.ui.pictures import read_thumbnail
from game.ui.screens.dialogs import Message
from game.ui.table.screen import TableScreen
from game.ui.table.session import Session

ROW = 84
PICTURE = (120, 68)


class TableFault(Exception):
    """A fault in laying out the table for a game."""

    def __init__(self, game: Game) -> None:
        super().__init__("The table could not be laid out.")
        self.game = game


def sit_down(host: Host, game: Game, source: Path | None = None) -> TableScreen:
    """`source` is the file that `game` came from. A torn one is never replaced."""
    torn, autosave = source is not None and describe(source).torn, None
    try:
        autosave = Autosave(game, replaces=None if torn else source)
        table = TableScreen(host, Session(game, autosave))
    except Exception as fault:
        if autosave:
            autosave.close()
        raise TableFault(game) from fault
    host.show(table)
    if torn:
        text = f"The game goes on from its last whole change.\n{source} has been left as it is."
        host.open(Message(host, "The end of that autosave is missing", text))
    return table


def resume(host: Host, save: SaveInfo) -> None:
    try:
        game = read_save(save.path)
    except BadInput as error:
        host.open(Message(host, "That game cannot be opened", f"{error}\nThe file has been left as it is."))
    else:
        sit_down(host, game, save.path if save.autosave else None)


def progress(save: SaveInfo) -> str:
    stage = "Finished" if save.finished else f"Turn {save.turn} · {save.phase}" if save.turn else "Set-up"
    return f"{save.scenario} · {stage}{' · its end is missing' if save.torn else ''}"


def draw_save(c: Canvas, save: SaveInfo, area: FRect) -> None:
    frame = FRect((area.left + 8, area.centery - PICTURE[1] / 2), PICTURE)
    if picture := read_thumbnail(save.thumbnail, c.pixels(frame).size):
        c.image(picture, frame.topleft)
    else:
        c.box(frame, theme.GROUND, 4)
    left, room = frame.right + 14, area.right - frame.right - 26
    when = datetime.fromtimestamp(save.modified).strftime("%d %b %Y, %H:%M")
    c.text(
        save.title if save.autosave and not save.problem else save.name,
        (left, area.centery - 21),
        theme.HEADING,
        room=room,
    )
    if save.problem:
        c.text(f"Cannot be opened: {save.problem}", (left, area.centery), color=theme.BAD, room=room)
    else:
        c.text(progress(save), (left, area.centery), room=room)
    c.text(
        f"{'Autosave' if save.autosave else save.title} · {when}",
        (left, area.centery + 20),
        theme.SMALL,
        theme.MUTED,
        room=room,
    )


class LoadDialog(Dialog):
    def __init__(self, host: Host, in_play: Path | None) -> None:
        super().__init__(host)
        self._saves = [save for save in list_saves() if save.path != in_play]

    def draw(self, c: Canvas) -> None:
        room = self.frame(c, "Load a game", 620, max(1, len(self._saves)) * ROW + BUTTON_HEIGHT + 14)
        rows = FRect(room.left - 4, room.top - 4, room.width + 18, room.height - BUTTON_HEIGHT - 6)
        with c.scrolled("saves", rows) as scroll:
            for row, save in enumerate(self._saves):
                area = FRect(room.left, scroll.top + 4 + row * ROW, room.width, ROW - 4)
                hovered = c.spot(Spot(f"save {save.name}", c.pixels(area), partial(resume, self.host, save)))
                if c.shows(area):
                    c.box(area, theme.CONTROL if hovered else theme.RAISED, 7)
                    draw_save(c, save, area)
            scroll.bottom = scroll.top + len(self._saves) * ROW + 4
        if not self._saves:
            c.text("No game has been saved yet.", (room.left, room.top + 14), theme.LARGE, theme.MUTED)
        self.buttons(c, room, [("Close", self.cancel)])
