"""The Market: selling in Stage 3 and buying in Stage 7."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine import Amount, Chart, Pick, Preview, Prompt, Refusal, Role, Row, Step, Text, numbers
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.forms import button, form, row
from game.rules.supremacy.limits import MOST_GOODS, within
from game.rules.supremacy.state import BANK, NEUTRALS, RESOURCES, Goods
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import Done, Order, Verbs


def note_prices(t: World) -> None:
    t.data.prices += (tuple(map(t.price, RESOURCES)),)


def frozen(t: World) -> bool:
    return t.turn <= t.ruleset.market.frozen_turns


def _space(t: World, resource: str, spaces: int) -> int:
    return within(t.market_space(resource) + (0 if frozen(t) else spaces), len(t.ruleset.market.prices) - 1)


def shift(t: World, resource: str, spaces: int) -> None:
    t.data.market[resource] = _space(t, resource, spaces)
    note_prices(t)


def lot_price(t: World, resource: str, units: int, selling: bool) -> int:
    """A seller is paid before the marker moves; a buyer pays after."""
    prices, space = t.ruleset.market.prices, t.market_space(resource)
    if frozen(t):
        return prices[space] * max(0, units)
    along = (prices[space::-1] if selling else prices[space + 1 :])[:units]
    return sum(along) + prices[0 if selling else -1] * max(0, units - len(along))


def chart(t: World) -> Chart:
    lines = zip(RESOURCES, zip(*t.data.prices, strict=True), strict=True)
    return Chart(tuple((name.title(), t.ruleset.resources[name].color, prices) for name, prices in lines))


def bar_market(t: World, seat: str, selling: bool) -> Refusal | None:
    if t.besieged(seat):
        return Refusal("A power under siege can neither buy nor sell.", "siege")
    if t.did(seat, "defaulted"):
        return Refusal("Defaulting on your bonds shuts the Market to you this turn.", "bonds")
    if t.powers[seat].arrears and not selling:
        return Refusal("You may not buy while you owe the Bank interest.", "loans")
    return None


def open_selling(t: World) -> None:
    early: list[NeutralSale] = []
    late: list[NeutralSale] = []
    sales: dict[str, list[NeutralSale]] = {}
    for side in NEUTRALS:
        for name in t.companies_of(side):
            if not t.data.companies[name].repair:
                sales.setdefault(t.ruleset.companies[name].zone, []).append(NeutralSale(name))
    first = t.ruleset.market.neutrals_first_on
    for zone in sorted(sales):
        roll = t.roll(f"Does {t.name(zone)} sell first?", "market-sell", needs=str(first), at=zone)
        (early if roll >= first else late).extend(sales[zone])
    rounds = range(1, t.ruleset.market.rounds + 1)
    t.push(*early, *(Selling(seat, number) for number in rounds for seat in t.bidders), *late)


def open_buying(t: World) -> None:
    t.push(*(Buying(seat, number) for number in range(1, t.ruleset.market.rounds + 1) for seat in t.bidders))


class NeutralSale(Step[World], frozen=True):
    company: str

    def run(self, t: World) -> None:
        card = t.ruleset.companies[self.company]
        shift(t, card.resource, -card.units)
        text = f"{card.title} sells {t.count(card.units, card.resource)} for {t.name(card.zone)}"
        t.log(text, "market-sell", detail=f"The price is now {money(t.price(card.resource))}.", at=card.zone)


class MarketRound(Asked, frozen=True):
    round: int
    lots: Goods = ()

    at_ease = True
    selling: ClassVar[bool]

    def prompt(self, t: World) -> Prompt:
        trade = Trade(t, self)
        text = f"{trade.label} any amount of one resource. Round {self.round} of {t.ruleset.market.rounds}."
        rows = [*(self._row(t, trade, resource) for resource in RESOURCES), row(chart(t))]
        if frozen(t):
            rows.append(row(Text("Prices are frozen on the first turn.", "muted")))
        columns = ("", "Price", "Held", "Units", "Proceeds" if self.selling else "Cost", "Price after", "")
        return Prompt(text, trade.rule, form("The Market", rows, *columns))

    def _row(self, t: World, trade: "Trade", resource: str) -> Row:
        power = t.powers[self.seat]
        units = max(1, min(dict(self.lots).get(resource, 1), len(trade.targets(resource))))
        return row(
            resource.title(),
            money(t.price(resource)),
            f"{power.stock[resource]} / {power.capacity}",
            Amount("lot", resource, units),
            Text(money(trade.total(resource, units)), "strong"),
            money(trade.price_after(resource, units)),
            button(trade.label, trade.name, resource, str(units)),
        )

    def verbs(self, t: World) -> Verbs:
        trade = Trade(t, self)
        verbs = [trade, Lot(t, self), Done(t, self.seat, "Pass this round", trade.rule, 0.5)]
        last = self.round == t.ruleset.market.rounds
        return verbs if last else [*verbs, self.finished(t, "Leave the Market", trade.rule)]


class Selling(MarketRound, frozen=True):
    selling = True


class Buying(MarketRound, frozen=True):
    selling = False


class Trade(Order):
    subject = Pick.OPTION
    target = Pick.NUMBER
    role = Role.EXTRA

    def __init__(self, t: World, step: MarketRound) -> None:
        super().__init__(t, step.seat)
        self._step = step
        self.name = "sell" if step.selling else "buy"
        self.label, self.rule = self.name.title(), f"market-{self.name}"

    def total(self, resource: str, units: int) -> int:
        return lot_price(self.t, resource, units, self._step.selling)

    def price_after(self, resource: str, units: int) -> int:
        return self.t.ruleset.market.prices[_space(self.t, resource, -units if self._step.selling else units)]

    def bar(self) -> Refusal | None:
        return bar_market(self.t, self.seat, self._step.selling)

    def subjects(self) -> Sequence[str]:
        return RESOURCES

    def targets(self, subject: str) -> Sequence[str]:
        held = self.power.stock[subject]
        return numbers(1, min(held if self._step.selling else self.power.capacity - held, MOST_GOODS))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None if self._step.selling else self.t.lacks(self.seat, self.rule, self.total(subject, int(target)))

    def preview(self, subject: str, target: str) -> Preview:
        units = int(target)
        deed = "Sell" if self._step.selling else "Buy"
        title = f"{deed} {self.t.count(units, subject)} for {money(self.total(subject, units))}"
        return Preview(title, (f"The price ends at {money(self.price_after(subject, units))}.",), rule=self.rule)

    def do(self, subject: str, target: str) -> None:
        t, units = self.t, int(target)
        total, sign = self.total(subject, units), -1 if self._step.selling else 1
        t.spend(self.seat, sign * total, {subject: -sign * units})
        shift(t, subject, sign * units)
        detail = f"The price {'stays at' if frozen(t) else 'is now'} {money(t.price(subject))}."
        if seized := min(total, self.power.arrears):
            t.pay(self.seat, BANK, seized)
            self.power.arrears -= seized
            detail += f" The Bank keeps {money(seized)} of overdue interest."
        self.tell(f"{self.name}s {t.count(units, subject)} for {money(total)}", detail)
        t.finish()


class Lot(Trade):
    """Tries an amount in the form."""

    role = Role.FORM
    reversible = True
    weight = 0.05

    def __init__(self, t: World, step: MarketRound) -> None:
        super().__init__(t, step)
        self.name, self.label = "lot", "Units"

    def do(self, subject: str, target: str) -> None:
        self.t.amend(lots=tuple({**dict(self._step.lots), subject: int(target)}.items()))
