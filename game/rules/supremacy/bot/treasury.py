"""Salaries, loans, bonds and the Capital."""

from collections.abc import Iterator

from game.engine import Action
from game.rules.supremacy.auction import Auction
from game.rules.supremacy.bot.survey import Survey
from game.rules.supremacy.salaries import Ledger
from game.rules.supremacy.state import BANK

WORKING_CASH = 1500
"""Kept back from anything but Armies."""
IDLE_CASH = 6000
"""What lies above this goes into bonds."""
MOST_DEBT = 4000
TURNS_TO_REPAY = 3


def spare_cash(s: Survey) -> int:
    return s.cash - WORKING_CASH


def borrow(s: Survey, needed: int) -> Iterator[Action]:
    if needed > s.cash:
        yield Action("borrow", target=str(s.rules.economy.loan_step))


def finance(s: Survey, needed: int) -> Iterator[Action]:
    """Borrows only while there is time to earn it back, and leaves credit for an emergency."""
    if s.own.loan < MOST_DEBT and s.turns_left >= TURNS_TO_REPAY:
        yield from borrow(s, needed)


def _not_worth_paying(s: Survey) -> Iterator[str]:
    """Broken companies, and those whose output would find no room. One in a neutral zone would be lost."""
    cards = s.rules.companies
    names = sorted(name for name, each in s.facts.companies.items() if each.owner == s.seat)
    room = {resource: s.own.capacity - units for resource, units in s.stock.items()}
    for name in sorted(names, key=lambda each: (s.holds(cards[each].zone), -cards[each].units)):
        card, broken = cards[name], s.facts.companies[name].repair
        if s.holds(card.zone) and (broken or room[card.resource] <= 0):
            yield name
        elif not broken:
            room[card.resource] -= card.units


def settle(s: Survey, ledger: Ledger) -> Iterator[Action]:
    yield from (Action("close", target=name) for name in _not_worth_paying(s) if name not in ledger.unpaid)
    left, step = s.cash - s.own.bill, s.rules.economy.loan_step
    if left < IDLE_CASH - s.rules.bonds.face:
        bonds = sorted(s.facts.bonds.items())
        yield from (
            Action("redeem", target=name) for name, bond in bonds if (bond.holder, bond.issuer) == (s.seat, BANK)
        )
    repay = max(0, min(s.own.loan, (left + ledger.repay - WORKING_CASH) // step * step))
    if repay != ledger.repay:
        yield Action("repay", target=str(repay))
    if left >= IDLE_CASH + s.rules.bonds.face and s.turns_left:
        yield Action("buy-bond", target=BANK)
    yield Action("pay")
    yield from _retrench(s, ledger)


def _retrench(s: Survey, ledger: Ledger) -> Iterator[Action]:
    yield from borrow(s, s.own.bill)
    if not ledger.withhold_interest:
        yield Action("withhold")
    for name, holding in sorted(s.facts.companies.items()):
        if holding.owner == s.seat and name not in ledger.unpaid:
            yield Action("close", target=name)
            return
    for stack in sorted(s.mine.values(), key=len, reverse=True):
        yield Action("dismiss", stack[0].id)


def bid_for_company(s: Survey, auction: Auction) -> Iterator[Action]:
    """Up to what it counts for at the end."""
    economy, lot = s.rules.economy, auction.lot
    price = lot.bid + economy.auction_step if lot.leader else economy.takeover
    if price <= min(s.rules.worth.company, spare_cash(s)):
        yield Action("bid", target=str(price))
    yield Action("pass")


def found_capital(s: Survey) -> Iterator[Action]:
    """In the best-guarded Home Territory, away from the border if possible."""
    homes = [zone for zone in s.facts.powers[s.seat].homes if s.holds(zone)]
    for zone in sorted(homes, key=lambda each: (-len(s.mine.get(each, ())), each in s.frontier)):
        yield from (Action("capital", target=site) for site in s.standing_sites(zone))
    yield from borrow(s, s.rules.economy.new_capital)
