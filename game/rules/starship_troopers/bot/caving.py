"""Troopers underground: in to a prisoner cell or a Brain, or in search of one, and out again."""

from collections.abc import Sequence

from game.board import reach
from game.engine import Action
from game.rules.starship_troopers.bot.evacuation import must_leave, next_pickup
from game.rules.starship_troopers.bot.intelligence import charted
from game.rules.starship_troopers.bot.survey import Plan, Survey, cells_wanted, goals, turns_left
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field

DEEPEST = 6
"""Hexes of tunnel that a party will go."""
BRAIN_PARTY = 3
SEARCH_PARTY = 2
MOST_SEARCHERS = 6
"""Where all must be lifted off, no more than these are risked underground."""
BRAIN_TURNS = 6
"""To fetch a Brain and bring it to the boat."""
SEARCH_TURNS = 6
"""To come out again and reach the boat."""
MOST_LEGS = 5


def _way(t: Field, origin: str, ends: Sequence[str], limit: int) -> tuple[str, ...]:
    """The shortest charted way to one of them; empty if there is none."""
    chart = t.data.chart

    def steps(place: str) -> list[tuple[str, int]]:
        links = chart[place].links if place in chart else ()
        return [(link, 1) for link in links if link not in chart or not chart[link].collapsed]

    ways = reach(origin, limit, steps)
    end = min((place for place in ends if place in ways), key=ways.cost.__getitem__, default=None)
    return ways.path(end) if end else ()


def _must_search(t: Field) -> bool:
    """With no Talent left, prisoners and Brains can be found only by walking the tunnels."""
    wanted = goals(t).prisoners_lifted or (cells_wanted(t) and turns_left(t) >= SEARCH_TURNS)
    return bool(wanted) and all(unit.fate for unit in t.pieces.values() if t.role(unit) == "talent")


def _quarry(s: Survey) -> list[str]:
    t = s.t
    if _must_search(t):
        unseen = [link for seen in t.data.chart.values() for link in seen.links if link not in t.data.chart]
        return charted(s, "prison", "brain") + unseen
    wanted = (
        goals(t).brains_lifted
        and (cells_wanted(t) or not goals(t).cells_destroyed)
        and not any(brain.carrier for brain in t.on_map("brain"))
    )
    return charted(s, "prison") + (charted(s, "brain") if wanted else [])


def entrances(s: Survey) -> dict[str, int]:
    """The breaches to go down, each with the number of troopers that it needs."""
    t, quarry = s.t, _quarry(s)
    best: dict[str, tuple[str, ...]] = {}
    for breach in t.data.breaches if quarry else ():
        way = _way(t, breach, quarry, DEEPEST)
        if way and (way[-1] not in best or len(way) < len(best[way[-1]])):
            best[way[-1]] = way
    parties = {way[0]: 1 for end, way in best.items() if end in charted(s, "prison")}
    if _must_search(t):
        fresh = [breach for breach in t.data.breaches if breach not in t.data.chart]
        if t.terms.must_retrieve:
            fresh = fresh[: max(MOST_SEARCHERS - len(t.on_map("trooper", below=True)), 0) // SEARCH_PARTY]
        if fresh or goals(t).prisoners_lifted:
            return dict.fromkeys(fresh, SEARCH_PARTY) | parties
    below = any(unit.below and unit.damage != "KIA" for unit in t.on_map("trooper"))
    if best and not parties and not below and turns_left(t) >= BRAIN_TURNS:
        return {min(best.values(), key=len)[0]: BRAIN_PARTY}
    return parties


def explore(s: Survey) -> Plan:
    t = s.t
    for breach, needed in entrances(s).items():
        party = [unit for unit in t.here(breach, "trooper") if not t.cargo(unit) and s.may(Action("descend", unit.id))]
        for unit in party[:needed]:
            yield Action("descend", unit.id)
    for role in ("trooper", "prisoner"):
        for unit in [unit for unit in s.t.on_map(role) if unit.below]:
            for _ in range(MOST_LEGS):
                if not (yield from s.first(_next_leg(s, s.t.now(unit)))):
                    break


def _next_leg(s: Survey, unit: Unit) -> Plan:
    t = s.t
    if not unit.at or not unit.below:
        return
    leaving = t.role(unit) == "prisoner" or t.cargo(unit) or must_leave(t, unit, next_pickup(t))
    way = () if leaving else _way(t, unit.place, _quarry(s), 2 * DEEPEST)
    if not way:
        yield Action("climb", unit.id)
        way = _way(t, unit.place, list(t.data.breaches), len(t.data.chart))
    yield from (Action("advance", unit.id, place) for place in way[1:2])
    if (unit.id in t.data.paused or not way) and unit.at in t.data.chart:
        yield from (Action("advance", unit.id, place) for place in t.data.chart[unit.place].links)
