"""How counters and hexes appear."""

from collections.abc import Iterator

from game.engine import Face, Look, Mark, Overlay
from game.rules.air_eaters import politics
from game.rules.air_eaters.earth import SPACE
from game.rules.air_eaters.orders import Orders
from game.rules.air_eaters.table import Invasion, Unit

_INDUSTRY, _OIL, _DEVASTATED = "#1d232c", "#8a5a00", "#b3362c"


def face(t: Invasion, kind: str, top: str = "", faded: bool = False) -> Face:
    unit = t.ruleset.units[kind]
    return Face(unit.symbol, unit.abbreviation, unit.movement, top, faded=faded)


def look(t: Invasion, unit: Unit) -> Look:
    packed = unit.type in t.types_that("deploy") and not unit.deployed
    notes = ["undeployed"] if packed else ["deployed"] if unit.deployed else []
    if unit.nation and t.options["politics"]:
        notes.append(t.ruleset.blocs[politics.bloc_of(t, unit)].title)
    if any(isinstance(step, Orders) and unit.id in step.acted for step in t.state.steps):
        notes.append("has acted")
    top = ""
    if unit.nation:
        nation = t.ruleset.nations[unit.nation]
        top = nation.abbreviation
        notes.append(f"Home: {t.ruleset.areas[nation.home]}")
    return Look(t.name(unit), face(t, unit.type, top, packed), (*notes, t.kind(unit).use))


def overlays(t: Invasion) -> Iterator[Overlay]:
    if politics.in_force(t):
        reserved = t.fixed(politics.reserved_hexes).items()
        marks = tuple(Mark(place, fill=f"{t.ruleset.blocs[held.bloc].color}40") for place, held in reserved)
        yield Overlay("Hexes closed to foreign Armies", marks, "on")
    yield Overlay("Industry", _badges(t.earth.industry, t.data.lost_industry, _INDUSTRY))
    if t.options["oil"]:
        yield Overlay("Oil", _badges(t.earth.oil, t.data.lost_oil, _OIL, "oil"), "on")


def _badges(printed: dict[str, int], lost: dict[str, int], color: str, symbol: str = "") -> tuple[Mark, ...]:
    return tuple(
        Mark(place, badge=f"{units - lost[place]}/{units}", symbol=symbol, color=_DEVASTATED)
        if place in lost
        else Mark(place, badge=str(units), symbol=symbol, color=color)
        for place, units in printed.items()
    )


def describe(t: Invasion, place: str) -> Iterator[str]:
    if place in SPACE:
        return
    earth, terrain = t.earth, t.board.cells[place].terrain
    yield "lake shore" if place in earth.lakes else terrain
    if place in earth.industry:
        yield _working(t.industry_in(place), earth.industry[place], "IU")
    if t.options["oil"] and place in earth.oil:
        yield _working(t.oil_in(place), earth.oil[place], "OU")
    if t.options["politics"]:
        yield from (t.ruleset.areas.get(area, area) for area in earth.areas[place])
    if politics.in_force(t) and (held := t.fixed(politics.reserved_hexes).get(place)):
        yield f"{t.ruleset.blocs[held.bloc].title} only"


def _working(left: int, printed: int, unit: str) -> str:
    return f"{printed} {unit}" if left == printed else f"{left}/{printed} {unit}"
