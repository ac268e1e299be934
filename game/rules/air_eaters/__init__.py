"""Invasion of the Air-eaters. Each module is a chapter of its rules; this one hands them to the engine."""

from collections.abc import Iterable, Sequence

from game.engine import Look, Overlay, Panel, Rules, Track, Verb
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
    panels,
    preparation,
    research,
    terran_movement,
    terran_production,
    victory,
)
from game.rules.air_eaters.bot import StandardStrategy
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


class AirEaters(Rules[Invasion]):
    """The game has no secrets, so every viewer is shown the same."""

    table_type = Invasion
    ruleset_type = AirEatersRuleset
    scenario_type = AirEatersScenario
    piece_type = Unit
    data_type = Ledger
    phases = PHASES
    strategy = StandardStrategy

    def set_up(self, t: Invasion) -> None:
        preparation.set_up(t)

    def spares(self, t: Invasion) -> Iterable[Unit]:
        return preparation.spares(t)

    def standing(self, t: Invasion, seat: str) -> Sequence[Verb[Invasion]]:
        return (victory.GiveUp(t, seat, "15.0"),)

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

    def tracks(self, t: Invasion, viewer: str) -> Iterable[Track]:
        return panels.tracks(t)

    def panels(self, t: Invasion, viewer: str) -> Iterable[Panel]:
        return panels.panels(t)


RULES = AirEaters()
