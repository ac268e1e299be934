"""What must hold after every action."""

from collections.abc import Iterator

from game.rules.starship_troopers.forces import brain_letters
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import ARACHNID, BROOD, HUMANOID, Field


def faults(t: Field) -> Iterator[str]:
    data = t.data
    if missing := [name for name in dict.fromkeys(_needed(t)) if name and name not in t.pieces]:
        yield from (f"{name} is gone, but the game still needs it." for name in missing)
        return
    homes = {
        burrow.brain: place for place, burrow in data.burrows.items() if burrow.kind == "brain" and not burrow.collapsed
    }
    for unit in t.pieces.values():
        if unit.fate:
            if unit.at or unit.carrier:
                yield f"{unit.id} is out of the game, but on the map or carried."
        elif unit.at and (
            unit.carrier or unit.inside or unit.gear or (unit.below and unit.at != homes.get(unit.group))
        ):
            yield from _unit_faults(t, unit)
    for place in data.breaches:
        if not (burrow := t.intact(place)) or burrow.kind not in ("tunnel", "prison"):
            yield f"The breach in {place} leads to no tunnel."
    if t.turn and t.phase.step == "close-combat":
        yield from _settled_faults(t)
    if t.phase.step in ("layout", "special") and t.phase.seat == ARACHNID:
        for place, burrow in data.burrows.items():
            for link in burrow.links:
                if place not in data.burrows[link].links or data.burrows[link].brain != burrow.brain:
                    yield f"The tunnel from {place} to {link} is one-way, or joins two Brains."


def _needed(t: Field) -> Iterator[str]:
    """The pieces that the scenario, the records and other pieces name."""
    data = t.data
    yield from (*t.terms.boats, *data.posted, *data.paused, *data.routes, *data.fused)
    yield from (f"brain-{segment.brain}" for segment in data.segments)
    for unit in t.pieces.values():
        if unit.carrier:
            yield from (unit.carrier, unit.helper)
        elif unit.type == "dar":
            yield unit.owner
    for number in range(1, t.scenario.complexes + 1) if not t.turn else ():
        yield from (f"queen-{number}", f"master-{number}")
        yield from (f"{kind}-{letter}" for letter in brain_letters(number) for kind in ("brain", "engineer"))


def _unit_faults(t: Field, unit: Unit) -> Iterator[str]:
    role = t.roles[unit.type]
    if unit.below and role != "charge" and unit.damage != "KIA":
        burrow = t.data.burrows.get(unit.at or "")
        if not burrow or burrow.collapsed:
            yield f"{unit.id} is underground in {unit.at}, where there is no room."
        elif unit.seat == ARACHNID and burrow.brain != unit.group and not unit.carrier:
            yield f"{unit.id} is in another Brain's tunnels."
    if unit.carrier:
        for name in filter(None, (unit.carrier, unit.helper)):
            if (t.pieces[name].at, t.pieces[name].below) != (unit.at, unit.below) or t.pieces[name].damage == "KIA":
                yield f"{unit.id} is not with a living carrier."
    if unit.inside:
        sheltered = sum(other.inside for other in t.at(unit.at))
        if t.race(unit) != HUMANOID or not t.here(unit.at, "strongpoint") or sheltered > t.figures.strongpoint_capacity:
            yield f"{unit.id} is in a strongpoint that cannot hold it."
    for item in unit.gear:
        if t.weapons[item].carrier != role or unit.gear.count(item) > t.weapons[item].load:
            yield f"{unit.id} cannot carry its {item}."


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
