"""Conventional war: what to attack, with what, and what follows."""

from collections.abc import Iterator
from math import ceil

from game.engine import Action
from game.rules.supremacy.bot.odds import force_needed, forecast
from game.rules.supremacy.bot.survey import Survey
from game.rules.supremacy.state import Unit

LEAST_CHANCE = 0.5
AIRBORNE_CHANCE = 0.85
"""Paratroops that fail must surrender."""
MARCHING_RESERVE = 2
"""Grain that is not spent on following up a victory."""


def _ready(s: Survey, zone: str) -> list[Unit]:
    return [unit for unit in s.mine.get(zone, ()) if unit.id not in s.facts.resting]


def _ground_payoff(s: Survey, zone: str) -> float:
    stacks = {base: len(_ready(s, base)) for base in s.fronts.get(zone, ()) if s.spare(base)}
    force, keep = sum(stacks.values()), 1 + sum(min(count, s.guard(base)) for base, count in stacks.items())
    if force <= keep:
        return 0
    terms, garrison = s.defence(zone)
    outlook = forecast(terms, force, garrison, keep)
    return s.payoff(zone, outlook) if outlook.chance >= LEAST_CHANCE and round(outlook.battles) <= s.sets else 0


def _paratroops(s: Survey) -> list[Unit]:
    """Those far from any front go first."""
    bases = sorted((zone for zone in s.lands if zone not in s.facts.blockaded), key=lambda zone: zone in s.frontier)
    return [unit for zone in bases for unit in _ready(s, zone)[: s.spare(zone)] if unit.type == "army"]


def _drops(s: Survey) -> list[tuple[float, str]]:
    troops, drops = len(_paratroops(s)), []
    most = min(troops, (s.stock["oil"] - 1) / s.flight_oil)
    for zone in s.targets if most > 2 else ():
        if zone in s.theirs and zone not in s.mine and zone not in s.fronts:
            force, outlook = force_needed(*s.defence(zone), AIRBORNE_CHANCE)
            battles = ceil(outlook.battles)
            if force <= most and battles <= min(s.sets, s.stock["oil"] - force * s.flight_oil):
                drops.append((s.payoff(zone, outlook, force), zone))
    return drops


def attacks(s: Survey) -> Iterator[Action]:
    """Best first. An assault force that has landed must fight on."""
    for zone in s.targets:
        if zone in s.theirs and _ready(s, zone):
            yield Action("attack", target=zone)
    if not s.sets:
        return
    ground = [(_ground_payoff(s, zone), zone) for zone in s.fronts if zone in s.theirs]
    yield from (Action("attack", target=zone) for payoff, zone in sorted(ground, reverse=True) if payoff > 1)
    if not any(zone in s.mine for zone in s.targets):
        yield from (Action("airborne", target=zone) for payoff, zone in sorted(_drops(s), reverse=True) if payoff > 1)


def declare(s: Survey, zone: str, committed: tuple[str, ...]) -> Iterator[Action]:
    """Holds back bare garrisons, fills up an airborne assault, and calls off a hopeless attack."""
    if zone in s.mine:
        yield Action("fight")
    elif zone in s.fronts:
        if _ground_payoff(s, zone):
            guards = (unit.id for base, stack in s.mine.items() if not s.spare(base) for unit in stack)
            yield from (Action("commit", target=name) for name in guards if name in committed)
            yield Action("fight")
    else:
        troops = [unit.id for unit in _paratroops(s) if unit.id not in committed]
        aboard = sum(unit.id in committed for base in s.lands for unit in s.mine.get(base, ()))
        wanted = force_needed(*s.defence(zone), AIRBORNE_CHANCE)[0] - aboard
        yield from (Action("commit", target=name) for name in troops[: max(0, wanted)])
        yield Action("fight" if wanted <= 0 else "cancel")
    yield Action("cancel")


def occupy(s: Survey, only: tuple[str, ...] = ()) -> Iterator[Action]:
    """One unit into each emptied territory; then those with nothing left to face follow it."""
    for zone, bases in s.fronts.items():
        if zone in s.theirs or zone in s.mine or (only and zone not in only):
            continue
        base = max(bases, key=lambda each: (s.spare(each) > 0, -s.frontier[each], len(s.mine.get(each, ()))))
        stack, count = s.mine.get(base, ()), 1
        onward = any(near in s.theirs and not s.holds(near) for near in s.atlas.open_borders[zone])
        if onward and s.frontier[base] == 1:
            count = max(1, min(s.spare(base), s.stock["grain"] - MARCHING_RESERVE))
        if len(stack) > 1:
            yield from (Action("occupy", unit.id, zone) for unit in stack[:count])
            return


def casualties(s: Survey, hit: tuple[str, ...]) -> Iterator[Action]:
    """Cheap units from the deepest stacks, so that no zone is left empty."""
    ranked = [
        (depth < s.guard(zone), s.rules.units[unit.type].cash, -depth, unit.id)
        for zone, stack in s.mine.items()
        for depth, unit in enumerate(sorted(stack, key=lambda each: each.id in hit))
        if unit.id in hit
    ]
    return (Action("lose", target=name) for *_, name in sorted(ranked))


def defend(s: Survey) -> Iterator[Action]:
    """Supplies are not wasted on a lone outpost that is bound to fall."""
    battle = s.facts.battle
    assert battle
    doomed = len(s.mine.get(battle.zone, ())) == 1 and len(battle.units) > s.guard(battle.zone) + 4
    if doomed and s.holds(battle.zone):
        yield Action("demolish")
    if not doomed or s.sets > s.own.capacity // 3:
        yield Action("defend")
    yield Action("resist")


def choose_agent(s: Survey, deck: str) -> Iterator[Action]:
    """The strongest card that has not been used this turn."""
    held = [name for name in s.own.cards if s.atlas.cards[name].deck == deck]
    points = [0, *(0 if name in s.facts.played else s.atlas.cards[name].points for name in held)]
    yield Action("choose", target=str(points.index(max(points))))
