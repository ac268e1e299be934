"""The dice and Edge Points of a conventional battle, and its odds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import ceil

from game.engine import FACES, Outcome, Preview, counted
from game.rules.supremacy.cards import hand
from game.rules.supremacy.state import MISSILES, NEUTRALS, Battle, Unit
from game.rules.supremacy.table import World

AGENT_DECKS = ("biowar", "chemwar")
_DICE_FOR = {"attack": "attacking", "supplied": "defending", "unsupplied": "resisting"}


@dataclass(frozen=True, slots=True)
class Force:
    side: str
    holder: str
    units: list[Unit]
    dice: dict[str, int]
    edge: dict[str, int]
    """Only what everybody can see: no Officers and no agents."""


def attackers(t: World, battle: Battle) -> list[Unit]:
    """An ally's units leave the battle when the coalition is broken."""
    sides = {battle.attacker, *t.allies("coalition", battle.attacker, battle.zone, battle.defender)} - {battle.defender}
    return [unit for unit in t.surviving(battle.units) if unit.seat in sides]


def dry_sides(t: World, zone: str) -> tuple[str, ...]:
    """Those in a zone who have no Oil for Tanks. Each ally draws on his own."""
    return tuple(side for side in t.sides_in(zone) if not t.fuelled(side, zone))


def defenders(t: World, battle: Battle) -> list[Unit]:
    allies = t.allies("coalition", battle.defender, battle.zone, battle.attacker)
    sides = {battle.defender, *allies} - {battle.attacker}
    return [unit for unit in t.units(battle.zone) if unit.seat in sides and unit.id not in battle.units]


def dearest(t: World, units: Iterable[Unit]) -> str:
    return max((unit.type for unit in units), key=lambda kind: t.ruleset.units[kind].cash, default="")


def _tech(t: World, holder: str, units: Iterable[Unit]) -> int:
    return max((t.level(holder, "navy" if t.afloat(unit) else "army") for unit in units), default=0)


def forces(t: World, battle: Battle) -> tuple[Force, Force]:
    rules = t.ruleset.battle
    defence = {"supplied": rules.defend_dice} if battle.supplied else {"unsupplied": rules.resist_dice}
    if t.capital_zone(battle.defender) == battle.zone:
        defence["the Capital"] = rules.capital_dice
    fuelled = [unit for unit in defenders(t, battle) if not (unit.seat in battle.dry and unit.type == "tank")]
    pair = (
        Force(
            battle.attacker,
            t.holder(battle.attacker, battle.zone),
            attackers(t, battle),
            {"attack": rules.attack_dice},
            {},
        ),
        Force(battle.defender, t.holder(battle.defender, battle.zone), fuelled, defence, {}),
    )
    for own, enemy in (pair, pair[::-1]):
        if len(own.units) > len(enemy.units):
            own.dice["more units"] = rules.numbers_dice
        if t.weapons(own.holder, "l-star") > t.weapons(enemy.holder, "l-star"):
            own.dice["more L-Stars"] = rules.l_star_dice
        if (lead := _tech(t, own.holder, own.units) - _tech(t, enemy.holder, enemy.units)) > 0:
            own.edge["technology"] = lead
        for kind, count in Counter(unit.type for unit in own.units).items():
            if t.ruleset.units[kind].edge:
                own.edge[t.count(count, kind)] = count * t.ruleset.units[kind].edge
    return pair


def modifiers(dice: dict[str, int], edge: dict[str, int]) -> str:
    """Such as `2 dice: 1 for attacking, 1 for more units. Edge: +4 for 2 Tanks.`"""
    text = counted(sum(dice.values()), "die", "dice")
    if len(dice) == 1:
        text += f" for {_DICE_FOR[next(iter(dice))]}."
    else:
        text += f": {', '.join(f'{count} for {_DICE_FOR.get(why, why)}' for why, count in dice.items())}."
    return f"{text} Edge: {', '.join(f'+{points} for {why}' for why, points in edge.items())}." if edge else text


@cache
def chance_of(dice: int, at_least: int) -> Fraction:
    if not dice < at_least <= dice * len(FACES):
        return Fraction(at_least <= dice)
    return sum((chance_of(dice - 1, at_least - face) for face in FACES), Fraction()) / len(FACES)


def _hidden_edge(t: World, force: Force) -> int:
    """The most that unseen Officers and agents could add."""
    best = {deck: max(card.points for card in t.atlas.cards.values() if card.deck == deck) for deck in AGENT_DECKS}
    agents = sum(points for deck, points in best.items() if hand(t, force.holder, deck))
    return agents + (t.ruleset.officers.top_rating if t.uses("officers") and force.side not in NEUTRALS else 0)


def _toll(t: World, least: int, most: int, enemy: Force) -> str:
    """What so many Kill Points do to the enemy."""
    costs = {unit.type: t.ruleset.units[unit.type].kill_points for unit in enemy.units}
    if len(costs) != 1:
        return "".join(f" Each {t.kind_title(kind)} takes {cost}." for kind, cost in costs.items())
    ((kind, cost),) = costs.items()
    fewest, dead = (min(len(enemy.units), ceil(points / cost)) for points in (least, most))
    return f" They kill {f'{fewest}–' * (fewest < dead)}{t.count(dead, kind)}."


def _points_to_wipe_out(t: World, enemy: Force, aim: str) -> int:
    costs = sorted(t.ruleset.units[unit.type].kill_points for unit in enemy.units)
    first = t.ruleset.units[aim].kill_points if any(unit.type == aim for unit in enemy.units) else costs[0]
    costs.remove(first)
    # The last unit falls to any remainder, so the loser keeps his cheapest for last.
    return first + sum(costs[1:]) + 1 if costs else 1


def odds(t: World, battle: Battle, title: str) -> Preview:
    pair, lines, outcomes = forces(t, battle), [], []
    aims = (battle.attacker_aim, battle.defender_aim or dearest(t, pair[0].units))
    for (own, enemy), aim, victim in zip((pair, pair[::-1]), aims, ("defender", "attacker"), strict=True):
        dice, edge, hidden = sum(own.dice.values()), sum(own.edge.values()), _hidden_edge(t, own)
        least, most = dice + edge, len(FACES) * dice + edge
        aiming = f", aiming at {t.one(aim)}" if len({unit.type for unit in enemy.units}) > 1 else ""
        lines.append(f"{t.name(own.side)}: {t.roster(own.units)}{aiming}.")
        lines.append(f"{modifiers(own.dice, own.edge)} {least}–{most} Kill Points.{_toll(t, least, most, enemy)}")
        if hidden:
            lines.append(f"Unseen Officers or agents may add up to {hidden}.")
        if own.units and enemy.units:
            needed = _points_to_wipe_out(t, enemy, aim) - edge
            label = f"Every {victim} falls" if len(enemy.units) > 1 else f"The {victim} falls"
            outcomes.append(
                Outcome(label, chance_of(dice, needed), chance_of(dice, needed - hidden) if hidden else None)
            )
    if battle.defender in NEUTRALS and any(t.weapons(battle.zone, kind) for kind in MISSILES):
        lines.append(f"These odds leave out the missiles that {t.name(battle.zone)} fires first.")
    return Preview(title, tuple(lines), tuple(outcomes), marked=(battle.zone,), rule="conventional-battle")
