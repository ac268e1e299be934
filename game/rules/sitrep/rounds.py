"""For the odds: carrying the chance of every pair of conditions through the rounds of a battle, strongest first."""

from collections import defaultdict
from fractions import Fraction
from itertools import accumulate
from random import Random
from struct import Struct

from game.rules.sitrep.attrition import Chance, Force, Hits

Standing = dict[tuple[Force, Force], Chance]
"""The chance of each pair of an attacking and a defending force."""
Survivors = list[tuple[int, Chance]]
"""The index of each force that may be left, with its chance."""

_NEGLIGIBLE = 1e-9
"""In floating point, turns of the battle less likely than this are dropped."""
_BITS = 30
_ONE = 1 << _BITS
"""Certainty, in fixed point."""
_LANE = 96
"""Bits enough for the product of three such chances."""


def _number(*sides: list[Force]) -> None:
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
    _number(attacks, defences)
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


def _first_round_in_lanes(openings: Standing, attacks: list[Force], defences: list[Force]) -> list[list[int]]:
    """For each attacking force, the chance of each defending one, out of `_ONE**3`. A row is summed as one integer."""
    layout, rows = Struct(f"<{len(defences)}Q"), [0] * len(attacks)
    finer = 8  # Lanes of 64 bits have this much room to spare.
    for opening, chance in openings.items():
        attackers, defenders = _first_round(*opening)
        parts = [0] * len(defences)
        for index, part in defenders:
            parts[index] = int(part * _ONE + 0.5)
        packed, weight = int.from_bytes(layout.pack(*parts), "little"), chance * _ONE * finer
        for index, share in attackers:
            rows[index] += packed * int(weight * share + 0.5)
    scale = _ONE // finer
    return [[chance * scale for chance in layout.unpack(row.to_bytes(layout.size, "little"))] for row in rows]


def _packed(chances: list[Chance]) -> int:
    packed = 0
    for chance in reversed(chances):
        packed = packed << _LANE | int(chance * _ONE + 0.5)
    return packed


def worked_out_in_lanes(openings: Standing, attacks: list[Force], defences: list[Force]) -> Standing:
    """The same, several times faster, where later rounds have only plain hits and every attack `loses_dice_singly`.

    A force then has one way to dwindle, so a single integer holds, in lanes of fixed point, the chances of that force
    and of all that follow it. The attacker's dice are rolled late: each when its unit falls, and the rest once all the
    defender's hits are taken. Rounds that began with different attackers thus share the rolling of their common dice.
    """
    _number(attacks, defences)
    # Lanes of `standing` follow the defender's decline, out of _ONE**3; those of `falling` the attacker's, of _ONE**2.
    standing = _first_round_in_lanes(openings, attacks, defences)
    falling = [[0] * len(defences) for _ in attacks]
    firing = []
    for defence in defences[:-1]:
        chances = defence.army.hits(defence.dice)
        firing.append((defence.index, defence.after("plain").index, chances[0], _packed(chances)))
    mask, square, whole = (1 << _LANE) - 1, _ONE**2, _ONE**3
    # A shift spills each lane's lowest bits into the top of the next, and this mask clears them.
    unspilt = sum(mask >> _BITS << _LANE * hits for hits in range(max(len(force.dice) for force in defences)))
    least, unit = square // 2, float(square)
    ends: Standing = {}
    for attack, stood, fallen in zip(attacks[:-1], standing, falling, strict=False):
        chances, onward = attack.army.hits(attack.dice), falling[attack.after("plain").index]
        parts, idle = _packed(chances), chances[0]
        no_hit, die = parts & mask, round(attack.lost_die * _ONE / attack.army.rules.sides)
        for index, weaker, miss, shares in firing:
            attackers, defenders = fallen[index], stood[index]
            held = defenders & mask
            if attackers:
                held += (attackers & mask) * no_hit
            if held > least:
                # A round in which nobody is hit is fought again.
                attackers += shares * int(held / unit / (1 - miss * idle) + 0.5)
            if attackers:
                defenders += parts * (attackers & mask)
                attackers >>= _LANE
                hit = attackers * die >> _BITS & unspilt
                onward[index] += attackers - hit
                onward[weaker] += hit
            if defenders:
                stood[weaker] += defenders >> _LANE
        # The remainder is the sum of the lanes: hits beyond the last unit change nothing.
        ends[attack, defences[-1]] = stood[-1] % mask / whole + (fallen[-1] & mask) / square
        onward[-1] += fallen[-1] >> _LANE
        # Spent rows would hold megabytes.
        stood.clear()
        fallen.clear()
    for defence, first, later in zip(defences, standing[-1], falling[-1], strict=True):
        ends[attacks[-1], defence] = first / whole + later % mask / square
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
