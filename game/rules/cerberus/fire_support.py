"""8.0 Fire support. A source is the Fleet, the missiles, or the id of a Base or Spaceport for its air wing."""

from collections.abc import Sequence

from game.engine import Refusal
from game.rules.cerberus.routes import Routes
from game.rules.cerberus.secrecy import face_down_near, reveal
from game.rules.cerberus.sky import is_severe, sky
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, enemy_of, unspent

FLEET, MISSILES = "fleet", "missiles"


def _types_with_wings(t: CerberusTable) -> frozenset[str]:
    return frozenset(name for name, kind in t.kinds.items() if kind.air)


def wings(t: CerberusTable, seat: str) -> Sequence[Unit]:
    memo = t.army(seat).memo
    if (known := memo.get("wings")) is None:
        flying = t.fixed(_types_with_wings)
        known = memo["wings"] = tuple(unit for unit in t.units(seat) if unit.type in flying)
    return known


def _launchers(t: CerberusTable, seat: str) -> list[Unit]:
    """Those already face up fire first."""
    ready = [unit for unit in t.units(seat) if t.kinds[unit.type].missiles and not unit.disrupted]
    return sorted(ready, key=lambda unit: unit.face_down)


def _missiles_left(t: CerberusTable, unit: Unit) -> int:
    return unspent(t.kind(unit).missiles, t.data.combat.missiles.get(unit.id, 0))


def points_left(t: CerberusTable, seat: str, source: str) -> int:
    if source == FLEET:
        return unspent(t.effects(seat).fire, t.data.combat.fleet_fire)
    if source == MISSILES:
        return sum(_missiles_left(t, unit) for unit in _launchers(t, seat))
    return unspent(t.kind(t.pieces[source]).air, t.data.combat.sorties.get(source, 0))


def title(t: CerberusTable, source: str) -> str:
    if source in (FLEET, MISSILES):
        return "Fleet fire" if source == FLEET else "Missiles"
    return f"Air from {t.name_and_hex(t.pieces[source])}"


def bar_flying(t: CerberusTable, wing: Unit, at: str) -> Refusal | None:
    start, most = wing.place, t.ruleset.combat.air_range
    if wing.disrupted:
        return Refusal("The air wing of a disrupted installation cannot attack.", "10.412")
    if t.board.distance(start, at) > most:
        return Refusal(f"Air wings reach {most} hexes.", "8.3")
    if t.data.storms and sky(t).severe and (is_severe(t, at) or at not in _airspace(t, start)):
        return Refusal("No aircraft fly into, out of or through the worst of a storm.", "15.72")
    return None


def _airspace(t: CerberusTable, start: str) -> Routes:
    most = t.ruleset.combat.air_range
    return t.derived(("airspace", start), lambda: Routes(t.planet.by_air, start, most, sky(t).severe_area))


def blocks_against(t: CerberusTable, wing: Unit) -> int:
    return t.data.combat.suppression.get(wing.id, 0) // t.ruleset.combat.suppression_block


def air_defense_zone(t: CerberusTable, wing: Unit) -> tuple[str, ...]:
    at, blocks = wing.place, blocks_against(t, wing)
    if blocks > 1 or is_severe(t, at):
        return ()
    return (at,) if blocks else (at, *(near for near in t.board.neighbors[at] if not is_severe(t, near)))


def air_defenders(t: CerberusTable, seat: str, at: str) -> list[Unit]:
    """The enemy wings that this side knows to cover a hex."""
    near = [wing for wing in wings(t, enemy_of(seat)) if wing.at == at or wing.at in t.board.neighbors[at]]
    return [wing for wing in near if not wing.face_down and at in air_defense_zone(t, wing)]


def air_in_range(t: CerberusTable, seat: str, at: str) -> int:
    return sum(points_left(t, seat, wing.id) for wing in wings(t, seat) if not bar_flying(t, wing, at))


def price_of_opening(t: CerberusTable, seat: str, at: str) -> int:
    """The air points that it takes to suppress every zone over a hex. A wing's own hex takes a second block."""
    blocks = sum(1 + (wing.at == at) - blocks_against(t, wing) for wing in air_defenders(t, seat, at))
    return blocks * t.ruleset.combat.suppression_block


def bar_source(t: CerberusTable, seat: str, source: str, at: str) -> Refusal | None:
    if source not in (FLEET, MISSILES):
        if refusal := bar_flying(t, t.pieces[source], at):
            return refusal
        if covering := air_defenders(t, seat, at):
            return Refusal(f"{at} lies in the air defense zone of {t.names(covering)}.", "8.4")
    if points_left(t, seat, source) <= 0:
        return Refusal(f"{title(t, source)}: none is left.", {FLEET: "8.6", MISSILES: "8.5"}.get(source, "8.3"))
    return None


def sources(t: CerberusTable, seat: str) -> list[str]:
    return [FLEET, *([MISSILES] if _launchers(t, seat) else []), *(wing.id for wing in wings(t, seat))]


def open_sources(t: CerberusTable, seat: str, at: str) -> list[str]:
    return [source for source in sources(t, seat) if not bar_source(t, seat, source, at)]


def scramble(t: CerberusTable, seat: str, at: str) -> None:
    """Aircraft head for a hex: face-down enemy wings that cover it show themselves."""
    if hidden := face_down_near(t, at, enemy_of(seat)):
        t.commit()  # That none rose is news too.
        reveal(t, [unit for unit in hidden if t.kind(unit).air and at in air_defense_zone(t, unit)])


def spend(t: CerberusTable, seat: str, source: str, points: int) -> None:
    record = t.data.combat
    if source == FLEET:
        record.fleet_fire += points
    elif source == MISSILES:
        for unit in _launchers(t, seat):
            if fired := min(points, _missiles_left(t, unit)):
                record.missiles[unit.id] = record.missiles.get(unit.id, 0) + fired
                points -= fired
                reveal(t, [unit])
    else:
        record.sorties[source] = record.sorties.get(source, 0) + points
        reveal(t, [t.pieces[source]])
