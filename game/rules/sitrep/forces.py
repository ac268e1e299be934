"""Who takes part in the battle for a zone."""

from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def attackers(t: SitrepTable, zone: str, seat: str) -> list[Unit]:
    """Passengers of land vehicles fight, and so do Paratroopers about to drop; cargo and its transports do not.

    Nor do ships that have retreated into the zone, where a battle with submarines may still be due.
    """
    fighting = t.traits.fighting
    return [
        unit
        for unit in t.at(zone)
        if unit.seat == seat
        and not unit.retreated
        and (unit.mission == "drop" or (unit.type in fighting and unit.mission in ("", "hunt") and not _cargo(t, unit)))
    ]


def _cargo(t: SitrepTable, unit: Unit) -> bool:
    return bool(unit.aboard) and not (t.is_land(unit.at) and t.pieces[unit.aboard].type in t.traits.land)


def bound_for(t: SitrepTable, zone: str, seat: str) -> list[Unit]:
    """Those still at sea that are to assault it."""
    ordered = [unit for sea in t.seas_by(zone) for unit in t.at(sea) if unit.mission == "assault"]
    party = [each for unit in ordered if unit.beach == zone for each in (unit, *t.riders(unit))]
    return [unit for unit in party if unit.seat == seat and t.kind(unit).fights]


def contested(t: SitrepTable, zone: str, seat: str) -> bool:
    """Whether a battle is due. Where one side has only submarines, it takes a ship or aircraft that came to fight."""
    if not (t.defenders(zone, seat) and (force := attackers(t, zone, seat))):
        return False
    if t.is_land(zone) or any(unit.mission == "hunt" or (unit.route and t.kind(unit).attack) for unit in force):
        return True
    return t.hostile(zone, seat) and not all(t.kind(unit).submerges for unit in force)


def commander(t: SitrepTable, defenders: list[Unit]) -> str:
    """The power with the most units there chooses for all."""
    return max(t.seats, key=[unit.seat for unit in defenders].count)


def has_bunker(t: SitrepTable, zone: str, defender: str) -> bool:
    return any(t.kind(structure).absorbs_hit for structure in t.facilities(zone, defender))
