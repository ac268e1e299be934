"""Leaving a battle."""

from collections.abc import Sequence

from game.engine import Pick, Refusal, Role, Verb
from game.rules.sitrep.aircraft import bring_guests
from game.rules.sitrep.fighting import current, leave, side
from game.rules.sitrep.orders import log_move
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def _marchers(t: SitrepTable) -> list[Unit]:
    return [unit for unit in side(t, True) if t.kind(unit).domain != "air" and not unit.landed]


def _flyers(t: SitrepTable) -> list[Unit]:
    return [unit for unit in side(t, True) if t.kind(unit).domain == "air"]


def ways_back(t: SitrepTable) -> list[str]:
    """A friendly zone that an attacker came from; any beside the battle, if none came from one."""
    battle = current(t)
    beside = t.lands_by(battle.zone) if t.is_land(battle.zone) else t.seas_by(battle.zone)
    friendly = [zone for zone in beside if not t.hostile(zone, battle.attacker)]
    return [zone for zone in friendly if zone in battle.entered_from or not battle.entered_from] if _marchers(t) else []


def _too_soon(t: SitrepTable) -> Refusal | None:
    return None if current(t).rounds else Refusal("At least one round must be fought first.", "retreat")


class Retreat(Verb[SitrepTable]):
    name = "retreat"
    label = "Retreat"
    rule = "retreat"
    target = Pick.PLACE
    role = Role.FORM
    weight = 0.3

    def bar(self) -> Refusal | None:
        if not _marchers(self.t):
            return Refusal("Units landed from the sea cannot retreat, and aircraft break off instead.", self.rule)
        return _too_soon(self.t)

    def targets(self, subject: str) -> Sequence[str]:
        return ways_back(self.t)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in ways_back(self.t):
            return Refusal("Retreat to a friendly zone from which one of the attackers came.", self.rule)
        return None

    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.finish()
        leave(t, _flyers(t))
        for unit in _marchers(t):
            log_move(t, unit, (unit.place, target), self.rule, "retreats to")
            t.relocate(unit, target, retreated=True)
            bring_guests(t, unit, target)


class BreakOff(Verb[SitrepTable]):
    name = "break-off"
    label = "Aircraft break off"
    rule = "retreat"
    role = Role.FORM
    weight = 0.3

    def bar(self) -> Refusal | None:
        if not _flyers(self.t) or ways_back(self.t):
            return Refusal("Aircraft leave by themselves only when nothing else can retreat.", self.rule)
        return _too_soon(self.t)

    def do(self, subject: str, target: str) -> None:
        self.t.finish()
        leave(self.t, _flyers(self.t))
        self.t.log("Aircraft break off", self.rule, seat=self.seat, at=current(self.t).zone)
