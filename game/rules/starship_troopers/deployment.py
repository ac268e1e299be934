"""Setting up on the map (placement, 1.F.1, 1.J)."""

from collections.abc import Iterator, Sequence

from game.engine import Command, Decision, Pick, Prompt, QuietEnd, Refusal, Role, Verb
from game.rules.starship_troopers.forces import due, members
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.perimeter import in_perimeter, perimeter_hexes
from game.rules.starship_troopers.stacking import stacked
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.strongpoints import Shelter, take_shelter
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import BROOD, HUMANOID, MOBILE, TERRAN

OUTSKIRTS = 6
"""The ready-made Humanoid set-up keeps this near the cities."""


def _humanoid_zone(t: Field) -> dict[str, None]:
    reach = t.scenario.set_up_range
    return dict.fromkeys(
        (place for city in t.cities for place in t.compass.within(city, reach)) if reach else t.board.cells
    )


def _outskirts(t: Field) -> list[str]:
    towns = t.cities or (t.scenario.centre,)
    return list(dict.fromkeys(place for town in towns for place in t.compass.within(town, OUTSKIRTS)))


def zone(t: Field, unit: Unit) -> Sequence[str]:
    return list(t.fixed(_humanoid_zone)) if t.race(unit) == HUMANOID else perimeter_hexes(t) or list(t.board.cells)


def bar_placing(t: Field, unit: Unit, place: str) -> Refusal | None:
    others = [other for other in t.at(place) if not other.below and other.id != unit.id]
    if t.race(unit) != HUMANOID:
        return _bar_terran(t, unit, place, others)
    if place not in t.fixed(_humanoid_zone):
        return Refusal(f"Humanoids set up within {t.scenario.set_up_range} hexes of a city or spaceport.", "placement")
    role, roles = t.role(unit), [t.role(other) for other in others]
    if role == "strongpoint" and (t.terrain(place).urban or "strongpoint" in roles):
        return Refusal("Strongpoints go one to a hex, and never in a city or spaceport.", "1.F.1")
    if role == "installation" and (terrain := t.board.cells[place].terrain) in t.scenario.no_installations_in:
        return Refusal(f"An installation may not go in a {terrain} hex.", "1.J.2")
    if {"strongpoint", "installation"} <= {role, *roles}:
        return Refusal("An installation and a strongpoint may not share a hex.", "1.J.2")
    if role in BROOD and len(stacked(t, place, HUMANOID)) >= (limit := t.figures.stacking[HUMANOID]):
        return Refusal(f"A hex holds only {limit} Humanoid units.", "1.D.1")
    return None


def _bar_terran(t: Field, unit: Unit, place: str, others: Sequence[Unit]) -> Refusal | None:
    if not (perimeter := t.scenario.perimeter):
        return None
    if not in_perimeter(t, place):
        return Refusal("Everyone sets up inside the perimeter.", "perimeter")
    if others and "WIA" in (unit.damage, *(other.damage for other in others)):
        return Refusal("Each wounded trooper starts alone in his hex.", "perimeter")
    if unit.damage == "WIA":
        near = (other for each in t.compass.within(place, perimeter.wounded_spacing - 1) for other in t.at(each))
        if any(other.damage == "WIA" and other.id != unit.id for other in near):
            return Refusal(f"The wounded start at least {perimeter.wounded_spacing} hexes apart.", "perimeter")
    return None


def put_down(t: Field, unit: Unit, place: str) -> None:
    unit = t.now(unit)
    if t.role(unit) == "strongpoint" and unit.at:
        for occupant in t.at(unit.at):
            t.update(occupant, inside=False)
    t.update(unit, at=place, inside=False)
    for each in t.at(place) if t.role(unit) == "strongpoint" else (unit,):
        take_shelter(t, each)


def set_up_at_random(t: Field, units: Sequence[Unit]) -> None:
    """Fixed sites first; then units on those sites, in the cities or round about, and squads together."""
    for unit in units:
        if unit.at:
            t.update(unit, at=None, inside=False)
    posts: list[str] = []
    squads: dict[str, str] = {}

    def candidates(unit: Unit) -> Iterator[str]:
        if unit.damage != "WIA" and t.race(unit) == TERRAN:
            yield squads.get(unit.group) or t.data.perimeter or t.scenario.centre
        elif t.role(unit) in MOBILE and t.race(unit) == HUMANOID and (liked := (posts, posts, t.cities, ())[t.draw(4)]):
            yield liked[t.draw(len(liked))]
        near = t.fixed(_outskirts) if t.race(unit) == HUMANOID else zone(t, unit)
        for _ in range(30):
            yield near[t.draw(len(near))]
        yield from zone(t, unit)

    for unit in sorted(units, key=lambda unit: (t.role(unit) in MOBILE, unit.damage != "WIA")):
        if t.race(unit) == TERRAN and unit.damage != "WIA" and unit.group not in squads and t.data.perimeter:
            near = t.compass.within(t.data.perimeter, OUTSKIRTS)
            squads[unit.group] = next((place for place in t.shuffled(near) if not t.living(place)), "")
        if place := next((place for place in candidates(unit) if not bar_placing(t, unit, place)), None):
            put_down(t, unit, place)
            posts += [place] * (t.role(unit) not in MOBILE)
        else:
            t.whisper(unit.seat, f"There is no room for {t.name(unit)}, which stays out of the game", "placement")


def deployment_phase(t: Field) -> None:
    if units := [unit for unit in due(t, "placed") if unit.seat == t.phase.seat]:
        set_up_at_random(t, units)
        t.push(Deployment(t.phase.seat))


class Deployment(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        return Prompt("Keep this set-up, or click a counter and then the hex it should start in.", "placement")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        def shuffle() -> None:
            forces = [name for name, force in t.terms.forces.items() if force.entry == "placed"]
            set_up_at_random(t, [unit for name in forces for unit in members(t, name) if unit.seat == self.seat])

        again = Command(t, self.seat, "shuffle", "Another set-up", "placement", shuffle, Role.EXTRA)
        again.weight, again.reversible = 0.01, True
        return [
            _Place(t, self.seat),
            Shelter(t, self.seat),
            again,
            _Ready(t, self.seat, "Keep this set-up", "placement"),
        ]


class _Place(Order):
    name = "place"
    label = "Place"
    rule = "placement"
    target = Pick.PLACE
    roles = (*MOBILE, "strongpoint", "installation")
    only = "That counter is not set up now."
    together = True
    weight = 0.2
    reversible = True

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return None

    def choices(self, unit: Unit) -> Sequence[str]:
        return zone(self.t, unit)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        return Refusal("It is there already.", self.rule) if target == unit.at else bar_placing(self.t, unit, target)

    def carry_out(self, unit: Unit, target: str) -> None:
        put_down(self.t, unit, target)


class _Ready(QuietEnd[Field]):
    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.conceal([unit for unit in t.pieces.values() if unit.face_down and unit.seat == self.seat])
        t.log(f"The {t.side(self.seat).title} are in position", self.rule, seat=self.seat)
        t.finish()
