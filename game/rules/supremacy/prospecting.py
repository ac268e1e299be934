"""Stage 8: searching the Resource Deck for new companies."""

from collections.abc import Mapping

from game.engine import Prompt, Refusal, Role
from game.rules.supremacy.asking import Asked, Question
from game.rules.supremacy.search import Search, bar_search, take_from_deck
from game.rules.supremacy.state import NEUTRALS, RESOURCES, Holding
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import Menu, Verbs

RULE = "prospecting"


def open_prospecting(t: World) -> None:
    t.push(*(Prospecting(seat, number + 1) for number in range(t.ruleset.economy.attempts) for seat in t.bidders))


class Prospecting(Asked, frozen=True):
    attempt: int

    at_ease = True

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Name a resource to prospect for. Attempt {self.attempt} of {t.ruleset.economy.attempts}.", RULE)

    def always_asked(self, t: World) -> bool:
        return self.attempt == 1

    def verbs(self, t: World) -> Verbs:
        def check(resource: str) -> Refusal | None:
            search = CompanySearch(self.seat, resource)
            if not any(search.wants(t, card) for card in t.data.deck):
                return Refusal(f"No {resource.title()} company that you could open is left in the deck.", RULE)
            return bar_search(t, self.seat, resource, RULE)

        def begin(resource: str) -> None:
            t.finish()
            CompanySearch(self.seat, resource).begin(t)

        stop = self.finished(t, "Stop prospecting", RULE)
        stop.role = Role.CLOSE
        menu = Menu(t, self.seat, "prospect", "Prospect", RULE, lambda: RESOURCES, begin, role=Role.MAIN, check=check)
        menu.previews = lambda resource: CompanySearch(self.seat, resource).outlook(t)
        return [menu, stop]


class CompanySearch(Search, frozen=True):
    rule = RULE

    def sought(self, t: World) -> str:
        return self.goal.title()

    def wants(self, t: World, card: str) -> bool:
        company = t.ruleset.companies.get(card)
        if company is None or company.resource != self.goal:
            return False
        return t.owner(company.zone) == self.seat or t.owner(company.zone) not in t.powers

    def found(self, t: World, card: str) -> None:
        t.push(Opening(self.seat, card))


class Opening(Question, frozen=True):
    company: str

    rule = RULE
    labels = ("Open it", "Leave it")

    def question(self, t: World) -> str:
        text, host = f"Open {t.company_title(self.company)} for {money(self.cost(t)[0])}?", t.owner(self.about(t))
        return f"{text} {t.name(host)} hold that zone." if host in NEUTRALS else text

    def about(self, t: World) -> str:
        return t.ruleset.companies[self.company].zone

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        return t.ruleset.economy.company_opening, {}

    def yes(self, t: World) -> None:
        take_from_deck(t, [self.company])
        t.data.companies[self.company] = Holding(self.seat)
        t.log(f"{t.name(self.seat)} opens {t.company_title(self.company)}", RULE, seat=self.seat, at=self.about(t))
