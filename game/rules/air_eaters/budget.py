"""Sections 11.1 to 11.3, 13.3, 18 and 19: what the Terrans have to spend, and on what."""

from game.engine import Refusal
from game.rules.air_eaters import politics, research
from game.rules.air_eaters.schema import ARMY, RECONVERSION, REPAIR, TERRANS
from game.rules.air_eaters.table import Invasion


def oil_output(t: Invasion) -> int:
    return sum(t.earth.oil.values()) - sum(t.data.lost_oil.values())


def receive_oil(t: Invasion) -> None:
    """The turn's oil joins the reserve at once; spending then draws on the whole."""
    t.data.oil_reserve += (output := oil_output(t))
    t.log(f"The oilfields yield {output} OU", "18.1", seat=TERRANS, detail=f"{t.data.oil_reserve} OU in hand.")


def spendable(t: Invasion) -> int:
    return min(t.industry, t.data.oil_reserve) if t.options["oil"] else t.industry


def prices(t: Invasion) -> dict[str, int]:
    """Everything that industry can pay for, research aside."""
    costs = {name: unit.cost for name, unit in t.ruleset.units.items() if unit.side == TERRANS}
    costs[RECONVERSION] = t.ruleset.atmosphere.reconversion_cost
    return {**costs, REPAIR: t.ruleset.repair_cost} if t.options["repair"] else costs


def wanted(t: Invasion, item: str) -> int:
    """How many there is room for: spare counters, lost points of air, devastated IUs."""
    if item == RECONVERSION:
        return t.ruleset.atmosphere.full - t.data.atmosphere
    return sum(t.data.lost_industry.values()) if item == REPAIR else t.spare(item)


def most_payable(t: Invasion, item: str) -> int:
    """What could be put toward an item this turn, given industry enough."""
    cost, room = t.fixed(prices)[item], wanted(t, item)
    total = room * cost
    if item == ARMY and (housed := politics.armies_with_a_home(t)) < room:
        total = (housed + 1) * cost - 1  # An Army with nowhere to appear can be begun, but not finished.
    return total - t.data.part_paid.get(item, 0)


def bar_item(t: Invasion, item: str) -> Refusal | None:
    if not research.is_known(t, item):
        return Refusal(f"{research.title_of(t, item)} must be researched first.", "12.1")
    if wanted(t, item) > 0:
        return None
    if item == RECONVERSION:
        return Refusal("The air is as clean as it can be.", "13.3")
    if item == REPAIR:
        return Refusal("No industry is devastated.", "19.0")
    return Refusal("All its counters are in play.", "11.3")


def over_the_limit(t: Invasion, item: str) -> Refusal:
    """Why no more than `most_payable` is taken."""
    if item == RECONVERSION:
        return Refusal(f"The Atmospheric Index cannot rise above {t.ruleset.atmosphere.full}.", "13.3")
    if item == REPAIR:
        return Refusal("That is more than all the repairs would cost.", "19.0")
    if item == ARMY and politics.armies_with_a_home(t) < t.spare(ARMY):
        return Refusal("A new Army needs working industry in its own country.", "16.2")
    return Refusal("There are not enough counters for that many.", "11.3")


def too_dear(t: Invasion, left: int) -> Refusal:
    more = f"only {left} more" if left else "no more"
    if spendable(t) < t.industry:
        return Refusal(f"Every IU spent burns an OU, and there is oil for {more}.", "18.3")
    return Refusal(f"You can spend {more} IU this turn.", "11.2")
