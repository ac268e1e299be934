"""What is marked on the map, and what is said of the zone under the cursor."""

from collections.abc import Iterator

from game.engine import Mark, Overlay, counted
from game.rules.sitrep.placement import output
from game.rules.sitrep.table import SitrepTable

_ATTACK, _OBJECTIVE, _VALUE = "#ff5a4a", "#ffd257", "#20262f"
_TINT = "66"


def overlays(t: SitrepTable) -> Iterator[Overlay]:
    owners = sorted(t.data.owners.items())
    yield Overlay("Owners", tuple(Mark(zone, fill=t.side(seat).color + _TINT) for zone, seat in owners))
    lands = t.territories.items()
    yield Overlay("Values", tuple(Mark(zone, badge=str(each.value), color=_VALUE) for zone, each in lands), "on")
    stars = (Mark(zone, symbol="star", color=_OBJECTIVE) for zone, each in lands if each.objective)
    flags = (Mark(t.capital(seat), symbol="flag", color=t.side(seat).ink) for seat in t.seats)
    yield Overlay("Objectives and capitals", (*stars, *flags))
    yield Overlay("Attacks", tuple(dict.fromkeys(_attack_marks(t))))


def _attack_marks(t: SitrepTable) -> Iterator[Mark]:
    if t.phase.step not in ("combat-move", "combat"):
        return
    for unit in t.units_of(t.phase.seat):
        zone, target = unit.place, t.target_of(unit)
        goal = target.at if target else unit.beach
        if unit.mission and goal and goal != zone:
            yield Mark(zone, line_to=goal, color=_ATTACK)
            yield Mark(goal, outline=_ATTACK)
        elif (unit.route or unit.landed) and t.hostile(zone, unit.seat):
            yield Mark(zone, outline=_ATTACK)


def describe(t: SitrepTable, place: str) -> Iterator[str]:
    zone = t.board.cells[place].region if place in t.board.cells else place
    if t.is_sea(zone):
        yield "sea zone"
    elif not t.is_land(zone):
        yield "out of play"
    else:
        territory, owner = t.territories[zone], t.data.owners.get(zone)
        yield t.side(owner).title if owner else "unowned"
        yield counted(territory.value, "IPC")
        yield from ["capital"] * territory.capital + ["objective"] * territory.objective
        if owner and (units := output(t, zone, owner)):
            yield f"places {counted(units, 'unit')}"
