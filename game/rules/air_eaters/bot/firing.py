"""Both sides' choice of targets."""

from collections.abc import Iterator

from game.engine import Action, Offer
from game.rules.air_eaters.aiming import fires_as
from game.rules.air_eaters.bot.survey import Survey
from game.rules.air_eaters.combat import INDUSTRY, OIL
from game.rules.air_eaters.schema import BASE, CONVERTER

BOMB_RESERVE = 35
"""Industry that is not given up to fallout until the air runs short. Lower, it starves its own research."""
DESPERATE_TURNS = 3


def fire(s: Survey, offer: Offer) -> Iterator[Action]:
    def promise(shot: Action) -> float:
        firer, target = s.unit[shot.subject], s.unit[shot.target]
        chance = s.chance(fires_as(firer), target.type, target.at) if firer.at == target.at else s.air_strike_chance
        return chance * s.worth(target)

    return iter(sorted(offer.actions(), key=promise, reverse=True))


def devastate(s: Survey, offer: Offer) -> Iterator[Action]:
    """Oil is a sure hit, but it matters only while there is no more of it than industry to burn it."""
    oil_is_short = sum(s.facts.oil.values()) <= sum(s.facts.industry.values())
    for subject in offer.subjects():
        for target in (OIL, INDUSTRY) if oil_is_short or s.facts.quiet_turns else (INDUSTRY, OIL):
            yield Action("devastate", subject, target)


def nuke(s: Survey, offer: Offer) -> Iterator[Action]:
    """After all other fire: Bases while industry can bear it, and Converters when the air runs short."""
    desperate = s.turns_of_air() <= DESPERATE_TURNS
    if desperate or sum(s.facts.industry.values()) - s.ruleset.nuclear.fallout >= BOMB_RESERVE:
        for kind in (CONVERTER,) if desperate else (BASE, CONVERTER):
            least_watched = sorted(s.all(kind), key=lambda unit: len(s.terrans.get(unit.at, ())))
            yield from (Action("nuke", "", unit.id) for unit in least_watched)
