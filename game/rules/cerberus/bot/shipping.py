"""Which units come forward through the boxes, where they land, and who is flown across the planet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game.engine import Action
from game.rules.cerberus import landing
from game.rules.cerberus.bot.prospects import turns_left
from game.rules.cerberus.bot.sites import Sites
from game.rules.cerberus.reinforcements import destroyed
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import INSTALLATIONS, TROOPS, CerberusTable, enemy_of

MIX = {"mobile": 8, "heavy-weapons": 3.5, "infantry": 4, "base": 4, "transport": 1.2, "e-field": 1.2}
"""The army that the bot aims at, in shares."""
POINT_PRICE = 1.5
"""What a transport point is worth, against the worth of a site."""
LEAST_SHUTTLE, LEAST_FLIGHT = 3.0, 0.8
"""The improvement that is worth a shuttle, and a sub-orbital flight."""
SHUTTLE_CANDIDATES = 2


def most_wanted(t: CerberusTable, units: Iterable[Unit], army: Iterable[Unit]) -> list[Unit]:
    """Those of which the army has least come first, and of them the best. One Spaceport is enough."""
    have = Counter(t.arm(unit) for unit in army)

    def surfeit(unit: Unit) -> tuple[float, int]:
        kind = t.kind(unit)
        share = (have[kind.arm] + 1) / MIX[kind.arm] if kind.arm in MIX else have[kind.arm] * sum(MIX.values())
        return share, -(kind.attack + kind.defense + kind.landing_discount)

    return sorted(units, key=surfeit)


def _one_of_each(units: Iterable[Unit]) -> Iterator[Unit]:
    seen = set()
    for unit in units:
        if (unit.type, unit.at) not in seen:
            seen.add((unit.type, unit.at))
            yield unit


def transfer_orders(t: CerberusTable, seat: str) -> Iterator[Action]:
    route, army = t.power(seat).route, t.units(seat)
    if t.fleet_room(seat) < 0:
        aboard = t.boxed(route[-1])
        yield Action("back", most_wanted(t, aboard, army + aboard)[-1].id)
    for box, onward in reversed(list(pairwise(route))):
        army += t.boxed(onward)
        if onward != route[-1] or t.fleet_room(seat) > 0:
            yield from (Action("forward", unit.id) for unit in most_wanted(t, t.boxed(box), army))


def rebuilding_orders(t: CerberusTable, seat: str) -> Iterator[Action]:
    army = [unit for unit in t.pieces.values() if unit.seat == seat and unit.at]
    for unit in _one_of_each(most_wanted(t, destroyed(t, seat), army)):
        yield from (Action("rebuild", unit.id, box) for box in reversed(t.power(seat).route[:-1]))


def insertion_orders(t: CerberusTable, seat: str) -> Iterator[Action]:
    sites = Sites(t, seat)
    for unit in most_wanted(t, t.boxed(t.power(seat).fleet), t.units(seat)):
        ranked = sorted(t.planet.land, key=lambda at: -sites.worth(unit, at))
        yield from (Action("insert", unit.id, at) for at in ranked)


def transport_orders(t: CerberusTable, seat: str) -> Iterator[Action]:
    """In order of preference: the first that is legal is the one to take."""
    sites = Sites(t, seat)
    ports = list(dict.fromkeys(unit.place for unit in t.units(seat, INSTALLATIONS)))
    if t.data.lift.flights < t.power(seat).suborbital_flights:
        yield from _flights(t, seat, sites, ports)
    if not landing.is_blockaded(t, seat):
        yield from _landings(t, seat, sites, ports)
        if landing.points_left(t, seat) >= t.ruleset.transportation.shuttle:
            yield from _shuttles(t, seat, sites)


def _flights(t: CerberusTable, seat: str, sites: Sites, ports: Sequence[str]) -> Iterator[Action]:
    gains = {
        Action("suborbital", unit.id, to): sites.worth(unit, to) - sites.worth(unit, at)
        for at in ports
        for unit in t.stack(at, seat, TROOPS)
        for to in ports
        if to != at and not t.just_landed(unit)
    }
    yield from sorted((action for action in gains if gains[action] >= LEAST_FLIGHT), key=lambda action: -gains[action])


def _open_country(t: CerberusTable, seat: str) -> list[str]:
    return [at for at in t.planet.land if at not in t.ground(enemy_of(seat))]


def _landings(t: CerberusTable, seat: str, sites: Sites, ports: Sequence[str]) -> Iterator[Action]:
    left, army = landing.points_left(t, seat), t.units(seat)
    for box in reversed(t.power(seat).route):
        waiting = most_wanted(t, t.boxed(box), army)
        if not turns_left(t):
            waiting.sort(key=lambda unit: landing.fare(t, unit))
        for unit in _one_of_each(waiting):
            fare = landing.fare(t, unit)
            costs = dict.fromkeys(_open_country(t, seat), fare) if fare <= left else {}
            costs |= {at: cost for at in ports if (cost := landing.landing_cost(t, unit, at)) <= left}
            ranked = sorted(costs, key=lambda at: POINT_PRICE * costs[at] - sites.worth(unit, at))
            yield from (Action("land", unit.id, at) for at in ranked)


def _shuttles(t: CerberusTable, seat: str, sites: Sites) -> Iterator[Action]:
    rested = [unit for unit in t.units(seat, TROOPS) if unit.id not in t.data.moved and not t.just_landed(unit)]
    for unit in sorted(rested, key=lambda unit: sites.worth(unit, unit.place))[:SHUTTLE_CANDIDATES]:
        least = sites.worth(unit, unit.place) + LEAST_SHUTTLE
        worths = {at: worth for at in _open_country(t, seat) if (worth := sites.worth(unit, at)) >= least}
        yield from (Action("shuttle", unit.id, at) for at in sorted(worths, key=worths.__getitem__, reverse=True))
