"""The charts, in the rulebook's order, as the rules reference shows them."""

from collections.abc import Iterator

from game.engine import FACES, Lookup, counted, listed, span
from game.rules.cerberus.schema import CETIAN, HUMAN, StormMove, UnitType
from game.rules.cerberus.sky import TITLES, new_storm
from game.rules.cerberus.table import CerberusTable

COMBAT, DISRUPTION, RAID, SPACE_CONTROL = "combat", "disruption", "raid", "space-control"
STORM_MOVES, NEW_STORMS = "storm-moves", "new-storms"
"""The tables that rolls are read from."""
BURNT, SHIFT, INTENSITY = "Supplies destroyed", "Shift", "Intensity"
"""Their columns."""
PARITY = "Parity"


def lookups(t: CerberusTable) -> Iterator[Lookup]:
    yield from (_counters(t, seat) for seat in (HUMAN, CETIAN))
    yield from (_terrain(t), _combat(t), _disruption(t), _raid(t), _landing(t), _installations(t))
    yield from (_deterioration(t), _space_control(t), space_effects(t))
    yield from (_garrisons(t), _points(t), _levels(t))
    if t.options["weather"]:
        yield from (_storm_moves(t), _new_storms(t))
    if t.ruleset.replacements and (t.setup.turn_limit is None or t.setup.turn_limit >= min(t.ruleset.replacements)):
        yield _replacements(t)


def _titled(t: CerberusTable, kind: UnitType) -> str:
    return f"{kind.title} ({t.side(kind.side).title})"


def _counters(t: CerberusTable, seat: str) -> Lookup:
    kinds = [kind for kind in t.ruleset.units.values() if kind.side == seat and kind.arm != "special-forces"]
    rows = (
        (kind.title, kind.count, kind.attack, kind.defense, kind.movement, kind.map_points, kind.kill_points)
        for kind in kinds
    )
    columns = ("Unit", "Counters", "Attack", "Defense", "Movement", "Points alive", "Points lost")
    note = "A unit on the planet at the end scores for you. One that is destroyed scores for the enemy."
    return Lookup.of(f"{seat}-units", f"Units: {t.side(seat).title}", "2.5", columns, rows, note)


def _terrain(t: CerberusTable) -> Lookup:
    def shift(columns: int) -> str | None:
        return f"{abs(columns)} {'right' if columns > 0 else 'left'}" if columns else None

    rows = (
        (each.title, each.cost, "Yes" if each.land else "No", shift(each.shift)) for each in t.ruleset.terrain.values()
    )
    columns = ("Terrain", "Movement Points", "May stop", "Column shift")
    return Lookup.of("terrain", "Terrain", "4.3", columns, rows, "The shift is for attacks on units in that hex.")


def _combat(t: CerberusTable) -> Lookup:
    table = t.ruleset.combat
    rows = ((die, *table.results[die]) for die in FACES)
    note = "Attacker's losses / defender's. Round the odds down to a column, then shift. Unofficial from row 3 on."
    return Lookup.of(COMBAT, "Combat results", "7.61", ("Die", *table.columns), rows, note)


def _disruption(t: CerberusTable) -> Lookup:
    table = t.ruleset.special_forces.disruption
    columns = ("Die", *(counted(count + 1, "unit") for count in range(len(table[1]))))
    note = "D disrupts the installation. A number is the Special Forces units lost. Row 6 is unofficial."
    rows = ((die, *table[die]) for die in FACES)
    return Lookup.of(DISRUPTION, "Special Forces against installations", "10.41", columns, rows, note)


def _raid(t: CerberusTable) -> Lookup:
    table = t.ruleset.special_forces.supplies
    rows = ((die, table[die].supplies, "Lost" if table[die].lost else "Returns") for die in FACES)
    note = "Roll once for each raider."
    return Lookup.of(RAID, "Special Forces against supplies", "10.421", ("Die", BURNT, "The raider"), rows, note)


def _landing(t: CerberusTable) -> Lookup:
    figures, kinds = t.ruleset.transportation, t.ruleset.units.values()
    special = {kind.title: kind for kind in kinds if kind.bulk > 1 or kind.landing_discount}
    rows = []
    for seat, power in t.ruleset.powers.items():
        own = {kind.title: kind for kind in kinds if kind.side == seat}
        for box in reversed(power.route):
            fare = figures.landing[box]
            fares = (own[title].fare(fare) if title in own else None for title in special)
            rows.append((t.board.name(box), fare, *fares))
    note = (
        f"Transport points to land in open country. At a working port, {figures.port_discount} less for all but "
        f"Spaceports and E-Fields. A shuttle costs {figures.shuttle}, and an evacuation {figures.evacuation}."
    )
    return Lookup.of("landing", "Landing costs", "11.12", ("From", "Most units", *special), rows, note)


