"""7.6 The odds of an attack, and the Combat Results Table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.engine import FACES, Outcome, Preview, counted
from game.rules.cerberus.sky import intensities
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, enemy_of


class Odds(NamedTuple):
    ground: int
    support: int
    defense: int
    shifts: tuple[tuple[str, int], ...]
    column: int | None
    """None where the attack is too weak to be allowed."""
    at_stake: tuple[int, int]
    """The most losses that the attackers, and the defenders, can take."""

    @property
    def shift(self) -> int:
        return sum(shift for _, shift in self.shifts)


def defense_of(t: CerberusTable, unit: Unit) -> int:
    printed = t.kind(unit).defense
    return (printed + 1) // 2 if unit.unsupplied else printed


def strength(t: CerberusTable, attackers: Sequence[str]) -> int:
    return sum(t.kind(t.pieces[name]).attack for name in attackers)


def special_forces_at(t: CerberusTable, at: str) -> list[Unit]:
    return [unit for unit in t.at(at) if unit.mission == "support"]


def _ratios(t: CerberusTable) -> list[tuple[int, int]]:
    pairs = [title.split("-") for title in t.ruleset.combat.columns]
    return [(int(mine), int(theirs)) for mine, theirs in pairs]


def column_for(t: CerberusTable, attack: int, defense: int, shift: int = 0) -> int | None:
    columns = t.fixed(_ratios)
    reached = [index for index, (mine, theirs) in enumerate(columns) if attack * theirs >= defense * mine]
    if not reached or reached[-1] + shift < 0:
        return None
    return min(reached[-1] + shift, len(columns) - 1)


def _most_losses(t: CerberusTable, units: Iterable[Unit]) -> int:
    return sum([t.kinds[unit.type].losses for unit in units])


def shifts_at(t: CerberusTable, at: str) -> list[tuple[str, int]]:
    """The column shifts for any attack on a hex, with their causes."""
    terrain = t.planet.terrain[at]
    shifts = [(terrain.title, terrain.shift)] if terrain.shift else []
    if at in intensities(t):
        shifts.append(("Storm", t.ruleset.weather.shift))
    if special_forces_at(t, at):
        shifts.append(("Special Forces", t.ruleset.special_forces.shift))
    return shifts


def odds_of(t: CerberusTable, seat: str, at: str, attackers: Sequence[str], support: int) -> Odds:
    ground, shifts, defenders = strength(t, attackers), shifts_at(t, at), t.stack(at, enemy_of(seat))
    defense = sum(defense_of(t, unit) for unit in defenders)
    column = column_for(t, ground + support, defense, sum(shift for _, shift in shifts))
    at_stake = _most_losses(t, map(t.pieces.__getitem__, attackers)), _most_losses(t, defenders)
    return Odds(ground, support, defense, tuple(shifts), column, at_stake)


def result(t: CerberusTable, column: int, die: int) -> tuple[int, int]:
    """The attacker's losses and the defender's."""
    mine, theirs = t.ruleset.combat.results[die][column].replace("-", "0").split("/")
    return int(mine), int(theirs)


def losses_on(t: CerberusTable, odds: Odds, die: int) -> tuple[int, int]:
    """The result, less what a side has no units to pay."""
    assert odds.column is not None
    mine, theirs = result(t, odds.column, die)
    return min(mine, odds.at_stake[0]), min(theirs, odds.at_stake[1])


def result_text(losses: tuple[int, int]) -> str:
    mine, theirs = losses
    if mine == theirs:
        return f"Each side loses {counted(mine, 'unit')}" if mine else "No losses"
    if not mine:
        return f"Defender loses {counted(theirs, 'unit')}"
    return f"Attacker loses {counted(mine, 'unit')}" + (f", defender {theirs}" if theirs else "")


def reckoning(odds: Odds) -> list[str]:
    attack = f"{odds.ground} + {odds.support} support" if odds.support else str(odds.ground)
    shifts = [f"{cause}: {abs(shift)} column {'right' if shift > 0 else 'left'}" for cause, shift in odds.shifts]
    return [f"Attack {attack} against defense {odds.defense}", *shifts]


def describe(t: CerberusTable, at: str, odds: Odds, *notes: str) -> Preview:
    lines = [*reckoning(odds), *notes]
    if odds.column is None:
        lines.append(f"It needs at least {t.ruleset.combat.columns[0]}")
        return Preview(f"Attack on {at}: too weak", tuple(lines), marked=(at,), rule="7.61")
    faces = Counter(losses_on(t, odds, die) for die in FACES)
    best_first = sorted(faces, key=lambda losses: (losses[0] - losses[1], losses[0]))
    outcomes = tuple(Outcome(result_text(losses), Fraction(faces[losses], len(FACES))) for losses in best_first)
    title = f"Attack on {at} at {t.ruleset.combat.columns[odds.column]}"
    return Preview(title, tuple(lines), outcomes, marked=(at,), rule="7.61")
