"""What the Terrans make of the signs: where installations may stand, and where tunnels may run."""

from game.rules.starship_troopers.bot.survey import Survey, gap, goals, grid, stacks
from game.rules.starship_troopers.concealment import face_down_in
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import HUMANOID

CELLS = ("brain", "master", "queen")
CLUE_RANGE = 6
CLUE_WEIGHT = 4
GUN_SHY = 7
EXPOSURE_WEIGHT = 8
"""For each hex that the Talent would come nearer than that to a breach or an enemy."""
TRAVEL_WEIGHT = 2
"""Of a hex of the Talent's journey, against one patch of ground that he has not yet sensed."""


def raid_sites(s: Survey) -> dict[str, int]:
    """The hexes that a raid must take, each with the number of counters in it."""
    t = s.t
    if t.alien != HUMANOID:
        return {}
    enemies, known = stacks(t, HUMANOID), [site.place for site in t.on_map("installation")]
    possible = [
        place
        for place in enemies
        if face_down_in(t, place)
        and t.board.cells[place].terrain not in t.scenario.no_installations_in
        and not t.here(place, "strongpoint")
    ]
    total = sum(
        count
        for force in t.terms.forces.values()
        for kind, count in force.units.items()
        if t.roles[kind] == "installation"
    )
    if sum(t.role(unit) == "installation" for unit in t.pieces.values()) >= total:
        possible = []
    s.suspects = list(dict.fromkeys(known + [place for place in s.suspects if place in possible])) or possible
    sites = s.suspects + [place for place in possible if place not in s.suspects] * (s.suspects == known)
    occupied = [place for place in t.cities if place in enemies]
    if goals(t).cities and sites and len(occupied) < len(sites) / 2:
        sites = occupied
    return {place: len(enemies.get(place, ())) for place in sites}


def charted(s: Survey, *kinds: str) -> list[str]:
    """The places of these kinds that are known, and not yet dealt with."""
    data = s.t.data
    done = (*s.wrecked, *data.opened_prisons, *data.radiation)
    return [
        place for place, seen in data.chart.items() if seen.kind in kinds and not seen.collapsed and place not in done
    ]


def tunnel_chances(s: Survey) -> dict[str, float]:
    """A sounding rules out every nearer hex, and shares one tunnel among those at its distance."""
    t = s.t
    soundings, limit = [each for each in t.data.soundings if not each.digging], t.weapons["listener"].range
    solid = {
        place
        for each in soundings
        if each.distance != 0
        for place in t.compass.within(each.at, limit if each.distance is None else each.distance - 1)
    }
    chances = dict.fromkeys([*t.data.breaches, *charted(s, "tunnel")], 1.0)
    for each in sorted(soundings, key=lambda each: each.distance or 0):
        if each.distance is not None:
            ring = [
                place
                for place in t.compass.within(each.at, each.distance)
                if place not in solid or (place == each.at and not each.distance)
            ]
            for place in ring if all(chances.get(place, 0) < 1 for place in ring) else ():
                chances[place] = 1 - (1 - chances.get(place, 0)) * (1 - 1 / len(ring))
    return {place: chance for place, chance in chances.items() if place not in s.wrecked or place in t.data.breaches}


def signs_of_hive(t: Field) -> list[str]:
    heard = [each.at for each in t.data.soundings if each.distance is not None]
    return [*t.data.breaches, *heard, *(place for place, seen in t.data.chart.items() if seen.kind != "solid")]


def lookout(s: Survey, origin: str) -> str | None:
    """Where the Talent should sense next; None once enough is known."""
    t, wanted = s.t, goals(s.t)
    found = [seen.kind for seen in t.data.chart.values()]
    enough_cells = sum(kind in CELLS for kind in found) > wanted.cells_destroyed
    if found.count("prison") > wanted.prisoners_lifted if wanted.prisoners_lifted else enough_cells:
        return None
    radius, signs = t.figures.talent_radius, signs_of_hive(t)
    perils = [*t.data.breaches, *stacks(t, t.alien)]
    unknown = {
        place: 1 + CLUE_WEIGHT * (gap(t, place, signs) <= CLUE_RANGE)
        for place in t.fixed(grid)
        if gap(t, place, s.sensed) > radius
    }

    def promise(place: str) -> float:
        seen = sum(unknown[patch] for patch in t.compass.within(place, radius) if patch in unknown)
        exposure = max(GUN_SHY - gap(t, place, perils), 0)
        return seen - EXPOSURE_WEIGHT * exposure - TRAVEL_WEIGHT * t.compass.distance(origin, place)

    return max(unknown, key=promise, default=None)


def haven(t: Field) -> str:
    """Quiet ground near the middle of the map."""

    def find() -> str:
        perils, centre = {*signs_of_hive(t), *stacks(t, t.alien)}, t.scenario.centre
        far = max(kind.range for kind in t.kinds.values())
        return max(t.fixed(grid), key=lambda to: min(gap(t, to, perils), far) - t.compass.distance(centre, to) / 3)

    return t.derived(haven, find)
