"""Written agreements: keeping, revealing and breaking them."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from game.engine import Pick, Role, Step, Verb, without
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.bidding import after_this_go
from game.rules.supremacy.conquest import close_escrow, tidy
from game.rules.supremacy.intelligence import clause_text
from game.rules.supremacy.state import Clause, Terms
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import Order


def partners(clause: Clause, seat: str) -> tuple[str, ...]:
    return without(clause.parties, seat)


def reveal(t: World, clause: Clause) -> None:
    """A clause comes out when it is first used. The rest of its treaty stays secret."""
    if clause.secret and clause in t.data.clauses:
        t.data.clauses = tuple(
            structs.replace(each, secret=False) if each == clause else each for each in t.data.clauses
        )
        t.log("A secret clause comes to light", "treaties", kind="revealed", detail=clause_text(t, clause))


def break_treaty(t: World, seat: str, number: int) -> None:
    clauses = [clause for clause in t.data.clauses if clause.treaty == number]
    t.data.clauses = tuple(clause for clause in t.data.clauses if clause.treaty != number)
    secret = all(clause.secret for clause in clauses)
    parties = tuple(dict.fromkeys(party for clause in clauses for party in clause.parties))
    text = f"{t.name(seat)} breaks its treaty with {t.names(without(parties, seat))}"
    t.log(text, "treaties", kind="revealed", seat=seat, seen_by=parties if secret else None)


class Parting(Step[World], frozen=True):
    """Former allies keep the shared zones that they alone stand in."""

    def run(self, t: World) -> None:
        tidy(t, *t.atlas.zones)


def make_payments(t: World) -> None:
    for clause in t.data.clauses:
        if clause.kind == "payment" and clause in t.data.clauses:
            payer, payee = clause.parties
            if t.powers[payer].cash < clause.amount:
                break_treaty(t, payer, clause.treaty)
                continue
            reveal(t, clause)
            t.pay(payer, payee, clause.amount)
            t.log(f"{t.name(payer)} pays {t.name(payee)} {money(clause.amount)}", "treaties", seat=payer)


def share_surplus(t: World, seat: str, surplus: Mapping[str, int]) -> None:
    left = dict(surplus)
    for clause, partner in [(each, ally) for each in t.pacts("surplus", seat) for ally in partners(each, seat)]:
        if t.besieged(seat) or t.besieged(partner):
            continue
        before, left = left, {resource: t.gain(partner, resource, units) for resource, units in left.items()}
        if left != before:
            reveal(t, clause)
            shared = t.listing({resource: before[resource] - left[resource] for resource in left})
            t.log(f"{t.name(partner)} takes {t.name(seat)}'s surplus of {shared}", "treaties", seat=partner)


class TreatyOrder(Order):
    """A standing verb about one of a power's agreements."""

    rule = "treaties"
    target = Pick.OPTION
    role = Role.ASIDE
    weight = 0.03

    def own_clauses(self) -> list[Clause]:
        return [clause for clause in self.t.data.clauses if self.seat in clause.parties]

    def clauses(self) -> dict[str, Clause]:
        raise NotImplementedError

    def targets(self, subject: str) -> Sequence[str]:
        return list(self.clauses())

    def title(self, option: str) -> str:
        return clause_text(self.t, self.clauses()[option])


class Renounce(TreatyOrder):
    """Only on the power's own view."""

    name = "renounce"
    label = "Break a secret treaty"
    ask = "Break this agreement? It cannot be revived."

    def clauses(self) -> dict[str, Clause]:
        own = self.own_clauses()
        known = {clause.treaty for clause in own if not clause.secret}
        return {f"treaty-{clause.treaty}": clause for clause in own if clause.treaty not in known}

    def do(self, subject: str, target: str) -> None:
        t, pending = self.t, self.t.pending
        break_treaty(t, self.seat, self.clauses()[target].treaty)
        if isinstance(pending, Asked) and pending.at_ease:
            t.push(Parting())
        else:
            after_this_go(t, Parting())


class Break(Renounce):
    """What everybody knows of can be broken on the shared screen."""

    name = "break"
    label = "Break an agreement"
    public = True

    def clauses(self) -> dict[str, Clause]:
        return {f"treaty-{clause.treaty}": clause for clause in self.own_clauses() if not clause.secret}

    def _contracts(self) -> dict[str, Terms]:
        held = (terms for terms in self.t.data.contracts if self.seat in terms.parties)
        return {f"contract-{number}": terms for number, terms in enumerate(held, 1)}

    def targets(self, subject: str) -> Sequence[str]:
        return [*self.clauses(), *self._contracts()]

    def title(self, option: str) -> str:
        terms = self._contracts().get(option)
        return f"The deal in escrow between {self.t.names(terms.parties)}" if terms else super().title(option)

    def do(self, subject: str, target: str) -> None:
        if terms := self._contracts().get(target):
            self.t.log(
                f"{self.t.name(self.seat)} calls off a deal held in escrow", "escrow", kind="revealed", seat=self.seat
            )
            close_escrow(self.t, terms, completed=False)
        else:
            super().do(subject, target)


class Invoke(TreatyOrder):
    name = "invoke"
    label = "Reveal a clause"

    def clauses(self) -> dict[str, Clause]:
        return {f"clause-{number}": clause for number, clause in enumerate(self.own_clauses(), 1) if clause.secret}

    def do(self, subject: str, target: str) -> None:
        reveal(self.t, self.clauses()[target])


def treaty_verbs(t: World, seat: str) -> list[Verb[World]]:
    """Breaking is offered on the shared screen, so only what everybody knows may call it up."""
    secrecy = [clause.secret for clause in t.data.clauses if seat in clause.parties]
    verbs: list[Verb[World]] = [Break(t, seat)] if t.data.contracts or False in secrecy else []
    return [*verbs, Renounce(t, seat), Invoke(t, seat)] if True in secrecy else verbs
