"""Where a unit can draw supplies from (12.4, 12.5, 12.71, 12.8)."""

from collections.abc import Collection, Iterable, Mapping

from game.board import reach
from game.engine import Refusal
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, CerberusTable, enemy_of, hex_of
from game.rules.cerberus.weather import intensities, sky
from game.rules.cerberus.zones import zones

FLEET, FORAGE, NOTHING = "fleet", "forage", "nothing"
"""Sources of supply, besides the id of a Base, Spaceport or Transport."""


def longest_line(t: CerberusTable, seat: str) -> int:
    return max(kind.movement for kind in t.ruleset.units.values() if kind.side == seat)


def line_costs(t: CerberusTable, depot: Unit) -> Mapping[str, int]:
    """The Movement Points from a depot to each hex, where the next hex costs 1 unless a storm is in it (4.7)."""
    return t.derived(("supply line", depot.seat, depot.at), lambda: _line_costs(t, depot.seat, hex_of(depot)))


def _line_costs(t: CerberusTable, seat: str, start: str) -> dict[str, int]:
    cut = {*t.ground(enemy_of(seat)), *(zones(t, enemy_of(seat)).keys() - t.ground(seat).keys())} - {start}
    exits = sky(t).exits

    def steps(at: str) -> Iterable[tuple[str, int]]:
        return () if at in cut else exits[at]

    costs = reach(start, longest_line(t, seat), steps).cost
    return costs | {at: 1 for at in t.board.neighbors[start] if at not in intensities(t)}


def bar_source(t: CerberusTable, unit: Unit, source: str, ferries: Collection[str]) -> Refusal | None:
    """Whether the source can reach the unit, whatever it has left."""
    if source == FLEET:
        if t.space_state(unit.seat) < t.ruleset.supply.direct_from_state:
            return Refusal("The Fleet supplies units directly only at parity or better.", "12.8")
    elif source == FORAGE:
        if unit.at not in t.planet.resources or t.stack(unit.at, unit.seat, DEPOTS):
            return Refusal("A unit forages only in a Resource hex that has no Base or Spaceport of yours.", "12.71")
    elif t.arm(t.pieces[source]) not in DEPOTS:
        if t.pieces[source].at != unit.at:
            return Refusal("A Transport issues supplies only in its own hex.", "12.5")
    else:
        return _bar_line(t, unit, t.pieces[source], ferries)
    return None


_TOO_FAR = Refusal("No open path from there is within the unit's Movement Allowance.", "12.4")


def _bar_line(t: CerberusTable, unit: Unit, depot: Unit, ferries: Collection[str]) -> Refusal | None:
    if unit.at == depot.at:
        return None
    ferried = max((t.kind(t.pieces[name]).movement for name in ferries if t.pieces[name].at == depot.at), default=0)
    away, own = t.board.distance(hex_of(depot), hex_of(unit)), t.kind(unit).movement
    if away > max(own, ferried) or (cost := line_costs(t, depot).get(hex_of(unit))) is None:
        return _TOO_FAR
    if cost <= ferried:
        return None
    if depot.disrupted and away > 1:
        return Refusal("A disrupted installation supplies only its own hex and the next.", "10.412")
    return None if cost <= own else _TOO_FAR
