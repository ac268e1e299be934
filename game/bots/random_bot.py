"""Plays any game by picking a verb, then a subject, then a target."""

from collections.abc import Iterable
from random import Random

from game.engine import Action, Offer, View

PATIENCE = 40
"""Reversible actions in a row, after which the bot takes one only when nothing else is legal."""


class RandomBot:
    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)
        self._reversible_run = 0

    def choose(self, view: View) -> Action | None:
        """None at a dead end."""
        return self.choose_among(view.offers())

    def choose_among(self, offers: Iterable[Offer]) -> Action | None:
        random, tired = self._random, self._reversible_run >= PATIENCE
        ranked: list[tuple[float, int, Offer]] = []
        for offer in offers:
            verb = offer.verb
            # Sorting by this key draws the verbs in proportion to their weights.
            if (weight := verb.weight) and not (tired and verb.reversible):
                ranked.append((random.random() ** (1 / weight), len(ranked), offer))
            elif not offer.standing:
                ranked.append((-random.random(), len(ranked), offer))
        ranked.sort(reverse=True)
        for _, _, offer in ranked:
            if action := offer.any_action(random):
                self._reversible_run = self._reversible_run + 1 if offer.verb.reversible else 0
                return action
        return None
