"""The one form on which powers strike every deal."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any

from msgspec import structs

from game.engine import Amount, Pick, Privacy, Prompt, Refusal, Role, Row, Text, numbers
from game.rules.supremacy import wares
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.forms import button, form, row, sums
from game.rules.supremacy.intelligence import CLAUSES, clause_text
from game.rules.supremacy.limits import MOST_GOODS
from game.rules.supremacy.signing import RULE, Answering, SecretAnswering, bar_terms
from game.rules.supremacy.state import NEUTRALS, RESOURCES, Clause, Terms
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Menu, Order, Press, Verbs, cancel

MOST_TREATY_TURNS = 20


class Propose(Order):
    name = "deal"
    label = "Offer a deal"
    rule = RULE
    target = Pick.OPTION
    role = Role.EXTRA
    weight = 0.4
    reversible = True

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.rivals(self.seat)

    def title(self, option: str) -> str:
        return self.t.name(option)

    def do(self, subject: str, target: str) -> None:
        self.t.push(Drafting(self.seat, Terms(self.seat, target)))


class ProposeSecretly(Propose):
    name = "secret-deal"
    label = "Secret deal"

    def do(self, subject: str, target: str) -> None:
        self.t.push(SecretDrafting(self.seat, Terms(self.seat, target, secret=True)))


class Drafting(Asked, frozen=True):
    terms: Terms
    shown: int = 0
    """Which two of the parties the form's columns are about."""

    @property
    def pairs(self) -> list[tuple[str, str]]:
        terms = self.terms
        return list(combinations(terms.parties, 2)) if terms.guests else [(terms.proposer, terms.partner)]

    @property
    def pair(self) -> tuple[str, str]:
        pairs = self.pairs
        return pairs[self.shown % len(pairs)]

    def revise(self, t: World, **changes: Any) -> None:
        t.amend(terms=structs.replace(self.terms, **changes))

    def prompt(self, t: World) -> Prompt:
        columns = ("", *(f"{t.name(giver)} gives" for giver in self.pair))
        text = "Set out the terms, then put them to every other party."
        return Prompt(text, RULE, form(t.names(self.terms.parties), self._rows(t), *columns))

    def _rows(self, t: World) -> Iterator[Row]:
        terms, sides = self.terms, (Term(t, self, "give"), Term(t, self, "ask"))
        if terms.guests:
            yield row(Text(f"Between {t.names(self.pair)}", "strong"), "", "")
        for item in dict.fromkeys(item for side in sides for item in side.held):
            stride = 10 * t.ruleset.economy.deal_step if item == "cash" else 1
            cells = (
                Amount(side.name, item, side.goods.get(item, 0), stride) if item in side.held else "" for side in sides
            )
            yield row(wares.item_title(t, item), *cells)
        if wares.issuing(t):
            yield row("Interest on new bonds, %", Amount("rate", "", terms.percent), "")
        if any("@" in item for item in terms.items):
            yield row("Delivery", button("Seller pays", "freight", on=terms.seller_ships), "")
        for line in wares.legs_text(t, terms) if terms.guests else ():
            yield row(Text(line, "muted"))
        if terms.legs and (refusal := bar_terms(t, terms)):
            yield row(Text(refusal.reason, "bad"))
        for clause in terms.clauses:
            yield row(Text(clause_text(t, clause), "strong"))
        if terms.clauses:
            last = terms.clauses[-1]
            yield row("Last turn of the clause (0: no end)", Amount("until", "", last.until), "")
            if last.kind == "payment":
                yield row(
                    "Payment each turn, $M", Amount("amount", "", last.amount, 10 * t.ruleset.economy.deal_step), ""
                )

    def verbs(self, t: World) -> Verbs:
        seat, terms = self.seat, self.terms

        edits: list[Order] = [Term(t, self, "give"), Term(t, self, "ask"), *self._party_verbs(t)]
        if wares.issuing(t):
            edits.append(
                self._number(t, "rate", numbers(0, t.ruleset.bonds.most_percent), lambda n: self.revise(t, percent=n))
            )
        if t.phase.step in ("diplomacy", "bazaar") and any("@" in item for item in terms.items):
            edits.append(
                Press(
                    t,
                    seat,
                    "freight",
                    "Seller pays",
                    "arms-bazaar",
                    lambda: self.revise(t, seller_ships=not terms.seller_ships),
                    role=Role.FORM,
                )
            )
        if t.phase.step == "diplomacy":
            edits += self._clause_verbs(t)
        for verb in edits:
            verb.reversible = True
        return [*edits, Submit(t, self), cancel(t, seat, RULE)]

    def _party_verbs(self, t: World) -> list[Order]:
        seat, terms = self.seat, self.terms
        pairs = [":".join(pair) for pair in self.pairs] if terms.guests else []

        def outsiders() -> list[str]:
            return [rival for rival in t.rivals(seat) if rival not in terms.parties]

        def admit(guest: str) -> None:
            parties = (*terms.parties, guest)
            clauses = (
                each if each.kind == "payment" else structs.replace(each, parties=parties) for each in terms.clauses
            )
            self.revise(t, guests=(*terms.guests, guest), clauses=tuple(clauses))
            t.amend(shown=len(terms.parties) - 1)

        def show(pair: str) -> None:
            t.amend(shown=pairs.index(pair))

        def title(pair: str) -> str:
            return t.names(pair.split(":"))

        return [
            Menu(t, seat, "party", "Add a party", RULE, outsiders, admit, titles=t.name, weight=0.3),
            Menu(t, seat, "between", "Terms between", RULE, lambda: pairs, show, titles=title, weight=0.3),
        ]

    def _number(self, t: World, name: str, values: Sequence[str], change: Callable[[int], None]) -> Menu:
        return Menu(
            t,
            self.seat,
            name,
            name.capitalize(),
            RULE,
            lambda: values,
            lambda value: change(int(value)),
            kind=Pick.NUMBER,
            role=Role.FORM,
            weight=0.2,
        )

    def _clause_verbs(self, t: World) -> list[Order]:
        seat, terms, rule = self.seat, self.terms, "treaties"
        one, other = self.pair
        payers = {"payment": (one, other), "tribute": (other, one)}

        def title(kind: str) -> str:
            return f"{' pays '.join(map(t.name, payers[kind]))} each turn" if kind in payers else CLAUSES[kind]

        def add(kind: str) -> None:
            parties, paying = payers.get(kind, terms.parties), kind in payers
            amount = 10 * t.ruleset.economy.deal_step * paying
            clause = Clause("payment" if paying else kind, parties, amount=amount, secret=terms.secret)
            self.revise(t, clauses=(*terms.clauses, clause))

        def qualify(**changes: Any) -> None:
            self.revise(t, clauses=(*terms.clauses[:-1], structs.replace(terms.clauses[-1], **changes)))

        verbs: list[Order] = [
            Menu(t, seat, "clause", "Add a clause", rule, lambda: [*CLAUSES, "tribute"], add, titles=title, weight=2)
        ]
        if not terms.clauses:
            return verbs
        kind, step = terms.clauses[-1].kind, t.ruleset.economy.deal_step
        verbs += [
            Press(
                t,
                seat,
                "strike-out",
                "Strike it out",
                rule,
                lambda: self.revise(t, clauses=terms.clauses[:-1]),
                weight=0.1,
            ),
            self._number(t, "until", ("0", *numbers(t.turn, t.turn + MOST_TREATY_TURNS)), lambda n: qualify(until=n)),
        ]
        if kind == "payment":
            verbs.append(
                self._number(t, "amount", sums(step, t.ruleset.economy.loan_limit, step), lambda n: qualify(amount=n))
            )
        if kind in ("coalition", "covert"):
            verbs.append(
                Menu(
                    t,
                    seat,
                    "against",
                    "Only against",
                    rule,
                    lambda: [side for side in (*t.rivals(seat), *NEUTRALS) if side not in terms.parties],
                    lambda side: qualify(against=side),
                    titles=t.name,
                    weight=0.2,
                )
            )
        if kind in ("coalition", "covert", "bases"):
            verbs.append(
                Menu(
                    t,
                    seat,
                    "within",
                    "Only in",
                    rule,
                    lambda: t.atlas.zones,
                    lambda zone: qualify(zone=zone),
                    kind=Pick.PLACE,
                    weight=0.2,
                )
            )
        return verbs


