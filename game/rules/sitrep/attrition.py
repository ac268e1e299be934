"""For the odds: the conditions through which one side's force may dwindle, and the hits it scores in each."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from game.rules.sitrep.firepower import Blow, Firepower, Shot, Troop

Chance = Any
"""A Fraction or a float: one battle's sums are all of one kind."""


class Hits(NamedTuple):
    aimed: int
    torpedoes: int


Dice = tuple[Chance, ...]
"""What each needs."""
Volley = list[tuple[Hits, list[Chance]]]
"""For each number of special hits, the chance of it together with each number of plain ones."""


class Army:
    """One side, and every condition that it has been found in."""

    def __init__(self, rules: Firepower, attacking: bool, begun: bool, one: Chance) -> None:
        self.rules, self.attacking, self.begun, self.one = rules, attacking, begun, one
        self._forces: dict[tuple[tuple[Troop, ...], bool], Force] = {}
        self._hits: dict[Dice, list[Chance]] = {(): [one]}
        self._specials: dict[tuple[Shot, ...], dict[tuple[Hits, Dice], Chance]] = {(): {(Hits(0, 0), ()): one}}

    def force(self, troops: tuple[Troop, ...], shielded: bool = False) -> "Force":
        shielded = shielded and bool(troops)
        force = self._forces.get((troops, shielded))
        if force is None:
            force = self._forces[troops, shielded] = Force(self, troops, shielded)
        return force

    def hits(self, needs: Dice) -> list[Chance]:
        """The chance of no hit, one hit, two… from dice that need these numbers."""
        known = 0
        while (chances := self._hits.get(needs[known:])) is None:
            known += 1
        for start in reversed(range(known)):
            hit = self.one * needs[start] / self.rules.sides
            miss = 1 - hit
            chances = [a * miss + b * hit for a, b in zip([*chances, 0], [0, *chances], strict=True)]
            self._hits[needs[start:]] = chances
        return chances

    def volley(self, shots: list[Shot]) -> Volley:
        plain = tuple([shot.needs for shot in shots if shot.needs and not (shot.aims or shot.torpedo)])
        special = tuple([shot for shot in shots if shot.aims or shot.torpedo])
        if not special:
            return [(Hits(0, 0), self.hits(plain))]
        return [
            (hits, [share * chance for chance in self.hits(left + plain)])
            for (hits, left), share in self._special_hits(special).items()
        ]

    def _special_hits(self, shots: tuple[Shot, ...]) -> dict[tuple[Hits, Dice], Chance]:
        """A die that scores no special hit is left as a plain one, of the faces that remain."""
        if shots not in self._specials:
            shot, sides = shots[-1], self.rules.sides
            faces = min(shot.aims or shot.needs, shot.needs)
            special = self.one * faces / sides
            rest = (self.one * (shot.needs - faces) * sides / (sides - faces),) if shot.needs > faces else ()
            grown: dict[tuple[Hits, Dice], Chance] = defaultdict(int)
            for (hits, left), share in self._special_hits(shots[:-1]).items():
                grown[hits, left + rest] += share * (1 - special)
                grown[Hits(hits.aimed + bool(shot.aims), hits.torpedoes + shot.torpedo), left] += share * special
            self._specials[shots] = grown
        return self._specials[shots]


class Force:
    def __init__(self, army: Army, troops: tuple[Troop, ...], shielded: bool) -> None:
        self.army, self.troops, self.shielded = army, troops, shielded
        self.hits_left = shielded + len(troops) + sum([troop.sturdy for troop in troops])
        self.index = 0
        self._after: dict[Blow, Force] = {}

    def after(self, blow: Blow, count: int = 1) -> "Force":
        force = self
        for _ in range(count):
            if blow not in force._after:
                cancelled = force.shielded and blow == "plain"
                troops = force.troops if cancelled else self.army.rules.after(force.troops, blow)
                force._after[blow] = self.army.force(troops, force.shielded and not cancelled)
            force = force._after[blow]
        return force

    def without(self, troop: Troop, hits: int = 1) -> "Force":
        """Itself after hits on one particular troop."""
        rest = list(self.troops)
        if hits:
            rest.remove(troop)
            rest += [troop._replace(sturdy=False)] * (troop.sturdy and hits == 1)
        return self.army.force(tuple(sorted(rest)), self.shielded)

    @cached_property
    def decline(self) -> list["Force"]:
        """Itself after no plain hit, one, two… until nothing is left."""
        forces = [self]
        while forces[-1].troops:
            forces.append(forces[-1].after("plain"))
        return forces

    @cached_property
    def settled(self) -> "Force":
        """Itself once its Paratroopers are on the ground, with all types that then fight alike counted as one."""
        return self.army.force(tuple(sorted(map(self.army.rules.grounded, self.troops))), self.shielded)

    def shots(self, first_round: bool) -> list[Shot]:
        army = self.army
        return army.rules.shots(self.troops, attacking=army.attacking, first_round=first_round and not army.begun)

    @cached_property
    def first_volley(self) -> Volley:
        return self.army.volley(self.shots(first_round=True))

    @cached_property
    def volley(self) -> Volley:
        return self.army.volley(self.shots(first_round=False))

    def taking(self, hits: Hits, plain: int) -> "Force":
        """A bunker cancels a plain hit if there is one, and otherwise an aimed one."""
        aimed, torpedoes = hits
        if self.shielded and aimed and not plain:
            aimed, plain = aimed - 1, 1
        decline = (self.after("aimed", aimed).after("torpedo", torpedoes) if aimed or torpedoes else self).decline
        return decline[min(plain, len(decline) - 1)]

    def under(self, volley: Volley) -> tuple[list["Force"], list[Chance]]:
        """What may be left of it, itself first, and the chances as far as there are any."""
        if len(volley) == 1:
            decline, chances = self.decline, volley[0][1]
            if len(chances) > len(decline):
                chances = [*chances[: len(decline) - 1], sum(chances[len(decline) - 1 :])]
            return decline, chances
        results: dict[Force, Chance] = {self: 0}
        for hits, chances in volley:
            decline = self.after("aimed", hits.aimed).after("torpedo", hits.torpedoes).decline
            forces = decline + decline[-1:] * (len(chances) - len(decline))
            if hits.aimed:
                forces[0] = self.taking(hits, 0)
            for force, chance in zip(forces, chances, strict=False):
                results[force] = results.get(force, 0) + chance
        return list(results), list(results.values())


def conditions(starts: list[Force], enemies: Iterable[Troop], most: int) -> list[Force]:
    """All that these forces can become, strongest first. The search stops once it has found too many."""
    types, enemies = starts[0].army.rules.types, list(enemies)
    blows: list[Blow] = ["plain", "torpedo"] if any(types[troop.type].submerges for troop in enemies) else ["plain"]
    drops = sum(troop.dropped for troop in enemies)
    found = list(dict.fromkeys(start.after("aimed", hits) for start in starts for hits in range(drops + 1)))
    seen = set(found)
    for force in found:
        for weaker in map(force.after, blows):
            if weaker not in seen and len(found) <= most:
                seen.add(weaker)
                found.append(weaker)
    return sorted(found, key=lambda force: -force.hits_left)
