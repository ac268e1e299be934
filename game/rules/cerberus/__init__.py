"""Cerberus: the Proxima Centauri Campaign. This file hands the game to the engine.

In the rulebook's order:

     3  strategic
     4  mobility, movement, routes
     5  zones
     6  stacking
     7  engagement, combat, attack_form, odds, losses, casualties
     8  fire_support, suppression
     9  planet
    10  special_forces
    11  transportation, landing, beachhead, suborbital, carrying
    12  supply, supply_lines, supply_plan, supply_form
    13  space
    14  set_up, deployment, secrecy, reinforcements, insertion, victory
    15  weather, sky
    16  is part of space and reinforcements

They stand on schema, state, table, army and areas. Players see the game through looks, overlays, panels and lookups.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from game.engine import Concede, Look, Lookup, Overlay, Panel, Rules, Track, Verb
from game.rules.cerberus import (
    combat,
    deployment,
    invariants,
    looks,
    lookups,
    movement,
    overlays,
    panels,
    reinforcements,
    secrecy,
    set_up,
    space,
    special_forces,
    strategic,
    supply,
    transportation,
    victory,
    weather,
)
from game.rules.cerberus.bot.commander import Commander
from game.rules.cerberus.bot.facts import Facts, known_to
from game.rules.cerberus.names import NAMINGS
from game.rules.cerberus.schema import CerberusRuleset, CerberusScenario
from game.rules.cerberus.state import Data, Unit
from game.rules.cerberus.table import CerberusTable

PHASES: Mapping[str, Callable[[CerberusTable], None]] = {
    "deployment": deployment.deployment,
    "fleet-loading": strategic.fleet_loading,
    "deterioration": space.deterioration_segment,
    "major-efforts": space.major_effort_segment,
    "space-resolution": space.resolution_segment,
    "weather": weather.weather_segment,
    "special-forces": special_forces.special_forces_segment,
    "supply": supply.supply_segment,
    "movement": movement.movement_segment,
    "combat": combat.combat_segment,
    "transportation": transportation.transportation_segment,
    "reinforcements": reinforcements.reinforcement_segment,
    "strategic-movement": strategic.strategic_segment,
    "turn-up": secrecy.turn_up_all,
    "garrison": victory.garrison_segment,
}


class Cerberus(Rules[CerberusTable]):
    table_type = CerberusTable
    ruleset_type = CerberusRuleset
    scenario_type = CerberusScenario
    namings = NAMINGS
    piece_type = Unit
    data_type = Data
    phases = PHASES
    strategy = Commander

    def set_up(self, t: CerberusTable) -> None:
        set_up.lay_out(t)

    def look(self, t: CerberusTable, piece: Unit, viewer: str) -> Look | None:
        return looks.look(t, piece, viewer)

    def at_turn_limit(self, t: CerberusTable) -> None:
        victory.decide_on_points(t)

    def standing(self, t: CerberusTable, seat: str) -> Sequence[Verb[CerberusTable]]:
        return [Concede(t, seat, "concede")]

    def has_secrets(self, t: CerberusTable) -> bool:
        return secrecy.has_secrets(t)

    def faults(self, t: CerberusTable) -> Iterable[str]:
        return invariants.faults(t)

    def facts(self, t: CerberusTable, viewer: str) -> Facts | None:
        return known_to(t, viewer)

    def spares(self, t: CerberusTable) -> Iterable[Unit]:
        return set_up.spares(t)

    def lookups(self, t: CerberusTable) -> Iterable[Lookup]:
        return lookups.lookups(t)

    def tracks(self, t: CerberusTable, viewer: str) -> Iterable[Track]:
        return panels.tracks(t, viewer)

    def panels(self, t: CerberusTable, viewer: str) -> Iterable[Panel]:
        return panels.panels(t, viewer)

    def overlays(self, t: CerberusTable, viewer: str) -> Iterable[Overlay]:
        return overlays.overlays(t, viewer)

    def describe(self, t: CerberusTable, place: str, viewer: str) -> Iterable[str]:
        return looks.describe(t, place)


RULES = Cerberus()
