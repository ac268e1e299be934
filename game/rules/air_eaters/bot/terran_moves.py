"""Where the Terrans send their units: each to the hex in which it adds the most to the expected kills."""

from collections.abc import Iterator
from math import exp

from game.engine import Action, Offer
from game.rules.air_eaters.bot.survey import Survey
from game.rules.air_eaters.earth import ORBIT, SPACE
from game.rules.air_eaters.schema import ARMY, CONVERTER, CRAWLER, ESCORT, LANDER, MOTHERSHIP
from game.rules.air_eaters.table import Unit

LEAST_GAIN = 0.05
MARCH_SHARE = 0.6
"""For each hex of marching, how much is left of a target's pull on an Army that might be transported instead."""
LANDER_SHARE = 0.2
"""Landers fly after the Terrans move, and seldom stay to be shot."""
SPARE_SPACECRAFT = 2
"""How many more than the Escorts go into orbit together."""


class _Fronts:
    """The Alien-held hexes, and what the Terrans there can expect to destroy."""

    def __init__(self, s: Survey) -> None:
        self._s = s
        self.prizes = {
            place: sorted(s.worth(unit) * (LANDER_SHARE if unit.type == LANDER else 1) for unit in units)[::-1]
            for place, units in s.aliens.items()
            if place not in SPACE
        }
        self._power = {
            place: sum(self._power_of(unit, place) for unit in s.terrans.get(place, ()) if unit.type != ARMY)
            for place in self.prizes
        }
        self._armies = {place: sum(unit.type == ARMY for unit in s.terrans.get(place, ())) for place in self.prizes}
        self._gains: dict[tuple[str, str, bool], float] = {}

    def _power_of(self, unit: Unit, place: str) -> float:
        s = self._s
        hit, crawlers = s.chance(unit.type, CONVERTER, place), s.count(CRAWLER, place)
        company = 1 + len(s.terrans.get(place, ()))
        return hit / (1 + crawlers * s.chance(CRAWLER, unit.type, place) / company)

    def gain(self, unit: Unit, place: str) -> float:
        """What the unit adds there, or adds already."""
        if place not in self.prizes:
            return 0.0
        key = unit.type, place, unit.at == place
        if key not in self._gains:
            self._gains[key] = self._expected(unit, place, 1 - key[2]) - self._expected(unit, place, -key[2])
        return self._gains[key]

    def _expected(self, unit: Unit, place: str, more: int) -> float:
        s, power, armies = self._s, self._power[place], self._armies[place]
        if unit.type == ARMY:
            armies += more
        else:
            power += more * self._power_of(unit, place)
        if not s.facts.poisoned:
            power += min(armies, s.ruleset.armies.firing_per_hex) * s.chance(ARMY, CONVERTER, place)
        # The number of kills is taken to follow a Poisson law, and the best prizes fall first.
        total, exactly, at_least = 0.0, exp(-power), 1.0
        for kills, prize in enumerate(self.prizes[place], 1):
            at_least -= exactly
            total += prize * at_least
            exactly *= power / kills
        return total


def _best_first(verb: str, moves: list[tuple[float, str, str]]) -> Iterator[Action]:
    return (Action(verb, unit, place) for gain, unit, place in sorted(moves, reverse=True) if gain > LEAST_GAIN)


def transport(s: Survey, offer: Offer) -> Iterator[Action]:
    fronts, moves = _Fronts(s), []
    targets = [place for place in fronts.prizes if place in s.earth.land]
    for unit in map(s.unit.__getitem__, offer.subjects()):
        staying = fronts.gain(unit, unit.at)
        if unit.type == ARMY:
            staying = max([staying, *(MARCH_SHARE * fronts.gain(unit, place) for place in s.atlas.marches[unit.at])])
        moves += [(fronts.gain(unit, place) - staying, unit.id, place) for place in targets]
        if unit.type == ARMY:
            # Where it may not be set down, it can still march in from next door.
            moves += [
                (MARCH_SHARE * fronts.gain(unit, place) - staying, unit.id, beside)
                for place in targets
                if offer.why_not(unit.id, place) and place != unit.at
                for beside in s.atlas.marches[place]
            ]
    return _best_first("transport", moves)


def move(s: Survey, offer: Offer) -> Iterator[Action]:
    fronts, moves = _Fronts(s), []
    units = [s.unit[name] for name in offer.subjects()]
    for unit in units:
        if not s.can(unit, "launch"):
            reach = fronts.prizes if s.can(unit, "sail") else s.atlas.marches[unit.at]
            moves += [(fronts.gain(unit, place) - fronts.gain(unit, unit.at), unit.id, place) for place in reach]
    yield from _best_first("move", moves)
    yield from _launch(s, [unit for unit in units if s.can(unit, "launch")])
    idle = [unit for unit in units if not fronts.gain(unit, unit.at)]
    yield from _advance(s, fronts, [unit for unit in idle if unit.type == ARMY])
    yield from _patrol(s, [unit for unit in idle if s.can(unit, "sail")])


def _advance(s: Survey, fronts: _Fronts, armies: list[Unit]) -> Iterator[Action]:
    """Armies with nothing to shoot at march on the nearest hex that has room for their fire."""
    if armies:
        wanting = (place for place in fronts.prizes if fronts.gain(armies[0], place) > LEAST_GAIN)
        steps = s.atlas.marching_distances(wanting)
        for army in armies:
            nearer = (place for place in s.atlas.marches[army.at] if steps.get(place, 0) < steps.get(army.at, 0))
            yield from (Action("move", army.id, place) for place in nearer)


def _patrol(s: Survey, submarines: list[Unit]) -> Iterator[Action]:
    """Idle submarines leave the coasts, where they can be shot and cannot shoot."""
    ashore = [unit for unit in submarines if unit.at in s.earth.land]
    if ashore and (ocean := [place for place in s.earth.sea_hexes if place not in s.earth.land]):
        yield from (Action("move", unit.id, max(ocean, key=s.atlas.whim.__getitem__)) for unit in ashore)


def _launch(s: Survey, spacecraft: list[Unit]) -> Iterator[Action]:
    """They go up in strength or not at all, and wait where no Crawler is."""
    escorts, fleet = len(s.all(ESCORT)), s.able_to("launch")
    full = not any(s.facts.spare[unit.type] for unit in fleet)
    attack = not escorts or full or len(fleet) >= escorts + SPARE_SPACECRAFT
    for unit in spacecraft:
        if attack and (s.all(MOTHERSHIP) or ORBIT in s.aliens):
            yield Action("move", unit.id, ORBIT)
        elif (unit.at == ORBIT and escorts) or s.count(CRAWLER, unit.at):
            guarded = (army.at for army in s.all(ARMY) if not s.count(CRAWLER, army.at))
            yield from (Action("move", unit.id, place) for place in guarded)
