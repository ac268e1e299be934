"""Stage 6, Phase G: developing strategic weapons and Tech Levels."""

from collections.abc import Mapping

from game.engine import Preview, Prompt, Refusal, Role
from game.rules.supremacy.arming import Siting, building_sites
from game.rules.supremacy.asking import Asked, Question
from game.rules.supremacy.search import Search, bar_search
from game.rules.supremacy.state import SATELLITES
from game.rules.supremacy.table import World, money
from game.rules.supremacy.technology import (
    TechSearch,
    bar_tech_research,
    learn_weapon,
    next_level_title,
    technology_verbs,
)
from game.rules.supremacy.verbs import Menu, Verbs

RULE = "research"


def open_research(t: World) -> None:
    """With technology, a last round lets what was found be deployed and transferred."""
    rounds = t.ruleset.economy.attempts + t.uses("technology")
    t.push(*(Researching(seat, number + 1) for number in range(rounds) for seat in t.bidders))


def _bar_weapon(t: World, seat: str, kind: str) -> Refusal | None:
    before = t.ruleset.weapons[kind].after
    if before and (before not in t.powers[seat].blueprints or t.did(seat, f"developed:{before}")):
        return Refusal(f"{t.kind_title(before)}s must have been built on an earlier turn.", RULE)
    if t.did(seat, f"developed:{kind}"):
        return Refusal("That research was shelved; it can start again next turn.", RULE)
    if not building_sites(t, seat):
        return Refusal("You have no working site for its base.", RULE)
    return bar_search(t, seat, kind, RULE)


def _outlook(t: World, seat: str, goal: str) -> Preview:
    if goal.endswith("-tech"):
        price = money(t.ruleset.technology.deployment)
        return TechSearch(seat, goal).outlook(t, f"Deploying it then costs one die times {price}.")
    cash, goods = Prototype(seat, goal).cost(t)
    use = "It shoots down missiles." if goal in SATELLITES else "It is a missile that can strike anywhere."
    return WeaponSearch(seat, goal).outlook(t, f"The first then costs {money(cash)} and {t.listing(goods)}.", use)


class Researching(Asked, frozen=True):
    attempt: int

    at_ease = True

    def prompt(self, t: World) -> Prompt:
        attempts, price = t.ruleset.economy.attempts, money(t.ruleset.economy.card_draw)
        if self.attempt > attempts:
            return Prompt("Deploy Tech Levels, or transfer them to industry.", "technology")
        return Prompt(f"Name what to research, at {price} a card. Attempt {self.attempt} of {attempts}.", RULE)

    def verbs(self, t: World) -> Verbs:
        seat = self.seat

        def goals() -> list[str]:
            unknown = [kind for kind in t.weapon_kinds if kind not in t.powers[seat].blueprints]
            fields = [f"{field}-tech" for field in t.fields if field not in unknown]
            return [*unknown, *fields] if self.attempt <= t.ruleset.economy.attempts else []

        def check(goal: str) -> Refusal | None:
            field = goal.removesuffix("-tech")
            return _bar_weapon(t, seat, goal) if field == goal else bar_tech_research(t, seat, field)

        def title(goal: str) -> str:
            field = goal.removesuffix("-tech")
            return t.kind_title(goal) if field == goal else next_level_title(t, seat, field)

        def begin(goal: str) -> None:
            t.finish()
            if goal.endswith("-tech"):
                t.mark(seat, f"researched:{goal}")
            (TechSearch if goal.endswith("-tech") else WeaponSearch)(seat, goal).begin(t)

        stop = self.finished(t, "End research", RULE)
        stop.role = Role.CLOSE
        research = Menu(t, seat, "research", "Research", RULE, goals, begin, titles=title, role=Role.MAIN, check=check)
        research.previews = lambda goal: _outlook(t, seat, goal)
        return [research, *technology_verbs(t, seat), stop]


class WeaponSearch(Search, frozen=True):
    rule = RULE

    def sought(self, t: World) -> str:
        return f"{t.kind_title(self.goal)}s"

    def wants(self, t: World, card: str) -> bool:
        return t.atlas.special_cards.get(card) == t.ruleset.weapons[self.goal].card

    def found(self, t: World, card: str) -> None:
        t.mark(self.seat, f"developed:{self.goal}")
        t.push(Prototype(self.seat, self.goal))


class Prototype(Question, frozen=True):
    weapon: str

    rule = RULE
    labels = ("Build it", "Shelve it")

    def question(self, t: World) -> str:
        cash, goods = self.cost(t)
        base = t.ruleset.weapons[self.weapon].base
        return f"Build the first {t.kind_title(self.weapon)} and a {base} for {money(cash)} and {t.listing(goods)}?"

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        weapon = t.ruleset.weapons[self.weapon]
        return weapon.cash + t.ruleset.installations[weapon.base], {"mineral": weapon.minerals}

    def yes(self, t: World) -> None:
        learn_weapon(t, self.seat, self.weapon)
        t.push(Siting(self.seat, t.ruleset.weapons[self.weapon].base, self.weapon))

    def no(self, t: World) -> None:
        t.log(f"{t.name(self.seat)} shelves its {t.kind_title(self.weapon)} research", RULE, seat=self.seat)
