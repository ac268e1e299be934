"""The chart card: what units need to hit, cost and carry, the structures, and the objectives."""

from collections.abc import Iterator

from game.engine import DASH, Lookup, Reading, listed, span
from game.rules.sitrep.firepower import Shot
from game.rules.sitrep.schema import UnitType
from game.rules.sitrep.table import SitrepTable
from game.rules.sitrep.victory import team_seats

ATTACK, DEFENCE, STRIKE = "Attack", "Defence", "Strike"
_SUPPORTED, _DROP, _AIR_ATTACK, _AIR_DEFENCE = "Supported", "Drop", "Attack with air", "Defence with air"
_HITS_ON, _STOPS_AT = "Hits on", "Stops at"

AIR_DEFENCE: Reading = ("special-fire", "Antiaircraft fire", _HITS_ON)
OPENING_FIRE: Reading = ("special-fire", "Opening fire", _HITS_ON)
MINE: Reading = ("special-fire", "Mine", _HITS_ON)


def to_hit(kind: UnitType, column: str) -> Reading:
    return "to-hit", kind.title, column


def shot_reading(kind: UnitType, shot: Shot, attacking: bool) -> Reading:
    if shot.rule == "close-air-support":
        return to_hit(kind, _AIR_ATTACK if attacking else _AIR_DEFENCE)
    bonuses = {"artillery-support": _SUPPORTED, "paratrooper-drop": _DROP}
    return to_hit(kind, bonuses.get(shot.rule, ATTACK if attacking else DEFENCE))


def damage_reading(kind: UnitType) -> Reading:
    return "structures", kind.title, _STOPS_AT


def lookups(t: SitrepTable) -> Iterator[Lookup]:
    tables = (_to_hit(t), _special_fire(t), _costs(t), _transports(t), _structures(t), _objectives(t))
    return (table for table in tables if table.rows)


def _to_hit(t: SitrepTable) -> Lookup:
    def row(kind: UnitType) -> tuple[str, ...]:
        covered = [
            (value + kind.air_support_bonus) * bool(kind.air_support_bonus) for value in (kind.attack, kind.defence)
        ]
        values = (kind.attack, kind.defence, kind.supported_attack, *covered, kind.drop_attack, kind.strike_attack)
        return kind.title, *(_faces(t, value) for value in values)

    armed = [kind for kind in t.types.values() if kind.attack or kind.defence or kind.drop_attack or kind.strike_attack]
    return Lookup.of(
        "to-hit",
        "To hit",
        "battle",
        ("Unit", ATTACK, DEFENCE, _SUPPORTED, _AIR_ATTACK, _AIR_DEFENCE, _DROP, STRIKE),
        map(row, armed),
        f"Each unit rolls one die of {t.firepower.sides} sides, and hits on the faces shown. Air support and drops "
        "count in the first round only.",
    )


def _faces(t: SitrepTable, value: int) -> str:
    return span(t.firepower.scaled(value)) if value else DASH


def _special_fire(t: SitrepTable) -> Lookup:
    planes = [kind.title for kind in t.types.values() if kind.antiaircraft_target or kind.missile_range]
    bursts = "One in all" if t.options["single-burst"] else "One a target"
    rows = (
        (AIR_DEFENCE[1], ", ".join(planes), "One a target", _faces(t, t.figures.air_defence)),
        (OPENING_FIRE[1], "Vehicles, or else aircraft", bursts, span(t.firepower.burst(1)[1])),
        (MINE[1], "Land units and ships that enter", "One a target", _faces(t, t.figures.mine)),
        ("Aimed drop", "A defender of your choice", "The drop's die", _faces(t, t.figures.aimed_drop)),
    )
    note = "What is hit before the first round does not fire back. The victim of an aimed drop does."
    return Lookup.of("special-fire", "Special fire", "battle", ("Fire", "At", "Dice", _HITS_ON), rows, note)


def prices(t: SitrepTable, name: str) -> list[int]:
    return [t.cost(name, seats[0]) for seats in team_seats(t).values()]


def price_headings(t: SitrepTable) -> list[str]:
    return [f"{team} cost" for team in team_seats(t)]


def _yes(fact: object) -> str:
    return "yes" if fact else DASH


def _costs(t: SitrepTable) -> Lookup:
    rows = (
        (
            kind.title,
            *prices(t, name),
            f"{kind.trips} trips" if kind.trips else kind.move or None,
            kind.blitz or None,
            _yes(kind.captures),
            2 if kind.hits == "two" else 1 if kind.fights else None,
            kind.limit or None,
        )
        for name, kind in t.types.items()
        if kind.domain != "structure"
    )
    columns = ("Unit", *price_headings(t), "Move", "Blitz", "Captures", "Hits to kill", "Limit")
    note = "Costs are in IPCs and moves in zones. The limit is how many one power may have."
    return Lookup.of("costs", "Costs and moves", "side-costs", columns, rows, note)


def _transports(t: SitrepTable) -> Lookup:
    def titles(names: list[str]) -> str:
        land = [name for name in t.types if name in t.traits.land]
        if len(rest := [name for name in land if name not in names]) > len(land) // 2:
            return listed([t.types[name].title for name in names], "or")
        return f"any land unit but {listed([t.types[name].title for name in rest], 'or')}" if rest else "any land unit"

    def row(kind: UnitType) -> tuple[str, ...]:
        places = [(hold.room, list(hold.types)) for hold in kind.holds]
        places += [(kind.deck, [name for name in t.types if name in t.traits.deck_planes])] * bool(kind.deck)
        loads = "; ".join(f"{room} × {titles(names)}" for room, names in places)
        return kind.title, loads, _yes(kind.carries_friends or kind.deck)

    rows = (row(kind) for kind in t.types.values() if kind.holds or kind.deck)
    note = "A loaded Hovercraft takes two places on a ship."
    return Lookup.of("transports", "Transports", "sea-transport", ("Transport", "Carries", "Teammates'"), rows, note)


def _structures(t: SitrepTable) -> Lookup:
    rows = (
        (
            kind.title,
            *prices(t, name),
            *(figure or None for figure in (kind.output, kind.least_value, kind.disabled_at, kind.most_damage)),
            _yes(kind.air_defence),
        )
        for name, kind in t.types.items()
        if kind.domain == "structure"
    )
    columns = ("Structure", *price_headings(t), "Places", "Land worth", _STOPS_AT, "Most damage", "Own guns")
    note = (
        "Each saboteur, raider or missile does one six-sided die of damage. A structure stops working at the damage "
        f"shown, and a point costs {t.figures.repair_cost} to repair."
    )
    return Lookup.of("structures", "Structures", "facilities", columns, rows, note)


def _objectives(t: SitrepTable) -> Lookup:
    rows = (
        (t.name(zone), t.side(each.owner).title if each.owner else "nobody", each.value, *map(_yes, stakes))
        for zone, each in t.territories.items()
        if any(stakes := (each.objective, each.capital))
    )
    note = f"A team wins with {t.scenario.objectives_to_win} objectives, or every enemy capital, when a round ends."
    return Lookup.of(
        "objectives", "Objectives", "victory", ("Territory", "First owner", "IPCs", "Objective", "Capital"), rows, note
    )
