"""The Terran defensive perimeter (perimeter)."""

from collections.abc import Sequence

from game.engine import Decision, Pick, Preview, Prompt, Refusal, Verb
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN


def perimeter_phase(t: Field) -> None:
    if t.scenario.perimeter:
        t.push(PerimeterChoice(TERRAN))


def perimeter_hexes(t: Field, centre: str | None = None) -> tuple[str, ...]:
    centre = centre or t.data.perimeter
    return t.compass.within(centre, t.scenario.perimeter.radius) if t.scenario.perimeter and centre else ()


def perimeter_rim(t: Field, centre: str) -> tuple[str, ...]:
    hexes = perimeter_hexes(t, centre)
    distances = t.compass.distances(centre, hexes)
    return tuple(place for place, away in zip(hexes, distances, strict=True) if away == distances[-1])


def in_perimeter(t: Field, place: str) -> bool:
    perimeter = t.scenario.perimeter
    return bool(perimeter and t.data.perimeter and t.compass.distance(t.data.perimeter, place) <= perimeter.radius)


class PerimeterChoice(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        return Prompt("Click the centre of your defensive perimeter.", "perimeter", at=t.scenario.centre)

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return [_Perimeter(t, self.seat)]


class _Perimeter(Verb[Field]):
    name = "perimeter"
    label = "Centre the perimeter"
    rule = "perimeter"
    target = Pick.PLACE

    @property
    def _leeway(self) -> int:
        return self.t.scenario.perimeter.off_centre if self.t.scenario.perimeter else 0

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.compass.within(self.t.scenario.centre, self._leeway)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target in self.targets(subject):
            return None
        return Refusal(f"The centre must be within {self._leeway} hexes of {self.t.scenario.centre}.", self.rule)

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(f"Perimeter round {target}", marked=perimeter_rim(self.t, target), rule=self.rule)

    def do(self, subject: str, target: str) -> None:
        self.t.data.perimeter = target
        self.t.log(f"The perimeter is centred on {target}", self.rule, seat=self.seat, at=target)
        self.t.finish()
