"""What must hold after every action."""

from collections import Counter
from collections.abc import Iterator

from game.rules.air_eaters import budget, politics, research
from game.rules.air_eaters.alien_production import AlienProduction
from game.rules.air_eaters.earth import ABOARD, ORBIT, SPACE
from game.rules.air_eaters.schema import ALIENS, ARMY, CONVERTER
from game.rules.air_eaters.table import Invasion, Unit, space_box


def faults(t: Invasion) -> Iterator[str]:
    if misfits := list(_misfits(t)):
        yield from misfits
        return
    yield from _unit_faults(t)
    yield from _ledger_faults(t)


def _misfits(t: Invasion) -> Iterator[str]:
    """What only editing can bring about, and the other checks could not read."""
    for unit in t.pieces.values():
        if unit.seat != t.kind(unit).side:
            yield f"{unit.id} is on the wrong side."
        if unit.type == ARMY and unit.nation not in t.ruleset.nations:
            yield f"{unit.id} needs a nation: one of {', '.join(t.ruleset.nations)}."
        if unit.deployed and unit.type not in t.types_that("deploy"):
            yield f"{unit.id} is deployed, but only Bases and Converters can be."
    for step in t.state.steps:
        for base in step.bases if isinstance(step, AlienProduction) else ():
            if base not in t.pieces:
                yield f"{base} is gone, but has yet to build. Begin the phase afresh."


def _unit_faults(t: Invasion) -> Iterator[str]:
    units = t.pieces.values()
    for kind, count in Counter(unit.type for unit in units).items():
        if count > t.counter_mix(kind):
            yield f"There are more {kind} units than counters."
        if not research.is_known(t, kind):
            yield f"There is a {kind} unit that was never researched."
    for (kind, place), count in Counter((unit.type, unit.at) for unit in units if unit.deployed).items():
        if count > 1:
            yield f"More than one {kind} is deployed in {place}."
    for unit in units:
        if not _may_stand(t, unit):
            yield f"{unit.id} cannot be in {unit.at}."
        elif unit.type == ARMY and (refusal := politics.bar_entry(t, unit, unit.at)):
            yield f"{unit.id} in {unit.at}: {refusal}"


def _may_stand(t: Invasion, unit: Unit) -> bool:
    if unit.deployed and unit.type == CONVERTER:
        return unit.at in t.earth.land
    if unit.seat == ALIENS:
        if unit.at not in SPACE:
            return unit.type not in t.types_that("land") or bool(t.options["landing-spaceships"])
        return unit.at == space_box(unit.type) and (unit.at != ABOARD or t.mothership is not None)
    if unit.type in t.types_that("sail"):
        return unit.at not in SPACE
    return unit.at in t.earth.land or (unit.at == ORBIT and unit.type in t.types_that("launch"))


def _ledger_faults(t: Invasion) -> Iterator[str]:
    data = t.data
    if not 0 <= data.atmosphere <= t.ruleset.atmosphere.full or not (data.atmosphere or t.state.result):
        yield f"The Atmospheric Index is {data.atmosphere}."
    if data.oil_reserve < 0:
        yield "More oil was spent than there was."
    for lost, printed in ((data.lost_industry, t.earth.industry), (data.lost_oil, t.earth.oil)):
        for place, units in lost.items():
            if not 0 < units <= printed.get(place, 0):
                yield f"The devastation in {place} is {units}."
    for item, paid in data.part_paid.items():
        if not 0 < paid < t.fixed(budget.prices)[item]:
            yield f"The part-payment toward {item} is {paid}."
