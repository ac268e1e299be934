"""The Arachnids' set-up: a random hive, or one aimed at the cities where those are the prize."""

from game.engine import Action
from game.rules.starship_troopers import layout
from game.rules.starship_troopers.bot.survey import Plan, Survey, gap, holds_cities, middle
from game.rules.starship_troopers.compass import BEARINGS
from game.rules.starship_troopers.table import Field

QUEEN_SITES = 25
"""How many are tried."""
QUEEN_RANGE = 10
CHARGE_TRIES = 60


def draw(s: Survey) -> Plan:
    if holds_cities(s.t) and s.t.scenario.complexes == 1 and not s.t.data.complexes:
        yield from _undermine_cities(s)
    if layout.bar_unfinished(s.t):
        yield Action("random")
    yield from s.first(Action("orders", charge.id) for charge in s.t.on_map("charge") if not charge.orders.count)


def give_orders(s: Survey) -> Plan:
    """Every charge fires on the first enemy in its hex."""
    armed = any(charge.orders.count for charge in s.t.on_map("charge"))
    yield Action("copy") if armed else Action("number", "count", "1")


def _nearness(t: Field) -> dict[str, float]:
    return {place: 1 / (1 + gap(t, place, t.cities)) ** 2 for place in t.board.cells}


def _best_line(t: Field, starts: list[str], length: int, taken: list[str]) -> tuple[str, ...]:
    rows = (t.compass.row(start, way, length) for start in starts for way in BEARINGS)
    clear = (row for row in rows if len(row) > length and not any(place in taken for place in row[1:]))
    return max(clear, key=lambda row: sum(t.fixed(_nearness)[place] for place in row[1:]), default=())


def _primaries(t: Field, queen: str) -> list[tuple[str, ...]]:
    """Empty where a Brain would be shut in."""
    cells = t.compass.within(queen, 1)
    taken, lines = list(cells), []
    for cell in cells[2:]:
        lines.append(_best_line(t, [cell], t.ruleset.hive.primary, taken))
        taken += lines[-1]
    return lines if all(lines) and len(cells) == len(layout.CELLS) else []


def _undermine_cities(s: Survey) -> Plan:
    t = s.t
    sites = s.shuffled(t.compass.within(middle(t, list(t.cities)), QUEEN_RANGE))[:QUEEN_SITES]
    plans = {queen: _primaries(t, queen) for queen in sites}
    queen = max(plans, key=lambda site: sum(max(map(t.fixed(_nearness).__getitem__, line)) for line in plans[site]))
    yield Action("complex", "", queen)
    for line in plans[queen]:
        yield Action("tunnel", line[0], line[-1])
    for length in t.ruleset.hive.secondaries:
        for letter in [segment.brain for segment in s.t.data.segments[: len(plans[queen])]]:
            burrows = s.t.data.burrows
            own = [place for place, each in burrows.items() if each.brain == letter and each.kind == "tunnel"]
            if line := _best_line(t, own, length, list(burrows)):
                yield Action("tunnel", line[0], line[-1])
    beside = dict.fromkeys(near for place in s.t.data.burrows for near in t.board.neighbors[place])
    for place in s.shuffled(beside)[:CHARGE_TRIES]:
        yield from s.first(Action("lay", kind, place) for kind in s.shuffled(layout.charge_kinds(t)))
