"""Where a unit can draw supplies from (12.4, 12.5, 12.71, 12.8)."""

from collections.abc import Collection, Iterable

from game.engine import Refusal
from game.rules.cerberus.routes import Routes
from game.rules.cerberus.sky import intensities, sky
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, CerberusTable, enemy_of
from game.rules.cerberus.zones import zones

FLEET, FORAGE, NOTHING = "fleet", "forage", "nothing"
"""Sources of supply, besides the id of a Base, Spaceport or Transport."""

_NO_DIRECT_SUPPLY = Refusal("The Fleet supplies units directly only at parity or better.", "12.8")
_NO_FORAGE = Refusal("A unit forages only in a Resource hex that has no Base or Spaceport of yours.", "12.71")
_TOO_FAR = Refusal("No open path from there is within the unit's Movement Allowance.", "12.4")


def _longest_lines(t: CerberusTable) -> dict[str, int]:
    kinds = t.ruleset.units.values()
    return {seat: max((kind.movement for kind in kinds if kind.side == seat), default=0) for seat in t.ruleset.sides}


def _lines(t: CerberusTable, seat: str, start: str) -> Routes:
    foe = enemy_of(seat)
    cut = t.army(foe).area | (zones(t, foe).controlled & ~t.army(seat).area)
    return Routes(sky(t).going, start, t.fixed(_longest_lines)[seat], cut & ~t.planet.grid.bit[start])


def line_cost(t: CerberusTable, depot: Unit, at: str) -> int | None:
    """The Movement Points from a depot to a hex, where the next hex costs 1 unless a storm is in it (4.7)."""
    start = depot.place
    if at in t.board.neighbors[start] and at not in intensities(t):
        return 1
    lines = t.derived(("supply lines", depot.seat, start), lambda: _lines(t, depot.seat, start))
    return lines.cost(at) if at in lines else None


def bar_source(t: CerberusTable, unit: Unit, source: str, ferries: Collection[str]) -> Refusal | None:
    """Whether the source can reach the unit, whatever it has left."""
    if source == FLEET:
        if t.space_state(unit.seat) < t.ruleset.supply.direct_from_state:
            return _NO_DIRECT_SUPPLY
    elif source == FORAGE:
        if unit.at not in t.planet.resources or t.stack(unit.at, unit.seat, DEPOTS):
            return _NO_FORAGE
    elif t.arms[t.pieces[source].type] not in DEPOTS:
        if t.pieces[source].at != unit.at:
            return Refusal("A Transport issues supplies only in its own hex.", "12.5")
    else:
        return _bar_line(t, unit, t.pieces[source], ferries)
    return None


def open_sources(t: CerberusTable, unit: Unit, sources: Iterable[str], ferries: Collection[str]) -> list[str]:
    """Those that `bar_source` allows. Most are too far off to be worth asking about."""
    away, pieces = t.board.distances(unit.place), t.pieces
    most = t.fixed(_longest_lines)[unit.seat] if ferries else t.kinds[unit.type].movement
    near = [source for source in sources if source not in pieces or away[pieces[source].at or ""] <= most]
    return [source for source in near if not bar_source(t, unit, source, ferries)]


def _bar_line(t: CerberusTable, unit: Unit, depot: Unit, ferries: Collection[str]) -> Refusal | None:
    if unit.at == depot.at:
        return None
    ferried = 0
    for name in ferries:
        if t.pieces[name].at == depot.at:
            ferried = max(ferried, t.kind(t.pieces[name]).movement)
    at, own = unit.place, t.kinds[unit.type].movement
    away = t.board.distances(at)[depot.place]
    if away > max(own, ferried) or (cost := line_cost(t, depot, at)) is None:
        return _TOO_FAR
    if cost <= ferried:
        return None
    if depot.disrupted and away > 1:
        return Refusal("A disrupted installation supplies only its own hex and the next.", "10.412")
    return None if cost <= own else _TOO_FAR
