"""Who may attack what (7.2, 7.3), and an attack while it is being put together."""

from msgspec import Struct

from game.engine import Refusal
from game.rules.cerberus import fire_support
from game.rules.cerberus.mobility import bar_idle
from game.rules.cerberus.odds import Odds, column_for, odds_of, strength
from game.rules.cerberus.sky import is_severe
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, enemy_of

LONG_RANGED = ("mobile", "heavy-weapons")


def bar_attacker(t: CerberusTable, unit: Unit) -> Refusal | None:
    if not t.kind(unit).attack:
        return Refusal("It has no attack factor.", "7.2")
    if unit.id in t.data.combat.attackers:
        return Refusal("It has attacked in this segment.", "7.3")
    return bar_idle(t, unit)


def bar_hex(t: CerberusTable, seat: str, at: str) -> Refusal | None:
    if at not in t.ground(enemy_of(seat)):
        return Refusal("There is no enemy unit to attack there.", "7.2")
    if at in t.data.combat.hexes:
        return Refusal("Those units have been attacked in this segment.", "7.3")
    return None


def bar_range(t: CerberusTable, unit: Unit, at: str) -> Refusal | None:
    if at == unit.at:
        return None
    if t.arm(unit) not in LONG_RANGED:
        return Refusal("Infantry attacks only in its own hex.", "7.2")
    if at not in t.board.neighbors[unit.place]:
        return Refusal("It attacks only its own hex or the next.", "7.2")
    if unit.at in t.ground(enemy_of(unit.seat)):
        return Refusal("It must fight the enemy in its own hex.", "7.2")
    if is_severe(t, at) or is_severe(t, unit.at):
        return Refusal("No attack crosses into or out of the worst of a storm.", "15.72")
    return None


def able_to_attack(t: CerberusTable, seat: str, at: str) -> list[Unit]:
    ground = t.ground(seat)
    near = [unit for place in (at, *t.board.neighbors[at]) for unit in ground.get(place, ())]
    return [unit for unit in near if not bar_attacker(t, unit) and not bar_range(t, unit, at)]


def open_hexes(t: CerberusTable, seat: str) -> list[str]:
    """Those that this side could still attack."""
    return t.derived(("open hexes", seat), lambda: _open_hexes(t, seat))


def _open_hexes(t: CerberusTable, seat: str) -> list[str]:
    own, grid = t.army(seat).area, t.planet.grid
    faced = grid.hexes(t.army(enemy_of(seat)).area & (own | grid.around(own)))
    return [at for at in faced if not bar_hex(t, seat, at) and able_to_attack(t, seat, at)]


class Attack(Struct, frozen=True):
    at: str
    attackers: tuple[str, ...]
    support: tuple[tuple[str, int], ...] = ()

    @property
    def fire(self) -> int:
        return sum(points for _, points in self.support)

    def odds(self, t: CerberusTable, seat: str) -> Odds:
        return odds_of(t, seat, self.at, self.attackers, self.fire)

    def supported(self, t: CerberusTable, seat: str, wanted: dict[str, int]) -> "Attack":
        """With as much of the wanted support as its ground strength and the enemy's air defense allow."""
        room, support = strength(t, self.attackers), []
        for source, points in wanted.items():
            if (granted := min(points, room)) and not fire_support.bar_source(t, seat, source, self.at):
                support.append((source, granted))
                room -= granted
        return Attack(self.at, self.attackers, tuple(support))

    def best_support(self, t: CerberusTable, seat: str) -> dict[str, int]:
        """The least support that reaches the best column there is to be had."""
        sources = fire_support.open_sources(t, seat, self.at)
        # Aircraft go first: they are the only support that another attack may be unable to use.
        sources.sort(key=lambda name: name in (fire_support.FLEET, fire_support.MISSILES))
        left = {source: fire_support.points_left(t, seat, source) for source in sources}
        most = min(sum(left.values()), strength(t, self.attackers))
        bare = odds_of(t, seat, self.at, self.attackers, 0)
        columns = [column_for(t, bare.ground + points, bare.defense, bare.shift) for points in range(most + 1)]
        needed, wanted = columns.index(columns[-1]), {}
        for source, points in left.items():
            if taken := min(points, needed):
                wanted[source] = taken
                needed -= taken
        return wanted
