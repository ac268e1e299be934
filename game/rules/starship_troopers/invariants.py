"""What must hold after every action."""

from collections.abc import Iterable, Iterator

from game.rules.starship_troopers.equipment import room_for
from game.rules.starship_troopers.forces import brain_letters
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.tunnels import brain_cells
from game.rules.starship_troopers.words import ARACHNID, BROOD, HUMANOID


def faults(t: Field) -> Iterator[str]:
    data, units = t.data, t.pieces.values()
    attached = [unit for unit in units if unit.carrier or unit.inside or unit.type == "dar"]
    if missing := [name for name in dict.fromkeys(_needed(t, attached)) if name and name not in t.pieces]:
        yield from (f"{name} is gone, but the game still needs it." for name in missing)
        return
    for unit in [unit for unit in units if unit.fate and (unit.at or unit.carrier)]:
        yield f"{unit.id} is out of the game, but on the map or carried."
    for unit in attached:
        if unit.at and not unit.fate:
            yield from _attachment_faults(t, unit)
    yield from _burial_faults(t)
    fair = t.fixed(_fair_loads)
    for unit in [unit for unit in units if unit.gear and (unit.type, unit.gear) not in fair]:
        yield from _load_faults(t, unit)
    for place in data.breaches:
        if not (burrow := t.intact(place)) or burrow.kind not in ("tunnel", "prison"):
            yield f"The breach in {place} leads to no tunnel."
    if t.turn and t.phase.step == "close-combat":
        yield from _settled_faults(t)
    if t.phase.step in ("layout", "special") and t.phase.seat == ARACHNID:
        for place, burrow in data.burrows.items():
            for link in burrow.links:
                if not (other := data.burrows.get(link)) or place not in other.links or other.brain != burrow.brain:
                    yield f"The tunnel from {place} to {link} is one-way, or joins two Brains."


def _needed(t: Field, attached: Iterable[Unit]) -> list[str]:
    """The pieces that the scenario, the records and other pieces name."""
    data = t.data
    names = [*t.terms.boats, *data.posted, *data.paused, *data.routes, *data.fused]
    names += [f"brain-{letter}" for letter in dict.fromkeys([segment.brain for segment in data.segments])]
    for unit in attached:
        names += (unit.carrier, unit.helper) if unit.carrier else [unit.owner] * (unit.type == "dar")
    for number in range(1, t.scenario.complexes + 1) if not t.turn else ():
        names += (f"queen-{number}", f"master-{number}")
        names += [f"{kind}-{letter}" for letter in brain_letters(number) for kind in ("brain", "engineer")]
    return names


def _burial_faults(t: Field) -> Iterator[str]:
    burrows = t.data.burrows
    cells = ((place, burrows.get(place)) for place in brain_cells(t))
    homes = {cell.brain: place for place, cell in cells if cell and not cell.collapsed}
    for unit in [unit for unit in t.pieces.values() if unit.below and unit.at and unit.at != homes.get(unit.group)]:
        if t.roles[unit.type] != "charge" and unit.damage != "KIA":
            burrow = burrows.get(unit.place)
            if not burrow or burrow.collapsed:
                yield f"{unit.id} is underground in {unit.at}, where there is no room."
            elif unit.seat == ARACHNID and burrow.brain != unit.group and not unit.carrier:
                yield f"{unit.id} is in another Brain's tunnels."


def _attachment_faults(t: Field, unit: Unit) -> Iterator[str]:
    for name in filter(None, (unit.carrier, unit.helper)) if unit.carrier else ():
        if (t.pieces[name].at, t.pieces[name].below) != (unit.at, unit.below) or t.pieces[name].damage == "KIA":
            yield f"{unit.id} is not with a living carrier."
    if unit.inside:
        sheltered = sum(other.inside for other in t.at(unit.at))
        if t.race(unit) != HUMANOID or not t.here(unit.at, "strongpoint") or sheltered > t.figures.strongpoint_capacity:
            yield f"{unit.id} is in a strongpoint that cannot hold it."


def _fair_loads(t: Field) -> set[tuple[str, tuple[str, ...]]]:
    """Each kind of unit and load that has been found in order."""
    return set()


def _load_faults(t: Field, unit: Unit) -> list[str]:
    unfit = [
        item
        for item in dict.fromkeys(unit.gear)
        if room_for(t, unit, item) < 0 or t.weapons[item].carrier != t.role(unit)
    ]
    if not unfit:
        t.fixed(_fair_loads).add((unit.type, unit.gear))
    return [f"{unit.id} cannot carry its {item}." for item in unfit]


def _settled_faults(t: Field) -> Iterator[str]:
    """What holds once the phasing side has finished moving."""
    stacks: dict[tuple[str | None, str], int] = {}
    for unit in t.on_map(*BROOD, seat=t.phase.seat):
        if not unit.below:
            stacks[unit.at, t.race(unit)] = stacks.get((unit.at, t.race(unit)), 0) + 1
        if unit.seat == ARACHNID and t.brain_of(unit.group).fate:
            yield f"{unit.id} has outlived its Brain."
    for (place, race), count in stacks.items():
        if count > t.figures.stacking[race]:
            yield f"{place} is overstacked."
