"""How the Terrans share out their industry, and where they put what it makes."""

from collections.abc import Iterator

from game.engine import Action, Offer
from game.rules.air_eaters.bot.survey import Survey
from game.rules.air_eaters.earth import SPACE
from game.rules.air_eaters.facts import Accounts
from game.rules.air_eaters.schema import ARMY, CRAWLER, MOTHERSHIP, RECONVERSION, REPAIR

GUNS = ("dt", "db", "lt", "lb")
"""Best first."""
STRONG_GUNS = GUNS[:2]
GUNS_PER_TARGET = 2
SUBMARINES = 3
"""Kept at sea while Aliens are there: only their fire opens the research for better ones."""
SPACECRAFT = ("corvette", "saf")
LAST_GASP_TURNS = 3
"""With so little air left, shooting the Mothership down for a draw comes first."""
RESEARCH = None
"""In a wish, in place of a number of units."""


def _wishes(s: Survey) -> Iterator[tuple[str, int | None]]:
    """Items, most pressing first, each with how many more are wanted."""
    spare, land = s.facts.spare, s.earth.land
    down = [unit for place, units in s.aliens.items() if place not in SPACE for unit in units]
    ashore = sum(unit.at in land for unit in down)
    space_war = bool(s.all(MOTHERSHIP))
    if space_war and not s.options["advanced-victory"] and s.turns_of_air() <= LAST_GASP_TURNS:
        yield "saf", RESEARCH
        yield "saf", spare.get("saf", 0)
    yield from (("lb", RESEARCH), ("db", RESEARCH))
    short = GUNS_PER_TARGET * ashore - sum(len(s.all(kind)) for kind in STRONG_GUNS)
    for kind in GUNS:
        if kind in s.facts.researched and short > 0:
            yield kind, min(short, spare[kind])
            short -= spare[kind]
    if len(down) > ashore:
        yield "isf", RESEARCH
        yield "isf", min(len(down) - ashore, spare.get("isf", 0))
        yield "sf", SUBMARINES - len(s.able_to("sail"))
    if space_war:
        yield from ((kind, RESEARCH) for kind in SPACECRAFT)
        yield from ((kind, spare.get(kind, 0)) for kind in SPACECRAFT)
    yield from ((name, RESEARCH) for name in (RECONVERSION, "lt", "dt"))
    yield RECONVERSION, s.ruleset.atmosphere.full
    yield REPAIR, s.earth.total_industry
    rest = (*GUNS, "isf", "sf", ARMY) if len(down) > ashore else (*GUNS, ARMY, "isf", "sf")
    yield from ((kind, spare.get(kind, 0)) for kind in rest)


def _plan(s: Survey, accounts: Accounts) -> tuple[list[str], dict[str, int]]:
    left, cost = accounts.spendable, s.ruleset.research.cost
    projects: list[str] = []
    payments: dict[str, int] = {}
    for item, count in _wishes(s):
        if count is RESEARCH:
            if item in accounts.open_projects and item not in projects and left >= cost:
                projects.append(item)
                left -= cost
        elif item in accounts.payable:
            due = min(count * accounts.prices[item] - accounts.part_paid.get(item, 0), accounts.payable[item])
            more = max(0, min(left, due - payments.get(item, 0)))
            payments[item] = payments.get(item, 0) + more
            left -= more
    return projects, payments


def fill_in_form(s: Survey, offer: Offer) -> Iterator[Action]:
    """Brings the form to the plan, taking back before it adds."""
    if not (accounts := s.facts.accounts):
        return
    projects, payments = _plan(s, accounts)
    yield from (Action("research", name) for name in accounts.funded if name not in projects)
    changes = {item: payments.get(item, 0) - accounts.payments.get(item, 0) for item in accounts.prices}
    for item in sorted(changes, key=changes.__getitem__):
        if changes[item]:
            yield Action("spend", item, str(payments.get(item, 0)))
    yield from (Action("research", name) for name in projects if name not in accounts.funded)


def _exposure(s: Survey, place: str) -> int:
    return sum(s.count(CRAWLER, near) for near in (place, *s.earth.crawls[place]))


def choose_factory(s: Survey, offer: Offer) -> Iterator[Action]:
    """New units and repairs go where Crawlers are not."""
    return iter(sorted(offer.actions(), key=lambda action: _exposure(s, action.target)))


def take_fallout(s: Survey, offer: Offer) -> Iterator[Action]:
    """Industry that Crawlers would soon wreck is given up first."""
    return iter(sorted(offer.actions(), key=lambda action: -_exposure(s, action.target)))
