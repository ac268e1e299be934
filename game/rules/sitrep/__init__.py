"""SITREP: modern land, air and sea war between two teams of powers, over territories and sea zones.

In the order of a turn:

- `deployment`, `purchase`
- `movement`, whose `orders` go by one of the `ways`: `surface`, `aircraft`, `transport` or `hovercraft`, past `mines`;
  and the `missions` against single pieces
- `combat`: `strikes` through `antiaircraft` fire, then each `battle` with its `forces`, `opening_fire`, `fighting`,
  `firepower`, `casualties` and `retreat`, then `control`
- `placement`, and `victory` with income

Beneath them are `schema`, `state`, `theatre`, `roster`, `table` and `invariants`. The player sees `looks`, `panels`,
`overlays`, `battle_panel`, `lookups` and the `forecast`, which `odds` works out from `attrition`, `rounds` and
`large_odds`. The `bot` is told the `facts`.
"""

from collections.abc import Iterable, Sequence

from game.engine import Concede, Look, Lookup, Overlay, Panel, Rules, Track, Verb
from game.rules.sitrep import (
    combat,
    deployment,
    invariants,
    looks,
    lookups,
    movement,
    overlays,
    panels,
    placement,
    purchase,
    victory,
)
from game.rules.sitrep.bot import StandardStrategy
from game.rules.sitrep.facts import Facts, facts
from game.rules.sitrep.names import NAMINGS
from game.rules.sitrep.schema import SitrepRuleset, SitrepScenario
from game.rules.sitrep.state import Ledger, Unit
from game.rules.sitrep.table import SitrepTable


class Sitrep(Rules[SitrepTable]):
    table_type = SitrepTable
    ruleset_type = SitrepRuleset
    scenario_type = SitrepScenario
    namings = NAMINGS
    piece_type = Unit
    data_type = Ledger
    strategy = StandardStrategy
    phases = {  # noqa: RUF012
        "deployment": deployment.deployment,
        "purchase": purchase.purchase,
        "combat-move": movement.combat_move,
        "combat": combat.combat,
        "noncombat-move": movement.noncombat_move,
        "placement": placement.placement,
        "income": victory.income,
        "victory": victory.check_victory,
    }

    def set_up(self, t: SitrepTable) -> None:
        deployment.set_up(t)

    def look(self, t: SitrepTable, piece: Unit, viewer: str) -> Look:
        return looks.look(t, piece)

    def spares(self, t: SitrepTable) -> Iterable[Unit]:
        return [Unit(f"{seat}-{kind}", kind, seat, None) for seat in t.seats for kind in t.types]

    def at_turn_limit(self, t: SitrepTable) -> None:
        victory.decide_on_points(t)

    def standing(self, t: SitrepTable, seat: str) -> Sequence[Verb[SitrepTable]]:
        return [Concede(t, seat, "victory")]

    def faults(self, t: SitrepTable) -> Iterable[str]:
        return invariants.faults(t)

    def facts(self, t: SitrepTable, viewer: str) -> Facts:
        return facts(t)

    def lookups(self, t: SitrepTable) -> Iterable[Lookup]:
        return lookups.lookups(t)

    def tracks(self, t: SitrepTable, viewer: str) -> Iterable[Track]:
        return panels.tracks(t)

    def panels(self, t: SitrepTable, viewer: str) -> Iterable[Panel]:
        return panels.panels(t)

    def overlays(self, t: SitrepTable, viewer: str) -> Iterable[Overlay]:
        return overlays.overlays(t)

    def describe(self, t: SitrepTable, place: str, viewer: str) -> Iterable[str]:
        return overlays.describe(t, place)


RULES = Sitrep()
