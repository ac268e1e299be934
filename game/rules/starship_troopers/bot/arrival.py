"""How the Terrans come: the perimeter, the flight plan, the drop and the march from the map's edge."""

from game.engine import Action
from game.rules.starship_troopers.bot.intelligence import raid_sites
from game.rules.starship_troopers.bot.survey import Plan, Survey, holds_cities, middle, scores_perimeter, turns_left
from game.rules.starship_troopers.compass import BEARINGS
from game.rules.starship_troopers.drop import FARTHEST_DRIFT, Drop
from game.rules.starship_troopers.edge_entry import SOUTH, south_edge
from game.rules.starship_troopers.forces import due
from game.rules.starship_troopers.table import Field

OUTSKIRTS = 15
TALENT_TURNS = 17
SPREAD = 5
"""How far from the objective squads come down when nothing is known of the enemy."""


def objective(t: Field) -> str:
    if t.scenario.victory.points_limit and t.data.flights:
        # Where only losses score, the troopers keep to their boats and let the hive come to them.
        return next(iter(t.data.flights.values())).at
    return middle(t, list(t.cities)) if holds_cities(t) else t.data.perimeter or t.scenario.centre


def choose_perimeter(s: Survey) -> Plan:
    """As far out as may be, since the hive will lie round the middle; toward the edge by which we enter."""
    t, edge = s.t, s.t.fixed(south_edge)
    places = s.shuffled(
        t.compass.within(t.scenario.centre, t.scenario.perimeter.off_centre if t.scenario.perimeter else 0)
    )
    yield Action("perimeter", "", min(places, key=lambda place: t.compass.distance(place, edge[len(edge) // 2])))


def plan_flights(s: Survey) -> Plan:
    t, sites = s.t, raid_sites(s)
    fleeing = any(each.retrieved for each in t.terms.worth.values())
    aim = middle(t, [place for place, count in sites.items() for _ in range(count + 1)]) if sites else objective(t)
    for name, flight in t.data.flights.items():
        boat = t.terms.boats[name]
        frail = boat.lands and "talent" in t.terms.forces[boat.lands].units
        # Guns that come up from the hive would make short work of a Talent, or of a crowd waiting to board.
        wary = t.scenario.complexes and (frail or not boat.lands) and not (holds_cities(t) or scores_perimeter(t))
        place = t.compass.row(t.scenario.centre, SOUTH, OUTSKIRTS)[-1] if wary else aim
        if flight.at != place:
            yield Action("beacon", name, place)
        # The Talent waits as long as he can for the troopers to draw the guns out.
        turn = boat.first if fleeing else max(boat.first, turns_left(t) - TALENT_TURNS) if frail else flight.turn
        if flight.turn != turn:
            yield Action("arrive", name, str(turn))


def _aims(s: Survey, squads: list[str]) -> dict[str, str]:
    """The squads share out the enemy's counters from west to east."""
    t, sites = s.t, raid_sites(s)
    places = [place for place, count in sites.items() for _ in range(count + 1)]
    places = places or list(t.compass.within(objective(t), 0 if holds_cities(t) else SPREAD))
    places.sort(key=lambda place: t.board.cells[place].centre)
    return {squad: places[(2 * number + 1) * len(places) // (2 * len(squads))] for number, squad in enumerate(squads)}


def _safe_middles(t: Field) -> list[str]:
    """Of sticks from which nobody can drift off the map."""
    safe = {place for place in t.board.cells if all(t.compass.step(place, way, FARTHEST_DRIFT) for way in BEARINGS)}
    half = (sum(t.ruleset.platoon.squad.values()) + 1) // 2
    return [place for place in t.board.cells if all(t.compass.step(place, way, half) in safe for way in (0, SOUTH))]


def drop(s: Survey) -> Plan:
    t, decision = s.t, s.facts.decision
    if isinstance(decision, Drop):
        aims = _aims(s, list(decision.squads))
        for squad, stick in decision.sticks(t).items():
            if not stick[0].at:
                ranked = sorted((t.compass.distance(place, aims[squad]), place) for place in t.fixed(_safe_middles))
                yield from s.first(Action("stick", "", place) for _, place in ranked)


def enter(s: Survey) -> Plan:
    t = s.t
    waiting = due(t, "edge")
    squads = sorted({unit.group for unit in t.pieces.values() if unit.force in {each.force for each in waiting}})
    aims = _aims(s, squads)
    for unit in waiting:
        ranked = sorted((t.compass.distance(place, aims[unit.group]), place) for place in t.fixed(south_edge))
        yield from s.first(Action("enter", unit.id, place) for _, place in ranked)
