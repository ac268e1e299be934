"""What makes a legal Arachnid plan: complexes, tunnels, prisons and charges (2.B, 4.D.1 to 4.D.3, 7.B, 7.C, 7.E.1)."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import structs

from game.engine import Refusal, counted
from game.rules.starship_troopers.demolitions import first_orders
from game.rules.starship_troopers.forces import BRAINS_IN_COMPLEX, brain_letters
from game.rules.starship_troopers.state import Burrow, BurrowKind, Segment, Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, BROOD

_BRAIN: BurrowKind = "brain"
CELLS: tuple[BurrowKind, ...] = ("queen", "master", *[_BRAIN] * BRAINS_IN_COMPLEX)


def next_complex(t: Field) -> int | None:
    return next((number for number in range(1, t.scenario.complexes + 1) if number not in t.data.complexes), None)


def bar_queen(t: Field, place: str, number: int | None) -> Refusal | None:
    others = [cells[0] for other, cells in t.data.complexes.items() if other != number]
    if any(t.compass.distance(place, queen) < t.scenario.queen_spacing for queen in others):
        return Refusal(f"The Queens must be at least {t.scenario.queen_spacing} hexes apart.", "victory.6")
    return None


def bar_complex(t: Field, cells: Sequence[str]) -> Refusal | None:
    if len(cells) < len(CELLS):
        return Refusal("All seven cells must be on the map.", "2.B.1")
    if any(place in t.data.burrows or t.here(place, "charge") for place in cells):
        return Refusal("A cell needs a hex with no tunnel, cell or charge.", "2.B.1")
    if any(near in t.data.prisons for place in cells for near in t.board.neighbors[place]):
        return Refusal("A prisoner cell may not touch a Brain or Queen cell.", "7.E.1")
    return bar_queen(t, cells[0], None)


def found(t: Field, number: int, cells: Sequence[str]) -> None:
    t.data.complexes[number] = tuple(cells)
    for place, kind, letter in zip(cells, CELLS, ("", "", *brain_letters(number)), strict=True):
        t.data.burrows[place] = Burrow(kind, letter)


def bar_tunnel(t: Field, line: Sequence[str], letter: str) -> Refusal | None:
    """What holds for every tunnel but the first hex of a primary, whether drawn or dug."""
    met = [t.data.burrows[place] for place in line if place in t.data.burrows]
    if any(burrow.kind != "tunnel" for burrow in met):
        return Refusal("Only its primary tunnel may join a cell, and only a Combat Brain's.", "2.B.3")
    if any(burrow.brain != letter for burrow in met):
        return Refusal("The tunnels of different Brains may never meet.", "2.B.3")
    if all(one in t.data.burrows and other in t.data.burrows[one].links for one, other in pairwise(line)):
        return Refusal("That tunnel exists already.", "2.B.3")
    return None


def bore(t: Field, line: Sequence[str], letter: str, *, primary: bool = False) -> None:
    burrows, fresh = t.data.burrows, Burrow("tunnel", letter, primary=primary)
    for before, place, after in zip((None, *line), line, (*line[1:], None), strict=False):
        burrow = burrows.get(place, fresh)
        joined = [link for link in (before, after) if link and link not in burrow.links]
        burrows[place] = structs.replace(burrow, links=(*burrow.links, *joined))


def owner_of(t: Field, line: Sequence[str]) -> str:
    return next((t.data.burrows[place].brain for place in line if place in t.data.burrows), "")


def lengths_left(t: Field, letter: str) -> list[int]:
    """The secondary segments that a Brain may still draw."""
    left = list(t.ruleset.hive.secondaries)
    for segment in [segment for segment in t.data.segments if segment.brain == letter][1:]:
        left.remove(len(segment.hexes) - 1)
    return left


def bar_segment(t: Field, line: Sequence[str]) -> Refusal | None:
    if len(line) < 2:
        return Refusal("A segment is a straight row of hexes.", "2.B.3")
    if t.roster.names(("charge",)) and any(t.here(place, "charge") for place in line):
        return Refusal("A charge lies in the way.", "4.D.2")
    start, letter = t.data.burrows.get(line[0]), owner_of(t, line)
    if start and start.kind == "brain":
        if start.links:
            return Refusal("A Combat Brain has only one tunnel.", "2.B.3")
        if len(line) - 1 != t.ruleset.hive.primary:
            return Refusal(f"A primary tunnel runs {t.ruleset.hive.primary} hexes from its cell.", "2.B.3")
        return bar_tunnel(t, line[1:], letter)
    if not any(place in t.data.burrows for place in line):
        return Refusal("A secondary segment must join or cross a tunnel.", "2.B.3")
    if refusal := bar_tunnel(t, line, letter):
        return refusal
    if len(line) - 1 not in (left := lengths_left(t, letter)):
        lengths = f"segments of {', '.join(map(str, left))} hexes" if left else "no segments"
        return Refusal(f"Brain {letter.upper()} has {lengths} left.", "2.B.3")
    return None


def add_segment(t: Field, line: Sequence[str]) -> None:
    letter, start = owner_of(t, line), t.data.burrows.get(line[0])
    t.data.segments.append(Segment(letter, tuple(line)))
    bore(t, line, letter, primary=start is not None and start.kind == "brain")


def bar_prison(t: Field, door: str, place: str) -> Refusal | None:
    burrows, tunnel = t.data.burrows, t.data.burrows.get(door)
    if not (tunnel and tunnel.primary and place in t.board.neighbors[door] and place not in burrows):
        return Refusal("A prisoner cell goes in an empty hex beside a primary tunnel.", "7.E.1")
    if any(burrows[other].brain == tunnel.brain for other in t.data.prisons):
        return Refusal("Each Brain's tunnels may lead to only one prisoner cell.", "7.E.1")
    if any(near in burrows and burrows[near].kind in CELLS for near in t.board.neighbors[place]):
        return Refusal("A prisoner cell may not touch a Brain or Queen cell.", "7.E.1")
    if t.compass.among(place, t.ruleset.hive.prison_clearance, [charge.place for charge in t.on_map("charge")]):
        return Refusal(f"No charge may lie within {t.ruleset.hive.prison_clearance} hexes of a prisoner cell.", "7.E.1")
    return None


def add_prison(t: Field, door: str, place: str) -> None:
    t.data.prisons[place] = door
    t.data.burrows[place] = Burrow("prison", t.data.burrows[door].brain)
    bore(t, (door, place), t.data.burrows[door].brain)


def charge_kinds(t: Field) -> list[str]:
    if t.terms.demolition_points:
        return [name for name, weapon in t.weapons.items() if weapon.role == "charge"]
    return list(t.terms.charges)


def _points_spent(t: Field, seat: str) -> int:
    return sum(t.weapons[charge.type].cost for charge in t.on_map("charge", seat=seat))


def points_unspent(t: Field) -> int:
    return t.terms.demolition_points - t.of_side(ARACHNID, _points_spent)


def charges_left(t: Field, kind: str) -> int:
    if t.terms.demolition_points:
        return points_unspent(t) // max(t.weapons[kind].cost, 1)
    return t.terms.charges[kind] - sum(charge.type == kind for charge in t.on_map("charge"))


def bar_charge_site(t: Field, place: str) -> Refusal | None:
    if place in t.data.burrows or not any(map(t.is_tunnel, t.board.neighbors[place])):
        return Refusal("A charge goes beside a tunnel, never in a tunnel or a cell.", "4.D.2")
    clearance = t.ruleset.hive.prison_clearance
    if t.compass.among(place, clearance, t.data.prisons):
        return Refusal(f"No charge may lie within {clearance} hexes of a prisoner cell.", "7.E.1")
    if (clearance := t.scenario.charge_clearance) and t.compass.among(place, clearance, t.cities):
        return Refusal(f"No charge may lie within {clearance} hexes of the city or spaceport.", "victory.4")
    return None


def bar_charge(t: Field, place: str) -> Refusal | None:
    return Refusal("A hex holds only one charge.", "4.D.3") if t.here(place, "charge") else bar_charge_site(t, place)


def add_charge(t: Field, kind: str, place: str) -> None:
    t.put(Unit(t.free_id(kind), kind, ARACHNID, place, below=True, orders=first_orders(t)))


def redraw(t: Field) -> None:
    """After an erasure: draw the plan again, leaving out whatever hung on the erased part."""
    data = t.data
    segments, prisons = data.segments, data.prisons
    data.burrows, data.segments, data.prisons = {}, [], {}
    for number, cells in data.complexes.items():
        found(t, number, cells)
    for segment in segments:
        if not bar_segment(t, segment.hexes):
            add_segment(t, segment.hexes)
    for place, door in prisons.items():
        if not bar_prison(t, door, place):
            add_prison(t, door, place)
    for charge in t.on_map("charge"):
        if bar_charge_site(t, charge.place):
            t.remove(charge)
    station(t)


def station(t: Field) -> None:
    """Put each Queen and Brain in its cell, and each Engineer that has no place at the end of its primary tunnel."""
    for number in range(1, t.scenario.complexes + 1):
        cells = t.data.complexes.get(number, (None,) * len(CELLS))
        names = (f"queen-{number}", f"master-{number}", *(f"brain-{letter}" for letter in brain_letters(number)))
        for name, place in zip(names, cells, strict=True):
            t.update(t.pieces[name], at=place)
        for letter in brain_letters(number):
            engineer = t.pieces[f"engineer-{letter}"]
            if not (t.is_tunnel(engineer.at) and t.data.burrows[engineer.place].brain == letter):
                ends = (segment.hexes[-1] for segment in t.data.segments if segment.brain == letter)
                t.update(engineer, at=next(ends, None))


def house_broods(t: Field) -> None:
    t.roster.forget()
    cells = {segment.brain: segment.hexes[0] for segment in reversed(t.data.segments)}
    for unit in [unit for unit in t.pieces.values() if unit.seat == ARACHNID and t.role(unit) in BROOD]:
        t.update(unit, at=cells[unit.group])


def bar_unfinished(t: Field) -> Refusal | None:
    if next_complex(t):
        return Refusal("Place the complex first.", "2.B.1")
    for burrow in t.data.burrows.values():
        if burrow.kind == "brain" and not burrow.links:
            return Refusal(f"Brain {burrow.brain.upper()} needs its primary tunnel.", "2.B.3")
    if missing := t.scenario.prisons - len(t.data.prisons):
        return Refusal(f"Place {counted(missing, 'more prisoner cell')}.", "7.E.1")
    return None
