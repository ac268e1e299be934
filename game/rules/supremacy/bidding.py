"""The turn's six optional stages, and the blind bid that opens each."""

from functools import cache

from game.engine import Prompt, SecretChoice, Step, counted
from game.rules.supremacy.asking import Question
from game.rules.supremacy.conquest import tidy
from game.rules.supremacy.limits import MOST_CUBES, within
from game.rules.supremacy.table import World


def new_turn(t: World) -> None:
    data = t.data
    data.bloodied = data.demolished = data.arms_deals = data.played = ()
    data.clauses = tuple(clause for clause in data.clauses if not 0 < clause.until < t.turn)
    for power in t.powers.values():
        power.cubes, power.stages, power.done = t.ruleset.bids.cubes, 0, ()
    _new_stage(t)
    # Shared zones may have lapsed, or a scenario may have placed units by hand.
    tidy(t, *t.atlas.zones)


def _new_stage(t: World) -> None:
    data = t.data
    data.order = data.turncoats = data.spent = ()
    data.permits = data.beachheads = ()
    data.cruised.clear()
    for power in t.powers.values():
        power.paid.clear()


def open_bids(t: World, attack: bool = False) -> None:
    _new_stage(t)
    seats = [seat for seat in t.living if t.powers[seat].cubes and t.powers[seat].stages < t.ruleset.bids.stages]
    if seats:
        t.push(Bid(seats[0], tuple(seats[1:]), attack=attack))


def open_attack_bids(t: World) -> None:
    open_bids(t, attack=True)


@cache
def _bids(most: int) -> dict[str, str]:
    return {"0": "Sit it out"} | {str(cubes): counted(cubes, "cube") for cubes in range(1, most + 1)}


class Bid(SecretChoice[World], frozen=True):
    attack: bool = False

    def prompt(self, t: World) -> Prompt:
        power = t.powers[self.seat]
        left = t.ruleset.bids.stages - power.stages
        text = f"Bid 0 to {power.cubes} cubes for the {t.phase.heading} stage; more may put you first."
        return Prompt(f"{text} You can join {counted(left, 'more stage')}.", "blind-bid")

    def choices(self, t: World) -> dict[str, str]:
        return _bids(within(t.powers[self.seat].cubes, MOST_CUBES))

    def resolve(self, t: World, answers: dict[str, str]) -> None:
        bids = {seat: within(int(answer), MOST_CUBES) for seat, answer in answers.items() if answer != "0"}
        for seat, cubes in bids.items():
            t.powers[seat].cubes -= cubes
            t.powers[seat].stages += 1
        shown = ", ".join(f"{t.name(seat)} {cubes}" for seat, cubes in bids.items()) or "Nobody bids."
        t.log(f"Bids for the {t.phase.heading} stage", "blind-bid", kind="revealed", detail=shown)
        if not any(bids.values()):
            return
        drawn = list(dict.fromkeys(t.shuffled(seat for seat, cubes in bids.items() for _ in range(cubes))))
        t.data.order = tuple(drawn if self.attack else (seat for seat in t.clockwise(drawn[0]) if seat in bids))
        if len(bids) > 1:
            t.log(f"Order of play: {', '.join(map(t.name, t.data.order))}", t.phase.rule, seat=drawn[0])
            if self.attack:
                t.push(FirstOrLast(drawn[0]))


class FirstOrLast(Question, frozen=True):
    rule = "attack-order"
    labels = ("Attack first", "Attack last")

    def question(self, t: World) -> str:
        return "Your cube came out first. Attack first, or last?"

    def no(self, t: World) -> None:
        t.data.order = (*t.data.order[1:], self.seat)
        t.log(f"{t.name(self.seat)} will attack last", self.rule, seat=self.seat)


class Circuit(Step[World], frozen=True):
    """Goes round the stage's players until all have passed in a row. Fallen powers' Boomers come last."""

    index: int = 0
    passes: int = 0

    def slot(self, t: World, seat: str) -> Step[World]:
        raise NotImplementedError

    def new_round(self, t: World) -> None:
        pass

    def run(self, t: World) -> None:
        order = [*t.data.order, *(seat for seat in t.seats if t.powers[seat].patrol_ends and seat not in t.data.order)]
        if self.passes >= len(order):
            return
        index = self.index % len(order)
        if index == 0:
            self.new_round(t)
        t.push(type(self)(index + 1, max(0, self.passes) + 1))
        if t.commands(order[index]):
            t.push(self.slot(t, order[index]))


def keep_circling(t: World, passes: int) -> None:
    """Somebody has acted, so the others are asked again."""
    steps = t.state.steps
    for position, step in enumerate(steps):
        if isinstance(step, Circuit):
            steps[position] = type(step)(step.index, passes)


def after_this_go(t: World, *steps: Step[World]) -> None:
    """These happen, in order, when all that the present player has set in motion is over."""
    stack = t.state.steps
    position = max((index + 1 for index, step in enumerate(stack) if isinstance(step, Circuit)), default=0)
    stack[position:position] = reversed(steps)
