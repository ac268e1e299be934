"""How a battle fought to the end with the suggested casualties may turn out.

Each side's force can only dwindle through a limited number of conditions, so the chance of every pair of them is
carried forward, strongest first. Small battles are worked in fractions, larger ones in floating point, and those with
too many pairs are sampled.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from game.rules.sitrep.firepower import Blow, Firepower, Shot, Troop

Chance = Any
"""A Fraction or a float: one battle's sums are all of one kind."""

MOST_FOR_FRACTIONS = 8
MOST_PAIRS = 13_000
SAMPLES = 1_000
_NEGLIGIBLE = 1e-9
"""In floating point, turns of the battle less likely than this are dropped."""


class Matchup(NamedTuple):
    attackers: tuple[Troop, ...]
    defenders: tuple[Troop, ...]
    antiaircraft: bool = False
    shielded: bool = False
    begun: bool = False
    """The opening fire and the first round are over."""


@dataclass(frozen=True)
class Odds:
    attacker_wins: Chance
    defender_wins: Chance
    both_destroyed: Chance
    captures: Chance
    """The attacker wins with a unit left that can take the territory."""
    attacker_losses: tuple[float, float]
    """Expected, in units and in IPCs."""
    defender_losses: tuple[float, float]
    margin: float = 0
    """Of sampled chances, at 95% confidence; 0 where they were worked out."""


class _Hits(NamedTuple):
    aimed: int
    torpedoes: int


class _Army:
    """One side, and every condition that it has been found in."""

    def __init__(self, rules: Firepower, attacking: bool, begun: bool, one: Chance) -> None:
        self.rules, self.attacking, self.begun, self.one = rules, attacking, begun, one
        self._forces: dict[tuple[tuple[Troop, ...], bool], _Force] = {}
        self._hits: dict[tuple[int, ...], list[Chance]] = {(): [one]}

    def force(self, troops: tuple[Troop, ...], shielded: bool = False) -> "_Force":
        if (troops, shielded) not in self._forces:
            self._forces[troops, shielded] = _Force(self, troops, shielded)
        return self._forces[troops, shielded]

    def hits(self, needs: tuple[int, ...]) -> list[Chance]:
        """The chance of no hit, one hit, two… from dice that need these numbers."""
        known = next(start for start in range(len(needs) + 1) if needs[start:] in self._hits)
        for start in reversed(range(known)):
            hit, rest = self.one * needs[start] / self.rules.sides, self._hits[needs[start + 1 :]]
            miss = 1 - hit
            self._hits[needs[start:]] = [a * miss + b * hit for a, b in zip([*rest, 0], [0, *rest], strict=True)]
        return self._hits[needs]

    def volley(self, shots: list[Shot]) -> list[tuple[_Hits, list[Chance]]]:
        """For each number of special hits, the chance of it together with each number of plain ones."""
        plain = self.hits(tuple([shot.needs for shot in shots if shot.needs and not (shot.aims or shot.torpedo)]))
        volley = {_Hits(0, 0): plain}
        for shot in shots:
            if shot.aims or shot.torpedo:
                special = self.one * min(shot.aims or shot.needs, shot.needs) / self.rules.sides
                hit = self.one * shot.needs / self.rules.sides - special
                grown: dict[_Hits, list[Chance]] = {}
                for hits, chances in volley.items():
                    more = _Hits(hits.aimed + bool(shot.aims), hits.torpedoes + shot.torpedo)
                    for key, share, shift in ((hits, 1 - special - hit, 0), (hits, hit, 1), (more, special, 0)):
                        if share:
                            sums = grown.setdefault(key, [])
                            sums += [0] * (len(chances) + shift - len(sums))
                            for count, chance in enumerate(chances, shift):
                                sums[count] += chance * share
                volley = grown
        return list(volley.items())


