"""What a power may do whoever is deciding."""

from game.engine import Role, Verb
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.bonds import Borrow, TearUp
from game.rules.supremacy.conquest import collapse
from game.rules.supremacy.dealing import Dealing
from game.rules.supremacy.deals import Propose
from game.rules.supremacy.table import World
from game.rules.supremacy.treaties import treaty_verbs
from game.rules.supremacy.verbs import Order


class ProposeAside(Propose):
    role = Role.ASIDE
    weight = 0.02
    public = True


class Resign(Order):
    name = "concede"
    label = "Concede"
    rule = "elimination"
    role = Role.ASIDE
    weight = 0
    public = True
    ask = "Leave the game?"

    def do(self, subject: str, target: str) -> None:
        collapse(self.t, self.seat, f"{self.t.name(self.seat)} concedes", patrol=False)


def standing(t: World, seat: str) -> list[Verb[World]]:
    if not t.alive(seat):
        return []
    pending = t.pending
    verbs: list[Verb[World]] = [Borrow(t, seat)]
    if isinstance(pending, Asked) and (pending.at_ease or pending.haggling):
        if not (pending.seat == seat and isinstance(pending, Dealing)):
            verbs.append(ProposeAside(t, seat))
        if t.data.bonds:
            verbs.append(TearUp(t, seat))
        if pending.at_ease:
            verbs.append(Resign(t, seat))
    return verbs + treaty_verbs(t, seat) if t.data.clauses or t.data.contracts else verbs
