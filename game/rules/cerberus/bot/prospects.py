"""What units are worth, and what an attack can be expected to gain, in something like victory points."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine import FACES
from game.rules.cerberus import fire_support, odds
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, enemy_of

FIREPOWER = 0.25
"""What each attack factor or air point adds to a unit's worth."""
CONTINENT_SHARES = (1.0, 0.4, 0.25, 0.15)
"""How much of a continent's points count now, by the turns still to come."""


def turns_left(t: CerberusTable) -> int:
    """After this one. A game with no limit always has plenty."""
    return max(t.setup.turn_limit - t.turn, 0) if t.setup.turn_limit else len(CONTINENT_SHARES)


def continent_worth(t: CerberusTable, name: str | None) -> float:
    continent = t.ruleset.victory.continents.get(name or "")
    return continent.points * CONTINENT_SHARES[min(turns_left(t), len(CONTINENT_SHARES) - 1)] if continent else 0


def unit_worth(t: CerberusTable, unit: Unit) -> float:
    kind = t.kind(unit)
    return kind.kill_points + kind.map_points + FIREPOWER * (kind.attack + kind.air)


def losses_in_order(t: CerberusTable, units: Iterable[Unit]) -> list[float]:
    """What each further loss costs an owner who gives up his cheapest units first."""
    return sorted(unit_worth(t, unit) / t.kind(unit).losses for unit in units for _ in range(t.kind(unit).losses))


class Results:
    """The Combat Results Table, ready for many questions."""

    def __init__(self, t: CerberusTable) -> None:
        columns = range(len(t.ruleset.combat.columns))
        self._rolls = [[odds.result(t, column, die) for die in FACES] for column in columns]
        self._columns: dict[tuple[int, int, int], int | None] = {}

    def gain(
        self, t: CerberusTable, fight: tuple[int, int, int], attackers: Sequence[float], defenders: Sequence[float]
    ) -> float:
        """To the attacker. `fight` is attack, defense and shift; the lists are each side's losses in order."""
        if fight not in self._columns:
            self._columns[fight] = odds.column_for(t, *fight)
        if (column := self._columns[fight]) is None:
            return -sum(attackers)
        return sum(sum(defenders[:theirs]) - sum(attackers[:mine]) for mine, theirs in self._rolls[column]) / len(FACES)


class Support(NamedTuple):
    points: int
    suppress: tuple[Unit, ...]
    """The enemy wings that must be suppressed first."""


def support_at(t: CerberusTable, seat: str, at: str) -> Support:
    """The most fire support that could still be brought down on a hex."""
    distant = sum(fire_support.points_left(t, seat, source) for source in (fire_support.FLEET, fire_support.MISSILES))
    air = fire_support.air_in_range(t, seat, at)
    if air and (spare := air - fire_support.price_of_opening(t, seat, at)) > 0:
        return Support(distant + spare, tuple(fire_support.air_defenders(t, seat, at)))
    return Support(distant, ())


class Target:
    """An enemy stack, as its attacker sees it."""

    def __init__(self, t: CerberusTable, seat: str, at: str) -> None:
        self._t, self.at = t, at
        planet, foe = t.planet, enemy_of(seat)
        stack = t.stack(at, foe)
        self.defense = sum(odds.defense_of(t, unit) for unit in stack)
        self._shift = sum(shift for _, shift in odds.shifts_at(t, at))
        self.losses = losses_in_order(t, stack)
        self.losses[-1] += t.ruleset.victory.resource * (at in planet.resources)
        if continent := planet.continent.get(at):
            rivals = sum(planet.continent.get(other) == continent for other in t.ground(foe))
            self.losses[-1] += continent_worth(t, continent) / rivals

    def gain(self, attackers: Sequence[Unit], support: int, shift: int = 0) -> float:
        t = self._t
        ground = sum(t.kind(unit).attack for unit in attackers)
        fight = (ground + min(support, ground), self.defense, self._shift + shift)
        return t.fixed(Results).gain(t, fight, losses_in_order(t, attackers), self.losses)
