"""The Market, and prospecting."""

from collections.abc import Iterator
from itertools import takewhile

from game.engine import Action
from game.rules.supremacy.bot.survey import Survey
from game.rules.supremacy.bot.treasury import spare_cash
from game.rules.supremacy.limits import MOST_GOODS
from game.rules.supremacy.state import RESOURCES, Terms

SURPLUS_VALUE = 80
"""Of a unit that has no use in sight, but may fetch more another turn."""
USEFUL_VALUE = 100
GROWTH_VALUE = 20
"""Added for each turn left: what is conquered early pays longest."""
VITAL_VALUE = 450
VITAL_SETS = 5
USEFUL_SETS = 16
EXTRA = {"grain": 4, "oil": 4, "mineral": 0}
"""Wanted beyond whole sets, for marches and flights."""
YIELD_VALUE = 90
"""Of one more unit a turn of something scarce."""


def _value(s: Survey, resource: str, stock: dict[str, int], nth: int) -> int:
    """Of the nth unit of a resource, beside these stocks of the others."""
    others = max(units - EXTRA[name] for name, units in stock.items() if name != resource)
    if nth <= VITAL_SETS:
        return VITAL_VALUE
    if nth <= min(max(others, VITAL_SETS), USEFUL_SETS) + EXTRA[resource] and s.turns_left:
        return USEFUL_VALUE + GROWTH_VALUE * s.turns_left
    return SURPLUS_VALUE


def _price(s: Survey, resource: str, spaces: int) -> int:
    prices = s.rules.market.prices
    moved = spaces * (s.turn > s.rules.market.frozen_turns)
    return prices[max(0, min(len(prices) - 1, s.facts.market[resource] + moved))]


def sales(s: Survey) -> list[tuple[int, Action]]:
    """Each with its profit, the best first."""
    lots = []
    for resource, held in s.stock.items():
        margins = (
            _price(s, resource, -sold) - _value(s, resource, s.stock, held - sold)
            for sold in range(min(held, MOST_GOODS))
        )
        if gains := list(takewhile(lambda gain: gain > 0, margins)):
            lots.append((sum(gains), Action("sell", resource, str(len(gains)))))
    return sorted(lots, reverse=True)


def purchases(s: Survey) -> list[tuple[int, Action]]:
    """For next turn, on top of its production."""
    coming, lots = {name: units + s.own.output[name] for name, units in s.stock.items()}, []
    for resource, held in coming.items() if s.turns_left else ():
        units = profit = cost = 0
        while units < min(s.own.capacity - held, MOST_GOODS):
            price = _price(s, resource, units + 1)
            gain = _value(s, resource, coming, held + units + 1) - price
            if gain <= 0 or cost + price > max(spare_cash(s), s.cash // 2):
                break
            units, profit, cost = units + 1, profit + gain, cost + price
        if units:
            lots.append((profit, Action("buy", resource, str(units))))
    return sorted(lots, reverse=True)


def answer(s: Survey, terms: Terms) -> Iterator[Action]:
    """Takes a deal in cash and resources that leaves it better off. It signs no treaty."""
    change = dict.fromkeys(("cash", *RESOURCES), 0)
    for giver, taker, goods in terms.legs:
        for item, count in goods if s.seat in (giver, taker) else ():
            change[item] = change.get(item, 0) + (count if taker == s.seat else -count)
    profit = change.pop("cash")
    if not terms.clauses and len(change) == len(RESOURCES):
        for resource, units in change.items():
            held, after = s.stock[resource], min(s.own.capacity, s.stock[resource] + units)
            moved = range(min(held, after), max(held, after))[:MOST_GOODS]
            worth = sum(_value(s, resource, s.stock, nth + 1) for nth in moved)
            profit += worth if units > 0 else -worth
        if profit > 0:
            yield Action("accept")
    yield Action("refuse")


def search_cost(s: Survey, good_cards: int) -> float:
    """What finding one of so many cards costs, on average."""
    return s.rules.economy.card_draw * (len(s.facts.deck) + 1) / good_cards if good_cards else float("inf")


def prospects(s: Survey) -> list[tuple[int, Action]]:
    rules, found = s.rules, []
    for resource in RESOURCES:
        sizes = [
            card.units
            for name, card in rules.companies.items()
            if card.resource == resource and name in s.facts.deck and s.facts.owners.get(card.zone) not in s.rivals
        ]
        cost = search_cost(s, len(sizes)) + rules.economy.company_opening
        if s.own.output[resource] < USEFUL_SETS + EXTRA[resource] and cost <= spare_cash(s):
            income = YIELD_VALUE * sum(sizes) / len(sizes) - rules.economy.company_salary
            if (profit := int(rules.worth.company + income * s.turns_left - cost)) > 0:
                found.append((profit, Action("prospect", target=resource)))
    return sorted(found, key=lambda each: s.own.output[each[1].target] - EXTRA[each[1].target])


def turn_cards(s: Survey, kept: int) -> Iterator[Action]:
    """Goes on while more than `kept` is left for what the search is meant to find."""
    affordable = (s.cash - kept) // max(1, s.rules.economy.card_draw)
    yield from (Action("draw", target=str(count)) for count in (10, 5, 3, 1) if count <= affordable)
    yield Action("stop")


def pick_company(s: Survey) -> Iterator[Action]:
    cards = s.rules.companies
    return (Action("take", target=name) for name in sorted(cards, key=lambda name: -cards[name].units))
