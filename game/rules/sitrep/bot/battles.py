"""Choices within a battle. It rolls a round at a time, so that it can retreat and the defender keeps his choices."""

from collections.abc import Iterator

from game.engine import Action, Step
from game.rules.sitrep.battle import DiveOrFight, PressOn
from game.rules.sitrep.bot.estimate import estimate
from game.rules.sitrep.bot.survey import last_round
from game.rules.sitrep.casualties import ChooseLosses
from game.rules.sitrep.fighting import current, side
from game.rules.sitrep.forces import attackers
from game.rules.sitrep.opening_fire import AimGun
from game.rules.sitrep.retreat import ways_back
from game.rules.sitrep.strikes import Extraction
from game.rules.sitrep.table import SitrepTable

_GIVE_UP = 0.35
"""It leaves a battle when its chance has fallen below this."""


def wishes(t: SitrepTable, seat: str, decision: Step[SitrepTable] | None) -> Iterator[Action]:
    """The best first. With none, the suggestion is taken."""
    match decision:
        case PressOn() if current(t).rounds and _chance(t) < _GIVE_UP and not _last_throw(t):
            for zone in sorted(ways_back(t), key=lambda zone: -len(t.at(zone))):
                yield Action("retreat", "", zone)
            yield Action("break-off")
        case DiveOrFight() if 1 - _chance(t) < _GIVE_UP:
            yield Action("submerge")
        case AimGun():
            yield Action("aim", "", t.firepower.gun_targets([t.troop(unit) for unit in side(t, True)])[0])
        case ChooseLosses(attacking=True):
            yield from _keep_a_captor(t)
        case Extraction() if attackers(t, decision.zone, seat) or not t.defenders(decision.zone, seat):
            yield Action("stay", "", str(len(decision.team)))


def _chance(t: SitrepTable) -> float:
    return estimate(t, map(t.troop, side(t, True)), map(t.troop, side(t, False)), shielded=current(t).shielded).wins


def _for_an_objective(t: SitrepTable) -> bool:
    territory = t.territories.get(current(t).zone)
    return territory is not None and territory.objective


def _last_throw(t: SitrepTable) -> bool:
    return last_round(t, current(t).attacker) and _for_an_objective(t)


def _keep_a_captor(t: SitrepTable) -> Iterator[Action]:
    """For an objective, anything is given up before the last unit that can take it."""
    force = side(t, True)
    if _for_an_objective(t) and (captors := [unit for unit in force if t.kind(unit).captures]):
        yield from (Action("lose", unit.id) for unit in force if unit != captors[-1])
