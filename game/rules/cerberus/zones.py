"""5.0 Zones of control."""

from collections.abc import Collection, Mapping, Sequence

from game.rules.cerberus.table import CerberusTable, enemy_of
from game.rules.cerberus.weather import sky


def zones(t: CerberusTable, seat: str, leaving: Collection[str] = ()) -> Mapping[str, Sequence[str]]:
    """Each hex in a side's unsuppressed zones, with the hexes that control it.

    Enemy units that are `leaving` no longer suppress anything.
    """
    return t.derived(("zones", seat, *leaving), lambda: _zones(t, seat, leaving))


def _zones(t: CerberusTable, seat: str, leaving: Collection[str]) -> dict[str, list[str]]:
    enemy = t.ground(enemy_of(seat))
    severe = sky(t).severe
    controlled: dict[str, list[str]] = {}
    for at, stack in t.ground(seat).items():
        suppressed = at in enemy and any(unit.id not in leaving for unit in enemy[at])
        if not suppressed and at not in severe and any(t.arm(unit) != "e-field" for unit in stack):
            for near in t.board.neighbors[at]:
                if near not in severe:
                    controlled.setdefault(near, []).append(at)
    return controlled
