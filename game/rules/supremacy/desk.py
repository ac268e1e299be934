"""The private desk, behind the curtain, where a power gives its secret orders."""

from game.engine import Privacy, Prompt, Role
from game.rules.supremacy import staffing
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.bazaar import SellAgent
from game.rules.supremacy.black_ops import black_op
from game.rules.supremacy.boomers import Creep, Load, Surface
from game.rules.supremacy.envirowar import Envirowar
from game.rules.supremacy.services import Assassin, Saboteur, Spy
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Done, Order, Press, Verbs

PROMPTS = {
    "briefing": ("Transfer Officers or send out agents.", "officers"),
    "war-briefing": ("Transfer Officers, send out agents or mount a Black Op.", "officers"),
    "attack": ("Move or surface hidden Boomers, or wage Envirowar.", "boomers"),
    "counterattack": ("Surface a Boomer to attack with it, or wage Envirowar.", "counterattack"),
    "move": ("Move or surface your hidden Boomers.", "boomers"),
    "arm": ("Load the Boomers that are in port.", "boomers"),
    "bazaar": ("Sell agents to a Warlord or Pirate.", "arms-bazaar"),
}


def visit_desk(t: World, seat: str, business: str, against: str = "") -> Press:
    def sit() -> None:
        t.push(Desk(seat, business, against))

    return Press(t, seat, "desk", "Secret orders", PROMPTS[business][1], sit, weight=0.6, reversible=True)


class Desk(Asked, frozen=True):
    business: str
    against: str = ""

    privacy = Privacy.PRIVATE

    def prompt(self, t: World) -> Prompt:
        return Prompt(*PROMPTS[self.business])

    def always_asked(self, t: World) -> bool:
        return True

    def verbs(self, t: World) -> Verbs:
        return [*self._orders(t), Done(t, self.seat, "Leave the desk", PROMPTS[self.business][1], 1)]

    def _orders(self, t: World) -> list[Order]:
        seat = self.seat
        match self.business:
            case "attack":
                return [Creep(t, seat), Surface(t, seat), Envirowar(t, seat, "")]
            case "counterattack":
                return [Surface(t, seat), Envirowar(t, seat, self.against)]
            case "move":
                return [Creep(t, seat), Surface(t, seat)]
            case "arm":
                return [Load(t, seat)]
            case "bazaar":
                return [SellAgent(t, seat)]
        orders = [staffing.Post(t, seat), staffing.execute(t, seat)]
        if t.uses("special-services"):
            orders += [Assassin(t, seat), Spy(t, seat), Saboteur(t, seat)]
            orders += [black_op(t, seat)] if self.business == "war-briefing" else []
        return orders


def open_briefings(t: World) -> None:
    if t.uses("officers"):
        t.push(*(Briefing(seat) for seat in t.bidders))


class Briefing(Asked, frozen=True):
    """Phases C and D. The curtain falls only for a player who asks for it."""

    at_ease = True

    def prompt(self, t: World) -> Prompt:
        return Prompt("Any secret orders for your Officers or agents before the stage begins?", "officers")

    def verbs(self, t: World) -> Verbs:
        def sit() -> None:
            t.finish()
            t.push(Desk(self.seat, t.phase.step))

        return [
            Press(t, self.seat, "desk", "Secret orders", "officers", sit, weight=0.6),
            Press(t, self.seat, "end", "Continue", "officers", t.finish, role=Role.CLOSE),
        ]
