"""The bot's own picture of the field, built from its facts, and the little that it remembers."""

from collections.abc import Generator, Iterable, Iterator
from random import Random

from game.engine import Action, Setup, View
from game.rules.starship_troopers.facts import Facts
from game.rules.starship_troopers.schema import Goals, Worth
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import MOBILE

Plan = Iterator[Action]
"""Wishes in order. Between two of them the game may have moved on."""

_NO_WORTH, _NO_GOALS = Worth(), Goals()


class Survey:
    view: View

    def __init__(self, setup: Setup, seat: str, random: Random) -> None:
        self.setup, self.seat, self.random = setup, seat, random
        self._picture: Field | None = None
        self.suspects: list[str] = []
        """Where face-down counters have lain still, as installations do."""
        self.sensed: list[str] = []
        self.wrecked: list[str] = []
        """Hexes underground that have been dealt with."""

    def look(self, view: View) -> None:
        self.view, self._picture = view, None

    @property
    def facts(self) -> Facts:
        known: Facts = self.view.facts
        return known

    @property
    def t(self) -> Field:
        """A table that holds only what the seat knows now, so that the rules' own sums can be done on it."""
        if self._picture is None:
            known = self.facts
            self._picture = Field.imagined(self.setup, known.units, known.record, self.view.turn, known.phase)
        return self._picture

    def may(self, action: Action) -> bool:
        return not self.view.why_not(action)

    def first(self, wishes: Iterable[Action]) -> Generator[Action, None, Action | None]:
        """Take the first legal one, and say which it was."""
        if action := self.view.first_legal(wishes):
            yield action
        return action

    def shuffled(self, places: Iterable[str]) -> list[str]:
        return sorted(places, key=lambda _: self.random.random())


def worth(t: Field, unit: Unit) -> Worth:
    return t.terms.worth.get(unit.type, _NO_WORTH)


def goals(t: Field) -> Goals:
    return t.scenario.victory.goals or _NO_GOALS


def cells_wanted(t: Field) -> int:
    """The Brains and Queens that have still to be destroyed for victory."""
    gone = sum(1 for unit in t.pieces.values() if unit.fate and t.role(unit) in ("brain", "royal"))
    return max(goals(t).cells_destroyed - gone, 0)


def turns_left(t: Field) -> int:
    """After this one."""
    return (t.setup.turn_limit or t.scenario.turn_limit) - t.turn


def holds_cities(t: Field) -> bool:
    return bool(t.cities) and any(each.in_city for each in t.terms.worth.values())


def scores_perimeter(t: Field) -> bool:
    return bool(t.data.perimeter and t.scenario.perimeter and t.scenario.perimeter.clear)


def stacks(t: Field, seat: str) -> dict[str, list[Unit]]:
    """A seat's living units on the surface, by hex."""

    def gather() -> dict[str, list[Unit]]:
        found: dict[str, list[Unit]] = {}
        for unit in t.on_map(*MOBILE, "boat", seat=seat):
            if not unit.below and unit.damage != "KIA":
                found.setdefault(unit.place, []).append(unit)
        return found

    return t.derived(("stacks", seat), gather)


def nearest(t: Field, origin: str, places: Iterable[str]) -> str | None:
    places = list(places)
    distances = t.compass.distances(origin, places)
    return places[distances.index(min(distances))] if places else None


def gap(t: Field, origin: str, places: Iterable[str]) -> int:
    """The distance to the nearest of them; with none, more than the map is wide."""
    return min(t.compass.distances(origin, places), default=len(t.board.cells))


def closest(t: Field, place: str, units: Iterable[Unit]) -> list[Unit]:
    distance = t.compass.distance
    return sorted(units, key=lambda unit: distance(place, unit.place))


def middle(t: Field, places: list[str]) -> str:
    return min(places, key=lambda one: sum(t.compass.distances(one, places)))


def grid(t: Field) -> list[str]:
    """Hexes three apart, all over the map."""
    chosen: dict[str, None] = {}
    for place in t.board.distances(t.scenario.centre):
        if place in t.board.cells and not any(near in chosen for near in t.compass.within(place, 2)):
            chosen[place] = None
    return list(chosen)
