"""What a power may do whoever is deciding."""

from game.engine import Role, Verb
from game.rules.supremacy.asking import Asked, Order, Press
from game.rules.supremacy.bonds import borrow, tear_up
from game.rules.supremacy.conquest import collapse
from game.rules.supremacy.dealing import Dealing
from game.rules.supremacy.deals import propose
from game.rules.supremacy.table import World
from game.rules.supremacy.treaties import treaty_verbs


def standing(t: World, seat: str) -> list[Verb[World]]:
    if not t.alive(seat):
        return []
    pending = t.state.steps[-1]
    asked = isinstance(pending, Asked)
    verbs: list[Order] = [borrow(t, seat, not asked or pending.on_credit)]
    at_ease = asked and pending.at_ease
    if at_ease or (asked and pending.haggling):
        if not (isinstance(pending, Dealing) and pending.seat == seat):
            verbs.append(propose(t, seat))
            verbs[-1].weight = 0.02
        if t.data.bonds:
            verbs.append(tear_up(t, seat))
    if at_ease:

        def concede() -> None:
            collapse(t, seat, f"{t.name(seat)} concedes", patrol=False)

        verbs.append(Press(t, seat, "concede", "Concede", "elimination", concede, weight=0, ask="Leave the game?"))
    for verb in verbs:
        verb.role, verb.public = Role.ASIDE, True
    return [*verbs, *treaty_verbs(t, seat, at_ease)] if t.uses("treaties") else [*verbs]
