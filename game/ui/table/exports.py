"""The map as a picture and the log as text. Both hold only what is known to whoever has the screen."""

from itertools import count, groupby

from game.board import BadInput
from game.engine import View
from game.files.disk import write_whole
from game.files.library import safe_stem
from game.files.locations import home
from game.files.plain import log_line
from game.ui.pictures import png_of, whole_map
from game.ui.screens.dialogs import Message
from game.ui.table import log
from game.ui.table.play import Play


def export_map(play: Play) -> None:
    _write(play, "map", ".png", png_of(whole_map(play.view, play.map.layer, play.map.switched)))


def export_log(play: Play) -> None:
    _write(play, "log", ".txt", log_text(play.view).encode())


def log_text(view: View) -> str:
    lines = [f"{view.setup.ruleset.title}: {view.setup.scenario.title}"]
    for heading, events in groupby(view.log, key=lambda event: log.heading(view, event)):
        lines += ["", heading, *(f"  {log_line(event)}" for event in events)]
    return "\n".join(lines) + "\n"


def _write(play: Play, what: str, suffix: str, data: bytes) -> None:
    host, stem = play.host, f"{play.view.setup.ruleset.title}, turn {play.view.turn}"
    names = (safe_stem(f"{stem} ({number})" if number > 1 else stem) + suffix for number in count(1))
    path = next(path for name in names if not (path := home() / "exports" / name).exists())
    try:
        write_whole(path, data)
    except BadInput as error:
        host.open(Message(host, f"The {what} was not exported", str(error)))
    else:
        host.open(Message(host, f"The {what} is exported", str(path)))
