"""Taking territories, and what changes hands with them."""

from game.engine import counted
from game.rules.sitrep.table import SitrepTable


def unoccupied(t: SitrepTable, zone: str, seat: str) -> bool:
    """Any enemy piece but a mine occupies a territory: a lone antiaircraft gun or structure too."""
    return all(t.kind(unit).domain == "mine" for unit in t.enemies(zone, seat))


def can_capture(t: SitrepTable, zone: str, seat: str) -> bool:
    return (
        t.is_land(zone)
        and not t.friends(seat, t.data.owners.get(zone))
        and not t.defenders(zone, seat)
        and any(unit.seat == seat and t.kind(unit).captures and not unit.aboard for unit in t.at(zone))
    )


def capture(t: SitrepTable, zone: str, seat: str, rule: str = "capture") -> None:
    territory, loser = t.territories[zone], t.data.owners.get(zone)
    freed = territory.owner is not None and t.friends(seat, territory.owner)
    owner = territory.owner if territory.owner and freed else seat
    t.data.owners[zone] = owner
    t.data.taken.append(zone)
    if owner == seat:
        detail = f"Worth {counted(territory.value, 'IPC')} a turn."
        t.log(f"{t.name(zone)} captured", rule, seat=seat, at=zone, detail=detail)
    else:
        detail = f"Back to {t.side(owner).in_a_sentence}."
        t.log(f"{t.name(zone)} liberated", "capitals", seat=seat, at=zone, detail=detail)
    for unit in t.enemies(zone, seat):
        kind = t.kind(unit)
        if kind.domain == "structure" or kind.air_defence:
            t.update(unit, seat=owner, done=kind.domain == "land")
            cited = "facilities" if kind.domain == "structure" else "antiaircraft-capture"
            t.log(f"{kind.title} captured", cited, seat=owner, piece=unit.id, at=zone)
        elif kind.domain != "mine":
            t.destroy(unit, kind.rule, "overrun")
    if territory.capital and loser and loser == territory.owner:
        plunder, t.data.cash[loser] = t.data.cash[loser], 0
        t.data.cash[seat] += plunder
        t.log("A capital has fallen", "capitals", seat=seat, at=zone, detail=f"{plunder} IPCs change hands.")
