"""The position as one power sees it, and what things are worth to it. Money is in millions."""

from functools import cached_property

from game.rules.supremacy.atlas import Atlas
from game.rules.supremacy.bot.borders import borders
from game.rules.supremacy.bot.odds import Forecast, Matchup
from game.rules.supremacy.facts import Facts
from game.rules.supremacy.limits import within
from game.rules.supremacy.schema import SupremacyRuleset
from game.rules.supremacy.state import MISSILES

HORIZON = 8
"""The most turns of income that are counted on."""
GOODS_VALUE = 60
OUTPUT_VALUE = 25
"""Of one unit a turn, after the company's salary."""
CONQUEST_VALUE = 8000
"""Of a rival's whole homeland, beyond its sites and companies."""
LEADER_BIAS = 6
"""A rival twice as rich is reckoned 2 to this power times as likely to win."""
FEUD_SHARE = 0.2
"""Of a trailing rival's zone: the war for it drains both while others grow. The only rival's counts double."""
RANSOM_SHARE = 0.35
CAPITAL_GUARD = 4
GUARD_PER_LOST_HOME = 3
CASH_PER_GUARD = 3000
"""A full treasury draws raiders."""
MOST_TREASURY_GUARDS = 100
RETAKEN_BY = 4
"""So many of a rival's spare units next door will take a zone back."""
KEPT_SHARE = 0.5
KEPT_BY_PARATROOPS = 0.15
"""Of such a zone's value, what can be counted on."""


class Survey:
    def __init__(self, facts: Facts, seat: str, rules: SupremacyRuleset, atlas: Atlas, turn: int, limit: int) -> None:
        self.facts, self.seat, self.rules, self.atlas, self.turn = facts, seat, rules, atlas, turn
        self.turns_left = min(HORIZON, limit - turn) if limit else HORIZON
        self.own = facts.own
        self.cash, self.stock = facts.powers[seat].cash, facts.powers[seat].stock
        self.sets = min(self.stock.values())
        self.rivals = [other for other in facts.powers if other != seat]
        self.capitals = {atlas.sites[each.capital].zone: side for side, each in facts.powers.items() if each.capital}
        self.mine, self.theirs = facts.mine, facts.theirs
        held = frozenset([zone for zone, owner in facts.owners.items() if owner == seat])
        # A Warlord with missiles would answer with them.
        armed = [
            zone for zone in facts.weapons if zone in atlas.kinds and any(self.weapons(zone, kind) for kind in MISSILES)
        ]
        shunned = frozenset((*facts.wastes, *armed))
        self.lands, self.targets, self.fronts, self.frontier = borders(atlas, held, shunned, facts.blockaded)

    def holds(self, zone: str) -> bool:
        return self.facts.owners.get(zone) == self.seat

    def guard(self, zone: str) -> int:
        return self._capital_guard if self.capitals.get(zone) == self.seat else 1

    @cached_property
    def _capital_guard(self) -> int:
        lost = len(self.facts.powers[self.seat].homes) - self._homes_held(self.seat)
        for_cash = within(self.cash // CASH_PER_GUARD, MOST_TREASURY_GUARDS) if self.turn > 2 else 0
        return CAPITAL_GUARD + GUARD_PER_LOST_HOME * lost + for_cash

    def _homes_held(self, power: str) -> int:
        return sum(self.facts.owners.get(home) == power for home in self.facts.powers[power].homes)

    def spare(self, zone: str) -> int:
        return max(0, len(self.mine.get(zone, ())) - self.guard(zone))

    def weapons(self, holder: str, kind: str) -> int:
        return self.facts.weapons.get(holder, {}).get(kind, 0)

    def level(self, holder: str, field: str) -> int:
        return self.facts.tech.get(holder, {}).get(field, 0)

    @cached_property
    def flight_oil(self) -> float:
        oil, flights = self.rules.movement.rates["army-airlift"][self.level(self.seat, "army")]
        return oil / flights if flights else self.own.capacity

    def defence(self, zone: str) -> tuple[Matchup, int]:
        """The terms of a battle for a zone, and its garrison in Armies' worth of Kill Points."""
        battle, types, garrison = self.rules.battle, self.rules.units, self.theirs.get(zone, ())
        owner = self.facts.owners.get(zone, "")
        holder = owner if owner in self.facts.powers else zone
        stars = self.weapons(self.seat, "l-star") - self.weapons(holder, "l-star")
        lead = self.level(self.seat, "army") - self.level(holder, "army")
        terms = Matchup(
            battle.attack_dice + battle.l_star_dice * (stars > 0),
            max(0, lead),
            battle.defend_dice + battle.l_star_dice * (stars < 0) + battle.capital_dice * (zone in self.capitals),
            max(0, -lead) + sum([types[unit.type].edge for unit in garrison]),
            battle.numbers_dice,
            types["army"].kill_points,
        )
        return terms, -(-sum([types[unit.type].kill_points for unit in garrison]) // terms.kill_points)

    def threat(self, zone: str) -> int:
        """The spare units of rivals on its borders."""
        owners = self.facts.owners
        near = [each for each in self.atlas.open_borders[zone] if owners.get(each) in self.rivals]
        return sum([len(self.theirs[each]) - 1 for each in near if each in self.theirs])

    def prize(self, zone: str) -> float:
        """What holding a zone adds to this power's lead by the end."""
        rules, owner = self.rules, self.facts.owners.get(zone, "")
        value: float = len(self.standing_sites(zone)) * (rules.worth.site + rules.economy.tribute * self.turns_left)
        for name in self.atlas.companies_in[zone]:
            value += rules.worth.company + rules.companies[name].units * OUTPUT_VALUE * self.turns_left
        if self.turns_left and (self.threat(zone) >= RETAKEN_BY or (owner in self.rivals and zone not in self.fronts)):
            value *= KEPT_SHARE if zone in self.fronts else KEPT_BY_PARATROOPS
        if zone in self.facts.powers[self.seat].homes:
            value += CONQUEST_VALUE / (1 + self._homes_held(self.seat))
        if owner not in self.rivals:
            return value
        rival = self.facts.powers[owner]
        if zone in self.capitals:
            value += RANSOM_SHARE * rival.cash
        if zone in rival.homes:
            value += CONQUEST_VALUE / self._homes_held(owner) ** 2
        return value * (FEUD_SHARE + (2 - FEUD_SHARE) * self.menace[owner])

    @cached_property
    def menace(self) -> dict[str, float]:
        """Each rival's share of the chance that a rival wins. Setting back the leader is worth most."""
        rules, sites = self.rules, self.atlas.sites_in
        site_worth = rules.worth.site + rules.economy.tribute * self.turns_left
        worth = {rival: 1 + self.facts.powers[rival].cash for rival in self.rivals}
        for zone, owner in self.facts.owners.items():
            if owner in worth:
                worth[owner] += site_worth * len(sites[zone])
        total = sum([each**LEADER_BIAS for each in worth.values()])
        return {rival: each**LEADER_BIAS / total for rival, each in worth.items()}

    def payoff(self, zone: str, outlook: Forecast, flown: int = 0) -> float:
        """The expected prize for each million spent on winning it."""
        army = self.rules.units["army"].cash + GOODS_VALUE
        cost = (3 * outlook.battles + flown * self.flight_oil + 1) * GOODS_VALUE + outlook.losses * army
        return outlook.chance * self.prize(zone) / (cost if self.turns_left else cost / 3)

    def standing_sites(self, zone: str) -> list[str]:
        harmed = self.facts.sites
        return [site.id for site in self.atlas.sites_in[zone] if not (site.id in harmed and harmed[site.id].destroyed)]
