"""Where the Aliens beam, crawl and fly."""

from collections.abc import Iterator

from game.engine import Action, Offer
from game.rules.air_eaters.bot.survey import Survey
from game.rules.air_eaters.earth import ABOARD, ORBIT, SPACE
from game.rules.air_eaters.schema import ARMY, BASE, CONVERTER, CRAWLER, ESCORT, LANDER, MOTHERSHIP
from game.rules.air_eaters.table import Unit, space_box

SAFE_MARCH = 6
"""Hexes from the nearest Army, beyond which a site is no safer."""
CROWDING = 2.0
"""Against a site beside another: one force could march on both."""
ICE_BONUS = 5.0
INDUSTRY_WORTH, OIL_WORTH = 3.0, 2.0
GUARD_SHARE = 0.3
"""Of the worth of the Bases and Converters that a Crawler stands over."""
RAID_MARGIN = 2.0
"""What a Crawler must gain by a flight."""
DOOMED_ORBIT = 4
"""Terran spacecraft, beyond those that the Escorts can stop, from which the Mothership would rather crash."""


def _needs_a_lift(s: Survey, unit: Unit) -> bool:
    """Whether it is a Base or Converter that could not be deployed where it is."""
    if unit.deployed or not s.can(unit, "deploy"):
        return False
    if unit.at == ABOARD or (unit.type == CONVERTER and unit.at not in s.earth.land):
        return True
    alike = [other for other in s.aliens[unit.at] if other.type == unit.type]
    return any(other.deployed for other in alike) or alike[0] is not unit


def _cargo(s: Survey) -> list[Unit]:
    """Bases go first until two are down, and then Converters."""
    first = BASE if sum(base.at != ABOARD for base in s.all(BASE)) < 2 else CONVERTER
    return sorted((unit for unit in s.facts.units if _needs_a_lift(s, unit)), key=lambda unit: unit.type != first)


def _danger_to_lander(s: Survey, place: str) -> float:
    danger = sum(s.chance(unit.type, LANDER, place) for unit in s.terrans.get(place, ()))
    if s.options["air-forces"] and place in s.earth.land:
        beside = (unit for other in s.board.neighbors[place] for unit in s.terrans.get(other, ()))
        danger += sum(unit.type == ARMY for unit in beside) * s.air_strike_chance
    return danger


def _site(s: Survey, kind: str) -> str | None:
    """An empty land hex, out of the Armies' way. The sea is safe from bombs, but a Base there builds too slowly."""
    earth, whim = s.earth, s.atlas.whim
    free = [place for place in earth.land_hexes if place not in s.terrans and place not in s.aliens]
    march = s.atlas.marching_distances(army.at for army in s.all(ARMY))
    ice = earth.antarctica if s.options["antarctica"] else frozenset()

    def merit(place: str) -> float:
        merit = min(march.get(place, SAFE_MARCH), SAFE_MARCH) + whim[place]
        merit -= CROWDING * sum(other in s.aliens for other in s.atlas.marches[place])
        if place in ice:
            merit += -ICE_BONUS if kind == BASE else ICE_BONUS * (place in earth.all_land)
        return merit

    return max(free, key=merit, default=None)


def _hunting(s: Survey, crawler: Unit, place: str) -> float:
    """What one more Crawler is worth there, after the others have had their pick."""
    others = s.count(CRAWLER, place) - (crawler.at == place)
    terrans = s.terrans.get(place, ())
    prey = [s.chance(CRAWLER, unit.type, place) * s.worth(unit) for unit in terrans if unit.type != ARMY]
    prey += [INDUSTRY_WORTH] * s.facts.industry.get(place, 0) + [OIL_WORTH] * s.facts.oil.get(place, 0)
    wards = sum(s.worth(unit) for unit in s.aliens.get(place, ()) if unit.deployed)
    return sum(sorted(prey, reverse=True)[others : others + 1]) + GUARD_SHARE * wards / (1 + others) ** 2


def _stations(s: Survey) -> list[str]:
    return [base.at for base in s.all(BASE) if base.deployed and base.at != ABOARD]


def beam(s: Survey, offer: Offer) -> Iterator[Action]:
    if stations := _stations(s):
        yield from _disperse(s, stations) if s.facts.landers_have_flown else _gather(s, stations)


def _gather(s: Survey, stations: list[str]) -> Iterator[Action]:
    """Landers meet their passengers in space. The final beaming brings back any that get no flight."""
    for unit in (*_cargo(s), *s.all(LANDER), *s.all(CRAWLER)):
        if unit.at in stations:
            yield Action("beam", unit.id, space_box(unit.type))


