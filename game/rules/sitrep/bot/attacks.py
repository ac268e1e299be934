"""The Combat Move: which zones to attack, and with what."""

from collections.abc import Iterator
from itertools import islice

from game.engine import Action
from game.rules.sitrep.bot import bombardment
from game.rules.sitrep.bot.estimate import Estimate, estimate
from game.rules.sitrep.bot.muster import Muster, Party
from game.rules.sitrep.bot.survey import Survey
from game.rules.sitrep.forces import attackers, bound_for, has_bunker
from game.rules.sitrep.mines import enemy_mine
from game.rules.sitrep.state import Unit

_LEAST_CHANCE = 0.55
_LAST_THROW = 0.05
"""The least chance for an objective in the last round."""
_ENOUGH = (0.7, 0.9, 0.97)
"""The smallest force to reach each of these chances is weighed, and so is the whole."""
_COUNTERATTACK = 0.6
"""How much of the cost of an enemy's best answer is counted."""
_FLEETING = 0.9
"""The same, for the worth of an objective, which scores only if it is kept."""
_STRIPPING = 1.5
"""The same, for the danger to an objective that the attackers leave: two such losses can end the game."""
_DETOUR, _LONGEST_DETOUR = 0.8, 4
"""IPCs for each unit and each zone that it strays; and the most zones counted."""
_SEA_CONTROL = 4
"""In IPCs."""


def plan(survey: Survey) -> list[Action]:
    t, muster = survey.t, Muster(survey, combat=True)
    if not survey.last_round:
        bombardment.strike(muster)
    for sea in t.board.regions:
        if t.is_sea(sea) and survey.enemies(sea) and _attack(muster, sea):
            muster.cleared.append(sea)
    for zone in sorted(filter(survey.hostile, t.territories), key=lambda zone: -survey.worth(zone)):
        _attack(muster, zone)
    bombardment.raid(muster)
    return [*bombardment.launch(survey), *muster.orders]


def _attack(muster: Muster, zone: str) -> bool:
    if not (parties := _available(muster, zone)):
        return False
    t, seat = muster.t, muster.survey.seat
    present = [unit for unit in (*attackers(t, zone, seat), *bound_for(t, zone, seat)) if unit.id not in muster.free]
    best, most = None, -float("inf") if present else 0.0
    for force, outcome in _forces(muster, zone, present, parties):
        if (gain := _gain(muster, zone, force, outcome)) > most:
            best, most = force, gain
    # The cheapest go in first, for a mine to find.
    for party in sorted(best or (), key=lambda party: muster.survey.troop(party.fighters[0])):
        muster.send(party, zone)
    return best is not None


def _available(muster: Muster, zone: str) -> list[Party]:
    """In the order of calling on them: one that can capture, the aircraft, the rest, and garrisons last."""
    t, survey = muster.t, muster.survey
    parties = sorted(muster.on_the_surface(zone), key=lambda party: survey.is_key(party.fighters[0].place))
    if t.is_sea(zone):
        return [*parties, *muster.by_air(zone)]
    captors = [party for party in parties if any(t.kind(unit).captures for unit in party.fighters)]
    first = captors[:1] or list(islice(muster.drops(zone), 1))
    if not (first or any(unit.seat == survey.seat for unit in t.at(zone))):
        return []
    planes = muster.by_air(zone) if survey.enemies(zone) else []
    lifts = [party.transport for party in first]
    return [*first, *(party for party in (*planes, *parties) if party not in first and party.fighters[0] not in lifts)]


def _forces(
    muster: Muster, zone: str, present: list[Unit], parties: list[Party]
) -> Iterator[tuple[list[Party], Estimate]]:
    t, survey = muster.t, muster.survey
    enemies = survey.enemies(zone)
    defenders, shielded = list(map(survey.troop, enemies)), bool(enemies) and has_bunker(t, zone, enemies[0].seat)
    mined = bool(enemies and enemy_mine(t, zone, survey.seat))

    def outcome(count: int) -> Estimate:
        troops = sorted(map(survey.troop, [*present, *(unit for party in parties[:count] for unit in party.fighters)]))
        return estimate(t, troops[mined and len(troops) > 2 :], defenders, shielded=shielded)

    whole = outcome(len(parties))
    if whole.wins < (_LAST_THROW if survey.last_round and survey.is_key(zone) else _LEAST_CHANCE):
        return
    wanted = list(_ENOUGH)
    for count in range(not present, len(parties)):
        if not wanted or whole.wins < wanted[0]:
            break
        if (part := outcome(count)).wins >= wanted[0]:
            wanted = [chance for chance in wanted if chance > part.wins]
            yield parties[:count], part
    spare = sum(not survey.is_key(party.fighters[0].place) for party in parties)
    if 0 < spare < len(parties) and (part := outcome(spare)).wins >= _LEAST_CHANCE:
        yield parties[:spare], part
    yield parties, whole


def _diversion(survey: Survey, party: Party, zone: str) -> float:
    """What it costs to send troops, and their ship, away from the objectives."""
    t, away = survey.t, survey.from_prize(zone)
    if party.anchorage:
        return _DETOUR * len(party.fighters) * min(away, _LONGEST_DETOUR)
    marchers = (unit.place for unit in party.fighters if t.kind(unit).domain == "land" and t.is_land(unit.at))
    return _DETOUR * sum(min(max(0, away - survey.from_prize(origin)), _LONGEST_DETOUR) for origin in marchers)


def _gain(muster: Muster, zone: str, force: list[Party], outcome: Estimate) -> float:
    """In IPCs."""
    t, survey = muster.t, muster.survey
    prize = survey.worth(zone) if t.is_land(zone) else _SEA_CONTROL * survey.hostile(zone)
    gain = outcome.wins * prize + outcome.profit * (not (survey.last_round and survey.is_key(zone)))
    if survey.last_round and survey.seat == t.seats[-1]:
        return gain
    if t.is_land(zone) and not survey.is_key(zone):
        gain -= sum(_diversion(survey, party, zone) for party in force)
    holders = [troop for troop in outcome.survivors if t.types[troop.type].domain != "air"]
    answer = survey.risk(zone, holders)
    if not (survey.last_round and survey.is_key(zone)):
        gain -= _COUNTERATTACK * outcome.wins * max(0, answer.profit)
    gain -= (_FLEETING if survey.is_key(zone) else _COUNTERATTACK) * outcome.wins * answer.wins * prize
    leaving = {unit.id: unit.place for party in force for unit in party.fighters if t.kind(unit).domain == "land"}
    for origin in filter(survey.is_key, dict.fromkeys(leaving.values())):
        before = survey.risk(origin, muster.garrison(origin)).wins
        after = survey.risk(origin, muster.garrison(origin, leaving), ignoring=zone).wins
        gain -= _STRIPPING * survey.worth(origin) * max(0, after - before)
    return gain
