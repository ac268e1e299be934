"""Invasion of the Air-eaters. This file hands the game to the engine.

In the rulebook's order:

     2  earth
     4  preparation
     6  alien_production
     7  deployment
     8  alien_movement, terran_movement
    10  aiming, combat, with 21, 22 and 24
    11  budget, terran_production, new_units, with 18 and 19
    12  research
    13  atmosphere
    15  victory
    16  politics
    20  nuclear_attacks
    23  landing_spaceships

They stand on schema, table, orders and readings. Players see the game through looks, panels and lookups.
"""

from collections.abc import Iterable, Sequence

from game.engine import Look, Lookup, Overlay, Panel, Rules, Track, Verb
from game.rules.air_eaters import (
    alien_movement,
    alien_production,
    atmosphere,
    budget,
    combat,
    deployment,
    facts,
    invariants,
    looks,
    lookups,
    panels,
    preparation,
    research,
    terran_movement,
    terran_production,
    victory,
)
from game.rules.air_eaters.bot import StandardStrategy
from game.rules.air_eaters.names import NAMINGS
from game.rules.air_eaters.schema import AirEatersRuleset, AirEatersScenario
from game.rules.air_eaters.table import Invasion, Ledger, Unit

PHASES = {
    "choose-force": preparation.choose_force,
    "conversion": atmosphere.conversion,
    "alien-production": alien_production.alien_production,
    "deployment": deployment.deployment,
    "beaming": alien_movement.beaming,
    "transport": terran_movement.transport,
    "crawlers": alien_movement.crawlers,
    "terran-movement": terran_movement.terran_movement,
    "landers": alien_movement.landers,
    "aliens-fire": combat.aliens_fire,
    "terrans-fire": combat.terrans_fire,
    "oil": budget.receive_oil,
    "terran-production": terran_production.terran_production,
    "research": research.research,
    "end-of-turn": victory.end_of_turn,
}


def _standing(t: Invasion, seat: str) -> list[Verb[Invasion]]:
    return [victory.GiveUp(t, seat, "15.0")]


class AirEaters(Rules[Invasion]):
    """The game has no secrets, so every viewer is shown the same."""

    table_type = Invasion
    ruleset_type = AirEatersRuleset
    scenario_type = AirEatersScenario
    namings = NAMINGS
    piece_type = Unit
    data_type = Ledger
    phases = PHASES
    strategy = StandardStrategy

    def set_up(self, t: Invasion) -> None:
        preparation.set_up(t)

    def spares(self, t: Invasion) -> Iterable[Unit]:
        return preparation.spares(t)

    def standing(self, t: Invasion, seat: str) -> Sequence[Verb[Invasion]]:
        return t.lasting(seat, _standing)

    def faults(self, t: Invasion) -> Iterable[str]:
        return invariants.faults(t)

    def facts(self, t: Invasion, viewer: str) -> object:
        return facts.facts(t)

    def look(self, t: Invasion, piece: Unit, viewer: str) -> Look:
        return looks.look(t, piece)

    def overlays(self, t: Invasion, viewer: str) -> Iterable[Overlay]:
        return looks.overlays(t)

    def describe(self, t: Invasion, place: str, viewer: str) -> Iterable[str]:
        return looks.describe(t, place)

    def lookups(self, t: Invasion) -> Iterable[Lookup]:
        return lookups.lookups(t)

    def tracks(self, t: Invasion, viewer: str) -> Iterable[Track]:
        return panels.tracks(t)

    def panels(self, t: Invasion, viewer: str) -> Iterable[Panel]:
        return panels.panels(t)


RULES = AirEaters()
