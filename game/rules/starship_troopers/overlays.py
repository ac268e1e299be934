"""What is drawn on the map besides counters, and what is said of the hex under the cursor."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from game.engine import Mark, Overlay, counted
from game.rules.starship_troopers.fire import Fire
from game.rules.starship_troopers.perimeter import perimeter_rim
from game.rules.starship_troopers.state import Burrow, Sighting
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, SURFACE, TERRAN, UNDERGROUND

ROCK = "#1d1926bf"
VEINS = "#5d5472"
SYSTEMS = ("#f0a35e", "#7fd0c0", "#c9a0f0", "#e8d56a", "#f08fb0")
CHARTED = "#8fd0ff"
FROM_ABOVE = "#9450c8"
TERRAN_INK = "#2b6cb0"
COLLAPSED = "#e5484d"
CELL_TITLES = {
    "brain": "Combat Brain cell",
    "master": "Master Brain cell",
    "queen": "Queen cell",
    "prison": "Prisoner cell",
}
_CELL_SYMBOLS = {"brain": "brain", "master": "brain", "queen": "queen", "prison": "prisoner"}


def layers(t: Field) -> tuple[str, ...]:
    return (SURFACE, UNDERGROUND) if t.scenario.complexes else ()


def _rock(t: Field) -> Overlay:
    return Overlay("Rock", tuple(Mark(place, fill=ROCK, outline=VEINS) for place in t.board.cells), layer=UNDERGROUND)


def overlays(t: Field, viewer: str) -> Iterator[Overlay]:
    if t.scenario.complexes:
        yield t.fixed(_rock)
        plan: Mapping[str, Burrow | Sighting] = t.data.burrows if t.knows(viewer, ARACHNID) else t.data.chart
        yield Overlay("Tunnels", tuple(_tunnels(plan, bold=True)), layer=UNDERGROUND)
        if plan:
            yield Overlay("Tunnels below", tuple(_tunnels(plan, bold=False)), "on", SURFACE)
        if t.data.soundings:
            yield Overlay("Soundings", tuple(_soundings(t)), "on", UNDERGROUND)
        below = Counter(unit.place for unit in t.on_map("trooper", "prisoner", below=True))
        marks = (Mark(place, badge=f"↓{count}", color=TERRAN_INK) for place, count in below.items())
        yield Overlay("Troopers below", tuple(marks), layer=SURFACE)
    yield Overlay("Markers", (*_markers(t, viewer), *_lines(t, viewer)))


def _tunnels(plan: Mapping[str, Burrow | Sighting], bold: bool) -> Iterator[Mark]:
    for place, each in plan.items():
        color = CHARTED
        if isinstance(each, Burrow):
            color = SYSTEMS[(ord(each.brain) - ord("a")) % len(SYSTEMS)] if each.brain else "#d9d2c4"
        if each.kind == "solid":
            yield Mark(place, badge="none", color="#4a5160")
            continue
        if bold:
            yield Mark(place, fill=color + ("38" if each.kind == "tunnel" else "80"))
        if each.kind != "tunnel":
            charted = isinstance(each, Sighting) or each.kind == "prison"
            yield Mark(
                place,
                outline=color if bold else FROM_ABOVE,
                symbol=_CELL_SYMBOLS[each.kind] if bold and charted else "",
            )
        if each.collapsed:
            yield Mark(place, fill=COLLAPSED + "60", badge="×", color=COLLAPSED)
        for link in each.links:
            if link not in plan or place not in plan[link].links or place < link:
                yield Mark(place, line_to=link, color=color if bold else FROM_ABOVE)


def _soundings(t: Field) -> Iterator[Mark]:
    """Hexes known to be solid are dimmed; the ring that holds the nearest tunnel is lit."""
    latest = {(each.at, each.digging): each for each in t.data.soundings}
    for each in latest.values():
        radius = t.weapons["listener"].range if each.distance is None else each.distance
        for place in t.compass.within(each.at, radius):
            if t.compass.distance(each.at, place) == each.distance:
                yield Mark(place, fill="#f0c14b38")
            elif not each.digging:
                yield Mark(place, fill="#8b929c40")
        yield Mark(each.at, badge=f"T{each.turn}", color="#8a6d1c")


def _markers(t: Field, viewer: str) -> Iterator[Mark]:
    data = t.data
    if data.perimeter and (rim := perimeter_rim(t, data.perimeter)):
        yield from (Mark(place, fill="#3f8fe055") for place in rim)
        yield Mark(data.perimeter, symbol="flag", color=TERRAN_INK)
    yield from (Mark(place, fill="#d8f03c70", symbol="radiation", color="#3b3f10") for place in data.radiation)
    for place, known in data.breaches.items():
        if known or t.knows(viewer, ARACHNID):
            yield Mark(
                place,
                fill="#2a161690" if known else "#2a161640",
                outline="#f2796b",
                symbol="breach",
                color="#ffd9d2" if known else "#ffd9d280",
            )
    yield from (Mark(place, badge="gas", color="#3f8f4a") for place in data.gas)
    for name, flight in data.flights.items() if t.knows(viewer, TERRAN) else ():
        if t.turn <= flight.turn and not any(beacon.owner == name for beacon in t.on_map("beacon")):
            yield Mark(flight.at, outline=TERRAN_INK, symbol="beacon", badge=f"T{flight.turn}", color=TERRAN_INK)


def _lines(t: Field, viewer: str) -> Iterator[Mark]:
    for path in t.data.routes.values():
        yield from (Mark(one, line_to=other, color=TERRAN_INK) for one, other in pairwise(path))
    step = t.pending
    if isinstance(step, Fire) and t.knows(viewer, step.seat):
        yield from (Mark(t.pieces[name].place, line_to=place, color=COLLAPSED) for name, place in step.aims)


def describe(t: Field, place: str, viewer: str) -> Iterator[str]:
    data, terrain = t.data, t.terrain(place)
    yield f"{t.board.cells[place].terrain}, cost {terrain.cost}"
    if any(t.board.side(place, near).get("road") for near in t.board.neighbors[place]):
        yield "road"
    if terrain.blocks:
        yield f"blocks fire, attacks {terrain.modifier:+}"
    if place in data.radiation:
        yield "radiation"
    if place in data.gas:
        yield "gas that never got in" if place in data.shut_out and t.knows(viewer, ARACHNID) else "gas below"
    if data.breaches.get(place) or (place in data.breaches and t.knows(viewer, ARACHNID)):
        yield "breach" if data.breaches[place] else "hidden breach"
    if t.knows(viewer, ARACHNID):
        if burrow := data.burrows.get(place):
            what = "cell" if burrow.kind == "brain" else CELL_TITLES.get(burrow.kind, "tunnel")
            owner = f" of Brain {burrow.brain.upper()}" if burrow.brain else ""
            yield f"{'destroyed ' if burrow.collapsed else ''}{what}{owner}"
    elif seen := data.chart.get(place):
        what = "no open tunnel" if seen.kind == "solid" else CELL_TITLES.get(seen.kind, "tunnel")
        yield f"{'destroyed ' if seen.collapsed else ''}{what}, as of turn {seen.turn}"
    for each in data.soundings:
        if each.at == place:
            heard = (
                "nothing"
                if each.distance is None
                else f"{'digging' if each.digging else 'a tunnel'} at {counted(each.distance, 'hex')}"
            )
            yield f"heard {heard} on turn {each.turn}"
