"""14.1 The counters and tracks as the game begins."""

from collections.abc import Iterator

from game.board import BadInput
from game.rules.cerberus.deployment import is_undeployed, place_the_rest
from game.rules.cerberus.schema import ON_PLANET
from game.rules.cerberus.secrecy import is_hidden_box
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, CerberusTable


def lay_out(t: CerberusTable) -> None:
    forces = t.ruleset.forces if t.scenario.forces is None else t.scenario.forces
    if fault := t.ruleset.misfit(forces):
        raise BadInput(f"{t.scenario.title}: {fault}")
    for force in forces:
        kind, deploys = t.ruleset.units[force.type], force.at == ON_PLANET
        for name in force.names:
            unit = Unit(t.free_id(force.type), force.type, kind.side, None, name=name, stock=kind.lands_with)
            t.put(unit)
            if force.turn:
                t.update(unit, due=force.turn, bound_for=force.at)
            elif deploys:
                t.update(unit, stock=0, face_down=bool(t.options["face-down"]))
            else:
                t.update(unit, at=force.at)
    _check_room(t)
    t.conceal([unit for unit in t.pieces.values() if is_hidden_box(t, unit.at)])
    t.data.space = t.ruleset.space.start
    t.data.garrison_waived_until = t.ruleset.victory.garrison_after_turn
    for seat in t.ruleset.sides:
        t.data.efforts[seat], t.data.losses[seat] = [], []


def _check_room(t: CerberusTable) -> None:
    """A garrison that does not fit could never finish its set-up."""
    planet, waiting = t.planet, list(filter(is_undeployed, t.pieces.values()))
    if sum(planet.terrain[at].land for at in planet.resources) < sum(t.arm(unit) in DEPOTS for unit in waiting):
        raise BadInput(f"The map '{t.board.data.name}' has too few Resource hexes for the set-up.")
    if len(planet.land) < len(waiting):
        trial = CerberusTable.imagined(t.setup, waiting, t.data, t.turn, t.state.phase)
        for seat in t.seats:
            place_the_rest(trial, seat)
        if any(map(is_undeployed, trial.pieces.values())):
            raise BadInput(f"The map '{t.board.data.name}' has too little land for the set-up.")


def spares(t: CerberusTable) -> Iterator[Unit]:
    """The counter mix is limited, so a counter that is out of play is offered before a new one."""
    for name, kind in t.ruleset.units.items():
        idle = next((unit for unit in t.at(None) if unit.type == name), None)
        unit_id, designation = (idle.id, idle.name) if idle else (t.free_id(name), "")
        yield Unit(unit_id, name, kind.side, None, name=designation, stock=kind.lands_with)
