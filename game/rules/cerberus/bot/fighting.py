"""The Ground Combat Segment, and the Special Forces' missions."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine import Action
from game.rules.cerberus.bot.prospects import Target, support_at
from game.rules.cerberus.engagement import LONG_RANGED, Attack, able_to_attack, open_hexes
from game.rules.cerberus.special_forces import usable
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, TROOPS, CerberusTable, enemy_of

LEAST_GAIN = 0.3
SHARED_UNIT = 0.3
"""The cost of using a unit that could attack another hex."""
LEAST_TEAM_GAIN = 0.5
"""What a column shift must add, to risk Special Forces for it."""
STRIKE_FORCE, LEAST_CUT_OFF = 3, 3
"""Disruption needs so many platoons, and is tried where it would cut so many units off."""
LEAST_STOCK = 3
"""Worth a raid, for each platoon."""


class Assault(NamedTuple):
    gain: float
    target: Target
    force: list[Unit]


def _best_assault(t: CerberusTable, seat: str, at: str) -> Assault:
    elsewhere = {unit.id for other in open_hexes(t, seat) if other != at for unit in able_to_attack(t, seat, other)}
    able = sorted(able_to_attack(t, seat, at), key=lambda unit: (unit.id in elsewhere, -t.kind(unit).attack))
    target, support = Target(t, seat, at), support_at(t, seat, at).points
    tied = sum(unit.id not in elsewhere for unit in able)
    size = max(
        range(max(tied, 1), len(able) + 1),
        key=lambda size: target.gain(able[:size], support) - SHARED_UNIT * (size - tied),
    )
    return Assault(target.gain(able[:size], support), target, able[:size])


def combat_orders(t: CerberusTable, seat: str, attack: Attack | None) -> Iterator[Action]:
    """In order of preference: the first that is legal is the one to take."""
    hexes = [at for at in open_hexes(t, seat) if not attack or at == attack.at]
    best = max((_best_assault(t, seat, at) for at in hexes), key=lambda assault: assault.gain, default=None)
    if best and best.gain >= LEAST_GAIN:
        yield from _build(t, seat, best, attack)
    yield Action("call-off" if attack else "end")


def _build(t: CerberusTable, seat: str, assault: Assault, attack: Attack | None) -> Iterator[Action]:
    gain, target, force = assault
    at = target.at
    if not attack and len(force) == len(able_to_attack(t, seat, at)):
        yield Action("engage", "", at)
    yield from (Action("attack", unit.id, at) for unit in force if not attack or unit.id not in attack.attackers)
    support = support_at(t, seat, at)
    if attack and support.suppress:
        unaided = sum(attack.best_support(t, seat).values())
        if gain > target.gain(force, unaided):
            yield from (Action("suppress", "", wing.id) for wing in support.suppress)
    if target.gain(force, support.points, t.ruleset.special_forces.shift) - gain >= LEAST_TEAM_GAIN:
        yield Action("send-sf", "", at)
    yield Action("best-support")
    yield Action("roll")


def mission_orders(t: CerberusTable, seat: str) -> Iterator[Action]:
    """Disrupt a depot that many depend on; or else raid stockpiles, but keep a team back if a fight is near."""
    foe, platoons = enemy_of(seat), [unit for unit in t.pieces.values() if unit.seat == seat and unit.mission]
    ready = sum(t.arm(unit) == "special-forces" for unit in t.at(t.power(seat).fleet))
    free = min(ready, usable(t, seat) - t.data.raiders)
    depots = t.units(foe, DEPOTS)
    if depots and free + len(platoons) >= STRIKE_FORCE and t.space_state(foe) < t.ruleset.supply.direct_from_state:
        lifeline = max(depots, key=lambda depot: _dependants(t, depot))
        if _dependants(t, lifeline) >= LEAST_CUT_OFF:
            yield Action("disrupt", "", lifeline.id)
    team = t.ruleset.special_forces.team
    if free == team and _fight_is_near(t, seat):
        return
    left = {
        depot.id: depot.stock - LEAST_STOCK * sum(each.objective == depot.id for each in platoons) for depot in depots
    }
    # The smallest stockpile that is worth a raid is the one that will soonest be missed.
    yield from (Action("raid", "", name) for name in sorted(left, key=left.__getitem__) if left[name] >= LEAST_STOCK)


def _dependants(t: CerberusTable, depot: Unit) -> int:
    """The units that only this depot reaches, and that it would not reach if it were disrupted."""
    depots = t.units(depot.seat, DEPOTS)
    count = 0
    for unit in t.units(depot.seat, TROOPS):
        away = t.board.distances(unit.place)
        sources = [each for each in depots if away[each.place] <= t.kind(unit).movement]
        count += sources == [depot] and away[depot.place] > 1
    return count


def _fight_is_near(t: CerberusTable, seat: str) -> bool:
    return any(
        t.board.distance(at, unit.place) <= t.kind(unit).movement
        for unit in t.units(seat, LONG_RANGED)
        for at in t.ground(enemy_of(seat))
    )
