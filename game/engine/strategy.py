"""How a game's own bot plays."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from game.engine.actions import Action

if TYPE_CHECKING:
    from game.engine.setup import Setup
    from game.engine.view import View


class Strategy:
    """Plays one seat from its view alone: `view.counters`, `view.facts` and the offers, never a verb's table.

    It may remember plans between decisions, but must be able to begin at any decision, for hints and loaded games.
    Its effort is bounded by counts, never by the clock, and its only chance is `self.random`.
    """

    def __init__(self, setup: Setup, seat: str, random: Random) -> None:
        self.setup = setup
        self.seat = seat
        self.random = random

    def choose(self, view: View) -> Action | None:
        """A legal action; or None to take the suggestion or close the decision."""
        raise NotImplementedError
