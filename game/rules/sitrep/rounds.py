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
_WIDE = 96
"""A lane with room for the product of three such chances."""
_NARROW, _FINER = 64, 3
"""A lane with room for the product of two, one of which has this many bits more."""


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
    """For each attacking force, the chance of each defending one as a narrow lane. A row is summed as one integer."""
    layout, rows = Struct(f"<{len(defences)}Q"), [0] * len(attacks)
    for opening, chance in openings.items():
        attackers, defenders = _first_round(*opening)
        parts = [0] * len(defences)
        for index, part in defenders:
            parts[index] = int(part * _ONE + 0.5)
        packed, weight = int.from_bytes(layout.pack(*parts), "little"), chance * (_ONE << _FINER)
        for index, share in attackers:
            rows[index] += packed * int(weight * share + 0.5)
    return [list(layout.unpack(row.to_bytes(layout.size, "little"))) for row in rows]


def _packed(chances: list[Chance], lane: int) -> int:
    packed = 0
    for chance in reversed(chances):
        packed = packed << lane | int(chance * _ONE + 0.5)
    return packed


def worked_out_in_lanes(openings: Standing, attacks: list[Force], defences: list[Force]) -> Standing:
    """The same, several times faster, where later rounds have only plain hits and every attack `loses_dice_singly`.

    A force then has one way to dwindle, so a single integer holds, in lanes of fixed point, the chances of that force
    and of all that follow it. The attacker's dice are rolled late: each when its unit falls, and the rest once all the
    defender's hits are taken. Rounds that began with different attackers thus share the rolling of their common dice.
    """
    _number(attacks, defences)
    # The narrow lanes of `standing` follow the defender's decline, and the wide ones of `falling` the attacker's.
    standing = _first_round_in_lanes(openings, attacks, defences)
    falling = [[0] * len(defences) for _ in attacks]
    all_falling, all_standing = _ONE**2, _ONE**2 << _FINER
    firing = []
    for defence in defences[:-1]:
        chances = defence.army.hits(defence.dice)
        firing.append((defence.index, defence.after("plain").index, chances[0], _packed(chances, _WIDE)))
    wide, narrow, coarser = (1 << _WIDE) - 1, (1 << _NARROW) - 1, _BITS - _FINER
    # A shift spills each lane's lowest bits into the top of the next, and this mask clears them.
    unspilt = sum(wide >> _BITS << _WIDE * hits for hits in range(max(len(force.dice) for force in defences)))
    unit, least, half = float(_ONE << _FINER), _ONE << _FINER - 1, 1 << coarser - 1
    ends: Standing = {}
    for attack, stood, fallen in zip(attacks[:-1], standing, falling, strict=False):
        chances, onward = attack.army.hits(attack.dice), falling[attack.after("plain").index]
        parts, repeat = _packed(chances, _NARROW), chances[0] * unit
        no_hit, die = parts & narrow, round(attack.lost_die * _ONE / attack.army.rules.sides)
        # The two lists are read as they are written: a force always comes before those that it can become.
        for (index, weaker, miss, shares), attackers, defenders in zip(firing, fallen, stood, strict=False):
            held = (defenders & narrow) + ((attackers & wide) + half >> coarser) * no_hit
            if held > least:
                # A round in which nobody is hit is fought again.
                attackers += shares * round(held / (unit - repeat * miss))
            if attackers:
                defenders += parts * ((attackers & wide) + half >> coarser)
                attackers >>= _WIDE
                hit = attackers * die >> _BITS & unspilt
                onward[index] += attackers - hit
                onward[weaker] += hit
            if defenders:
                stood[weaker] += defenders >> _NARROW
        # The remainder is the sum of the lanes: hits beyond the last unit change nothing.
        ends[attack, defences[-1]] = stood[-1] % narrow / all_standing + (fallen[-1] & wide) / all_falling
        onward[-1] += fallen[-1] >> _WIDE
        # Spent rows would hold megabytes.
        stood.clear()
        fallen.clear()
    for defence, first, later in zip(defences, standing[-1], falling[-1], strict=True):
        ends[attacks[-1], defence] = first / all_standing + later % wide / all_falling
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
