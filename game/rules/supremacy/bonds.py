"""Bank loans, and the three kinds of bond."""

from collections.abc import Sequence

from game.engine import Pick, Prompt, Refusal, Role, Step
from game.rules.supremacy.asking import Asked, Consent
from game.rules.supremacy.forms import sums
from game.rules.supremacy.state import BANK, Bond
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import Menu, Order, Press, Verbs

DEFAULT_WARNING = "Default, and lose the Bank and the Market for this turn?"


class Borrow(Order):
    name = "borrow"
    label = "Borrow"
    rule = "loans"
    target = Pick.NUMBER
    role = Role.ASIDE
    weight = 0.01
    public = True

    def bar(self) -> Refusal | None:
        pending = self.t.pending
        if isinstance(pending, Asked) and not pending.on_credit:
            return self.no("Cards are turned for cash: the Bank lends nothing during a search.")
        if self.power.arrears or self.t.did(self.seat, "defaulted"):
            return self.no("The Bank does not lend to a defaulter.")
        return None

    def targets(self, subject: str) -> Sequence[str]:
        rules = self.t.ruleset.economy
        return sums(rules.loan_step, rules.loan_limit - max(0, self.power.loan), rules.loan_step)

    def title(self, option: str) -> str:
        return price_title(option)

    def do(self, subject: str, target: str) -> None:
        self.t.pay(BANK, self.seat, int(target))
        self.power.loan += int(target)
        self.tell(f"borrows {money(int(target))}")


def price_title(amount: str) -> str:
    return money(int(amount))


def issue(t: World, holder: str, issuer: str, percent: int) -> None:
    t.data.bonds[f"bond-{t.next_serial()}"] = Bond(holder, issuer, percent, t.turn)


def bond_title(t: World, name: str) -> str:
    bond = t.data.bonds[name]
    return f"Bond of {t.name(bond.issuer)} at {bond.percent}%, held by {t.name(bond.holder)}"


def held_by(t: World, seat: str) -> list[str]:
    return sorted(name for name, bond in t.data.bonds.items() if bond.holder == seat)


def _interest(t: World, bond: Bond) -> int:
    return t.ruleset.bonds.face * bond.percent // 100 if bond.turn < t.turn else 0


def interest_owed(t: World, issuer: str) -> dict[str, int]:
    owed: dict[str, int] = {}
    for _, bond in sorted(t.data.bonds.items()):
        if bond.issuer == issuer and (interest := _interest(t, bond)):
            owed[bond.holder] = owed.get(bond.holder, 0) + interest
    return owed


def _pay_interest(t: World, issuer: str, owed: dict[str, int]) -> None:
    for holder, interest in owed.items():
        t.pay(issuer, holder, interest)
        t.log(f"{t.name(holder)} collects {money(interest)} of interest from {t.name(issuer)}", "bonds", seat=holder)


def open_interest(t: World) -> None:
    t.push(*(Servicing(seat) for seat in t.living if interest_owed(t, seat)), SafeInterest())


class SafeInterest(Step[World], frozen=True):
    def run(self, t: World) -> None:
        zones = sorted({bond.issuer for bond in t.data.bonds.values() if bond.issuer in t.atlas.kinds})
        for issuer in (BANK, *zones):
            _pay_interest(t, issuer, interest_owed(t, issuer))


class Servicing(Asked, frozen=True):
    """An issuer pays the interest on his bonds, comes to terms, or defaults."""

    at_ease = True

    def _owed(self, t: World) -> dict[str, int]:
        owed = interest_owed(t, self.seat)
        return {holder: amount for holder, amount in owed.items() if not t.did(self.seat, f"excused:{holder}")}

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Pay {money(sum(self._owed(t).values()))} of interest on your bonds, or default.", "bonds")

    def verbs(self, t: World) -> Verbs:
        seat, owed = self.seat, self._owed(t)
        short = t.lacks(seat, "bonds", sum(owed.values()))

        def pay() -> None:
            t.finish()
            _pay_interest(t, seat, owed)

        def default() -> None:
            t.finish()
            _default(t, seat)

        def plead(holder: str) -> None:
            request = f"Accept what {t.name(seat)} has offered in place of {money(owed[holder])} of interest?"
            t.push(Consent(holder, request), Excused(seat, holder))

        creditors = list(owed) if short else []
        return [
            Press(t, seat, "pay", "Pay interest", "bonds", pay, role=Role.DEFAULT, weight=3, barred=short),
            Press(t, seat, "default", "Default", "bonds", default, weight=0.3, ask=DEFAULT_WARNING),
            Menu(t, seat, "settle", "Settle in kind", "bonds", lambda: creditors, plead, titles=t.name),
            redeem(t, seat),
        ]


class Excused(Step[World], frozen=True):
    debtor: str
    creditor: str

    def run(self, t: World) -> None:
        t.mark(self.debtor, f"excused:{self.creditor}")
        t.log(f"{t.name(self.creditor)} waives this turn's interest from {t.name(self.debtor)}", "bonds")


