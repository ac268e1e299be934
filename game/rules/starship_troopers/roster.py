"""Who is on the map, by role, side and level. A move changes none of that, so the lists outlast most actions."""

from bisect import insort
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import count

from game.rules.starship_troopers.state import Unit

_Shelf = tuple[str, str, bool | None]
"""A role, a seat and a level. An empty seat stands for both, and so does a level of None."""
_Question = tuple[tuple[str, ...], str, bool | None]


@cache
def _shelves_for(role: str, seat: str, below: bool) -> frozenset[_Shelf]:
    return frozenset({(role, seat, below), (role, seat, None), (role, "", below), (role, "", None)})


class Roster:
    """Within a role, names come in the order of the state's pieces, so a reloaded game lists them alike."""

    def __init__(self, pieces: Mapping[str, Unit], roles: Mapping[str, str]) -> None:
        self._pieces, self._roles = pieces, roles
        self._next_rank = count()
        self._ranks: dict[str, int] = {}
        """Empty until somebody asks."""
        self._shelves: dict[_Shelf, list[str]] = defaultdict(list)
        self._answers: dict[_Question, tuple[str, ...]] = {}
        self._drawn_from: dict[_Shelf, set[_Question]] = defaultdict(set)

    def names(self, roles: tuple[str, ...], seat: str = "", below: bool | None = None) -> tuple[str, ...]:
        found = self._answers.get((roles, seat, below))
        return self._draw_up((roles, seat, below)) if found is None else found

    def _draw_up(self, question: _Question) -> tuple[str, ...]:
        if not self._ranks:
            self._ranks = dict(zip(self._pieces, self._next_rank, strict=False))
            for name, unit in self._pieces.items():
                for shelf in self._shelves_of(unit):
                    self._shelves[shelf].append(name)
        (roles, seat, below), names = question, list[str]()
        for role in roles:
            names += self._shelves[role, seat, below]
            self._drawn_from[role, seat, below].add(question)
        found = self._answers[question] = tuple(names)
        return found

    def _shelves_of(self, unit: Unit | None) -> frozenset[_Shelf]:
        return _shelves_for(self._roles[unit.type], unit.seat, unit.below) if unit and unit.at else frozenset()

    def note(self, name: str, old: Unit | None, new: Unit | None) -> None:
        """One piece is being added or removed, or is changing in more than its hex."""
        if not self._ranks:
            self._answers.clear()
            return
        if old is None:
            self._ranks[name] = next(self._next_rank)
        left, joined = self._shelves_of(old), self._shelves_of(new)
        for shelf in left ^ joined:
            if shelf in joined:
                insort(self._shelves[shelf], name, key=self._ranks.__getitem__)
            else:
                self._shelves[shelf].remove(name)
            for question in self._drawn_from.pop(shelf, ()):
                self._answers.pop(question, None)

    def forget(self) -> None:
        """Before many pieces come or go at once, when drawing the lists up afresh is cheaper."""
        self._ranks.clear()
        self._shelves.clear()
        self._answers.clear()