def _installations(t: CerberusTable) -> Lookup:
    kinds = [kind for kind in t.ruleset.units.values() if kind.capacity or kind.air or kind.missiles]
    rows = (
        (_titled(t, kind), *(figure or None for figure in (kind.capacity, kind.lands_with, kind.air, kind.missiles)))
        for kind in kinds
    )
    columns = ("Unit", "Holds", "Lands with", "Air points", "Missiles")
    note = f"In a Resource hex, a Base or Spaceport makes {counted(t.ruleset.supply.production, 'factor')} a turn."
    return Lookup.of("stockpiles", "Stockpiles and fire support", "12.2", columns, rows, note)


def _state(lead: int) -> str:
    return f"{lead:+d}" if lead else PARITY


def _deterioration(t: CerberusTable) -> Lookup:
    table = t.ruleset.space.deterioration
    rows = ((_state(lead), _state(table[lead])) for lead in range(t.ruleset.space.most, 0, -1))
    note = "Whichever side leads, as each turn begins."
    return Lookup.of("deterioration", "Space control fades", "13.3", ("Lead", "Becomes"), rows, note)


def _space_control(t: CerberusTable) -> Lookup:
    def shift(boxes: int) -> str:
        return f"{t.side(HUMAN if boxes > 0 else CETIAN).title} +{abs(boxes)}" if boxes else "No change"

    rows = ((total, shift(boxes)) for total, boxes in sorted(t.ruleset.space.resolution.items()))
    return Lookup.of(SPACE_CONTROL, "The Fleets' roll", "13.6", ("Two dice", SHIFT), rows, "Add the two dice.")


def space_effects(t: CerberusTable) -> Lookup:
    rows = (
        (_state(state), each.transport, each.special_forces, each.supply, each.fire)
        for state, each in sorted(t.ruleset.space.effects.items(), reverse=True)
    )
    columns = ("State", "Transport", "Special Forces", "Supplies", "Fleet fire")
    note = "Each side reads its own state. Most figures are unofficial."
    return Lookup.of("space-effects", "Space effects", "13.7", columns, rows, note)


def _garrisons(t: CerberusTable) -> Lookup:
    figures = t.ruleset.victory
    rows = (
        (number, each.spaceports or None, each.bases or None, each.battalions)
        for number, each in enumerate(figures.garrisons, 1)
    )
    note = f"From the end of turn {figures.garrison_after_turn}, a side must have one of these on the planet."
    return Lookup.of(
        "garrisons", "Minimum garrison", "14.4", ("Choice", "Spaceports", "Bases", "Battalions"), rows, note
    )


def _points(t: CerberusTable) -> Lookup:
    figures = t.ruleset.victory
    rows = [(each.title, each.points) for each in figures.continents.values()]
    rows += [("Resource hex", figures.resource), ("Resource hex with a Base or Spaceport", figures.developed_resource)]
    note = "Each counts if you have a unit there and the enemy has none. Units score too: see their tables."
    return Lookup.of("points", "Points for ground", "14.5", ("Held", "Points"), rows, note)


def _levels(t: CerberusTable) -> Lookup:
    levels = {each.ratio: each.title for each in reversed(t.ruleset.victory.levels)}
    rows = ((f"{ratio:g} or more" if ratio else "Less", levels[ratio]) for ratio in reversed(levels))
    note = "Divide the Human points by the Cetian, and take the first row that fits."
    return Lookup.of("levels", "Levels of victory", "14.5", ("Ratio", "Result"), rows, note)


def _storm_moves(t: CerberusTable) -> Lookup:
    def way(move: StormMove) -> str:
        return move.to.replace("-", " and ").capitalize() + " *" * move.varies

    figures = t.ruleset.weather
    rows = ((die, way(figures.front_moves[die]), way(figures.tropical_moves[die])) for die in FACES)
    columns = ("Die", *(title.capitalize() for title in TITLES.values()))
    note = "Ahead is the next row along its arrow. At a star it grows at sea, and fades over a continent."
    return Lookup.of(STORM_MOVES, "Storm movement", "15.8", columns, rows, note)


def _new_storms(t: CerberusTable) -> Lookup:
    storms = {die: new_storm(t, die) for die in FACES if die in t.planet.storm_hexes}
    rows = ((die, storm.at, TITLES[storm.kind].capitalize(), storm.intensity) for die, storm in storms.items())
    note = f"A storm forms on a first roll of {span(t.ruleset.weather.forms_on)}. Read the second roll here."
    return Lookup.of(NEW_STORMS, "New storms", "15.91", ("Die", "Hex", "Kind", INTENSITY), rows, note)


def _replacements(t: CerberusTable) -> Lookup:
    table = t.ruleset.replacements
    boxes = [box for power in t.ruleset.powers.values() for box in power.route[:-1]]
    rows = ((turn, *(f"{table[turn].get(box, 0):g}" for box in boxes)) for turn in sorted(table))
    dear = dict.fromkeys(f"a {kind.title} costs {kind.bulk}" for kind in t.ruleset.units.values() if kind.bulk > 1)
    note = f"Units rebuilt a turn. {listed(['What is unused is kept', *dear])}."
    return Lookup.of("replacements", "Rebuilding", "16.3", ("From turn", *map(t.board.name, boxes)), rows, note)
