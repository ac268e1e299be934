"""The Python API. It takes and gives only plain data, so that the engine can change beneath it."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from game import engine
from game.board import BadFile, BadInput
from game.engine import Refused
from game.files.catalog import start_game
from game.files.plain import plain_result, plain_view, seat_named, viewer_named
from game.files.saves import SaveFailed, read_save, write_save

__all__ = ["BadFile", "BadInput", "Game", "Refused", "SaveFailed", "new_game", "open_save"]


class Game:
    """A game in progress. Get one from `new_game` or `open_save`."""

    def __init__(self, _game: engine.Game) -> None:
        self._game = _game

    @property
    def seat(self) -> str | None:
        """Who must decide; None once the game is over."""
        return self._game.seat

    @property
    def result(self) -> dict[str, Any] | None:
        """None, or the `winners` and the `text` that says why."""
        return plain_result(self._game.result)

    def view(self, seat: str | None = None) -> dict[str, Any]:
        """What `hexside show --json` prints: the game as a seat may know it, by default the one to decide."""
        return plain_view(self._game.view(viewer_named(self._game, seat)))

    def actions(self, seat: str | None = None) -> list[str]:
        """All that a seat may do now, as `act` takes it."""
        return [str(action) for action in self._game.glance(viewer_named(self._game, seat)).actions()]

    def act(self, *actions: str, seat: str | None = None, dice: Sequence[int] = ()) -> None:
        """Takes the actions in order, all or none, each for `seat` or else for whoever must then decide.

        Given `dice` are used first. Raises Refused for an illegal action, and BadInput for impossible or unused dice.
        """
        if not all(isinstance(action, str) for action in actions) or not all(type(face) is int for face in dice):
            raise BadInput("Each action must be a line of text, and each die a whole number.")
        self._game.act(*actions, seat=seat_named(self._game, seat), dice=dice)

    def copy(self) -> "Game":
        """A game of its own, which has the same dice to come."""
        return Game(self._game.copy())

    def save(self, path: str | PathLike[str]) -> None:
        """Whole or not at all. Raises SaveFailed."""
        write_save(self._game, Path(path))


def new_game(
    game: str | PathLike[str],
    scenario: str | PathLike[str] | None = None,
    *,
    options: Mapping[str, bool | int | str | Sequence[str]] | None = None,
    seed: int | None = None,
) -> Game:
    """`game` and `scenario` are ids or paths. With no seed, the dice are unforeseeable."""
    if seed is not None and not (type(seed) is int and -(2**63) <= seed < 2**63):
        raise BadInput("The seed must be a whole number that fits in 64 bits.")
    given = (options or {}).items()
    chosen = {name: tuple(value) if isinstance(value, list | tuple) else str(value) for name, value in given}
    return Game(start_game(_id_or_path(game), _id_or_path(scenario or ""), chosen, seed))


def open_save(path: str | PathLike[str]) -> Game:
    """Raises BadFile."""
    return Game(read_save(Path(path)))


def _id_or_path(name: str | PathLike[str]) -> str | Path:
    return name if isinstance(name, str) else Path(name)
