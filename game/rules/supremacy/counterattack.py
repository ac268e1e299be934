"""The defender's one blow in return."""

from collections.abc import Iterable

from game.engine import Prompt
from game.rules.supremacy.blows import Initiative
from game.rules.supremacy.cards import hand
from game.rules.supremacy.declaring import Airborne, Attack
from game.rules.supremacy.desk import visit_desk
from game.rules.supremacy.space import space_attack
from game.rules.supremacy.strike import strike
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Done, Order, Verbs


def battle_verbs(t: World, seat: str, against: str = "") -> list[Order]:
    verbs = [Attack(t, seat, against), Airborne(t, seat, against), strike(t, seat, against)]
    if t.uses("neutrons"):
        verbs.append(space_attack(t, seat, against))
    if hand(t, seat, "envirowar") or any(boomer.lurking for boomer in t.boomers(seat)):
        verbs.append(visit_desk(t, seat, "counterattack" if against else "attack", against))
    return verbs


def allow_counterattacks(t: World, attacker: str, victims: Iterable[str]) -> None:
    t.push(*(Counterattack(side, attacker) for side in dict.fromkeys(victims) if t.commands(side)))


class Counterattack(Initiative, frozen=True):
    against: str

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"You may counterattack {t.name(self.against)} once.", "counterattack")

    def verbs(self, t: World) -> Verbs:
        return [*battle_verbs(t, self.seat, self.against), Done(t, self.seat, "No counterattack", "counterattack", 1)]
