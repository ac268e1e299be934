"""For the odds: the rounds of a large battle without Submarines, worked on arrays.

After the first round every hit is then a plain one, so a force has just one way to dwindle. The defender's conditions
are laid out as lines, along which the same hits move any of them equally far. In the arrays' shapes, `a` runs over
attacking forces, `l` over those lines, `j` over the hits that a defending force can still take, and `h` over the hits
scored in a round.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from game.rules.sitrep.attrition import Force, Hits
from game.rules.sitrep.rounds import Standing, number

Chances = NDArray[np.float64]


class _Lines:
    """The defender's conditions. Where two lines run together each has its own copy, and chances start in the first."""

    def __init__(self, defences: Sequence[Force]) -> None:
        self.length = defences[0].hits_left + 1
        self.forces: list[list[Force]] = []
        self.places: dict[Force, int] = {}
        for defence in defences:
            if defence not in self.places:
                line = defence.decline[::-1]
                for place, force in enumerate(line, len(self.forces) * self.length):
                    self.places.setdefault(force, place)
                self.forces.append(line)
        self.shape = (len(self.forces), self.length)

    def fire(self, most: int) -> Chances:
        """[l, j, h]. More than `most` hits count as that many."""
        padded = [force for line in self.forces for force in line + line[:1] * (self.length - len(line))]
        return _capped(_volleys(padded, first_round=False)[:, 0], most).reshape(*self.shape, -1)


def worked_on_arrays(openings: Standing, attacks: list[Force], defences: list[Force]) -> Standing:
    number(attacks)
    lines = _Lines(defences)
    standing = _first_round(openings, attacks, lines).reshape(-1, *lines.shape)
    defenders_fire = lines.fire(attacks[0].hits_left)
    attackers_fire = _capped(_volleys(attacks, first_round=False)[:, 0], lines.length - 1)
    # What the hits that a force has still to take will find of the defender: [h, l, j].
    falling: dict[Force, Chances] = {}
    for hits_left, equals in groupby(attacks[:-1], lambda force: force.hits_left):
        forces = list(equals)
        rows = slice(forces[0].index, forces[-1].index + 1)
        for force in forces:
            if force in falling:
                standing[force.index] += falling[force][0]
        struck = _fight(standing[rows], attackers_fire[rows], _capped(defenders_fire, hits_left))
        for force, onward in zip(forces, struck, strict=True):
            if force in falling:
                onward += falling.pop(force)[1:]
            weaker = force.after("plain")
            falling[weaker] = falling[weaker] + onward if weaker in falling else onward
    for last in falling.values():
        standing[-1] += last[0]
    ends: Standing = defaultdict(float)
    ends.update(zip(((attack, defences[-1]) for attack in attacks), standing[:, :, 0].sum(1).tolist(), strict=True))
    for line, chances in zip(lines.forces, standing[-1].tolist(), strict=True):
        for defence, chance in zip(line[1:], chances[1:], strict=False):
            ends[attacks[-1], defence] += chance
    return ends


def _fight(standing: Chances, attackers_fire: Chances, defenders_fire: Chances) -> Chances:
    """Plays out every round that these attackers begin, and leaves their wins in `standing`, which is [a, l, j].

    Returns the chances after the rounds in which they are hit: [a, h - 1, l, j].
    """
    count, lines, length = standing.shape
    before, after = np.indices((length, length))
    pushed = attackers_fire[:, before - after] * (before >= after)
    pushed[:, :, 0] = np.cumsum(attackers_fire[:, ::-1], axis=1)[:, ::-1]
    misses = defenders_fire[:, :, 0]
    # A round in which nobody is hit is fought again, and again.
    repeats = 1 / np.maximum(1 - attackers_fire[:, :1, None] * misses, np.finfo(float).eps)
    begun = np.zeros_like(standing)
    for left in range(length - 1, 0, -1):
        begun[:, :, left] = here = standing[:, :, left] * repeats[:, :, left]
        standing[:, :, :left] += (here * misses[:, left])[:, :, None] * pushed[:, None, left, :left]
    hit = begun[:, None] * defenders_fire.transpose(2, 0, 1)[1:]
    return (hit.reshape(count, -1, length) @ pushed).reshape(count, -1, lines, length)


def _first_round(openings: Standing, attacks: Sequence[Force], lines: _Lines) -> Chances:
    """The chance of each attacking force together with each place on the lines."""
    standing = np.zeros((len(attacks), lines.shape[0] * lines.length))
    against: dict[Force, dict[Force, float]] = defaultdict(dict)
    for (attack, defence), chance in openings.items():
        if attack.troops and defence.troops:
            against[defence][attack] = chance
        else:
            standing[attack.settled.index, lines.places[defence]] += chance
    if not against:
        return standing
    attackers = list(dict.fromkeys(attack for chances in against.values() for attack in chances))
    volleys, answers = _volleys(attackers, first_round=True), _volleys(list(against), first_round=True)[:, 0]
    outcomes = [(Hits(aimed, 0), plain) for aimed, plain in np.ndindex(*volleys.shape[1:])]
    volleys = volleys.reshape(len(attackers), -1)
    # Attackers that differ only in who dropped are one force from now on.
    settled, merged = np.unique([attack.settled.index for attack in attackers], return_inverse=True)
    weaker = np.array([attack.after("plain").index for attack in attacks])
    for (defence, chances), answer in zip(against.items(), answers, strict=True):
        scored = np.zeros((len(settled), len(outcomes)))
        np.add.at(scored, merged, np.array([[chances.get(attack, 0)] for attack in attackers]) * volleys)
        defence_left = np.zeros((len(outcomes), standing.shape[1]))
        defence_left[range(len(outcomes)), [lines.places[defence.taking(*each)] for each in outcomes]] = 1
        attack_left, rows, columns = np.zeros((len(attacks), len(settled))), settled, np.arange(len(settled))
        for chance in answer:
            attack_left[rows, columns] += chance
            rows = weaker[rows]
        standing += attack_left @ (scored @ defence_left)
    return standing


def _volleys(forces: Sequence[Force], first_round: bool) -> Chances:
    """For each force, the chance of each number of aimed hits together with each number of plain ones."""
    shots = [force.shots(first_round) for force in forces]
    counts = np.array([len(fired) for fired in shots])
    needs, aims = np.zeros((2, len(forces), counts.max()))
    filled = np.arange(counts.max()) < counts[:, None]
    needs[filled] = [shot.needs for fired in shots for shot in fired]
    if first_round:
        aims[filled] = [shot.aims for fired in shots for shot in fired]
    aims, sides = np.minimum(aims, needs), forces[0].army.rules.sides
    chances = np.zeros((np.count_nonzero(aims, axis=1).max() + 1, needs.shape[1] + 1, len(forces)))
    chances[0, 0] = 1
    for rolled, (hit, aimed) in enumerate(zip(needs.T / sides, aims.T / sides, strict=True), 1):
        before = chances[:, :rolled].copy()
        chances[:, :rolled] *= 1 - hit
        chances[:, 1 : rolled + 1] += before * (hit - aimed)
        chances[1:, :rolled] += before[:-1] * aimed
    return chances.transpose(2, 0, 1)


def _capped(hits: Chances, most: int) -> Chances:
    """The chances of no hit, one, two… along the last axis, ending with `most` or more."""
    capped = np.zeros((*hits.shape[:-1], most + 1))
    capped[..., : hits.shape[-1]] = hits[..., : most + 1]
    capped[..., most] += hits[..., most + 1 :].sum(-1)
    return capped
