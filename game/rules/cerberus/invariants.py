"""What must hold after every action."""

from collections import Counter
from collections.abc import Iterator

from game.rules.cerberus.carrying import ChooseStockpile
from game.rules.cerberus.combat import Combat
from game.rules.cerberus.fire_support import MISSILES
from game.rules.cerberus.losses import Advance, AfterCombat, ChooseLoss, TakeLosses
from game.rules.cerberus.secrecy import is_hidden_box
from game.rules.cerberus.stacking import overstacked
from game.rules.cerberus.state import Unit
from game.rules.cerberus.suborbital import Airlift
from game.rules.cerberus.supply import Supply
from game.rules.cerberus.supply_lines import FLEET, FORAGE
from game.rules.cerberus.suppression import Suppression
from game.rules.cerberus.table import CerberusTable, in_force


def faults(t: CerberusTable) -> Iterator[str]:
    step, data = t.phase.step, t.data
    if missing := sorted({*_missing(t)}):
        yield f"This phase still needs {', '.join(missing)} on the planet. Undo that, or begin the phase afresh."
        return
    for unit in t.pieces.values():
        if fault := _misplaced(t, unit, step):
            yield f"{unit.id} {fault}."
    for kind, count in Counter(unit.reduced_from or unit.type for unit in t.pieces.values()).items():
        if count > t.ruleset.units[kind].count:
            yield f"There are {count} counters of '{kind}'."
    for seat in t.seats:
        power = t.power(seat)
        if not (step == "movement" and t.phase.seat == seat):
            yield from (f"Hex {at} is overstacked." for at in overstacked(t, seat))
        if len(t.boxed(power.fleet)) > t.fleet_limit(seat):
            yield f"{power.fleet} is overloaded."
    if abs(data.space) > in_force(t.ruleset.space.most_after_turn, t.turn, t.ruleset.space.most):
        yield "The Space State is off its track."
    elif step == "transportation" and data.lift.points > t.effects(t.phase.seat).transport:
        yield "Too many transport points were spent."
    elif step == "combat" and data.combat.fleet_fire > t.effects(t.phase.seat).fire:
        yield "Too much Fleet fire was used."
    if any(points > t.kind(t.pieces[wing]).air for wing, points in data.combat.sorties.items()):
        yield "An air wing flew too often."
    weather = t.ruleset.weather
    if len(data.storms) > weather.markers or any(not 0 < storm.intensity <= weather.most for storm in data.storms):
        yield "There are too many storms, or one has an impossible intensity."


def _missing(t: CerberusTable) -> Iterator[str]:
    """The units that unfinished business depends on, and that an edit has taken away."""
    needed = [unit.carrier for unit in t.pieces.values() if unit.carrier]
    needed += [unit.objective for unit in t.pieces.values() if unit.mission in ("disrupt", "raid")]
    fought = [*t.data.combat.sorties]
    for step in t.state.steps:
        match step:
            case Supply(plan=plan):
                needed += [name for pair in plan.sources for name in pair] + [depot for depot, _ in plan.deliveries]
            case Combat(attack=attack) if attack:
                needed += [*attack.attackers, *dict(attack.support)]
            case Suppression():
                needed += [step.target, *step.wings]
            case Airlift():
                needed += [step.start, step.end]
            case ChooseStockpile():
                needed.append(step.carrier)
            case TakeLosses() | ChooseLoss():
                fought += step.among
            case AfterCombat() | Advance():
                fought += step.attackers
    for name in needed:
        if name not in (FLEET, FORAGE, MISSILES) and not ((unit := t.find(name)) and t.on_map(unit)):
            yield name
    yield from (name for name in fought if name not in t.pieces)


def _misplaced(t: CerberusTable, unit: Unit, step: str) -> str:
    at = unit.at
    if unit.stock < 0 or (unit.stock and step != "supply" and unit.stock > t.kind(unit).capacity):
        return f"holds {unit.stock} supplies"
    if at is None:
        return "" if unit.due or unit.destroyed or not t.turn else "is nowhere"
    if unit.due or unit.destroyed:
        return "is both in and out of play"
    if at not in t.board.cells:
        if at not in t.power(unit.seat).route:
            return "is in the enemy's box"
        return "is hidden without an alias" if not unit.alias and is_hidden_box(t, at) else ""
    if unit.face_down and t.turn and not unit.alias:
        return "is face down without an alias"
    if not t.planet.terrain[at].land:
        return "is on water"
    if unit.carrier and (step != "movement" or t.pieces[unit.carrier].at != at):
        return "is aboard a Transport that is not carrying it"
    if t.arm(unit) == "special-forces" and not (unit.mission and step in ("special-forces", "combat")):
        return "has stayed on the planet"
    return ""
