"""Supremacy: superpowers, markets and missiles, with every expansion as an option.

The chapters, in the order of play:

    Set-up          setting_up, bidding
    0 Diplomacy     dealing, deals, signing, wares, treaties, fortuna
    1 Pay           salaries, auction, bonds, blockade
    2 Produce       production
    3 Sell, 7 Buy   market
    4 Attack        attack, declaring, tactics, strength, agents, battle, losses, counterattack, conquest
                    strike, salvo, screen, fallout, space, envirowar
    5 Move          movement, orders, routes, boomers, detection
    6 Build         building, chunnels, arming, research, search, technology, bazaar
    8 Prospect      prospecting
    The end         wealth
    At any stage    standing, desk, officers, staffing, services, black_ops, cards, intelligence

Beneath them lie schema, state, limits, atlas, table/, verbs, forms, asking and blows.
Above them are looks, overlays, panels, lookups, faults, facts and bot/.
"""

from collections.abc import Iterable, Sequence

from game.engine import Look, Lookup, Overlay, Panel, Rules, Track, Verb
from game.rules.supremacy import (
    arming,
    attack,
    bidding,
    blockade,
    bonds,
    building,
    conquest,
    dealing,
    desk,
    facts,
    faults,
    fortuna,
    looks,
    lookups,
    market,
    movement,
    overlays,
    panels,
    production,
    prospecting,
    research,
    salaries,
    setting_up,
    standing,
    wealth,
)
from game.rules.supremacy.bot.commander import Commander
from game.rules.supremacy.names import NAMINGS
from game.rules.supremacy.schema import SupremacyRuleset, SupremacyScenario
from game.rules.supremacy.state import PIRATES, WARLORDS, Records, Unit
from game.rules.supremacy.table import SECRET_MODULES, World

PHASES = {
    "extra-companies": setting_up.extra_companies,
    "new-turn": bidding.new_turn,
    "fortuna": fortuna.draw_fortuna,
    "diplomacy": dealing.open_diplomacy,
    "tribute": salaries.collect_tribute,
    "bond-interest": bonds.open_interest,
    "salaries": salaries.open_ledgers,
    "blockades": blockade.open_blockades,
    "production": production.produce,
    "bid": bidding.open_bids,
    "attack-bid": bidding.open_attack_bids,
    "briefing": desk.open_briefings,
    "war-briefing": desk.open_briefings,
    "sell": market.open_selling,
    "trade": dealing.open_dealing,
    "attack": attack.open_attacks,
    "move": movement.open_movement,
    "capitals": building.open_capitals,
    "build": building.open_building,
    "neutrals": building.reinforce_neutrals,
    "arm": arming.open_arming,
    "research": research.open_research,
    "bazaar": dealing.open_dealing,
    "buy": market.open_buying,
    "prospect": prospecting.open_prospecting,
    "end-turn": conquest.end_turn,
}


class Supremacy(Rules[World]):
    table_type = World
    ruleset_type = SupremacyRuleset
    scenario_type = SupremacyScenario
    namings = NAMINGS
    piece_type = Unit
    data_type = Records
    phases = PHASES
    strategy = Commander

    def set_up(self, t: World) -> None:
        setting_up.set_up(t)

    def at_turn_limit(self, t: World) -> None:
        wealth.count_wealth(t)

    def standing(self, t: World, seat: str) -> Sequence[Verb[World]]:
        return standing.standing(t, seat)

    def has_secrets(self, t: World) -> bool:
        return bool(t.modules & SECRET_MODULES)

    def faults(self, t: World) -> Iterable[str]:
        return faults.faults(t)

    def reconcile(self, t: World) -> None:
        t.data.bank, t.data.world = faults.balances(t)

    def facts(self, t: World, viewer: str) -> object:
        return facts.facts(t, viewer)

    def look(self, t: World, piece: Unit, viewer: str) -> Look:
        return looks.look(t, piece, viewer)

    def spares(self, t: World) -> Iterable[Unit]:
        for kind, unit in t.ruleset.units.items():
            for side in (*t.seats, PIRATES if unit.afloat else WARLORDS) if t.uses(unit.option) else ():
                yield Unit(f"{side}-{kind}-1", kind, side, None)

    def lookups(self, t: World) -> Iterable[Lookup]:
        return lookups.lookups(t)

    def tracks(self, t: World, viewer: str) -> Iterable[Track]:
        return panels.tracks(t)

    def panels(self, t: World, viewer: str) -> Iterable[Panel]:
        return panels.panels(t, viewer)

    def overlays(self, t: World, viewer: str) -> Iterable[Overlay]:
        return overlays.overlays(t, viewer)

    def describe(self, t: World, place: str, viewer: str) -> Iterable[str]:
        return looks.describe(t, place)


RULES = Supremacy()
