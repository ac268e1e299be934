"""Starship Troopers. Each module is a section of its rules; this one hands them to the engine."""

from collections.abc import Iterable, Sequence

from game.engine import Concede, Look, Lookup, Overlay, Panel, Preview, Rules, Track, Verb
from game.rules.starship_troopers import (
    close_combat,
    deployment,
    drawing,
    equipment,
    facts,
    fire,
    flight_plan,
    forces,
    invariants,
    line_of_fire,
    looks,
    lookups,
    movement,
    overlays,
    panels,
    perimeter,
    segments,
    victory,
)
from game.rules.starship_troopers.bot import StandardStrategy
from game.rules.starship_troopers.names import NAMINGS
from game.rules.starship_troopers.schema import TroopersRuleset, TroopersScenario
from game.rules.starship_troopers.state import Record, Unit
from game.rules.starship_troopers.table import Field

PHASES = {
    "layout": drawing.layout_phase,
    "perimeter": perimeter.perimeter_phase,
    "deployment": deployment.deployment_phase,
    "loads": equipment.loads_phase,
    "flight-plan": flight_plan.flight_plan_phase,
    "begin-segment": segments.begin_segment,
    "special": segments.special_phase,
    "movement": movement.movement_phase,
    "fire": fire.fire_phase,
    "close-combat": close_combat.close_combat_phase,
    "jump": movement.movement_phase,
    "end-segment": segments.end_segment,
}


def _standing(t: Field, seat: str) -> list[Verb[Field]]:
    return [Concede(t, seat, "concede")]


class StarshipTroopers(Rules[Field]):
    table_type = Field
    ruleset_type = TroopersRuleset
    scenario_type = TroopersScenario
    namings = NAMINGS
    piece_type = Unit
    data_type = Record
    phases = PHASES
    strategy = StandardStrategy

    def set_up(self, t: Field) -> None:
        forces.muster(t)

    def spares(self, t: Field) -> Iterable[Unit]:
        return forces.spares(t)

    def at_turn_limit(self, t: Field) -> None:
        victory.judge(t)

    def standing(self, t: Field, seat: str) -> Sequence[Verb[Field]]:
        return t.lasting(seat, _standing)

    def has_secrets(self, t: Field) -> bool:
        return True

    def faults(self, t: Field) -> Iterable[str]:
        return invariants.faults(t)

    def facts(self, t: Field, viewer: str) -> object:
        return facts.facts(t, viewer)

    def look(self, t: Field, piece: Unit, viewer: str) -> Look | None:
        return looks.look(t, piece, viewer)

    def layers(self, t: Field, viewer: str) -> Sequence[str]:
        return overlays.layers(t)

    def overlays(self, t: Field, viewer: str) -> Iterable[Overlay]:
        return overlays.overlays(t, viewer)

    def describe(self, t: Field, place: str, viewer: str) -> Iterable[str]:
        return overlays.describe(t, place, viewer)

    def measure(self, t: Field, origin: str, destination: str, viewer: str) -> Preview:
        return line_of_fire.ruler(t, origin, destination)

    def lookups(self, t: Field) -> Iterable[Lookup]:
        return lookups.lookups(t)

    def tracks(self, t: Field, viewer: str) -> Iterable[Track]:
        return panels.tracks(t, viewer)

    def panels(self, t: Field, viewer: str) -> Iterable[Panel]:
        return panels.panels(t, viewer)


RULES = StarshipTroopers()
