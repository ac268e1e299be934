"""Black Ops: a whole hand of Special Services staked on one roll."""

from collections.abc import Sequence

from game.engine import Outcome, Pick, Preview, Privacy, Prompt, Refusal, Role, toggled
from game.rules.supremacy import officers
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.cards import card_title, discard, hand
from game.rules.supremacy.conquest import hand_over, tidy
from game.rules.supremacy.forms import button, form, row
from game.rules.supremacy.services import SUITS, bar_services
from game.rules.supremacy.state import MISSILES, WARLORDS
from game.rules.supremacy.strength import chance_of
from game.rules.supremacy.table import World, money
from game.rules.supremacy.technology import acquire_level, can_steal, next_level_title
from game.rules.supremacy.treaties import partners, reveal
from game.rules.supremacy.verbs import Menu, Order, Press, Verbs, cancel

RULE = "black-ops"
GOALS = {
    "coup": "Stage a coup",
    "disarm": "Make half the missiles vanish",
    "steal": "Steal a Tech Level",
    "behead": "Kill the best Officer",
}


def bar_black_op(t: World, seat: str) -> Refusal | None:
    return next(filter(None, (bar_services(t, seat, suit, RULE) for suit in SUITS)), None)


def black_op(t: World, seat: str) -> Press:
    cards = tuple(hand(t, seat, "services"))
    barred = bar_black_op(t, seat) or t.lacks(seat, RULE, t.ruleset.services.black_op_cost)
    if not cards:
        barred = Refusal("You hold no Special Services cards.", RULE)
    return Press(t, seat, "black-op", "Black Op", RULE, lambda: t.push(Plotting(seat, seat, cards)), barred=barred)


class Plotting(Asked, frozen=True):
    """A partner who is invited takes the seat, adds what cards he likes, and hands it back."""

    leader: str
    cards: tuple[str, ...]
    invited: tuple[str, ...] = ()

    privacy = Privacy.PRIVATE

    def lowest(self, t: World) -> int:
        return t.ruleset.services.black_op_needs - sum(t.atlas.cards[card].points for card in self.cards)

    def prompt(self, t: World) -> Prompt:
        own = hand(t, self.seat, "services")
        rows = [row(card_title(t, card), button("Stake", "stake", target=card, on=card in self.cards)) for card in own]
        odds = Preview("Black Op", outcomes=(Outcome("Success", chance_of(1, self.lowest(t))),), rule=RULE)
        text = f"Stake cards and {money(t.ruleset.services.black_op_cost)}, then choose the goal."
        if self.seat != self.leader:
            text = f"{t.name(self.leader)} plans a Black Op. Stake any of your cards on it."
        return Prompt(text, RULE, form("The stakes", rows), odds)

    def verbs(self, t: World) -> Verbs:
        seat = self.seat

        def invitees() -> list[str]:
            clauses = (clause for clause in t.data.clauses if clause.kind == "covert" and seat in clause.parties)
            allies = dict.fromkeys(ally for clause in clauses for ally in partners(clause, seat))
            return [ally for ally in allies if ally not in self.invited and not bar_black_op(t, ally)]

        def invite(ally: str) -> None:
            t.amend(seat=ally, invited=(*self.invited, ally))

        stake = Menu(
            t,
            seat,
            "stake",
            "Stake",
            RULE,
            lambda: hand(t, seat, "services"),
            lambda card: t.amend(cards=toggled(self.cards, card)),
            titles=lambda card: card_title(t, card),
            role=Role.FORM,
            weight=0.2,
            reversible=True,
        )
        if seat != self.leader:
            return [stake, Press(t, seat, "end", "Done", RULE, lambda: t.amend(seat=self.leader), role=Role.DEFAULT)]
        ask = Menu(t, seat, "invite", "Invite a partner", RULE, invitees, invite, titles=t.name)
        return [Mount(t, self), stake, ask, cancel(t, seat, RULE)]


class Mount(Order):
    name = "go"
    label = "Go"
    rule = RULE
    subject = Pick.OPTION
    target = Pick.OPTION

    def __init__(self, t: World, plot: Plotting) -> None:
        super().__init__(t, plot.seat)
        self._plot = plot
        self._partners = [ally for ally in plot.invited if set(hand(t, ally, "services")) & set(plot.cards)]
        if {t.atlas.cards[card].suit for card in plot.cards} != set(SUITS):
            self.barred = self.no("A Black Op needs at least one Assassin, one Spy and one Saboteur.")
        elif plot.lowest(t) > 6:
            self.ask = "These cards cannot reach the total needed. Throw them away all the same?"

    def subjects(self) -> Sequence[str]:
        return list(GOALS)

    def targets(self, subject: str) -> Sequence[str]:
        t, rivals = self.t, self.t.rivals(self.seat)
        match subject:
            case "coup":
                held = [(rival, zone) for rival in rivals for zone in t.zones_of(rival) if t.is_land(zone)]
                return [f"{rival}:{zone}" for rival, zone in held if zone not in t.powers[rival].home]
            case "disarm":
                return [rival for rival in rivals if any(t.weapons(rival, kind) for kind in MISSILES)]
            case "steal":
                return [
                    f"{rival}:{field}"
                    for rival in rivals
                    for field in t.fields
                    if can_steal(t, self.seat, field, rival)
                ]
        return [rival for rival in rivals if officers.serving(t, rival)]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        rival, _, zone = target.partition(":")
        pacts = self.t.pacts("covert", self.seat, zone, rival)
        if all(any(ally in clause.parties for clause in pacts) for ally in self._partners):
            return None
        return self.no("Your treaty does not cover that target.", "treaties")

    def title(self, option: str) -> str:
        t, (rival, _, what) = self.t, option.partition(":")
        if option in GOALS or not what:
            return GOALS.get(option) or t.name(rival)
        return f"{t.name(rival)}: {next_level_title(t, self.seat, what) if what in t.fields else t.place(what)}"

    def do(self, subject: str, target: str) -> None:
        t, plot, (rival, _, what) = self.t, self._plot, target.partition(":")
        t.finish()
        t.spend(self.seat, t.ruleset.services.black_op_cost)
        for clause in t.pacts("covert", self.seat, what, rival):
            if any(ally in clause.parties for ally in self._partners):
                reveal(t, clause)
        for seat in (self.seat, *self._partners):
            t.mark(seat, "black-op")
            for card in hand(t, seat, "services"):
                if card in plot.cards:
                    discard(t, seat, card)
        purpose = f"A Black Op by {t.name(self.seat)}. {self.title(subject)}, {self.title(target)}"
        succeeds = t.roll(purpose, RULE, needs=f"{plot.lowest(t)} or more", seat=self.seat) >= plot.lowest(t)
        t.outcome("It succeeds." if succeeds else "It fails.")
        if not succeeds:
            return
        match subject:
            case "coup":
                _coup(t, rival, what)
            case "disarm":
                for kind in MISSILES:
                    t.give_up_weapons(rival, kind, -(-t.weapons(rival, kind) // 2))
            case "steal":
                acquire_level(t, self.seat, what)
            case _:
                best = max(officers.serving(t, rival), key=lambda key: t.data.officers[key].rating)
                officers.kill(t, best, "A Black Op", RULE)


def _coup(t: World, ruler: str, zone: str) -> None:
    for unit in t.units(zone, ruler):
        t.update(unit, seat=WARLORDS)
    hand_over(t, zone, WARLORDS)
    tidy(t, zone)
