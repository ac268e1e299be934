"""How a battle fought to the end with the suggested casualties may turn out.

Small battles are worked in fractions and larger ones in floating point. Those that could pass through too many
pairs of conditions are sampled.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import nextafter, sqrt
from typing import NamedTuple

from game.engine.garbage import collecting_seldom
from game.rules.sitrep.attrition import Army, Chance, Force, conditions
from game.rules.sitrep.firepower import Firepower, Troop
from game.rules.sitrep.rounds import Standing, sampled, worked_out

MOST_FOR_FRACTIONS = 8
MOST_PAIRS = 160_000
MOST_PAIRS_WITH_TORPEDOES = 13_000
SAMPLES = 1_000


class Matchup(NamedTuple):
    attackers: tuple[Troop, ...]
    defenders: tuple[Troop, ...]
    antiaircraft: bool = False
    shielded: bool = False
    begun: bool = False
    """The opening fire and the first round are over."""
    struck: tuple[tuple[Troop, tuple[Fraction, ...]], ...] = ()
    """Each defender that strikes or missiles fall on first, with the chance of no hit, one hit, two…"""
    unshielded: Fraction = Fraction(0)
    """The chance that the bunker is put out of action first."""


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


@lru_cache(maxsize=256)
@collecting_seldom()
def odds(rules: Firepower, matchup: Matchup) -> Odds:
    troops = (*matchup.attackers, *matchup.defenders)
    small = len(troops) <= MOST_FOR_FRACTIONS
    torpedoes = any(rules.types[troop.type].submerges for troop in troops)
    most = MOST_PAIRS_WITH_TORPEDOES if torpedoes else MOST_PAIRS
    openings = _openings(rules, matchup, Fraction(1) if small else 1.0)
    defences = conditions(list(dict.fromkeys(defence for _, defence in openings)), matchup.attackers, most)
    attacks = conditions([attack.settled for attack, _ in openings], matchup.defenders, most // len(defences))
    if len(attacks) * len(defences) > most:
        return _summary(rules, matchup, sampled(openings, SAMPLES), 1.96 * sqrt(0.25 / SAMPLES))
    method = worked_out if small or torpedoes else array_method()
    return _summary(rules, matchup, method(openings, attacks, defences), 0)


def array_method() -> Callable[[Standing, list[Force], list[Force]], Standing]:
    """Loaded on demand: numpy takes 10 MB, which a mere look at this game on the start screen should not cost."""
    from game.rules.sitrep.large_odds import worked_on_arrays

    return worked_on_arrays


def _openings(rules: Firepower, matchup: Matchup, one: Chance) -> Standing:
    """Both sides as the first round begins."""
    attacks = cache(partial(_after_opening_fire, Army(rules, True, matchup.begun, one), matchup))
    openings: Standing = {}
    for defence, chance in _after_strikes(Army(rules, False, matchup.begun, one), matchup).items():
        gun = not matchup.begun and any(rules.types[troop.type].opening_fire for troop in defence.troops)
        openings |= {(attack, defence): chance * share for attack, share in attacks(gun).items()}
    return openings


def _after_strikes(army: Army, matchup: Matchup) -> dict[Force, Chance]:
    defenders = tuple(sorted(matchup.defenders))
    shields = ((matchup.shielded, 1 - matchup.unshielded), (False, matchup.unshielded))
    forces = {army.force(defenders, shielded): army.one * chance for shielded, chance in shields if chance}
    for troop, chances in matchup.struck:
        struck: dict[Force, Chance] = defaultdict(int)
        for force, chance in forces.items():
            for hits, share in enumerate(chances):
                struck[force.without(troop, hits)] += chance * share
        forces = struck
    return forces


def _after_opening_fire(army: Army, matchup: Matchup, gun: bool) -> dict[Force, Chance]:
    rules, attackers = army.rules, tuple(sorted(matchup.attackers))
    forces: dict[Force, Chance] = {army.force(attackers): army.one}
    if matchup.antiaircraft:
        miss, hit = army.hits((rules.scaled(rules.figures.air_defence),))
        for troop in attackers:
            if troop.dropped or rules.types[troop.type].antiaircraft_target:
                fired_on: dict[Force, Chance] = defaultdict(int)
                for force, chance in forces.items():
                    fired_on[force] += chance * miss
                    fired_on[force.without(troop)] += chance * hit
                forces = fired_on
    for target in rules.gun_targets(attackers)[:1] if gun else ():
        fired_on = defaultdict(int)
        for force, chance in forces.items():
            dice, needs = rules.burst(sum(rules.can_take(troop, target) for troop in force.troops))
            for count, share in enumerate(army.hits((needs,) * dice)):
                fired_on[force.after(target, count)] += chance * share
        forces = fired_on
    return forces


def _summary(rules: Firepower, matchup: Matchup, ends: Standing, margin: float) -> Odds:
    def losses(start: tuple[Troop, ...], side: int) -> tuple[float, float]:
        left: dict[Force, Chance] = defaultdict(int)
        for forces, chance in ends.items():
            left[forces[side]] += chance
        units = sum(chance * len(force.troops) for force, chance in left.items())
        worth = sum(chance * sum([troop.worth for troop in force.troops]) for force, chance in left.items())
        return max(0.0, float(len(start) - units)), max(0.0, float(sum(troop.worth for troop in start) - worth))

    wins: dict[Force, Chance] = defaultdict(int)
    held = neither = 0
    for (attack, defence), chance in ends.items():
        if attack.troops:
            wins[attack] += chance
        elif defence.troops:
            held += chance
        else:
            neither += chance
    won, takers = sum(wins.values()), {name for name, kind in rules.types.items() if kind.captures}
    taken = untaken = 0
    for force, chance in wins.items():
        if any(each.type in takers for each in force.troops):
            taken += chance
        else:
            untaken += chance
    return Odds(
        attacker_wins=_share(won, held + neither),
        defender_wins=_share(held, won + neither),
        both_destroyed=_share(neither, won + held),
        captures=_share(taken, untaken + held + neither),
        attacker_losses=losses(matchup.attackers, 0),
        defender_losses=losses(matchup.defenders, 1),
        margin=margin,
    )


def _share(part: Chance, rest: Chance) -> Chance:
    """Floating point must neither make a near certainty certain, nor leave a certainty a hair short of 1."""
    share = part / (part + rest)
    return nextafter(1, 0) if rest and share == 1 else share
