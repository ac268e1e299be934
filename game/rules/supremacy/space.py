"""Duels between satellites."""

from collections.abc import Sequence
from typing import Self

from game.engine import Amount, Pick, Prompt, Refusal, Role, numbers
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.blows import Blow, declared, take_initiative
from game.rules.supremacy.conquest import void_bonds
from game.rules.supremacy.forms import form, row
from game.rules.supremacy.limits import MOST_ARMS
from game.rules.supremacy.state import SATELLITES, Goods
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Menu, Order, Press, Verbs, cancel

RULE = "space-battle"


def _ready(t: World, seat: str, kind: str) -> int:
    waiting = (duel for blow in declared(t, SpaceRaid) if blow.seat == seat for duel in blow.duels)
    assigned = sum(count for pairing, count in waiting if pairing.startswith(kind))
    return max(0, t.in_action(seat, kind) - t.data.spent.count(f"{seat}:{kind}") - assigned)


def space_attack(t: World, seat: str, against: str = "") -> Menu:
    def enemies() -> list[str]:
        holders = [against] if against else [*t.rivals(seat), *sorted(t.data.arsenals)]
        return [holder for holder in holders if any(t.weapons(holder, kind) for kind in SATELLITES)]

    def begin(enemy: str) -> None:
        t.push(Duelling(seat, enemy))

    ready = any(_ready(t, seat, kind) for kind in SATELLITES)
    barred = None if ready else Refusal("You have no satellite that has not attacked in this Round.", RULE)
    return Menu(t, seat, "space", "Space battle", RULE, enemies, begin, titles=t.name, barred=barred)


def _edge(t: World, holder: str, kind: str, enemy: str, enemy_kind: str) -> int:
    weapon = t.ruleset.weapons[kind].duel_edge if kind != enemy_kind else 0
    return weapon + max(0, t.level(holder, kind) - t.level(enemy, enemy_kind))


class Duelling(Asked, frozen=True):
    enemy: str
    duels: Goods = ()
    """How many of each pairing, such as `k-sat:l-star`."""

    def prompt(self, t: World) -> Prompt:
        rows = []
        for pairing in Assign(t, self).subjects():
            own, _, theirs = pairing.partition(":")
            edges = (
                f"+{_edge(t, self.seat, own, self.enemy, theirs)} to +{_edge(t, self.enemy, theirs, self.seat, own)}"
            )
            rows.append(
                row(
                    t.kind_title(own),
                    t.kind_title(theirs),
                    edges,
                    Amount("assign", pairing, dict(self.duels).get(pairing, 0)),
                )
            )
        text = f"Assign your satellites to those of {t.name(self.enemy)}."
        return Prompt(text, RULE, form("Space battle", rows, "Yours", "Target", "Edge", "Duels"))

    def verbs(self, t: World) -> Verbs:
        barred = None if any(count for _, count in self.duels) else Refusal("Assign a satellite first.", RULE)

        def attack() -> None:
            take_initiative(t, SpaceRaid(self.seat, self.enemy, self.duels))

        fight = Press(t, self.seat, "fight", "Attack", RULE, attack, role=Role.DEFAULT, barred=barred)
        return [fight, Assign(t, self), cancel(t, self.seat, RULE)]


class SpaceRaid(Blow, frozen=True):
    enemy: str
    duels: Goods

    def title(self, t: World) -> str:
        return f"attack on the satellites of {t.name(self.enemy)}"

    def victims(self, t: World) -> Sequence[str]:
        return (self.enemy,)

    def revised(self, t: World) -> Self | None:
        pairings = (pairing.partition(":") for pairing, count in self.duels if count)
        possible = any(t.weapons(self.seat, own) and t.weapons(self.enemy, theirs) for own, _, theirs in pairings)
        return self if possible else None

    def run(self, t: World) -> None:
        seat, enemy = self.seat, self.enemy
        if enemy not in t.powers:
            void_bonds(t, enemy, seat)
        for pairing in (pairing for pairing, count in self.duels for _ in range(min(count, MOST_ARMS))):
            own, _, theirs = pairing.partition(":")
            if t.weapons(seat, own) <= t.data.spent.count(f"{seat}:{own}"):
                continue
            if not t.weapons(enemy, theirs):
                t.data.spent += (f"{seat}:{own}",)
                continue
            purpose = f"{t.name(seat)}'s {t.kind_title(own)} duels with {t.one(theirs)} of {t.name(enemy)}"
            dice = t.roll_dice(2, purpose, RULE, seat=seat)
            attack, defence = dice[0] + _edge(t, seat, own, enemy, theirs), dice[1] + _edge(t, enemy, theirs, seat, own)
            kills, dies = attack >= defence, attack < defence or (attack == defence and own == "l-star")
            t.add_weapons(enemy, theirs, -kills)
            t.add_weapons(seat, own, -dies)
            t.data.spent += (f"{seat}:{own}",) * (not dies)
            fate = "Both are" if kills and dies else "The target is" if kills else "The attacker is"
            t.outcome(f"{attack} to {defence}. {fate} destroyed.")


class Assign(Order):
    name = "assign"
    label = "Assign"
    rule = RULE
    subject = Pick.OPTION
    target = Pick.NUMBER
    role = Role.FORM
    reversible = True

    def __init__(self, t: World, draft: Duelling) -> None:
        super().__init__(t, draft.seat)
        self._draft = draft

    def subjects(self) -> Sequence[str]:
        t = self.t
        prey = [kind for kind in SATELLITES if t.weapons(self._draft.enemy, kind)]
        return [f"{own}:{theirs}" for own in SATELLITES if _ready(t, self.seat, own) for theirs in prey]

    def targets(self, subject: str) -> Sequence[str]:
        own = subject.partition(":")[0]
        busy = sum(count for pairing, count in self._draft.duels if pairing != subject and pairing.startswith(own))
        return numbers(0, min(_ready(self.t, self.seat, own) - busy, MOST_ARMS))

    def do(self, subject: str, target: str) -> None:
        self.t.amend(duels=tuple({**dict(self._draft.duels), subject: int(target)}.items()))
