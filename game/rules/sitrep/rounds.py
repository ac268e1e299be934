"""For the odds: carrying the chance of every pair of conditions through the rounds of a battle, strongest first."""

from collections import defaultdict
from fractions import Fraction
from itertools import accumulate
from random import Random

from game.rules.sitrep.attrition import Chance, Force, Hits

Standing = dict[tuple[Force, Force], Chance]
"""The chance of each pair of an attacking and a defending force."""
Survivors = list[tuple[int, Chance]]
"""The index of each force that may be left, with its chance."""

_NEGLIGIBLE = 1e-9
"""In floating point, turns of the battle less likely than this are dropped."""


def number(*sides: list[Force]) -> None:
    for forces in sides:
        for index, force in enumerate(forces):
            force.index = index


def _first_round(attack: Force, defence: Force) -> tuple[Survivors, Survivors]:
    if not (attack.troops and defence.troops):
        return [(attack.settled.index, 1)], [(defence.index, 1)]
    return (
        [(force.index, part) for force, part in zip(*attack.settled.under(defence.first_volley), strict=False)],
        [(force.index, part) for force, part in zip(*defence.under(attack.first_volley), strict=False)],
    )


def worked_out(openings: Standing, attacks: list[Force], defences: list[Force]) -> Standing:
    negligible = 0 if isinstance(attacks[0].army.one, Fraction) else _NEGLIGIBLE
    number(attacks, defences)
    standing: list[list[Chance]] = [[0 * attacks[0].army.one] * len(defences) for _ in attacks]
    for opening, chance in openings.items():
        attackers, defenders = _first_round(*opening)
        for place, share in attackers:
            row, weight = standing[place], chance * share
            for index, part in defenders:
                row[index] += weight * part
    ends: Standing = {}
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


def sampled(openings: Standing, samples: int) -> Standing:
    """The stream is its own and always the same, so the figures hold still and the game's dice are untouched."""
    random = Random(0)
    tables: dict[tuple[Force, bool], tuple[list[tuple[Hits, int]], list[float]]] = {}

    def after_fire(force: Force, firer: Force, first_round: bool) -> Force:
        if (firer, first_round) not in tables:
            volley = firer.first_volley if first_round else firer.volley
            results = [(hits, count) for hits, chances in volley for count in range(len(chances))]
            tables[firer, first_round] = results, list(accumulate(part for _, parts in volley for part in parts))
        results, weights = tables[firer, first_round]
        return force.taking(*random.choices(results, cum_weights=weights)[0]).settled

    ends: Standing = defaultdict(float)
    for attack, defence in random.choices(list(openings), list(openings.values()), k=samples):
        first_round = True
        while attack.troops and defence.troops:
            attack, defence = after_fire(attack, defence, first_round), after_fire(defence, attack, first_round)
            first_round = False
        ends[attack, defence] += 1 / samples
    return ends
