"""How good a hex is for a unit: points, supply, safety and nearness to the fighting."""

from collections import Counter
from collections.abc import Sequence

from game.rules.cerberus.bot.prospects import Results, Target, continent_worth, losses_in_order, turns_left
from game.rules.cerberus.engagement import LONG_RANGED
from game.rules.cerberus.odds import defense_of
from game.rules.cerberus.stacking import excess
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, INSTALLATIONS, TROOPS, CerberusTable, enemy_of

RESOURCE, PRODUCTION = 1.6, 4.0
"""For holding a Resource hex, and for giving it a depot."""
GUARD, INFANTRY_GUARD = 1.0, 1.0
"""For the first fighting unit at a depot, and more if it is infantry."""
BLOCKED_PORT = 1.5
"""Against infantry that would take a port's last room for cheap landings."""
LIFT = 1.5
"""For a Transport that joins infantry."""
SPREAD = 0.35
"""For each hex, up to air range, between a new installation and the nearest depot."""
OUT_OF_REACH, STARVING, POLAR = 1.5, 3.0, 8.0
"""Against a hex with no supply line: while the Fleet can feed it, while it cannot, and more where hunger kills."""
MOST_THREAT, ENEMY_SUPPORT, ENEMY_LOSSES = 14, 6, (4.75, 4.75)
"""The strongest attack that the bot allows for."""
EXPOSURE = 0.6
"""The enemy cannot attack everywhere."""
STRIKING_RANGE, PULL, INFANTRY_PULL = 4, 0.4, 0.6
"""Beyond that range, each hex from the best target costs PULL; slow units feel a share of it."""
MASSING, MASSING_RANGE, MOST_MASS = 0.12, 7, 20
"""A target gains appeal for each friendly attack factor near it, which keeps the army together."""
HARDNESS = 0.1
"""And it loses appeal for each defense factor."""


