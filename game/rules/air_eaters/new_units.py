"""Sections 11.4, 16.2 and 19: where new units appear, and which industry is repaired."""

from collections.abc import Sequence

from game.engine import Decision, Pick, Preview, Prompt, Refusal, Step, Verb
from game.rules.air_eaters import politics
from game.rules.air_eaters.schema import ARMY, TERRANS
from game.rules.air_eaters.table import Invasion


def place_units(t: Invasion, kinds: tuple[str, ...]) -> None:
    """Asks only where there is more than one hex to choose from."""
    while kinds and len(sites := _sites(t, kinds[0])) <= 1:
        for site in sites:
            _place(t, kinds[0], site)
        kinds = kinds[1:]
    if kinds:
        t.push(Placement(TERRANS, kinds))


def _sites(t: Invasion, kind: str) -> list[str]:
    return [place for place in t.earth.industry if not _bar_site(t, kind, place)]


def _bar_site(t: Invasion, kind: str, place: str) -> Refusal | None:
    if not t.industry_in(place):
        return Refusal("New units appear in hexes with working industry.", "11.4")
    if kind == ARMY and not politics.nation_raised_in(t, place):
        return Refusal("A new Army appears in its own country, and this one has no Army left to raise.", "16.2")
    return None


def _nation(t: Invasion, kind: str, place: str) -> str:
    return (kind == ARMY and politics.nation_raised_in(t, place)) or ""


def _place(t: Invasion, kind: str, place: str) -> None:
    t.build(kind, place, "11.4", _nation(t, kind, place))


class Placement(Decision[Invasion], frozen=True):
    units: tuple[str, ...]

    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [Place(t, self)]

    def prompt(self, t: Invasion) -> Prompt:
        more = f" ({len(self.units) - 1} more to place)" if len(self.units) > 1 else ""
        return Prompt(f"Click an industrial hex for the new {t.ruleset.units[self.units[0]].title}{more}.", "11.4")


class Place(Verb[Invasion]):
    name = "place"
    label = "Place"
    rule = "11.4"
    target = Pick.PLACE

    def __init__(self, t: Invasion, step: Placement) -> None:
        super().__init__(t, step.seat)
        self._kind, self._later = step.units[0], step.units[1:]

    def targets(self, subject: str) -> Sequence[str]:
        return tuple(self.t.earth.industry)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return _bar_site(self.t, self._kind, target)

    def preview(self, subject: str, target: str) -> Preview:
        t = self.t
        name = t.title(self._kind, _nation(t, self._kind, target))
        return Preview(f"New {name} in {t.board.name(target)}", rule="11.4")

    def do(self, subject: str, target: str) -> None:
        self.t.finish()
        _place(self.t, self._kind, target)
        place_units(self.t, self._later)


def repair_industry(t: Invasion, units: int) -> None:
    if units > 0 and t.data.lost_industry:
        t.push(Repairs(min(units, t.earth.total_industry)))


class Repairs(Step[Invasion], frozen=True):
    left: int

    def run(self, t: Invasion) -> None:
        lost = t.data.lost_industry
        if len(lost) > 1 and sum(lost.values()) > self.left:
            t.push(ChooseRepair(TERRANS, self.left))
        elif lost:
            _repair(t, next(iter(lost)), self.left)


def _repair(t: Invasion, place: str, left: int) -> None:
    lost = t.data.lost_industry
    lost[place] -= 1
    if lost[place] <= 0:
        del lost[place]
    t.log(f"1 IU repaired in {t.board.name(place)}", "19.0", seat=TERRANS, at=place)
    repair_industry(t, left - 1)


class ChooseRepair(Decision[Invasion], frozen=True):
    left: int

    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [Repair(t, self)]

    def prompt(self, t: Invasion) -> Prompt:
        return Prompt(f"Click a devastated hex to repair one IU there ({self.left} paid for).", "19.0")


class Repair(Verb[Invasion]):
    name = "repair"
    label = "Repair"
    rule = "19.0"
    target = Pick.PLACE

    def __init__(self, t: Invasion, step: ChooseRepair) -> None:
        super().__init__(t, step.seat)
        self._left = step.left

    def targets(self, subject: str) -> Sequence[str]:
        return tuple(self.t.data.lost_industry)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None if target in self.t.data.lost_industry else Refusal("No industry is devastated there.", "19.0")

    def do(self, subject: str, target: str) -> None:
        self.t.finish()
        _repair(self.t, target, self._left)