def _default(t: World, seat: str) -> None:
    t.mark(seat, "defaulted")
    t.log(f"{t.name(seat)} defaults on its bonds", "bonds", seat=seat)


def _cash_in(t: World, name: str) -> None:
    """Once the turn's interest has been paid, only the principal is left."""
    detail, bond = bond_title(t, name), t.data.bonds.pop(name)
    price = t.ruleset.bonds.face + (_interest(t, bond) if t.phase.step == "bond-interest" else 0)
    t.pay(bond.issuer, bond.holder, price)
    t.mark(bond.holder, f"redeemed:{bond.issuer}")
    t.log(f"A bond is redeemed for {money(price)}", "bonds", seat=bond.holder, detail=detail)


class Presenting(Asked, frozen=True):
    """A holder wants his principal back."""

    bond: str

    def prompt(self, t: World) -> Prompt:
        holder = t.name(t.data.bonds[self.bond].holder)
        return Prompt(f"{holder} presents your bond. Repay {money(t.ruleset.bonds.face)}, or default.", "bonds")

    def verbs(self, t: World) -> Verbs:
        def answer(pays: bool) -> None:
            t.finish()
            if pays:
                _cash_in(t, self.bond)
            else:
                _default(t, self.seat)

        short = t.lacks(self.seat, "bonds", t.ruleset.bonds.face)
        return [
            Press(t, self.seat, "yes", "Repay", "bonds", lambda: answer(True), role=Role.DEFAULT, barred=short),
            Press(t, self.seat, "no", "Default", "bonds", lambda: answer(False), ask=DEFAULT_WARNING),
        ]


def redeem(t: World, seat: str) -> Menu:
    """A holder presents a bond, or an issuer buys back his own."""

    def names() -> list[str]:
        return [name for name, bond in sorted(t.data.bonds.items()) if seat in (bond.issuer, bond.holder)]

    def check(name: str) -> Refusal | None:
        bond = t.data.bonds[name]
        if bond.turn == t.turn:
            return Refusal("Bonds are redeemed before new ones are bought: this one must wait a turn.", "bonds")
        if bond.issuer in t.powers and (t.phase.step == "bond-interest" or t.did(bond.issuer, "defaulted")):
            return Refusal("A power repays no principal until it has satisfied all its holders this turn.", "bonds")
        if bond.issuer == seat:
            return t.lacks(seat, "bonds", t.ruleset.bonds.face)
        if bond.issuer in t.atlas.kinds and t.did(seat, f"redeemed:{bond.issuer}"):
            return Refusal("A Warlord or Pirate redeems one of your bonds a turn.", "bonds")
        return None

    def present(name: str) -> None:
        if (issuer := t.data.bonds[name].issuer) in t.rivals(seat):
            t.push(Presenting(issuer, name))
        else:
            _cash_in(t, name)

    def title(name: str) -> str:
        return bond_title(t, name)

    return Menu(t, seat, "redeem", "Redeem a bond", "bonds", names, present, titles=title, check=check, weight=0.2)


def buy_bond(t: World, seat: str, reserved: int) -> Menu:
    """`reserved` is what salaries and the Bank come in for first."""
    rules = t.ruleset.bonds

    def percent(issuer: str) -> int:
        return rules.bank_percent if issuer == BANK else rules.neutral_percent

    def issuers() -> list[str]:
        return [BANK, *t.neutral_zones]

    def check(issuer: str) -> Refusal | None:
        if issuer != BANK and t.did(seat, f"lent:{issuer}"):
            return Refusal("A Warlord or Pirate issues you one bond a turn.", "bonds")
        return None

    def buy(issuer: str) -> None:
        t.pay(seat, issuer, rules.face)
        issue(t, seat, issuer, percent(issuer))
        t.mark(seat, f"lent:{issuer}")
        t.log(f"{t.name(seat)} buys a bond from {t.name(issuer)}", "bonds", seat=seat)

    def title(issuer: str) -> str:
        return f"From {t.name(issuer)}, {percent(issuer)}%"

    verb = Menu(t, seat, "buy-bond", "Buy a bond", "bonds", issuers, buy, titles=title, check=check, weight=0.3)
    verb.barred = t.lacks(seat, "bonds", rules.face + reserved)
    return verb


class TearUp(Order):
    name = "tear-up"
    label = "Tear up a bond"
    rule = "bonds"
    target = Pick.OPTION
    role = Role.ASIDE
    weight = 0.01
    public = True

    def targets(self, subject: str) -> Sequence[str]:
        return [name for name in held_by(self.t, self.seat) if self.t.data.bonds[name].issuer in self.t.powers]

    def title(self, option: str) -> str:
        return bond_title(self.t, option)

    def do(self, subject: str, target: str) -> None:
        self.tell("tears up a bond", self.title(target))
        del self.t.data.bonds[target]
