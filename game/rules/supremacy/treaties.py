"""Written agreements: keeping, revealing and breaking them."""

from collections.abc import Callable, Mapping

from msgspec import structs

from game.engine import Role, Step
from game.rules.supremacy.asking import Menu, Verbs
from game.rules.supremacy.bidding import after_this_go
from game.rules.supremacy.conquest import close_escrow, tidy
from game.rules.supremacy.intelligence import clause_text
from game.rules.supremacy.state import Clause
from game.rules.supremacy.table import World, money, without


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


def treaty_verbs(t: World, seat: str, at_ease: bool) -> Verbs:
    """What everybody knows of can be broken on the shared screen; the rest needs the power's own view."""
    own = [clause for clause in t.data.clauses if seat in clause.parties]
    known = {f"treaty-{clause.treaty}": clause for clause in own if not clause.secret}
    unknown = {name: clause for clause in own if (name := f"treaty-{clause.treaty}") not in known}
    hidden = {f"clause-{index + 1}": clause for index, clause in enumerate(own) if clause.secret}
    held = [terms for terms in t.data.contracts if seat in terms.parties]
    contracts = {f"contract-{index + 1}": terms for index, terms in enumerate(held)}
    clauses = known | unknown | hidden

    def break_off(name: str) -> None:
        if name in contracts:
            t.log(f"{t.name(seat)} calls off a deal held in escrow", "escrow", kind="revealed", seat=seat)
            close_escrow(t, contracts[name], completed=False)
        else:
            break_treaty(t, seat, clauses[name].treaty)
            if at_ease:
                t.push(Parting())
            else:
                after_this_go(t, Parting())

    def title(name: str) -> str:
        if terms := contracts.get(name):
            return f"The deal in escrow between {t.names(terms.parties)}"
        return clause_text(t, clauses[name])

    def menu(name: str, label: str, choices: list[str], effect: Callable[[str], None]) -> Menu:
        return Menu(
            t, seat, name, label, "treaties", lambda: choices, effect, titles=title, role=Role.ASIDE, weight=0.03
        )

    openly = menu("break", "Break an agreement", [*known, *contracts], break_off)
    quietly = menu("renounce", "Break a secret treaty", list(unknown), break_off)
    openly.public = True
    openly.ask = quietly.ask = "Break this agreement? It cannot be revived."
    return [openly, quietly, menu("invoke", "Reveal a clause", list(hidden), lambda name: reveal(t, hidden[name]))]
