"""What is drawn on the map. Zones are the enemy's and supply is its own, for the side that is playing."""

from collections.abc import Iterator

from game.engine import Decision, Mark, Overlay
from game.rules.cerberus import fire_support
from game.rules.cerberus.schema import HUMAN
from game.rules.cerberus.secrecy import is_hidden
from game.rules.cerberus.sky import intensities
from game.rules.cerberus.supply_lines import line_cost
from game.rules.cerberus.table import DEPOTS, CerberusTable, enemy_of
from game.rules.cerberus.zones import zones

RESOURCE, STORM, ACTIVE_STORM, AIR = "#f2c14e", "#dfe7f5", "#c9b6ff", "#ffffffc0"
NEAR_SUPPLY, FAR_SUPPLY = "#46d17d78", "#46d17d38"
WEATHER = ("#e8eefc40", "#b9a7f078", "#7a4fd6a0")


def overlays(t: CerberusTable, viewer: str) -> Iterator[Overlay]:
    seat = t.phase.seat or (t.pending.seat if isinstance(t.pending, Decision) else HUMAN)
    enemy = enemy_of(seat)
    resources = t.planet.resources.items()
    yield Overlay("Resources", tuple(Mark(at, symbol="resource", badge=f"#{n}", color=RESOURCE) for at, n in resources))
    controlled = t.planet.grid.hexes(zones(t, enemy).controlled)
    tint, edge = f"{t.side(enemy).color}50", f"{t.side(enemy).color}a0"
    yield Overlay("Enemy zones of control", tuple(Mark(at, tint, edge) for at in controlled), "on")
    wings = [wing for wing in fire_support.wings(t, enemy) if not is_hidden(t, wing, viewer)]
    covered = sorted({at for wing in wings for at in fire_support.air_defense_zone(t, wing)})
    yield Overlay("Enemy air defense", tuple(Mark(at, outline=AIR) for at in covered), "off")
    yield Overlay("Supply reach", tuple(_supply_reach(t, seat, viewer)), "off")
    if t.options["weather"]:
        yield Overlay("Weather", tuple(_weather(t)), "on")


def _supply_reach(t: CerberusTable, seat: str, viewer: str) -> Iterator[Mark]:
    """Strong where infantry can draw supplies, faint where only faster units can."""
    kinds = t.ruleset.units.values()
    slow = min((kind.movement for kind in kinds if kind.side == seat and kind.arm == "infantry"), default=0)
    nearest: dict[str, int] = {}
    for depot in t.units(seat, DEPOTS):
        if not is_hidden(t, depot, viewer):
            for at in t.board.within(depot.place, 1) if depot.disrupted else t.planet.land:
                if (cost := line_cost(t, depot, at)) is not None:
                    nearest[at] = min(cost, nearest.get(at, cost))
    return (Mark(at, NEAR_SUPPLY if nearest[at] <= slow else FAR_SUPPLY) for at in t.planet.land if at in nearest)


def _weather(t: CerberusTable) -> Iterator[Mark]:
    planet = t.planet
    for at, level in intensities(t).items():
        yield Mark(at, WEATHER[min(level, len(WEATHER)) - 1])
    for number, at in planet.storm_hexes.items():
        yield Mark(at, badge=f"#{number}{_arrow(planet.heading(at))}", color=STORM)
    for storm in t.data.storms:
        symbol = "cold-front" if storm.kind == "front" else "storm"
        yield Mark(storm.at, symbol=symbol, badge=f"{storm.intensity}{_arrow(storm.heading)}", color=ACTIVE_STORM)


def _arrow(heading: int) -> str:
    return "↓" if heading > 0 else "↑"
