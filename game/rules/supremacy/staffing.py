"""Orders about Officers: posting, replacing and executing them."""

from collections.abc import Sequence

from game.engine import Pick, Privacy, Prompt, Refusal
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.intelligence import officer_text, post_text
from game.rules.supremacy.officers import (
    amend_officer,
    commission,
    kill,
    posts,
    prisoners,
    rank_title,
    serving,
    vacancies,
)
from game.rules.supremacy.search import Search, bar_search
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Done, Menu, Order, Verbs


class Post(Order):
    name = "post"
    label = "Transfer an Officer"
    rule = "officers"
    subject = Pick.OPTION
    target = Pick.OPTION
    reversible = True
    weight = 0.5

    def __init__(self, t: World, seat: str, only: str = "") -> None:
        super().__init__(t, seat)
        self._only = only

    def subjects(self) -> Sequence[str]:
        return [self._only] if self._only else serving(self.t, self.seat)

    def targets(self, subject: str) -> Sequence[str]:
        return [post for post in posts(self.t, self.seat) if post != self.t.data.officers[subject].post]

    def title(self, option: str) -> str:
        officer = self.t.data.officers.get(option)
        return officer_text(self.t, officer) if officer else post_text(self.t, option)

    def do(self, subject: str, target: str) -> None:
        amend_officer(self.t, subject, post=target)
        self.t.log(self.title(subject), self.rule, seat=self.seat, seen_by=(self.seat,))


class Posting(Asked, frozen=True):
    officer: str

    privacy = Privacy.PRIVATE

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Post your new Officer: {officer_text(t, t.data.officers[self.officer])}.", "officers")

    def verbs(self, t: World) -> Verbs:
        return [Post(t, self.seat, self.officer), Done(t, self.seat, "Done", "officers")]


class OfficerSearch(Search, frozen=True):
    rule = "officers"

    def sought(self, t: World) -> str:
        return f"a new {self.goal.capitalize()}"

    def wants(self, t: World, card: str) -> bool:
        return t.atlas.special_cards.get(card) == "nuke"

    def found(self, t: World, card: str) -> None:
        officers = sorted(t.data.officers.items())
        listed = [
            key for key, each in officers if (each.seat, each.rank, each.replaced) == (self.seat, self.goal, False)
        ]
        if len(listed) >= t.ruleset.officers.staff[self.goal]:
            amend_officer(t, next(key for key in listed if t.data.officers[key].captor), replaced=True)
        t.push(Posting(self.seat, commission(t, self.seat, self.goal, posts(t, self.seat)[0])))


def recruit(t: World, seat: str) -> Menu:
    def check(rank: str) -> Refusal | None:
        if not posts(t, seat):
            return Refusal("You have no unit for him to join.", "officers")
        return bar_search(t, seat, rank, "officers")

    def begin(rank: str) -> None:
        OfficerSearch(seat, rank).begin(t)

    return Menu(t, seat, "recruit", "Replace an Officer", "officers", lambda: vacancies(t, seat), begin, check=check)


def execute(t: World, seat: str) -> Menu:
    def shoot(key: str) -> None:
        kill(t, key, f"A firing squad of {t.name(seat)}", "officer-capture")

    def title(key: str) -> str:
        return f"Execute {rank_title(t, key)}"

    rule = "officer-capture"
    return Menu(t, seat, "execute", "Execute a prisoner", rule, lambda: prisoners(t, seat), shoot, titles=title)
