"""The standard bot. It keeps no plan: each choice is worked out afresh from the position."""

from collections.abc import Callable, Iterable
from random import Random

from game.engine import Action, Offer, Setup, Strategy, View
from game.rules.air_eaters.bot import alien_building, alien_moves, firing, terran_moves, terran_spending
from game.rules.air_eaters.bot.survey import Atlas, Survey

_WISHES: dict[str, Callable[[Survey, Offer], Iterable[Action]]] = {
    "take": alien_building.choose_force,
    "build": alien_building.build,
    "scrap": alien_building.scrap,
    "deploy": alien_building.deploy,
    "beam": alien_moves.beam,
    "crawl": alien_moves.crawl,
    "fly": alien_moves.fly,
    "land": alien_moves.land_spaceships,
    "transport": terran_moves.transport,
    "move": terran_moves.move,
    "fire": firing.fire,
    "devastate": firing.devastate,
    "nuke": firing.nuke,
    "fallout": terran_spending.take_fallout,
    "spend": terran_spending.fill_in_form,
    "place": terran_spending.choose_factory,
    "repair": terran_spending.choose_factory,
}
"""For each verb, what the bot would like to do, best first. The first legal wish is taken."""


class StandardStrategy(Strategy):
    def __init__(self, setup: Setup, seat: str, random: Random) -> None:
        super().__init__(setup, seat, random)
        self._atlas = Atlas(setup, random)

    def choose(self, view: View) -> Action | None:
        survey = Survey(self.setup, self._atlas, view.facts)
        for offer in view.offers():
            wishes = _WISHES.get(offer.verb.name)
            if wishes and (action := view.first_legal(wishes(survey, offer))):
                return action
        return None
