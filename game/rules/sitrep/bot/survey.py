"""The position as one power weighs it: what each zone is worth, what threatens it, and where the front lies."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property

from game.board import steps_from
from game.rules.sitrep.bot.estimate import Estimate, estimate
from game.rules.sitrep.firepower import Troop
from game.rules.sitrep.forces import has_bunker
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable
from game.rules.sitrep.transport import is_ferry
from game.rules.sitrep.victory import objectives, team_seats

FAR = 99
"""Zones, to somewhere that cannot be reached."""
_PER_IPC, _OBJECTIVE, _CAPITAL = 2, 16, 40
"""What a territory is worth, in IPCs."""
_DECISIVE = 3
"""Multiplies an objective's worth when it could settle the game."""
_OBJECTIVE_PULL = 2.5
"""How many zones farther troops will march for an objective."""
_LONGEST_THREAT = 4


def _overland(t: SitrepTable) -> dict[str, dict[str, int]]:
    return {zone: steps_from([zone], t.lands_by) for zone in t.territories}


def last_round(t: SitrepTable, seat: str) -> bool:
    """By the clock; or because the enemy holds enough objectives to win, and must lose one now."""
    theirs = objectives(t, [other for other in t.seats if not t.friends(seat, other)])
    return t.turn == t.setup.turn_limit or theirs >= t.scenario.objectives_to_win


class Survey:
    def __init__(self, t: SitrepTable, seat: str) -> None:
        self.t, self.seat = t, seat
        self.units = t.units_of(seat)
        self.capital = t.capital(seat)
        self.overland = t.fixed(_overland)
        self.last_round = last_round(t, seat)
        # The table does not change while a phase is planned.
        self.troop = cache(t.troop)
        self.hostile = cache(lambda zone: t.hostile(zone, seat))
        self.enemies = cache(lambda zone: t.defenders(zone, seat))
        self.shielded = cache(lambda zone: has_bunker(t, zone, seat))
        self.voyages = cache(self._voyages)
        self.from_prize = cache(self._from_prize)
        self.from_front = cache(self._from_front)
        self._threats = cache(self._find_threats)

    def is_key(self, zone: str) -> bool:
        territory = self.t.territories.get(zone)
        return territory is not None and (territory.objective or territory.capital)

    @cached_property
    def prizes(self) -> list[str]:
        """The objectives and capitals still to be taken."""
        return [zone for zone in self.t.territories if self.is_key(zone) and self.hostile(zone)]

    @cached_property
    def strongholds(self) -> list[str]:
        """Those that the team holds, the most valuable first."""
        held = (zone for zone in self.t.territories if self.is_key(zone) and not self.hostile(zone))
        return sorted(held, key=lambda zone: -self.worth(zone))

    @cached_property
    def _decisive(self) -> bool:
        most = max(objectives(self.t, seats) for seats in team_seats(self.t).values())
        return self.last_round or most >= self.t.scenario.objectives_to_win - 1

    def worth(self, zone: str) -> float:
        if not (territory := self.t.territories.get(zone)):
            return 0
        objective = territory.objective * _OBJECTIVE * (_DECISIVE if self._decisive else 1)
        return territory.value * _PER_IPC + objective + territory.capital * _CAPITAL

    def cut_off(self, zone: str) -> bool:
        """Whether no prize can be reached on foot from this territory."""
        return self.from_prize(zone) == FAR

    def _from_prize(self, zone: str) -> int:
        return min((self.overland[zone].get(prize, FAR) for prize in self.prizes), default=FAR)

    def _from_front(self, zone: str) -> float:
        """Troops march to where this is least: toward the enemy, or where they are cut off, toward their port."""
        steps = self.overland[zone]
        if self.cut_off(zone):
            return FAR + steps.get(self.capital, 0)
        prize = self.from_prize(zone)
        nearest = next(count for land, count in steps.items() if self.hostile(land))
        return min(prize - _OBJECTIVE_PULL, nearest) + prize / FAR

    def _voyages(self, origin: str) -> dict[str, int]:
        """The steps to each sea. A hostile one can be entered, but not passed."""
        return steps_from([origin], lambda sea: self.t.seas_by(sea) if sea == origin or not self.hostile(sea) else ())

    def risk(self, zone: str, garrison: Iterable[Troop], ignoring: str = "") -> Estimate:
        """The likeliest enemy attack on the zone, leaving out the enemies in `ignoring`."""
        t, forces, garrison = self.t, defaultdict(list), list(garrison)
        for origin, seat, troop in self._threats(zone):
            if origin != ignoring:
                forces[seat].append(troop)
        able = (each for each in forces.values() if t.is_sea(zone) or any(t.types[e.type].captures for e in each))
        attacks = (estimate(t, force, garrison, shielded=self.shielded(zone)) for force in able)
        return max(attacks, key=lambda attack: attack.wins, default=Estimate(0, 0, []))

    @cached_property
    def _enemy_stacks(self) -> dict[str, list[Unit]]:
        return {zone: stack for zone in self.t.board.regions if self.t.at(zone) and (stack := self.enemies(zone))}

    def _find_threats(self, zone: str) -> list[tuple[str, str, Troop]]:
        distances = self.t.board.distances(zone)
        return [
            (origin, unit.seat, troop)
            for origin, stack in self._enemy_stacks.items()
            if origin != zone and distances.get(origin, FAR) <= _LONGEST_THREAT
            for unit in stack
            for troop in self._brings(unit, origin, zone, distances[origin])
        ]

    def _brings(self, unit: Unit, origin: str, zone: str, distance: int) -> list[Troop]:
        """What an enemy unit could throw at the zone on its next turn."""
        t, kind = self.t, self.t.types[unit.type]
        if kind.domain == "air":
            comes = distance < kind.move
        elif t.is_sea(zone):
            comes = kind.domain == "sea" and kind.attack > 0 and distance <= kind.move
        elif kind.holds and is_ferry(t, unit):
            reach = 1 if kind.trips else kind.move
            lands = any(t.board.distances(sea).get(origin, FAR) <= reach for sea in t.seas_by(zone))
            return [self._marine] * kind.holds[0].room * lands
        elif kind.domain == "sea":
            comes = False
        elif kind.drop_attack and any(t.kind(each).raids for each in self.enemies(origin)):
            comes = True
        else:
            steps = self.overland[zone].get(origin, FAR)
            comes = steps == 1 or (steps <= kind.move and self._open_road(origin, zone, steps))
        return [self.troop(unit)] * comes

    def _open_road(self, origin: str, zone: str, steps: int) -> bool:
        t = self.t
        doors = (door for door in t.lands_by(zone) if self.overland[origin][door] < steps)
        return any(self.hostile(door) or not t.at(door) for door in doors)

    @cached_property
    def _marine(self) -> Troop:
        """Stands for whatever an enemy ship or Hovercraft may pick up."""
        t = self.t
        name = max(t.types, key=lambda name: t.types[name].captures * (1 + t.types[name].supports))
        return Troop(t.cost(name, self.seat), t.firepower.ranks[name], name)
