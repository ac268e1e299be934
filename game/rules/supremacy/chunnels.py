"""Digging and destroying Chunnels."""

from collections.abc import Mapping

from game.engine import Refusal, without
from game.rules.supremacy.asking import Question
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import Menu

RULE = "chunnels"


def chunnel_title(t: World, name: str) -> str:
    return " – ".join(map(t.place, t.ruleset.chunnels[name]))


def collapse_chunnel(t: World, name: str) -> None:
    t.data.chunnels = without(t.data.chunnels, name)
    t.log(f"The {chunnel_title(t, name)} Chunnel is destroyed", RULE, path=t.ruleset.chunnels[name])


def _roll_price(t: World, seat: str, purpose: str) -> int:
    return t.roll_price("Chunnel", t.ruleset.chunnel_price, purpose, RULE, seat)


def dig_chunnel(t: World, seat: str) -> Menu:
    def names() -> list[str]:
        return [name for name in t.ruleset.chunnels if name not in t.data.chunnels]

    def check(name: str) -> Refusal | None:
        if any(t.owner(end) != seat for end in t.ruleset.chunnels[name]):
            return Refusal("You must hold both ends.", RULE)
        return None

    def survey(name: str) -> None:
        if name not in t.data.chunnel_prices:
            t.data.chunnel_prices[name] = _roll_price(t, seat, f"The price of the {chunnel_title(t, name)} Chunnel")
        t.push(Digging(seat, name, t.data.chunnel_prices[name]))

    return Menu(
        t,
        seat,
        "chunnel",
        "Dig a Chunnel",
        RULE,
        names,
        survey,
        titles=lambda name: chunnel_title(t, name),
        check=check,
    )


class Digging(Question, frozen=True):
    chunnel: str
    price: int
    overrun: bool = False

    rule = RULE
    labels = ("Pay", "Drop it")

    def question(self, t: World) -> str:
        if self.overrun:
            return f"The Chunnel is {money(self.price)} over budget. Pay, or lose what you have spent?"
        return f"Start the {chunnel_title(t, self.chunnel)} Chunnel for {money(self.price)}? It will overrun."

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        return self.price, {}

    def yes(self, t: World) -> None:
        if self.overrun:
            t.data.chunnels += (self.chunnel,)
            t.log(f"{t.name(self.seat)} opens the {chunnel_title(t, self.chunnel)} Chunnel", RULE, seat=self.seat)
        else:
            t.push(Digging(self.seat, self.chunnel, _roll_price(t, self.seat, "The Chunnel's cost overrun"), True))


def demolish_chunnel(t: World, seat: str) -> Menu:
    def names() -> list[str]:
        return [name for name in t.data.chunnels if seat in map(t.owner, t.ruleset.chunnels[name])]

    def blow(name: str) -> None:
        t.give_up_weapons(seat, "nuke", 1)
        collapse_chunnel(t, name)

    barred = None if t.weapons(seat, "nuke") else Refusal("It takes a Nuke.", RULE)
    return Menu(
        t, seat, "blow", "Blow a Chunnel", RULE, names, blow, titles=lambda name: chunnel_title(t, name), barred=barred
    )
