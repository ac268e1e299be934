"""A rough, quick reckoning of a battle, for weighing many of them."""

from collections.abc import Iterable
from math import exp, log, sqrt
from typing import NamedTuple

from game.rules.sitrep.firepower import Troop
from game.rules.sitrep.table import SitrepTable

# Fitted to the calculated odds.
_STEEPNESS = 1.2
_MUTUAL_DESTRUCTION = 0.85
_LEAST_LEFT = 0.2
"""The share of its strength that the winner of a close battle keeps."""
_UNDER_OPENING_FIRE = 0.85


class Estimate(NamedTuple):
    wins: float
    """The attacker's chance."""
    profit: float
    """What the defender can expect to lose, less what the attacker can, in IPCs."""
    survivors: list[Troop]
    """Of an attacker who wins."""


def estimate(t: SitrepTable, attackers: Iterable[Troop], defenders: Iterable[Troop], *, shielded: bool) -> Estimate:
    ours, theirs = sorted(attackers), sorted(defenders)
    if not (ours and theirs):
        return Estimate(float(bool(ours)), 0, ours)
    gun = any(t.types[troop.type].opening_fire for troop in theirs)
    attack = _strengths(_attack_values(t, ours, gun), sum(troop.sturdy for troop in ours))
    defence = _strengths([t.types[troop.type].defence for troop in theirs], shielded + sum(e.sturdy for e in theirs))
    if not attack[0]:
        return Estimate(0, -_worth(ours), [])
    size = sqrt(len(ours) + len(theirs))
    wins = 1 / (1 + exp(_MUTUAL_DESTRUCTION / size - _STEEPNESS * size * log(attack[0] / defence[0])))
    survivors, holdouts = _left(ours, attack, defence[0]), _left(theirs, defence, attack[0])
    profit = _worth(theirs) - (1 - wins) * _worth(holdouts) - _worth(ours) + wins * _worth(survivors)
    return Estimate(wins, profit, survivors)


def _attack_values(t: SitrepTable, troops: list[Troop], gun: bool) -> list[float]:
    kinds = [t.types[troop.type] for troop in troops]
    support, values = sum(kind.supports for kind in kinds), list[float]()
    for kind in reversed(kinds):
        if support and kind.supported_attack:
            support -= 1
            values.append(kind.supported_attack)
        else:
            values.append(kind.attack * (_UNDER_OPENING_FIRE if gun and kind.gun_target == "vehicles" else 1))
    return values[::-1]


def _strengths(values: Iterable[float], free_hits: int) -> list[float]:
    """After no hit, one, two…: all the fire that a force will deliver as it is worn down, by Lanchester's law."""
    fire, strengths = 0.0, [0.0]
    for value in reversed([0] * free_hits + list(values)):
        fire += value
        strengths.append(strengths[-1] + fire)
    return strengths[::-1]


def _left(troops: list[Troop], strengths: list[float], against: float) -> list[Troop]:
    left = max(strengths[0] - against, strengths[0] * _LEAST_LEFT)
    count = max(1, sum(0 < strength <= left for strength in strengths))
    return troops[-count:]


def _worth(troops: list[Troop]) -> int:
    return sum([troop.worth for troop in troops])
