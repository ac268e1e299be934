"""What is drawn on the map besides the counters."""

from collections.abc import Iterator

from game.engine import Mark, Overlay
from game.rules.supremacy.blows import Blow, declared
from game.rules.supremacy.declaring import Assault, Declaring
from game.rules.supremacy.state import Battle
from game.rules.supremacy.table import World

SITE_SYMBOLS = {"city": "city", "port": "port", "shrine": "temple"}
SITE_INK = "#2b3038"
DANGER = "#d8402f"
ATTACK_INK = "#14161b"
"""Dark, so that it shows on every power's colour."""


def overlays(t: World, viewer: str) -> Iterator[Overlay]:
    held = [
        Mark(zone, fill=t.side(side).counter + ("88" if t.is_land(zone) else "30"))
        for zone, side in sorted(t.data.owners.items())
        if side in t.powers
    ]
    wastes = [Mark(zone, fill="#1c1a1ae0", symbol="radiation", color=DANGER) for zone in t.data.wastes]
    blockades = [Mark(zone, outline=DANGER, badge="×", color=DANGER) for zone in sorted(t.data.blockades)]
    chunnels = [
        Mark(t.ruleset.chunnels[name][0], line_to=t.ruleset.chunnels[name][1], color="#f4f4f4")
        for name in t.data.chunnels
    ]
    yield Overlay("Control", (*held, *wastes, *blockades, *chunnels, *_attack_marks(t)))
    yield Overlay("Sites", tuple(_site_marks(t)), "on")
    yield Overlay("Output", tuple(_output_marks(t)), "off")
    narrows = tuple(Mark(sea, outline="#9fd0f0") for sea in t.atlas.bottlenecks)
    yield Overlay("Bottlenecks", narrows, "on" if t.uses("boomers") else "off")
    hidden = [unit for _, unit in sorted(t.pieces.items()) if unit.lurking and t.knows(viewer, unit.seat)]
    if t.uses("boomers"):
        marks = (
            Mark(unit.lurking, symbol="submarine", color=t.side(unit.seat).color, line_to=unit.zone) for unit in hidden
        )
        yield Overlay("Your Boomers", tuple(marks))


def _attack_marks(t: World) -> Iterator[Mark]:
    """Declared attacks, numbered in the order in which they will be fought, and where each battle's units come from."""
    blows = declared(t, Blow)
    for number, blow in enumerate(blows, 1):
        for zone in dict.fromkeys(blow.zones(t)):
            yield Mark(zone, outline=DANGER, badge=str(number), color=DANGER)
    battles: list[Battle | Declaring] = [blow.plan for blow in blows if isinstance(blow, Assault)]
    if present := t.pending if isinstance(t.pending, Declaring) else t.data.battle:
        battles.append(present)
    for battle in battles:
        for origin in sorted({unit.zone for unit in t.surviving(battle.units)} - {battle.zone}):
            yield Mark(origin, line_to=battle.zone, color=ATTACK_INK)


def _site_marks(t: World) -> Iterator[Mark]:
    capitals = {power.capital for power in t.powers.values()}
    for site in t.atlas.sites.values():
        condition = t.condition(site.id)
        symbol = "silo" if condition.silo else "spaceport" if condition.spaceport else SITE_SYMBOLS[site.kind]
        if condition.destroyed or condition.neutrons:
            symbol = "radiation"
        elif site.id in capitals:
            symbol = "star"
        yield Mark(site.cell, symbol=symbol, color=SITE_INK if t.works(site.id) else DANGER)


def _output_marks(t: World) -> Iterator[Mark]:
    for zone in t.atlas.zones:
        if units := sum(t.ruleset.companies[name].units for name in t.companies_in(zone)):
            yield Mark(zone, badge=str(units))
