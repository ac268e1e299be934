"""The chart card: the game's tables, as the ruleset and the scenario now have them."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.engine import FACES, Lookup, listed
from game.rules.starship_troopers.results import WORDS, TableName
from game.rules.starship_troopers.schema import Effect, UnitType, Weapon
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, HUMANOID, TERRAN

_TURNS = ("Ahead", "Ahead and right", "Back and right", "Straight back", "Back and left", "Ahead and left")


def lookups(t: Field) -> Iterator[Lookup]:
    yield _attack_table(t, "terran", "Attacks on Aliens and prisoners")
    yield _attack_table(t, "alien", "Attacks on Terrans")
    yield from (_results(t), _counters(t, TERRAN), _counters(t, HUMANOID), _counters(t, ARACHNID))
    yield from (_terrain(t), _stacking(t), _equipment(t), _equipment_loss(t), _launch(t), _drift(t))
    yield from (_charges(t), _multiple_damage(t))
    if t.terms.worth:
        yield victory_points(t)


def _by_title(kinds: Mapping[str, UnitType]) -> dict[str, str]:
    """Each id's title, with the id itself where house rules give two the same."""
    titles = Counter(kind.title for kind in kinds.values())
    return {name: kind.title if titles[kind.title] == 1 else f"{kind.title} ({name})" for name, kind in kinds.items()}


def _attack_table(t: Field, name: TableName, title: str) -> Lookup:
    table = t.ruleset.tables[name]
    rows = ((die, *(None if faces[die - 1] == "none" else faces[die - 1] for faces in table.values())) for die in FACES)
    note = "Round the odds down. Terrain may change the die, which stays from 1 to 6."
    return Lookup.of(f"{name}-attack", title, "tables", ("Die", *table), rows, note)


def _results(t: Field) -> Lookup:
    results = {effect for faces in t.ruleset.tables["alien"].values() for effect in faces} - {"none"}
    effects = [effect for effect in WORDS if effect in results]

    def cell(kind: UnitType, effect: Effect) -> str | None:
        if effect in kind.ignores:
            return None
        if effect in kind.fatal:
            return "Destroyed"
        if kind.role == "trooper" and effect in ("WIA", "KIA"):
            return WORDS[effect]
        if effect == "HVY":
            return "Stun, slowed" if kind.role == "trooper" else "Stun, no gear"
        return "Stun"

    titles = _by_title(t.kinds)
    rows = (
        (titles[name], *(cell(kind, effect) for effect in effects))
        for name, kind in t.ruleset.units.items()
        if kind.race == TERRAN and kind.defence and kind.role != "prisoner"
    )
    note = "On the other table, DISR keeps a unit from acting through its next segment, and ELIM removes it."
    return Lookup.of("results", "What a hit does to Terrans", "results", ("Unit", *effects), rows, note)


def _counters(t: Field, race: str) -> Lookup:
    titles = _by_title(t.kinds)
    rows = (
        (titles[name], kind.attack or None, kind.defence or None, kind.move or None, kind.range or None)
        for name, kind in t.ruleset.units.items()
        if kind.race == race and (kind.defence or kind.move)
    )
    note = (
        "A trooper defends at half strength underground."
        if race == TERRAN
        else "A unit with a range attacks only by fire."
    )
    columns = ("Unit", "Attack", "Defence", "Move", "Range")
    return Lookup.of(f"{race}-counters", f"{race.capitalize()} counters", "counters", columns, rows, note)


def _terrain(t: Field) -> Lookup:
    rows = (
        (
            name.capitalize(),
            each.cost,
            each.by_road,
            f"{each.modifier:+}" if each.modifier else None,
            "Yes" if each.blocks else None,
        )
        for name, each in t.ruleset.terrain.items()
    )
    note = f"An Air Car pays {t.figures.air_cost} for any hex. The defender's hex changes the die."
    return Lookup.of("terrain", "Terrain", "1.C.8", ("Terrain", "Cost", "By road", "Die", "Blocks fire"), rows, note)


