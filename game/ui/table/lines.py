"""The lines of play that one sitting has branched into. Each has an autosave of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.engine import Game
from game.files.guides import Lesson


@dataclass
class Line:
    name: str
    game: Game
    autosave: Path | None = None
    guide: tuple[Sequence[Lesson], int] | None = None
    """The lessons that it was left in the middle of, and which of them was next."""


class Lines:
    def __init__(self) -> None:
        self.all: list[Line] = []

    def of(self, game: Game, why: str = "") -> Line:
        """The game's line, which is added if it is new."""
        for line in self.all:
            if line.game is game:
                return line
        self.all.append(Line(f"Line {len(self.all) + 1}{why and ': '}{why}", game))
        return self.all[-1]
