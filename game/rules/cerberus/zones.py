"""5.0 Zones of control."""

from collections.abc import Collection
from typing import NamedTuple

from game.rules.cerberus.areas import Area
from game.rules.cerberus.sky import sky
from game.rules.cerberus.table import CerberusTable, enemy_of


class Zones(NamedTuple):
    controlled: Area
    sources: Area
    """The hexes whose units control those around them."""


def zones(t: CerberusTable, seat: str, leaving: Collection[str] = ()) -> Zones:
    """A side's unsuppressed zones. Enemy units that are `leaving` no longer suppress anything."""
    army, enemy, grid, calm = t.army(seat), t.army(enemy_of(seat)), t.planet.grid, sky(t).calm_area
    suppressed = army.area & enemy.area
    if leaving:
        staying = [at for at in grid.hexes(suppressed) if any(unit.id not in leaving for unit in enemy.stacks[at])]
        suppressed = grid.area(staying)
    if (known := army.memo.get(key := (suppressed, calm))) is None:
        sources = army.area & calm & ~suppressed
        for name in t.roster(seat, ("e-field",)):
            at = t.pieces[name].place
            if all(t.arm(unit) == "e-field" for unit in army.stacks[at]):
                sources &= ~grid.bit[at]
        known = army.memo[key] = Zones(grid.around(sources) & calm, sources)
    return known


def in_zone(t: CerberusTable, at: str, seat: str, leaving: Collection[str] = ()) -> bool:
    return bool(zones(t, seat, leaving).controlled & t.planet.grid.bit.get(at, 0))
