"""Gets through a game while doing as little as it can."""

from collections.abc import Sequence
from random import Random

from game.bots.random_bot import PATIENCE, RandomBot
from game.engine import Action, Role, View


class PassingBot:
    """Takes a verb of the first of its `roles` that is open, or else any of the decision's actions."""

    def __init__(self, seed: int | str, roles: Sequence[Role] = (Role.CLOSE, Role.DEFAULT)) -> None:
        self._roles = roles
        self._random = Random(seed)
        self._any = RandomBot(f"{seed} any")
        self._reversible_run = 0

    def choose(self, view: View) -> Action | None:
        """None at a dead end."""
        offers = {offer.verb.name: offer for offer in view.offers() if not offer.standing}
        tired = self._reversible_run >= PATIENCE
        preferred = (
            offer.any_action(self._random)
            for role in self._roles
            for offer in offers.values()
            if offer.verb.role is role and not (tired and offer.verb.reversible)
        )
        action = next(filter(None, preferred), None) or self._any.choose_among(offers.values())
        self._reversible_run = self._reversible_run + 1 if action and offers[action.verb].verb.reversible else 0
        return action