class _Force:
    def __init__(self, army: _Army, troops: tuple[Troop, ...], shielded: bool) -> None:
        self.army, self.troops, self.shielded = army, troops, shielded
        self.index = 0
        self._after: dict[Blow, _Force] = {}

    def after(self, blow: Blow, count: int = 1) -> "_Force":
        force = self
        for _ in range(count):
            if blow not in force._after:
                cancelled = force.shielded and blow == "plain"
                troops = force.troops if cancelled else self.army.rules.after(force.troops, blow)
                force._after[blow] = self.army.force(troops, force.shielded and not cancelled)
            force = force._after[blow]
        return force

    @cached_property
    def decline(self) -> list["_Force"]:
        """Itself after no plain hit, one, two… until nothing is left."""
        forces = [self]
        while forces[-1].troops:
            forces.append(forces[-1].after("plain"))
        return forces

    @cached_property
    def settled(self) -> "_Force":
        """Itself once its Paratroopers are on the ground."""
        if not any(troop.dropped for troop in self.troops):
            return self
        return self.army.force(tuple(sorted(troop._replace(dropped=False) for troop in self.troops)), self.shielded)

    @cached_property
    def first_volley(self) -> list[tuple[_Hits, list[Chance]]]:
        army = self.army
        return army.volley(army.rules.shots(self.troops, attacking=army.attacking, first_round=not army.begun))

    @cached_property
    def volley(self) -> list[tuple[_Hits, list[Chance]]]:
        return self.army.volley(self.army.rules.shots(self.troops, attacking=self.army.attacking, first_round=False))

    def under(self, volley: list[tuple[_Hits, list[Chance]]]) -> tuple[list["_Force"], list[Chance]]:
        """What may be left of it, itself first, and the chances as far as there are any."""
        if len(volley) == 1:
            decline, chances = self.decline, volley[0][1]
            if len(chances) > len(decline):
                chances = [*chances[: len(decline) - 1], sum(chances[len(decline) - 1 :])]
            return decline, chances
        results: dict[_Force, Chance] = {self: 0}
        for hits, chances in volley:
            decline = self.after("aimed", hits.aimed).after("torpedo", hits.torpedoes).decline
            for count, chance in enumerate(chances):
                force = decline[count] if count < len(decline) else decline[-1]
                if self.shielded and hits.aimed and not count:
                    force = self.after("plain").after("aimed", hits.aimed - 1)
                results[force] = results.get(force, 0) + chance
        return list(results), list(results.values())


_Standing = dict[tuple[_Force, _Force], Chance]


