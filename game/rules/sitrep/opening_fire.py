"""Before a battle's first round: the antiaircraft gun fires, Paratroopers jump, and the Machine Gun fires."""

from collections.abc import Sequence

from game.engine import Decision, Pick, Prompt, Step, Verb
from game.rules.sitrep.antiaircraft import antiaircraft_gun
from game.rules.sitrep.battle_panel import battle_prompt
from game.rules.sitrep.casualties import Hits
from game.rules.sitrep.fighting import current, roll, side, take_hit
from game.rules.sitrep.lookups import AIR_DEFENCE, OPENING_FIRE
from game.rules.sitrep.schema import GunTarget
from game.rules.sitrep.table import SitrepTable


def antiaircraft_fire(t: SitrepTable) -> None:
    """One gun, one die for each aircraft, before anybody jumps."""
    battle = current(t)
    if gun := antiaircraft_gun(t, battle.zone, battle.defender):
        planes = [t.pieces[unit.aboard] if unit.mission == "drop" else unit for unit in side(t, True)]
        needs = t.firepower.scaled(t.figures.air_defence)
        for kind in dict.fromkeys(plane.type for plane in planes if t.kind(plane).antiaircraft_target):
            wing = [plane for plane in planes if plane.type == kind]
            label = f"{t.title(gun)} at {t.types[kind].title}"
            faces = roll(t, False, len(wing), needs, label, "antiaircraft", AIR_DEFENCE)
            for plane, face in zip(wing, faces, strict=True):
                if face <= needs:
                    take_hit(t, plane, "antiaircraft")


def jump(t: SitrepTable) -> None:
    for unit in side(t, True):
        if unit.mission == "drop":
            t.update(unit, aboard="", done=True)
            t.log(f"{t.title(unit)} drops", "paratrooper-drop", seat=unit.seat, piece=unit.id, at=unit.at)


def _gun_targets(t: SitrepTable) -> list[GunTarget]:
    if not any(t.kind(unit).opening_fire for unit in side(t, False)):
        return []
    return t.firepower.gun_targets([t.troop(unit) for unit in side(t, True)])


def _open_fire(t: SitrepTable, target: GunTarget | None) -> None:
    antiaircraft_fire(t)
    jump(t)
    if target:
        dice, needs = t.firepower.burst(sum(t.kind(unit).gun_target == target for unit in side(t, True)))
        faces = roll(t, False, dice, needs, f"Opening fire at {target}", "opening-fire", OPENING_FIRE) if dice else ()
        if hits := sum(face <= needs for face in faces):
            t.push(Hits(True, target, hits))


class OpeningFire(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        targets = _gun_targets(t)
        if len(targets) > 1 and current(t).defender not in current(t).automatic:
            t.push(AimGun(current(t).defender))
        else:
            _open_fire(t, targets[0] if targets else None)


class AimGun(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        return battle_prompt(t, "Your Machine Gun fires first: at vehicles, or at aircraft?", "opening-fire")

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        return [_Aim(t, self.seat)]


class _Aim(Verb[SitrepTable]):
    name = "aim"
    label = "Open fire"
    rule = "opening-fire"
    target = Pick.OPTION

    def targets(self, subject: str) -> Sequence[str]:
        return _gun_targets(self.t)

    def do(self, subject: str, target: str) -> None:
        self.t.finish()
        _open_fire(self.t, "vehicles" if target == "vehicles" else "aircraft")
