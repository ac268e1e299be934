"""The phases given over to deals: Diplomacy, the end of Stage 3, and the Arms Bazaar."""

from game.engine import Prompt, Role
from game.rules.supremacy import wares
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.bazaar import BuyArms, SellArms
from game.rules.supremacy.cards import hand
from game.rules.supremacy.deals import Propose, ProposeSecretly
from game.rules.supremacy.desk import visit_desk
from game.rules.supremacy.signing import RULE
from game.rules.supremacy.strength import AGENT_DECKS
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Done, Order, Press, Verbs


def open_diplomacy(t: World) -> None:
    t.push(*map(Dealing, t.living))


def open_dealing(t: World) -> None:
    t.push(*map(Dealing, t.bidders))
    wares.honour_contracts(t)


class Dealing(Asked, frozen=True):
    """A power's chance to deal in Stage 0, in Stage 3 or at the Arms Bazaar."""

    at_ease = True

    def prompt(self, t: World) -> Prompt:
        return {
            "diplomacy": Prompt("Offer a treaty or a deal, or go on.", "diplomacy"),
            "trade": Prompt("Trade resources with another power, or go on.", RULE),
            "bazaar": Prompt("Buy or sell arms and technology, or go on.", "arms-bazaar"),
        }[t.phase.step]

    def verbs(self, t: World) -> Verbs:
        seat, step = self.seat, t.phase.step
        verbs: list[Order] = [Propose(t, seat)]
        if step == "diplomacy":

            def adjourn() -> None:
                t.drop_steps(lambda each: isinstance(each, Dealing))

            ready = Press(
                t, seat, "adjourn", "End Diplomacy for all", "diplomacy", adjourn, role=Role.DEFAULT, weight=0
            )
            verbs += [ProposeSecretly(t, seat), ready]
        elif step == "bazaar":
            verbs += [SellArms(t, seat), BuyArms(t, seat)]
            if any(hand(t, seat, deck) for deck in (*AGENT_DECKS, "envirowar")):
                verbs += [ProposeSecretly(t, seat), visit_desk(t, seat, "bazaar")]
        return [*verbs, Done(t, seat, "Next power" if step == "diplomacy" else "No more deals", t.phase.rule, 1.5)]
