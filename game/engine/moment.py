"""One moment of a game: who decides, and what each seat is offered."""

from typing import Any

from game.board import suggestion
from game.engine.actions import Action, Refusal
from game.engine.editing.step import Editing
from game.engine.offers import Offer
from game.engine.steps import Decision
from game.engine.table import AnyTable


class Moment:
    """Good until the table next changes."""

    __slots__ = ("_offers", "decision", "decision_offers", "seat", "table")

    def __init__(self, table: AnyTable) -> None:
        self.table = table
        decision: Decision[Any] | None = None if table.state.result else table.state.steps[-1]
        self.decision = decision
        self.seat = decision.seat if decision else None
        self.decision_offers = list(map(Offer, decision.verbs(table))) if decision else []
        self._offers: dict[str, list[Offer]] = {}

    def offers(self, seat: str) -> list[Offer]:
        """The pending decision's verbs, if it is this seat's, then its standing ones. Some may be closed."""
        offers = self._offers.get(seat)
        if offers is None:
            offers, decision, table = [], self.decision, self.table
            if decision and seat in table.seats:
                if seat == self.seat:
                    offers += self.decision_offers
                if not isinstance(decision, Editing):
                    for verb in table.setup.rules.standing(table, seat):
                        offers.append(Offer(verb, True))
            self._offers[seat] = offers
        return offers

    def offer(self, seat: str, verb: str) -> Offer | None:
        for offer in self._offers.get(seat) or self.offers(seat):
            if offer.verb.name == verb:
                return offer
        return None

    def read(self, seat: str, line: str) -> Action:
        verb, rest = [*line.strip().split(maxsplit=1), "", ""][:2]
        offer = self.offer(seat, verb.casefold())
        return offer.read(rest) if offer else Action(verb, "", rest)

    def why_not(self, seat: str, action: Action) -> Refusal | None:
        if offer := self.offer(seat, action.verb):
            return offer.why_not(action.subject, action.target)
        if not self.decision:
            return Refusal("The game is over.", self.table.state.result.rule if self.table.state.result else "")
        if seat != self.decision.seat:
            deciding = self.table.side(self.decision.seat)
            return Refusal(f"It is for {deciding.in_a_sentence} to decide now.", self.table.phase.rule)
        names = [offer.verb.name for offer in self.offers(seat) if offer.open]
        return Refusal(
            f"'{action}' is not offered now.{suggestion(action.verb, names)} You may: {', '.join(names)}.",
            self.decision.prompt(self.table).rule,
        )