def _stacking(t: Field) -> Lookup:
    figures = t.figures
    rows = [(f"{t.side(race).title} in a hex", limit) for race, limit in figures.stacking.items()]
    rows += [
        ("Humanoids in a strongpoint", figures.strongpoint_capacity),
        ("Terrans in a tunnel", figures.tunnel_stacking),
    ]
    return Lookup.of("stacking", "Stacking", "1.D.1", ("Who", "At most"), rows, "It is checked as movement ends.")


def _blast(weapon: Weapon) -> tuple[object, ...]:
    levels = listed(weapon.destroys).capitalize()
    return weapon.attack or None, levels or None, "/".join(map(str, weapon.rings)) or None


def _equipment(t: Field) -> Lookup:
    titles = _by_title(t.kinds)
    rows = (
        (
            titles[name],
            "Trooper" if each.carrier == "trooper" else "Engineers",
            each.load,
            each.range or None,
            *_blast(each),
        )
        for name, each in t.weapons.items()
        if each.carrier
    )
    columns = ("Item", "Carried by", "Load", "Range", "Strength", "Destroys", "Around")
    note = "Load is the most that one unit carries. Around is the strength on the next hexes."
    return Lookup.of("equipment", "Terran equipment", "3.C.3", columns, rows, note)


def _equipment_loss(t: Field) -> Lookup:
    lowest = t.figures.equipment_loss
    rows = ((die, *("Lost" if die >= least else None for least in lowest.values())) for die in FACES)
    note = "A trooper with equipment rolls after each of these results, for all that he carries."
    return Lookup.of("equipment-loss", "Loss of equipment", "2.G.2", ("Die", *lowest), rows, note)


def _launch(t: Field) -> Lookup:
    rows = ((die, name.capitalize()) for die, name in zip(FACES, t.compass.names, strict=True))
    return Lookup.of("launch", "Launch", "3.B.2", ("Die", "Direction"), rows, "One roll for each platoon or beacon.")


def _drift(t: Field) -> Lookup:
    rows = ((die, _TURNS[turn % len(_TURNS)], die) for die, turn in zip(FACES, t.figures.drift, strict=True))
    note = "One roll for each trooper or beacon. Ahead is the direction of launch."
    return Lookup.of("drift", "Drift", "3.B.3", ("Die", "Direction", "Hexes"), rows, note)


def _charges(t: Field) -> Lookup:
    titles = _by_title(t.kinds)
    rows = (
        (titles[name], each.cost, *_blast(each), None if each.radiation is None else f"Radius {each.radiation}")
        for name, each in t.weapons.items()
        if each.role == "charge"
    )
    columns = ("Charge", "Points", "Strength", "Destroys", "Around", "Radiation")
    return Lookup.of(
        "charges", "Arachnid charges", "7.C.3", columns, rows, "Around is the strength one, two and three hexes off."
    )


def _multiple_damage(t: Field) -> Lookup:
    table = t.figures.multiple_damage
    hits = dict.fromkeys(hit for row in table.values() for hit in row)
    rows = ((state, *map(row.get, hits)) for state, row in table.items())
    note = "A hurt trooper who is hit again. It counts only with the option of this name."
    return Lookup.of("multiple-damage", "Multiple damage", "7.D.2", ("Already", *hits), rows, note)


def victory_points(t: Field) -> Lookup:
    headings = {
        "hvy": "HVY",
        "wia": "WIA",
        "dead": "Destroyed",
        "surviving": "Standing",
        "in_city": "In the city",
        "retrieved": "Retrieved",
    }
    titles, worth = _by_title(t.kinds), t.terms.worth
    used = [field for field in headings if any(getattr(each, field) for each in worth.values())]
    rows = ((titles[name], *(getattr(each, field) or None for field in used)) for name, each in worth.items())
    note = "Harm scores for the unit's enemy, and the rest for its owner."
    if t.terms.must_retrieve:
        note += f" A Terran captured or left behind counts {t.figures.abandoned_factor} times as much as one destroyed."
    columns = ("Unit", *(headings[field] for field in used))
    return Lookup.of("points", "Victory points", t.scenario.victory.rule, columns, rows, note)
