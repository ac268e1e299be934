"""How a run of battles for one zone is likely to end. Forces are counted in Armies."""

from functools import cache
from typing import NamedTuple

from game.rules.supremacy.strength import chance_of

LARGEST_FORCE = 24


class Matchup(NamedTuple):
    """Dice and Edge Points, apart from the die for numbers."""

    dice: int
    edge: int
    enemy_dice: int
    enemy_edge: int
    numbers_dice: int
    kill_points: int


class Forecast(NamedTuple):
    chance: float
    battles: float
    losses: float


@cache
def _kills(dice: int, edge: int, kill_points: int) -> tuple[tuple[int, float], ...]:
    chances: dict[int, float] = {}
    for roll in range(dice, 6 * dice + 1):
        kills = max(1, -(-(roll + edge) // kill_points))
        chances[kills] = chances.get(kills, 0) + float(chance_of(dice, roll) - chance_of(dice, roll + 1))
    return tuple(chances.items())


def forecast(terms: Matchup, attackers: int, defenders: int, keep: int) -> Forecast:
    """Success is to clear the zone with `keep` units left. Huge forces are scaled down to stay cheap."""
    scale = -(-max(defenders, 1) // LARGEST_FORCE)
    spare = min((attackers - keep) // scale, 2 * LARGEST_FORCE)
    chance, battles, losses = _fight(terms, spare, -(-defenders // scale), min(keep, 3))
    return Forecast(chance, battles * scale, losses * scale)


@cache
def _fight(terms: Matchup, spare: int, defenders: int, keep: int) -> Forecast:
    if defenders <= 0 or spare <= 0:
        return Forecast(defenders <= 0 <= spare, 0, 0)
    dice = terms.dice + terms.numbers_dice * (spare + keep > defenders)
    enemy_dice = terms.enemy_dice + terms.numbers_dice * (spare + keep < defenders)
    chance, battles, losses = 0.0, 1.0, 0.0
    for lost, risk in _kills(enemy_dice, terms.enemy_edge, terms.kill_points):
        losses += risk * lost
        for killed, luck in _kills(dice, terms.edge, terms.kill_points):
            rest = _fight(terms, max(spare - lost, -1), max(defenders - killed, 0), keep)
            chance += risk * luck * rest.chance
            battles += risk * luck * rest.battles
            losses += risk * luck * rest.losses
    return Forecast(chance, battles, losses)


@cache
def force_needed(terms: Matchup, defenders: int, confidence: float) -> tuple[int, Forecast]:
    """The least force that takes a zone so surely, with one unit left to hold it; or else the largest reckoned."""
    for force in range(2, 2 * LARGEST_FORCE):
        if (outlook := forecast(terms, force, defenders, 1)).chance >= confidence:
            break
    return force, outlook
