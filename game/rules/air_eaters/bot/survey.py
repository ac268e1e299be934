"""The position, sorted for the questions that both sides ask."""

from collections.abc import Iterable
from random import Random
from typing import cast

from game.board import steps_from
from game.engine import FACES, Setup
from game.rules.air_eaters.earth import Earth
from game.rules.air_eaters.facts import Facts
from game.rules.air_eaters.schema import (
    ALIENS,
    BASE,
    CONVERTER,
    CRAWLER,
    ESCORT,
    LANDER,
    MOTHERSHIP,
    TERRANS,
    Ability,
    AirEatersRuleset,
)
from game.rules.air_eaters.table import Unit

ALIEN_WORTH = {MOTHERSHIP: 40.0, CONVERTER: 10.0, BASE: 9.0, CRAWLER: 4.0, ESCORT: 6.0, LANDER: 3.0}
UNDEPLOYED_SHARE = 0.8
STRANDED_SHARE = 0.2
"""For a Converter at sea, which does nothing until it is fetched."""


class Atlas:
    """What one bot keeps for a whole game."""

    def __init__(self, setup: Setup, random: Random) -> None:
        self.earth = earth = setup.fixed(Earth)
        self.marches = {place: earth.marches[place] for place in earth.land_hexes}
        self.whim = {place: random.random() for place in earth.hexes}
        """Settles ties between hexes, differently in each game."""

    def marching_distances(self, origins: Iterable[str]) -> dict[str, int]:
        return steps_from([place for place in origins if place in self.marches], self.marches.__getitem__)


class Survey:
    def __init__(self, setup: Setup, atlas: Atlas, facts: Facts) -> None:
        self.ruleset = cast(AirEatersRuleset, setup.ruleset)
        self.board, self.options = setup.board, setup.options
        self.setup, self.atlas, self.earth, self.facts = setup, atlas, atlas.earth, facts
        self.unit = {unit.id: unit for unit in facts.units}
        self.aliens: dict[str, list[Unit]] = {}
        """By place, as are the Terrans."""
        self.terrans: dict[str, list[Unit]] = {}
        for unit in facts.units:
            (self.aliens if unit.seat == ALIENS else self.terrans).setdefault(unit.at, []).append(unit)

    def all(self, kind: str) -> list[Unit]:
        return [unit for unit in self.facts.units if unit.type == kind]

    def able_to(self, ability: Ability) -> list[Unit]:
        return [unit for unit in self.facts.units if self.can(unit, ability)]

    def can(self, unit: Unit, ability: Ability) -> bool:
        return ability in self.ruleset.units[unit.type].can

    def count(self, kind: str, place: str) -> int:
        return sum(unit.type == kind for unit in self.aliens.get(place, ()))

    def chance(self, firer: str, target: str, place: str) -> float:
        return self.ruleset.combat[self.earth.environment(place)].get(firer, {}).get(target, 0) / len(FACES)

    @property
    def air_strike_chance(self) -> float:
        return self.ruleset.air_strike / len(FACES)

    def worth(self, unit: Unit) -> float:
        """What its loss would cost its side."""
        if unit.seat == TERRANS:
            return self.ruleset.units[unit.type].cost * (1 + self.chance(unit.type, CONVERTER, unit.at))
        worth = ALIEN_WORTH.get(unit.type, 1.0)
        if unit.deployed or not self.can(unit, "deploy"):
            return worth
        return worth * (
            STRANDED_SHARE if unit.type == CONVERTER and unit.at not in self.earth.land else UNDEPLOYED_SHARE
        )

    def turns_of_air(self) -> float:
        """At the rate of the Converters now on land."""
        converters = sum(unit.at in self.earth.land for unit in self.all(CONVERTER))
        return self.facts.atmosphere / converters if converters else float("inf")
