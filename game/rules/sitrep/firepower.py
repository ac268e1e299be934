"""What each unit needs to hit, and who is lost first. Real battles and their odds both ask here."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from game.rules.sitrep.schema import GunTarget, SitrepRuleset

Blow = Literal["aimed", "torpedo", "plain", "vehicles", "aircraft"]
"""A kind of hit: one that its firer places, one that cannot fall on aircraft, any other, or opening fire."""

_IDLE_ON_THE_GROUND = {"title", "symbol", "rule", "text", "limit", "drop_attack", "strike_attack"}


class Troop(NamedTuple):
    """All that matters of a unit in battle. Sorted, troops stand in the suggested order of loss."""

    worth: int
    """Its cost, with that of its cargo."""
    rank: int
    type: str
    sturdy: bool = False
    """It will survive its next hit."""
    dropped: bool = False


class Shot(NamedTuple):
    needs: int
    why: str = ""
    rule: str = "battle"
    aims: int = 0
    """At or below this, the hit is an aimed one."""
    torpedo: bool = False


class Firepower:
    def __init__(self, ruleset: SitrepRuleset, *, d12: bool, single_burst: bool) -> None:
        self.types, self.figures = ruleset.units, ruleset.figures
        self.ranks = {kind: rank for rank, kind in enumerate(self.types)}
        self.sides = 12 if d12 else 6
        self._factor = self.figures.d12_factor if d12 else 1
        self._single_burst = single_burst
        self._twins: dict[str, str] = {}
        for _, run in groupby(self.types, lambda name: self.types[name].model_dump(exclude=_IDLE_ON_THE_GROUND)):
            names = list(run)
            self._twins |= dict.fromkeys(names, names[0])
        self._plain_shots = {
            attacking: {
                name: Shot(self.scaled(kind.attack if attacking else kind.defence), "", kind.rule, 0, kind.torpedoes)
                for name, kind in self.types.items()
            }
            for attacking in (True, False)
        }
        self._covered_shots = {
            (name, attacking): Shot(self.scaled(value + kind.air_support_bonus), "air support", "close-air-support")
            for name, kind in self.types.items()
            for attacking, value in ((True, kind.attack), (False, kind.defence))
            if kind.air_support_bonus
        }
        self._supported_shots = {
            name: Shot(self.scaled(kind.supported_attack), "supported", "artillery-support")
            for name, kind in self.types.items()
            if kind.supported_attack
        }
        aims = self.scaled(self.figures.aimed_drop)
        self._dropping_shots = {
            name: Shot(self.scaled(kind.drop_attack), "dropping", "paratrooper-drop", aims)
            for name, kind in self.types.items()
        }
        self._guns = [name for name, kind in self.types.items() if kind.supports]
        self._cover = [name for name, kind in self.types.items() if kind.gives_air_support]

    def scaled(self, value: int) -> int:
        return min(self.sides, value * self._factor)

    def chance(self, value: int) -> Fraction:
        return Fraction(self.scaled(value), self.sides)

    def grounded(self, troop: Troop) -> Troop:
        """After the first round. Types that fight alike and are lost one after another count as one."""
        twin = self._twins[troop.type]
        if twin == troop.type and not troop.dropped:
            return troop
        return Troop(troop.worth, self.ranks[twin], twin, troop.sturdy)

    def shots(self, force: Sequence[Troop], *, attacking: bool, first_round: bool) -> list[Shot]:
        """One for each troop, in order. A unit that cannot fire needs 0."""
        names = [troop.type for troop in force]
        guns = sum(map(names.count, self._guns)) if attacking else 0
        cover = sum(map(names.count, self._cover)) if first_round else 0
        shots = list(map(self._plain_shots[attacking].__getitem__, names))
        for place, name in enumerate(names):
            if first_round and force[place].dropped:
                shots[place] = self._dropping_shots[name]
            elif guns and name in self._supported_shots:
                guns -= 1
                shots[place] = self._supported_shots[name]
            elif cover and (name, attacking) in self._covered_shots:
                cover -= 1
                shots[place] = self._covered_shots[name, attacking]
            elif not (guns or first_round):
                break
        return shots

    def burst(self, targets: int) -> tuple[int, int]:
        """How many dice a Machine Gun's opening fire rolls, and what they need."""
        if self._single_burst:
            return min(1, targets), self.scaled(self.figures.single_burst)
        return targets, self.scaled(self.figures.opening_fire)

    def gun_targets(self, force: Sequence[Troop]) -> list[GunTarget]:
        """What a Machine Gun could open fire on, with the choice that promises the costlier losses first."""
        promise: dict[GunTarget, float] = {}
        for target in ("vehicles", "aircraft"):
            if exposed := [troop.worth for troop in force if self.can_take(troop, target)]:
                promise[target] = min(exposed) * self.burst(len(exposed))[0]
        return sorted(promise, key=lambda target: -promise[target])

    def can_take(self, troop: Troop, blow: Blow) -> bool:
        kind = self.types[troop.type]
        if blow == "torpedo":
            return kind.domain != "air"
        return blow in ("plain", "aimed") or kind.gun_target == blow

    def next_loss(self, force: Sequence[Troop], blow: Blow) -> int | None:
        """Where in a sorted force a hit is best put: on a ship that survives it, or else on the cheapest unit."""
        if blow == "aimed":
            return len(force) - 1 if force else None
        if blow == "plain":
            sturdy = [troop.sturdy for troop in force]
            return sturdy.index(True) if True in sturdy else 0 if force else None
        cheapest = None
        for place, troop in enumerate(force):
            if troop.sturdy and self.can_take(troop, blow):
                return place
            if cheapest is None and self.can_take(troop, blow):
                cheapest = place
        return cheapest

    def after(self, force: tuple[Troop, ...], blow: Blow) -> tuple[Troop, ...]:
        """A sorted force once it has taken a hit in the suggested way."""
        place = self.next_loss(force, blow)
        if place is None:
            return force
        rest = force[:place] + force[place + 1 :]
        return tuple(sorted((*rest, force[place]._replace(sturdy=False)))) if force[place].sturdy else rest
