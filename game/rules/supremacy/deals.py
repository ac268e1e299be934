"""The one form on which powers strike every deal."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec import structs

from game.engine import Amount, Pick, Privacy, Prompt, Refusal, Role, Row, Text
from game.rules.supremacy import wares
from game.rules.supremacy.asking import Asked, Menu, Order, Press, Verbs, button, cancel, form, numbers, row
from game.rules.supremacy.intelligence import CLAUSES, clause_text
from game.rules.supremacy.state import NEUTRALS, RESOURCES, Clause, Terms
from game.rules.supremacy.table import World

RULE = "player-trade"
MOST_TREATY_TURNS = 20


def propose(t: World, seat: str, secret: bool = False) -> Menu:
    def begin(partner: str) -> None:
        t.push((SecretDrafting if secret else Drafting)(seat, Terms(seat, partner, secret=secret)))

    name, label = ("secret-deal", "Secret deal") if secret else ("deal", "Offer a deal")
    return Menu(t, seat, name, label, RULE, lambda: t.rivals(seat), begin, titles=t.name, weight=0.4, reversible=True)


def _seasons(t: World, proposer: str) -> tuple[str, ...]:
    if t.phase.step == "diplomacy":
        return ("trade", "bazaar")
    return (t.phase.step,) if proposer in t.data.order else ()


def _deferred(t: World, terms: Terms) -> bool:
    return t.phase.step == "diplomacy" and any(wares.season(t, item) for item, _ in (*terms.gives, *terms.asks))


def _bar_terms(t: World, terms: Terms) -> Refusal | None:
    if not (terms.gives or terms.asks or terms.clauses):
        return Refusal("The deal is empty.", RULE)
    now = wares.part(t, terms, lambda item: not wares.season(t, item)) if _deferred(t, terms) else terms
    return wares.bar_delivery(t, now, _seasons(t, terms.proposer))


def _summary(t: World, terms: Terms, openly: bool = False) -> list[str]:
    lines = [
        f"{t.name(giver)} gives {wares.goods_text(t, goods, openly)}." for giver, _, goods in wares.legs(terms) if goods
    ]
    items = [item for item, _ in (*terms.gives, *terms.asks)]
    lines += [f"New bonds pay {terms.percent}% a turn."] * ("new-bond" in items)
    lines += [f"The {'seller' if terms.seller_ships else 'buyer'} pays for delivery."] * any(
        "@" in item for item in items
    )
    lines += ["The Bank holds the cash until the goods are delivered."] * _deferred(t, terms)
    return lines + [f"{clause_text(t, clause)}." for clause in terms.clauses if not (openly and clause.secret)]


class Drafting(Asked, frozen=True):
    terms: Terms

    def revise(self, t: World, **changes: Any) -> None:
        t.amend(terms=structs.replace(self.terms, **changes))

    def prompt(self, t: World) -> Prompt:
        title = f"{t.name(self.seat)} and {t.name(self.terms.partner)}"
        return Prompt(
            "Set out the terms, then put them to the other side.",
            RULE,
            form(title, self._rows(t), "", "You give", "You ask"),
        )

    def _rows(self, t: World) -> Iterator[Row]:
        terms, sides = self.terms, (Term(t, self, "give"), Term(t, self, "ask"))
        for item in dict.fromkeys(item for side in sides for item in side.held):
            stride = 10 * t.ruleset.economy.deal_step if item == "cash" else 1
            cells = (
                Amount(side.name, item, side.goods.get(item, 0), stride) if item in side.held else "" for side in sides
            )
            yield row(wares.item_title(t, item), *cells)
        if wares.issuing(t):
            yield row("Interest on new bonds, %", Amount("rate", "", terms.percent), "")
        if any("@" in item for item, _ in (*terms.gives, *terms.asks)):
            yield row("Delivery", button("Seller pays", "freight", on=terms.seller_ships), "")
        if (terms.gives or terms.asks) and (refusal := _bar_terms(t, terms)):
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

        def offer() -> None:
            t.finish()
            t.push((SecretAnswering if terms.secret else Answering)(terms.partner, terms))

        edits: list[Order] = [Term(t, self, "give"), Term(t, self, "ask")]
        if wares.issuing(t):
            edits.append(
                self._number(t, "rate", numbers(0, t.ruleset.bonds.most_percent), lambda n: self.revise(t, percent=n))
            )
        if any("@" in item for item, _ in (*terms.gives, *terms.asks)):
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
        send = Press(
            t, seat, "offer", "Make the offer", RULE, offer, role=Role.DEFAULT, weight=3, barred=_bar_terms(t, terms)
        )
        return [*edits, send, cancel(t, seat, RULE)]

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
        kinds = {**CLAUSES, "payment": "You pay each turn", "tribute": "They pay each turn"}

        def add(kind: str) -> None:
            parties = (terms.partner, seat) if kind == "tribute" else (seat, terms.partner)
            paying = kind in ("payment", "tribute")
            amount = 10 * t.ruleset.economy.deal_step * paying
            clause = Clause("payment" if paying else kind, parties, amount=amount, secret=terms.secret)
            self.revise(t, clauses=(*terms.clauses, clause))

        def qualify(**changes: Any) -> None:
            self.revise(t, clauses=(*terms.clauses[:-1], structs.replace(terms.clauses[-1], **changes)))

        verbs: list[Order] = [
            Menu(t, seat, "clause", "Add a clause", rule, lambda: list(kinds), add, titles=kinds.__getitem__, weight=2)
        ]
        if not terms.clauses:
            return verbs
        kind, step = terms.clauses[-1].kind, t.ruleset.economy.deal_step
        others = [side for side in (*t.rivals(seat), *NEUTRALS) if side != terms.partner]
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
                self._number(
                    t, "amount", numbers(step, t.ruleset.economy.loan_limit, step), lambda n: qualify(amount=n)
                )
            )
        if kind in ("coalition", "covert"):
            verbs.append(
                Menu(
                    t,
                    seat,
                    "against",
                    "Only against",
                    rule,
                    lambda: others,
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


class Term(Order):
    """`give` or `ask`: how many of an item the deal moves."""

    rule = RULE
    subject = Pick.OPTION
    target = Pick.NUMBER
    role = Role.FORM

    def __init__(self, t: World, draft: Drafting, name: str) -> None:
        super().__init__(t, draft.seat)
        self.name, self.label, self._draft = name, name.capitalize(), draft
        self.goods = dict(draft.terms.gives if name == "give" else draft.terms.asks)

    @cached_property
    def held(self) -> dict[str, int]:
        terms, giving = self._draft.terms, self.name == "give"
        giver, taker = (terms.proposer, terms.partner) if giving else (terms.partner, terms.proposer)
        held = wares.wares(self.t, giver, taker, _seasons(self.t, terms.proposer), with_cards=giving and terms.secret)
        if self.t.phase.step == "diplomacy":
            held |= dict.fromkeys(RESOURCES, self.t.powers[giver].capacity)
        return held

    def subjects(self) -> Sequence[str]:
        return list(self.held)

    def targets(self, subject: str) -> Sequence[str]:
        return numbers(0, self.held[subject], self.t.ruleset.economy.deal_step if subject == "cash" else 1)

    def title(self, option: str) -> str:
        return option if option.isdecimal() else wares.item_title(self.t, option)

    def do(self, subject: str, target: str) -> None:
        goods = tuple((item, count) for item, count in {**self.goods, subject: int(target)}.items() if count)
        self._draft.revise(self.t, **{f"{self.name}s": goods})


class Answering(Asked, frozen=True):
    terms: Terms

    def prompt(self, t: World) -> Prompt:
        return Prompt(
            f"{t.name(self.terms.proposer)} offers you a deal.",
            RULE,
            form("The terms", map(row, _summary(t, self.terms))),
        )

    def verbs(self, t: World) -> Verbs:
        terms = self.terms

        def refuse() -> None:
            t.finish()
            t.log(f"{t.name(self.seat)} turns down an offer from {t.name(terms.proposer)}", RULE, seat=self.seat)

        return [
            Press(t, self.seat, "accept", "Accept", RULE, lambda: self._sign(t), role=Role.DEFAULT, weight=2),
            Press(t, self.seat, "refuse", "Refuse", RULE, refuse),
        ]

    def _sign(self, t: World) -> None:
        terms = self.terms
        t.finish()
        text = f"{t.name(terms.proposer)} and {t.name(terms.partner)} strike a deal"
        t.log(text, RULE, kind="revealed", seat=terms.proposer, detail=" ".join(_summary(t, terms, openly=True)))
        # Every deal takes a number, so that the numbers of later things betray no secret treaty.
        number = t.next_serial()
        t.data.clauses += tuple(structs.replace(clause, treaty=number) for clause in terms.clauses)
        (wares.lodge if _deferred(t, terms) else wares.deliver)(t, terms)


class SecretAnswering(Answering, frozen=True):
    privacy = Privacy.PRIVATE
