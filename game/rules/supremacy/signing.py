"""Putting a deal to its parties, and sealing it."""

from msgspec import structs

from game.engine import Privacy, Prompt, Refusal, Role
from game.rules.supremacy import wares
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.forms import form, row
from game.rules.supremacy.intelligence import clause_text
from game.rules.supremacy.state import Terms
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Press, Verbs

RULE = "player-trade"


def _deferred(t: World, terms: Terms) -> bool:
    return t.phase.step == "diplomacy" and any(wares.season(t, item) for item in terms.items)


def bar_terms(t: World, terms: Terms) -> Refusal | None:
    if not (terms.legs or terms.clauses):
        return Refusal("The deal is empty.", RULE)
    now = wares.part(t, terms, lambda item: not wares.season(t, item)) if _deferred(t, terms) else terms
    return wares.bar_delivery(t, now)


def _summary(t: World, terms: Terms, openly: bool = False) -> list[str]:
    lines = wares.legs_text(t, terms, openly)
    items = terms.items
    lines += [f"New bonds pay {terms.percent}% a turn."] * ("new-bond" in items)
    lines += [f"The {'seller' if terms.seller_ships else 'buyer'} pays for delivery."] * any(
        "@" in item for item in items
    )
    lines += ["The Bank holds the cash until the goods are delivered."] * _deferred(t, terms)
    return lines + [f"{clause_text(t, clause)}." for clause in terms.clauses if not (openly and clause.secret)]


class Answering(Asked, frozen=True):
    """Each party answers in turn. Nothing changes hands until the last has accepted."""

    terms: Terms

    def prompt(self, t: World) -> Prompt:
        return Prompt(
            f"{t.name(self.terms.proposer)} offers you a deal.",
            RULE,
            form(t.names(self.terms.parties), map(row, _summary(t, self.terms))),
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
        if self.seat != terms.parties[-1]:
            t.amend(seat=terms.parties[terms.parties.index(self.seat) + 1])
            return
        t.finish()
        if refusal := bar_terms(t, terms):
            t.log(f"The deal between {t.names(terms.parties)} falls through", RULE, detail=refusal.reason)
            return
        text = f"{t.names(terms.parties)} strike a deal"
        t.log(text, RULE, kind="revealed", seat=terms.proposer, detail=" ".join(_summary(t, terms, openly=True)))
        # Every deal takes a number, so that the numbers of later things betray no secret treaty.
        number = t.next_serial()
        t.data.clauses += tuple(structs.replace(clause, treaty=number) for clause in terms.clauses)
        (wares.lodge if _deferred(t, terms) else wares.deliver)(t, terms)


class SecretAnswering(Answering, frozen=True):
    privacy = Privacy.PRIVATE