class SecretDrafting(Drafting, frozen=True):
    privacy = Privacy.PRIVATE


class Submit(Order):
    name = "offer"
    label = "Make the offer"
    rule = RULE
    role = Role.DEFAULT
    weight = 3

    def __init__(self, t: World, draft: Drafting) -> None:
        super().__init__(t, draft.seat)
        self._terms = draft.terms

    def bar(self) -> Refusal | None:
        return self.t.derived("terms", lambda: bar_terms(self.t, self._terms))

    def do(self, subject: str, target: str) -> None:
        terms = self._terms
        self.t.finish()
        self.t.push((SecretAnswering if terms.secret else Answering)(terms.partner, terms))


class Term(Order):
    """`give` or `ask`: how many of an item the deal moves."""

    rule = RULE
    subject = Pick.OPTION
    target = Pick.NUMBER
    role = Role.FORM
    _held: dict[str, int] | None = None

    def __init__(self, t: World, draft: Drafting, name: str) -> None:
        super().__init__(t, draft.seat)
        self.name, self.label, self._draft = name, name.capitalize(), draft
        one, other = draft.pair
        self._giver, self._taker = (one, other) if name == "give" else (other, one)
        self.goods = draft.terms.passing(self._giver, self._taker)

    @property
    def held(self) -> dict[str, int]:
        if self._held is None:
            t, giver = self.t, self._giver
            own_cards = giver == self.seat and self._draft.terms.secret
            self._held = wares.wares(t, giver, self._taker, wares.open_seasons(t, giver), with_cards=own_cards)
            if t.phase.step == "diplomacy":
                self._held |= dict.fromkeys(RESOURCES, t.powers[giver].capacity)
        return self._held

    def subjects(self) -> Sequence[str]:
        return list(self.held)

    def targets(self, subject: str) -> Sequence[str]:
        if subject == "cash":
            return sums(0, self.held[subject], self.t.ruleset.economy.deal_step)
        return sums(0, min(self.held[subject], MOST_GOODS), 1)

    def title(self, option: str) -> str:
        return option if option.isdecimal() else wares.item_title(self.t, option)

    def do(self, subject: str, target: str) -> None:
        goods = tuple((item, count) for item, count in {**self.goods, subject: int(target)}.items() if count)
        self.t.amend(terms=self._draft.terms.with_leg(self._giver, self._taker, goods))
