"""Bots by name."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from game.board import BadInput, suggestion
from game.bots.passing import PassingBot
from game.bots.random_bot import RandomBot
from game.bots.standard import StandardBot
from game.engine import Action, Rules, Setup, View

HUMAN = "human"


class Bot(Protocol):
    def choose(self, view: View) -> Action | None:
        """None at a dead end."""


def bot_names(rules: Rules[Any]) -> list[str]:
    """Those that can play this game, best first."""
    return ["standard", "random", "pass"] if rules.strategy else ["random", "pass"]


def seating(setup: Setup, names: Sequence[str], people: bool = False) -> dict[str, str]:
    """The bots go to the seats in order, the last repeating. With `people`, a seat given to HUMAN is left out."""
    if len(names) > len(setup.seats):
        raise BadInput(f"There are {len(names)} bots for {len(setup.seats)} seats ({', '.join(setup.seats)}).")
    known = [*bot_names(setup.rules), *[HUMAN] * people]
    for name in names:
        if name.casefold() not in known:
            cause = f"There is no bot called '{name}'.{suggestion(name, known)}"
            if name.casefold() == "standard":
                cause = f"{setup.ruleset.title} has no 'standard' bot."
            raise BadInput(f"{cause} Choose from: {', '.join(known)}.")
    seated = {seat: names[min(index, len(names) - 1)].casefold() for index, seat in enumerate(setup.seats)}
    return {seat: name for seat, name in seated.items() if name != HUMAN}


def seat_bots(setup: Setup, names: Sequence[str], seed: int) -> dict[str, Bot]:
    """Each has a stream of chance of its own."""
    return {seat: _bot(setup, seat, name, f"{seed} {seat}") for seat, name in seating(setup, names).items()}


def _bot(setup: Setup, seat: str, name: str, seed: str) -> Bot:
    if name == "standard" and setup.rules.strategy:
        return StandardBot(setup.rules.strategy(setup, seat, Random(seed)), seed)
    return PassingBot(seed) if name == "pass" else RandomBot(seed)
