"""The Aliens' force, production and deployment."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from game.engine import Action, Offer
from game.rules.air_eaters.bot.survey import Survey
from game.rules.air_eaters.earth import ABOARD
from game.rules.air_eaters.schema import BASE, CONVERTER, CRAWLER, ESCORT, LANDER, AirEatersScenario

FORCE = (LANDER, BASE, LANDER, CONVERTER, LANDER, BASE, CONVERTER, LANDER, ESCORT, ESCORT, CRAWLER)
"""In the order of choosing. A larger force goes round again."""
FORCE_UNDER_BOMBS = (LANDER, BASE)
"""More Bases than the Terrans can afford to bomb, all down on the first turn. They build their own Converters."""
ENOUGH_LANDERS = 2
ENOUGH_BASES = 4
"""Counting the Mothership's."""


def choose_force(s: Survey, offer: Offer) -> Iterator[Action]:
    size = cast(AirEatersScenario, s.setup.scenario).alien_units
    wanted = Counter[str]()
    for kind in (*(FORCE_UNDER_BOMBS if s.options["nuclear-attacks"] else FORCE) * size, *[*s.facts.force] * size):
        if wanted.total() < size and wanted[kind] < s.facts.spare[kind]:
            wanted[kind] += 1
    # Numbers are lowered first, to make room.
    for kind, count in sorted(s.facts.force.items(), key=lambda row: wanted[row[0]] - row[1]):
        if count != wanted[kind]:
            yield Action("take", kind, str(wanted[kind]))


def build(s: Survey, offer: Offer) -> Iterator[Action]:
    return (Action("build", "", kind) for kind in _needs(s, s.facts.building_at))


def _needs(s: Survey, place: str) -> Iterator[str]:
    if place in s.earth.land and not s.count(CONVERTER, place):
        yield CONVERTER
    if place == ABOARD and ("saf" in s.facts.researched or not (s.options["advanced-victory"] or s.all(ESCORT))):
        yield ESCORT
    if len(s.all(LANDER)) < ENOUGH_LANDERS:
        yield LANDER
    if len(s.all(BASE)) < ENOUGH_BASES:
        yield BASE
    if sum(not unit.deployed for unit in s.all(CONVERTER)) < len(s.all(LANDER)):
        yield CONVERTER
    if len(s.all(CRAWLER)) < len(s.all(BASE)):
        yield CRAWLER
    yield from (BASE, CRAWLER, CONVERTER, ESCORT, LANDER)


def scrap(s: Survey, offer: Offer) -> Iterator[Action]:
    """With every counter in play, rebuilding a Lander keeps the turn from being quiet."""
    if s.facts.quiet_turns and s.facts.building_at:
        yield from (Action("scrap", lander.id) for lander in s.all(LANDER))


def deploy(s: Survey, offer: Offer) -> Iterator[Action]:
    return offer.actions()