@lru_cache(maxsize=256)
def odds(rules: Firepower, matchup: Matchup) -> Odds:
    small = len(matchup.attackers) + len(matchup.defenders) <= MOST_FOR_FRACTIONS
    one = Fraction(1) if small else 1.0
    defence = _Army(rules, False, matchup.begun, one).force(tuple(sorted(matchup.defenders)), matchup.shielded)
    openings = _after_opening_fire(_Army(rules, True, matchup.begun, one), matchup)
    defences = _conditions([defence], matchup.attackers, MOST_PAIRS)
    attacks = _conditions([force.settled for force in openings], matchup.defenders, MOST_PAIRS // len(defences))
    if len(attacks) * len(defences) > MOST_PAIRS:
        return _summary(rules, matchup, _sampled(openings, defence), 1.96 * sqrt(0.25 / SAMPLES))
    return _summary(rules, matchup, _worked_out(openings, defence, attacks, defences), 0)


def _after_opening_fire(army: _Army, matchup: Matchup) -> dict[_Force, Chance]:
    rules, attackers = army.rules, tuple(sorted(matchup.attackers))
    forces: dict[_Force, Chance] = {army.force(attackers): army.one}
    if matchup.antiaircraft:
        miss, hit = army.hits((rules.scaled(rules.figures.air_defence),))
        for troop in attackers:
            if troop.dropped or rules.types[troop.type].antiaircraft_target:
                fired_on: dict[_Force, Chance] = defaultdict(int)
                for force, chance in forces.items():
                    place = force.troops.index(troop)
                    fired_on[force] += chance * miss
                    fired_on[army.force(force.troops[:place] + force.troops[place + 1 :])] += chance * hit
                forces = fired_on
    gun = not matchup.begun and any(rules.types[troop.type].opening_fire for troop in matchup.defenders)
    for target in rules.gun_targets(attackers)[:1] if gun else ():
        fired_on = defaultdict(int)
        for force, chance in forces.items():
            dice, needs = rules.burst(sum(rules.can_take(troop, target) for troop in force.troops))
            for count, share in enumerate(army.hits((needs,) * dice)):
                fired_on[force.after(target, count)] += chance * share
        forces = fired_on
    return forces


def _conditions(starts: list[_Force], enemies: Iterable[Troop], most: int) -> list[_Force]:
    """All that these forces can become, strongest first. The search stops once it has found too many."""
    types, enemies = starts[0].army.rules.types, list(enemies)
    blows: list[Blow] = ["plain", "torpedo"] if any(types[troop.type].submerges for troop in enemies) else ["plain"]
    for _ in range(sum(troop.dropped for troop in enemies)):
        starts = [*starts, starts[-1].after("aimed")]
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for force in found:
        for weaker in map(force.after, blows):
            if weaker not in seen and len(found) <= most:
                seen.add(weaker)
                found.append(weaker)
    return sorted(found, key=lambda force: -force.shielded - sum([1 + troop.sturdy for troop in force.troops]))


def _worked_out(
    openings: dict[_Force, Chance], defence: _Force, attacks: list[_Force], defences: list[_Force]
) -> _Standing:
    negligible = 0 if isinstance(defence.army.one, Fraction) else _NEGLIGIBLE
    for forces in (attacks, defences):
        for index, force in enumerate(forces):
            force.index = index
    standing: list[list[Chance]] = [[0 * defence.army.one] * len(defences) for _ in attacks]
    for attack, chance in openings.items():
        if not (attack.troops and defence.troops):
            standing[attack.settled.index][defence.index] += chance
            continue
        survivors = list(zip(*defence.under(attack.first_volley), strict=False))
        for weaker, share in zip(*attack.under(defence.first_volley), strict=False):
            for force, part in survivors:
                standing[weaker.settled.index][force.index] += chance * share * part

    ends: _Standing = {}
    for attack, chances in zip(attacks, standing, strict=True):
        rows = [standing[weaker.index] for weaker in attack.decline]
        for defence in defences:
            chance = chances[defence.index]
            if chance <= negligible:
                continue
            if not (attack.troops and defence.troops):
                ends[attack, defence] = chance
                continue
            (remnants, shares), (holdouts, parts) = attack.under(defence.volley), defence.under(attack.volley)
            # A round in which nobody is hit is fought again, so its chance is shared among the others.
            chance /= 1 - shares[0] * parts[0]
            least = negligible / chance
            places = [(force.index, part) for force, part in zip(holdouts, parts, strict=False) if part > least]
            targets = rows if remnants is attack.decline else [standing[force.index] for force in remnants]
            for row, share in zip(targets, shares, strict=False):
                if share > least:
                    weight = chance * share
                    for index, part in places:
                        row[index] += weight * part
    return ends


def _sampled(openings: dict[_Force, Chance], start: _Force) -> _Standing:
    """The stream is its own and always the same, so the figures hold still and the game's dice are untouched."""
    random = Random(0)
    tables: dict[tuple[_Force, bool], tuple[list[tuple[_Hits, int]], list[float]]] = {}

    def after_fire(force: _Force, firer: _Force, first_round: bool) -> _Force:
        if (firer, first_round) not in tables:
            volley = firer.first_volley if first_round else firer.volley
            results = [(hits, count) for hits, chances in volley for count in range(len(chances))]
            tables[firer, first_round] = results, list(accumulate(part for _, parts in volley for part in parts))
        results, weights = tables[firer, first_round]
        (aimed, torpedoes), count = random.choices(results, cum_weights=weights)[0]
        if force.shielded and aimed and not count:
            aimed, count = aimed - 1, 1
        decline = (force.after("aimed", aimed).after("torpedo", torpedoes) if aimed or torpedoes else force).decline
        return decline[min(count, len(decline) - 1)].settled

    ends: _Standing = defaultdict(float)
    for attack in random.choices(list(openings), list(openings.values()), k=SAMPLES):
        defence, first_round = start, True
        while attack.troops and defence.troops:
            attack, defence = after_fire(attack, defence, first_round), after_fire(defence, attack, first_round)
            first_round = False
        ends[attack, defence] += 1 / SAMPLES
    return ends


def _summary(rules: Firepower, matchup: Matchup, ends: _Standing, margin: float) -> Odds:
    def losses(start: tuple[Troop, ...], side: int) -> tuple[float, float]:
        left: dict[_Force, Chance] = defaultdict(int)
        for forces, chance in ends.items():
            left[forces[side]] += chance
        units = sum(chance * len(force.troops) for force, chance in left.items())
        worth = sum(chance * sum(troop.worth for troop in force.troops) for force, chance in left.items())
        return max(0.0, float(len(start) - units)), max(0.0, float(sum(troop.worth for troop in start) - worth))

    wins = {attack: 0 for attack, _ in ends if attack.troops}
    for (attack, _), chance in ends.items():
        if attack.troops:
            wins[attack] += chance
    return Odds(
        attacker_wins=sum(wins.values()),
        defender_wins=sum(chance for (_, defence), chance in ends.items() if defence.troops),
        both_destroyed=sum(chance for (attack, defence), chance in ends.items() if not attack.troops + defence.troops),
        captures=sum(wins[force] for force in wins if any(rules.types[each.type].captures for each in force.troops)),
        attacker_losses=losses(matchup.attackers, 0),
        defender_losses=losses(matchup.defenders, 1),
        margin=margin,
    )
