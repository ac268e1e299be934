"""For the odds: carrying the chance of every pair of conditions through the rounds of a battle, strongest first."""

from collections import defaultdict
from fractions import Fraction
from itertools import accumulate
from random import Random

from game.rules.sitrep.attrition import Chance, Force, Hits

Standing = dict[tuple[Force, Force], Chance]
"""The chance of each pair of an attacking and a defending force."""

_NEGLIGIBLE = 1e-9
"""In floating point, turns of the battle less likely than this are dropped."""
_ONE = 1 << 30
"""Certainty, in fixed point."""
_LANE = 96
"""Bits enough for the product of three such chances."""


def _first_round(openings: Standing, attacks: list[Force], defences: list[Force]) -> list[list[Chance]]:
    for forces in (attacks, defences):
        for index, force in enumerate(forces):
            force.index = index
    standing: list[list[Chance]] = [[0 * attacks[0].army.one] * len(defences) for _ in attacks]
    for (attack, defence), chance in openings.items():
        if not (attack.troops and defence.troops):
            standing[attack.settled.index][defence.index] += chance
            continue
        survivors = [(force.index, part) for force, part in zip(*defence.under(attack.first_volley), strict=False)]
        for weaker, share in zip(*attack.under(defence.first_volley), strict=False):
            row, weight = standing[weaker.settled.index], chance * share
            for index, part in survivors:
                row[index] += weight * part
    return standing


def worked_out(openings: Standing, attacks: list[Force], defences: list[Force]) -> Standing:
    negligible = 0 if isinstance(attacks[0].army.one, Fraction) else _NEGLIGIBLE
    standing = _first_round(openings, attacks, defences)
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


def worked_out_in_lanes(openings: Standing, attacks: list[Force], defences: list[Force]) -> Standing:
    """The same, several times faster, for battles whose later rounds have only plain hits.

    An attacking force then has one way to dwindle, so a single integer holds, in lanes of fixed point, the chances of
    that force and of all that follow it, and one multiplication serves them all.
    """
    standing = _first_round(openings, attacks, defences)
    wiped_out, mask, whole = defences[-1], (1 << _LANE) - 1, _ONE**3
    firing = []
    for defence in defences[:-1]:
        shares = defence.volley[0][1]
        packed = sum(round(share * _ONE) << _LANE * hits for hits, share in enumerate(shares))
        firing.append((defence.index, shares[0], packed, [force.index for force in defence.decline[:-1]]))
    scale = float(whole)
    carried = [[int(chance * scale) if chance else 0 for chance in row] for row in standing]
    least, square = whole // _ONE // 2, float(_ONE**2)
    ends: Standing = {}
    for attack, lanes in zip(attacks[:-1], carried, strict=False):
        chances = attack.volley[0][1]
        parts = [round(chance * _ONE) for chance in chances]
        while not parts[-1]:
            parts.pop()
        at_least, most, idle = [*accumulate(reversed(parts))][::-1], len(parts) - 1, chances[0]
        for index, miss, packed, holdouts in firing:
            if (held := lanes[index] & mask) > least:
                spread = packed * int(held / square / (1 - miss * idle) + 0.5)
                for holdout, part in zip(holdouts, parts):  # noqa: B905 (passing the keyword is slow)
                    lanes[holdout] += spread * part
                if len(holdouts) <= most:
                    lanes[-1] += spread * at_least[len(holdouts)]
        ends[attack, wiped_out] = (lanes[-1] & mask) / whole
        weaker = attack.after("plain").index
        carried[weaker] = [own + (more >> _LANE) for own, more in zip(carried[weaker], lanes, strict=True)]
    # The remainder is the sum of the lanes: hits beyond the last attacker change nothing.
    return ends | {
        (attacks[-1], force): lanes % mask / whole for force, lanes in zip(defences, carried[-1], strict=True)
    }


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
        (aimed, torpedoes), count = random.choices(results, cum_weights=weights)[0]
        if force.shielded and aimed and not count:
            aimed, count = aimed - 1, 1
        decline = (force.after("aimed", aimed).after("torpedo", torpedoes) if aimed or torpedoes else force).decline
        return decline[min(count, len(decline) - 1)].settled

    ends: Standing = defaultdict(float)
    for attack, defence in random.choices(list(openings), list(openings.values()), k=samples):
        first_round = True
        while attack.troops and defence.troops:
            attack, defence = after_fire(attack, defence, first_round), after_fire(defence, attack, first_round)
            first_round = False
        ends[attack, defence] += 1 / samples
    return ends