class Sites:
    """Keeps its own picture of the side's stacks, so that a plan can shift units about."""

    def __init__(self, t: CerberusTable, seat: str) -> None:
        self._t, self._planet, self._results = t, t.planet, t.fixed(Results)
        self.stacks = {at: list(stack) for at, stack in t.ground(seat).items()}
        self.place = {unit.id: at for at, stack in self.stacks.items() for unit in stack}
        self._presence = Counter(self._planet.continent.get(at) for at in self.place.values())
        self._continents = {name: continent_worth(t, name) for name in self._planet.continent.values()}
        self._depots = [t.board.distances(depot.place) for depot in t.units(seat, DEPOTS)]
        self._enemy = t.ground(enemy_of(seat))
        self._goes_on = turns_left(t) > 0
        self._answered = self._goes_on or seat != t.seats[-1]
        self._unfed = OUT_OF_REACH if t.space_state(seat) > t.ruleset.supply.direct_from_state else STARVING
        self._raiders = [
            (t.board.distances(unit.place), kind.movement + (kind.arm in LONG_RANGED), kind.attack)
            for unit in t.units(enemy_of(seat))
            if (kind := t.kind(unit)).attack
        ]
        self.targets = [Target(t, seat, at) for at in self._enemy]
        fighters = [(unit.place, t.kind(unit).attack) for unit in t.units(seat, LONG_RANGED)]
        self._lures = [(t.board.distances(each.at), self._appeal(each, fighters)) for each in self.targets]
        self._surveys: dict[str, tuple[int, float, int]] = {}
        self._risks: dict[tuple[object, ...], float] = {}
        self._alone: dict[tuple[str, str], float] = {}

    def _appeal(self, target: Target, fighters: Sequence[tuple[str, int]]) -> float:
        away = self._t.board.distances(target.at)
        mass = min(sum(attack for at, attack in fighters if away[at] <= MASSING_RANGE), MOST_MASS)
        return MASSING * mass + sum(target.losses) / len(target.losses) * PULL - HARDNESS * target.defense

    def shift(self, unit: Unit, to: str) -> None:
        origin = self.place[unit.id]
        self.stacks[origin].remove(unit)
        self.stacks.setdefault(to, []).append(unit)
        self.place[unit.id] = to
        self._presence[self._planet.continent.get(origin)] -= 1
        self._presence[self._planet.continent.get(to)] += 1

    def has_room(self, at: str, *units: Unit) -> bool:
        others = [other for other in self.stacks.get(at, ()) if other not in units]
        return not others or not excess(self._t, [*others, *units])

    def worth(self, unit: Unit, at: str) -> float:
        """What the unit adds by standing there. Only the differences between hexes mean anything."""
        if (stack := self.stacks.get(at)) and (others := [other for other in stack if other.id != unit.id]):
            worth = self._among(unit, at, others)
        elif (known := self._alone.get((unit.type, at))) is None:
            worth = self._alone[unit.type, at] = self._among(unit, at, ())
        else:
            worth = known
        if continent := self._planet.continent.get(at):
            counted = self._planet.continent.get(self.place.get(unit.id, "")) == continent
            if self._presence[continent] == counted:
                worth += self._continents[continent]  # It wins the points, or denies them.
        return worth

    def _survey(self, at: str) -> tuple[int, float, int]:
        """The attack that the enemy could bring against a hex, its pull, and how far the nearest depot is."""
        if at not in self._surveys:
            ground = min(sum([attack for away, reach, attack in self._raiders if away[at] <= reach]), MOST_THREAT)
            pulls = [
                appeal - PULL * (away[at] - STRIKING_RANGE) if away[at] > STRIKING_RANGE else appeal
                for away, appeal in self._lures
            ]
            nearest = min([away[at] for away in self._depots], default=len(self._planet.row))
            self._surveys[at] = ground + min(ground, ENEMY_SUPPORT), max(pulls, default=0), nearest
        return self._surveys[at]

    def _risk(self, stack: Sequence[Unit], threat: int, shift: int) -> float:
        key = (threat, shift, *[unit.type for unit in stack])
        if key not in self._risks:
            t = self._t
            fight = (threat, sum(defense_of(t, unit) for unit in stack), shift)
            self._risks[key] = max(self._results.gain(t, fight, ENEMY_LOSSES, losses_in_order(t, stack)), 0)
        return self._risks[key]

    def _among(self, unit: Unit, at: str, others: Sequence[Unit]) -> float:
        t, planet = self._t, self._planet
        kind, arms = t.kind(unit), [t.arm(other) for other in others]
        threat, pull, nearest = self._survey(at)
        resource = at in planet.resources and at not in self._enemy
        worth = RESOURCE if resource and not others else 0
        if threat and self._answered:
            shift = planet.terrain[at].shift
            before = self._risk(others, threat, shift) if others else 0
            worth -= EXPOSURE * (self._risk([*others, unit], threat, shift) - before)
        depot = any(arm in DEPOTS for arm in arms)
        if kind.arm in DEPOTS and resource and not depot:
            worth += PRODUCTION
        if not self._goes_on:
            return worth
        worth += pull if kind.arm in LONG_RANGED else pull * INFANTRY_PULL
        if kind.arm not in TROOPS:
            return worth + SPREAD * min(nearest, t.ruleset.combat.air_range) - POLAR * (at in planet.polar)
        if nearest > kind.movement and not (resource and not others):
            worth -= self._unfed + POLAR * (at in planet.polar)
        if kind.arm == "transport":
            return worth + LIFT * ("infantry" in arms and "transport" not in arms)
        if depot and not any(t.kind(other).attack for other in others):
            worth += GUARD
        if kind.arm == "infantry":
            if "infantry" not in arms:
                worth += INFANTRY_GUARD * depot
            elif any(arm in INSTALLATIONS for arm in arms):
                worth -= BLOCKED_PORT
        return worth
