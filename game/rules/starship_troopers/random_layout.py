"""A legal Arachnid plan, made by chance."""

from collections.abc import Sequence

from game.rules.starship_troopers import layout
from game.rules.starship_troopers.compass import BEARINGS
from game.rules.starship_troopers.state import Segment
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID

ATTEMPTS = 300
ATTEMPTS_TO_FINISH = 40
NEAR_THE_MIDDLE = 7
"""A lone complex lies within this many hexes of the map's centre, where the fighting is."""
APART = 14


def draw_at_random(t: Field) -> None:
    """A whole new plan."""
    for charge in t.on_map("charge"):
        t.remove(charge)
    data = t.data
    data.complexes, data.segments, data.prisons, data.burrows = {}, [], {}, {}
    if not _complete(t, ATTEMPTS):
        t.whisper(ARACHNID, "No layout turned up on this map: draw one by hand", "2.B.3")
    layout.station(t)


def finish_at_random(t: Field) -> None:
    """What is drawn stays, unless no plan can be made round it."""
    if _complete(t, ATTEMPTS_TO_FINISH):
        layout.station(t)
    else:
        t.whisper(ARACHNID, "That beginning left no room for the rest, so the plan is drawn afresh", "2.B.3")
        draw_at_random(t)


def _complete(t: Field, attempts: int) -> bool:
    """False, with the plan as it was, if no attempt succeeds."""
    data = t.data
    complexes, segments, prisons, burrows = data.complexes, data.segments, data.prisons, data.burrows
    for _ in range(attempts):
        data.complexes, data.segments = dict(complexes), list(segments)
        data.prisons, data.burrows = dict(prisons), dict(burrows)
        if _draw_complexes(t) and _draw_primaries(t) and _draw_prisons(t):
            _draw_secondaries(t)
            _lay_charges(t)
            return True
    data.complexes, data.segments, data.prisons, data.burrows = complexes, segments, prisons, burrows
    return False


def _pick(t: Field, choices: Sequence[str]) -> str:
    return choices[t.draw(len(choices))]


def _draw_complexes(t: Field) -> bool:
    spacing = max(t.scenario.queen_spacing, APART) if t.scenario.complexes > 1 else 0
    # A complex placed by hand may lie in the very middle, and so leave the other no room near it.
    radius = spacing if t.data.complexes else spacing // 2 + 2
    area = t.compass.within(t.scenario.centre, max(NEAR_THE_MIDDLE, radius))
    while number := layout.next_complex(t):
        sites: Sequence[str] = area
        for other, *_ in t.data.complexes.values():
            sites = [
                place for place, away in zip(sites, t.compass.distances(other, sites), strict=True) if away >= spacing
            ]
        if not sites:
            return False
        queen = _pick(t, sites)
        cells = (queen, *t.shuffled(t.board.neighbors[queen]))
        if layout.bar_complex(t, cells):
            return False
        layout.found(t, number, cells)
    return True


def _draw_primaries(t: Field) -> bool:
    for cells in t.data.complexes.values():
        for cell in [cell for cell in cells[2:] if not t.data.burrows[cell].links]:
            if not any(_try_segment(t, cell, way, t.ruleset.hive.primary) for way in t.shuffled(BEARINGS)):
                return False
    return True


def _try_segment(t: Field, start: str, way: int, length: int) -> bool:
    line = t.compass.row(start, way, length)
    if len(line) <= length or not t.data.burrows.keys().isdisjoint(line[1:]) or layout.bar_segment(t, line):
        return False
    layout.add_segment(t, line)
    return True


def _primaries(t: Field) -> list[Segment]:
    burrows = t.data.burrows
    return [segment for segment in t.data.segments if burrows[segment.hexes[0]].kind == "brain"]


def _draw_prisons(t: Field) -> bool:
    jailers = [t.data.burrows[place].brain for place in t.data.prisons]
    free = [primary for primary in _primaries(t) if primary.brain not in jailers]
    for primary in t.shuffled(free)[: t.scenario.prisons - len(jailers)]:
        sites = [(door, place) for door in primary.hexes[1:] for place in t.board.neighbors[door]]
        if not (site := next((site for site in t.shuffled(sites) if not layout.bar_prison(t, *site)), None)):
            return False
        layout.add_prison(t, *site)
    return True


def _draw_secondaries(t: Field) -> None:
    for primary in _primaries(t):
        hexes = list(primary.hexes[3:])
        for length in layout.lengths_left(t, primary.brain):
            if any(_try_segment(t, _pick(t, hexes), t.draw(len(BEARINGS)), length) for _ in range(20)):
                hexes += t.data.segments[-1].hexes[1:]


def _lay_charges(t: Field) -> None:
    beside = dict.fromkeys(near for place in t.data.burrows for near in t.board.neighbors[place])
    for place in t.shuffled(beside):
        if not layout.bar_charge(t, place):
            if not (kinds := [kind for kind in layout.charge_kinds(t) if layout.charges_left(t, kind)]):
                return
            layout.add_charge(t, _pick(t, kinds), place)
