"""Stage 1: tribute, salaries and loan payments."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine import Amount, Pick, Prompt, Refusal, Role, Row, Text, toggled
from game.rules.supremacy import bonds
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.auction import NextBidder, claim
from game.rules.supremacy.blockade import Threaten
from game.rules.supremacy.cards import draw_card
from game.rules.supremacy.conquest import destroy, tidy
from game.rules.supremacy.forms import button, form, row, sums
from game.rules.supremacy.production import output
from game.rules.supremacy.state import BANK, NEUTRALS
from game.rules.supremacy.table import World, money
from game.rules.supremacy.treaties import make_payments
from game.rules.supremacy.verbs import Menu, Order, Press, Verbs


def tribute(t: World, seat: str) -> int:
    return t.paying_sites(seat) * t.ruleset.economy.tribute if t.powers[seat].capital else 0


def collect_tribute(t: World) -> None:
    for seat in t.living:
        t.pay(BANK, seat, amount := tribute(t, seat))
        t.log(f"{t.name(seat)} collects {money(amount)} of tribute", "tribute", seat=seat)
    make_payments(t)


def open_ledgers(t: World) -> None:
    t.data.blockades.clear()
    t.push(*(Ledger(seat) for seat in t.living))


class Ledger(Asked, frozen=True):
    unpaid: tuple[str, ...] = ()
    """Companies."""
    dismissed: bool = False
    withhold_interest: bool = False
    repay: int = 0

    at_ease = True

    def interest(self, t: World) -> int:
        power = t.powers[self.seat]
        return power.arrears + power.loan * t.ruleset.economy.loan_percent // 100

    def salaries(self, t: World) -> int:
        seat, types = self.seat, t.ruleset.units
        companies = len(
            [name for name, each in t.data.companies.items() if each.owner == seat and name not in self.unpaid]
        )
        forces = sum([types[unit.type].salary for unit in t.forces(seat)])
        return forces + companies * t.ruleset.economy.company_salary

    def total(self, t: World) -> int:
        return self.salaries(t) + (0 if self.withhold_interest else self.interest(t) + self.repay)

    def prompt(self, t: World) -> Prompt:
        text = f"Pay this turn's {money(self.total(t))}, or cut what you will not pay for."
        return Prompt(text, "salaries", form(f"The ledger of {t.name(self.seat)}", self._rows(t)))

    def _rows(self, t: World) -> Iterator[Row]:
        power, rules = t.powers[self.seat], t.ruleset
        yield row("Cash", Text(f"with {money(tribute(t, self.seat))} of tribute", "muted"), money(power.cash))
        for kind, count in Counter(unit.type for unit in t.forces(self.seat)).items():
            yield row("Forces", t.count(count, kind), money(-count * rules.units[kind].salary))
        companies = t.companies_of(self.seat)
        paid = sum(name not in self.unpaid for name in companies)
        yield row("Companies", f"{paid} of {len(companies)} paid", money(-paid * rules.economy.company_salary))
        for name in self.unpaid:
            yield row(Text("Unpaid", "warn"), t.company_title(name), button("Pay it", "close", target=name))
        made = output(t, self.seat, self.unpaid)
        surplus = {name: max(0, power.stock[name] + units - power.capacity) for name, units in made.items()}
        if any(surplus.values()):
            yield row(Text(f"You have no room for {t.listing(surplus)} of their output.", "warn"))
        if power.loan:
            withhold = button("Withhold", "withhold", on=self.withhold_interest)
            yield row(f"Interest on {money(power.loan)}", withhold, money(-self.interest(t)))
            yield row("Repay", Amount("repay", "", self.repay, rules.economy.loan_step), money(-self.repay))
        left = power.cash - self.total(t)
        yield row(Text("Left", "strong"), "", Text(money(left), "good" if left >= 0 else "bad"))
        if left < 0:
            yield row(Text("Borrow (under More), disband units or close companies.", "warn"))
            if self._cut_back(t) != self:
                yield row("Close the smallest companies", button("Cut back", "cut-back"), "")

    def verbs(self, t: World) -> Verbs:
        seat, total = self.seat, self.total(t)
        short = t.lacks(seat, "salaries", total)
        pay = Press(t, seat, "pay", f"Pay {money(total)}", "salaries", lambda: self._pay(t), role=Role.DEFAULT)
        pay.weight, pay.barred = 6, short
        verbs: list[Order] = [pay, Dismiss(t, seat), self._close(t), *self._loan_verbs(t), claim(t, seat, total)]
        if short and (cut := self._cut_back(t)) != self:
            changes = {"unpaid": cut.unpaid, "withhold_interest": cut.withhold_interest, "repay": 0}
            verbs.append(Press(t, seat, "cut-back", "Cut back", "salaries", lambda: t.amend(**changes), role=Role.FORM))
        if t.uses("bonds"):
            verbs += [bonds.redeem(t, seat), bonds.buy_bond(t, seat, total)]
        return [*verbs, Threaten(t, seat)] if t.uses("blockade") else verbs

    def _cut_back(self, t: World) -> "Ledger":
        """Closes the smallest companies until cash suffices: those among neutrals last, as they are then lost."""
        cash, cards = t.powers[self.seat].cash, t.ruleset.companies
        paid = [name for name in t.companies_of(self.seat) if name not in self.unpaid]
        cut = replace(self, repay=0)
        if self.interest(t) and replace(cut, unpaid=(*self.unpaid, *paid)).total(t) > cash:
            cut = replace(cut, withhold_interest=True)
        for name in sorted(paid, key=lambda name: (t.owner(cards[name].zone) in NEUTRALS, cards[name].units)):
            if cut.total(t) <= cash:
                break
            cut = replace(cut, unpaid=(*cut.unpaid, name))
        return cut

    def _close(self, t: World) -> Menu:
        def title(name: str) -> str:
            card = t.ruleset.companies[name]
            return f"{t.count(card.units, card.resource)}, {t.place(card.zone)}" + " (unpaid)" * (name in self.unpaid)

        def close(name: str) -> None:
            t.amend(unpaid=toggled(self.unpaid, name))

        def by_output() -> list[str]:
            cards = t.ruleset.companies
            return sorted(t.companies_of(self.seat), key=lambda name: (cards[name].resource, cards[name].units))

        label = "Close a company"
        return Menu(
            t, self.seat, "close", label, "salaries", by_output, close, titles=title, weight=0.4, reversible=True
        )

    def _loan_verbs(self, t: World) -> list[Order]:
        power = t.powers[self.seat]
        if not power.loan:
            return []

        def withhold() -> None:
            t.amend(withhold_interest=not self.withhold_interest, repay=0)

        def amounts() -> tuple[str, ...]:
            return sums(0, power.loan, t.ruleset.economy.loan_step)

        def repay(amount: str) -> None:
            t.amend(repay=int(amount))

        barred = Refusal("Interest comes before principal.", "loans") if self.withhold_interest else None
        verbs: list[Order] = [
            Press(t, self.seat, "withhold", "Withhold interest", "loans", withhold),
            Menu(t, self.seat, "repay", "Repay", "loans", amounts, repay, kind=Pick.NUMBER, barred=barred),
        ]
        for verb in verbs:
            verb.role, verb.weight, verb.reversible = Role.FORM, 0.5, True
        return verbs

    def _pay(self, t: World) -> None:
        seat, power, total = self.seat, t.powers[self.seat], self.total(t)
        t.finish()
        t.spend(seat, total)
        power.arrears = self.interest(t) if self.withhold_interest else 0
        power.loan -= self.repay
        detail = f"It owes the Bank {money(power.arrears)} of interest." if power.arrears else ""
        t.log(f"{t.name(seat)} pays {money(total)} for salaries and loans", "salaries", seat=seat, detail=detail)
        for name in t.companies_of(seat):
            zone = t.ruleset.companies[name].zone
            if name in self.unpaid and t.owner(zone) in NEUTRALS:
                t.amend_company(name, owner=t.owner(zone), closed=False)
                t.push(NextBidder(name, (*t.rivals(seat), seat)))
            elif t.data.companies[name].closed != (name in self.unpaid):
                t.amend_company(name, closed=name in self.unpaid)
        if not self.dismissed and t.data.decks.get("services"):
            draw_card(t, seat, "services", "salaries")


class Dismiss(Order):
    name = "dismiss"
    label = "Disband a unit"
    rule = "salaries"
    subject = Pick.PIECE
    role = Role.EXTRA
    weight = 0.1
    together = True

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.forces(self.seat)]

    def do(self, subject: str, target: str) -> None:
        unit = self.t.pieces[subject]
        self.t.amend(dismissed=True)
        if unit.lurking or unit.load:
            self.t.commit()
        destroy(self.t, [unit], "Its salary was not paid.", self.rule)
        tidy(self.t, unit.zone)
