"""Bots by name."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.board import BadInput, suggestion
from game.bots.random_bot import RandomBot
from game.engine import Action, Setup, View


class Bot(Protocol):
    def choose(self, view: View) -> Action | None:
        """None at a dead end."""


_BOTS: dict[str, Callable[[str], Bot]] = {"random": RandomBot}


def seat_bots(setup: Setup, names: Sequence[str], seed: int) -> dict[str, Bot]:
    """The bots go to the seats in order, the last repeating. Each has a stream of chance of its own."""
    if len(names) > len(setup.seats):
        raise BadInput(f"There are {len(names)} bots for {len(setup.seats)} seats ({', '.join(setup.seats)}).")
    makers = [_maker(setup, name) for name in names]
    return {seat: makers[min(index, len(makers) - 1)](f"{seed} {seat}") for index, seat in enumerate(setup.seats)}


def _maker(setup: Setup, name: str) -> Callable[[str], Bot]:
    if maker := _BOTS.get(name.casefold()):
        return maker
    if name.casefold() == "standard":
        raise BadInput(f"{setup.ruleset.title} has no 'standard' bot. Choose from: {', '.join(_BOTS)}.")
    raise BadInput(f"There is no bot called '{name}'.{suggestion(name, _BOTS)} Choose from: {', '.join(_BOTS)}.")
