"""Blows at single targets: missiles, Special Force strikes and bombing raids."""

from collections.abc import Iterator

from game.engine import Action
from game.rules.sitrep.antiaircraft import chance_to_reach
from game.rules.sitrep.bot.muster import Muster, Party, boarding
from game.rules.sitrep.bot.survey import Survey
from game.rules.sitrep.missions import launcher_for
from game.rules.sitrep.state import Unit

_WOUND = 0.3
"""The share of a ship's worth that the first of two hits is counted as."""


def _bag(survey: Survey, enemy: Unit) -> float:
    """What one hit on it is worth."""
    troop = survey.troop(enemy)
    return troop.worth * (_WOUND if troop.sturdy else 1)


def targets(survey: Survey, origin: str, reach: int) -> list[Unit]:
    """Those that nothing has been sent against yet."""
    marked = {unit.target for unit in survey.units}
    zones = survey.t.board.within(origin, reach)
    return [enemy for zone in zones for enemy in survey.enemies(zone) if enemy.id not in marked]


def launch(survey: Survey) -> Iterator[Action]:
    t, marked = survey.t, list[Unit]()

    def promise(enemy: Unit) -> float:
        return _bag(survey, enemy) * chance_to_reach(t, enemy)

    for missile in survey.units:
        if (reach := t.kind(missile).missile_range) and not missile.mission and launcher_for(t, missile):
            enemies = (enemy for enemy in targets(survey, missile.place, reach) if enemy not in marked)
            if target := max(enemies, key=promise, default=None):
                marked.append(target)
                yield Action("launch", missile.id, target.id)


def strike(muster: Muster) -> None:
    t, survey = muster.t, muster.survey
    for plane in muster.of("air"):
        for unit in muster.passengers(plane)[:1]:
            if not (value := t.kind(unit).strike_attack):
                continue
            gains = {
                enemy: value * _bag(survey, enemy) - t.kind(enemy).defence * survey.troop(unit).worth
                for enemy in targets(survey, plane.place, muster.moves(plane))
                if (t.is_land(enemy.at) or t.kind(enemy).domain == "sea") and muster.can_fly(plane, enemy.place)
            }
            if gains and gains[target := max(gains, key=gains.__getitem__)] > 0:
                orders = [*boarding([unit], plane), Action("strike", unit.id, target.id)]
                muster.send(Party([unit], orders, plane), plane.place)


def raid(muster: Muster) -> None:
    """Bombers with nothing better to do go for the enemy's complexes."""
    t, survey = muster.t, muster.survey
    for plane in muster.of("air"):
        if t.kind(plane).raids and not survey.last_round:
            zones = (zone for zone in t.board.within(plane.place, muster.moves(plane)) if survey.hostile(zone))
            works = (each for zone in zones for each in t.at(zone) if each.damage < t.kind(each).output)
            if target := next((each for each in works if muster.can_fly(plane, each.place)), None):
                muster.send(Party([], [Action("raid", plane.id, target.id)], plane), target.place)