def _disperse(s: Survey, stations: list[str]) -> Iterator[Action]:
    calm = sorted(stations, key=lambda place: _danger_to_lander(s, place))
    for unit in _cargo(s):
        if unit.type == CONVERTER:
            vacant = (place for place in calm if place in s.earth.land and not s.count(CONVERTER, place))
            yield from (Action("beam", unit.id, place) for place in vacant)
        if unit.at == ABOARD and ORBIT in s.terrans:
            yield Action("beam", unit.id, calm[0])
    for lander in s.all(LANDER):
        refuge = min((ORBIT, calm[0]), key=lambda place: _danger_to_lander(s, place))
        if _danger_to_lander(s, refuge) < _danger_to_lander(s, lander.at):
            yield Action("beam", lander.id, refuge)
    for crawler in s.all(CRAWLER):
        post = max(stations, key=lambda place: _hunting(s, crawler, place))
        if crawler.at == ABOARD or _hunting(s, crawler, post) > _hunting(s, crawler, crawler.at):
            yield Action("beam", crawler.id, post)


def crawl(s: Survey, offer: Offer) -> Iterator[Action]:
    for crawler in map(s.unit.__getitem__, offer.subjects()):
        steps = s.earth.crawls[crawler.at]
        best = max((crawler.at, *steps), key=lambda place: _hunting(s, crawler, place))
        if not _hunting(s, crawler, best) and (goals := [*s.facts.industry, *s.facts.oil, *_stations(s)]):
            nearest = min(goals, key=s.board.distances(crawler.at).__getitem__)
            best = min(steps, key=s.board.distances(nearest).__getitem__)
        yield Action("crawl", crawler.id, best)


def fly(s: Survey, offer: Offer) -> Iterator[Action]:
    ready, cargo = offer.subjects(), _cargo(s)
    for unit in cargo:
        if unit.id in ready and (site := _site(s, unit.type)):
            yield Action("fly", unit.id, site)
    for crawler in s.all(CRAWLER):
        if crawler.id in ready:
            yield from _raid(s, crawler)
    for lander in s.all(LANDER):
        if lander.id in ready:
            yield from _return(s, lander, cargo)


def _raid(s: Survey, crawler: Unit) -> Iterator[Action]:
    def gain(place: str) -> float:
        risk = min(1.0, _danger_to_lander(s, place)) * s.worth(s.all(LANDER)[0])
        return _hunting(s, crawler, place) - risk + s.atlas.whim[place] / 10

    places = [place for place in (*s.terrans, *s.facts.industry, *s.facts.oil) if place not in SPACE]
    staying = 0.0 if crawler.at == ABOARD else _hunting(s, crawler, crawler.at)
    if places and gain(best := max(places, key=gain)) > staying + RAID_MARGIN:
        yield Action("fly", crawler.id, best)


def _return(s: Survey, lander: Unit, cargo: list[Unit]) -> Iterator[Action]:
    """An empty Lander goes where next turn's passengers are, if it is safe there."""
    stations = _stations(s)
    linked = [ORBIT, *stations] if s.all(MOTHERSHIP) else []
    stranded = [unit.at for unit in cargo if unit.at != ABOARD and unit.at not in linked]
    unserved = [place for place in stranded if s.count(LANDER, place) <= (place == lander.at)]
    havens = (*unserved, *(linked or stations), lander.at)
    haven = next((place for place in havens if not _danger_to_lander(s, place)), None) or _site(s, LANDER)
    if haven:
        yield Action("fly", lander.id, haven)


def land_spaceships(s: Survey, offer: Offer) -> Iterator[Action]:
    """Only as a last resort: to break the Terrans' winning quiet, or to sell a doomed Mothership dearly."""
    oil, industry = s.facts.oil, s.facts.industry
    if not (oil or industry):
        return
    richest = max((*oil, *industry), key=lambda place: oil.get(place, 0) + 2 * industry.get(place, 0))
    losing = s.facts.quiet_turns >= s.ruleset.quiet_turns.to_win
    escorts = s.all(ESCORT)
    if losing:
        yield from (Action("land", escort.id, richest) for escort in escorts)
    doomed = len(s.terrans.get(ORBIT, ())) - len(escorts) >= DOOMED_ORBIT and s.options["advanced-victory"]
    if (losing and not escorts and not s.all(CRAWLER)) or (doomed and _stations(s)):
        yield from (Action("land", ship.id, richest) for ship in s.all(MOTHERSHIP))
