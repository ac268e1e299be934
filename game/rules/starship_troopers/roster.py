"""Who is on the map, by role, side and level. A move changes none of that, so the lists outlast most actions."""

from collections.abc import Mapping

from game.rules.starship_troopers.state import Unit

_Question = tuple[tuple[str, ...], str, bool | None]


class Roster:
    """Within a role, names come in the order of the state's pieces, so a reloaded game lists them alike."""

    def __init__(self, pieces: Mapping[str, Unit], roles: Mapping[str, str]) -> None:
        self._pieces, self._roles = pieces, roles
        self._members: dict[str, list[str]] = {}
        """Of each role, on the map or not."""
        self._lists: dict[_Question, tuple[str, ...]] = {}
        self._drawn_from: dict[str, set[_Question]] = {}

    def names(self, roles: tuple[str, ...], seat: str = "", below: bool | None = None) -> tuple[str, ...]:
        """With no seat, of both sides; with no level, on either."""
        question = (roles, seat, below)
        found = self._lists.get(question)
        if found is None:
            found = self._lists[question] = self._draw_up(roles, seat, below)
            for role in roles:
                self._drawn_from.setdefault(role, set()).add(question)
        return found

    def _draw_up(self, roles: tuple[str, ...], seat: str, below: bool | None) -> tuple[str, ...]:
        pieces, members = self._pieces, self._members
        if not members:
            for name, unit in pieces.items():
                members.setdefault(self._roles[unit.type], []).append(name)
        levels = (False, True) if below is None else (below,)
        return tuple(
            [
                name
                for role in roles
                for name in members.get(role, ())
                if (unit := pieces[name]).at and unit.below in levels and (not seat or unit.seat == seat)
            ]
        )

    def note(self, old: Unit | None, new: Unit | None) -> None:
        """One piece is being added or removed, or changes in more than its hex."""
        if old and new and old.type != new.type:
            self._members.clear()
            self._lists.clear()
        elif unit := new or old:
            role = self._roles[unit.type]
            if self._members and not old:
                self._members.setdefault(role, []).append(unit.id)
            elif self._members and not new:
                self._members[role].remove(unit.id)
            for question in self._drawn_from.pop(role, ()):
                self._lists.pop(question, None)
