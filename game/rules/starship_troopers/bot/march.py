"""One phase of movement on the surface: who is still free, where it is dangerous, and massing for an attack."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from game.engine import Action
from game.rules.starship_troopers.bot.fighting import prize
from game.rules.starship_troopers.bot.survey import Plan, Survey, closest, stacks
from game.rules.starship_troopers.movement_points import bar_mover, is_jumping, points_left
from game.rules.starship_troopers.orders import bar_hands
from game.rules.starship_troopers.results import defence_of, exposed
from game.rules.starship_troopers.routes import Routes
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import MOBILE, TERRAN

# Dangers are measured in the hexes of detour that they are worth.
WARRIOR_DANGER = 1.2
"""Shared out over the hexes that it can move."""
GUN_DANGER = 1.0
BREACH_DANGER = 1.5
WORST_DANGER = 6.0
CROWDING = 1.1
"""For each friend in the hex, since fire hits every unit there."""
EFFORT = 0.02
TRIES = 12

LEAST_ODDS = 2
AMPLE_ODDS = 5


def dangers(t: Field, seat: str) -> dict[str, float]:
    found: dict[str, float] = {}

    def spread(centre: str, radius: int, danger: float) -> None:
        for place in t.compass.within(centre, radius):
            found[place] = min(found.get(place, 0) + danger, WORST_DANGER)

    for place, units in stacks(t, t.enemy(seat)).items():
        for name, count in Counter(unit.type for unit in units if t.is_functional(unit)).items():
            kind = t.kinds[name]
            if kind.role == "gun":
                spread(place, kind.range, count * GUN_DANGER)
            elif kind.attack:
                spread(place, kind.move, count * WARRIOR_DANGER / max(kind.move, 1))
    for place in t.data.breaches:
        if place not in t.data.gas:
            spread(place, 1, BREACH_DANGER)
    return found


def is_urgent(t: Field, enemy: Unit) -> bool:
    """A gun, or anything that has got at one of our wounded."""
    wounded = any(unit.damage == "WIA" for unit in t.at(enemy.at))
    return t.is_functional(enemy) and (t.role(enemy) == "gun" or (wounded and t.terms.must_retrieve))


def _least_strength(t: Field, seat: str, enemies: list[Unit]) -> float:
    """Troopers must deal with a whole stack or suffer for it; Aliens are content to maul one unit."""
    if seat != TERRAN:
        return LEAST_ODDS * min(defence_of(t, each) for each in enemies)
    urgent = [defence_of(t, each) for each in enemies if is_urgent(t, each)]
    return min(urgent, default=LEAST_ODDS * sum(defence_of(t, each) for each in enemies))


class March:
    """It works from the picture as the phase began, and keeps its own count of who has gone where."""

    def __init__(self, s: Survey) -> None:
        self.s, self.t = s, s.t
        t = self.t
        self.free = {u.id: u for u in t.on_map(*MOBILE, seat=s.seat) if not u.below and not bar_mover(t, u)}
        self.crowd = Counter({place: len(units) for place, units in stacks(t, s.seat).items()})
        self.danger = dangers(t, s.seat) if s.seat == TERRAN else {}
        self._verb = "jump" if is_jumping(t) else "move"
        self._ranges: dict[tuple[object, ...], Mapping[str, int]] = {}

    def units(self, *roles: str) -> list[Unit]:
        return [unit for unit in self.free.values() if self.t.role(unit) in roles]

    def range_of(self, unit: Unit) -> Mapping[str, int]:
        key = (unit.at, unit.type, points_left(self.t, unit))
        if key not in self._ranges:
            self._ranges[key] = Routes(self.t, unit).everywhere().cost
        return self._ranges[key]

    def reaches(self, unit: Unit, place: str) -> bool:
        return self.t.compass.distance(unit.place, place) <= self.t.kind(unit).move and place in self.range_of(unit)

    def hold(self, unit: Unit) -> None:
        self.free.pop(unit.id, None)

    def send(self, unit: Unit, places: Iterable[str]) -> Plan:
        """To the first of these that it may go to, or is in."""
        self.hold(unit)
        for place in places:
            action = Action(self._verb, unit.id, place)
            if place == unit.at:
                return
            if self.s.may(action):
                self.crowd[unit.place] -= 1
                self.crowd[place] += 1
                yield action
                return

    def go(self, unit: Unit, goal: str, within: int = 0, caution: float = 1) -> Plan:
        """Toward a goal, or near enough to it, by way of safe and empty hexes."""
        origin, compass, danger, crowd = unit.place, self.t.compass, self.danger.get, self.crowd.get
        crowding = CROWDING * caution * self.t.teaches(2)

        def costs(places: Sequence[str]) -> list[float]:
            return [
                (away - within if away > within else 0)
                + caution * danger(place, 0)
                + crowding * (crowd(place, 0) - (place == origin))
                + EFFORT * effort
                for place, away, effort in zip(
                    places, compass.distances(goal, places), compass.distances(origin, places), strict=True
                )
            ]

        if not costs([origin])[0]:
            self.hold(unit)
            return
        places = list(self.range_of(unit))
        ranked = sorted(range(len(places)), key=costs(places).__getitem__)
        yield from self.send(unit, [places[index] for index in ranked[:TRIES]])

    def strike(self, units: Iterable[Unit], allowed: Callable[[Unit, str], bool] = lambda unit, place: True) -> Plan:
        """Close with the enemy wherever enough strength can be brought to bear, the richest hexes first."""
        t, seat = self.t, self.s.seat
        able = [unit for unit in units if t.kind(unit).attack and not bar_hands(t, unit)]
        posts, farthest = {unit.place for unit in able}, max((t.kind(unit).move for unit in able), default=0)
        prey = {place: [u for u in exposed(t, place) if u.seat != seat] for place in stacks(t, t.enemy(seat))}
        prey = {place: enemies for place, enemies in prey.items() if sum(prize(t, each) for each in enemies) > 0.5}
        for place in sorted(prey, key=lambda place: -max(prize(t, each) for each in prey[place])):
            ample = AMPLE_ODDS * sum(defence_of(t, each) for each in prey[place])
            party, strength = list[Unit](), 0
            near = set(t.compass.among(place, farthest, posts))
            for unit in closest(t, place, [unit for unit in able if unit.at in near and unit.id in self.free]):
                full = len(party) >= t.figures.stacking.get(t.race(unit), len(able))
                if full or strength >= ample:
                    break
                if allowed(unit, place) and self.reaches(unit, place):
                    party.append(unit)
                    strength += t.kind(unit).attack
            if strength >= _least_strength(t, seat, prey[place]):
                for unit in party:
                    yield from self.send(unit, [place])
