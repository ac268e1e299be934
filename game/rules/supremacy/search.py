"""Turning the cards of the Resource Deck: for companies, weapons, Tech Levels and Officers."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import ClassVar

from game.engine import Outcome, Pick, Preview, Prompt, Refusal, Role
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import Order, Press, Verbs

HANDFULS = (1, 3, 5, 10)


def take_from_deck(t: World, cards: Iterable[str]) -> None:
    taken = set(cards)
    t.data.deck = tuple(card for card in t.data.deck if card not in taken)


def _card_title(t: World, card: str) -> str:
    special = t.atlas.special_cards.get(card)
    return t.kind_title(special) if special else t.ruleset.companies[card].title


def bar_search(t: World, seat: str, goal: str, rule: str) -> Refusal | None:
    if t.did(seat, f"failed:{goal}"):
        return Refusal("The Supremacy card has ended that search for this turn.", "supremacy-card")
    return t.lacks(seat, rule, t.ruleset.economy.card_draw)


class Search(Asked, frozen=True):
    goal: str
    drawn: int = 0

    rule: ClassVar[str]
    on_credit = False

    def sought(self, t: World) -> str:
        raise NotImplementedError

    def wants(self, t: World, card: str) -> bool:
        raise NotImplementedError

    def found(self, t: World, card: str) -> None:
        raise NotImplementedError

    def face_down(self, t: World) -> tuple[str, ...]:
        return t.data.deck[max(0, self.drawn) :]

    def begin(self, t: World) -> None:
        t.data.deck = tuple(t.shuffled(t.data.deck))
        t.push(self)

    def outlook(self, t: World, *afterwards: str) -> Preview:
        """What a player would know before he names the goal."""
        good, price = sum(self.wants(t, card) for card in t.data.deck), money(t.ruleset.economy.card_draw)
        lines = (f"{good} of {len(t.data.deck)} cards will do, and each one turned costs {price}.", *afterwards)
        return Preview(f"Search for {self.sought(t)}", lines, rule=self.rule)

    def prompt(self, t: World) -> Prompt:
        price = money(t.ruleset.economy.card_draw)
        return Prompt(f"Turn cards for {self.sought(t)}, at {price} each. {self.drawn} turned so far.", self.rule)

    def verbs(self, t: World) -> Verbs:
        stop = Press(t, self.seat, "stop", "Stop searching", self.rule, t.finish, role=Role.CLOSE, weight=0.3)
        return [Draw(t, self), stop]


class Draw(Order):
    name = "draw"
    label = "Turn cards"
    target = Pick.NUMBER
    weight = 2

    def __init__(self, t: World, search: Search) -> None:
        super().__init__(t, search.seat)
        self.rule, self._search = search.rule, search

    def targets(self, subject: str) -> Sequence[str]:
        most = min(self.power.cash // self.t.ruleset.economy.card_draw, len(self._search.face_down(self.t)))
        return [str(count) for count in sorted({*HANDFULS, most}) if 0 < count <= most]

    def title(self, option: str) -> str:
        return "1 card" if option == "1" else f"Up to {option}"

    def preview(self, subject: str, target: str) -> Preview:
        t, search = self.t, self._search
        left = search.face_down(t)
        good = sum(search.wants(t, card) for card in left)
        bad = sum(t.atlas.special_cards.get(card) == "supremacy" for card in left)
        neither = Fraction(1)
        for turned in range(int(target)):
            neither *= Fraction(max(0, len(left) - good - bad - turned), len(left) - turned)
        share = (1 - neither) / max(1, good + bad)
        return Preview(
            f"Search for {search.sought(t)}",
            (f"{good} of {len(left)} cards will do.", f"At most {money(int(target) * t.ruleset.economy.card_draw)}."),
            (Outcome("Found", share * good), Outcome("Ended by the Supremacy card", share * bad)),
            rule=self.rule,
        )

    def do(self, subject: str, target: str) -> None:
        t, search = self.t, self._search
        turned = []
        for card in search.face_down(t)[: int(target)]:
            turned.append(card)
            found, failed = search.wants(t, card), t.atlas.special_cards.get(card) == "supremacy"
            if found or failed:
                break
        cost = len(turned) * t.ruleset.economy.card_draw
        t.spend(self.seat, cost)
        t.log(
            f"{t.name(self.seat)} pays {money(cost)} to search for {search.sought(t)}",
            self.rule,
            kind="revealed",
            seat=self.seat,
            detail=", ".join(_card_title(t, card) for card in turned),
        )
        if failed:
            t.finish()
            t.mark(self.seat, f"failed:{search.goal}")
            t.log("The Supremacy card ends the search", "supremacy-card", seat=self.seat)
        elif found:
            t.finish()
            search.found(t, turned[-1])
        else:
            t.amend(drawn=max(0, search.drawn) + len(turned))
