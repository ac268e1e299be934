"""Building and moving the Armies for next turn's attacks."""

from collections import Counter
from collections.abc import Iterator

from game.engine import Action
from game.rules.supremacy.bot import treasury
from game.rules.supremacy.bot.campaign import AIRBORNE_CHANCE
from game.rules.supremacy.bot.odds import force_needed
from game.rules.supremacy.bot.survey import OUTPUT_VALUE, Survey

PLANNED_CHANCE = 0.75
LEAST_PAYOFF = 1.2
DEFENCE_SHARE = 0.3
"""Of a turn's new Armies, the most that go to meet a rival's."""
MOST_AIRDROPS = 2


def _garrisons(s: Survey) -> Iterator[str]:
    """One zone for each Army that it lacks, the empty ones first."""
    yield from (zone for zone in s.lands if zone not in s.mine)
    for zone in s.lands if s.turns_left else ():
        yield from [zone] * (s.guard(zone) - max(1, len(s.mine.get(zone, ()))))


def _threatened(s: Survey) -> list[str]:
    homes, wanted = s.facts.powers[s.seat].homes, []
    for zone in s.frontier:
        lacking = s.threat(zone) * 2 // 3 - len(s.mine.get(zone, ()))
        wanted += [(zone not in homes, -lacking, zone)] * lacking
    return [zone for *_, zone in sorted(wanted)]


def _offensive(s: Survey) -> Iterator[str]:
    """One zone for each Army that the best attacks lack, as far as next turn's supplies will carry them."""
    plans = []
    for zone in s.targets:
        flying = zone not in s.fronts
        force, outlook = force_needed(*s.defence(zone), AIRBORNE_CHANCE if flying else PLANNED_CHANCE)
        plans.append((s.payoff(zone, outlook, force * flying), zone, force, outlook))
    spare = Counter({zone: s.spare(zone) for zone in s.lands})
    supplies = {name: min(s.own.capacity, units + s.own.output[name]) for name, units in s.stock.items()}
    sets, oil, drops = float(min(supplies.values())), float(supplies["oil"]), 0
    rear = sorted((zone for zone in s.lands if zone not in s.facts.blockaded), key=lambda zone: -s.guard(zone))
    for payoff, zone, force, outlook in sorted(plans, reverse=True):
        flying = zone not in s.fronts
        fuel = outlook.battles + force * s.flight_oil * flying
        if payoff < LEAST_PAYOFF or outlook.battles > sets or fuel > oil or (flying and drops == MOST_AIRDROPS):
            continue
        sets, oil, drops = sets - outlook.battles, oil - fuel, drops + flying
        if not (bases := rear if flying else sorted(s.fronts[zone], key=lambda base: -s.frontier[base])):
            continue
        lacking = max(0, force - sum(spare[base] for base in bases))
        yield from [bases[0]] * lacking
        spare[bases[0]] += lacking
        used = force if flying else round(outlook.losses) + 1
        for base in sorted(bases, key=lambda each: s.frontier.get(each, 0)):
            taken = min(used, spare[base])
            spare[base], used = spare[base] - taken, used - taken


def _repairs(s: Survey) -> Iterator[Action]:
    rules, budget = s.rules, treasury.spare_cash(s)
    for name, holding in sorted(s.facts.companies.items()):
        card = rules.companies[name]
        useful = s.own.output[card.resource] < s.own.capacity
        gain = 2 * OUTPUT_VALUE * card.units * s.turns_left * useful
        if holding.owner == s.seat and 0 < holding.repair <= min(gain, budget):
            yield Action("repair", target=name)
    if rules.economy.repair <= min(budget, rules.worth.site + rules.economy.tribute * s.turns_left):
        for site, condition in sorted(s.facts.sites.items()):
            if condition.damaged and s.holds(s.atlas.sites[site].zone):
                yield Action("repair", target=site)


def build(s: Survey) -> Iterator[Action]:
    army = s.rules.units["army"]
    most = s.own.prepaid_units + (s.sets // army.sets * army.per_set if army.sets else s.own.capacity)
    zones = list(_garrisons(s))
    if s.turns_left:
        zones += [*_threatened(s)[: int(most * DEFENCE_SHARE)], *_offensive(s)]
    zones = [zone for zone in zones if zone not in s.facts.blockaded][:most]
    yield from treasury.finance(s, len(zones) * army.cash)
    for sea in s.atlas.seas:
        if s.holds(sea) and sea not in s.mine and s.atlas.companies_in[sea]:
            yield Action("build", "navy", sea)
    yield from (Action("build", "army", zone) for zone in zones)
    yield from _repairs(s)


def marches(s: Survey) -> list[Action]:
    """Armies left behind go to a neighbouring front, or fly to one when Oil is plentiful."""
    orders: list[Action] = []
    grain, oil = s.stock["grain"] - s.sets // 2, s.stock["oil"] - float(s.sets)
    needy = [zone for zone in s.lands if zone not in s.mine] or list(s.frontier) * bool(s.turns_left)
    for zone in s.lands if needy else ():
        near = [each for each in s.atlas.open_borders[zone] if each in needy]
        goal = max(near or needy, key=lambda each: s.frontier.get(each, 0))
        idle = s.spare(zone) if zone not in s.frontier or goal not in s.mine else 0
        for unit in s.mine.get(zone, ())[:idle]:
            if near and grain > 0:
                orders.append(Action("move", unit.id, goal))
                grain -= 1
            elif oil >= s.flight_oil:
                orders.append(Action("airlift", unit.id, goal))
                oil -= s.flight_oil
            if orders and goal not in s.mine:
                return orders
    return orders
