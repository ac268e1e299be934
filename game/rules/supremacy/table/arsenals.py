"""Strategic weapons and Tech Levels, of a power or of one zone's Warlord or Pirate."""

from game.rules.supremacy.limits import MOST_ARMS, within
from game.rules.supremacy.state import FIELDS, NEUTRALS, Arsenal
from game.rules.supremacy.table.forces import Forces

_UNARMED = Arsenal()


def _weapon_kinds(t: "Arsenals") -> tuple[str, ...]:
    return tuple(kind for kind, weapon in t.ruleset.weapons.items() if t.uses(weapon.option))


class Arsenals(Forces):
    def holder(self, side: str, zone: str) -> str:
        """Whose arsenal a side uses in a zone: each Warlord and Pirate has his own."""
        return zone if side in NEUTRALS else side

    def arsenal(self, holder: str) -> Arsenal:
        """To read. `armoury` is the one to change."""
        return self.data.powers.get(holder) or self.data.arsenals.get(holder, _UNARMED)

    def armoury(self, holder: str) -> Arsenal:
        return self.powers.get(holder) or self.data.arsenals.setdefault(holder, Arsenal())

    def weapons(self, holder: str, kind: str) -> int:
        return self.arsenal(holder).weapons.get(kind, 0)

    def in_action(self, holder: str, kind: str) -> int:
        """Like `weapons`, for whatever goes through them one by one."""
        return within(self.weapons(holder, kind), MOST_ARMS)

    def add_weapons(self, holder: str, kind: str, count: int) -> None:
        self.armoury(holder).weapons[kind] = self.weapons(holder, kind) + count

    def give_up_weapons(self, holder: str, kind: str, count: int) -> None:
        """Missiles go from the land first, and then from the Boomers."""
        self.add_weapons(holder, kind, -count)
        for boomer in self.boomers(holder):
            load = list(boomer.load)
            for _ in range(min(load.count(kind), -self.ashore(holder, kind))):
                load.remove(kind)
                self.update(boomer, load=tuple(load))

    def ashore(self, seat: str, kind: str) -> int:
        """A secret of any power that has Boomers."""
        return self.weapons(seat, kind) - sum(boomer.load.count(kind) for boomer in self.boomers(seat))

    def level(self, holder: str, field: str) -> int:
        level = self.arsenal(holder).tech.get(field, 0)
        return level and within(level, self.ruleset.technology.top)

    @property
    def weapon_kinds(self) -> tuple[str, ...]:
        return self.fixed(_weapon_kinds)

    @property
    def fields(self) -> tuple[str, ...]:
        return FIELDS[:2] + self.weapon_kinds if "technology" in self.modules else ()
