"""A game's own strategy, with an answer for whatever it leaves open."""

from collections import Counter

from game.bots.passing import PassingBot
from game.engine import Action, Role, Strategy, View

MOST_REVERSIBLE = 500
"""Actions in a row."""
MOST_REPEATS = 200
"""Of one action in one phase. A strategy that passes either limit is going in circles, and is overruled."""


class StandardBot:
    def __init__(self, strategy: Strategy, seed: str) -> None:
        self._strategy = strategy
        self._fallback = PassingBot(f"{seed} fallback", (Role.DEFAULT, Role.CLOSE))
        self._phase = (-1, "")
        self._taken: Counter[Action] = Counter()
        self._reversible_run = 0

    def choose(self, view: View) -> Action | None:
        """None at a dead end. An illegal choice is passed on, for the game to refuse."""
        if self._phase != (view.turn, view.phase):
            self._phase, self._reversible_run = (view.turn, view.phase), 0
            self._taken.clear()
        action = self._strategy.choose(view) if self._reversible_run < MOST_REVERSIBLE else None
        if action is None or self._taken[action] >= MOST_REPEATS:
            action = self._fallback.choose(view)
        if action:
            self._taken[action] += 1
            reversible = any(offer.verb.reversible for offer in view.offers() if offer.verb.name == action.verb)
            self._reversible_run = self._reversible_run + 1 if reversible else 0
        return action
