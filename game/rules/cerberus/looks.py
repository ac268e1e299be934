"""How counters and hexes appear to each viewer."""

from collections.abc import Iterator

from game.engine import Face, Look, counted
from game.rules.cerberus.combat import Combat
from game.rules.cerberus.mobility import passengers, points_left
from game.rules.cerberus.odds import defense_of
from game.rules.cerberus.secrecy import is_hidden
from game.rules.cerberus.sky import intensities
from game.rules.cerberus.state import Unit
from game.rules.cerberus.supply import Supply
from game.rules.cerberus.supply_form import source_title
from game.rules.cerberus.supply_lines import NOTHING
from game.rules.cerberus.table import DEPOTS, TROOPS, CerberusTable

_FACE_DOWN = Look("Face-down unit", Face("unknown"), hidden=True)
_MISSIONS = {"disrupt": "Sent to disrupt", "raid": "Sent to raid supplies", "support": "Supports an attack"}


def look(t: CerberusTable, unit: Unit, viewer: str) -> Look | None:
    if is_hidden(t, unit, viewer):
        # Face-down units get their aliases when the set-up ends: the order of placing them would tell what they are.
        return _FACE_DOWN if unit.alias else None
    kind, on_map = t.kind(unit), t.on_map(unit)
    factors = "SF" if kind.arm == "special-forces" else f"{kind.attack}-{defense_of(t, unit)}-{kind.movement}"
    if not on_map:
        # Without their designations, like units share one stack in a box.
        return Look(kind.title, Face(kind.symbol, factors), tuple(_supplies(t, unit)))
    faded = unit.unsupplied or unit.disrupted or unit.face_down
    face = Face(kind.symbol, factors, top=unit.name, faded=faded, badge=_badge(t, unit))
    step = t.pending
    chosen = isinstance(step, Combat) and step.attack is not None and unit.id in step.attack.attackers
    return Look(t.name(unit), face, tuple(_notes(t, unit, viewer)), chosen=chosen)


def _badge(t: CerberusTable, unit: Unit) -> str:
    if unit.unsupplied:
        return "!"
    if t.arm(unit) in DEPOTS or unit.stock:
        return str(unit.stock)
    return "F" if unit.ferrying else "+" if t.arm(unit) == "transport" and passengers(t, unit) else ""


def _supplies(t: CerberusTable, unit: Unit) -> Iterator[str]:
    if unit.stock or (t.arm(unit) in DEPOTS and t.on_map(unit)):
        yield f"Supplies {unit.stock} of {t.kind(unit).capacity}"


def _notes(t: CerberusTable, unit: Unit, viewer: str) -> Iterator[str]:
    yield from _supplies(t, unit)
    flags = {
        "Out of supply": unit.unsupplied,
        "Disrupted": unit.disrupted,
        "Ferrying supplies": unit.ferrying,
        "Face down": unit.face_down,
        "Works as a Base": unit.reduced_from,
        "Landed this turn": t.turn and t.just_landed(unit),
        "Has attacked": unit.id in t.data.combat.attackers,
    }
    yield from (note for note, holds in flags.items() if holds)
    if unit.mission:
        yield _MISSIONS[unit.mission]
    if unit.carrier in t.pieces:
        yield f"Aboard {t.name(t.pieces[unit.carrier])}"
    if unit.id == t.data.mover and t.phase.step == "movement":
        yield f"{counted(points_left(t, unit), 'Movement Point')} left, until another unit moves"
    step = t.pending
    if isinstance(step, Supply) and step.seat == unit.seat and t.knows(viewer, unit.seat) and t.arm(unit) in TROOPS:
        yield f"Draws on: {source_title(t, dict(step.plan.sources).get(unit.id, NOTHING))}"


def describe(t: CerberusTable, place: str) -> Iterator[str]:
    planet = t.planet
    if place not in t.board.cells:
        for seat, power in t.ruleset.powers.items():
            if place == power.fleet:
                yield f"holds {t.fleet_limit(seat)}"
            if place in power.route:
                yield f"landing costs {t.ruleset.transportation.landing[place]}"
        return
    terrain = planet.terrain[place]
    yield terrain.title
    if continent := t.ruleset.victory.continents.get(planet.continent.get(place, "")):
        yield f"{continent.title} ({continent.points} points)"
    elif terrain.land:
        yield "island"
    if place in planet.resources:
        yield "gives supplies"
    if place in planet.polar:
        yield "polar"
    if t.options["weather"] and place in planet.storm_hexes.values():
        yield f"storms form here and head {'south' if planet.heading(place) > 0 else 'north'}"
    if level := intensities(t).get(place):
        yield f"storm of intensity {level}"
