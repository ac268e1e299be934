"""The battle under way: its two sides, their dice, and their losses."""

from typing import Any

from msgspec import structs

from game.engine import Reading
from game.rules.sitrep.firepower import Blow, Shot
from game.rules.sitrep.forces import attackers
from game.rules.sitrep.lookups import shot_reading
from game.rules.sitrep.state import Battle, Unit, Volley
from game.rules.sitrep.table import SitrepTable


def current(t: SitrepTable) -> Battle:
    assert t.data.battle is not None
    return t.data.battle


def note(t: SitrepTable, **changes: Any) -> None:
    t.data.battle = structs.replace(current(t), **changes)


def seat_of(t: SitrepTable, attacking: bool) -> str:
    return current(t).attacker if attacking else current(t).defender


def side(t: SitrepTable, attacking: bool) -> list[Unit]:
    """Those still fighting, in the suggested order of loss."""
    battle = current(t)

    def find() -> list[Unit]:
        units = attackers(t, battle.zone, battle.attacker) if attacking else t.defenders(battle.zone, battle.attacker)
        return sorted([unit for unit in units if unit.id not in battle.left] if battle.left else units, key=t.troop)

    return t.derived(("side", battle.zone, attacking, battle.left), find)


def firing_line(t: SitrepTable, attacking: bool) -> list[tuple[Shot, list[Unit]]]:
    """The units that would roll together in the coming round, with what they need."""
    units = side(t, attacking)
    shots = t.firepower.shots([t.troop(unit) for unit in units], attacking=attacking, first_round=not current(t).rounds)
    line: list[tuple[Shot, list[Unit]]] = []
    for shot, unit in zip(shots, units, strict=True):
        if line and line[-1][0] == shot and line[-1][1][0].type == unit.type:
            line[-1][1].append(unit)
        else:
            line.append((shot, [unit]))
    return line


def roll(
    t: SitrepTable, attacking: bool, count: int, needs: int, label: str, rule: str, reading: Reading, stage: str = ""
) -> tuple[int, ...]:
    """`stage` goes before the label in the log."""
    faces = t.fire(count, needs, stage + label, rule, seat_of(t, attacking), current(t).zone, reading)
    note(t, volleys=(*current(t).volleys, Volley(attacking, label, needs, faces)))
    return faces


def volley(t: SitrepTable, attacking: bool) -> dict[Blow, int]:
    """One side's fire for a round."""
    hits: dict[Blow, int] = {"aimed": 0, "torpedo": 0, "plain": 0}
    stage = f"Round {current(t).rounds + 1}: "
    for shot, units in firing_line(t, attacking):
        if shot.needs:
            label = t.tally([units[0].type] * len(units)) + (f", {shot.why}" if shot.why else "")
            reading = shot_reading(t.kind(units[0]), shot, attacking)
            for face in roll(t, attacking, len(units), shot.needs, label, shot.rule, reading, stage):
                if face <= shot.needs:
                    hits["torpedo" if shot.torpedo else "aimed" if face <= shot.aims else "plain"] += 1
    return hits


def take_hit(t: SitrepTable, unit: Unit, rule: str) -> None:
    before = [unit, *t.load(unit)]
    t.hit(unit, rule)
    attacking = unit.seat == current(t).attacker
    note(t, lost=(*current(t).lost, *((attacking, each.type) for each in before if each.id not in t.pieces)))


def leave(t: SitrepTable, units: list[Unit]) -> None:
    note(t, left=(*current(t).left, *(unit.id for unit in units)))


def hand_over(t: SitrepTable, *seats: str) -> None:
    """These seats take every suggested choice for the rest of the battle."""
    note(t, automatic=tuple(dict.fromkeys((*current(t).automatic, *seats))))


def divers(t: SitrepTable, attacking: bool) -> list[Unit]:
    """The submarines that may submerge now."""
    if t.is_land(current(t).zone) or any(t.kind(unit).hunts_submarines for unit in side(t, not attacking)):
        return []
    return [unit for unit in side(t, attacking) if t.kind(unit).submerges]
