"""Section 20: nuclear attacks and their fallout."""

from collections.abc import Sequence

from game.engine import Decision, Pick, Preview, Prompt, Refusal, Role, Verb
from game.rules.air_eaters import readings
from game.rules.air_eaters.orders import odds
from game.rules.air_eaters.schema import ALIENS, TERRANS
from game.rules.air_eaters.table import Invasion
from game.rules.air_eaters.victory import turn_is_quiet


class Nuke(Verb[Invasion]):
    name = "nuke"
    label = "Nuclear attack"
    rule = "20.1"
    target = Pick.PIECE
    role = Role.EXTRA
    weight = 0.02

    def bar(self) -> Refusal | None:
        if self.t.industry < (fallout := self.t.ruleset.nuclear.fallout):
            return Refusal(f"A nuclear attack needs at least {fallout} working IU.", "20.4")
        return None

    def targets(self, subject: str) -> Sequence[str]:
        land = self.t.earth.land
        return [unit.id for unit in self.t.pieces.values() if unit.seat == ALIENS and unit.at in land]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        unit = self.t.pieces[target]
        if unit.seat == ALIENS and unit.at in self.t.earth.land:
            return None
        return Refusal("The target must be an Alien unit in a hex with some land.", "20.1")

    def preview(self, subject: str, target: str) -> Preview:
        t, nuclear = self.t, self.t.ruleset.nuclear
        unit = t.pieces[target]
        nearest = ", ".join(map(t.board.name, nearest_industry(t, unit.at)))
        lines = [f"Hit or miss, fallout devastates {nuclear.fallout} IU, starting with {nearest}."]
        if turn_is_quiet(t):
            lines.append("That spoils this turn, which is quiet so far.")
        return odds(f"Nuclear attack on {t.name(unit)}", lines, nuclear.destroys_on, "destroyed", "20.2")

    def warning(self, subject: str, target: str) -> str | None:
        if self.t.data.nuclear_attacks == self.t.ruleset.nuclear.most_for_full_victory:
            return "After this attack the best you can win is a marginal victory. Launch it?"
        return None

    def do(self, subject: str, target: str) -> None:
        t, unit, nuclear = self.t, self.t.pieces[target], self.t.ruleset.nuclear
        t.data.nuclear_attacks += 1
        hit = t.succeeds(f"Nuclear attack on {t.name(unit)}", "20.2", nuclear.destroys_on, TERRANS, unit.at)
        t.outcome(t.hit_or_miss(hit, unit.at), readings.NUCLEAR_ATTACK)
        if hit:
            t.destroy(unit, "20.2")
        _spread_fallout(t, unit.at, nuclear.fallout)


def nearest_industry(t: Invasion, origin: str) -> list[str]:
    nearest: list[str] = []
    steps = t.earth.industry_from(origin)
    for place in steps:
        if nearest and steps[place] > steps[nearest[0]]:
            break
        if t.industry_in(place):
            nearest.append(place)
    return nearest


def _spread_fallout(t: Invasion, origin: str, left: int) -> None:
    """Goes on until all has fallen or the Terrans have a real choice."""
    while left > 0 and (nearest := nearest_industry(t, origin)):
        if len(nearest) > 1 and sum(map(t.industry_in, nearest)) > left:
            t.push(Fallout(TERRANS, origin, left))
            return
        units = min(left, t.industry_in(nearest[0]))
        _fall_on(t, nearest[0], units)
        left -= units


def _fall_on(t: Invasion, place: str, units: int) -> None:
    t.devastate(t.data.lost_industry, place, units)
    t.log(f"Fallout devastates {units} IU in {t.board.name(place)}", "20.3", seat=TERRANS, at=place)


class Fallout(Decision[Invasion], frozen=True):
    origin: str
    left: int

    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [TakeFallout(t, self)]

    def prompt(self, t: Invasion) -> Prompt:
        return Prompt(f"Fallout: click the hex that loses an IU ({self.left} still to lose).", "20.3", at=self.origin)


class TakeFallout(Verb[Invasion]):
    name = "fallout"
    label = "Take the fallout"
    rule = "20.3"
    target = Pick.PLACE

    def __init__(self, t: Invasion, step: Fallout) -> None:
        super().__init__(t, step.seat)
        self._step = step
        self._nearest = nearest_industry(t, step.origin)

    def targets(self, subject: str) -> Sequence[str]:
        return self._nearest

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None if target in self._nearest else Refusal("Fallout hits the nearest working industry.", "20.3")

    def do(self, subject: str, target: str) -> None:
        self.t.finish()
        _fall_on(self.t, target, 1)
        _spread_fallout(self.t, self._step.origin, self._step.left - 1)
